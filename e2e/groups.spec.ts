import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { testHistory } from "../lib/testing/history";
import { writeLink } from "../lib/transfer/link/link";
import { gameOn } from "./support/archive";
import { expectUsable } from "./support/checks";
import { continueGame, createGroup, expectSays, invitation, joinGroup, openGroup, stored } from "./support/groups";
import { type Phone, test } from "./support/phones";
import { seed } from "./support/seed";
import { chooseBackup, confirmRestore, downloadBackup, eraseAll } from "./support/settings";
import { Table } from "./support/table";
import { expect, test as withNoRelay } from "./support/test";
import { doubleTap } from "./support/thumb";

const CLUB = ["Anna", "Greta", "Håkan", "Ingrid"];
const EVERYONE = testPlayers(["Anna", "Bo", "Cecilia", "David", ...CLUB.slice(1)]);
const AN_HOUR_AGO = Date.now() - 3_600_000;
const underWay = (deals = 1) => testGame({ play: WHOLE_GAME.slice(0, deals), now: AN_HOUR_AGO });

/** Anna's phone, on the page of a family with one finished game and one under way. */
async function family(anna: Phone, deals = 1) {
  await seed(anna.page, [gameOn("2025-11-07", "19:00", { id: "old" }), underWay(deals)], testPlayers());
  await createGroup(anna, "Family", { bring: true, as: "Anna" });
  return invitation(anna);
}

test("a member who was away for a month gets everything, gives their own, and is offered the merge @journey", async ({
  newPhone,
}) => {
  const [anna, bo, cecilia] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await family(anna);
  const setOnline = await bo.network();
  await joinGroup(bo, link, "Bo");
  await joinGroup(cecilia, link, "Cecilia");
  await expectSays(bo, "Shared and up to date: 2 games.");
  await setOnline(false);

  // Both add an Elsa, neither knowing of the other.
  for (const phone of [bo, anna]) {
    phone.names = ["Anna", "Bo", "Cecilia", "Elsa"];
    await phone.start();
    await phone.play("3Q 5 5 0");
  }
  await continueGame(cecilia, /deal 2.*Family.*Elsa/);
  cecilia.names = anna.names;
  await cecilia.play("0 0 1Q 12");
  await anna.expectTotals([16, 5, 19, 12]);
  await anna.page.goto("history/?evening=2025-11-07");
  await anna.page.getByRole("button", { name: /note/ }).click();
  await anna.page.getByLabel("Place", { exact: true }).fill("The cabin");
  await anna.tap("Save");
  await expect(anna.dialog).toBeHidden();
  await openGroup(anna, "Family");
  await expectSays(anna, "Shared and up to date: 3 games.");

  await bo.page.clock.setSystemTime(Date.now() + 65 * 86_400_000);
  await openGroup(bo, "Family");
  await expectSays(bo, "1 game waits to be sent.");
  await setOnline(true);
  await expectSays(bo, "Shared and up to date: 4 games.");
  await bo.page.goto("history/");
  await expectSays(bo, "The cabin");
  await expectSays(anna, "Family has two players called Elsa.");
  await cecilia.page.goto("players/");
  await cecilia.tap("Merge them");
  await expectSays(anna, "4 games · 5 players");
});

test("a lost phone comes back from a format 2 backup or an invitation alone, and erasing touches nobody else", async ({
  newPhone,
}) => {
  const [lost, restored, invited] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await family(lost, 8);
  await expectSays(lost, "Shared and up to date: 2 games.");
  await lost.page.goto("settings/");
  const text = (await downloadBackup(lost.page)).buffer.toString();
  const fragment = new URL(link).hash.slice(1);
  expect(text).not.toContain(fragment.split(".")[3]);
  await openGroup(lost, "Family");
  const file = JSON.parse(text);
  const older = JSON.stringify({ ...file, format: 2, invitations: [{ group: file.groups[0].id, fragment }] });
  await joinGroup(await newPhone(), link);
  await expectSays(lost, "Shared and up to date: 2 games.");
  await lost.open("game");
  await lost.play(WHOLE_GAME[8]);
  await openGroup(lost, "Family");
  await expectSays(lost, "Shared and up to date: 2 games.");
  await lost.page.goto("settings/");
  await eraseAll(lost.page);
  await expectSays(lost, "No backup");
  await lost.page.close();

  await restored.page.goto("settings/");
  await chooseBackup(restored.page, Buffer.from(older));
  await expect(restored.page.getByRole("switch", { name: "Join Family" })).toBeChecked();
  await expectUsable(restored.page);
  await confirmRestore(restored.page);
  await restored.open("game");
  await restored.expectTotals([59, 111, 48, 68]);
  await restored.page.close();

  await joinGroup(invited, link);
  await expectSays(invited, "Shared and up to date: 2 games.");
  await invited.open("game");
  await invited.expectTotals([59, 111, 48, 68]);
});

