import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { BUDGETS, scriptWeight } from "./support/bytes";
import { expect, test } from "./support/test";

/** Next and React alone weigh more than this, so less means that the scripts were not seen. */
const FRAMEWORK = 100;

const [PHONE, DESKTOP] = [
  { width: 390, height: 664 },
  { width: 1280, height: 800 },
];

for (const [name, url, budget, viewport, deals] of [
  ["home", "./", BUDGETS.home, PHONE, 4],
  ["a game", "game/?id=game", BUDGETS.game, PHONE, 4],
  ["a game beside its sheet", "game/?id=game", BUDGETS.game, DESKTOP, 4],
  ["a finished game", "game/?id=game", BUDGETS.game, PHONE, WHOLE_GAME.length],
] as const) {
  test(`${name} loads at most ${budget} KiB of JavaScript @journey`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await atTable(page, { play: WHOLE_GAME.slice(0, deals) });
    const weight = await scriptWeight(page, url);
    // A page that only says that the game cannot be opened would weigh less.
    await expect(page.getByText("Cecilia").filter({ visible: true }).first()).toBeVisible();
    expect(weight).toBeGreaterThan(FRAMEWORK);
    expect(weight).toBeLessThanOrEqual(budget);
  });
}
