import type { ZodMiniType } from "zod/mini";
import { fail, ok, type Result } from "../result";
import { cutToDepth, fingerprint } from "./raw-record";

/** The version of every stored record. Raising it needs a step in `MIGRATIONS`. */
export const FORMAT = 3;

export type RecordKind = "game" | "player" | "evening" | "houseRules" | "season" | "group";
export type Migration = (record: object, kind: RecordKind) => object;

/** Nothing but the record goes in, so every phone gets the same bytes. Entries stay as they are. */
function fromFormat1(record: object, kind: RecordKind): object {
  const migrated: Record<string, unknown> = { ...record, format: 2 };
  if (kind === "game") delete migrated.eveningId;
  if (kind !== "evening") return migrated;
  const { place, note, ...evening } = migrated;
  const wordings = Object.entries({ note, place })
    .filter(([, text]) => text !== "")
    .map(([field, text]) => ({ id: `${field}-${fingerprint(text)}`, field, text, clock: 0, by: null }));
  return { ...evening, cameWith: null, wordings };
}

/** Format 3 only adds fields. Its number tells an earlier app that such a record is newer, and not damaged. */
function fromFormat2(record: object): object {
  return { ...record, format: 3 };
}

/** The first step takes a record from format 1 to 2, the second from 2 to 3. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1, fromFormat2];

export type RecordError = { kind: "too-new"; format: number } | { kind: "damaged"; detail: string };

/** Whether a record that has not been checked says that a later version made it. */
export function isTooNew(raw: unknown): boolean {
  const format = typeof raw === "object" && raw !== null && "format" in raw ? raw.format : null;
  return typeof format === "number" && Number.isInteger(format) && format > FORMAT;
}

/** The one door for stored and imported records: version, depth, migration, shape. */
export function readRecord<T>(kind: RecordKind, schema: ZodMiniType<T>, raw: unknown): Result<T, RecordError> {
  if (typeof raw !== "object" || raw === null || !("format" in raw)) return fail({ kind: "damaged", detail: "format" });
  const { format } = raw;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    return fail({ kind: "damaged", detail: "format" });
  }
  if (format > FORMAT) return fail({ kind: "too-new", format });
  const shallow = cutToDepth(raw) as object;
  const current = MIGRATIONS.slice(format - 1).reduce((record, migrate) => migrate(record, kind), shallow);
  const parsed = schema.safeParse(current);
  if (parsed.success) return ok(parsed.data);
  return fail({ kind: "damaged", detail: parsed.error.issues[0]?.path.join(".") || kind });
}
