import { makeRules } from "../lib/hearts";
import { FOUR } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const TEN = [...FOUR, "Eva", "Folke", "Gun", "Hans", "Ingrid", "Johan"];
const SIDES = ["Anna & Cecilia", "Bo & David"];

test("pooled partners play for matches, from New game to a player's page", async ({ page }) => {
  const table = new Table(page);
  await table.seat();
  await page.getByRole("radio", { name: "50" }).check();
  await table.tap("House rules");
  await page.getByRole("button", { name: /^Partners/ }).click();
  await page.getByRole("radio", { name: /^Partners, pooled/ }).check();
  await page.getByRole("button", { name: /^Stakes/ }).click();
  await page.getByLabel("Amount per point").fill("0,5");
  await page.getByLabel("Unit").fill("matches");
  await expectUsable(page);
  await table.tap("Use these rules");
  await expect(page.getByText("Anna & Cecilia against Bo & David")).toBeVisible();
  await table.begin();

  table.names = SIDES;
  await expect(table.entry.getByRole("listitem")).toHaveCount(2);
  await table.play("9 4Q");
  await table.expectTotals([9, 17]);
  await expect(page.getByRole("img", { name: /^Anna to David, Bo to Anna/ })).toBeVisible();
  await table.tap("Rest to Anna & Cecilia");
  await expect(table.entry.getByRole("heading")).toHaveText("Anna & Cecilia shoot the moon");
  await expectUsable(page);
  await table.save();

  await table.menu("Players and seats");
  await table.tap("Add a player");
  await expect(table.dialog).toContainText("Partners need a table of four");
  await table.tap("Bo swaps seats with David", "Save the seating");
  await table.tap("Points", 6);
  await table.save();
  await expect(page.getByRole("heading", { name: "Anna and Cecilia win" })).toBeVisible();
  await table.expectTotals([15, 63]);
  const payments = page.getByRole("list", { name: "Who pays whom" }).getByRole("listitem");
  await expect(payments).toHaveText(["Bo pays Anna 12 matches", "David pays Cecilia 12 matches"]);
  await expectUsable(page);

  await table.pick("Deal 3");
  await expect(table.sheet.getByRole("columnheader")).toHaveCount(3);
  await table.tap("Correct this deal", 7, "See the new totals", "Save the change", "Result");
  await expect(payments.first()).toHaveText("Bo pays Anna 11.50 matches");

  await page.goto("history/");
  await page.getByRole("link", { name: /Anna and Cecilia .*(evening|tonight)/ }).click();
  await expect(payments.first()).toHaveText("Bo pays Anna 11.50 matches");
  await page.getByRole("list", { name: "Standings" }).getByRole("link", { name: /Anna/ }).click();
  await expect(page.getByRole("list", { name: "With each partner" })).toHaveText(/Cecilia won 1 of 1 game/);
  await expectUsable(page);
});

test("eight play with two decks, and everything for a deal is in reach", async ({ page }) => {
  const table = new Table(page, TEN.slice(0, 8));
  await table.seat();
  await expect(page.getByRole("radio", { name: "Cancellation" })).toBeChecked();
  await expectUsable(page);
  await table.begin();
  for (const name of ["26", "Save deal", "Hearts for Anna", "Queen of spades to Hans"])
    await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });

  await table.tap(20, 0, 6, "Queen of spades to Bo");
  await expect(table.saveButton).toHaveText("The queen still to place");
  await table.tap("Queen of spades to Hans");
  await table.save();
  await table.tap(26, "Queen of spades to Anna", "Queen of spades to Anna");
  await expect(table.entry.getByRole("heading")).toHaveText("Anna shoots the moon");
  await expectUsable(page);
  await table.save();
  await table.expectTotals([20, 65, 58, 52, 52, 52, 52, 65]);

  await table.tap("Points", 13, 13, 13, 13);
  await expect(table.saveButton).toHaveText("Who took one queen?");
  await table.tap("Queen of spades to Bo");
  await expect(table.saveButton).toHaveText("Who took the other queen?");
  await table.tap("Clear", 0, 14, 0, 0, 0, 0, 0);
  await table.tap("Queen of spades to Hans");
  await table.save();
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
  await table.expectTotals([20, 79, 58, 52, 52, 52, 52, 103]);
  await table.tap("Sheet");
  await expect(table.sheet.getByRole("img", { name: "both queens" })).toHaveCount(1);
  await expectUsable(page);
});

