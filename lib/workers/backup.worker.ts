import { expose } from "comlink";
import { checkRecords, exportGroup, makeBackup } from "../commands/files/backup";
import { addMissingOutlines } from "../commands/repeats";
import { planRestore, restoreBackup, type RestoreChoices } from "../commands/files/restore";
import type { Author } from "../format";
import type { Report, Result } from "../result";
import { type Backup, type BackupError, readBackup } from "../transfer/backup/backup";

/** The file is parsed anew for each job: its records would take far longer to hand to the page and back. */
async function withBackup<T, E>(
  file: Blob,
  job: (backup: Backup) => Promise<Result<T, E>>,
): Promise<Result<T, E | BackupError>> {
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()));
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
  planRestore: (file: Blob, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => planRestore(backup, choices, report, by)),
  restore: (file: Blob, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => restoreBackup(backup, choices, report, by)),
};

export type BackupJobs = typeof jobs;
expose(jobs);
