import { readFileSync } from "node:fs";
import path from "node:path";
import { RECORD_LISTS } from "../records";
import { type Backup, backupWriter } from "../transfer/backup/backup";
import { FRIDAY_EVENING } from "./games";

/** A backup as format 1 wrote it. It is never edited: every later version must open it. */
export const FROZEN_BACKUP = readFileSync(
  path.join(import.meta.dirname, "../storage/testing/backup-format-1.json.txt"),
);

export function testBackup(parts: Partial<Backup>): Backup {
  return {
    createdAt: FRIDAY_EVENING,
    settings: {},
    games: [],
    players: [],
    evenings: [],
    houseRules: [],
    seasons: [],
    groups: [],
    ...parts,
  };
}

/** The file that the app would write, as from `backupBytes(testHistory(500))`. */
export async function backupBytes(parts: Partial<Backup>) {
  const backup = testBackup(parts);
  const writer = backupWriter();
  for (const list of RECORD_LISTS) for (const record of backup[list]) writer.add(list, record);
  return Buffer.from(await writer.finish(backup).arrayBuffer());
}