test("the usual table is offered nothing new, and a fifth player is told about partners", async ({ page }) => {
  await atTable(page, { rules: makeRules("classic", 4, { partners: "separate" }), play: ["3Q 5 5 0"] });
  await expect(page.getByText("Anna & Cecilia 21 · Bo & David 5")).toBeVisible();
  await page.goto("new/");
  await page.getByRole("button", { name: "Add a player" }).click();
  await expect(page.getByText("Partners need a table of four, and this one has 5.")).toBeVisible();
  await page.getByRole("button", { name: "Play without partners" }).click();
  await expect(page.getByRole("group", { name: "Variant" }).getByRole("radio")).toHaveCount(3);
  await expect(page.getByText(/\b(partners|stake|kitty|decks)/i)).toHaveCount(0);
});

test("ten are reminded of the kitty and the scatter", async ({ page }) => {
  const table = await atTable(page, { names: TEN, rules: makeRules("cancellation", 10, { passes: ["scatter"] }) });
  await expect(table.entry.getByRole("heading")).toHaveText("Pass one to each");
  await expect(table.entry).toContainText("10 cards each · Kitty of 4 to the last trick");
  for (const name of ["Save deal", "Queen of spades to Johan"])
    await expect(table.button(name)).toBeInViewport({ ratio: 0.95 });
  await page.goto("table/");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(10);
  await expectUsable(page);
});

test("a keyboard reaches all 26 hearts", async ({ page }) => {
  const table = await atTable(page, { names: TEN.slice(0, 6), rules: makeRules("cancellation", 6) });
  await page.keyboard.type("q1 q223\n");
  await table.expectTotals([14, 35, 3, 0, 0, 0]);
  await page.keyboard.type("qq26");
  await expect(table.entry.getByRole("heading")).toHaveText("Anna shoots the moon");
});

for (const [name, rules, width, height] of [
  ["five", makeRules("classic", 5), 320, 568],
  ["six", makeRules("classic", 6), 320, 568],
  ["Black Maria and a bonus card", makeRules("black-maria", 3, { bonus: "JD" }), 320, 568],
  ["ten and a bonus card", makeRules("cancellation", 10, { bonus: "JD" }), 390, 664],
  ["ten who are near the target", makeRules("cancellation", 10, { target: 50 }), 664, 340],
] as const) {
  test(`the reminder and every row show with ${name}, at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const table = await atTable(page, { names: TEN.slice(0, rules.players), rules });
    await table.saveButton.waitFor();
    for (const part of await table.entry.locator("li button, .felt p").all())
      await expect(part).toBeInViewport({ ratio: 0.85 });
    await expect(table.saveButton).toBeInViewport({ ratio: 0.99 });
  });
}

test("rows that must scroll show an arrow, which enters nothing, and follow the pad", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await atTable(page, { names: TEN, rules: makeRules("cancellation", 10) });
  const rows = page.locator("[data-more]");
  await expect(rows).toHaveAttribute("data-more", "below");
  const { height } = await rows.boundingBox();
  await rows.click({ position: { x: 130, y: height - 8 } });
  await expect(rows).toHaveAttribute("data-more", /above/);
  await expect(table.button("Clear")).toBeDisabled();
  for (const name of TEN.slice(1)) {
    await table.tap(1);
    await expect(table.button(`Hearts for ${name}`)).toBeInViewport({ ratio: 0.99 });
  }
});
