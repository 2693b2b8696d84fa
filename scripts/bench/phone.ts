import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../lib/chromium.js";
import { backupOf } from "./release";
import { SLOWDOWN } from "./slowdown.js";
import { tapOn } from "./thumb";
import { addWatch, painted } from "./watch";

/** What to measure, and how thoroughly. */
export interface Bench {
  /** Where this checkout's build is served. */
  url: string;
  releaseUrl: string;
  /** The size of the large history. */
  games: number;
  /** Replaces each part's own number of runs. */
  runs: number | undefined;
}

/** A browser with its own profile on disk, so that a strict commit costs what it really does. */
export interface Phone {
  context: BrowserContext;
  profile: string;
  /** A new tab whose main thread is slowed. For work that may run in a worker, see `slowed`. */
  slowPage: () => Promise<Page>;
  /** Quits the browser and starts it again, with only what is on disk. */
  relaunch: () => Promise<void>;
}

/** The backup that a phone was filled from, in its profile. */
export const HISTORY_FILE = "history.json";

/** Restores a backup, on a page that shows Settings. */
export async function restore(page: Page, file: string): Promise<void> {
  await page.setInputFiles("input[type=file]", file);
  await painted(page, "dialog button", "Restore");
  await tapOn(page, "dialog button", "Restore");
  await painted(page, "dialog h2", "The backup has been restored");
}

/** The games go in through the app, so that each build stores them in its own format. */
async function install({ context, profile }: Phone, games: number): Promise<void> {
  const page = await context.newPage();
  await addWatch(page);
  await page.goto("settings/", { waitUntil: "networkidle" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  if (games > 0) {
    const file = path.join(profile, HISTORY_FILE);
    writeFileSync(file, backupOf(games));
    await restore(page, file);
  }
  await page.close();
}

const GLANCE_MS = 250;
const MOST_GLANCES = 40;
/** The share of a core below which the browser counts as idle. */
const IDLE = 0.05;

/** Chromium goes on loading its own address bar after it has started, which would compete with the page. */
async function untilIdle(context: BrowserContext): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error("The context has no browser to ask for its processes.");
  for (let glance = 0, before = -Infinity; glance < MOST_GLANCES; glance++) {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const used = 1000 * processInfo.reduce((seconds, { cpuTime }) => seconds + cpuTime, 0);
    if (used - before < IDLE * GLANCE_MS) break;
    before = used;
    await sleep(GLANCE_MS);
  }
  await session.detach();
}

async function launch(url: string, profile: string): Promise<BrowserContext> {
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
  await untilIdle(context);
  return context;
}

/** Runs `use` on a phone that holds this many games and has the app installed. */
export async function withPhone<T>(url: string, games: number, use: (phone: Phone) => Promise<T>): Promise<T> {
  const profile = mkdtempSync(path.join(tmpdir(), "svarta-maja-bench-"));
  const phone: Phone = {
    profile,
    context: await launch(url, profile),
    async slowPage() {
      const page = await phone.context.newPage();
      const session = await phone.context.newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      return page;
    },
    async relaunch() {
      await phone.context.close();
      phone.context = await launch(url, profile);
    },
  };

  try {
    await install(phone, games);
    return await use(phone);
  } finally {
    await phone.context.close();
    rmSync(profile, { recursive: true, force: true });
  }
}
