import { groupOf } from "../../format";
import { sameJson } from "../../json";
import { nameKey } from "../../names";
import {
  type Entry,
  type GameSource,
  type GameState,
  type GameSummary,
  isFormat1,
  isInHistory,
  type OpenGame,
  type RepeatAnswer,
  replay,
  type RosterPlace,
  summarise,
} from "../../protocol";

/** Stands for the phone in entries that no phone scored at the table: those from a spreadsheet or an old pad. */
export const IMPORT = "import";

/** This many deals alike are no coincidence. */
export const TELLING = 3;

/** A game that does not count, since `of` does. While it is `open`, somebody has yet to say that they are one. */
export interface Repeat {
  of: string;
  open: boolean;
}

/** What tells one game from another. Like a summary, it can always be made again from the game. */
export interface Outline extends Pick<GameSummary, "id" | "night" | "status" | "totals"> {
  groupId: string | null;
  /** Whether it is part of the history, repeat or not. */
  listed: boolean;
  /** By a person's wish. Undoing an import is no wish to be rid of its games for good. */
  deleted: boolean;
  date: string | null;
  people: RosterPlace[];
  /** The points of each row, by roster place. */
  rows: number[][];
  /** Whether the first row is totals, with no deals behind it. */
  carried: boolean;
  /** The phone that wrote the first row, or `IMPORT`. Format 1 named none. */
  scorer: string | null;
  /** When it was played, if the app saw that. */
  span: [from: number, to: number] | null;
  /** The game as it was imported. Earlier releases and links tell neither batch nor position. */
  source?: Pick<GameSource, "date" | "names" | "rows"> & Partial<GameSource>;
  /** Whether someone has changed it from its source. */
  corrected: boolean;
  answers: RepeatAnswer[];
  repeat?: Repeat;
}

function rowsOf({ lines }: GameState): number[][] {
  return lines.flatMap((line) => (line.type === "row" ? [line.points] : line.type === "carry" ? [line.totals] : []));
}

export function outlineOf(open: OpenGame, summary = summarise(open)): Outline {
  const { game, state } = open;
  // Format 1 named no author, but gave an imported game and its entries one moment.
  const isImported = (entry: Entry): boolean => (isFormat1(entry) ? entry.at === game.createdAt : entry.by === IMPORT);
  const imported = game.log.filter(isImported);
  const isImport = imported.some((entry) => !isFormat1(entry) || entry.type === "record" || entry.type === "end");
  const isEdited = imported.length < game.log.length;
  const rows = rowsOf(state);

  function sourceInLog(): Outline["source"] {
    const original = isEdited ? replay({ ...game, log: imported }) : null;
    return {
      date: game.dateEdit ? null : game.date,
      names: state.roster.map(({ name }) => name),
      rows: original?.ok ? rowsOf(original.value) : rows,
    };
  }

  const source = game.source ?? (isImport ? sourceInLog() : undefined);
  const isRenamed = game.renamed?.some(({ name }) => !source?.names.some((old) => nameKey(old) === nameKey(name)));
  // To date a game that the spreadsheet did not date puts nothing right.
  const isRedated = game.dateEdit !== undefined || (source?.date ?? game.date) !== game.date;
  const first = state.lines.find(({ type }) => type === "row" || type === "carry");
  return {
    id: game.id,
    groupId: groupOf(game),
    listed: isInHistory(summary) && !summary.forked,
    deleted: summary.shelf === "deleted" && game.deletedEdit?.by !== IMPORT,
    date: game.date,
    night: summary.night,
    status: state.status,
    people: state.roster,
    rows,
    totals: summary.totals,
    carried: first?.type === "carry",
    scorer: source ? IMPORT : (first?.writtenBy[0]?.by ?? null),
    span: source || game.dateEdit ? null : [game.createdAt, summary.playedAt],
    ...(source && { source }),
    corrected: Boolean(source && (isEdited || isRenamed || isRedated || !sameJson(source.rows, rows))),
    answers: game.repeatAnswers ?? [],
  };
}

/** Whether someone may be scoring it at this moment. Its first deals alone then say what game it is. */
export function isAtTable({ status, scorer }: Outline): boolean {
  return status === "playing" && scorer !== IMPORT;
}

/** Two games that are two however alike they look: one import held both, or the app saw them played apart. */
export function areTwo(a: Outline, b: Outline): boolean {
  if (a.source || b.source) return a.source?.batch !== undefined && a.source.batch === b.source?.batch;
  if (a.scorer === b.scorer || (isAtTable(a) && isAtTable(b))) return true;
  const inTurn = a.span && b.span && (a.span[1] <= b.span[0] || b.span[1] <= a.span[0]);
  return Boolean(inTurn) && a.people.some(({ playerId }) => playerId && b.people.some((p) => p.playerId === playerId));
}

/** The same for any order of the columns, and with or without a column for someone who came later. */
export function numbersKey(...rows: readonly (readonly number[])[]): string {
  return rows.map((row) => row.filter(Boolean).sort().join()).join(" ");
}

export function daysOf({ date, night, source }: Outline): string[] {
  return [...new Set([date, night, source?.date].flatMap((day) => day ?? []))];
}

/** The key that a game's repeats hold, and the games with an answer about it. */
export function idKey(id: string): string {
  return `#${id}`;
}

/** What a game has in common with any repeat of it that is not of the same day. */
export function keysOf(game: Outline): string[] {
  const { rows, totals, source, answers, repeat } = game;
  const runs = [rows, source?.rows ?? []]
    .flatMap((all) => (isAtTable(game) ? [all] : [all, all.slice(TELLING), all.slice(-TELLING)]))
    .flatMap((part) => (part.length < TELLING ? [] : numbersKey(...part.slice(0, TELLING))));
  return [
    ...runs,
    ...(isAtTable(game) || rows.length === 0 ? [] : [numbersKey(totals)]),
    ...(source?.rows.length === 1 ? [numbersKey(...source.rows)] : []),
    ...(source?.position ? [`${source.position} ${source.names.map(nameKey).sort().join()}`] : []),
    ...[...answers.map(({ other }) => other), ...(repeat ? [repeat.of] : [])].map(idKey),
  ];
}
