import path from "node:path";
import type { Page } from "@playwright/test";
import { serveWithRelay } from "../../relay/testing/site";
import { type Figure, inTurns, ratio } from "./figures";
import { type Bench, HISTORY_FILE, type Phone, restore, withPhone } from "./phone";
import { savesInTurns, sitDown } from "./playing";
import { LONG_GAMES } from "./release";
import { slowed } from "./slowdown.js";
import { addWatch, painted } from "./watch";
import { findShare } from "./whole-history";

const RUNS = 3;
/** An address of the site at which the app does not run. */
const BESIDE_THE_APP = "icons/icon.svg";

async function untilCopied({ context }: Phone): Promise<void> {
  const page = await context.newPage();
  await page.goto("settings/");
  await page.getByText(/^Your games (have a copy|are safe)/).waitFor();
  await page.close();
}

async function compareSaves(copied: Phone, uncopied: Phone): Promise<Figure> {
  const [id] = LONG_GAMES;
  const connected = copied.context.waitForEvent("page").then((page) => page.waitForEvent("websocket"));
  const sittings = [await sitDown(uncopied, id), await sitDown(copied, id)] as const;
  await connected;
  const [without, withCopy] = await savesInTurns(sittings);
  return ratio("A save with the own copy, against one without", withCopy, without, 1.1);
}

/** Times `work` from before the app starts, on a phone that has no games and no settings. */
function timeOnErasedPhone(url: string, share: number, work: (page: Page) => Promise<unknown>): Promise<number> {
  return withPhone(url, 0, async ({ context }) => {
    const page = await context.newPage();
    await addWatch(page);
    await page.goto(BESIDE_THE_APP);
    await page.evaluate(() => localStorage.clear());
    return slowed(context, share, async () => {
      const start = performance.now();
      await work(page);
      return performance.now() - start;
    });
  });
}

async function compareReturns(urls: [string, string], owner: Phone, games: number, runs: number): Promise<Figure> {
  const [share, cookies] = [await findShare(owner), await owner.context.cookies()];
  const fromCopy = (): Promise<number> =>
    timeOnErasedPhone(urls[0], share, async (page) => {
      await page.context().addCookies(cookies);
      await page.goto("./");
      // No screen is shown until the whole copy is read.
      await painted(page, 'main a[href*="/game/"]');
    });
  const fromFile = (): Promise<number> =>
    timeOnErasedPhone(urls[1], share, async (page) => {
      await page.goto("settings/");
      await restore(page, path.join(owner.profile, HISTORY_FILE));
    });
  const times = await inTurns([fromCopy, fromFile], runs, (way) => way());
  return ratio(`Getting ${games} games back from the copy, against from a file`, ...times, 1.5);
}

/** The phone without a copy uses a site that has no relay. */
export async function measureOwnCopy({ url, games, runs = RUNS }: Bench): Promise<Figure[]> {
  const relay = await serveWithRelay();
  const fewer = Math.round(games / 10);
  try {
    return await withPhone(relay.url, fewer, async (owner) => {
      await untilCopied(owner);
      const saves = await withPhone(url, fewer, (uncopied) => compareSaves(owner, uncopied));
      return [saves, await compareReturns([relay.url, url], owner, fewer, runs)];
    });
  } finally {
    await relay.close();
  }
}
