import { filed } from "../lib/format";
import { makeRules } from "../lib/hearts";
import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { putRecords, seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("a first visit says what this is, and two taps start a game of guests @journey", async ({ page }) => {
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

test("names and rules outlast a reload, until their game has started", async ({ page }) => {
  const table = new Table(page, ["Anna", "Bo", "Cecilia", "David", "Eva"]);
  await table.seat();
  await page.getByRole("radio", { name: "Black Maria" }).check();
  await page.getByRole("radio", { name: "Eva" }).check();
  await page.getByRole("radio", { name: "Other", exact: true }).check();
  await page.getByLabel("Target").fill("75");
  await page.getByLabel("Target").fill("75x");
  await page.reload();
  for (const [seat, name] of table.names.entries())
    await expect(page.getByLabel(`Player ${seat + 1}`)).toHaveValue(name);
  await expect(page.getByRole("radio", { name: "Black Maria" })).toBeChecked();
  await expect(page.getByLabel("Target")).toHaveValue("75");
  await table.begin();
  await expect(table.entry).toContainText("Eva deals");
  expect(await page.evaluate(() => localStorage.getItem("svarta-maja:new-game"))).toBeNull();
});

test("a variant is one tap, and keeps the target and everyone's name", async ({ page }) => {
  const table = new Table(page);
  await table.seat();
  await page.getByRole("radio", { name: "50" }).check();
  await page.getByRole("radio", { name: "Spot Hearts" }).check();
  await expect(page.getByLabel("Target")).toHaveValue("50");
  await expect(page.getByText("You still play to 50. Spot Hearts is usually played to 500.")).toBeVisible();
  await expect(page.getByRole("radio", { name: /Huse|Cancellation/ })).toHaveCount(0);
  await table.tap("House rules");
  await table.dialog.getByRole("radio", { name: "Huse" }).check();
  await table.tap("Use these rules");
  await expect(page.getByRole("textbox", { name: /^Player \d/ })).toHaveCount(2);
  await expect(page.getByText("Cecilia and David sit this one out.")).toBeVisible();
  await page.getByRole("radio", { name: "Black Maria" }).check();
  await expect(page.getByRole("radio", { name: "50" })).toBeChecked();
  await table.begin();
  await table.tap("Rest to David");
  await table.save();
  await table.expectTotals([43, 43, 43, 0]);
});

test("three players choose which two to take out", async ({ page }) => {
  const table = new Table(page, FOUR.slice(0, 3));
  await table.seat();
  await expect(page.getByRole("radio", { name: "2 of diamonds" })).toBeChecked();
  await page.getByRole("radio", { name: "2 of clubs" }).check();
  await table.begin();
  await table.menu("Our rules");
  await expect(table.dialog).toContainText("Take out the 2 of clubs.");
  await expect(table.dialog).toContainText("Whoever holds the 3 of clubs leads it.");
  await page.goto("new/");
  await expect(page.getByRole("radio", { name: "2 of clubs" })).toBeChecked();
  await table.tap("Add a player");
  await expect(page.getByRole("group", { name: "Take out" })).toBeHidden();
});

test("a known name fills the seat that was just added, whichever seat was touched", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers([...FOUR, "Eva", "Folke"]));
  await page.goto("new/");
  const table = new Table(page);
  await page.getByLabel("Player 2").fill("");
  await table.tap("Add a player", "Add a player", "Eva");
  await page.getByLabel("Player 1").tap();
  await table.tap("Folke");
  for (const [seat, name] of ["Anna", "", "Cecilia", "David", "Eva", "Folke"].entries())
    await expect(page.getByLabel(`Player ${seat + 1}`)).toHaveValue(name);
});

for (const locale of ["en-GB", "sv-SE"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("four players fit a phone, with the stake that is carried over", async ({ page }) => {
      const rules = makeRules("classic", 4, { stake: 2, stakeUnit: "kr" });
      await seed(page, [testGame({ rules, play: WHOLE_GAME })], testPlayers([...FOUR, "Eva"]));
      await page.goto("new/");
      await expect(page.getByText(/^(Stake|Insats): 2.kr/)).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(664);
    });

    for (const where of ["alone", "in a group"])
      test(`partners with a stake fit a phone, ${where}`, async ({ page }) => {
        const names = ["Christopher", "Ann-Charlotte", "Margareta", "Karl-Johan"];
        const rules = makeRules("classic", 4, { partners: "pooled", stake: 2, stakeUnit: "kr" });
        const group = where === "alone" ? null : "family";
        if (group) await putRecords(page, { groups: [{ format: 3, id: group, name: "Family", editedAt: 1 }] });
        const players = testPlayers([...names, "Eva"]).map((player) => filed(player, group));
        const game = testGame({ names, rules, play: WHOLE_GAME.slice(0, 1) });
        await seed(page, [filed(game, group)], players);
        await page.goto("new/");
        if (group) await page.getByRole("combobox").selectOption(group);
        await expect(page.getByText(/^(Stake|Insats): 2.kr/)).toBeInViewport({ ratio: 1 });
        await expect(page.getByText(/Christo.* & .*Margare.* & /)).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(664);
      });
  });
}

test("a head start comes off the total, and is there again in the next game", async ({ page }) => {
  const table = new Table(page);
  await table.seat();
  await page.getByRole("radio", { name: "50" }).check();
  await table.tap("Head start");
  await table.dialog.getByRole("textbox", { name: "Bo" }).fill("20");
  await table.tap("Save");
  await expect(page.getByText("Head start: Bo 20")).toBeVisible();
  await table.begin();
  await table.expectTotals([0, -20, 0, 0]);
  await table.play("13Q 0 0 0", "13Q 0 0 0");
  await table.tap("Play again");
  await expect(table.title).toHaveText("Deal 1");
  await table.expectTotals([0, -20, 0, 0]);
  await page.goto("new/");
  await expect(page.getByText("Head start: Bo 20")).toBeVisible();
});
