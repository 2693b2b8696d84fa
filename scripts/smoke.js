// Plays a short game in WebKit and in Firefox, and installs them if they are missing. Name one to run only that.
import assert from "node:assert/strict";
import { buildIfStale } from "./lib/export.js";
import { ensureInstalled } from "./lib/install.js";

ensureInstalled();
await buildIfStale();
// Imported late: they need the packages.
const { serve } = await import("./lib/server.js");
const { eventually } = await import("./browsers/driver.js");
const { control, enterDeal, expectTexts, startGame } = await import("./browsers/play.js");
const BROWSERS = new Map([
  ["webkit", (await import("./browsers/webkit.js")).startWebKit],
  ["firefox", (await import("./browsers/firefox.js")).startFirefox],
]);

/**
 * @param {import("./browsers/driver.js").Driver} driver
 * @param {import("./lib/server.js").Site} site
 * @returns {Promise<void>}
 */
async function playSmokeGame(driver, site) {
  /** @type {(nextDeal: number, totals: number[]) => Promise<void>} */
  const expectTable = async (nextDeal, totals) => {
    await expectTexts(driver, "h1", [`Deal ${nextDeal}`]);
    await expectTexts(driver, "li [data-total]", totals);
  };

  await startGame(driver, site.url);
  await enterDeal(driver, { hearts: [4, 4, 0, 5], queen: 1 });
  await driver.click(control("Save deal"));
  await expectTable(2, [4, 17, 0, 5]);
  await enterDeal(driver, { hearts: [0, 3, 9, 1], queen: 2 });
  await driver.click(control("Save deal"));
  await expectTable(3, [4, 20, 22, 6]);
  await driver.reload();
  await expectTable(3, [4, 20, 22, 6]);

  await eventually(async () =>
    assert.equal(await driver.evaluate("navigator.serviceWorker.controller?.state"), "activated"),
  );
  await site.close();
  await driver.click(control("Rest to Cecilia"));
  await driver.click(control("Save deal"));
  await expectTable(4, [30, 46, 22, 32]);
  await driver.reload();
  await expectTable(4, [30, 46, 22, 32]);
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : BROWSERS.keys()) {
  const start = BROWSERS.get(name);
  if (!start) throw new Error(`There is no smoke test for "${name}". Name webkit or firefox, or none for both.`);
  const driver = await start();
  const site = await serve({ basePath: process.env.BASE_PATH });
  try {
    await playSmokeGame(driver, site);
    console.log(`${driver.version}: three deals and two reloads, the last with the server stopped`);
  } finally {
    await Promise.allSettled([driver.close(), site.close()]);
  }
}
