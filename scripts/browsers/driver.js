import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * What the scripts need of a browser, whichever protocol it speaks. Elements are named by XPath.
 * @typedef {object} Driver
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {(xpath: string, text: string) => Promise<unknown>} type
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {() => Promise<unknown>} close
 */

const PATIENCE = 60_000;

/**
 * Tries until it no longer throws.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/**
 * Runs in the page, and throws until the element is there and can be clicked.
 * @param {string} xpath
 * @returns {{ x: number, y: number }}
 */
function middleOf(xpath) {
  const element = document.evaluate(xpath, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue;
  if (!(element instanceof HTMLElement) || element.matches(":disabled")) throw new Error(`Not found: ${xpath}`);
  element.scrollIntoView({ block: "center" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`Covered: ${xpath}`);
  return { x, y };
}

/**
 * @param {import("puppeteer-core").Browser} browser
 * @returns {Promise<Driver & { page: import("puppeteer-core").Page }>}
 */
export async function puppeteerDriver(browser) {
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  page.setDefaultTimeout(PATIENCE);

  // Puppeteer's own locators time out on the app's pages in Firefox 140.
  /** @type {(xpath: string) => Promise<void>} */
  const click = async (xpath) => {
    const { x, y } = await eventually(async () => {
      const before = await page.evaluate(middleOf, xpath);
      await sleep(100);
      // A control that is still on its way would be missed.
      assert.deepEqual(await page.evaluate(middleOf, xpath), before);
      return before;
    });
    await page.mouse.click(x, y);
  };

  return {
    page,
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click,
    async type(xpath, text) {
      await click(xpath);
      await page.evaluate(() => /** @type {HTMLInputElement} */ (document.activeElement).select());
      await page.keyboard.type(text);
    },
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