test("whoever invites is asked once which one they are", async ({ newPhone }) => {
  const anna = await newPhone();
  const question = anna.page.getByText("Which one is you?");
  await family(anna);
  await expect(anna.page.getByRole("radio", { name: "Anna" })).toBeChecked();
  await expect(question).toHaveCount(1);
  await anna.tap("Invite");
  await expect(anna.page.getByRole("button", { name: /^Which one is you/ })).toContainText("Anna");
  await expect(question).toHaveCount(1);

  await anna.open("game");
  await anna.menu("Show on other phones");
  await expect(anna.dialog.getByRole("radio", { name: "Anna" })).toBeVisible();
  await expect(question).toHaveCount(1);
});

test("the backup reminder rests once a game is safe", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  // With a copy of her own, she would not be reminded at all.
  await anna.page.addInitScript(() => localStorage.setItem("svarta-maja:copy", '"off"'));
  const link = await family(anna, 9);
  await anna.open("game");
  await expect(anna.button("Save a backup")).toBeVisible();
  await joinGroup(bo, link);
  await expect(anna.button("Save a backup")).toBeHidden();
});

test("a watcher follows live and changes nothing, and a member's deletion can be put back", async ({ newPhone }) => {
  const [anna, bo, watcher] = [await newPhone(), await newPhone(), await newPhone()];
  await joinGroup(bo, await family(anna), "Bo");
  await joinGroup(watcher, await invitation(anna, { watchOnly: true }));
  await expectSays(watcher, "This phone watches");
  await expect(watcher.page.getByRole("button", { name: /^(Renew|Bring|Delete)/ })).toHaveCount(0);
  await continueGame(watcher, /^Follow deal 2/);
  await continueGame(bo, /deal 2/);
  await bo.play("3Q 5 5 0");
  await watcher.expectTotals([20, 22, 5, 5]);
  await expect(watcher.saveButton).toBeHidden();
  await watcher.tap("Game menu");
  await expect(watcher.button("Which one is you?")).toBeVisible();
  await expect(watcher.dialog.getByRole("button", { name: /^(Corrections|Show on other|Move|Stop)/ })).toHaveCount(0);
  await watcher.page.goto("new/");
  await watcher.button("Start game").waitFor();
  await expect(watcher.page.getByRole("combobox", { name: "Group" })).toBeHidden();

  await bo.open("old");
  await bo.menu("Delete");
  await anna.page.goto("settings/");
  await anna.page.getByRole("button", { name: /^Recently deleted/ }).click();
  await expectSays(anna, "Deleted from Family by Bo");
  await openGroup(watcher, "Family");
  await expectSays(watcher, "1 game ·");
  await watcher.open("old");
  await expectSays(watcher, "This game has been deleted");
  await expect(watcher.button("Put it back")).toHaveCount(0);
  await watcher.page.goto("settings/");
  await watcher.page.getByRole("button", { name: /^Recently deleted/ }).click();
  await expectSays(watcher, "Deleted from Family by Bo");
  await expect(watcher.dialog.getByRole("listitem").getByRole("button")).toHaveCount(0);
  await openGroup(watcher, "Family");
  await anna.page.getByRole("button", { name: /^Put/ }).click();
  await expectSays(watcher, "2 games ·");
});

test("a watcher is offered no change in History, Players or a link", async ({ newPhone }) => {
  const [anna, watcher] = [await newPhone(), await newPhone()];
  await family(anna);
  await joinGroup(watcher, await invitation(anna, { watchOnly: true }));
  await expectSays(watcher, "2 games · 4 players");
  const { page } = watcher;
  const buttons = page.getByRole("main").getByRole("button", { name: /^(?!Share)/ });

  await page.goto("history/?evening=2025-11-07");
  await expectSays(watcher, "Cecilia won the evening");
  await expect(buttons).toHaveCount(0);
  await page.goto("players/");
  await page.getByRole("table").getByRole("link", { name: /Bo$/ }).waitFor();
  await expect(buttons).toHaveCount(0);

  // Hiding is this phone's own choice.
  await page.getByRole("table").getByRole("link", { name: /Bo$/ }).click();
  await watcher.tap("Edit player");
  await watcher.dialog.getByRole("switch", { name: /^Hide/ }).check();
  await expect(watcher.dialog.getByRole("textbox")).toHaveCount(0);
  await expect(watcher.dialog.getByRole("button", { name: /^(Merge|Remove)/ })).toHaveCount(0);
  await watcher.tap("Save");
  await expectSays(watcher, "Hidden");

  const further = writeLink(underWay(3), testPlayers());
  await page.goto(`shared/#${further.ok && further.value}`);
  await page.getByRole("link", { name: "Open the game" }).click();
  await expect(watcher.title).toHaveText("Deal 2");
});

