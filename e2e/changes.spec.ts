import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { storedRecords } from "./support/faults";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const TWO_DEALS = WHOLE_GAME.slice(0, 2);

test("removing a deal reopens a finished game", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME });
  await table.pick("Deal 6");
  await table.tap("Remove from the sheet");
  await expect(table.dialog).toContainText("The game reopens. Deal 9 is next: Anna deals, pass 3 left.");
  await table.tap("Save the change", "Deal");
  await table.expectTotals([58, 92, 42, 68]);
});

test("an inserted deal can end the game sooner, and later deals stay, not counted", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME });
  await table.pick("Deal 8");
  await table.tap("Insert a deal before this", 1, "Rest to Bo", "See the new totals");
  await expect(table.dialog).toContainText(
    "The game ends after deal 8: Cecilia wins. 2 later deals stay in the sheet, not counted.",
  );
  await table.tap("Save the change");
  await expect(table.sheet.getByRole("row")).toContainText(["103", "Not counted", "+18", "+15"]);
  await table.tap("Result");
  await table.expectTotals([50, 103, 46, 61]);
});

test("a moon is scored the other way", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 3) });
  await table.pick("Deal 3");
  await table.tap("Score the moon the other way", "Save the change", "Deal");
  await table.expectTotals([4, 20, -4, 6]);
});

test("a spelling is fixed, a seat was someone else, and scores follow a change of seats", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.menu("Players and seats");
  await table.tap("Change Bo");
  await page.getByRole("textbox", { name: "Name" }).fill("anna");
  await expect(table.dialog).toContainText("Anna is at the table twice.");
  await page.getByRole("textbox", { name: "Name" }).fill("Bosse");
  await table.tap("Save", "Change David");
  await page.getByRole("textbox", { name: "Name" }).fill("Erik");
  await page.getByRole("radio", { name: /^It was someone else/ }).check();
  await table.tap("Save", "Move Erik up", "Save the seating");
  table.names = ["Anna", "Bosse", "Cecilia", "Erik"];
  await expect(table.entry.getByRole("listitem")).toHaveText([/^Anna/, /^Bosse/, /^Erik/, /^Cecilia/]);
  await expect(page.getByText(/^Erik deals/)).toBeVisible();
  await table.expectTotals([4, 20, 22, 6]);

  // Bo was renamed, so only David is left to offer.
  await page.goto("new/");
  await expect(page.getByRole("group", { name: "Earlier players" }).getByRole("button")).toHaveText(["David"]);
});

test("a guest with a name keeps it, can be respelt, and is still a guest at the next table", async ({ page }) => {
  const game = testGame({ play: TWO_DEALS });
  const roster = game.roster.with(3, { playerId: null, name: "Kalle" });
  await seed(page, [{ ...game, roster }], testPlayers(FOUR.slice(0, 3)));
  const table = new Table(page);
  await table.open("game");
  await table.menu("Players and seats");
  await table.tap("Change Kalle");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Kalle");
  await table.tap("Save", "Change Kalle");
  await page.getByRole("textbox", { name: "Name" }).fill("Calle");
  await table.tap("Save");
  await expect(table.button("Change Calle")).toBeVisible();

  await page.goto("new/");
  await table.begin();
  const { games, players } = await storedRecords(page);
  expect(games.map(({ roster }) => roster[3])).toEqual(Array(2).fill({ playerId: null, name: "Calle" }));
  expect(players).toHaveLength(3);
});

test("two others with one name do not stop a name from being changed", async ({ page }) => {
  const game = testGame({ play: TWO_DEALS });
  await seed(page, [{ ...game, roster: game.roster.with(3, { playerId: null, name: "Anna" }) }], testPlayers());
  const table = new Table(page);
  await table.open("game");
  await table.menu("Players and seats");
  await table.tap("Change Bo");
  await page.getByRole("textbox", { name: "Name" }).fill("Boo");
  await table.tap("Save");
  await expect(table.button("Change Boo")).toBeVisible();
});

