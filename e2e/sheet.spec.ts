import type { Page } from "@playwright/test";
import { makeRules, type Rules } from "../lib/hearts";
import { type Game, leaving } from "../lib/protocol";
import { act, merged, onPhone, played } from "../lib/protocol/testing/play";
import { comingAndGoing, TWENTY, twentyPeople } from "../lib/testing/changing-tables";
import { dealtBy, FOUR, testPlayers } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

function dealsOf(rules: Rules, deals: number) {
  let luck = 7;
  const anyone = () => (luck = (luck * 48_271) % 2_147_483_647) % rules.players;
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

test("at a table of ten, no column's name is broken over two lines", async ({ page }) => {
  const names = ["Emma", "Christopher", "Christina", "Mohammed", "Bo", "Wilma", "Omar", "Gun", "Hans", "Ingrid"];
  const rules = makeRules("cancellation", 10);
  const table = await atTable(page, { names, rules, play: dealsOf(rules, 1) });
  await table.tap("Sheet");
  const heightOf = async (name: string) => (await table.sheet.getByText(name, { exact: true }).boundingBox()).height;
  for (const name of ["Emma", "Omar", "Moh.", "Wil."]) expect(await heightOf(name), name).toBeLessThan(20);
  await expect(table.sheet).not.toContainText("…");
});

async function openSheet(page: Page, game: Game) {
  await seed(page, [game], testPlayers(TWENTY));
  const table = new Table(page);
  await table.open(game.id);
  await table.tap("Sheet");
  return table;
}

test("one sheet and one chart hold those who take over, join, leave and come back", async ({ page }) => {
  const { sheet } = await openSheet(page, comingAndGoing().game);
  await expect(sheet.getByRole("row").getByRole("button", { name: /Eva|Filip|David|Bo/ })).toHaveText([
    "Change: Eva takes over from Bo on 5",
    "Change: Filip sits down on 20",
    "Change: David leaves the table on 12",
    "Change: Bo comes back on 5",
  ]);
  const cellsOf = (deal: number) =>
    sheet
      .getByRole("row")
      .filter({ has: page.getByRole("button", { name: `Change: Deal ${deal}` }) })
      .getByRole("cell");
  await expect(cellsOf(1)).toHaveText(["16 +16", "5 +5", "5 +5", "0", "", ""]);
  await expect(cellsOf(4)).toHaveText(["19 +2", "", "27 +3", "", "24 +1", "42 +20"]);
  await expect(sheet.getByRole("columnheader", { name: /has left/ })).toHaveText("David");
  await expect(sheet.getByRole("columnheader", { name: /leads/ })).toHaveText("Anna");

  const chart = page.getByRole("img", { name: /Now: Anna 20, Bo 24, Cecilia 31, Eva 25, Filip 43\.$/ });
  await expect(chart.locator("polyline")).toHaveCount(7);
  await expect(chart).toContainText("Left the table: David");
  await expectUsable(page);
});

test("with twenty people, those at the table are in view, and the deals' numbers and the notes stay", async ({
  page,
}) => {
  const { sheet } = await openSheet(page, twentyPeople().game);
  const heads = sheet.getByRole("columnheader");
  await expect(heads).toHaveCount(21);
  for (const name of ["Anna", "Christopher", "Christina", "Åke"])
    await expect(heads.filter({ hasText: name })).toBeInViewport({ ratio: 1 });
  await page.getByRole("group", { name: "All deals" }).evaluate((box) => box.scrollBy(5000, 0));
  await expect(heads.last()).toBeInViewport({ ratio: 0.9 });
  await expect(sheet.getByRole("rowheader").last()).toBeInViewport({ ratio: 0.9 });
  await expect(sheet.getByText("Åke takes over")).toBeInViewport({ ratio: 1 });
  expect(await spilt(page)).toEqual([]);
  await expectUsable(page);
});

test("a line that phones disagree on, and one that cannot hold, say so in words", async ({ page }) => {
  const start = played(["3Q 5 5"], { names: FOUR.slice(0, 3) });
  const [one, two] = [onPhone("one", start, "1 2Q 10"), onPhone("two", start, "4 4 5Q")];
  const both = merged(one, two);
  const { game } = merged(act(both, leaving(both.state, 0), "one"), act(both, leaving(both.state, 1), "two"));
  const { sheet } = await openSheet(page, game);
  await expect(sheet.getByRole("button", { name: "Change: Deal 2: in dispute" })).toBeVisible();
  await expect(sheet.getByText("The phones disagree. Tap to choose.").first()).toBeVisible();
  await expect(sheet.getByRole("button", { name: /Bo leaves the table.*Not counted/ })).toBeVisible();
  await expect(sheet.getByText("the game was already over")).toBeHidden();
  await expectUsable(page);
});

test("the sheet and the menu show as soon as they are fetched, with no timer between", async ({ page }) => {
  await page.clock.install();
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.entry.waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.tap("Sheet");
  await expect(table.sheet).toBeVisible();
  await table.tap("Game menu");
  await expect(table.dialog).toBeVisible();
});
