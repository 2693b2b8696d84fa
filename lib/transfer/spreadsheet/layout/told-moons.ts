import type { Rules } from "../../../hearts";
import { sum } from "../../../lists";
import { nameKey } from "../../../names";
import { scoreIn } from "../cells/cells";
import { bareName, SHOT } from "../cells/words";
import { isDealLike, pointsOf } from "../games/adding-up";
import type { Row } from "./score-rows";

/** The whole cell, since "Bo tried to shoot the moon" is a remark. */
const MOON = new RegExp(String.raw`^(?:(.+?):? )??(?:${SHOT}|🌙|🌕)(?::? (.+?))?[!.]*$`, "iu");

/** A row that has a moon in words and no points gets them, unless that moon has a row of numbers too. */
export function withToldMoons(
  rules: Rules,
  rows: readonly Row[],
  columns: readonly number[],
  names: readonly string[],
): readonly Row[] {
  if (rules.moon === "off") return rows;
  const [own, others] = rules.moon === "subtract" ? [-rules.moonValue, 0] : [0, rules.moonValue];
  const scoresOf = ({ cells }: Row): (number | null)[] => columns.map((index) => scoreIn(cells[index] ?? "").value);
  function shooterIn(cell: string, index: number): number {
    const [found, before, after] = MOON.exec(cell.slice(0, 80)) ?? [];
    const name = before ?? after;
    if (name) return names.findIndex((each) => nameKey(bareName(each)) === nameKey(name));
    return found ? columns.indexOf(index) : -1;
  }
  return rows.map((row, place) => {
    if (row.told || columns.some((index) => scoreIn(row.cells[index] ?? "").value)) return row;
    const shooter = row.cells.map(shooterIn).find((seat) => seat >= 0);
    if (shooter === undefined) return row;
    const scored = (from: number, to: number): Row[] =>
      rows.slice(Math.max(place + from, 0), place + to).filter((other) => scoresOf(other).some(Boolean));
    const near = scored(-6, 7).map(scoresOf);
    const isWritten = near.some(
      (scores) => (scores[shooter] ?? 0) === own && sum(pointsOf(scores)) === own + others * (scores.length - 1),
    );
    // Among running totals or results, the words are a remark.
    const beside = scored(-1, 2).map((other) => pointsOf(scoresOf(other)));
    const isAmongDeals = beside.some((points) => isDealLike(rules, points));
    const rises = near.filter((scores) => isDealLike(rules, pointsOf(scores))).length <= near.length / 2;
    if ((isWritten && row.text) || !isAmongDeals || rises) return row;
    const cells = [...row.cells];
    for (const [seat, index] of columns.entries()) {
      const isThere = near.some((scores) => scores[seat] !== null) || columns.length <= rules.players;
      cells[index] = seat === shooter ? String(own) : isThere ? String(others) : "";
    }
    return { ...row, cells: Array.from(cells, (cell = "") => cell), text: false };
  });
}
