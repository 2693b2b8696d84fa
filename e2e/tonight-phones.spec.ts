import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { addPeople, CLUB, here, namesAt } from "./support/club";
import { createGroup, invitation, joinGroup } from "./support/groups";
import { Phone, test } from "./support/phones";
import { seed } from "./support/seed";
import { expect } from "./support/test";

test("a shared table follows into the next game only if the scorer leaves that on", async ({
  newPhone,
  timezoneId,
}) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  // By the browser's clock, or in the early morning the game would belong to the evening before.
  const [date, time] = new Date()
    .toLocaleString("sv-SE", { timeZone: timezoneId, dateStyle: "short", timeStyle: "short" })
    .split(" ");
  const game = { ...testGame({ play: WHOLE_GAME.slice(0, 8), now: Date.now() - 3_600_000 }), date, time };
  await seed(anna.page, [game], testPlayers([...FOUR, "Elsa", "Filip"]));
  await anna.open("game");
  await bo.join(await anna.invite());
  await anna.play(WHOLE_GAME[8]);

  async function nextGame(newcomer: string, follow: boolean) {
    await anna.page.getByRole("link", { name: /^Next game/ }).click();
    await here(anna.page, newcomer).check();
    await expect.poll(() => namesAt(anna.page, "Table 1")).toContain(newcomer);
    const choice = anna.page.getByRole("switch", { name: /^Keep showing it/ });
    await expect(choice).toBeChecked();
    await choice.setChecked(follow);
    anna.names = await namesAt(anna.page, "Table 1");
    await anna.begin();
    await anna.play("3Q 5 5 0");
  }

  await nextGame("Elsa", true);
  bo.names = anna.names;
  await bo.expectTotals([16, 5, 5, 0]);
  const followed = anna.gameId;
  expect(bo.gameId).toBe(followed);

  await anna.menu("Finish");
  await nextGame("Filip", false);
  await expect(anna.mark).toBeHidden();
  // Whatever the new game had sent would have come before this.
  await anna.open(followed);
  await anna.menu("Reopen the game");
  await expect(bo.title).toHaveText("Deal 2");
  expect(bo.gameId).toBe(followed);
  await bo.page.goto("./");
  await expect(bo.page.getByRole("link", { name: /Continue with deal/ })).toHaveCount(1);
});

test("two tables of a group score on their own phones, and a third follows the evening", async ({ newPhone }) => {
  const [first, second] = [await newPhone(), await newPhone()];
  const { page: wall } = await newPhone({ viewport: { width: 1280, height: 720 } });
  await createGroup(first, "The club");
  await joinGroup(second, await invitation(first));
  await joinGroup(new Phone(wall), await invitation(first, { watchOnly: true }));

  // People arrive, and are added on either phone.
  for (const { page } of [first, second]) await page.goto("tonight/");
  await addPeople(first.page, CLUB.slice(0, 5));
  await addPeople(second.page, CLUB.slice(5, 9));
  for (const { page } of [first, second]) await expect(page.getByText("9 here")).toBeVisible();
  await here(second.page, "Anna").uncheck();
  for (const { page } of [first, second]) await expect(page.getByText("8 here")).toBeVisible();
  await expect(here(first.page, "Anna")).not.toBeChecked();
  [first.names, second.names] = [await namesAt(first.page, "Table 1"), await namesAt(first.page, "Table 2")];
  await expect.poll(() => namesAt(second.page, "Table 2")).toEqual(second.names);
  await first.tap("Start 2 tables");
  await first.page.getByRole("link", { name: /^Table 1/ }).click();
  await second.page.getByRole("link", { name: "Seat the next round" }).click();
  await expect(second.button("Waiting for the tables to finish")).toBeDisabled();
  await second.page.getByRole("link", { name: "Tables and standings" }).click();
  await second.page.getByRole("link", { name: /^Table 2/ }).click();

  await wall.goto("./");
  await wall.getByRole("link", { name: "Tonight's tables and standings" }).click();
  const tables = wall.getByRole("list", { name: "Tables" }).getByRole("listitem");
  await expect(tables).toHaveCount(2);
  await expect(wall.getByRole("link", { name: "Seat the next round" })).toBeHidden();
  await Promise.all([first.play("3Q 5 5 0"), second.play("1 2Q 3 7")]);
  await expect(tables).toContainText([`${first.names[0]} 16`, `${second.names[1]} 15`]);

  // A phone that has said whose it is leads with that player's table, whichever was played at last.
  await first.menu("Which one is you");
  await first.dialog.getByRole("radio", { name: first.names[1] }).check();
  await first.tap("Close");
  await expect(first.page.getByText("You have 5 · ")).toBeVisible();
  await second.play("1 2Q 3 7");
  await first.page.goto("./");
  const games = first.page.getByRole("link", { name: /^Continue/ });
  await expect(games).toContainText(["deal 2", "deal 3"]);
  await games.first().click();

  await first.menu("Finish");
  const standings = wall.getByRole("list", { name: "The evening's standings" }).getByRole("listitem");
  await expect(standings.first()).toContainText(first.names[3]);
  await wall.getByRole("link", { name: "Large screen" }).click();
  await second.menu("Finish");
  // Both have a win, and the first winner has fewer points a deal.
  await expect(standings.nth(1)).toContainText(second.names[0]);
  await expect(wall.getByText(`${first.names[3]} leads the evening`)).toBeVisible();
  await expect(standings).toHaveCount(8);

  // The club's season reaches the watcher, with both tables in it.
  await second.page.goto("players/");
  await second.page.getByRole("button", { name: /^New season/ }).click();
  await second.page.getByLabel("Season name").fill("Winter");
  await second.tap("Create season");
  await wall.goto("players/");
  await wall.getByRole("link", { name: /^Winter/ }).click();
  await expect(wall.getByRole("table", { name: "Season table" }).getByRole("rowheader")).toHaveCount(8);
  await expect(wall.getByRole("button", { name: "Edit season" })).toBeHidden();
});
