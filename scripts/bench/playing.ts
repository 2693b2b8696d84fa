import type { Page } from "@playwright/test";
import { atMost, type Figure, inTurns, ratio, slowest } from "./figures";
import { type Bench, type Phone, withPhone } from "./phone";
import { LONG_GAMES } from "./release";
import { type Key, keyNamed } from "./thumb";
import { addWatch, painted } from "./watch";

/** Each timed game is twice as long as a real one. */
export const TIMED_DEALS = 20;
/** As many as the pad gets in a game, so that the two percentiles are equally sure. */
const BARE_TAPS = 3 * TIMED_DEALS;
const HEAP_DEALS = 200;

export interface Sitting {
  page: Page;
  pad: Key[];
  save: Key;
  playDeal: (deal: number) => Promise<void>;
  play: (deals: number, hurried?: boolean) => Promise<void>;
}

export async function sitDown(phone: Phone, id: string, next = 1): Promise<Sitting> {
  const page = await phone.slowPage();
  await addWatch(page);
  await page.goto(`game/?id=${id}`);
  await painted(page, "h1", `Deal ${next}`);
  const pad = await Promise.all(["3", "5", "1"].map((name) => keyNamed(page, name, "main [aria-live]")));
  const queen = await keyNamed(page, "Queen of spades to Cecilia", "main ul");
  const save = await keyNamed(page, "Save deal", "[data-total]");

  async function playDeal(deal: number, hurried?: boolean): Promise<void> {
    for (const key of [...pad, queen, save]) await key.tap(hurried);
    await painted(page, "h1", `Deal ${deal + 1}`);
  }
  async function play(deals: number, hurried?: boolean): Promise<void> {
    for (let deal = 1; deal <= deals; deal++) await playDeal(deal, hurried);
  }
  return { page, pad, save, playDeal, play };
}

/** The times of each table's saves. They take turns deal by deal, so that a busy moment on the machine slows both. */
export async function savesInTurns(sittings: readonly [Sitting, Sitting]): Promise<[number[], number[]]> {
  for (let deal = 1; deal <= TIMED_DEALS; deal++) {
    for (const sitting of deal % 2 ? sittings : sittings.toReversed()) await sitting.playDeal(deal);
  }
  const times = await Promise.all([sittings[0].save.times(), sittings[1].save.times()]);
  await Promise.all(sittings.map(({ page }) => page.close()));
  return times;
}

async function heapInMb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** What a tap costs on this machine with no app at all, which shows how busy the machine is. */
async function bareTaps(phone: Phone): Promise<number[]> {
  const page = await phone.slowPage();
  await addWatch(page);
  await page.goto('data:text/html,<button style="padding:40px" onclick="this.textContent++">0</button>');
  const key = await keyNamed(page, "0", "button");
  for (let tap = 0; tap < BARE_TAPS; tap++) await key.tap();
  const times = await key.times();
  await page.close();
  return times;
}

interface GameTimes {
  taps: number[];
  saves: number[];
  bare: number[];
  heaps: number[];
}

async function timeGame(phone: Phone, id: string): Promise<GameTimes> {
  const { page, pad, save, play } = await sitDown(phone, id);
  await play(TIMED_DEALS);
  const taps = (await Promise.all(pad.map((key) => key.times()))).flat();
  const saves = await save.times();
  const heaps = [await heapInMb(page)];
  await page.close();
  return { taps, saves, heaps, bare: await bareTaps(phone) };
}

function joined(games: GameTimes[]): GameTimes {
  const all = (kind: keyof GameTimes): number[] => games.flatMap((game) => game[kind]);
  return { taps: all("taps"), saves: all("saves"), bare: all("bare"), heaps: all("heaps") };
}

export async function measureTaps({ url, releaseUrl, games, runs }: Bench): Promise<Figure[]> {
  const ids = LONG_GAMES.slice(0, runs);
  const player = (phone: Phone): (() => Promise<GameTimes>) => {
    const unplayed = [...ids];
    return () => timeGame(phone, unplayed.shift() ?? "");
  };
  const [current, release] = await withPhone(url, games, (own) =>
    withPhone(releaseUrl, games, (released) => inTurns([player(own), player(released)], ids.length, (play) => play())),
  );
  const [{ taps, saves, bare, heaps }, before] = [joined(current), joined(release)];
  return [
    slowest("A pad tap to paint", taps, 50),
    slowest("A save to the new totals", saves, 150),
    ratio("A pad tap against a bare button, median", taps, bare, 1.5),
    ratio("A save against a bare button, median", saves, bare, 4),
    ratio("A pad tap against the release, median", taps, before.taps, 0.8),
    ratio("A save against the release, median", saves, before.saves, 0.8),
    atMost(`Heap on the game screen, ${games} stored`, Math.max(...heaps), 30, "MB", 1),
  ];
}

export function measureHeap({ url, games }: Bench): Promise<Figure[]> {
  return withPhone(url, games, async (phone) => {
    const { page, play } = await sitDown(phone, LONG_GAMES[0]);
    const heap = await heapInMb(page);
    await play(HEAP_DEALS, true);
    return [atMost(`Heap growth over ${HEAP_DEALS} deals`, (await heapInMb(page)) - heap, 5, "MB", 1)];
  });
}
