import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Author } from "../../format";
import { commonText } from "../../i18n/common";
import type { Language } from "../../i18n/language";
import { sameJson } from "../../json";
import { today } from "../../platform/clock";
import { newId } from "../../platform/ids";
import { author } from "../../platform/phone";
import { type Game, lastPlayedAt, summarise, summarySchema, withDeleted, withRepeatAnswer } from "../../protocol";
import { type Evening, eveningAt, eveningKey, notesOf, playersIn, withNote } from "../../records";
import { IMPORT } from "../../records/repeats/outline";
import { ok, type Report, type Result } from "../../result";
import { type Database, read } from "../../storage/database";
import type { StorageError } from "../../storage/errors";
import { mergeIn, OWN_EDIT, WHERE_POSSIBLE } from "../../storage/merge-in";
import { erasedSources } from "../../storage/queries/erased";
import { recordsOfEvening } from "../../storage/queries/evenings";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { loadPlayers } from "../../storage/queries/players";
import { allOutlines } from "../../storage/queries/repeats";
import { summariesOfEvening } from "../../storage/queries/summaries";
import { changeGame, eraseRecords, write } from "../../storage/write";
import { type ImportDraft, type Preview, previewOf, recordsOf } from "../../transfer/spreadsheet/preview/preview";
import type { History } from "../../transfer/spreadsheet/preview/repeats";
import { readForPreview } from "../../transfer/spreadsheet/read-sheet";
import type { SpreadsheetError, SpreadsheetHints } from "../../transfer/spreadsheet/types";
import { addMissingOutlines } from "../repeats";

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
  /** The records that gave evenings their place. */
  evenings?: string[];
  /** Format 2 moved the start of a game that had grown to the recently deleted. */
  replaced?: string[];
}

/** A file small enough to be kept across a reload. */
export function packFile(bytes: Uint8Array): Result<string, never> {
  return ok(btoa(strFromU8(deflateSync(bytes, { level: 1 }), true)));
}

/** Kept from a file's first reading, so that answering a question does not go through the history again. */
let history: History | undefined;

const NO_HISTORY: History = { games: [], erased: new Set(), players: new Map() };

async function loadHistory(db: Database): Promise<History> {
  return { games: await allOutlines(db), erased: await erasedSources(db), players: await loadPlayers(db) };
}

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
    const added = await addMissingOutlines();
    const stored = added.ok ? await read(loadHistory) : added;
    if (!stored.ok) return stored;
    history = stored.value;
  }
  void report(0.75);
  return ok(previewOf(spreadsheet.value, history ?? NO_HISTORY, commonText[language].guest));
}

/** The records that give evenings the file's places. An evening that has a place keeps it. */
async function placeRecords(db: Database, places: [string, string, string][], by: Author): Promise<Evening[]> {
  const records: Evening[] = [];
  for (const [evening, place, id] of places) {
    if (notesOf(await recordsOfEvening(db, evening)).get(evening)?.place) continue;
    // A record of its own, which an undo can take away whole.
    records.push(...withNote([], evening, { place, note: "" }, id, by));
  }
  return records;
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
  const made = recordsOf(draft, playersIn(known.value, draft.groupId ?? null), by, newId);
  const { games, players, overruled } = made;
  const places = [...made.places].map(([evening, place]): [string, string, string] => [evening, place, newId()]);
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  return write<Receipt, SaveError>(async (db) => {
    const evenings = await placeRecords(db, places, by);
    const stored = await mergeIn(db, { games, players, evenings }, OWN_EDIT, { report });
    if (!stored.ok) return stored;
    for (const [id, answer] of overruled) await changeGame(db, id, (game) => withRepeatAnswer(game, answer));
    return ok({ name, games: ids(games), players: ids(players), evenings: ids(evenings) });
  }, report);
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

/** Takes away the place that an import gave an evening, and all that was written of one that has no game left. */
async function undoNotes(db: Database, evening: string, given: readonly string[]): Promise<void> {
  const written = await recordsOfEvening(db, evening);
  if (written.length === 0) return;
  // A copy that the import stood in for is about to count again.
  const isOver = (await summariesOfEvening(db, evening)).every(({ shelf }) => shelf === "deleted");
  const records = written.flatMap((record) => {
    const wordings = record.wordings.map((wording) =>
      isOver || given.some((id) => wording.id.includes(id)) ? { ...wording, text: "" } : wording,
    );
    return sameJson(wordings, record.wordings) ? [] : { ...record, wordings };
  });
  // A group's other phones must hear of it, so there the records stay, emptied.
  const isBlank = ({ wordings, attendance }: Evening): boolean => !attendance && wordings.every(({ text }) => !text);
  const gone = eveningAt(evening).groupId === null ? records.filter(isBlank) : [];
  await mergeIn(db, { evenings: records.filter((record) => !gone.includes(record)) }, WHERE_POSSIBLE);
  await eraseRecords(db, { evenings: gone.map(({ id }) => id) });
}

/**
 * Takes an import back. A game that has since been changed goes to the recently deleted, since it holds something
 * that the file does not. So does a group's, for the other phones to hear of it.
 * Resolves to the number of those.
 */
export function undoImport(receipt: Receipt, by = author()): Promise<Result<number, SaveError>> {
  const undoer = { ...by, phone: IMPORT, phoneName: "" };
  return write<number, SaveError>(async (db) => {
    const untouched: string[] = [];
    const evenings = new Set<string>();
    let changed = 0;
    for (const id of receipt.games) {
      const open = await loadGame(db, id);
      if (!open.ok) continue;
      const evening = eveningKey(summarise(open.value));
      if (evening) evenings.add(evening);
      if (isAsImported(open.value.game)) untouched.push(id);
      else {
        const deleted = await changeGame(db, id, (game) => withDeleted(game, true, undoer));
        if (!deleted.ok) return deleted;
        changed += 1;
      }
    }
    await eraseRecords(db, { games: untouched });
    for (const id of receipt.replaced ?? []) await changeGame(db, id, (game) => withDeleted(game, false, by));
    await eraseRecords(db, { players: await unusedPlayers(db, receipt.players) });
    for (const evening of evenings) await undoNotes(db, evening, receipt.evenings ?? []);
    return ok(changed);
  });
}
