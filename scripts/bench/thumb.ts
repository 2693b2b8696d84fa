import { setTimeout as sleep } from "node:timers/promises";
import type { JSHandle, Page } from "@playwright/test";

/** A quick thumb: how long it stays on a key, and how long it takes to the next. */
const PRESS_MS = 50;
const BETWEEN_MS = 150;

export interface Key {
  /** `hurried` leaves out the thumb's pauses. */
  tap: (hurried?: boolean) => Promise<void>;
  /** For each tap so far: from the finger's lifting to the frame in which the tap's effect shows. */
  times: () => Promise<number[]>;
  /** When the finger was lifted, by a clock that other pages share. */
  lifts: () => Promise<number[]>;
}

// Playwright's locators would add listeners of their own to every touch.
function buttonNamed(page: Page, name: string): Promise<JSHandle<HTMLButtonElement>> {
  return page.evaluateHandle((wanted) => {
    const buttons = [...document.querySelectorAll("button")];
    const button = buttons.find((one) => (one.ariaLabel ?? one.textContent).split(":")[0] === wanted);
    if (!button) throw new Error(`No button named ${wanted}`);
    return button;
  }, name);
}

/** One tap on the element whose text starts so. A locator's own work in the page would count as the app's. */
export async function tapOn(page: Page, selector: string, text = ""): Promise<void> {
  const middle = await page.evaluate(
    async ([what, words]) => {
      const element = [...document.querySelectorAll(what)].find((one) => one.textContent.startsWith(words));
      if (!element) throw new Error(`No ${what} starts with "${words}"`);
      await Promise.all(
        element
          .closest("dialog")
          ?.getAnimations()
          .map(({ finished }) => finished) ?? [],
      );
      element.scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      // The tap before may have been at the same spot, which is then shielded for a moment.
      while (document.elementFromPoint(point.x, point.y)?.matches("[popover]"))
        await new Promise(requestAnimationFrame);
      return point;
    },
    [selector, text] as const,
  );
  await page.touchscreen.tap(middle.x, middle.y);
}

/**
 * A button to tap, whose effect is a change of text in the element that `effect` selects. The page keeps the times, so
 * that nothing is asked of it between a tap and its frame.
 */
export async function keyNamed(page: Page, name: string, effect: string): Promise<Key> {
  const button = await buttonNamed(page, name);
  const times = await button.evaluateHandle((key, selector) => {
    const taken: { lift: number; time: number }[] = [];
    const shown = document.querySelector(selector);
    if (!shown) throw new Error(`Nothing matches ${selector}`);
    key.addEventListener("pointerup", ({ timeStamp }) =>
      new MutationObserver((_, observer) => {
        observer.disconnect();
        void window.watch
          .afterPaint()
          .then((painted) => taken.push({ lift: performance.timeOrigin + timeStamp, time: painted - timeStamp }));
      }).observe(shown, { subtree: true, childList: true, characterData: true }),
    );
    return taken;
  }, effect);
  const middle = await button.evaluate((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const touch = await page.context().newCDPSession(page);

  return {
    times: async () => (await times.jsonValue()).map(({ time }) => time),
    lifts: async () => (await times.jsonValue()).map(({ lift }) => lift),
    async tap(hurried) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle] });
      await sleep(hurried ? 0 : PRESS_MS);
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await sleep(hurried ? 0 : BETWEEN_MS);
    },
  };
}
