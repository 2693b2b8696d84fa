import type { Browser } from "@playwright/test";
import { type Figure, inTurns, ratio } from "./figures";
import { type Bench, withPhone } from "./phone";
import { SLOWDOWN } from "./slowdown.js";

const RUNS = 5;
/** Lighthouse's slow 4G: 1.6 Mbit/s, and 150 ms there and back. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const NEW_GAME = 'main a[href$="/new/"]';

/** With nothing cached, until the link to New game is painted. It is then followed, to show that it works. */
async function timeFirstVisit(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, locale: "en-GB" });
  await context.addInitScript("window.__name = (named) => named");
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(url, { waitUntil: "commit" });
  const { time, x, y } = await page.evaluate(async (selector) => {
    for (;;) {
      await new Promise(requestAnimationFrame);
      const boxes = [...document.querySelectorAll(selector)].map((link) => link.getBoundingClientRect());
      const box = boxes.find(({ width }) => width > 0);
      if (!box) continue;
      // A timer set in a frame's callback fires once that frame is painted.
      await new Promise((painted) => setTimeout(painted));
      return { time: performance.now(), x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
  }, NEW_GAME);
  await page.touchscreen.tap(x, y);
  await page.waitForURL("**/new/", { waitUntil: "commit" });
  await context.close();
  return time;
}

export function measureSlowNetwork({ url, releaseUrl, runs = RUNS }: Bench): Promise<Figure[]> {
  return withPhone(url, 0, async ({ context }) => {
    const browser = context.browser();
    if (!browser) throw new Error("The context has no browser to open another in.");
    const times = await inTurns([url, releaseUrl], runs, (site) => timeFirstVisit(browser, site));
    return [ratio("First visit to a control that works, against the release", ...times, 0.4)];
  });
}
