import type { Rules } from "../../hearts";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { findDate, isDayAfter, type WrittenDate } from "./dates";
import { asPoints, bestFit, endsAtLast, runsOn, type Scores } from "./fit";
import { changesIn, type Entry } from "./entries";

export function scoresOf(entries: readonly Entry[]): Scores {
  return entries.filter(({ kind }) => kind !== "total").map(({ scores }) => scores);
}

export function oldestFirst(rules: Rules, entries: Entry[]): Entry[] {
  const numbers = entries.flatMap((entry) => entry.number ?? []);
  const downs = numbers.filter((number, index) => number + 1 === numbers[index - 1]).length;
  const start = numbers.length > 0 ? [] : scoresOf(entries.slice(0, 50));
  const totalsFall =
    start.length > 2 && bestFit(rules, [...start].reverse()) > bestFit(rules, start) + start.length / 2;
  return totalsFall || (downs > 0 && downs >= (numbers.length - 1) * 0.6 && numbers[0] !== 1)
    ? [...entries].reverse()
    : entries;
}

/** Whether the row of totals at `index` is a step on the way, or the end of a game. The next such row can tell. */
function totalIs(entries: readonly Entry[], index: number): "subtotal" | "end" | "unknown" {
  const scores = (entry: Entry): number[] => at(asPoints([entry.scores]), 0);
  const here = scores(at(entries, index));
  const since = here.map(() => 0);
  for (let next = index + 1; next < entries.length; next++) {
    const entry = at(entries, next);
    const own = scores(entry);
    if (entry.kind === "total") {
      if (own.every((total, seat) => total === at(since, seat) + at(here, seat))) return "subtotal";
      return next > index + 2 && sameJson(own, since) ? "end" : "unknown";
    }
    for (const [seat, score] of own.entries()) since[seat] = at(since, seat) + score;
  }
  return "unknown";
}

/** The entries cut wherever a new game begins: by a game's number, a first deal, a title, a date or a total. */
export function piecesOf(rules: Rules, entries: readonly Entry[]): Entry[][] {
  const start = entries.slice(0, 100);
  // A deal a day, over lunch, is still one game.
  const datesSplit = changesIn(start.map(({ date }) => findDate(date, true)?.text ?? "")) <= start.length * 0.6;
  const pieces: { entries: Entry[]; soft?: "night" | "maybe" }[] = [{ entries: [] }];
  let seen = { deals: 0, number: null as number | null, game: "", day: null as WrittenDate | null, total: "subtotal" };

  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "total") {
      if (seen.deals > 0 && entry.cells.some(Boolean)) seen.total = totalIs(entries, index);
    } else if (entry.kind !== "adjust") {
      const day = entry.date === entries[index - 1]?.date ? seen.day : findDate(entry.date, true);
      const step = entry.number !== null && seen.number !== null ? entry.number - seen.number : null;
      const newDay = day !== null && day.text !== seen.day?.text && datesSplit;
      const hinted = (entry.titled || seen.total === "unknown" || newDay) && (step === null || step < 0);
      const begins =
        (entry.game !== "" && entry.game !== seen.game) ||
        (step !== null && step <= 0 && Number(entry.number) <= 1 && entries[index + 1]?.number !== 3) ||
        seen.total === "end";
      if ((begins || hinted) && seen.deals > 0) {
        const overnight = newDay && seen.day && isDayAfter(seen.day, day) && (day.time ?? "") < "06";
        const isRemark = entry.titled?.includes(" ") && !/\d/.test(entry.titled);
        const soft = overnight && day.time ? "night" : overnight || isRemark ? "maybe" : undefined;
        pieces.push({ entries: [], soft: begins || step !== null || seen.total === "unknown" ? undefined : soft });
        seen = { ...seen, deals: 0, number: null };
      }
      const deals = seen.deals + Number(entry.kind === "deal");
      seen = {
        deals,
        number: entry.number ?? seen.number,
        game: entry.game || seen.game,
        day: day ?? seen.day,
        total: "subtotal",
      };
    }
    pieces.at(-1)?.entries.push(entry);
  }

  // Midnight and a remark end no game that plainly goes on.
  const joined: Entry[][] = [];
  for (const { entries: own, soft } of pieces) {
    const [before, after] = soft ? [scoresOf(joined.at(-1) ?? []), scoresOf(own)] : [];
    const goesOn =
      before &&
      after &&
      (runsOn(rules, at(before, before.length - 1), at(after, 0)) ||
        (soft === "night" ? !endsAtLast(rules, before) : endsAtLast(rules, [...before, ...after])));
    joined.push(goesOn ? (joined.pop() ?? []).concat(own) : own);
  }
  return joined.filter(({ length }) => length > 0);
}
