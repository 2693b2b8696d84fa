import { sameJson } from "../../json";
import { compareText, getOrInsert } from "../../lists";
import { nameKey } from "../../names";
import { isDeleted, type OpenGame, readGame } from "../../protocol";

/** A game as its spreadsheet had it. */
export interface Imported {
  id: string;
  date: string | null;
  names: string[];
  /** Each row's points. */
  rows: string[];
  /** Whether a person has changed it since. */
  touched: boolean;
}

/** An import on this phone, and the same game as another phone imported it. */
export interface ImportedTwice {
  ours: string;
  theirs: string;
  /** `same` leaves theirs out, as it holds nothing more. Otherwise the other one waits in Recently deleted. */
  keep: "same" | "ours" | "theirs";
}

/** This many rows alike are no coincidence. A shorter game must also agree in its date or its names. */
const TELLING = 4;
/** Each phone may have dealt with this many of a game's slips in its own way. */
const SLIPS = 2;

/** In every release, an import gives a game and all its entries one moment. This tells without reading the record. */
export function seemsImported(raw: unknown): boolean {
  const { createdAt, log } = (raw ?? {}) as { createdAt?: unknown; log?: unknown };
  return Array.isArray(log) && log.some((entry) => (entry as { at?: unknown } | null)?.at === createdAt);
}

/** Null for a game that was played in the app, and for one that is deleted or cannot be read. */
export function importedOf(raw: unknown): Imported | null {
  const open = seemsImported(raw) ? readGame(raw) : null;
  if (!open?.ok || isDeleted(open.value.game)) return null;
  const { game } = open.value;
  const log = game.log.filter((entry) => entry.at === game.createdAt);
  const original = log.length === game.log.length ? open : readGame({ ...game, log });
  const rows = original.ok ? rowsOf(original.value) : [];
  // Play again, and a game that the release continued, also begin with an entry of their own moment.
  const isImport = rows.length > 0 && log.some(({ type }) => type === "record" || type === "end");
  const touched = log.length < game.log.length || game.dateEdit !== undefined || game.renamed !== undefined;
  const names = game.roster.map(({ name }) => nameKey(name));
  return isImport ? { id: game.id, date: game.date, names, rows, touched } : null;
}

function rowsOf({ state }: OpenGame): string[] {
  return state.lines.flatMap((line) =>
    line.type === "row" ? line.points.join() : line.type === "carry" ? line.totals.join() : [],
  );
}

/** How many rows of one game the other lacks. */
function lacking(one: Imported, other: Imported): number {
  const left = [...other.rows];
  return one.rows.filter((row) => !left.includes(row) || !left.splice(left.indexOf(row), 1)).length;
}

/** Higher the more alike they are, and 0 for different games. */
function likeness(a: Imported, b: Imported): number {
  const context = Number(a.date === b.date) + Number(sameJson(a.names, b.names));
  if (sameJson(a.rows, b.rows)) return context > 0 || a.rows.length >= TELLING ? 3 + context : 0;
  const slips = Math.max(lacking(a, b), lacking(b, a));
  return slips <= SLIPS && Math.max(a.rows.length, b.rows.length) - slips >= TELLING ? context : 0;
}

/** Both phones choose alike, so that neither ends up deleting the copy that the other kept. */
function keeper(ours: Imported, theirs: Imported): ImportedTwice["keep"] {
  if (!theirs.touched && sameJson(ours.rows, theirs.rows)) return "same";
  return (Number(theirs.touched) - Number(ours.touched) || compareText(ours.id, theirs.id)) > 0 ? "theirs" : "ours";
}

/** Pairs the games that arrive with those here, each at most once, and the most alike first. */
export function findImportedTwice(here: readonly Imported[], arriving: readonly Imported[]): ImportedTwice[] {
  const holding = new Map<string, Imported[]>();
  for (const game of here)
    for (const row of new Set(game.rows)) getOrInsert(holding, row, (): Imported[] => []).push(game);

  const candidates = arriving.flatMap((theirs) => {
    // Of any three rows, at least one is no slip.
    const rarest = theirs.rows.map((row) => holding.get(row) ?? []).sort((a, b) => a.length - b.length);
    const sharing = [...new Set(rarest.slice(0, SLIPS + 1).flat())];
    return sharing.map((ours) => ({ ours, theirs, score: likeness(ours, theirs) })).filter(({ score }) => score > 0);
  });
  const paired = new Set<Imported>();
  return candidates
    .sort((a, b) => b.score - a.score)
    .flatMap(({ ours, theirs }) => {
      if (paired.has(ours) || paired.has(theirs)) return [];
      paired.add(ours).add(theirs);
      return { ours: ours.id, theirs: theirs.id, keep: keeper(ours, theirs) };
    });
}
