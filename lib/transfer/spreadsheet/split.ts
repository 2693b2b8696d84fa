import type { Rules } from "../../hearts";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { countKinds, scoreIn } from "./cells";
import { captionDate, findDate } from "./dates";
import { weighsAsDeal } from "./fit";
import { changesIn, type Entry, type Section } from "./section";
import { mentions, remarksOnCards } from "./words";

/** A header repeated at the top of a new page does not begin a new game. */
export function* joinPages(sections: Iterable<Section>): Generator<Section> {
  let last: Section | undefined;
  for (const section of sections) {
    const [end, start] = [last?.entries.findLast((entry) => entry.number !== null), section.entries[0]];
    const goesOn = start && end?.number && start.number === end.number + 1 && start.line > end.line;
    if (last && goesOn && sameJson(last.names, section.names)) last.entries = last.entries.concat(section.entries);
    else {
      if (last) yield last;
      last = section;
    }
  }
  if (last) yield last;
}

/**
 * Takes out the rows that only tell of a game, such as places and averages, and gives the lines of those with numbers.
 * "Moon: Bo" over a deal's points is a deal.
 */
export function withoutAsides(section: Section, rules: Rules): { section: Section; asides: number[] } {
  const entries: Entry[] = [];
  const asides: number[] = [];
  for (const entry of section.entries) {
    if (entry.kind !== "other") entries.push(entry);
    else if (remarksOnCards(entry.label) && weighsAsDeal(rules, entry.cells)) {
      entries.push({ ...entry, kind: "deal", label: "" });
    } else if (countKinds(entry.cells).number > 0) asides.push(entry.line);
  }
  // With the players as rows, an aside is a column, and its line is not left out.
  return { section: { ...section, entries }, asides: asides.filter((line) => line !== entries[0]?.line) };
}

function oldestFirst(entries: readonly Entry[]): readonly Entry[] {
  const numbers = entries.flatMap((entry) => entry.number ?? []);
  const downs = numbers.filter((number, index) => number + 1 === numbers[index - 1]).length;
  if (downs === 0 || downs < (numbers.length - 1) * 0.6 || numbers[0] === 1) return entries;
  const last = entries.length - 1;
  return [...entries].reverse().map((entry, index) => ({
    ...entry,
    captions: index === 0 ? at(entries, 0).captions : index === last ? [] : entry.captions,
  }));
}

/** Whether the row of totals at `index` is a step on the way, or the end of a game. The next such row can tell. */
function totalIs(entries: readonly Entry[], index: number): "subtotal" | "end" | "unknown" {
  const scores = (entry: Entry): number[] => entry.cells.map((cell) => scoreIn(cell).value ?? 0);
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

/** The section cut wherever it says that a new game begins: by a game's number, a first deal, a date or a total. */
export function* piecesOf(section: Section): Generator<Entry[]> {
  const entries = oldestFirst(section.entries);
  const dayOf = (entry: Entry): string => findDate(entry.date, true)?.text ?? "";
  const start = entries.slice(0, 100);
  // A deal a day, over lunch, is still one game.
  const datesSplit = changesIn(start.map(dayOf)) <= start.length * 0.6;
  let piece: Entry[] = [];
  let seen = { deals: 0, number: null as number | null, game: "", day: "", total: "subtotal" };

  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "total") {
      if (seen.deals > 0 && entry.cells.some(Boolean)) seen.total = totalIs(entries, index);
    } else if (entry.kind !== "adjust") {
      const day = entry.date === entries[index - 1]?.date ? seen.day : dayOf(entry);
      const step = entry.number !== null && seen.number !== null ? entry.number - seen.number : null;
      const titled = entry.captions.some((text) => mentions(text, "game")) || captionDate(entry.captions) !== null;
      const hinted = titled || seen.total === "unknown" || (datesSplit && day !== "" && day !== seen.day);
      const begins =
        (entry.game !== "" && entry.game !== seen.game) ||
        (step !== null && step <= 0 && Number(entry.number) <= 1 && entries[index + 1]?.number !== 3) ||
        seen.total === "end" ||
        (hinted && (step === null || step < 0));
      if (begins && seen.deals > 0) {
        yield piece;
        piece = [];
        seen = { ...seen, deals: 0, number: null };
      }
      seen = {
        deals: seen.deals + (entry.kind === "deal" ? 1 : 0),
        number: entry.number ?? seen.number,
        game: entry.game || seen.game,
        day: day || seen.day,
        total: "subtotal",
      };
    }
    piece.push(entry);
  }
  if (piece.length > 0) yield piece;
}
