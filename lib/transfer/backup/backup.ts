import * as z from "zod/mini";
import { isMoment, localDateTime } from "../../dates";
import { cutToDepth, idOf, isTooDeep, recordText } from "../../format";
import { RECORD_LISTS, type RecordList } from "../../records";
import { fail, ok, type Result } from "../../result";
import { textOf } from "../text";

const APP = "svarta-maja";
/** The version of the file around the records. It rises whenever theirs does, so that an old app refuses it whole. */
export const BACKUP_FORMAT = 3;
export const MAX_BACKUP_MB = 50;

/** Of the whole file, once its records have been cut to their own limit. */
const MAX_DEPTH = 100;

/** More than the first line and the names of the lists take. */
const HEAD_BYTES = 2000;

const records = z.array(z.unknown());
const backupSchema = z.object({
  createdAt: z.number().check(z.refine(isMoment)),
  settings: z.record(z.string(), z.unknown()),
  games: records,
  players: records,
  evenings: records,
  houseRules: records,
  // Format 1 has none.
  seasons: z._default(records, []),
  groups: z._default(records, []),
  /** The secrets of the groups that the phone was in. Only format 2 wrote them. */
  invitations: z.catch(z.optional(z.array(z.object({ group: z.string(), fragment: z.string() }))), undefined),
});

/** The records are as they were stored, readable or not. A list may hold several copies with one id. */
export type Backup = z.infer<typeof backupSchema>;

export type BackupError =
  | { kind: "backup-too-large"; maxMb: number }
  | { kind: "backup-too-new"; format: number }
  | { kind: "backup-empty" | "not-a-backup" | "backup-cut-off" | "backup-damaged" };

export function backupName(createdAt: number): string {
  return `${APP}-${localDateTime(createdAt).date}.json`;
}

export interface BackupWriter {
  add: (list: RecordList, record: unknown) => void;
  /** For a copy that was set aside: it is left out if it would make the file too large to restore. */
  addIfRoom: BackupWriter["add"];
  finish: (head: Pick<Backup, "createdAt" | "settings">) => Blob;
}

/** Gathers a backup, one record to a line. */
export function backupWriter(): BackupWriter {
  const lines: Record<RecordList, string[]> = {
    games: [],
    players: [],
    evenings: [],
    houseRules: [],
    seasons: [],
    groups: [],
  };
  const lineOf = (record: unknown): string => `\n${recordText(cutToDepth(record))}`;
  let bytes: number | undefined;
  return {
    add: (list, record) => void lines[list].push(lineOf(record)),
    addIfRoom(list, record) {
      const line = lineOf(record);
      bytes ??= new Blob([Object.values(lines).flat().join()]).size + HEAD_BYTES;
      const grown = bytes + new Blob([line]).size + 1;
      if (backupSizeError(grown)) return;
      bytes = grown;
      lines[list].push(line);
    },
    finish: ({ createdAt, settings }) =>
      new Blob([
        JSON.stringify({ app: APP, format: BACKUP_FORMAT, createdAt, settings }).slice(0, -1),
        ...RECORD_LISTS.map((list) => `,\n"${list}":[${lines[list].join()}\n]`),
        "}\n",
      ]),
  };
}

/** Checked before a file is read into memory. */
export function backupSizeError(bytes: number): BackupError | null {
  return bytes > MAX_BACKUP_MB * 1024 * 1024 ? { kind: "backup-too-large", maxMb: MAX_BACKUP_MB } : null;
}

/** Why a file that begins like JSON cannot be parsed. One that leaves a bracket open has lost its end. */
function brokenError(text: string, opening: string): BackupError {
  const mark = `"app":"${APP}"`;
  if (!opening.includes(mark) && !`{${mark}`.startsWith(opening)) return { kind: "not-a-backup" };
  const outline = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, "");
  return { kind: outline.split(/[[{]/).length > outline.split(/[\]}]/).length ? "backup-cut-off" : "backup-damaged" };
}

/** Checks the file around the records. Each record is checked as it is restored, so a bad one never stops the rest. */
export async function readBackup(file: Uint8Array): Promise<Result<Backup, BackupError>> {
  const tooLarge = backupSizeError(file.length);
  if (tooLarge) return fail(tooLarge);
  const { text } = await textOf(file);
  const opening = text.slice(0, 1024).replace(/\s/g, "");
  if (opening === "") return fail({ kind: "backup-empty" });
  if (!opening.startsWith("{")) return fail({ kind: "not-a-backup" });

  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    return fail(brokenError(text, opening));
  }
  const { app, format } = json;
  if (app !== APP) return fail({ kind: "not-a-backup" });
  if (Number.isInteger(format) && Number(format) > BACKUP_FORMAT) {
    return fail({ kind: "backup-too-new", format: Number(format) });
  }
  const backup = backupSchema.safeParse(json);
  if (!Number.isInteger(format) || Number(format) < 1 || !backup.success) return fail({ kind: "backup-damaged" });
  // Frozen, so that the restore need not check again what its preview has.
  for (const game of backup.data.games) Object.freeze(game);
  if (!isTooDeep(backup.data)) return ok(backup.data);
  // Format 2 wrote whatever had arrived, however deep.
  for (const list of RECORD_LISTS)
    backup.data[list] = backup.data[list].map((record) => (idOf(record) === undefined ? record : cutToDepth(record)));
  return isTooDeep(backup.data, MAX_DEPTH) ? fail({ kind: "backup-damaged" }) : ok(backup.data);
}
