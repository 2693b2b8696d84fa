import { makeRules } from "../lib/hearts";
import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectUsable } from "./support/checks";
import { Phone, test } from "./support/phones";
import { seed } from "./support/seed";
import { expect } from "./support/test";
import { doubleTap } from "./support/thumb";

/** Anna's phone with a game that is this far on, and Bo's that has joined it. */
async function twoPhones(newPhone, play: string[] = [], joining = {}): Promise<[Phone, Phone, string]> {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play, now: Date.now() - 3_600_000 })], testPlayers());
  await anna.open("game");
  const link = await anna.invite();
  await bo.join(link, joining);
  return [anna, bo, link];
}

/** A message from the relay that carries a part of a game. */
const ENVELOPE = /"envelopes":\[\{/;

const hearts = (phone: Phone, name: string) => phone.button(`Hearts for ${name}`);

test("two phones play one game, and go on to the next @journey", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await anna.start();
  await bo.join(await anna.invite(), { as: "Bo" });
  expect(bo.page.url()).not.toContain("#");
  await expect(anna.mark).toContainText("Bo");
  await expect(bo.page.getByRole("heading", { name: "You pass 3 to Cecilia" })).toBeVisible();

  for (const [index, deal] of WHOLE_GAME.entries()) {
    const [scorer, other] = index % 2 ? [bo, anna] : [anna, bo];
    if (scorer === bo) await hearts(bo, "Anna").click();
    await scorer.play(deal);
    await expect(other.title).toHaveText(await scorer.title.innerText());
    if (index === 0) await expect(bo.page.getByText("You have 17 · 4th place")).toBeVisible();
  }
  for (const phone of [anna, bo]) await phone.expectTotals([59, 111, 48, 68]);

  await bo.tap("Play again");
  for (const phone of [anna, bo]) await expect(phone.title).toHaveText("Deal 1");
  await expect(anna.page).toHaveURL(bo.page.url());
  await anna.play("3Q 5 5 0");
  await bo.expectTotals([16, 5, 5, 0]);
  await expect(hearts(bo, "Bo")).toHaveAttribute("aria-pressed", "true");
});

test("a watcher and a table view follow, and can change nothing", async ({ newPhone }) => {
  const [anna, tv] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: WHOLE_GAME.slice(0, 7), now: Date.now() - 3_600_000 })], testPlayers());
  await anna.open("game");
  await tv.join(await anna.invite({ watchOnly: true }));
  await anna.play(WHOLE_GAME[7]);
  await tv.expectTotals([53, 96, 48, 63]);
  await expect(tv.saveButton).toHaveCount(0);
  await expectUsable(tv.page);
  await tv.tap("Sheet");
  await expect(tv.sheet).toBeVisible();
  await expect(tv.page.getByRole("button", { name: /^(Change|Undo)/ })).toHaveCount(0);

  await tv.tap("Game menu");
  await expect(tv.dialog.getByRole("button", { name: /^(Corrections|Players|Stop)/ })).toHaveCount(0);
  await tv.dialog.getByRole("button", { name: /^Big totals/ }).click();
  await expect(anna.mark).toContainText("Big totals");
  await anna.play(WHOLE_GAME[8]);
  await expect(tv.page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await anna.tap("Play again");
  await expect(tv.title).toHaveText(/^Deal 1/);
  await tv.open("game");
  await tv.page.getByRole("link", { name: "To the table's latest game" }).click();
  await expect(tv.title).toHaveText("Deal 1");
});

