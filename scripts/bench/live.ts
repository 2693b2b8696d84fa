import type { Page } from "@playwright/test";
import { at } from "../../lib/lists";
import { serveWithRelay } from "../../relay/testing/site";
import { type Figure, ratio } from "./figures";
import { type Bench, type Phone, withPhone } from "./phone";
import { savesInTurns, type Sitting, sitDown, TIMED_DEALS } from "./playing";
import { LONG_GAMES } from "./release";
import { tapOn } from "./thumb";
import { addWatch, painted } from "./watch";

/** Shares the game on screen, and gives the invitation. */
async function invite(page: Page): Promise<string> {
  await tapOn(page, '[aria-label="Game menu"]');
  await painted(page, "dialog button", "Show on other phones");
  await tapOn(page, "dialog button", "Show on other phones");
  await painted(page, "dialog label", "Invite link");
  const link = await page.evaluate(() => document.querySelector<HTMLInputElement>("dialog input[readonly]")?.value);
  await painted(page, "[data-live]", "Live");
  return link ?? "";
}

async function share(phone: Phone, id: string): Promise<string> {
  const { page } = await sitDown(phone, id);
  const link = await invite(page);
  await page.close();
  return link;
}

async function sitDownLive(phone: Phone, id: string): Promise<Sitting> {
  const sitting = await sitDown(phone, id);
  await painted(sitting.page, "[data-live]", "Live");
  return sitting;
}

/** Two browsers on one machine have one clock. */
async function measureArrival(host: Phone, guest: Phone, id: string): Promise<{ own: number[]; other: number[] }> {
  const link = await share(host, id);
  const page = await guest.slowPage();
  await addWatch(page);
  await page.goto(link);
  await painted(page, "footer button", "Join");
  await tapOn(page, "footer button", "Join");
  await painted(page, "[data-live]", "Live");
  const shown = await page.evaluateHandle(() => {
    const moments: number[] = [];
    new MutationObserver(() => {
      void window.watch.afterPaint().then((moment) => moments.push(performance.timeOrigin + moment));
    }).observe(document.querySelector("[data-total]") ?? document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return moments;
  });

  const sitting = await sitDownLive(host, id);
  for (let deal = 1; deal <= TIMED_DEALS; deal++) {
    await sitting.playDeal(deal);
    await painted(page, "h1", `Deal ${deal + 1}`);
  }
  const [own, lifts, moments] = [await sitting.save.times(), await sitting.save.lifts(), await shown.jsonValue()];
  await Promise.all([page.close(), sitting.page.close()]);
  if (moments.length !== lifts.length) throw new Error(`${lifts.length} saves gave ${moments.length} new totals`);
  return { own, other: moments.map((moment, deal) => moment - at(lifts, deal)) };
}

export async function measureLive({ games, runs }: Bench): Promise<Figure[]> {
  const relay = await serveWithRelay();
  const [own, other, stalled, unshared]: [number[], number[], number[], number[]] = [[], [], [], []];
  try {
    await withPhone(relay.url, games, (host) =>
      withPhone(relay.url, 0, async (guest) => {
        for (const id of LONG_GAMES.slice(0, 2).slice(0, runs)) {
          const times = await measureArrival(host, guest, id);
          own.push(...times.own);
          other.push(...times.other);
        }
      }),
    );
    // Two phones that take turns, so that a busy moment on the machine slows both.
    await withPhone(relay.url, games, (sharing) =>
      withPhone(relay.url, games, async (alone) => {
        for (const id of LONG_GAMES.slice(0, 2).slice(0, runs)) {
          await relay.restart();
          await share(sharing, id);
          const sittings = [await sitDownLive(sharing, id), await sitDown(alone, id)] as const;
          relay.stall();
          const times = await savesInTurns(sittings);
          stalled.push(...times[0]);
          unshared.push(...times[1]);
        }
      }),
    );
  } finally {
    await relay.close();
  }
  return [
    ratio("A save to the totals on another phone, against its own, 95th percentile", other, own, 2, 0.95),
    ratio("A save with the relay stalled, against an unshared game", stalled, unshared, 1.1),
  ];
}