test("a renewed invitation shuts out the old link, and the sharing can be stopped", async ({ newPhone }) => {
  const [anna, bo, stranger] = [await newPhone(), await newPhone(), await newPhone()];
  const old = await family(anna);
  await joinGroup(bo, old);
  await expectSays(bo, "up to date: 2 games");
  await anna.page.getByRole("button", { name: /^Renew the invitation/ }).click();
  await expectUsable(anna.page);
  await anna.tap("Renew");
  await expect.poll(() => invitation(anna)).not.toBe(old);
  const renewed = await invitation(anna);
  await bo.page.goto("./");
  await expect(bo.page.getByRole("main").locator("> *").first()).toContainText("The invitation has been renewed");
  await stranger.page.goto(old);
  await expectSays(stranger, "withdrawn, and replaced by a new one");

  await continueGame(bo, /deal 2/);
  await bo.play("3Q 5 5 0");
  expect(await stored(bo)).not.toContain(renewed.split(".").at(-2));
  await joinGroup(bo, renewed);
  await anna.open("game");
  await anna.expectTotals([20, 22, 5, 5]);

  await openGroup(anna, "Family");
  await anna.tap("Stop sharing the group", "Stop sharing");
  await expectSays(bo, "An owner has stopped sharing the group.");
  await stranger.page.goto(renewed);
  await expectSays(stranger, "withdrawn: the sharing was stopped");
  await bo.tap("Leave the group");
  await expectUsable(bo.page);
  await bo.tap("Leave");
  await expectSays(bo, "On this phone only.");
  await expectSays(bo, "2 games · 4 players");
});

test("only an owner shuts others out, and a member can carry on without one", async ({ newPhone }) => {
  const [anna, bo, cecilia] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await family(anna);
  await joinGroup(bo, link);
  await expectSays(bo, "This phone is a member");
  await expect(bo.page.getByRole("button", { name: /^Renew the invitation/ })).toHaveCount(0);

  await anna.page.getByRole("button", { name: /^Add an owner/ }).click();
  await cecilia.page.goto(await anna.dialog.getByRole("textbox", { name: "Invite link" }).inputValue());
  await expectSays(cecilia, "You are invited as an owner");
  await cecilia.tap("Join");
  await expect(cecilia.page.getByRole("button", { name: /^Renew the invitation/ })).toBeVisible();

  await bo.page.getByRole("button", { name: /^Carry on without the owner/ }).click();
  await bo.tap("Make a new invitation");
  await expect(bo.page.getByRole("button", { name: /^Renew the invitation/ })).toBeVisible();
  expect(await invitation(bo)).not.toBe(link);
  await expectSays(cecilia, "Shared and up to date: 2 games.");
});

test("the count of games moves while a long history is fetched", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const { games, players } = testHistory(400);
  await seed(anna.page, games, players);
  await createGroup(anna, "Club", { bring: true });
  await expectSays(anna, "Shared and up to date: 400 games.");
  await bo.page.addInitScript(() => {
    const counts = new Set<string | undefined>();
    const note = () => counts.add(/(\d+) games ·/.exec(document.body?.textContent)?.[1]);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    Object.assign(window, { counts });
  });
  await joinGroup(bo, await invitation(anna));
  await expectSays(bo, "Shared and up to date: 400 games.");
  const counts = await bo.page.evaluate(() => [...window.counts].map(Number));
  expect(counts.filter((count) => count > 0 && count < 400).length).toBeGreaterThan(1);
});

