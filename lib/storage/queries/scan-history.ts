import { isInHistory, type OpenGame, readGame, summarise } from "../../protocol";
import { ok, type Report, type Result } from "../../result";
import { read } from "../database";
import type { StorageError } from "../errors";
import { scanStore } from "./raw-records";
import { idsAtStage } from "./summaries";

/** Hands over every game of the history, a page at a time. Resolves to the number that could not be read. */
export async function scanHistory(
  visit: (open: OpenGame, order: string) => void,
  report: Report,
): Promise<Result<number, StorageError>> {
  const repeats = await read((db) => idsAtStage(db, "repeat"));
  if (!repeats.ok) return repeats;
  const uncounted = new Set(repeats.value);
  let unreadable = 0;
  const scanned = await scanStore(
    "games",
    (record) => {
      const open = readGame(record);
      const summary = open.ok && summarise(open.value);
      if (!open.ok) unreadable += 1;
      else if (summary && isInHistory(summary) && !uncounted.has(summary.id)) visit(open.value, summary.order);
    },
    report,
  );
  return scanned.ok ? ok(unreadable) : scanned;
}
