import type { GameSummary } from "../protocol";
import type { Database } from "./database";
import { readSummaries } from "./summaries";

const PAGE = 200;

export interface SummaryPage {
  summaries: GameSummary[];
  /** Where the next page begins, or null after the last. */
  next: string | null;
}

/** The newest summaries, of any shelf. */
export async function newestSummaries(db: Database, limit: number): Promise<GameSummary[]> {
  return readSummaries(db, await db.summaries.orderBy("order").reverse().limit(limit).toArray());
}

/** A page of all the summaries, by id. Read at once, a long history would freeze the screen. */
export async function summaryPage(db: Database, after: string): Promise<SummaryPage> {
  const records = await db.summaries.where(":id").above(after).limit(PAGE).toArray();
  const next = records.length < PAGE ? null : (records.at(-1) as { id: string }).id;
  return { summaries: await readSummaries(db, records), next };
}
