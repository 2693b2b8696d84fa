import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "@playwright/test";

/**
 * Two real touches on a control, the second a little beside the first. `across` says where on its width they land.
 * The page is not waited for between them, as a thumb would not wait. Gives the names of all that was pressed.
 */
export async function doubleTap(control: Locator, apartMs = 200, across = 0.5) {
  const page = control.page();
  await control.hover();
  const pressed = await page.evaluateHandle(() => {
    const names: string[] = [];
    const note = ({ target }) => {
      const hit = target.closest("button, a, input, select, textarea, tr, dialog");
      if (hit && !target.popover) names.push(hit.ariaLabel ?? hit.textContent);
    };
    addEventListener("click", note, true);
    return names;
  });
  // A slow machine sends the second touch late, so the page's timers that should have outlasted it wait for it.
  const landed = await page.evaluateHandle((apartMs) => {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const { setTimeout: later } = window;
    const patient = (run: () => void, ms = 0) => later(ms > apartMs ? () => promise.then(run) : run, ms);
    Object.assign(window, { setTimeout: patient });
    return () => {
      Object.assign(window, { setTimeout: later });
      resolve(undefined);
    };
  }, apartMs);
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
  const touch = await page.context().newCDPSession(page);
  const tap = (point) => [
    touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
    touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ];
  const first = tap({ x, y });
  await sleep(apartMs);
  await Promise.all([...first, ...tap({ x: x + 5, y: y - 4 })]);
  await landed.evaluate((release) => release());
  await touch.detach();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  return pressed.jsonValue();
}
