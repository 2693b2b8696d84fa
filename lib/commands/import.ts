import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { isIn } from "../format";
import { commonText } from "../i18n/common";
import type { Language } from "../i18n/language";
import { today } from "../platform/clock";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { type Game, lastPlayedAt, summarySchema, withDeleted } from "../protocol";
import { playersIn } from "../records";
import { ok, type Report, type Result } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { mergeIn, OWN_EDIT } from "../storage/merge-in";
import { loadGame, type SaveError } from "../storage/queries/games";
import { loadPlayers } from "../storage/queries/players";
import { scanHistory } from "../storage/queries/scan-history";
import { changeGame, eraseRecords, write } from "../storage/write";
import { type ImportDraft, type Preview, previewOf, recordsOf } from "../transfer/spreadsheet/preview/preview";
import { type Fingerprint, fingerprintOf } from "../transfer/spreadsheet/preview/repeats";
import { readForPreview } from "../transfer/spreadsheet/read-sheet";
import type { SpreadsheetError, SpreadsheetHints } from "../transfer/spreadsheet/types";
import { setDeleted } from "./game";

/** A file or pasted cells, and what the person has told the reader. */
export interface ImportSource extends Pick<SpreadsheetHints, "fileName" | "rules" | "answers"> {
  /** As text, it is what `packFile` gave. */
  bytes: Uint8Array | string;
  /** Whether this file has just been read, with other answers. */
  again?: boolean;
  /** Of the names that guests get. */
  language: Language;
}

/** What an import stored. */
export interface Receipt {
  name: string;
  games: string[];
  players: string[];
  /** The games that have grown, whose earlier state is among the recently deleted. */
  replaced?: string[];
}

/** A file small enough to be kept across a reload. */
export function packFile(bytes: Uint8Array): Result<string, never> {
  return ok(btoa(strFromU8(deflateSync(bytes, { level: 1 }), true)));
}

/** Kept from a file's first reading, so that answering a question does not go through the history again. */
let history: Fingerprint[] | undefined;

/** Stores nothing. The history is searched only once the file has proved to hold games, so a refusal is quick. */
export async function previewImport(
  { bytes, language, again, ...hints }: ImportSource,
  report: Report,
): Promise<Result<Preview, SpreadsheetError | StorageError>> {
  if (!again) history = undefined;
  const file = typeof bytes === "string" ? inflateSync(strToU8(atob(bytes), true)) : bytes;
  const spreadsheet = await readForPreview(file, {
    ...hints,
    today: today(),
    breathe: (share) => void report(share / 2),
  });
  if (!spreadsheet.ok) return spreadsheet;
  if (!history && !spreadsheet.value.problem) {
    const stored: Fingerprint[] = [];
    const scanned = await scanHistory(
      (open) => stored.push(fingerprintOf(open)),
      (share) => report(0.5 + share * 0.45),
    );
    if (!scanned.ok) return scanned;
    history = stored;
  }
  return ok(previewOf(spreadsheet.value, history ?? [], commonText[language].guest));
}

/** Stores all of the ticked games or none. */
export async function importGames(
  name: string,
  draft: ImportDraft,
  report: Report,
  by = author(),
): Promise<Result<Receipt, SaveError>> {
  const known = await read(loadPlayers);
  if (!known.ok) return known;
  const { games, players } = recordsOf(draft, playersIn(known.value, draft.groupId ?? null), Date.now(), newId);
  const grown = draft.games.flatMap(({ replaces }, index) => (draft.choices[index]?.include && replaces) || []);
  const replaced = new Set<string>();
  const stored = await write(async (db) => {
    for (const id of grown) {
      // Another group's copy is that group's own.
      const old = await loadGame(db, id);
      if (!old.ok || !isIn(draft.groupId ?? null, old.value.game)) continue;
      if ((await changeGame(db, id, (game) => withDeleted(game, true, by))).ok) replaced.add(id);
    }
    return mergeIn(db, { games, players }, OWN_EDIT, { report });
  }, report);
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  return stored.ok ? ok({ name, games: ids(games), players: ids(players), replaced: [...replaced] }) : stored;
}

/** Those of these players whom no game and no merge names. */
async function unusedPlayers(db: Database, ids: readonly string[]): Promise<string[]> {
  const unused = new Set(ids);
  if (unused.size === 0) return [];
  for (const { id, aliasOf } of (await loadPlayers(db)).values()) {
    if (aliasOf !== null) for (const merged of [id, aliasOf]) unused.delete(merged);
  }
  await db.summaries.each((record) => {
    const summary = summarySchema.safeParse(record);
    // A damaged summary might name any of them.
    if (!summary.success) unused.clear();
    else for (const { playerId } of summary.data.roster) unused.delete(playerId ?? "");
  });
  return [...unused];
}

function isAsImported(game: Game): boolean {
  const moments = [lastPlayedAt(game), game.editedAt.roster, game.editedAt.date];
  return !game.groupId && !game.renamed && !game.dateEdit && moments.every((moment) => moment === game.createdAt);
}

/**
 * Takes an import back. A game that has since been changed goes to the recently deleted, since it holds something
 * that the file does not. So does a group's, for the other phones to hear of it.
 * Resolves to the number of those.
 */
export async function undoImport(receipt: Receipt, by = author()): Promise<Result<number, SaveError>> {
  const erased = await write(async (db) => {
    const untouched: string[] = [];
    const changed: string[] = [];
    for (const id of receipt.games) {
      const open = await loadGame(db, id);
      if (open.ok) (isAsImported(open.value.game) ? untouched : changed).push(id);
    }
    await eraseRecords(db, { games: untouched });
    for (const id of receipt.replaced ?? []) await changeGame(db, id, (game) => withDeleted(game, false, by));
    await eraseRecords(db, { players: await unusedPlayers(db, receipt.players) });
    return ok(changed);
  });
  if (!erased.ok) return erased;
  for (const id of erased.value) {
    const deleted = await setDeleted(id, true, by);
    if (!deleted.ok) return deleted;
  }
  return ok(erased.value.length);
}
