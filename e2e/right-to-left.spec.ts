import type { Page } from "@playwright/test";
import { FRIDAY_EVENING, deletedGame, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { seed } from "./support/seed";
import { expect, test } from "./support/test";

const NAMES = ["محمد", "שרה", "ليلى", "דוד"];
const HOUR = 3_600_000;

/** The lines in which a name is drawn to the right of the name or number that follows it. */
function swapped(page: Page) {
  return page.evaluate((names) => {
    const faults: string[] = [];
    const lastIn = new Map<Element, { name: boolean; box: DOMRect }>();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node?.parentElement; node = walker.nextNode()) {
      let block = node.parentElement;
      while (getComputedStyle(block).display === "inline" && block.parentElement) block = block.parentElement;
      if (block.closest(".sr-only")) continue;
      for (const { 0: word, index } of (node.textContent ?? "").matchAll(/[\p{L}\p{N}]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [last, box] = [lastIn.get(block), range.getBoundingClientRect()];
        const sameLine = last && last.box.top < box.bottom - 8 && box.top < last.box.bottom - 8;
        if (last?.name && sameLine && box.left < last.box.left) faults.push(block.textContent);
        lastIn.set(block, { name: names.includes(word), box });
      }
    }
    // An option has no boxes to measure.
    const loose = new RegExp(`(${names.join("|")})[ (]+\\d`);
    return [
      ...faults,
      ...[...document.querySelectorAll("option")].map(({ text }) => text).filter((text) => loose.test(text)),
    ];
  }, NAMES);
}

/** Not "networkidle", which may never come on a page that ends a worker while it loads. */
async function untilDrawn(page: Page) {
  let before = "";
  const isStill = async () => before === (before = await page.locator("body").innerText());
  await expect.poll(isStill, { intervals: [600] }).toBe(true);
  await expect(page.getByRole("progressbar", { name: /^Going through/ })).toBeHidden();
}

test("a name that runs from right to left keeps its place on every screen", async ({ page }) => {
  const game = (id: string, hours: number, play = WHOLE_GAME) =>
    testGame({ id, names: NAMES, play, now: FRIDAY_EVENING + hours * HOUR });
  const seating = { type: "seating", seating: [0, 2, 1, 3] };
  const games = [game("won", 0), game("again", 1), game("open", 2, [...WHOLE_GAME.slice(0, 8), seating])];
  await seed(page, [...games, deletedGame(game("deleted", 3))], testPlayers(NAMES));
  const id = testPlayers(NAMES)[0].id;

  for (const [address, ...taps] of [
    ["./"],
    ["new/"],
    ["game/?id=open", /^Sheet/],
    ["game/?id=won"],
    ["table/?id=open"],
    ["history/"],
    ["history/?evening=2026-12-18"],
    ["players/"],
    [`players/?id=${id}`, /^Edit/, /^Merge/],
    ["settings/", /^Recently deleted/],
    ["print/?evening=2026-12-18"],
  ] as const) {
    await page.goto(address);
    for (const name of [null, ...taps]) {
      if (name) await page.getByRole("button", { name }).click();
      if (name || address !== "settings/") await expect(page.locator("body")).toContainText(/[\u0590-\u06ff]/);
      await untilDrawn(page);
      expect.soft(await swapped(page), `${address} ${name}`).toEqual([]);
    }
  }
});
