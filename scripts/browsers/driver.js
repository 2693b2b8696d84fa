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
 * @param {import("puppeteer-core").Browser} browser
 * @returns {Promise<Driver & { page: import("puppeteer-core").Page }>}
 */
export async function puppeteerDriver(browser) {
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  page.setDefaultTimeout(PATIENCE);
  return {
    page,
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (xpath) => page.locator(`xpath/${xpath}`).click(),
    type: (xpath, text) => page.locator(`xpath/${xpath}`).fill(text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}
