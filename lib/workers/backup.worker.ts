import { expose } from "comlink";
import { checkRecords, exportGroup, makeBackup } from "../commands/files/backup";
import { addMissingOutlines } from "../commands/repeats";
import { planRestore, restoreBackup, type RestoreChoices } from "../commands/files/restore";
import type { Author } from "../format";
import type { Report, Result } from "../result";
import { type Backup, type BackupError, readBackup } from "../transfer/backup/backup";

/** A backup file, with an id that says when it is the same again. */
export interface BackupFile {
  id: string;
  blob: Blob;
}

/** How long a preview's records are kept for the restore that may follow, in milliseconds. */
const KEPT = 120_000;

let kept: { id: string; backup: Result<Backup, BackupError> } | undefined;
let forgetting: ReturnType<typeof setTimeout> | undefined;

/** The records stay in the worker: they would take far longer to hand to the page and back. */
async function withBackup<T, E>(
  { id, blob }: BackupFile,
  job: (backup: Backup) => Promise<Result<T, E>>,
): Promise<Result<T, E | BackupError>> {
  if (kept?.id !== id) kept = { id, backup: await readBackup(new Uint8Array(await blob.arrayBuffer())) };
  const { backup } = kept;
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (kept = undefined), KEPT);
  if (!backup.ok) return backup;
  // If this fails, so does the job, which then says why.
  await addMissingOutlines();
  return job(backup.value);
}

const jobs = {
  makeBackup,
  exportGroup,
  checkRecords,
  addMissingOutlines,
  planRestore: (file: BackupFile, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => planRestore(backup, choices, report, by)),
  restore: (file: BackupFile, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => restoreBackup(backup, choices, report, by)),
};

export type BackupJobs = typeof jobs;
expose(jobs);