test("four people tap their own counts at once, all save, and it counts once", async ({ newPhone }) => {
  const [anna, bo, link] = await twoPhones(newPhone, [], { as: "Bo" });
  const [cecilia, david] = [await newPhone(), await newPhone()];
  await Promise.all([cecilia.join(link, { as: "Cecilia" }), david.join(link, { as: "David" })]);
  const phones = [anna, bo, cecilia, david];
  await Promise.all([anna.tap(3, "Queen of spades to Anna"), bo.tap(5), cecilia.tap(4), david.tap(1)]);
  for (const phone of phones) {
    for (const [place, count] of [3, 5, 4, 1].entries())
      await expect(hearts(phone, FOUR[place])).toHaveText(new RegExp(`^\\D*${count}\\D*$`));
    await expect(phone.saveButton).toHaveText("Save deal");
  }
  await Promise.all(phones.map((phone) => phone.saveButton.dispatchEvent("click")));
  for (const phone of phones) {
    await expect(phone.title).toHaveText("Deal 2");
    await phone.expectTotals([16, 5, 4, 1]);
  }
  await bo.tap(2);
  for (const phone of phones) await expect(hearts(phone, "Bo")).toContainText("2");
  await expect(hearts(david, "David")).toHaveAttribute("aria-pressed", "true");
  await david.expectTotals([16, 5, 4, 1]);

  // Two of them call points, and the others go on counting hearts.
  await bo.tap("Clear");
  for (const phone of phones) await expect(hearts(phone, "Bo")).toContainText("?");
  for (const phone of [cecilia, david]) await phone.tap("Points");
  for (const phone of [cecilia, david]) await expect(phone.button("Points for Bo")).toContainText("?");
  await Promise.all([anna.tap(1), bo.tap(2), cecilia.tap(16), david.tap(7)]);
  await expect(hearts(anna, "Cecilia")).toContainText("3");
  await expect(hearts(anna, "David")).toContainText("7");
  for (const [place, points] of [1, 2, 16].entries())
    await expect(david.button(`Points for ${FOUR[place]}`)).toContainText(String(points));
  await david.save();
  for (const phone of phones) await phone.expectTotals([17, 7, 20, 8]);
});

test("the same deal saved twice counts once, and a deal saved differently is asked about", async ({
  newPhone,
  relay,
}) => {
  const [anna, bo] = await twoPhones(newPhone);
  await relay.stop();
  await anna.play("3Q 5 5 0", "1 1 1 10Q");
  await bo.play("3Q 5 5 0", "2 1 1 9Q");
  await relay.restart();
  const question = (phone: Phone) => phone.page.getByRole("button", { name: /Deal 2.*Choose/ });
  for (const phone of [anna, bo]) {
    await expect(question(phone)).toBeVisible({ timeout: 45_000 });
    await expect(phone.title).toHaveText("Deal 3");
  }
  await question(anna).click();
  await anna.dialog
    .getByRole("region", { name: /This phone/ })
    .getByRole("button")
    .click();
  await expect(question(bo)).toHaveCount(0);
  for (const phone of [anna, bo]) await phone.expectTotals([17, 6, 6, 23]);
});

test("another phone's undo and correction say who did what", async ({ newPhone }) => {
  const [anna, bo] = await twoPhones(newPhone, ["3Q 5 5 0"], { as: "Bo" });
  await hearts(bo, "Anna").click();
  await bo.play("1 1 1 10Q");
  await anna.expectTotals([17, 6, 6, 23]);
  await bo.tap("Undo");
  await expect(anna.mark).toContainText("Bo undid: Deal 2");
  await bo.menu("Correct the last");
  await bo.dialog.getByRole("button", { name: /^Correct/ }).click();
  await bo.dialog.getByRole("button", { name: /^Queen of spades to David/ }).click();
  await bo.tap("See the new totals");
  await bo.dialog.getByRole("button", { name: /^Save/ }).click();
  await expect(anna.mark).toContainText("Bo corrected: Deal 1");
  await anna.expectTotals([3, 5, 5, 13]);
});

test("a phone that only saw a deal being entered is not asked about it when it comes back", async ({ newPhone }) => {
  const [anna, bo] = await twoPhones(newPhone);
  await anna.enter("3Q 5 5 0");
  await expect(bo.saveButton).toHaveText("Save deal");
  await bo.page.reload();
  await expect(bo.saveButton).toHaveText("Save deal");
  await bo.page.goto("about:blank");
  await anna.tap("Clear");
  await anna.play("1 1 1 10Q");
  await bo.page.goto("./");
  await bo.page.getByRole("link", { name: /^Continue with deal/ }).click();
  await bo.expectTotals([1, 1, 1, 23]);
  await expect(bo.entry).not.toContainText("saved differently");
});

