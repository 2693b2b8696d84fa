import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** `SWEEPS=0` leaves out axe and the other viewports, for a quicker run while a test is being written. */
const SWEEPS = process.env.SWEEPS !== "0";

const SETTLING_MS = 20_000;

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** A theme changes only colours. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** No axe violation in what the page shows now, in either theme. */
export async function expectAccessible(page: Page) {
  if (!SWEEPS) return page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  if (await page.evaluate("!window.axe")) await page.evaluate(AXE);
  for (const [colorScheme, rules] of [
    ["dark", COLOUR_RULES],
    ["light", WCAG_22_AA],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const violations = await page.evaluate(async (runOnly) => {
      const results = await (window as unknown as { axe: typeof axe }).axe.run({
        runOnly,
        resultTypes: ["violations"],
      });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, rules);
    expect(violations, colorScheme).toEqual([]);
  }
}

/** Neither the page nor a dialog scrolls sideways, and no text or control is cut short or lies outside the window. */
async function expectNothingSideways(page: Page) {
  const outside = await page.evaluate(() => {
    const { clientWidth } = document.documentElement;
    const panes = [document.documentElement, ...document.querySelectorAll("dialog[open], dialog[open] > *")];
    const parts = [...document.querySelectorAll("h1, h2, h3, p, a, button, input, select, label, td, th")];
    return [
      ...panes.filter((pane) => pane.scrollWidth > pane.clientWidth + 1),
      ...[...document.querySelectorAll("body :not(select)")].filter(
        (part) => getComputedStyle(part).textOverflow === "ellipsis" && part.scrollWidth > part.clientWidth,
      ),
      ...parts.filter((part) => {
        const { left, right, width } = part.getBoundingClientRect();
        return width > 1 && (left < -1 || right > clientWidth + 1) && !part.closest("[data-scrolls], .sr-only");
      }),
    ].map((element) => element.outerHTML.slice(0, 160));
  });
  expect(outside).toEqual([]);
}

/** The current screen holds at 320 px, at 200% text and in landscape. */
export async function expectFitsEverywhere(page: Page) {
  if (!SWEEPS) return expect(() => expectNothingSideways(page)).toPass({ timeout: SETTLING_MS });
  const usual = page.viewportSize() ?? { width: 390, height: 664 };
  for (const [width, height, fontSize] of [
    [320, 568, ""],
    [390, 664, "200%"],
    [664, 340, ""],
    [usual.width, usual.height, ""],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await expect(() => expectNothingSideways(page), `${width}×${height} ${fontSize}`).toPass({ timeout: SETTLING_MS });
  }
}

export async function expectUsable(page: Page) {
  await expectAccessible(page);
  await expectFitsEverywhere(page);
}
