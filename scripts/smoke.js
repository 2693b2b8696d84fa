// Plays a short game in WebKit, one in Firefox, and a live one between WebKit and Chromium. Browsers that are missing
// are installed. Name webkit, firefox or live to run only that.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";
import { openRelay } from "./lib/relay.js";

ensureInstalled();
await buildIfStale();
// Imported late: they need the packages.
const { serve } = await import("./lib/server.js");
const { launchOptions } = await import("./lib/chromium.js");
const { default: puppeteer } = await import("puppeteer-core");
const { eventually, puppeteerDriver } = await import("./browsers/driver.js");
const { control, enterDeal, expectTexts, openInEnglish, startGame } = await import("./browsers/play.js");
const { startWebKit } = await import("./browsers/webkit.js");
const { startFirefox } = await import("./browsers/firefox.js");

/** @typedef {import("./browsers/driver.js").Driver} Driver */

/** @type {(driver: Driver, nextDeal: number, totals: number[]) => Promise<void>} */
async function expectTable(driver, nextDeal, totals) {
  await expectTexts(driver, "h1", [`Deal ${nextDeal}`]);
  await expectTexts(driver, "li [data-total]", totals);
}

/**
 * @param {Driver} driver
 * @param {import("./lib/server.js").Site} site
 * @returns {Promise<void>}
 */
async function playSmokeGame(driver, site) {
  await startGame(driver, site.url);
  await enterDeal(driver, { hearts: [4, 4, 0, 5], queen: 1 });
  await driver.click(control("Save deal"));
  await expectTable(driver, 2, [4, 17, 0, 5]);
  await enterDeal(driver, { hearts: [0, 3, 9, 1], queen: 2 });
  await driver.click(control("Save deal"));
  await expectTable(driver, 3, [4, 20, 22, 6]);
  await driver.reload();
  await expectTable(driver, 3, [4, 20, 22, 6]);

  // Not the worker's state: in WebKit, a page that loads during activation reads "activating" for good.
  await eventually(async () => assert.ok(await driver.evaluate("navigator.serviceWorker.controller !== null")));
  await site.close();
  await driver.click(control("Rest to Cecilia"));
  await driver.click(control("Save deal"));
  await expectTable(driver, 4, [30, 46, 22, 32]);
  await driver.reload();
  await expectTable(driver, 4, [30, 46, 22, 32]);
}

/** @type {(host: Driver, guest: Driver, url: string) => Promise<void>} */
async function playLiveGame(host, guest, url) {
  await startGame(host, url);
  await host.click(control("Game menu"));
  await host.click('//dialog//button[starts-with(normalize-space(), "Show on other phones")]');
  const link = await eventually(() => host.evaluate('document.querySelector("dialog input[readonly]").value'));
  await host.click(control("Close"));
  await openInEnglish(guest, String(link));
  await guest.click(control("Join"));
  await expectTable(guest, 1, [0, 0, 0, 0]);

  // Each saves the deal that the other has tapped.
  await enterDeal(host, { hearts: [4, 4, 0, 5], queen: 1 });
  await guest.click(control("Save deal"));
  for (const phone of [host, guest]) await expectTable(phone, 2, [4, 17, 0, 5]);
  await enterDeal(guest, { hearts: [0, 3, 9, 1], queen: 2 });
  await host.click(control("Save deal"));
  for (const phone of [host, guest]) await expectTable(phone, 3, [4, 20, 22, 6]);
  await host.reload();
  await guest.click(control("Rest to Cecilia"));
  await guest.click(control("Save deal"));
  for (const phone of [host, guest]) await expectTable(phone, 4, [30, 46, 22, 32]);
}

/** @type {(start: () => Promise<Driver>) => Promise<void>} */
async function alone(start) {
  const driver = await start();
  const site = await serve({ basePath: process.env.BASE_PATH });
  try {
    await playSmokeGame(driver, site);
    console.log(`${driver.version}: three deals and two reloads, the last with the server stopped`);
  } finally {
    await Promise.allSettled([driver.close(), site.close()]);
  }
}

/** @returns {Promise<void>} */
async function together() {
  const { executablePath, args } = launchOptions();
  const host = await startWebKit();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const guest = await puppeteerDriver(await puppeteer.launch({ executablePath, args: [...args, ...asRoot] }));
  const data = mkdtempSync(path.join(tmpdir(), "svarta-maja-smoke-"));
  const relay = await openRelay(data);
  const site = await serve({ basePath: process.env.BASE_PATH, relay });
  try {
    await playLiveGame(host, guest, site.url);
    console.log(`${host.version} and ${guest.version}: one live game of three deals, saved from both`);
  } finally {
    await Promise.allSettled([host.close(), guest.close(), relay.close(), site.close()]);
    rmSync(data, { recursive: true, force: true });
  }
}

const TESTS = new Map([
  ["webkit", () => alone(startWebKit)],
  ["firefox", () => alone(startFirefox)],
  ["live", together],
]);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : TESTS.keys()) {
  const test = TESTS.get(name);
  if (!test) throw new Error(`There is no smoke test for "${name}". Name webkit, firefox or live, or none for all.`);
  await test();
}