test("nothing moves under a finger", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const { clock, mouse } = bo.page;
  let envelopes = 0;
  bo.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => ENVELOPE.test(String(payload)) && envelopes++),
  );
  await clock.install();
  await anna.start();
  await bo.join(await anna.invite());
  await anna.enter("3Q 5 5 0");
  await expect(bo.saveButton).toHaveText("Save deal");
  await hearts(bo, "David").hover();
  // A deal waits three seconds at most, which a slow machine must not use up.
  await clock.pauseAt(Date.now() + 60_000);
  await mouse.down();
  const before = envelopes;
  await anna.save();
  await expect.poll(() => envelopes).toBeGreaterThan(before);
  await clock.runFor(2000);
  await expect(bo.title).toHaveText("Deal 1");
  await mouse.up();
  await clock.resume();
  await expect(bo.title).toHaveText("Deal 2");
});

test("a phone that is offline for three deals plays on, and both catch up", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await anna.start();
  const setOnline = await bo.network();
  await bo.join(await anna.invite());
  await setOnline(false);
  await bo.expectMark("offline");
  await anna.play(...WHOLE_GAME.slice(0, 3));
  await setOnline(true);
  await bo.expectTotals([30, 46, 22, 32]);

  await setOnline(false);
  await bo.play(...WHOLE_GAME.slice(3, 6));
  // What waits is sent from any screen, also after a reload.
  await bo.page.goto("./");
  await setOnline(true);
  await anna.expectTotals([49, 70, 42, 47]);
});

test("with the relay killed the phones play on, and an emptied one is refilled", async ({ newPhone, relay }) => {
  const [anna, bo, link] = await twoPhones(newPhone, ["3Q 5 5 0"]);
  await relay.stop();
  await anna.expectMark("offline");
  await anna.play("1 1 1 10Q");
  await relay.restart();
  await bo.expectMark("live");
  await anna.expectMark("live");
  await bo.expectTotals([17, 6, 6, 23]);

  await anna.page.close();
  await relay.empty();
  await bo.play("0 0 1Q 12");
  await bo.expectMark("live");
  const late = await newPhone();
  await late.join(link);
  await late.expectTotals([17, 6, 20, 35]);
});

test("an altered envelope is fetched again", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  let toAlter = 0;
  await bo.page.routeWebSocket(/\/relay\//, (socket) => {
    socket.connectToServer().onMessage((data) => {
      const alter = ENVELOPE.test(String(data)) && toAlter-- > 0;
      socket.send(alter ? String(data).replace(/"body":".{8}/, '"body":"AAAAAAAA') : data);
    });
  });
  await anna.start();
  await bo.join(await anna.invite({ watchOnly: true }));
  toAlter = 1;
  await anna.play("3Q 5 5 0", "1 1 1 10Q");
  await bo.expectTotals([17, 6, 6, 23]);
  expect(toAlter).toBeLessThan(0);
  await bo.expectMark("live");
});

test("a double tap counts once in sharing, joining and stopping", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const countsOnce = async (phone: Phone, name: RegExp) =>
    expect(await doubleTap(phone.page.getByRole("button", { name }), 200)).toHaveLength(1);
  await anna.start();
  await anna.tap("Game menu");
  await countsOnce(anna, /^Show on other phones/);
  await bo.page.goto(await anna.page.getByRole("textbox", { name: "Invite link" }).inputValue());
  await countsOnce(bo, /^Join/);
  await bo.expectMark("live");
  await expect(bo.title).toHaveText("Deal 1");
  await countsOnce(anna, /^Stop sharing/);
  await expect(anna.dialog).toContainText("The invitation stops working");
  await countsOnce(anna, /^Stop sharing/);
  await bo.expectMark("closed");
});

test("a guest's history has the game only when they say so, with the players matched", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await seed(bo.page, [], testPlayers(["Bosse"]));
  await anna.open("game");
  await bo.join(await anna.invite());
  await bo.page.goto("history/");
  await expect(bo.page.getByRole("link", { name: "New game" })).toBeVisible();
  await expect(bo.page.getByText("Cecilia")).toHaveCount(0);

  await bo.page.goto("./");
  await bo.page.getByRole("link", { name: /Cecilia won/ }).click();
  await bo.tap("Keep in my history");
  await bo.page.getByRole("combobox", { name: "Who is Bo?" }).selectOption({ label: "Bosse" });
  await bo.dialog.getByRole("button", { name: "Keep in my history" }).click();
  await expect(bo.page.getByRole("list", { name: "Standings" })).toContainText("Bosse");
  await bo.page.goto("history/");
  await expect(bo.page.getByText("Cecilia").first()).toBeVisible();
  await anna.expectTotals([59, 111, 48, 68]);
});

