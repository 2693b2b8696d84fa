import { makeRules } from "../lib/hearts";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { storedRecords } from "./support/faults";
import { expect, test } from "./support/test";

async function atPointsPad(page, game = {}) {
  const table = await atTable(page, game);
  await table.tap("Points");
  await page.getByRole("group", { name: "Points in this deal" }).waitFor();
  return table;
}

test("points are taken as they are called, and the pad is remembered", async ({ page }) => {
  const table = await atPointsPad(page);
  await table.tap(17, 4);
  await page.reload();
  await table.tap(0);
  await expect(table.entry).toContainText("David should have 5 points");
  await expect(table.button("Points for Anna")).toHaveAccessibleName("Points for Anna: 17, with the queen");
  await table.save();

  await table.tap(13, 13);
  await expect(table.saveButton).toHaveText("Who took the queen?");
  await expectUsable(page);
  await table.tap("Queen of spades to Bo");
  await table.save();

  await table.tap(0, 26);
  await expect(page.getByRole("heading", { name: "Bo shoots the moon" })).toBeVisible();
  await table.save();
  await table.expectTotals([56, 17, 26, 31]);
  const [game] = (await storedRecords(page)).games;
  expect(game.log.map(({ row }) => row)).toEqual([
    { hearts: [4, 4, 0, 5], cards: { QS: 0 } },
    { hearts: [13, 0, 0, 0], cards: { QS: 1 } },
    { hearts: [0, 13, 0, 0], cards: { QS: 1 } },
  ]);

  await table.tap(15, "Count hearts");
  await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna: 2");
  await page.reload();
  await expect(table.button("Queen of spades to Anna")).toHaveAttribute("aria-pressed", "true");
});

test("a deal is corrected on the pad that it was entered on", async ({ page }) => {
  const table = await atPointsPad(page, { play: ["3Q 5 5 0"] });
  await table.pick("Deal 1");
  await table.tap("Correct this deal", 1, 20, 3, "See the new totals", "Save the change", "Deal");
  await table.expectTotals([1, 20, 3, 2]);
});

test("numbers below 0 and above 26 are on a second page", async ({ page }) => {
  const rules = makeRules("black-maria", 3, { bonus: "JD" });
  const table = await atPointsPad(page, { names: ["Anna", "Bo", "Cecilia"], rules });
  await table.tap("The other numbers", 41, "The other numbers", "−9");
  await expectUsable(page);
  await table.save();
  await table.expectTotals([41, -9, 1]);
});

test("points can be typed on a keyboard", async ({ page }) => {
  const table = await atPointsPad(page);
  await page.keyboard.type("1 174\n");
  await table.expectTotals([1, 17, 4, 4]);
  await page.keyboard.type("1313qq\n");
  await table.expectTotals([14, 30, 4, 4]);
  const [game] = (await storedRecords(page)).games;
  expect(game.log[1].row.cards).toEqual({ QS: 1 });
});

test("six rows and the pad all show on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await atTable(page, {
    names: ["Anna", "Bo", "Cecilia", "David", "Eva", "Folke"],
    play: ["3Q 5 5 0 0 0"],
  });
  await table.tap("Points");
  for (const name of ["Points for Anna", "Points for Folke", "26", "Save deal"])
    await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });
});

test("counted hearts ask for the queen, and points that cannot add up can be saved as written", async ({ page }) => {
  const table = await atTable(page);
  await table.tap(3, 5, 5, "Points");
  await expect(table.saveButton).toHaveText("Who took the queen?");
  await table.tap("Queen of spades to Bo");
  await table.save();
  await table.expectTotals([3, 18, 5, 0]);

  await table.tap(10, 2);
  await table.button("5").click({ force: true });
  await expect(table.entry).toContainText("With 5 for Cecilia, the points cannot add up.");
  await table.tap("Points as written");
  await table.dialog.getByRole("textbox", { name: "David" }).fill("8");
  await table.tap("Save as written");
  await table.expectTotals([13, 20, 10, 8]);
});

test("between pooled partners, 0 and 26 asks who shot the moon", async ({ page }) => {
  const table = await atPointsPad(page, { rules: makeRules("classic", 4, { partners: "pooled" }) });
  await table.tap(0, 26);
  await expect(table.saveButton).toHaveText("Who shot the moon?");
  await table.tap("Anna & Cecilia");
  await table.save();
  await expect(table.entry.locator("[data-total]")).toHaveText(["0", "26"]);
});