test("moved seats outlast a name dialog that is closed", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.menu("Players and seats");
  await table.tap("Move David up", "Change Bo", "Close", "Change Bo");
  await page.keyboard.press("Escape");
  await table.tap("Save the seating");
  await expect(table.entry.getByRole("listitem")).toHaveText([/^Anna/, /^Bo/, /^David/, /^Cecilia/]);
});

test("a tap on the backdrop closes a dialog, and a drag to or from it does not", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.menu("Players and seats");
  await table.tap("Change Bo");
  const field = page.getByRole("textbox", { name: "Name" });
  const backdrop = () => page.mouse.move(20, 4);
  for (const [from, to] of [
    [() => field.hover(), backdrop],
    [backdrop, () => field.hover()],
  ]) {
    await from();
    await page.mouse.down();
    await to();
    await page.mouse.up();
    await expect(field).toHaveValue("Bo");
  }
  await page.mouse.click(20, 4);
  await expect(field).toBeHidden();
});

test("an adjustment is corrected with the players in seating order", async ({ page }) => {
  const play = ["3Q 5 5 0", { adjust: [1, 2, 3, 4] }, { type: "seating", seating: [0, 3, 1, 2] }];
  const table = await atTable(page, { play });
  await table.pick("Adjustment");
  await table.tap("Change the points");
  for (const [index, points] of ["1", "4", "2", "3"].entries())
    await expect(table.dialog.getByRole("textbox").nth(index)).toHaveValue(points);
});

test("a game is stopped early either way, and reopened", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.menu("Stop the game");
  await page.getByRole("button", { name: /^Finish, lowest wins/ }).click();
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
  await table.menu("Reopen the game");
  await expect(table.title).toHaveText("Deal 3");
  await table.menu("Stop the game");
  await page.getByRole("button", { name: /^Abandon/ }).click();
  await expect(page.getByRole("heading", { name: "No winner this time" })).toBeVisible();
  await table.tap("Reopen the game");
  await expect(table.title).toHaveText("Deal 3");
});

test("an adjustment takes a minus and a note, keeps the half-entered deal, and does not move the deal on", async ({
  page,
}) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.tap(3);
  await table.menu("Penalty or adjustment");
  await table.tap("Save");
  await expect(table.dialog).toContainText("Enter the points to add");
  await page.getByRole("radio", { name: "Bo" }).check();
  await page.getByRole("textbox", { name: "Points" }).fill("5");
  await page.getByRole("textbox", { name: "Note" }).fill("Dealt a card short");
  await table.tap("Minus", "Save");
  await table.expectTotals([4, 15, 22, 6]);
  await expect(table.title).toHaveText("Deal 3");
  await expect(table.button("Hearts for Anna")).toHaveText("3");
  await table.tap("Sheet");
  await expect(table.sheet).toContainText("Adjustment: Dealt a card short");
  await table.tap("Undo", "Deal");
  await table.expectTotals([4, 20, 22, 6]);
});

test("a game begun on paper is joined, and the dealer and the pass are put right", async ({ page }) => {
  const table = await atTable(page);
  await table.menu("Join a game begun on paper");
  for (const [index, name] of table.names.entries())
    await page.getByRole("textbox", { name }).fill(String([30, 46, 22, 32][index]));
  await page.getByLabel("Number of the next deal").fill("4");
  await table.tap("Save");
  await expect(table.title).toHaveText("Deal 4");
  await expect(table.entry).toContainText(/Hold: no passing\s*David deals/);

  await table.menu("Correct the dealer or pass");
  await page.getByRole("radio", { name: "Bo" }).check();
  await page.getByRole("radio", { name: "Right" }).check();
  await table.tap("Save");
  await expect(table.entry).toContainText(/Pass 3 right\s*Bo deals/);
  await table.play("3Q 5 5 0");
  await expect(table.entry).toContainText(/Pass 3 across\s*Cecilia deals/);
  await table.expectTotals([46, 51, 27, 32]);
  await table.tap("Sheet");
  await expect(table.sheet).toContainText(/Carried over after deal 3.*Corrected: Bo deals, pass right/);
});

