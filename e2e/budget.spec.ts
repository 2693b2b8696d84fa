import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { BUDGETS, scriptWeight } from "./support/bytes";
import { expect, test } from "./support/test";

/** Next and React alone weigh more than this, so less means that the scripts were not seen. */
const FRAMEWORK = 100;

for (const [name, url] of [
  ["home", "./"],
  ["game", "game/?id=game"],
] as const) {
  test(`${name} loads at most ${BUDGETS[name]} KiB of JavaScript`, async ({ page }) => {
    await atTable(page, { play: WHOLE_GAME.slice(0, 4) });
    const weight = await scriptWeight(page, url);
    expect(weight).toBeGreaterThan(FRAMEWORK);
    expect(weight).toBeLessThanOrEqual(BUDGETS[name]);
  });
}
