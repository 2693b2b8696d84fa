import { type OpenGame, readGame, summarise } from "../protocol";
import { ok, type Result, successes } from "../result";
import { isInHistory } from "../stats/evenings";
import type { StorageError } from "./errors";
import { scanTable } from "./scan";

/** Hands over every game of the history, a page at a time. Resolves to the number that could not be read. */
export async function scanHistory(
  visit: (open: OpenGame, order: string) => void,
  report: (done: number) => void,
): Promise<Result<number, StorageError>> {
  let unreadable = 0;
  const scanned = await scanTable("games", (records, { done, total }) => {
    const games = successes(records.map(readGame));
    unreadable += records.length - games.length;
    for (const open of games) {
      const summary = summarise(open);
      if (isInHistory(summary)) visit(open, summary.order);
    }
    report(done / total);
    return true;
  });
  return scanned.ok ? ok(unreadable) : scanned;
}
