import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import type Dexie from "dexie";
import { type Figure, inTurns, median, ratio } from "./figures";
import { type Bench, type Phone, restore, withPhone } from "./phone";
import { ROOT } from "../lib/run.js";
import { backupOfGame, csvOf } from "./release";
import { SLOWDOWN, slowed } from "./slowdown.js";
import { tapOn } from "./thumb";
import { addWatch, painted } from "./watch";

const RUNS = 3;
const LONGEST_TASK_MS = 100;
const NEEDS_PROGRESS_MS = 2000;
const CALIBRATIONS = 5;
/** How far the measured slowdown may be from the wanted one. */
const TOLERANCE = 0.6;

export interface Timing {
  time: number;
  longestTask: number;
  sawProgress: boolean;
}

/** A build, and a phone on which it holds this many games. */
interface Subject {
  url: string;
  games: number;
  phone: Phone;
}

/** Times `work` on a page that has finished loading. */
export async function timeJob(
  { context }: Phone,
  share: number,
  url: string,
  work: (page: Page) => Promise<unknown>,
): Promise<Timing> {
  const page = await context.newPage();
  await addWatch(page);
  await page.goto(url, { waitUntil: "networkidle" });
  // A locator, so that Playwright's own script is in the page before tasks are timed.
  await page.getByRole("heading", { level: 1 }).waitFor();
  const timing = await slowed(context, share, async () => {
    const seen = await page.evaluateHandle(() => {
      const record = { since: performance.now(), sawProgress: false };
      window.watch.longestTask = 0;
      void window.watch.painted("[role=progressbar]").then(() => (record.sawProgress = true));
      return record;
    });
    await work(page);
    return seen.evaluate(async (record) => {
      const time = performance.now() - record.since;
      // A long task is reported only after its end.
      await window.watch.afterPaint();
      return { time, sawProgress: record.sawProgress, longestTask: window.watch.longestTask };
    });
  });
  await page.close();
  return timing;
}

function timeStatistics({ phone }: Subject, share: number): Promise<Timing> {
  return timeJob(phone, share, "rules/", async (page) => {
    await tapOn(page, 'nav a[href$="/players/"]');
    await painted(page, 'ul[aria-label="Honours"] li');
  });
}

async function addGame({ context, profile }: Phone): Promise<void> {
  const file = path.join(profile, "game.json");
  writeFileSync(file, backupOfGame(randomUUID()));
  const page = await context.newPage();
  await addWatch(page);
  await page.goto("settings/");
  await restore(page, file);
  await page.close();
}

/** What the storage alone costs: the records of a backup, put in tables without indexes in one transaction. */
function timeBulkPut({ url, phone }: Subject, share: number): Promise<number> {
  return withPhone(url, 0, async ({ context }) => {
    const page = await context.newPage();
    await page.goto("rules/");
    await page.evaluate(readFileSync(path.join(ROOT, "node_modules/dexie/dist/dexie.min.js"), "utf8"));
    const text = readFileSync(path.join(phone.profile, "backup.json"), "utf8");
    const backup = await page.evaluateHandle((json) => JSON.parse(json) as Record<string, unknown[]>, text);
    return slowed(context, share, () =>
      backup.evaluate(async (lists) => {
        const Bare = (window as unknown as { Dexie: typeof Dexie }).Dexie;
        const db = new Bare("bare", { chromeTransactionDurability: "strict" });
        db.version(1).stores({ games: "id", players: "id", evenings: "id" });
        await db.open();
        const start = performance.now();
        await db.transaction("rw", db.tables, () =>
          Promise.all(db.tables.map((table) => table.bulkPut(lists[table.name] ?? []))),
        );
        return performance.now() - start;
      }),
    );
  });
}

const [FIRST_STATISTICS, NEXT_STATISTICS] = ["First statistics", "Statistics after one more game"];
/** Against the release. The other jobs must be no slower than there. */
const TARGETS: Record<string, number> = { [NEXT_STATISTICS]: 0.2, Restore: 0.6 };

/** In order: the first statistics store what the next read, and each build restores the backup that it made. */
const JOBS: Record<string, (subject: Subject, share: number) => Promise<Timing>> = {
  [FIRST_STATISTICS]: timeStatistics,
  [NEXT_STATISTICS]: (subject, share) => addGame(subject.phone).then(() => timeStatistics(subject, share)),
  Backup: ({ phone }, share) =>
    timeJob(phone, share, "settings/", async (page) => {
      const download = page.waitForEvent("download");
      await tapOn(page, "button", "Download backup");
      await (await download).saveAs(path.join(phone.profile, "backup.json"));
    }),
  Restore: ({ url, phone }, share) =>
    withPhone(url, 0, (empty) =>
      timeJob(empty, share, "settings/", (page) => restore(page, path.join(phone.profile, "backup.json"))),
    ),
  "Spreadsheet reading": ({ url, games }, share) =>
    withPhone(url, 0, (empty) => {
      const file = path.join(empty.profile, "games.csv");
      writeFileSync(file, csvOf(games));
      return timeJob(empty, share, "import/", async (page) => {
        await page.setInputFiles("input[type=file]", file);
        await painted(page, "h2", "games found");
        const found = await page.locator("h2", { hasText: "games found" }).textContent();
        if (found?.replace(/\D/g, "") !== String(games)) throw new Error(`"${found}" in a file with ${games}`);
      });
    }),
};

