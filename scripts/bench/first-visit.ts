import { readFileSync } from "node:fs";
import path from "node:path";
import lighthouse, { type Result } from "lighthouse";
import { BUDGETS, scriptWeight } from "../../e2e/support/bytes";
import { atMost, type Figure, median } from "./figures";
import { type Bench, type Phone, withPhone } from "./phone";
import { OPEN_GAME } from "./release";

const RUNS = 3;
const PAGES = [
  ["home", "./"],
  ["game", OPEN_GAME],
] as const;
const LEAST_SCORES = { performance: 95, accessibility: 100, "best-practices": 100 };

/** Lighthouse clears the caches and the worker before each run, and keeps the games. */
async function audit(phone: Phone, url: string): Promise<Result> {
  const port = parseInt(readFileSync(path.join(phone.profile, "DevToolsActivePort"), "utf8"));
  const run = await lighthouse(url, { port, onlyCategories: Object.keys(LEAST_SCORES) });
  if (!run || run.lhr.runtimeError) throw new Error(`Lighthouse failed on ${url}: ${run?.lhr.runtimeError?.message}`);
  return run.lhr;
}

function scoresOf(name: string, reports: Result[]): Figure[] {
  const scores = Object.entries(LEAST_SCORES).map(([category, least]): Figure => {
    const score = Math.round(100 * median(reports.map((report) => report.categories[category]?.score ?? 0)));
    return {
      measure: `Lighthouse ${category.replace("-", " ")}, ${name}`,
      result: String(score),
      target: `≥ ${least}`,
      met: score >= least,
    };
  });
  const shift = Math.max(...reports.map((report) => report.audits["cumulative-layout-shift"]?.numericValue ?? NaN));
  return [...scores, atMost(`Lighthouse layout shift, ${name}`, shift, 0, "", 4)];
}

export function measureFirstVisit({ url, runs = RUNS }: Bench): Promise<Figure[]> {
  return withPhone(url, 5, async (phone) => {
    const figures: Figure[] = [];
    const page = await phone.context.newPage();
    for (const [name, route] of PAGES) {
      figures.push(atMost(`First-load JavaScript, ${name}`, await scriptWeight(page, route), BUDGETS[name], "KiB", 1));
    }
    await page.close();
    for (const [name, route] of PAGES) {
      const reports: Result[] = [];
      while (reports.length < runs) reports.push(await audit(phone, new URL(route, url).href));
      figures.push(...scoresOf(name, reports));
    }
    return figures;
  });
}
