import { makeRules } from "../lib/hearts";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { test } from "./support/phones";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect } from "./support/test";

const BANNER = "About this deal, and questions in play";

test("the first deal says what to do, and a tap anywhere on a row chooses it", async ({ page }) => {
  const table = await atTable(page);
  await expect(table.entry).toContainText("Tap how many hearts Anna took. Rest = all the cards left");
  await table.entry.getByText("Cecilia", { exact: true }).tap();
  await expect(table.entry).toContainText("Tap how many hearts Cecilia took.");
  await table.tap(13);
  await expect(table.entry).toContainText("on the row of whoever took it");
  await table.tap("Queen of spades to Bo");
  await table.save();
  await table.expectTotals([0, 13, 13, 0]);
  await expect(table.entry).not.toContainText(/Tap how many|Rest =/);
});

test("the banner answers under the table's rules, and leads to all the rules and back", async ({ page }) => {
  const names = ["Wilhelmina Gyllenstierna", "Bo", "Cecilia"];
  const table = await atTable(page, { names, rules: makeRules("black-maria", 3) });
  await table.tap(BANNER);
  await expect(table.dialog).toContainText(/Wilhelmina Gyllenstierna deals.*Bo +to Wilhelmina Gyllenstierna.*Bo leads/);
  await page.getByText("When may hearts be led?").click();
  await expect(page.getByText("Hearts may be led from the start.")).toBeVisible();
  await expectUsable(page);
  await table.tap("All our rules", "Back");
  await page.getByRole("link", { name: /^How to play/ }).click();
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await table.tap("4", BANNER);
  await page.getByText("Someone did not follow suit").click();
  await table.tap("Give a penalty of 43");
  await table.dialog.getByRole("radio", { name: "Bo" }).check();
  await table.tap("Save");
  await table.expectTotals([0, 43, 0]);
  await expect(table.button("Clear")).toBeDisabled();
});

test("Back closes a dialog, asks about typed work, and otherwise leaves the game in one step", async ({ page }) => {
  const table = new Table(page);
  const back = () => page.evaluate(() => history.back());
  const settled = () => page.waitForFunction(() => history.state.covering);
  await table.seat();
  await table.tap("House rules", "Close");
  await table.begin();

  await table.menu("Penalty or adjustment");
  await table.dialog.getByRole("textbox", { name: "Points" }).fill("7");
  await back();
  await expect(table.dialog).toContainText("Your changes are not saved yet.");
  await settled();
  await table.tap("Keep editing", "Save");
  await table.expectTotals([7, 0, 0, 0]);

  await table.menu("Our rules");
  await back();
  await expect(table.dialog).toBeHidden();
  await settled();

  await table.tap(BANNER);
  await page.getByRole("link", { name: /^How to play/ }).click();
  await expect(table.title).toHaveText("How to play");
  await back();
  await expect(table.title).toHaveText("Deal 1");
  await page.reload();
  await table.saveButton.waitFor();
  await back();
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
});

test("a new seat order and a retyped correction are not dropped unasked", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.menu("Players and seats");
  await table.tap("Move Bo up", "Close", "Discard");
  await table.pick("Deal 1");
  await table.tap("Correct this deal", 1, "Close", "Keep editing", 2, 3, "See the new totals", "Close", "Discard");
  await table.tap("Deal");
  await table.expectTotals([16, 5, 5, 0]);
});

test("a half-entered deal goes with the seat, and outlasts a leaving", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.tap(2, 4, "Queen of spades to Anna");
  await table.menu("Players and seats");
  await table.tap("Someone takes over a seat");
  await table.dialog.getByRole("textbox", { name: "Name" }).fill("Erik");
  await table.tap("Save", "Someone leaves");
  await table.dialog.getByRole("radio", { name: "Bo" }).check();
  await expect(table.dialog).toContainText("Deal 2 is half entered.");
  await table.tap("Save", "Done");
  await expect(table.button("Hearts for Erik")).toHaveAccessibleName("Hearts for Erik: 2");
  await expect(table.button("Queen of spades to Erik")).toHaveAttribute("aria-pressed", "true");
});

test("when five become four, the banner says to put the cards back", async ({ page }) => {
  const table = await atTable(page, { names: ["Anna", "Bo", "Cecilia", "David", "Eva"], play: ["3Q 5 5 0 0"] });
  await table.menu("Players and seats");
  await table.tap("Someone leaves", "Save", "Done");
  await expect(table.entry).toContainText(/Put back 2 2 · 13 cards each/);
});

test("a seventh player in Spot Hearts is told every rule that changes", async ({ page }) => {
  const names = ["Anna", "Bo", "Cecilia", "David", "Eva", "Folke"];
  const play = [{ written: names.map(() => 120) }];
  const table = await atTable(page, { names, rules: makeRules("spot", 6), play });
  await table.menu("Players and seats");
  await table.tap("Add a player");
  await expect(table.dialog).toContainText(/No cards are passed.*Each heart is 1 point.*You still play to 500/);
  await table.tap("Save", "Done");
  await expect(table.entry).toContainText("To 500");
});

test("a newcomer's start is changed after the end", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 8) });
  await table.menu("Players and seats");
  await table.tap("Add a player");
  await table.dialog.getByRole("textbox", { name: "Name" }).fill("Erik");
  await table.tap("Save", "Done");
  table.names = [...table.names, "Erik"];
  await table.play("0 12Q 0 1 0");
  await table.tap("Sheet");
  await page.getByRole("button", { name: /Erik sits down/ }).click();
  await table.tap("Change the starting total");
  await table.dialog.getByRole("radio", { name: "Zero" }).check();
  await table.tap("Save", "Result");
  await expect(page.getByRole("heading", { name: "Erik wins" })).toBeVisible();
});

test("a watcher gets the banner's answers, but no editor by its address", async ({ newPhone }) => {
  const [anna, watcher] = [await newPhone(), await newPhone()];
  await seed(anna.page, [testGame({ play: ["3Q 5 5 0"], now: Date.now() - 3_600_000 })], testPlayers());
  await anna.open("game");
  await watcher.join(await anna.invite({ watchOnly: true }));
  await watcher.open("game&open=seats");
  await watcher.tap(BANNER);
  await watcher.page.getByText("Someone did not follow suit").click();
  await expect(watcher.button("Give a penalty of 26")).toHaveCount(0);
  await watcher.tap("Close");
  // The dialogs are loaded by now, so the editor would show at once.
  await watcher.page.evaluate(() => history.pushState(null, "", "?id=elsewhere"));
  await watcher.page.getByRole("heading", { name: "This game is not here" }).waitFor();
  await watcher.page.evaluate(() => history.pushState(null, "", "?id=game&open=seats"));
  await watcher.expectTotals([16, 5, 5, 0]);
  await expect(watcher.dialog).toBeHidden();
});
