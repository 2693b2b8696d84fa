import * as z from "zod/mini";
import { isMoment, localDateTime } from "../../protocol";
import { fail, ok, type Result } from "../../result";
import { type Pace, parseInSlices } from "../backup-json";
import { recordText } from "../raw-records";
import { utf16Order } from "../utf16";

const APP = "svarta-maja";
/** The version of the file around the records. It rises whenever theirs does, so that an old app refuses it whole. */
export const BACKUP_FORMAT = 1;
export const MAX_BACKUP_MB = 50;

/** Games come first, so that a backup made while another tab plays on holds every player that its games name. */
export const BACKUP_LISTS = ["games", "players", "evenings", "houseRules"] as const;
export type BackupList = (typeof BACKUP_LISTS)[number];

const records = z.array(z.unknown());
const backupSchema = z.object({
  createdAt: z.number().check(z.refine(isMoment)),
  settings: z.record(z.string(), z.unknown()),
  games: records,
  players: records,
  evenings: records,
  houseRules: records,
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
  add: (list: BackupList, records: readonly unknown[]) => void;
  finish: (head: Pick<Backup, "createdAt" | "settings">) => Blob;
}

/** Gathers a backup a few records at a time, one to a line. */
export function backupWriter(): BackupWriter {
  const pages: Record<BackupList, Blob[]> = { games: [], players: [], evenings: [], houseRules: [] };
  return {
    add(list, records) {
      if (records.length === 0) return;
      pages[list].push(new Blob([pages[list].length > 0 ? ",\n" : "\n", records.map(recordText).join(",\n")]));
    },
    finish: ({ createdAt, settings }) =>
      new Blob([
        JSON.stringify({ app: APP, format: BACKUP_FORMAT, createdAt, settings }).slice(0, -1),
        ...BACKUP_LISTS.flatMap((list) => [`,\n"${list}":[`, ...pages[list], "\n]"]),
        "}\n",
      ]),
  };
}

/** Checked before a file is read into memory. */
export function backupSizeError(bytes: number): BackupError | null {
  return bytes > MAX_BACKUP_MB * 1024 * 1024 ? { kind: "backup-too-large", maxMb: MAX_BACKUP_MB } : null;
}

/** An editor on Windows may have added a byte order mark, or saved the file as UTF-16. */
function plainUtf8(bytes: Uint8Array): Uint8Array {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return bytes.subarray(3);
  const wide = utf16Order(bytes);
  return wide ? new TextEncoder().encode(new TextDecoder(wide).decode(bytes)) : bytes;
}

/** Checks the file around the records. Each record is checked as it is restored, so a bad one never stops the rest. */
export async function readBackup(file: Uint8Array, pace: Pace = () => {}): Promise<Result<Backup, BackupError>> {
  const tooLarge = backupSizeError(file.length);
  if (tooLarge) return fail(tooLarge);
  const bytes = plainUtf8(file);
  const opening = new TextDecoder().decode(bytes.subarray(0, 1024)).replace(/\s/g, "");
  if (opening === "") return fail({ kind: "backup-empty" });
  if (!opening.startsWith("{")) return fail({ kind: "not-a-backup" });

  const json = await parseInSlices(bytes, pace);
  if (!json.ok) {
    const mark = `"app":"${APP}"`;
    if (!opening.includes(mark) && !`{${mark}`.startsWith(opening)) return fail({ kind: "not-a-backup" });
    return fail({ kind: json.error === "cut-off" ? "backup-cut-off" : "backup-damaged" });
  }
  const { app, format } = json.value as Record<string, unknown>;
  if (app !== APP) return fail({ kind: "not-a-backup" });
  if (Number.isInteger(format) && Number(format) > BACKUP_FORMAT) {
    return fail({ kind: "backup-too-new", format: Number(format) });
  }
  const backup = backupSchema.safeParse(json.value);
  return format === BACKUP_FORMAT && backup.success ? ok(backup.data) : fail({ kind: "backup-damaged" });
}