test("stopping withdraws the invitation, and every phone keeps the game", async ({ newPhone }) => {
  const [anna, bo, link] = await twoPhones(newPhone, ["3Q 5 5 0"], { keep: true });
  await anna.menu("Show on other phones");
  await expect(anna.page.getByRole("list", { name: "Connected" }).getByRole("listitem")).toHaveCount(2);
  await expect(anna.dialog).toContainText("Connected: 1 other phone");
  await expectUsable(anna.page);
  await anna.tap("Stop sharing");
  await expect(anna.dialog).toContainText("The invitation stops working");
  await anna.tap("Stop sharing");
  await expect(anna.mark).toHaveCount(0);
  await bo.expectMark("closed");
  await bo.play("1 1 1 10Q");
  await anna.expectTotals([16, 5, 5, 0]);
  await bo.page.goto("./");
  await expect(bo.page.getByText("This phone has deals that the others never got.")).toBeVisible();
  await bo.page.getByRole("link", { name: "To the game" }).click();
  await bo.tap("Send as a link");
  await expect(bo.dialog.getByRole("button", { name: "Copy link" })).toBeVisible();

  const late = await newPhone();
  await late.page.goto(link);
  await expect(late.page.getByRole("main")).toContainText("has been withdrawn");
  const renewed = await anna.invite();
  expect(renewed).not.toBe(link);
  await late.join(renewed);
});

test("a table whose last game is no longer over is led back to it", async ({ newPhone }) => {
  const [anna, bo] = await twoPhones(newPhone, WHOLE_GAME);
  await anna.tap("Play again");
  await expect(bo.title).toHaveText("Deal 1");
  await anna.open("game");
  await anna.tap("Sheet");
  await anna.tap("Undo");
  await expect(bo.page.getByText("The game before this is no longer over.")).toBeVisible();
  await bo.page.getByRole("link", { name: "To the game" }).click();
  await expect(bo.title).toHaveText("Deal 9");
});

test("with no relay, a game opens no connection and loads no sync code", async ({ page, site }) => {
  const [sockets, scripts]: [string[], Promise<string>[]] = [[], []];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  page.on("request", (request) => /\/relay\/(?!health)/.test(request.url()) && sockets.push(request.url()));
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.text().catch(() => ""));
  });
  const hasSync = async () => (await Promise.all(scripts)).some((script) => script.includes("sealing key"));
  const anna = new Phone(page);
  await anna.start(site.url);
  await anna.play("3Q 5 5 0");
  await anna.tap("Sheet");
  await anna.menu("Big totals");
  await expect(anna.title).toHaveText(/^Deal 2 ·/);
  await page.goBack();
  expect([sockets, await hasSync()]).toEqual([[], false]);

  await anna.start();
  await anna.invite();
  await anna.expectMark("live");
  expect([sockets.length > 0, await hasSync()]).toEqual([true, true]);
});

test("pooled partners each tap their side's part of a deal", async ({ newPhone }) => {
  const [anna, david] = [await newPhone(), await newPhone()];
  const rules = makeRules("classic", 4, { partners: "pooled" });
  await seed(anna.page, [testGame({ rules, play: ["3Q 5 5 0"], now: Date.now() - 3_600_000 })], testPlayers());
  await anna.open("game");
  await david.join(await anna.invite(), { as: "David" });
  await expect(david.page.getByText("You have 5 · 1st place")).toBeVisible();
  await expect(hearts(david, "Bo & David")).toHaveAttribute("aria-pressed", "true");
  await david.tap(9);
  await anna.tap("Queen of spades to Bo & David");
  await expect(david.saveButton).toHaveText("Save deal");
  await david.save();
  anna.names = ["Anna & Cecilia", "Bo & David"];
  await anna.expectTotals([25, 27]);
});