/** Times a fixed piece of arithmetic. */
function spin(): number {
  const start = performance.now();
  let state = 1;
  for (let step = 0; step < 6e7; step++) state = Math.imul(state, 48271) ^ step;
  // Kept, or the loop could be optimised away.
  Object.assign(globalThis, { state });
  return performance.now() - start;
}

/** The times of `spin`, slowed and not. */
async function timeLoop({ context }: Phone, where: "page" | "worker", share: number): Promise<[number[], number[]]> {
  const page = await context.newPage();
  // No page of the app, whose content policy would refuse this worker.
  await page.goto("data:text/html,");
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluateHandle(() => new Worker("data:text/javascript,")),
  ]);
  const time = (): Promise<number> => (where === "page" ? page.evaluate(spin) : worker.evaluate(spin));
  const times = await inTurns([() => slowed(context, share, time), time], CALIBRATIONS, (way) => way());
  await page.close();
  return times;
}

/** Stopping and waking take time of their own, so a quarter of the time is more than 4× slower. */
export async function findShare(phone: Phone): Promise<number> {
  const [slow, quick] = await timeLoop(phone, "page", 1 / SLOWDOWN);
  // The quickest runs are those that other work on the machine disturbed least.
  return Math.min(...slow) / Math.min(...quick) / SLOWDOWN ** 2;
}

async function checkSlowdown(phone: Phone, where: "page" | "worker", share: number): Promise<Figure> {
  const [slow, quick] = await timeLoop(phone, where, share);
  return {
    ...ratio(`Slowdown of a loop in a ${where}`, slow, quick, SLOWDOWN),
    target: `${SLOWDOWN} ± ${TOLERANCE}×`,
    met: Math.abs(median(slow) / median(quick) - SLOWDOWN) <= TOLERANCE,
  };
}

export function longestTask(timings: Timing[]): string {
  const longest = Math.max(...timings.map((timing) => timing.longestTask));
  // The browser reports no task shorter than 50 ms.
  return longest === 0 ? "under 50 ms" : `${longest.toFixed(0)} ms`;
}

async function measureJobs(subjects: [Subject, Subject, Subject], runs: number): Promise<Figure[]> {
  const [{ games, phone }, , { games: fewer }] = subjects;
  const times = (timings: Timing[]): number[] => timings.map(({ time }) => time);
  const share = await findShare(phone);
  const figures: Figure[] = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const [current, release, small] = await inTurns(subjects, name === FIRST_STATISTICS ? 1 : runs, (subject) =>
      job(subject, share),
    );
    const shown = current.every(({ sawProgress }) => sawProgress);
    const isBrief = current.every(({ time }) => time < NEEDS_PROGRESS_MS);
    figures.push(
      ratio(`${name}, against the release`, times(current), times(release), TARGETS[name] ?? 1),
      ratio(`${name}, ${games} against ${fewer}`, times(current), times(small), 12),
      {
        measure: `${name}, longest task`,
        result: `${longestTask(current)} (release ${longestTask(release)}), ${shown ? "with" : "no"} progress`,
        target: `≤ ${LONGEST_TASK_MS} ms`,
        met: (shown || isBrief) && current.every((timing) => timing.longestTask <= LONGEST_TASK_MS),
      },
    );
    if (name !== "Restore") continue;
    const bare = ratio(
      "Restore, against a bare bulkPut",
      times(current),
      [await timeBulkPut(subjects[0], share)],
      Infinity,
    );
    figures.push({ ...bare, target: "none" });
  }
  return [...figures, await checkSlowdown(phone, "page", share), await checkSlowdown(phone, "worker", share)];
}

export function measureWholeHistory({ url, releaseUrl, games, runs = RUNS }: Bench): Promise<Figure[]> {
  const withSubject = (url: string, games: number, use: (subject: Subject) => Promise<Figure[]>): Promise<Figure[]> =>
    withPhone(url, games, (phone) => use({ url, games, phone }));
  return withSubject(url, games, (current) =>
    withSubject(releaseUrl, games, (release) =>
      withSubject(url, Math.round(games / 10), (small) => measureJobs([current, release, small], runs)),
    ),
  );
}
