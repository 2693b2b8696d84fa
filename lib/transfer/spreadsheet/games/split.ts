import type { Rules } from "../../../hearts";
import { sameJson } from "../../../json";
import { at } from "../../../lists";
import { labelRole, mentions, roleOf } from "../cells/words";
import { captionDate, findDate, hasYear, isDayAfter, type WrittenDate } from "../dates/dates";
import { changesIn, type Entry, scoresOf } from "../layout/score-rows";
import type { Answers } from "../types";
import { atLine, mostAddingUp, endsAtLast, pointsOf, sumsOf } from "./adding-up";

export function oldestFirst(rules: Rules, entries: Entry[]): Entry[] {
  const numbers = entries.flatMap((entry) => entry.number ?? []);
  const downs = numbers.filter((number, index) => number + 1 === numbers[index - 1]).length;
  const start = numbers.length > 0 ? [] : scoresOf(entries.slice(0, 50));
  const totalsFall =
    start.length > 2 && mostAddingUp(rules, [...start].reverse()) > mostAddingUp(rules, start) + start.length / 2;
  return totalsFall || (downs > 0 && downs >= (numbers.length - 1) * 0.6 && numbers[0] !== 1)
    ? [...entries].reverse()
    : entries;
}

/** Whether the row of totals at `index` is a step on the way, or the end of a game. The next such row can tell. */
function totalIs(entries: readonly Entry[], index: number): "subtotal" | "end" | "unknown" {
  if (/^(ställning|mellanställning|delsumma|standings?|subtotal)$/i.test(at(entries, index).deal)) return "subtotal";
  let next = index + 1;
  while (entries[next] && entries[next]?.kind !== "total") next += 1;
  const rows = entries.slice(index, next + 1).map(({ scores }) => pointsOf(scores));
  const stated = entries[next] && rows.pop();
  if (sameJson(stated, sumsOf(rows))) return "subtotal";
  return rows.length > 2 && sameJson(stated, sumsOf(rows.slice(1))) ? "end" : "unknown";
}

/** What suggests that a game begins. The game itself is heard on all but a `sure` sign. */
type Sign = "sure" | "date-line" | "remark" | "next-day" | "small-hours";

interface Piece {
  sign: Sign;
  entries: Entry[];
}

/** "Game 2", "Parti nr 2" or "2nd game". */
const NUMBERED_WORD = /\d(?:st|nd|rd|th|:[ae]|\.) \p{L}+|(\p{L}+?)[ .:#]*(?:n[or]\.? ?)?\d/iu;

function signOfTitle({ text, told }: NonNullable<Entry["title"]>): Sign {
  const named = roleOf(text) === "game" || roleOf(text) === "table";
  const numbered = mentions(NUMBERED_WORD.exec(text.slice(0, 80))?.join(" ") ?? "", "game", "table");
  if (told || named || (numbered && !captionDate(text))) return "sure";
  return captionDate(text) ? "date-line" : "remark";
}

function signOfDay(before: WrittenDate | null, day: WrittenDate): Sign {
  if (!before || !isDayAfter(before, day)) return "sure";
  return !day.time ? "next-day" : day.time < "06" ? "small-hours" : "sure";
}

/** The entries cut at every sign of a new game: a game's number, a first deal, a total, a date or a line of text. */
function cutAtSigns(entries: readonly Entry[]): Piece[] {
  const start = entries.slice(0, 100);
  // A deal a day, over lunch, is still one game.
  const datesSplit = changesIn(start.map(({ date }) => findDate(date, true)?.text ?? "")) <= start.length * 0.6;
  const pieces: Piece[] = [{ sign: "sure", entries: [] }];
  const seen = {
    deals: 0,
    number: null as number | null,
    game: "",
    day: null as WrittenDate | null,
    total: "subtotal",
  };

  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "total") {
      if (seen.deals > 0 && entry.cells.some(Boolean)) seen.total = totalIs(entries, index);
    } else if (entry.kind !== "adjust") {
      const day = entry.date === entries[index - 1]?.date ? seen.day : findDate(entry.date, true);
      const step = entry.number !== null && seen.number !== null ? entry.number - seen.number : null;
      const begins =
        entry.title?.told ||
        (entry.game !== "" && entry.game !== seen.game) ||
        (step !== null && step <= 0 && Number(entry.number) <= 1 && entries[index + 1]?.number !== 3) ||
        seen.total === "end";
      const hint =
        (seen.total === "unknown" && "sure") ||
        (datesSplit && day && day.text !== seen.day?.text && signOfDay(seen.day, day)) ||
        (entry.title && signOfTitle(entry.title));
      // Deals that are numbered on overrule a hint, and a step back confirms one.
      const sign = begins ? "sure" : step === null ? hint : hint && hint !== "remark" && step < 0 && "sure";
      if (sign && seen.deals > 0) {
        pieces.push({ sign, entries: [] });
        [seen.deals, seen.number] = [0, null];
      }
      seen.deals += Number(entry.kind === "deal");
      seen.number = entry.number ?? seen.number;
      seen.game = entry.game || seen.game;
      [seen.day, seen.total] = [day ?? seen.day, "subtotal"];
    }
    pieces.at(-1)?.entries.push(entry);
  }
  return pieces;
}

/** Whether a piece goes on from the rows before. Where games mostly `stopShort`, the target says little. */
function goesOn(rules: Rules, before: Entry[], piece: Piece, stopShort: boolean): { yes: boolean; open?: boolean } {
  const { sign, entries } = piece;
  if (sign === "sure") return { yes: false };
  const said = atLine(rules, scoresOf(before.slice(-60)), scoresOf(entries));
  const together = said === "ends-together";
  if (said === "runs-on" || said === "over") return { yes: said === "runs-on" };
  if (sign === "small-hours") return { yes: true };
  if (sign === "next-day") return { yes: together, open: !said && !stopShort };
  if (sign === "date-line") return { yes: together && !stopShort, open: together || (!said && !stopShort) };
  const { text = "", gap = false } = entries[0]?.title ?? {};
  if (said) return { yes: together, open: !together && !mentions(text, "game", "table") };
  return { yes: labelRole(text) !== "game", open: gap || hasYear(text) || mentions(text, "game", "table") };
}

/** The entries of each game, in runs that only remarks part. One under a line that the game leaves open is `unsettled`. */
export function piecesOf(rules: Rules, entries: readonly Entry[], key: string, answers: Answers): Entry[][][] {
  const pieces = cutAtSigns(entries).filter((piece) => piece.entries.length > 0);
  const dated = pieces.slice(0, 20).filter(({ sign }) => sign === "date-line" || sign === "next-day");
  const stopShort = dated.filter((piece) => !endsAtLast(rules, scoresOf(piece.entries))).length > 2;
  const runs: Entry[][][] = [];
  for (const piece of pieces) {
    const games = runs.at(-1) ?? [];
    const { yes, open } = goesOn(rules, games.at(-1) ?? [], piece, stopShort);
    const first = at(piece.entries, 0);
    // A new day in a column has no line of its own to be asked about.
    const [id, line] = [`next-day:${key}.${first.lines[0]}.${first.column?.index ?? ""}`, at(first.lines, 0)];
    const title = first.title ?? { id, line, text: findDate(first.date, true)?.text ?? "", gap: false, told: false };
    if (open) piece.entries[0] = { ...first, title, unsettled: true };
    if (yes || answers[id] === "nothing") for (const entry of piece.entries) games.at(-1)?.push(entry);
    else if (piece.sign === "remark") games.push(piece.entries);
    else runs.push([piece.entries]);
  }
  return runs;
}
