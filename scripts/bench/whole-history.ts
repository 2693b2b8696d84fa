import path from "node:path";
import type { Page } from "@playwright/test";
import { atMost, type Figure, ratio } from "./figures";
import { type Phone, withPhone } from "./phone";
import { addWatch, painted } from "./watch";

const RUNS = 3;

interface Job {
  time: number;
  longestTask: number;
  sawProgress: boolean;
}

/** Times `work` on a page that has finished loading. */
async function timeJob(phone: Phone, url: string, work: (page: Page) => Promise<unknown>): Promise<Job> {
  const page = await phone.slowPage();
  await addWatch(page);
  await page.goto(url, { waitUntil: "networkidle" });
  await painted(page, "h1");
  const seen = await page.evaluateHandle(() => {
    const record = { since: performance.now(), sawProgress: false };
    window.watch.longestTask = 0;
    void window.watch.painted("[role=progressbar]").then(() => (record.sawProgress = true));
    return record;
  });
  await work(page);
  const job = await seen.evaluate(({ since, sawProgress }) => ({
    sawProgress,
    longestTask: window.watch.longestTask,
    time: performance.now() - since,
  }));
  await page.close();
  return job;
}

function jobsWith(url: string, games: number): Promise<Record<"Statistics" | "Backup" | "Restore", Job[]>> {
  return withPhone(url, games, async (phone) => {
    const file = path.join(phone.profile, "backup.json");
    const jobs = { Statistics: [] as Job[], Backup: [] as Job[], Restore: [] as Job[] };

    async function statistics(page: Page): Promise<void> {
      await page.click('nav a[href$="/players/"]');
      await painted(page, 'ul[aria-label="Honours"] li');
    }
    async function backup(page: Page): Promise<void> {
      const download = page.waitForEvent("download");
      await page.getByRole("button", { name: /^Download backup/ }).click();
      await (await download).saveAs(file);
    }
    async function restore(page: Page): Promise<void> {
      await page.setInputFiles("input[type=file]", file);
      await painted(page, "dialog button", "Restore");
      await page.getByRole("button", { name: "Restore", exact: true }).click();
      await painted(page, "dialog h2", "The backup has been restored");
    }

    while (jobs.Restore.length < RUNS) {
      jobs.Statistics.push(await timeJob(phone, "./", statistics));
      jobs.Backup.push(await timeJob(phone, "settings/", backup));
      jobs.Restore.push(await withPhone(url, 0, (empty) => timeJob(empty, "settings/", restore)));
    }
    return jobs;
  });
}

export async function measureWholeHistory(url: string): Promise<Figure[]> {
  const [small, large] = [await jobsWith(url, 500), await jobsWith(url, 5000)];
  return (["Statistics", "Backup", "Restore"] as const).flatMap((name) => {
    const times = (jobs: Job[]): number[] => jobs.map((job) => job.time);
    const longest = Math.max(...large[name].map((job) => job.longestTask));
    const shown = large[name].every((job) => job.sawProgress);
    const task = atMost(`${name}, longest task with 5,000`, longest, 200, "ms");
    return [
      ratio(`${name}, 5,000 against 500`, times(large[name]), times(small[name]), 12),
      // The browser reports no task shorter than 50 ms.
      {
        ...task,
        result: `${longest === 0 ? "under 50 ms" : task.result}, ${shown ? "with" : "no"} progress`,
        met: task.met && shown,
      },
    ];
  });
}
