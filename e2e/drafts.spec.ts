import { makeRules } from "../lib/hearts";
import { atTable } from "./support/at-table";
import { failWrites } from "./support/faults";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

async function twoTabs(page, context) {
  const [here, there] = [await atTable(page), new Table(await context.newPage())];
  await there.open("game");
  return [here, there];
}

test("a half-entered deal that another tab saves differently is held until it is dropped", async ({
  page,
  context,
}) => {
  const [here, there] = await twoTabs(page, context);
  await here.tap(9);
  await there.play("3Q 5 5 0");
  await expect(here.button("Drop this one")).toBeVisible();
  await expect(here.title).toHaveText("Deal 1");
  await here.tap("Drop this one");
  await expect(here.title).toHaveText("Deal 2");
  await here.expectTotals([16, 5, 5, 0]);
});

test("one that another tab saves alike is gone for good, even if that deal is corrected", async ({ page, context }) => {
  const [here, there] = await twoTabs(page, context);
  await here.tap(3);
  await there.play("3Q 5 5 0");
  await expect(here.title).toHaveText("Deal 2");
  await there.pick("Deal 1");
  await there.tap("Correct this deal", 2, "See the new totals");
  await there.dialog.getByRole("button", { name: /^Save/ }).click();
  await here.expectTotals([15, 5, 5, 1]);
  await expect(here.button("Drop this one")).toBeHidden();
});

test("a failed save leaves the moon's choice in reach", async ({ page }) => {
  const table = await atTable(page, { rules: makeRules("classic", 4, { moon: "choose" }) });
  await table.tap("Rest to Bo");
  await page.getByRole("button", { name: /^Others/ }).click();
  await failWrites(page, "QuotaExceededError");
  await table.saveButton.click();
  await expect(page.getByText("Not saved.")).toBeVisible();
  await failWrites(page, null);
  await page.getByRole("button", { name: /^Shooter/ }).click();
  await table.save();
  await table.expectTotals([0, -26, 0, 0]);
});
