import type { LocalValue } from "../platform/local-value";
import { keepAwakeSetting, languageSetting, themeSetting } from "../platform/settings";
import { ok, type Result } from "../result";
import { read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { scanTable } from "../storage/scan";
import { loadSetAside } from "../storage/set-aside";
import { BACKUP_LISTS, backupName, backupWriter } from "../transfer/backup/backup";

const SETTINGS = { language: languageSetting, theme: themeSetting, keepAwake: keepAwakeSetting };

/** Takes over a backup's settings, except where a choice has been made here. */
export function adoptSettings(settings: Record<string, unknown>): void {
  for (const [name, setting] of Object.entries(SETTINGS) as [string, LocalValue<unknown>][]) {
    if (setting.get() !== setting.fallback) continue;
    setting.set(settings[name]);
    // A value that this version does not know reads as the default, and is not left behind.
    if (setting.get() === setting.fallback) setting.set(undefined);
  }
}

/** Every record as it is stored, readable or not. `onProgress` gets a share from 0 to 1. */
export async function makeBackup(
  now: number,
  onProgress: (share: number) => void = () => {},
): Promise<Result<File, StorageError>> {
  const writer = backupWriter();
  for (const list of BACKUP_LISTS) {
    const scanned = await scanTable(list, (records, { done, total }) => {
      writer.add(list, records);
      // The games are nearly all of the work.
      if (list === "games") onProgress(done / total);
      return true;
    });
    if (!scanned.ok) return scanned;
  }
  const kept = await read(loadSetAside);
  if (!kept.ok) return kept;
  for (const { list, record } of kept.value) writer.add(list, [record]);

  const settings = Object.fromEntries(Object.entries(SETTINGS).map(([name, setting]) => [name, setting.get()]));
  return ok(new File([writer.finish({ createdAt: now, settings })], backupName(now), { type: "application/json" }));
}
