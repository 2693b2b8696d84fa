import type { Page } from "@playwright/test";
import { atMost, type Figure, percentile } from "./figures";
import { LONG_GAME, withPhone } from "./phone";
import { addWatch, painted } from "./watch";

const DEALS = 200;
/** The deals that are timed: several times as many as a real game has. */
const TIMED = 60;

type Tap = (until?: string) => Promise<number>;

/** A tap on a button, timed to the next paint, or to the paint that shows the heading `until`. */
async function tapOn(page: Page, name: string | RegExp): Promise<Tap> {
  const box = await page.getByRole("button", { name, exact: true }).boundingBox();
  if (!box) throw new Error(`No button named ${String(name)}`);
  return async (until) => {
    const timing = await page.evaluateHandle((heading) => {
      const { nextTap, painted } = window.watch;
      return {
        done: nextTap().then(async (tap) => (heading ? await painted("h1", heading) : tap.painted) - tap.tapped),
      };
    }, until);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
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
    while (saves.length < DEALS) {
      for (const key of pad) taps.push(await key());
      await queen();
      saves.push(await save(`Deal ${saves.length + 2}`));
    }
    return [
      atMost("A pad tap to paint, 95th percentile", percentile(taps.slice(0, TIMED * pad.length), 0.95), 50, "ms"),
      atMost("A save to the new totals, 95th percentile", percentile(saves.slice(0, TIMED), 0.95), 150, "ms"),
      atMost("Heap on the game screen, 5,000 stored", heap, 30, "MB", 1),
      atMost(`Heap growth over ${DEALS} deals`, (await heapInMb(page)) - heap, 5, "MB", 1),
    ];
  });
}
