import { makeRules } from "../lib/hearts";
import { joining, leaving, takingOver } from "../lib/protocol";
import { withFormat1Log } from "../lib/protocol/testing/format-1";
import { act, played } from "../lib/protocol/testing/play";
import { FOUR, FRIDAY_EVENING, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { stored } from "./support/sharing";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

/** Anna 4, Bo 20, Cecilia 22, David 6. Cecilia deals next, and the pass is across. */
const TWO_DEALS = WHOLE_GAME.slice(0, 2);

async function seatsOf(page, game, names = FOUR) {
  await seed(page, [game], testPlayers(names));
  const table = new Table(page);
  await table.open(game.id);
  await table.menu("Players and seats");
  return table;
}

const newTable = (page) => page.getByRole("group", { name: "The new table" });
const nameField = (page) => page.getByRole("textbox", { name: "Name" });

test("a known name fills the new seat, on a total that the table picks, and it can be undone", async ({ page }) => {
  const table = await seatsOf(page, testGame({ play: TWO_DEALS }), [...FOUR, "Erik"]);
  await table.tap("Add a player", "Erik");
  await expect(newTable(page)).toContainText(
    /Erik joins on 22.*Hold: no passing.*Cecilia deals.*Take out.*10 cards each/,
  );
  await page.getByRole("radio", { name: "Average" }).check();
  await page.getByRole("radio", { name: "Anna" }).check();
  await expect(newTable(page)).toContainText("Erik joins on 13.");
  await expectUsable(page);
  await table.tap("Save", "Done");
  table.names = ["Anna", "Erik", "Bo", "Cecilia", "David"];
  await expect(table.entry.getByRole("listitem")).toHaveText(table.names.map((name) => new RegExp(`^${name}`)));
  await expect(table.entry).toContainText(/Take out.*10 cards each/);
  await table.play("1 2Q 3 4 3");
  await table.expectTotals([5, 28, 23, 26, 9]);
  await expect(table.entry).not.toContainText("Take out");
  expect([await stored(page, "games"), await stored(page, "players")].map((all) => all.length)).toEqual([1, 5]);

  await table.menu("Undo");
  await expect(table.title).toHaveText("Deal 3");
  await table.menu("Undo");
  await expect(table.entry.getByRole("listitem")).toHaveCount(4);
});

test("someone takes over a seat, the dealer leaves and comes back, and places go to those seated", async ({ page }) => {
  const table = await seatsOf(page, testGame({ play: TWO_DEALS }));
  await table.tap("Someone takes over a seat");
  await page.getByRole("radio", { name: "Anna" }).check();
  await nameField(page).fill("bo");
  await table.tap("Save");
  await expect(table.dialog).toContainText("Bo is already in this game.");
  await nameField(page).fill("Frida");
  await expect(newTable(page)).toContainText("Frida takes over from Anna, on 4.");
  await table.tap("Save", "Someone leaves");
  await page.getByRole("radio", { name: "Cecilia" }).check();
  await expect(newTable(page)).toContainText(/Cecilia leaves on 22.*David deals.*Take out.*17 cards each/);
  await table.tap("Save");
  await table.button("Cecilia comes back").waitFor();
  await expectUsable(page);
  await table.tap("Done");
  table.names = ["Frida", "Bo", "David"];
  await table.play("3Q 5 5");
  await table.expectTotals([20, 25, 11]);

  await table.menu("Players and seats");
  await table.tap("Cecilia comes back");
  await expect(newTable(page)).toContainText(/Cecilia comes back on 22.*Put back.*13 cards each/);
  await table.tap("Save", "Done");
  table.names = ["Frida", "Bo", "Cecilia", "David"];
  await expect(table.entry.getByRole("listitem")).toHaveText(table.names.map((name) => new RegExp(`^${name}`)));

  await table.menu("Finish, lowest wins");
  await expect(page.getByRole("heading", { name: "David wins" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    /^1\s*David/,
    /^2\s*Frida/,
    /^3\s*Cecilia/,
    /^4\s*Bo/,
  ]);
  await expect(page.getByRole("group", { name: "Result" })).toContainText("Also played: Anna");
  await page.goto("table/?id=game");
  await expect(page.getByRole("listitem")).toHaveText([/^Frida/, /^Bo/, /^Cecilia/, /^David/]);
  await expect(page.getByRole("listitem").filter({ has: page.getByRole("img", { name: "leads" }) })).toHaveText(
    /^David/,
  );
});

test("a total that would end the game is warned of", async ({ page }) => {
  const table = await seatsOf(page, testGame({ play: TWO_DEALS }));
  await table.tap("Add a player");
  await page.getByRole("textbox", { name: "Total" }).fill("x");
  await expect(table.dialog).toContainText("Enter a whole number");
  await page.getByRole("textbox", { name: "Total" }).fill("100");
  await expect(table.dialog).toContainText("This would end the game: Anna wins.");
  await table.tap("Save and end the game");
  await expect(table.dialog).toBeHidden();
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
});

test("before the first deal, people are simply added and removed", async ({ page }) => {
  const table = await seatsOf(page, testGame());
  await table.tap("Remove Bo", "Add a player");
  await expect(page.getByRole("textbox", { name: "Total" })).toHaveCount(0);
  await nameField(page).fill("Erik");
  await table.tap("Save", "Done");
  table.names = ["Anna", "Cecilia", "David", "Erik"];
  await table.play("3Q 5 5 0");
  await table.expectTotals([16, 5, 5, 0]);
  await table.tap("Sheet");
  await expect(table.sheet.getByRole("row")).toHaveCount(2);
  await expect(table.sheet.getByRole("columnheader")).toHaveCount(5);
});

test("a half-entered deal is not saved against a table that has changed", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.enter("3 5Q 5 0");
  await table.menu("Players and seats");
  await table.tap("Someone leaves");
  await page.getByRole("radio", { name: "Bo" }).check();
  await table.tap("Save", "Done");
  await expect(table.entry.getByRole("listitem")).toHaveCount(3);
  await table.tap("Rest to Anna");
  await table.save();
  await table.tap("Sheet");
  await expect(table.button("Change: Deal 3")).toBeVisible();
});

test("each limit is named", async ({ page }) => {
  const ten = [...FOUR, "Erik", "Frida", "Gun", "Hans", "Ingrid", "Johan"];
  const full = testGame({ names: ten, rules: makeRules("cancellation", 10), play: ["1 2Q 3 4 2 1 13 0Q 0 0"] });
  const table = await seatsOf(page, full, ten);
  await table.tap("Add a player");
  await expect(table.dialog.getByRole("alert")).toContainText("A table seats at most 10.");

  await seatsOf(page, testGame({ id: "two", names: FOUR.slice(0, 2), rules: makeRules("huse", 2) }));
  await table.tap("Remove Bo");
  await expect(table.dialog.getByRole("alert")).toContainText("A game needs at least 2 players.");

  let busy = played(TWO_DEALS, { id: "busy" });
  for (let count = 5; count <= 20; count++)
    busy = act(busy, takingOver(busy.state, { playerId: null, name: `Nr ${count}` }, busy.state.position.seating[0]));
  await seatsOf(page, busy.game);
  await table.tap("Add a player");
  await expect(table.dialog.getByRole("alert")).toContainText("at most 20 people");
  await table.tap("Anna", "Save");
  await expect(table.button("Move Anna up")).toBeVisible();
});

test("an arrival is removed from the sheet, with the totals shown first", async ({ page }) => {
  let open = played(TWO_DEALS);
  open = act(open, joining(open.state, { playerId: null, name: "Erik" }, 3, 10));
  open = act(open, joining(open.state, { playerId: null, name: "Frida" }, 3, 15));
  open = act(open, leaving(open.state, 0));
  await seed(page, [open.game], testPlayers());
  const table = new Table(page);
  await table.open("game");
  await table.tap("Sheet");
  await page.getByRole("button", { name: /^Change: Erik/ }).click();
  await table.tap("Remove from the sheet");
  await expect(table.dialog.getByRole("row")).toHaveText([/Player/, /^Bo2020/, /^Cecilia/, /^David/, /^Frida1515/]);
});

test("a game's address can open Players and seats, once", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await page.goto("game/?id=game&open=seats");
  await expect(page.getByRole("dialog", { name: "Players and seats" })).toBeVisible();
  await table.tap("Done");
  await expect(page).toHaveURL(/game\/\?id=game$/);
});

test("a game that the release continued at a new table links both ways", async ({ page }) => {
  const old = testGame({ id: "old", play: [...TWO_DEALS, { type: "end", how: "continued" }] });
  const carry = { type: "carry", totals: [4, 22, 6], deals: 2, dealer: 1 } as const;
  const names = ["Anna", "Cecilia", "David"];
  const next = testGame({ id: "next", names, play: [carry], now: FRIDAY_EVENING + 3 * 300_000 });
  await seed(page, [old, next].map(withFormat1Log), testPlayers());
  const table = new Table(page, names);
  await table.open("old");
  await page.getByRole("link", { name: "To the new table" }).click();
  await table.expectTotals([4, 22, 6]);
  await table.menu("To the earlier table");
  await expect(page.getByRole("heading", { name: "The totals went on to a new table" })).toBeVisible();
});
