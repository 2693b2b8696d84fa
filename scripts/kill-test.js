// Kills Chromium with SIGKILL around a save, 100 times unless another number is given, and checks after each kill
// that every deal shown as saved is there, once. The browser is this script's own, with a throwaway profile.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";

const KILLS = Number(process.argv[2] ?? 100);
if (!Number.isInteger(KILLS) || KILLS < 1) throw new Error(`Give a number of kills, not "${process.argv[2]}".`);
/** Too few for anyone to reach the target. */
const DEALS_A_GAME = 5;

ensureInstalled();
await buildIfStale();
// Imported late: they need the packages.
const { default: puppeteer } = await import("puppeteer-core");
const { launchOptions } = await import("./lib/chromium.js");
const { serve } = await import("./lib/server.js");
const { puppeteerDriver } = await import("./browsers/driver.js");
const { control, enterDeal, expectTexts, startGame } = await import("./browsers/play.js");

/** @typedef {import("./browsers/play.js").Deal} Deal */
/** @typedef {Awaited<ReturnType<typeof puppeteerDriver>>} Driver */

const site = await serve({ basePath: process.env.BASE_PATH });
const userDataDir = mkdtempSync(path.join(tmpdir(), "svarta-maja-kill-"));

/** @returns {Promise<Driver & { kill: () => Promise<unknown> }>} */
async function startChromium() {
  const { executablePath, args } = launchOptions();
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const defaultViewport = { width: 390, height: 664 };
  const browser = await puppeteer.launch({ executablePath, userDataDir, defaultViewport, args: [...args, ...asRoot] });
  const child = browser.process();
  assert(child?.pid);
  // Puppeteer gives the browser a process group of its own, so this takes its storage process too.
  const group = -child.pid;
  const kill = () => (process.kill(group, "SIGKILL"), once(child, "exit"));
  return { ...(await puppeteerDriver(browser)), kill };
}

/**
 * Runs in the page.
 * @returns {Promise<Record<string, Deal[]>>} Every deal in every game's log, by the game's id.
 */
async function storedDeals() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const db = await done(indexedDB.open("svarta-maja"));
  /** @type {{ id: string, log: { row: { hearts: number[], cards: { QS: number } } }[] }[]} */
  const games = await done(db.transaction("games").objectStore("games").getAll());
  db.close();
  return Object.fromEntries(
    games.map(({ id, log }) => [id, log.map(({ row }) => ({ hearts: row.hearts, queen: row.cards.QS }))]),
  );
}

/**
 * Taps Save, and resolves as the tap is made.
 * @param {Driver} driver
 * @returns {Promise<{ shown: Promise<number> }>} `shown` gives the milliseconds until the page showed the next deal.
 */
async function tapSave({ page }) {
  const shown = new Promise((resolve) =>
    page.on("console", (message) => message.text().startsWith("shown ") && resolve(Number(message.text().slice(6)))),
  );
  const button = await page.waitForSelector(`xpath/${control("Save deal")}`);
  await button?.evaluate((save) => {
    const [start, title] = [performance.now(), document.querySelector("h1")?.textContent];
    const report = () =>
      document.querySelector("h1")?.textContent !== title && console.log("shown", performance.now() - start);
    new MutationObserver(report).observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => /** @type {HTMLElement} */ (save).click());
  });
  return { shown };
}

/**
 * @param {number} round
 * @returns {Deal} One that differs from the deals just before it.
 */
function dealOf(round) {
  const first = 1 + (round % 5);
  return { hearts: [first, 3, 3, 7 - first], queen: round % 4 };
}

/** @type {Record<string, Deal[]>} */
const expected = {};
const tally = { "shown as saved": 0, "stored, not yet shown": 0, "neither stored nor shown": 0 };
let gameId = "";
/** How long a save takes here, in milliseconds. It follows the saves seen, so that about half the kills fall after. */
let usual = 60;
let driver = await startChromium();

try {
  for (let round = 0; round < KILLS; round++) {
    if (!gameId || expected[gameId]?.length === DEALS_A_GAME) {
      await startGame(driver, site.url);
      gameId = new URL(driver.page.url()).searchParams.get("id") ?? "";
    }
    const deals = (expected[gameId] ??= []);
    await enterDeal(driver, dealOf(round));
    const { shown } = await tapSave(driver);
    let wasShown = false;
    void shown.then((took) => ((wasShown = true), (usual = (usual + took) / 2)));
    // Every fourth kill comes as soon as the deal is shown, which is the hardest moment to survive.
    await (round % 4 === 0 ? shown : sleep(Math.random() * 2 * usual));
    await driver.kill();

    driver = await startChromium();
    await driver.open(site.url);
    const stored = await driver.page.evaluate(storedDeals);
    const arrived = wasShown || stored[gameId]?.length !== deals.length;
    if (arrived) deals.push(dealOf(round));
    assert.deepEqual(stored, expected, `A deal was lost or doubled at kill ${round + 1}`);
    tally[wasShown ? "shown as saved" : arrived ? "stored, not yet shown" : "neither stored nor shown"]++;

    // The next round taps a new deal, so it starts without the half-entered one.
    await driver.evaluate(`localStorage.removeItem("svarta-maja:draft:${gameId}")`);
    await driver.evaluate(`localStorage.setItem("svarta-maja:language", '"en"')`);
    await driver.open(`${site.url}game/?id=${gameId}`);
    await expectTexts(driver, "h1", [`Deal ${deals.length + 1}`]);
  }
  console.log(`${driver.version}, killed ${KILLS} times: no deal shown as saved was lost, and none was doubled.`);
  console.table(tally);
} finally {
  await Promise.allSettled([driver.close(), site.close()]);
  rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
}
