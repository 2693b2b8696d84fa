import type { Unreadable } from "../commands/files/backup";
import type { RestoreChoices, RestorePlan } from "../commands/files/restore";
import { getOrInsert } from "../lists";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { adoptSettings, settingsForBackup } from "../platform/settings";
import type { Result } from "../result";
import type { StorageError } from "../storage/errors";
import type { BackupError } from "../transfer/backup/backup";
import type { BackupFile, BackupJobs } from "./backup.worker";
import { type JobError, type JobOptions, jobsIn } from "./job";

type Done<T, E = never> = Promise<Result<T, E | StorageError | JobError>>;

const run = jobsIn<BackupJobs>(() => new Worker(new URL("./backup.worker.ts", import.meta.url)));

export function makeBackup(options: JobOptions): Done<File> {
  return run(async (worker, report) => worker.makeBackup(settingsForBackup(), report), options);
}

export function exportGroup(id: string, options: JobOptions): Done<File> {
  return run(async (worker, report) => worker.exportGroup(id, report), options);
}

export function checkRecords(options: JobOptions): Done<Unreadable[]> {
  return run(async (worker) => worker.checkRecords(), options);
}

export function addMissingOutlines(): Done<void> {
  return run(async (worker) => worker.addMissingOutlines());
}

const ids = new WeakMap<Blob, string>();
const withId = (blob: Blob): BackupFile => ({ id: getOrInsert(ids, blob, newId), blob });

export function planRestore(file: Blob, choices: RestoreChoices, options: JobOptions): Done<RestorePlan, BackupError> {
  return run(async (worker, report) => worker.planRestore(withId(file), choices, author(), report), options);
}

export async function restore(
  file: Blob,
  choices: RestoreChoices,
  options: JobOptions,
): Done<RestorePlan, BackupError> {
  const restored = await run(
    async (worker, report) => worker.restore(withId(file), choices, author(), report),
    options,
  );
  if (restored.ok) adoptSettings(restored.value.settings);
  return restored;
}
