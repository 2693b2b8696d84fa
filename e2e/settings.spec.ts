import { FRIDAY_EVENING, testGame, testPlayers } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { storedRecords } from "./support/faults";
import { seed } from "./support/seed";
import { eraseAll } from "./support/settings";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const localKeys = (page) => page.evaluate(() => Object.keys(localStorage));

test("language and theme can be chosen, and are remembered", async ({ page }) => {
  await page.goto("settings/");
  await expect(page.getByRole("button", { name: "Recently deleted" })).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await page.getByRole("radio", { name: "Svenska" }).check();
  await expectFitsEverywhere(page);
  await page.getByRole("radio", { name: "Mörkt" }).check();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Inställningar" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a deleted game can be put back, and emptying the list erases it", async ({ page }) => {
  const table = new Table(page);
  async function deleteAndList(id: string) {
    await table.menu("Delete the game");
    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("button", { name: "Recently deleted 1 game" }).click();
    expect(JSON.stringify(await storedRecords(page))).toContain(id);
  }
  await table.start();
  const id = table.gameId;
  await table.play("3Q 5 5 0");
  await deleteAndList(id);
  await expect(table.dialog).toContainText("1 deal · Anna 16 · Bo 5");
  await table.tap("Put it back");
  await expect(table.dialog).toContainText("The game is back");
  await table.open(id);
  await table.expectTotals([16, 5, 5, 0]);

  await table.tap(2);
  await deleteAndList(id);
  expect((await localKeys(page)).join()).toContain(id);
  await table.tap("Empty the list", "Erase for good");
  await expect(table.dialog.getByRole("heading", { name: "No deleted games" })).toBeVisible();
  await expectAccessible(page);
  const { erased, ...rest } = await storedRecords(page);
  expect(JSON.stringify([rest, await localKeys(page)])).not.toContain(id);
  // The marker holds ids and a stamp, and nothing of the game.
  expect(erased).toEqual([{ id, seen: [expect.any(String)], deletedEdit: expect.any(Object), groupId: null }]);
});

test("a deleted table that never began is not called a result", async ({ page }) => {
  const deletion = { deletedAt: FRIDAY_EVENING, deletedEdit: { clock: 1, by: "phone", seen: 0 } };
  await seed(page, [{ ...testGame(), ...deletion }], testPlayers());
  await page.goto("settings/");
  await page.getByRole("button", { name: "Recently deleted 1 game" }).click();
  await expect(page.getByRole("dialog")).toContainText("No deals · Anna 0");
});

test("the deleted list holds six long names, wide totals and many games", async ({ page }) => {
  const names = ["W".repeat(40), "Maria Magdalena Josefina af Silfverstolp", "Anna", "Bo", "Cecilia", "David"];
  const games = Array.from({ length: 31 }, (_, index) => ({
    ...testGame({ id: `game-${index}`, names, play: [{ adjust: [-120, 345, 0, 0, 0, 0] }] }),
    deletedAt: FRIDAY_EVENING + 86_400_000,
    deletedEdit: { clock: 1, by: "phone", seen: 99 },
  }));
  await seed(page, games, testPlayers(names));
  await page.goto("settings/");
  await page.getByRole("button", { name: "Recently deleted 31 games" }).click();
  const table = new Table(page);
  await page.getByRole("button", { name: /^Show more \(\d+ left\)$/ }).click();
  await table.tap("Empty the list");
  await expect(table.dialog.getByRole("listitem")).toHaveCount(31);
  await expect(table.dialog.getByRole("alert")).toContainText("Erase 31 games for good?");
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await table.tap("Cancel");
  expect((await storedRecords(page)).games).toHaveLength(31);
});

test("erasing all data leaves nothing: no game, player, draft or setting", async ({ page }) => {
  const table = new Table(page);
  await table.start();
  await table.play("3Q 5 5 0");
  await table.tap(2);
  await page.goto("settings/");
  await page.getByRole("switch", { name: "Keep the screen awake" }).uncheck();
  expect((await localKeys(page)).length).toBeGreaterThanOrEqual(2);

  await table.tap("Erase all data");
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await expect(table.button("Erase everything")).toBeDisabled();
  await table.tap("Cancel");
  await eraseAll(page);
  await expect(page.getByText("All data has been erased")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Keep the screen awake" })).toBeChecked();
  expect(Object.values(await storedRecords(page)).flat()).toEqual([]);
  // The app at once asks the site again whether it has a relay, and notes the answer.
  const left = await page.evaluate(() => Object.entries(localStorage).map((entry) => entry.join("=")));
  expect(left.filter((entry) => entry !== 'svarta-maja:copy="no-relay"')).toEqual([]);
});