test("the table plays on after the end", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME });
  await table.menu("Play on");
  await expect(page.getByLabel("New target")).toHaveValue("150");
  await page.getByLabel("New target").fill("110");
  await expect(table.dialog).toContainText("Enter a whole number from 112 to 9999.");
  await page.getByLabel("New target").fill("125");
  await table.tap("Play on");
  await expect(table.title).toHaveText("Deal 10");
  await table.tap("Sheet");
  await expect(table.sheet).toContainText("New rules from deal 10: to 125");
});

test("Home and the game agree on the next deal when the table plays on past uncounted deals", async ({ page }) => {
  const table = await atTable(page, { play: [...WHOLE_GAME, "3Q 5 5 0"] });
  await table.menu("Play on");
  await table.tap("Play on");
  await expect(table.title).toHaveText("Deal 11");
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Continue with deal 11 / })).toBeVisible();
});

for (const [name, deals] of [
  ["short of the end", TWO_DEALS],
  ["corrected to reach the end", WHOLE_GAME],
] as const) {
  test(`a continued game ${name} cannot be played on, and leads home without its new table`, async ({ page }) => {
    const table = await atTable(page, { play: [...deals, { type: "end", how: "continued" }] });
    await expect(page.getByRole("link", { name: "To the start page" })).toBeVisible();
    await table.tap("Game menu");
    await expect(table.button("Delete the game")).toBeVisible();
    await expect(page.getByRole("button", { name: /^(Reopen|Play on)/ })).toHaveCount(0);
  });
}

test("a quite different name is taken for someone else, and renames nobody", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  await table.menu("Players and seats");
  await table.tap("Change David");
  await page.getByRole("textbox", { name: "Name" }).fill("Daniel");
  await expect(page.getByRole("radio", { name: /^It was someone else/ })).toBeChecked();
});

test("totals from paper are corrected after a deal has been played", async ({ page }) => {
  const carry = { type: "carry", totals: [30, 64, 22, 32], deals: 3, dealer: 3 };
  const table = await atTable(page, { play: [carry, "3Q 5 5 0"] });
  await table.pick("Carried over after deal 3");
  await table.tap("Change the points");
  await page.getByRole("textbox", { name: "Bo" }).fill("46");
  await table.tap("Save", "Deal");
  await table.expectTotals([46, 51, 27, 32]);
  await expect(table.title).toHaveText("Deal 5");
});

test("points written while another tab saves that deal never become the next deal", async ({ page, context }) => {
  const table = await atTable(page);
  await table.menu("Points as written");
  await page.getByRole("textbox", { name: "Bo" }).fill("25");
  const other = new Table(await context.newPage());
  await other.open("game");
  await other.play("3Q 5 5 0");
  await expect(table.title).toHaveText("Deal 2");
  await table.tap("Save as written");
  await expect(page.getByRole("button", { name: /^Deal 1 has different versions/ })).toBeVisible();
  await expect(table.title).toHaveText("Deal 2");
});

test("the sheet heads a long name's column with something whole, and reads out the full name", async ({ page }) => {
  const names = ["Wilhelmina Margareta Gyllenstierna-Ödman", "W".repeat(40), "Bo", "Maximiliana"];
  const table = await atTable(page, { names, play: TWO_DEALS });
  await page.setViewportSize({ width: 320, height: 568 });
  await table.tap("Sheet");
  for (const name of names) await expect(table.sheet.getByRole("columnheader", { name })).toBeVisible();
  await expect(table.sheet.getByText("Wilhelmina", { exact: true })).toBeVisible();
  const clipped = await table.sheet
    .locator("thead span:not(.sr-only)")
    .evaluateAll(
      (parts) =>
        parts.filter(
          (part) => part.scrollHeight > part.clientHeight + 2 && getComputedStyle(part).overflow !== "visible",
        ).length,
    );
  expect(clipped).toBe(0);
});
