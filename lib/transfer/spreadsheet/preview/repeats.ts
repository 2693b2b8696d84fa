import { getOrInsert } from "../../../lists";
import { nameKey } from "../../../names";
import type { OpenGame } from "../../../protocol";
import { sumOfLines } from "../games/check-lines";
import type { SpreadsheetGame } from "../types";

/**
 * Where the game that another repeats is: in the history, or earlier in the same file. `played` is a result whose game
 * is stored deal by deal, and `grown` a game of which the history holds only the start or the result.
 */
export type Repeat = "stored" | "twice" | "played" | "grown";

/** A game by its points, since names get matched to others and dates get corrected. Those only settle a close call. */
export interface Fingerprint {
  /** Null for a game in the file. */
  id: string | null;
  date: string | null;
  names: string;
  /** Each row's points, sorted, so that the order of the columns does not matter. */
  rows: string[];
  end: string;
}

/** This many deals alike are no coincidence. A shorter game must also agree in length and date. */
const TELLING = 5;
/** With fewer sound deals than this, the slips must match too: other games would fit the rest by chance. */
const SOUND = 3;

function rowKey(points: readonly number[]): string {
  return [...points].sort().join();
}

function namesKey(names: readonly string[]): string {
  return names.map(nameKey).sort().join();
}

export function fingerprintOf({ game, state }: OpenGame): Fingerprint {
  const rows = state.lines.flatMap((line) => {
    if (line.type === "row") return rowKey(line.points);
    return line.type === "carry" ? rowKey(line.totals) : [];
  });
  return {
    id: game.id,
    date: game.date,
    names: namesKey(state.roster.map(({ name }) => name)),
    rows,
    end: rowKey(state.position.totals),
  };
}

/** Whether a stored game begins with these rows. A null is a slip, which may have been corrected or left out. */
function beginsWith(stored: readonly string[], rows: readonly (string | null)[]): boolean {
  let places = [0];
  for (const row of rows) {
    const next = places.flatMap((place) =>
      row === null ? [place, place + 1] : stored[place] === row ? [place + 1] : [],
    );
    places = [...new Set(next)];
    if (places.length === 0) return false;
  }
  return true;
}

export interface Repeated {
  repeat: Repeat;
  id: string | null;
}

function repeated(
  game: SpreadsheetGame,
  own: Fingerprint,
  holding: ReadonlyMap<string, Fingerprint[]>,
): Repeated | null {
  const forgiving = game.points.length - game.doubtful.length >= SOUND;
  // A mistyped total is marked once, and spoils two rows.
  const isSlip = (row: number): boolean =>
    game.doubtful.includes(row + 1) || (game.reading?.as === "totals" && game.doubtful.includes(row));
  const rows = own.rows.map((row, index) => (isSlip(index) && forgiving ? null : row));
  const sure = rows.filter((row) => row !== null);
  const [rarest = []] = sure.map((row) => holding.get(row) ?? []).sort((a, b) => a.length - b.length);
  const sameDay = ({ date, names }: Fingerprint): boolean =>
    own.date === null || date === own.date || (date === null && names === own.names);
  const agrees = (other: Fingerprint): boolean =>
    game.points.length - game.doubtful.length >= TELLING || (other.rows.length <= rows.length && sameDay(other));
  const same = rarest.find((other) => agrees(other) && beginsWith(other.rows, rows));
  if (same) return { repeat: same.id === null ? "twice" : "stored", id: same.id };

  const isAkin = ({ id, date, names }: Fingerprint): boolean =>
    id !== null &&
    (date !== null && date === own.date ? true : names === own.names && (date === null || own.date === null));
  const ending = (holding.get(`end ${own.end}`) ?? [])
    .filter(isAkin)
    .find((other) => (other.rows.length === 1) !== (rows.length === 1));
  if (ending) return { repeat: rows.length === 1 ? "played" : "grown", id: ending.id };
  const begun = (holding.get(sure[0] ?? "") ?? []).find((other) => {
    const alike = other.rows.filter((row, index) => rows[index] === row).length;
    const isStart = other.rows.length < rows.length && other.rows.every((row, index) => (rows[index] ?? row) === row);
    return other.id !== null && isStart && (alike >= SOUND || (isAkin(other) && other.names === own.names));
  });
  return begun ? { repeat: "grown", id: begun.id } : null;
}

/** For each game of a spreadsheet, whether it repeats a stored or an earlier one. */
export function findRepeats(stored: readonly Fingerprint[], games: readonly SpreadsheetGame[]): (Repeated | null)[] {
  const holding = new Map<string, Fingerprint[]>();
  function learn(fingerprint: Fingerprint): void {
    for (const row of [...fingerprint.rows, `end ${fingerprint.end}`])
      getOrInsert(holding, row, (): Fingerprint[] => []).push(fingerprint);
  }

  stored.forEach(learn);
  return games.map((game) => {
    const { date, players, points, lines } = game;
    const own = { id: null, date, names: namesKey(players), rows: points.map(rowKey), end: rowKey(sumOfLines(lines)) };
    const found = repeated(game, own, holding);
    if (!found || found.repeat === "grown") learn(own);
    return found;
  });
}
