import { WHOLE_GAME } from "../lib/testing/games";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("a whole game by taps, with a moon, a correction and a reload @journey", async ({ page }) => {
  const table = new Table(page);
  await table.start();
  await expect(page.getByRole("heading", { name: "Pass 3 left" })).toBeVisible();
  await expect(
    page.getByRole("img", { name: "Anna to Bo, Bo to Cecilia, Cecilia to David, David to Anna" }),
  ).toBeVisible();

  // The first deal is entered with the queen on the wrong player.
  await table.play("4Q 4 0 5", WHOLE_GAME[1]);
  await table.tap("Rest to Cecilia");
  await expect(page.getByRole("heading", { name: "Cecilia shoots the moon" })).toBeVisible();
  await table.save();
  await expect(page.getByText("Cecilia shot the moon!", { exact: true })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Hold: no passing" })).toBeVisible();
  await table.expectTotals([43, 33, 22, 32]);

  await table.pick("Deal 1");
  await table.tap("Correct this deal", "Queen of spades to Bo", "See the new totals");
  await expect(table.dialog.getByRole("row", { name: /^Bo/ })).toHaveText(/33\s*46/);
  await expect(table.dialog).toContainText("Deal 4 is next: David deals, hold: no passing.");
  await table.tap("Save the change", "Deal");
  await table.expectTotals([30, 46, 22, 32]);

  await table.tap(2, 0);
  await page.reload();
  await table.expectTotals([30, 46, 22, 32]);
  await table.tap(9, "Queen of spades to David");
  await table.save();

  await table.play(...WHOLE_GAME.slice(4, 7));
  await expect(page.getByText("Bo could end the game")).toBeVisible();
  await table.play(...WHOLE_GAME.slice(7));
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await table.expectTotals([59, 111, 48, 68]);
  await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem").first()).toContainText(
    "Shot the moon in deal 3",
  );

  await table.tap("Play again");
  await expect(table.title).toHaveText("Deal 1");
  await expect(page.getByRole("heading", { name: "Pass 3 left" })).toBeVisible();
  await expect(table.entry).toContainText("Bo deals");
  await table.expectTotals([0, 0, 0, 0]);
});
