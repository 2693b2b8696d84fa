import { groupBy } from "../../lists";
import type { OpenGame } from "../../protocol";
import type { SheetGame } from "./types";

/** A game by its points alone: names get matched to others, and dates get corrected. */
export interface Print {
  /** A stored game's id, or null for an earlier game in the same file. */
  id: string | null;
  date: string | null;
  /** Each row's points, sorted, so that the order of the columns does not matter. */
  rows: string[];
}

/** This many deals alike are no coincidence. A shorter game must also agree in length and date. */
const TELLING = 5;

function rowKey(points: readonly number[]): string {
  return [...points].sort().join();
}

export function printOf({ game, state }: OpenGame): Print {
  const rows = state.lines.flatMap((line) => {
    if (line.type === "row") return rowKey(line.points);
    return line.type === "carry" ? rowKey(line.totals) : [];
  });
  return { id: game.id, date: game.date, rows };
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

/** Returns a function that says which known game a sheet's game repeats, and then knows that one too. */
export function repeatFinder(stored: readonly Print[]): (game: SheetGame) => Print | null {
  const holding = groupBy(
    stored.flatMap((print) => print.rows.map((row) => ({ row, print }))),
    ({ row }) => row,
  );
  return (game) => {
    const written = game.points.map(rowKey);
    const allDoubtful = game.doubtful.length === written.length;
    const rows = written.map((row, index) => (game.doubtful.includes(index + 1) && !allDoubtful ? null : row));
    const sure = rows.filter((row) => row !== null);
    const [rarest = []] = sure.map((row) => holding.get(row) ?? []).sort((a, b) => a.length - b.length);
    const agrees = (print: Print): boolean =>
      sure.length >= TELLING || (print.rows.length <= rows.length && (game.date === null || print.date === game.date));
    const repeated = rarest.find(({ print }) => agrees(print) && beginsWith(print.rows, rows));
    if (repeated) return repeated.print;
    const print = { id: null, date: game.date, rows: written };
    for (const row of written) {
      if (!holding.get(row)?.push({ row, print })) holding.set(row, [{ row, print }]);
    }
    return null;
  };
}
