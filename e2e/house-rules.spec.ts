import type { Page } from "@playwright/test";
import { makeRules } from "../lib/hearts";
import { atTable } from "./support/at-table";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { putRecords } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const GROUPS = ["The moon", "Card values", "End of the game", "Passing", "Deal and play"];

/** A table with the House rules dialog open. */
class RulesTable extends Table {
  static async setUp(page: Page, names?: string[]) {
    const table = new RulesTable(page, names);
    await table.seat();
    await page.getByRole("button", { name: /^House rules/ }).click();
    await table.dialog.waitFor();
    return table;
  }

  named(role: "button" | "radio" | "switch", name: string) {
    return this.dialog.getByRole(role, { name: new RegExp(`^${name}`) });
  }

  field(name: string) {
    return this.dialog.getByRole("textbox", { name, exact: true });
  }

  async press(...names: string[]) {
    for (const name of names) await this.named("button", name).click();
  }

  async choose(...names: string[]) {
    for (const name of names) await this.named("radio", name).check();
  }

  async expectTold(...sentences: string[]) {
    for (const sentence of sentences) {
      await expect(this.dialog.getByRole("definition").filter({ hasText: sentence })).toHaveCount(1);
    }
  }

  async saveAs(name: string) {
    await this.field("Name of these rules").fill(name);
    await this.field("Name of these rules").press("Enter");
  }
}

test("every option reaches the game, and can be read aloud from it", async ({ page }) => {
  const table = await RulesTable.setUp(page);
  await table.press("The moon");
  await table.choose("Subtract from the shooter");
  await table.field("The moon's value").fill("30");
  await table.named("switch", "The sun").check();

  await table.press("Card values");
  await table.choose("jack of diamonds");
  await table.press("ace of spades");
  await table.field("Value of the ace of spades").fill("7");

  await table.press("Card values", "End of the game");
  await table.field("Target").fill("75");
  await table.field("Number of deals").fill("8");
  await table.choose("Is halved", "Play on");

  await table.press("Passing", "Remove deal 3", "Remove deal 1", "Add a deal");
  await table.dialog.getByRole("combobox", { name: "Deal 3" }).selectOption("Across");
  await table.choose("2$");

  await table.press("Deal and play", "2 of clubs", "3 of clubs", "4 of clubs", "5 of clubs");
  await table.choose("Left of the dealer");
  await table.named("switch", "Penalty cards on the first trick").check();
  await table.named("switch", "The queen of spades breaks hearts").check();

  await table.press("Use these rules");
  await table.begin();
  await table.menu("Our rules");
  await table.expectTold(
    "the 4 of clubs and the 5 of clubs. The 4 players get 12 cards each.",
    "Pass 2 cards: right, then one deal without passing, then across.",
    "The player left of the dealer leads any card. Penalty cards may fall on the first trick.",
    "until a heart or the queen of spades has fallen",
    "The ace of spades is 7 points. That makes 33 penalty points a deal. The jack of diamonds is −10 points.",
    "30 comes off your total. The others score 0. That is shooting the moon. Taking every trick is the sun, which doubles it to 60.",
    "after 8 deals, or sooner if someone reaches 75. Land on exactly 75, and you drop to 37.",
    "play on until one player is lowest",
  );
  await expectAccessible(page);
  await expectFitsEverywhere(page);
});

test("a whole suit gets one value, a card a negative one, and the usual rules come back", async ({ page }) => {
  const table = await RulesTable.setUp(page);
  await table.press("Card values");
  await table.choose("Hearts");
  await table.field("Value of the queen of hearts").fill("10");
  await table.press("Same for all hearts");
  await table.choose("Diamonds");
  await table.field("Value of the queen of diamonds").pressSequentially("100");
  await table.press("Minus");
  await table.press("Passing");
  await table.named("switch", "Pass cards").uncheck();
  await table.expectTold("Each heart is 10 points.", "diamonds is −100 points.", "gets 143.", "No cards are passed.");

  await table.press("Back to the usual rules");
  await table.expectTold("That makes 26 penalty points a deal.", "Pass 3 cards: left");
  await expect(table.dialog.getByText("changed")).toHaveCount(0);
});

test("rules that cannot work say why, and the button leads to the place to put them right", async ({ page }) => {
  const table = await RulesTable.setUp(page, ["Anna", "Bo", "Cecilia"]);
  const alert = table.dialog.getByRole("alert");
  await table.press("End of the game");
  for (const [typed, why] of [
    ["ten", "The target must be a whole number."],
    ["10000", "The target must be a whole number from 1 to 9999."],
    ["", "The game would never end."],
  ]) {
    await table.field("Target").fill(typed);
    await expect(alert).toContainText(why);
  }
  await table.press("End of the game", "Use these rules");
  await expect(table.field("Target")).toBeInViewport();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await table.field("Number of deals").fill("6");
  await expect(alert).toHaveCount(0);

  await table.press("Deal and play", "2 of diamonds");
  await expect(alert).toContainText("52 cards cannot be dealt evenly into 3 hands.");
  await table.choose("Hearts");
  await table.press("2 of hearts");
  await expect(alert).toContainText("The 2 of hearts has a value but is taken out.");
  await table.press("2 of hearts");
  await table.choose("Clubs");
  await table.press("2 of clubs");
  await table.expectTold("Whoever holds the 3 of clubs leads it.");
});

