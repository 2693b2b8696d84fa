import { expose } from "comlink";
import { checkRecords, exportGroup, makeBackup } from "../commands/backup";
import { planRestore, restoreBackup, type RestoreChoices } from "../commands/restore";
import type { Author } from "../format";
import type { Report, Result } from "../result";
import { type Backup, type BackupError, readBackup } from "../transfer/backup/backup";

/** The file is parsed anew for each job: its records would take far longer to hand to the page and back. */
async function withBackup<T, E>(
  file: Blob,
  job: (backup: Backup) => Promise<Result<T, E>>,
): Promise<Result<T, E | BackupError>> {
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()));
  return backup.ok ? job(backup.value) : backup;
}

const jobs = {
  makeBackup,
  exportGroup,
  checkRecords,
  planRestore: (file: Blob, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => planRestore(backup, choices, report, by)),
  restore: (file: Blob, choices: RestoreChoices, by: Author, report: Report) =>
    withBackup(file, (backup) => restoreBackup(backup, choices, report, by)),
};

export type BackupJobs = typeof jobs;
expose(jobs);
