import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expect, test } from "./support/test";
import { doubleTap } from "./support/thumb";

const THREE_DEALS = WHOLE_GAME.slice(0, 3);

test("Undo says what went, with Redo beside it @journey", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 2) });
  await table.tap("Undo");
  await expect(table.entry).toContainText("Undone: Deal 2 Bo +3, Cecilia +22, David +1");
  await table.expectTotals([4, 17, 0, 5]);
  await expect(table.title).toHaveText("Deal 2");
  await table.tap("Redo");
  await table.expectTotals([4, 20, 22, 6]);
  await expect(table.entry).not.toContainText("Undone");
});

for (const gap of [120, 300]) {
  test(`a double tap ${gap} ms apart takes back one deal, and a deliberate tap the next`, async ({ page }) => {
    const table = await atTable(page, { play: THREE_DEALS });
    const place = await table.button("Undo").boundingBox();
    await doubleTap(table.button("Undo"), gap);
    await expect(table.button("Undo")).toBeEnabled();
    await expect(table.title).toHaveText("Deal 3");
    expect(await table.button("Undo").boundingBox()).toEqual(place);

    await table.tap("Sheet");
    await doubleTap(table.button("Undo"), gap);
    await expect(table.button("Undo")).toBeEnabled();
    await expect(page.getByText("Undone: Deal 2")).toBeVisible();
    await table.tap("Undo");
    await expect(page.getByText("Undone: Deal 1")).toBeVisible();
  });
}

test("Undo takes back the last tap, and then the last saved step", async ({ page }) => {
  const table = await atTable(page, { play: THREE_DEALS });
  await table.tap(3, 8, "Queen of spades to Bo", "Clear", "Undo");
  await expect(table.button("Queen of spades to Bo")).toHaveAttribute("aria-pressed", "true");
  await table.tap("Undo", "Undo", 5);
  await expect(table.button("Hearts for Bo")).toHaveAccessibleName("Hearts for Bo: 5");
  await page.reload();
  await table.tap("Undo");
  await expect(table.saveButton).toHaveText("10 hearts and the queen still to place");
  await table.tap("Undo");
  await expect(table.title).toHaveText("Deal 4");
  await table.tap("Undo");
  await expect(table.title).toHaveText("Deal 3");
});

test("an undone correction is named, also in a finished game", async ({ page }) => {
  const correction = { type: "correct", target: "game-1", row: { hearts: [5, 4, 0, 4], cards: { QS: 1 } } };
  const table = await atTable(page, { play: [...WHOLE_GAME, correction] });
  await table.menu("Corrections");
  await table.tap("Undo");
  await expect(table.dialog).toContainText("Undone: the correction of Deal 1 Anna −1, David +1");
});
