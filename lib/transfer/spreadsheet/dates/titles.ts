import { at, groupBy } from "../../../lists";
import { sentenceIn } from "../cells/named-scores";
import { mentions, roleOf } from "../cells/words";
import type { Candidate } from "../games/candidates";
import { sumOfLines } from "../games/check-lines";
import type { BlockRow } from "../layout/blocks";
import type { RowRole } from "../types";
import { captionDate, findDate, hasYear, inYearOf, type WrittenDate } from "./dates";

type Game = Candidate & { span: number[] };

/** The games that begin on one line, with the rows between them and the games before. */
interface Place {
  games: Game[];
  above: BlockRow[];
  first?: BlockRow;
}

/** `above` is the date of the game above, where the file leaves open whether this one shares it. */
export interface Dated {
  written: WrittenDate | null;
  above?: WrittenDate;
}

/** Of games side by side, each has the words over its own columns. */
function textOf({ cells }: BlockRow, game?: Game): string {
  const own = game?.span
    .filter((column, index, all) => index > 0 || all[1] === column + 1)
    .map((column) => cells[column]);
  return (own?.some(Boolean) ? own : cells).filter(Boolean).join(" ");
}

/** A sentence with other scores than the game's own tells of another game. */
function dateOver(game: Game, caption: string): WrittenDate | null {
  const isOwn = sentenceIn(caption)?.every(({ score }) => sumOfLines(game.lines).includes(Number(score)));
  return isOwn === false ? null : captionDate(caption);
}

const ANOTHER_TIME =
  /påsk|pingst|nyår|somma?r|vinter|höst|våras|lovet|\bjul(en|as)?\b|dagen efter|nästa dag|\b(easter|christmas|summer|winter|autumn|spring|next day)\b/i;

/** Whether the words that lead up to a game's scores tell of another time than the date above it. */
function isOtherTime({ players }: Game, row: BlockRow, { days }: WrittenDate): boolean {
  const [lead = ""] = row.cells;
  return (
    !players.includes(lead) &&
    (ANOTHER_TIME.test(lead) || (hasYear(lead) && !hasYear(lead, days[0]?.year ?? undefined)))
  );
}

/** Dates a tab's games by their own cells and the lines around them, and marks those lines in `roles`. */
export function datesInTab(
  rows: readonly BlockRow[],
  games: readonly Game[],
  roles: Map<number, RowRole>,
  names: readonly string[],
): Map<Candidate, Dated> {
  const starting = groupBy(games, ({ entries }) =>
    entries.reduce((first, { lines }) => Math.min(first, at(lines, 0)), Infinity),
  );
  const places: Place[] = [{ games: [], above: [] }];
  for (const row of rows) {
    const last = at(places, places.length - 1);
    const role = roles.get(row.line) ?? "title";
    last.games = starting.get(row.line) ?? [];
    last.first = row;
    if (last.games.length > 0) places.push({ games: [], above: [] });
    // What stands in the midst of a game says nothing of the next.
    else if (role === "scores") last.above = [];
    else if (role === "title" && row.told !== "nothing") last.above.push(row);
  }
  // A row of scores that is left out may have a date of its own.
  const isDated = (row: BlockRow): boolean =>
    (row.text || (row.cells.length < 4 && hasYear(textOf(row)))) && captionDate(textOf(row)) !== null;
  const datesBelow = !places[0]?.above.some(isDated) && places.at(-1)?.above.some(isDated);
  const dated = new Map<Candidate, Dated>();
  // A whole date in a file's name is mostly the day on which it was saved.
  const tabYear = names.find((name, index) => hasYear(name) && (index === 0 || !findDate(name))) ?? "";
  let year = tabYear;
  let held: { date: WrittenDate; heads: boolean } | null = null;
  let taken: BlockRow | undefined;
  let before: Dated | undefined;

  for (const [index, place] of places.entries()) {
    const below = places[index + 1]?.above ?? [];
    const above = place.above.filter((row) => row !== taken);
    const hugs = below[0] && !below[0].gap && (index === places.length - 2 || below[1]?.gap);
    const title = datesBelow ? undefined : above.findLast(isDated);
    taken = title ? undefined : below.slice(0, datesBelow ? undefined : Number(hugs ?? 0)).find(isDated);
    const caption = title ?? taken;
    const isNumber = (row: BlockRow): boolean => ["game", "table"].includes(roleOf(textOf(row)) ?? "");
    const yearly = above.findLast(
      (row) => row.text && hasYear(textOf(row)) && !/\d{4}\D\d\d?\D\d/.test(textOf(row)) && !isDated(row),
    );
    if (yearly) year = textOf(yearly);
    // A date over "Game 1" heads the evening, and one over a list holds for all of it.
    if (held && !above.every((row) => !row.text || (held?.heads && (isNumber(row) || row.cells.length > 2))))
      held = null;
    const isUntitled = above.every((row) => isNumber(row) || row.cells.filter(Boolean).length > 2);
    const shared = isUntitled ? (before?.written ?? before?.above) : undefined;
    const sideBySide = new Set(place.games.map(({ span }) => span)).size > 1;
    for (const game of place.games) {
      const own = caption && !game.written ? dateOver(game, textOf(caption, sideBySide ? game : undefined)) : null;
      if (caption && own) roles.set(caption.line, "date");
      if (title && own)
        held = { date: inYearOf(own, year), heads: above.some((row) => row.line > title.line && isNumber(row)) };
      if (held && !title && place.first && isOtherTime(game, place.first, held.date)) held = null;
      const isListed = held?.heads || game.reading?.as === "results" || game.entries[0]?.game || game.entries[0]?.order;
      const written = game.written ?? own ?? (!caption && isListed ? held?.date : null);
      before = written ? { written: inYearOf(written, year) } : { written: null, above: shared };
      dated.set(game, before);
      // A year holds until a game has another. In the title of a game without a day, it is that game's alone.
      const ownYear = written?.days[0]?.year;
      const isOwnTitle = yearly && !written && /\p{L}/u.test(year) && !mentions(year, "year");
      if (isOwnTitle) year = tabYear;
      else if (ownYear && !hasYear(year, ownYear)) year = "";
    }
  }
  const named = names.map(captionDate).find(Boolean);
  if (named && ![...dated.values()].some(({ written }) => written))
    for (const game of games) dated.set(game, { written: inYearOf(named, year) });
  return dated;
}