test("two groups leak nothing into each other, or into a table's room", async ({ newPhone }) => {
  const [anna, bo, greta] = [await newPhone(), await newPhone(), await newPhone()];
  const games = [underWay(), gameOn("2025-11-07", "19:00", { id: "clubs", names: CLUB })];
  await seed(anna.page, games, EVERYONE);
  await createGroup(anna, "Club", { bring: "Greta" });
  const club = anna.gameId;
  await joinGroup(greta, await invitation(anna));
  await createGroup(anna, "Family", { bring: true });
  const familyId = anna.gameId;
  await joinGroup(bo, await invitation(anna));
  for (const phone of [bo, greta]) await expectSays(phone, "1 game · 4 players");
  expect(await stored(greta)).not.toMatch(new RegExp(`Family|Cecilia|sameAs|${familyId}`));

  // New game goes to the group last used, with its players.
  await anna.page.goto("new/");
  await expect(anna.page.getByRole("textbox", { name: /^Player 2/ })).toHaveValue("Bo");
  await anna.page.getByRole("combobox", { name: "Group" }).selectOption({ label: "Club" });
  await expect(anna.page.getByRole("textbox", { name: /^Player 2/ })).toHaveValue("Greta");
  await expect(anna.page.getByRole("button", { name: "Cecilia" })).toBeHidden();
  await expectUsable(anna.page);
  await anna.page.goto("history/");
  await expectSays(anna, "1 evening · 1 game");
  await anna.page.getByRole("combobox", { name: "Group" }).selectOption({ label: "Everything on this phone" });
  await expectSays(anna, "2 evenings · 2 games");

  // Greta sits at the family's table as a guest.
  await anna.open("game");
  await greta.join(await anna.invite());
  await greta.play("3Q 5 5 0");
  await bo.open("game");
  await bo.expectTotals([20, 22, 5, 5]);
  expect(await stored(greta)).not.toMatch(new RegExp(`Family|${familyId}`));

  await anna.menu("Move to another group");
  await anna.page.getByRole("radio", { name: "Club" }).check();
  await expect(anna.page.getByLabel("Who is Anna?")).toHaveValue(/^known/);
  await expectUsable(anna.page);
  await anna.tap("Move");
  await expectSays(bo, "This game has been deleted");
  await openGroup(greta, "Club");
  await expectSays(greta, "2 games · 7 players");
  expect(await stored(bo)).not.toMatch(new RegExp(`\\bClub\\b|Greta|sameAs|${club}`));
});

test("the groups' screens are usable, and a double tap makes one group", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const { page } = anna;
  await seed(page, [underWay(), gameOn("2025-11-07", "19:00", { id: "clubs", names: CLUB })], EVERYONE);
  await page.goto("./");
  await page.getByRole("link", { name: /^Groups/ }).click();
  await anna.button("New group").waitFor();
  await expectUsable(page);
  await anna.tap("New group", "Create group");
  await expectSays(anna, "Give the group a name.");
  await page.getByRole("textbox", { name: "Group name" }).fill("W".repeat(40));
  await page.getByRole("checkbox").last().check();
  await expectUsable(page);
  await doubleTap(anna.button("Create group"), 120, 0.5);
  await bo.page.goto(await invitation(anna));
  await bo.button("Join").waitFor();
  await expectUsable(bo.page);
  await expectUsable(page);
  await page.getByRole("button", { name: /^Bring games/ }).click();
  await page.getByRole("checkbox").first().check();
  await page.getByLabel("Who is Bo?").selectOption({ label: "Greta" });
  await expectUsable(page);
  await anna.tap("Bring 1 game");
  await expectSays(anna, "2 games · 6 players");
  await page.goto("groups/");
  await expect(page.getByRole("link", { name: /^W/ })).toHaveCount(1);
  await expectUsable(page);
});

withNoRelay("with no relay a group keeps its history apart, and is exported alone", async ({ page }) => {
  const table = new Table(page);
  await seed(page, [underWay(), gameOn("2025-11-07", "19:00", { id: "clubs", names: CLUB })], EVERYONE);
  await createGroup(table, "Club", { bring: "Greta" });
  await expectSays(table, "This site cannot connect phones");
  const file = await downloadBackup(page, /^Export this group/);
  expect(file.name).toMatch(/^svarta-maja-club-\d{4}/);
  expect(file.buffer.toString()).toContain("Greta");
  expect(file.buffer.toString()).not.toContain("Cecilia");
  await page.getByRole("link", { name: "The whole table" }).click();
  await expect(page).toHaveURL(/\/players\//);
  await expectSays(table, "Ingrid");
  await expect(page.getByText("Cecilia")).toHaveCount(0);
  await page.getByRole("combobox", { name: "Group" }).selectOption({ label: "Everything on this phone" });
  await expectSays(table, "Cecilia");
});

test("someone with no group sees none on the way to a game, and with no relay loads no code for one", async ({
  newPhone,
  site,
}) => {
  const phone = await newPhone();
  const { page } = phone;
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")));
  await phone.seat(site.url);
  await expect(page.getByText(/group/i)).toHaveCount(0);
  await phone.begin();
  await phone.play("3Q 5 5 0");
  await phone.tap("Game menu");
  await phone.button("Close").waitFor();
  await expect(page.getByText(/group/i)).toHaveCount(0);
  expect((await Promise.all(scripts)).filter((script) => script.includes("WebSocket("))).toEqual([]);
});
