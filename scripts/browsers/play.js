import assert from "node:assert/strict";
import { eventually } from "./driver.js";

/** @typedef {import("./driver.js").Driver} Driver */
/** @typedef {{ hearts: number[], queen: number }} Deal Each player's hearts, and who took the queen. */

const NAMES = ["Anna", "Bo", "Cecilia", "David"];

/**
 * @param {string} name
 * @returns {string} The XPath of the button or link with this accessible name.
 */
export function control(name) {
  return `//*[self::button or self::a][@aria-label="${name}" or not(@aria-label) and normalize-space()="${name}"]`;
}

/**
 * Waits until the elements that a CSS selector finds read as expected.
 * @param {Driver} driver
 * @param {string} selector
 * @param {(string | number)[]} expected
 * @returns {Promise<void>}
 */
export function expectTexts(driver, selector, expected) {
  const texts = `[...document.querySelectorAll("${selector}")].map((element) => element.textContent)`;
  return eventually(async () => assert.deepEqual(await driver.evaluate(texts), expected.map(String)));
}

/**
 * @param {Driver} driver
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function openInEnglish(driver, url) {
  await driver.open(url);
  await driver.evaluate(`localStorage.setItem("svarta-maja:language", '"en"')`);
  await driver.reload();
}

/**
 * Starts a classic game for four, in English whatever the browser's language.
 * @param {Driver} driver
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function startGame(driver, url) {
  await openInEnglish(driver, url);
  await driver.click(control("New game"));
  for (const [seat, name] of NAMES.entries()) {
    await driver.type(`//input[@id=//label[.="Player ${seat + 1}"]/@for]`, name);
  }
  await driver.click(control("Start game"));
  await expectTexts(driver, "h1", ["Deal 1"]);
}

/**
 * Taps a deal, without saving it.
 * @param {Driver} driver
 * @param {Deal} deal
 * @returns {Promise<void>}
 */
export async function enterDeal(driver, { hearts, queen }) {
  for (const count of hearts.slice(0, -1)) await driver.click(control(String(count)));
  await driver.click(control(`Queen of spades to ${NAMES[queen]}`));
}
