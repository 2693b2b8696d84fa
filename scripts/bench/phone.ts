import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { seed } from "../../e2e/support/seed";
import { makeRules } from "../../lib/hearts";
import { testGame, WHOLE_GAME } from "../../lib/testing/games";
import { testHistory } from "../../lib/testing/history";
import { launchOptions } from "../lib/chromium.js";

export const SLOWDOWN = 4;
export const OPEN_GAME = "game/?id=open";
/** The ids of games without deals, whose target is too high to reach. */
export const LONG_GAMES = ["long-1", "long-2", "long-3"] as const;

/** A browser with its own profile on disk, so that a strict commit costs what it really does. */
export interface Phone {
  context: BrowserContext;
  profile: string;
  /** A new tab on a slowed processor. */
  slowPage: () => Promise<Page>;
}

async function fill(context: BrowserContext, games: number): Promise<void> {
  const now = Date.UTC(2026, 11, 19, 18);
  const open = [
    ...LONG_GAMES.map((id) => testGame({ id, now, rules: makeRules("classic", 4, { target: 9999 }) })),
    testGame({ id: "open", now, play: WHOLE_GAME.slice(0, 4) }),
  ];
  const history = testHistory(games - open.length);
  const page = await context.newPage();
  await seed(page, [...history.games, ...open], history.players);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.close();
}

/** Runs `use` on a phone that holds this many games and has the app installed. */
export async function withPhone<T>(url: string, games: number, use: (phone: Phone) => Promise<T>): Promise<T> {
  const profile = mkdtempSync(path.join(tmpdir(), "svarta-maja-bench-"));
  const { executablePath, args } = launchOptions();
  const context = await chromium.launchPersistentContext(profile, {
    executablePath,
    args: [...args, "--remote-debugging-port=0"],
    baseURL: url,
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    locale: "en-GB",
  });
  context.setDefaultTimeout(300_000);
  // tsx wraps named functions in a helper, which the functions sent to the page then look for.
  await context.addInitScript("window.__name = (named) => named");

  async function slowPage(): Promise<Page> {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return page;
  }

  try {
    if (games > 0) await fill(context, games);
    return await use({ context, profile, slowPage });
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, force: true });
  }
}
