import { getOrInsert } from "../../lists";
import type { OpenGame } from "../../protocol";
import type { SpreadsheetGame } from "./types";

/** Where the game that another repeats is: in the history, or earlier in the same file. */
export type Repeat = "stored" | "twice";

/** A game by its points alone: names get matched to others, and dates get corrected. */
export interface Fingerprint {
  repeat: Repeat;
  date: string | null;
  /** Each row's points, sorted, so that the order of the columns does not matter. */
  rows: string[];
}

/** This many deals alike are no coincidence. A shorter game must also agree in length and date. */
const TELLING = 5;
/** With fewer sound deals than this, the slips must match too: other games would fit the rest by chance. */
const SOUND = 3;

function rowKey(points: readonly number[]): string {
  return [...points].sort().join();
}

export function fingerprintOf({ game, state }: OpenGame): Fingerprint {
  const rows = state.lines.flatMap((line) => {
    if (line.type === "row") return rowKey(line.points);
    return line.type === "carry" ? rowKey(line.totals) : [];
  });
  return { repeat: "stored", date: game.date, rows };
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

function repeated(game: SpreadsheetGame, holding: ReadonlyMap<string, Fingerprint[]>): Fingerprint | null {
  const forgiving = game.points.length - game.doubtful.length >= SOUND;
  const rows = game.points.map((row, index) => (game.doubtful.includes(index + 1) && forgiving ? null : rowKey(row)));
  const sure = rows.filter((row) => row !== null);
  const [rarest = []] = sure.map((row) => holding.get(row) ?? []).sort((a, b) => a.length - b.length);
  const agrees = (fingerprint: Fingerprint): boolean =>
    sure.length >= TELLING ||
    (fingerprint.rows.length <= rows.length && (game.date === null || fingerprint.date === game.date));
  return rarest.find((fingerprint) => agrees(fingerprint) && beginsWith(fingerprint.rows, rows)) ?? null;
}

/** For each game of a spreadsheet, whether it repeats a stored or an earlier one. */
export function findRepeats(stored: readonly Fingerprint[], games: readonly SpreadsheetGame[]): (Repeat | null)[] {
  const holding = new Map<string, Fingerprint[]>();
  function learn(fingerprint: Fingerprint): void {
    for (const row of fingerprint.rows) getOrInsert(holding, row, (): Fingerprint[] => []).push(fingerprint);
  }

  stored.forEach(learn);
  return games.map((game) => {
    const fingerprint = repeated(game, holding);
    if (!fingerprint) learn({ repeat: "twice", date: game.date, rows: game.points.map(rowKey) });
    return fingerprint?.repeat ?? null;
  });
}
