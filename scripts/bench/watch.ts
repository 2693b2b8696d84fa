import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** What the benchmark's own script, in the page, has seen. Times are in milliseconds since the page began to load. */
interface Watch {
  /** Resolves when an element with this text has been painted. */
  painted: (selector: string, text?: string) => Promise<number>;
  /** Resolves when the next frame has been painted. */
  afterPaint: () => Promise<number>;
  longestTask: number;
}

declare global {
  interface Window {
    watch: Watch;
  }
}

/** Measures from inside the page, so that the driver's own delays do not count. */
export async function addWatch(page: Page): Promise<void> {
  await page.addInitScript(() => {
    // A message sent from a frame callback arrives once that frame is painted.
    const afterPaint = (): Promise<number> =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
    const appeared = (selector: string, text = ""): Promise<void> =>
      new Promise((resolve) => {
        const look = (): void => {
          if (![...document.querySelectorAll(selector)].some((element) => element.textContent.includes(text))) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, characterData: true });
        look();
      });

    window.watch = {
      longestTask: 0,
      afterPaint,
      painted: (selector, text) => appeared(selector, text).then(afterPaint),
    };

    new PerformanceObserver((list) => {
      window.watch.longestTask = Math.max(window.watch.longestTask, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
}

/** Longer than the slowest job. */
const PATIENCE_MS = 120_000;

/** Fails with what the page shows instead, so that a changed screen does not hang the benchmark. */
export async function painted(page: Page, selector: string, text?: string): Promise<number> {
  const time = await Promise.race([
    page.evaluate(([what, words]) => window.watch.painted(what, words), [selector, text] as const),
    sleep(PATIENCE_MS, null, { ref: false }),
  ]);
  if (time === null) throw new Error(`No ${selector} with "${text ?? ""}" in:\n${await page.innerText("body")}`);
  return time;
}
