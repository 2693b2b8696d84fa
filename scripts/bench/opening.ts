import { type Figure, inTurns, ratio } from "./figures";
import { type Bench, type Phone, withPhone } from "./phone";
import { OPEN_GAME } from "./release";
import { addWatch, painted } from "./watch";

const RUNS = 11;
const TOTALS = "[data-total]";
/** React has attached its listeners by the time that it draws these. */
const TOTALS_AND_PAD = `main:has([data-repeats]) ${TOTALS}`;
const GAME_LINK = 'main a[href*="/game/"]';

async function timeToOpen(phone: Phone, url: string, selector: string): Promise<number> {
  const page = await phone.slowPage();
  await addWatch(page);
  const response = await page.goto(url, { waitUntil: "commit" });
  if (!response?.fromServiceWorker()) throw new Error(`${url} did not come from the service worker`);
  const time = await painted(page, selector);
  await page.close();
  return time;
}

/** The first turn only warms up. */
async function compare(
  phones: [Phone, Phone],
  runs: number,
  time: (phone: Phone) => Promise<number>,
): Promise<[number[], number[]]> {
  await inTurns(phones, 1, time);
  return inTurns(phones, runs, time);
}

export function measureOpening({ url, games, runs = RUNS }: Bench): Promise<Figure[]> {
  return withPhone(url, games, async (large) => {
    const opening = (small: Phone, route: string, selector: string): Promise<[number[], number[]]> =>
      compare([large, small], runs, (phone) => timeToOpen(phone, route, selector));
    const tenth = Math.round(games / 10);
    return [
      ...(await withPhone(url, 5, async (small) => [
        ratio(`Opening home, ${games} games against 5`, ...(await opening(small, "./", GAME_LINK)), 1.2),
        ratio(`Opening a game, ${games} against 5`, ...(await opening(small, OPEN_GAME, TOTALS)), 1.2),
      ])),
      await withPhone(url, tenth, async (small) => {
        const times = await opening(small, "history/", GAME_LINK);
        return ratio(`History's first screen, ${games} against ${tenth}`, ...times, 1.5);
      }),
    ];
  });
}

export async function measureRelaunch({ url, releaseUrl, games, runs = RUNS }: Bench): Promise<Figure[]> {
  const times = await withPhone(url, games, (current) =>
    withPhone(releaseUrl, games, (release) =>
      compare([current, release], runs, async (phone) => {
        await phone.relaunch();
        return timeToOpen(phone, OPEN_GAME, TOTALS_AND_PAD);
      }),
    ),
  );
  return [ratio("Relaunch to the totals and the pad, against the release", ...times, 0.85)];
}
