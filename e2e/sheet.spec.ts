import type { Page } from "@playwright/test";
import { makeRules, type Rules } from "../lib/hearts";
import { dealtBy, FOUR } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expect, test } from "./support/test";

function dealsOf(rules: Rules, deals: number) {
  let seed = 7;
  const anyone = () => (seed = (seed * 48_271) % 2_147_483_647) % rules.players;
  return Array.from({ length: deals }, () => dealtBy(rules, anyone));
}

/** The figures that reach outside their own cell. */
function spilt(page: Page) {
  return page.locator("td > [data-score] > *").evaluateAll((parts) =>
    parts.flatMap((part) => {
      const [own, cell] = [part.getBoundingClientRect(), part.closest("td")?.getBoundingClientRect()];
      return cell && own.left > cell.left - 0.5 && own.right < cell.right + 0.5 ? [] : [part.textContent];
    }),
  );
}

for (const [variant, rules, deals] of [
  ["Spot Hearts", makeRules("spot", 4), 9],
  ["Black Maria with a bonus card", makeRules("black-maria", 4, { bonus: "JD", target: 200 }), 12],
  ["Classic", makeRules("classic", 4, { target: 300 }), 22],
] as const) {
  test(`in ${variant}, the sheet's figures stay in their cells at any width`, async ({ page }) => {
    const table = await atTable(page, { rules, play: [...dealsOf(rules, deals), dealtBy(rules, () => 1)] });
    await table.tap("Sheet");
    await expect(table.sheet.getByRole("cell")).toHaveCount((deals + 1) * FOUR.length);
    await expect(table.sheet.getByRole("img", { name: "bonus card" })).toHaveCount(rules.bonus ? deals + 1 : 0);
    for (const width of [320, 360, 375, 390, 412, 430, 500]) {
      await page.setViewportSize({ width, height: 664 });
      expect(await spilt(page), `${width} px`).toEqual([]);
    }
  });
}
