import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { atMost, type Figure, slowest } from "./figures";
import { LONG_GAME, withPhone } from "./phone";
import { addWatch, painted } from "./watch";

const DEALS = 200;
/** The deals that are timed: several times as many as a real game has. */
const TIMED = 60;

/** A quick thumb: how long it stays on a key, and how long it takes to the next. */
const PRESS_MS = 50;
const BETWEEN_MS = 150;

/** `thumb` taps at a person's pace, rather than as fast as the page can take it. */
type Tap = (thumb: boolean, until?: string) => Promise<number>;

/** A tap on a button, timed to the next paint, or to the paint that shows the heading `until`. */
async function tapOn(page: Page, name: string | RegExp): Promise<Tap> {
  const box = await page.getByRole("button", { name, exact: true }).boundingBox();
  if (!box) throw new Error(`No button named ${String(name)}`);
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  return async (thumb, until) => {
    await sleep(thumb ? BETWEEN_MS : 0);
    const timing = await page.evaluateHandle((heading) => {
      const { nextTap, painted } = window.watch;
      return {
        done: nextTap().then(async (tap) => (heading ? await painted("h1", heading) : tap.painted) - tap.tapped),
      };
    }, until);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(thumb ? PRESS_MS : 0);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const time = await timing.evaluate(({ done }) => done);
    await timing.dispose();
    return time;
  };
}

async function heapInMb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

export function measurePlaying(url: string): Promise<Figure[]> {
  return withPhone(url, 5000, async (phone) => {
    const page = await phone.slowPage();
    await addWatch(page);
    await page.goto(LONG_GAME);
    await painted(page, "h1", "Deal 1");
    const pad = [await tapOn(page, "3"), await tapOn(page, "5"), await tapOn(page, "1")];
    const [queen, save] = [await tapOn(page, "Queen of spades to Cecilia"), await tapOn(page, /^Save deal/)];
    const heap = await heapInMb(page);

    const [taps, saves]: [number[], number[]] = [[], []];
    for (let deal = 1; deal <= DEALS; deal++) {
      const timed = deal <= TIMED;
      for (const key of pad) (timed ? taps : []).push(await key(timed));
      await queen(timed);
      (timed ? saves : []).push(await save(timed, `Deal ${deal + 1}`));
    }
    return [
      slowest("A pad tap to paint", taps, 50),
      slowest("A save to the new totals", saves, 150),
      atMost("Heap on the game screen, 5,000 stored", heap, 30, "MB", 1),
      atMost(`Heap growth over ${DEALS} deals`, (await heapInMb(page)) - heap, 5, "MB", 1),
    ];
  });
}
