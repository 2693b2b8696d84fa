import * as z from "zod/mini";
import type { CsvExport } from "../commands/files/export-csv";
import type { ImportSource, Receipt } from "../commands/files/import";
import { localValue } from "../platform/local-value";
import { author } from "../platform/phone";
import type { Result } from "../result";
import type { StorageError } from "../storage/errors";
import type { SaveError } from "../storage/queries/games";
import { shownGroup } from "../storage/queries/groups";
import type { CsvStyle } from "../transfer/spreadsheet/own-csv/write";
import type { ImportDraft, Preview } from "../transfer/spreadsheet/preview/preview";
import type { SpreadsheetError } from "../transfer/spreadsheet/types";
import { type JobError, type JobOptions, jobsIn } from "./job";
import type { SpreadsheetJobs } from "./spreadsheet.worker";

type Done<T, E = SaveError> = Promise<Result<T, E | StorageError | JobError>>;

const run = jobsIn<SpreadsheetJobs>(() => new Worker(new URL("./spreadsheet.worker.ts", import.meta.url)));

/** Kept so that the import can still be undone after a look at the history. A worker has no localStorage. */
export const lastImport = localValue<Receipt | null>(
  "last-import",
  z.nullable(
    z.object({
      name: z.string(),
      games: z.array(z.string()),
      players: z.array(z.string()),
      evenings: z.optional(z.array(z.string())),
      replaced: z.optional(z.array(z.string())),
    }),
  ),
  null,
);

/** Starts the worker while the person is still choosing a file. */
export function wakeReader(): void {
  void run(async (worker) => worker.wake());
}

export function previewImport(source: ImportSource, options: JobOptions): Done<Preview, SpreadsheetError> {
  return run(async (worker, report) => worker.previewImport(source, report), options);
}

export function packFile(bytes: Uint8Array): Done<string, never> {
  return run(async (worker) => worker.packFile(bytes));
}

export async function importGames(name: string, draft: ImportDraft, options: JobOptions): Done<Receipt> {
  const stored = await run(async (worker, report) => worker.importGames(name, draft, report, author()), options);
  if (stored.ok) lastImport.set(stored.value);
  return stored;
}

export async function undoImport(receipt: Receipt): Done<number> {
  const undone = await run(async (worker) => worker.undoImport(receipt, author()));
  if (undone.ok) lastImport.set(undefined);
  return undone;
}

export function exportCsv(gameId: string | undefined, style: CsvStyle, options: JobOptions): Done<CsvExport> {
  return run(async (worker, report) => worker.exportCsv(gameId, style, report, shownGroup.get()), options);
}