test("a variant for two shrinks the table, unless the choice is taken back", async ({ page }) => {
  const table = await RulesTable.setUp(page);
  await table.choose("Huse");
  await expect(table.dialog).toContainText("The table changes to 2 players.");
  await table.expectTold("face up: the dummy", "the blind");
  await table.choose("Spot Hearts");
  await table.expectTold("The 4 players get 13 cards each.", "reaches 500");
  await table.choose("Huse");
  await table.press("Use these rules");
  await expect(page.getByRole("textbox", { name: /^Player \d/ })).toHaveCount(2);
});

test("house rules are saved by name, chosen at another table, replaced, deleted and brought back", async ({ page }) => {
  const first = await RulesTable.setUp(page);
  await first.saveAs(" ");
  await expect(first.dialog.getByRole("alert")).toHaveText("Give the rules a name first.");
  await first.saveAs("x".repeat(41));
  await expect(first.dialog.getByRole("alert")).toHaveText("A name can have at most 40 characters.");
  await first.choose("Black Maria");
  await first.saveAs("<b>Cabin</b>");
  await expect(first.dialog.getByText("Saved as “<b>Cabin</b>”.")).toBeInViewport();

  const table = await RulesTable.setUp(page, ["Anna", "Bo", "Cecilia", "David", "Eva"]);
  await table.press("<b>Cabin");
  await table.expectTold("The 5 players get 10 cards each.", "43 penalty points");
  await table.choose("Spot Hearts");
  await table.field("Name of these rules").fill("<b>cabin</b>");
  await table.press("Replace");
  await expect(table.named("button", "<b>")).toHaveText(/Spot Hearts/);

  await table.press("Delete <b>cabin");
  await expect(table.named("button", "<b>")).toHaveCount(0);
  await expectAccessible(page);
  await table.press("Undo");
  await expect(table.named("button", "<b>cabin")).toHaveAttribute("aria-pressed", "true");
});

test("in a game the table is fixed, and a change holds from the next deal", async ({ page }) => {
  const saved = { format: 1, id: "duo", name: "Duo", rules: makeRules("huse", 2), deleted: false, editedAt: 1 };
  await putRecords(page, { houseRules: [saved] });
  await atTable(page, { play: ["13Q 0 0 0"] });
  const table = new RulesTable(page);
  await table.menu("Change the rules");
  await expect(table.dialog).toContainText("Changes apply from the next deal.");
  await expect(table.named("radio", "Huse")).toBeDisabled();
  await expect(table.named("button", "Duo")).toBeDisabled();
  await expectAccessible(page);

  await table.press("The moon");
  await table.choose("Subtract from the shooter");
  await table.press("Use these rules");
  await table.tap("Rest to Anna");
  await table.save();
  await table.expectTotals([-26, 26, 26, 26]);
});

test("with six players, a long name and every group open, the dialog fits and is accessible", async ({ page }) => {
  const table = await RulesTable.setUp(page, ["Anna", "Bo", "Cecilia", "David", "Eva", "Filip"]);
  await table.choose("Spot Hearts");
  await table.press("Card values");
  await table.field("Value of the queen of spades").fill("-999");
  await table.press("Card values");
  await table.saveAs("W".repeat(40));
  await table.named("button", "WWW").waitFor();
  await table.press(...GROUPS);
  await expectAccessible(page);
  await expectFitsEverywhere(page);
});

test.describe("in Swedish", () => {
  test.use({ locale: "sv-SE" });

  test("the dialog speaks it, and still fits", async ({ page }) => {
    await page.goto("new/");
    await page.getByRole("button", { name: /^Husregler/ }).click();
    const dialog = page.getByRole("dialog", { name: "Husregler" });
    await expect(dialog).toContainText("Varje hjärter ger 1 poäng. Spader dam ger 13 poäng.");
    for (let left = GROUPS.length; left > 0; left--)
      await dialog.getByRole("button", { expanded: false }).first().click();
    await dialog.getByRole("textbox", { name: "Poänggräns", exact: true }).fill("");
    await expect(dialog.getByRole("alert")).toContainText("Partiet skulle aldrig ta slut.");
    await expectFitsEverywhere(page);
  });
});
