import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("a first visit says what this is, and two taps start a game of guests", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("The score sheet for Hearts played with real cards.")).toBeVisible();
  await page.getByRole("link", { name: "New game" }).click();
  const topOf = async (name: string) => (await page.getByRole("radio", { name }).boundingBox())?.y;
  expect(await topOf("Guest 4"), "the dealers share a row with the lot").toBe(await topOf("Guest 1"));
  const table = new Table(page, ["Guest 1", "Guest 2", "Guest 3", "Guest 4"]);
  await table.begin();
  await table.expectTotals([0, 0, 0, 0]);
});

test("the same name twice, a name too long and a bad target each get a message", async ({ page }) => {
  const table = new Table(page, ["Åsa", "Bo", " åSA ", "x".repeat(41)]);
  await table.seat();
  await table.tap("Start game");
  await expect(page.getByText("Åsa is at the table twice.")).toBeVisible();
  await expect(page.getByLabel("Player 3")).toBeFocused();
  await page.getByLabel("Player 3").fill("  Åsa   K ");
  await expect(page.getByText("A name can have at most 40 characters.")).toBeVisible();
  await page.getByLabel("Player 4").fill("<b>Dan</b>");
  await page.getByRole("radio", { name: "Other", exact: true }).check();
  await page.getByLabel("Target").fill("1,5");
  await expect(page.getByText("Enter a whole number from 1 to 9999.")).toBeVisible();
  await page.getByLabel("Target").fill("20");
  await table.begin();
  await table.tap(1, "Rest to Åsa K");
  await table.save();
  await expect(page.getByRole("heading", { name: "Bo and <b>Dan</b> win" })).toBeVisible();
});

test("the last table and its rules are filled in, and earlier players are offered", async ({ page }) => {
  const table = new Table(page);
  await table.seat();
  await page.getByRole("radio", { name: "50" }).check();
  await page.getByRole("radio", { name: "Shooter −26" }).check();
  await table.begin();

  await page.goto("new/");
  for (const [seat, name] of FOUR.entries()) await expect(page.getByLabel(`Player ${seat + 1}`)).toHaveValue(name);
  await expect(page.getByRole("radio", { name: "50" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Shooter −26" })).toBeChecked();
  await page.getByLabel("Player 1").fill("Erik");
  await page.getByLabel("Player 2").fill("anna ");
  await page.getByRole("group", { name: "Earlier players" }).getByRole("button", { name: "Anna", exact: true }).click();
  await expect(page.getByLabel("Player 2")).toHaveValue("Anna");
});

test("seats are reordered, and the first dealer is picked or drawn", async ({ page }) => {
  const table = new Table(page);
  await table.seat();
  await table.tap("Draw lots");
  const drawn = (await page.getByText(/deals first/).innerText()).match(/^(\w+)/)?.[1];
  await expect(page.getByRole("radio", { name: drawn })).toBeChecked();
  await page.getByRole("radio", { name: "David" }).check();
  await table.tap("Move David up");
  await table.begin();
  await expect(table.entry).toContainText("David deals");
  await expect(
    page.getByRole("img", { name: "Anna to Bo, Bo to David, David to Cecilia, Cecilia to Anna" }),
  ).toBeVisible();
});

test("Home offers every open game and the past ones", async ({ page }) => {
  const games = [2, 4, 9].map((deals) => testGame({ id: `g${deals}`, play: WHOLE_GAME.slice(0, deals) }));
  await seed(page, games, testPlayers());
  await page.reload();
  await expect(page.getByRole("link", { name: /^Cecilia won/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveText([/deal 5/, /deal 3/]);
  await page.getByRole("link", { name: /^Continue with deal 3/ }).click();
  await new Table(page).expectTotals([4, 20, 22, 6]);
});

test("a game with no deals leaves no trace", async ({ page }) => {
  const table = new Table(page);
  await table.start();
  const id = table.gameId;
  await table.menu("Stop the game");
  await table.tap("Drop the game");
  await expect(page.getByText("The score sheet for Hearts played with real cards.")).toBeVisible();
  await table.open(id);
  await expect(page.getByRole("heading", { name: "This game is not here" })).toBeVisible();
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
});

test("the language is switched on Home, and remembered", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Svenska" }).click();
  await page.goto("new/");
  await expect(page.getByRole("button", { name: "Starta partiet" })).toBeVisible();
});
