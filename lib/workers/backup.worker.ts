import { expose } from "comlink";
import { checkRecords, makeBackup } from "../commands/backup";
import { planRestore, restoreBackup } from "../commands/restore";
import type { Report, Result } from "../result";
import { type Backup, type BackupError, readBackup } from "../transfer/backup/backup";
import type { Namesakes } from "../transfer/backup/namesakes";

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
  checkRecords,
  planRestore: (file: Blob, report: Report) => withBackup(file, (backup) => planRestore(backup, report)),
  restore: (file: Blob, same: Namesakes[], report: Report, phone: string) =>
    withBackup(file, (backup) => restoreBackup(backup, same, report, phone)),
};

export type BackupJobs = typeof jobs;
expose(jobs);
