import { type Figure, ratio } from "./figures";
import { OPEN_GAME, type Phone, withPhone } from "./phone";
import { addWatch, painted } from "./watch";

const RUNS = 11;

async function timeToOpen(phone: Phone, url: string, selector: string): Promise<number> {
  const page = await phone.slowPage();
  await addWatch(page);
  await page.goto(url, { waitUntil: "commit" });
  const time = await painted(page, selector);
  await page.close();
  return time;
}

/** The two phones take turns, so that a busy moment on the machine slows both. The first turn only warms up. */
async function compare(large: Phone, small: Phone, url: string, selector: string): Promise<[number[], number[]]> {
  const [slow, quick]: [number[], number[]] = [[], []];
  while (slow.length <= RUNS) {
    slow.push(await timeToOpen(large, url, selector));
    quick.push(await timeToOpen(small, url, selector));
  }
  return [slow.slice(1), quick.slice(1)];
}

export function measureOpening(url: string): Promise<Figure[]> {
  const gameLink = 'main a[href*="/game/"]';
  return withPhone(url, 5000, async (large) => [
    ...(await withPhone(url, 5, async (small) => [
      ratio("Opening home, 5,000 games against 5", ...(await compare(large, small, "./", gameLink)), 1.2),
      ratio("Opening a game, 5,000 against 5", ...(await compare(large, small, OPEN_GAME, "[data-total]")), 1.2),
    ])),
    await withPhone(url, 500, async (small) =>
      ratio("History's first screen, 5,000 against 500", ...(await compare(large, small, "history/", gameLink)), 1.5),
    ),
  ]);
}
