import { inRange, RANGES, type Rules } from "../../../hearts";
import { at, range, replaceAt, sum } from "../../../lists";
import { isRespelling, isTypoOf, nameKey } from "../../../names";
import { tellsOfSeat } from "../cells/words";
import type { RowAt } from "../layout/blocks";
import type { Question, SeatMove } from "../types";
import { isDealLike, rulesFor, sumsOf } from "./adding-up";
import type { Setting } from "./candidates";
import { deckOf } from "./explain-deal";
import type { Played } from "./points-or-totals";
import { remarksIn, remarksOn } from "./remarks";

type Rows = Played["rows"];

/** Who sat at the table when. People are numbered by their column in the spreadsheet. */
export interface Seats {
  opening: number[];
  /** Each row, with the moves before it and those who then sit at the table. */
  rows: { row: Rows[number]; moves: SeatMove[]; seated: number[] }[];
  questions: Question[];
}

export function seatId(key: string, name: string): string {
  return `seat:${key}:${nameKey(name)}`;
}

export function renumbered(move: SeatMove, numberOf: (person: number) => number): SeatMove {
  return {
    ...move,
    ...("comes" in move && { comes: numberOf(move.comes) }),
    ...("goes" in move && { goes: numberOf(move.goes) }),
    ...("beside" in move && { beside: numberOf(move.beside) }),
  };
}

/** The first and the last row of each person's, and how many they have. */
function spansOf(marks: readonly boolean[][]): { first: number; last: number; count: number }[] {
  return at(marks, 0).map((_, person) => {
    const own = marks.map((row) => row[person]);
    return { first: Math.max(own.indexOf(true), 0), last: own.lastIndexOf(true), count: own.filter(Boolean).length };
  });
}

/** Where each person shows, and how many seats there were. Only where noughts are written is a blank `isPlain` absence. */
interface Attendance {
  shows: boolean[][];
  size: number;
  isPlain: boolean;
}

function allPresent(rows: Rows): Attendance {
  return { shows: rows.map(({ points }) => points.map(() => true)), size: at(rows, 0).points.length, isPlain: false };
}

function attendance(rules: Rules, rows: Rows): Attendance {
  const people = at(rows, 0).points.length;
  const scored = rows.map(({ points }) => points.map(Boolean));
  const isIdle = range(people).map((person) => rows.every(({ scores }) => scores[person] === null));
  const written = rows.map(({ kind, scores }, row) =>
    scores.map(
      (score, person) => at(isIdle, person) || (kind === "deal" ? score !== null : at(at(scored, row), person)),
    ),
  );
  const most = (marks: boolean[][]): number => Math.max(...marks.map((row) => row.filter(Boolean).length));
  const deals = written.filter((_, row) => rows[row]?.kind === "deal");
  const noughts = sum(
    written.map((row, index) => row.filter((is, person) => is && !isIdle[person] && !scored[index]?.[person]).length),
  );
  const holes = deals.length > 0 ? sum(spansOf(deals).map(({ first, last, count }) => last + 1 - first - count)) : 0;
  const isEven =
    deals.length > 2 &&
    most(written) >= Math.min(rules.players, 3) &&
    deals.every((row) => row.filter(Boolean).length === most(written));
  const isPlain = (isEven && people > rules.players) || (noughts > 0 && noughts >= holes);
  if (isPlain && most(written) < people && most(written) >= Math.min(rules.players, 3)) {
    // Five who take turns to sit out each have a score of their own.
    const out = spansOf(written).filter(({ count }) => count < deals.length).length;
    const changes = deals.filter((row, index) => index > 0 && row.join() !== deals[index - 1]?.join()).length;
    const takeTurns = out > 2 * (people - most(written)) && changes >= deals.length / 2;
    const isCrowded =
      people > rules.players ||
      isEven ||
      rows.some(
        ({ points }, row) =>
          !isDealLike(rules, points) &&
          isDealLike(
            rules,
            points.filter((_, person) => written[row]?.[person]),
          ),
      );
    if (takeTurns) return allPresent(rows);
    if (isCrowded) return { shows: written, size: most(written), isPlain };
  }
  const spans = spansOf(scored);
  const isMoonForAll = rows.some(({ points }) => sum(points) === rules.moonValue * (people - 1));
  const isBrief = spans.some(
    ({ count, last }) => count > 0 && (count <= rows.length / 5 || spans.some(({ first }) => first > last)),
  );
  const size = Math.max(most(scored), rules.players);
  return size < people && rows.length > 4 && isBrief && !isMoonForAll
    ? { shows: scored, size, isPlain: false }
    : { shows: written, size: people, isPlain };
}

const COMES_OR_GOES = /(?<!\p{L})(gick|åkte|lämnade|slutade|kom|left|went|leaves|quit|came|joined|arrived)(?!\p{L})/iu;

/** Luck gives so many noughts running to one player in some thousands. */
const TOO_MANY_NOUGHTS = 6;

/** Who is said to have come or gone, in the rows before their first points and in those after their last. */
function toldAway(names: readonly string[], rows: Rows, rowAt: RowAt): { joined: number; left: number }[] {
  const spans = spansOf(rows.map(({ points }) => points.map(Boolean)));
  const isTold = (person: number, near: Rows): boolean =>
    near.length > 2 &&
    near
      .flatMap((row) => [...remarksOn(row, row.cells, names, rowAt), ...remarksIn(row.title?.text ?? "", names)])
      .some(({ text, about }) => about.includes(at(names, person)) && tellsOfSeat(text));
  return spans.map(({ first, last }, person) => ({
    joined: isTold(person, rows.slice(0, first + 1)) ? first : 0,
    left: last >= 0 && isTold(person, rows.slice(last)) ? last + 1 : Infinity,
  }));
}

/** Noughts that fill most of a column from one end were written for someone who was not there. A moon shows otherwise. */
function withoutPadding(rules: Rules, rows: Rows, told: ReturnType<typeof toldAway>): Rows {
  const spans = spansOf(
    rows.map(({ points }) => points.map((point) => point !== 0 || sum(points) > deckOf(rules).penaltySum)),
  );
  const isLong = (count: number): boolean =>
    count >= TOO_MANY_NOUGHTS && count > rows.length / 2 && spans.length <= rules.players;
  const isPadding = (row: number, person: number): boolean => {
    const { first, last } = at(spans, person);
    if (row < at(told, person).joined || row >= at(told, person).left) return true;
    return last >= 0 && (row < first ? isLong(first) : row > last && isLong(rows.length - 1 - last));
  };
  return rows.map((row, index) =>
    row.scores.some((_, person) => isPadding(index, person))
      ? { ...row, scores: row.scores.map((score, person) => (isPadding(index, person) ? null : score)) }
      : row,
  );
}

/** Those who stood in, came late or left early. Each is asked about, and until then has no score of their own to win with. */
export function seatsOf(
  { rules, answers, rowAt }: Setting,
  names: readonly string[],
  written: Rows,
  key: string,
): Seats {
  const told = toldAway(names, written, rowAt);
  const rows = withoutPadding(rules, written, told);
  const everyone = range(names.length);
  if (names.length <= rules.players && rows.every(({ scores }) => !scores.includes(null)))
    return { opening: everyone, rows: rows.map((row) => ({ row, moves: [], seated: everyone })), questions: [] };
  const { shows, size, isPlain } = names.every(Boolean) ? attendance(rules, rows) : allPresent(rows);
  const spans = spansOf(shows);
  const finals = sumsOf(rows.map(({ points }) => points));
  const questions = new Map<number, Question>();
  const said = (person: number): string | undefined => answers[seatId(key, at(names, person))];
  function ask(person: number, row: number, options: string[], guess = at(options, 0)): string {
    const deal = rows.slice(0, row).filter(({ kind }) => kind === "deal").length + 1;
    const name = at(names, person);
    questions.set(person, { kind: "seat", id: seatId(key, name), options, guess, written: name, deal, game: 0 });
    return options.find((option) => option === said(person)) ?? guess;
  }
  /** Whether blanks at either end of a column mean that someone was not there. A few may be noughts. */
  function wasAway(person: number, row: number, blanks: number, how: "joined" | "left"): boolean {
    // A running total is left blank until there is one, so there it takes a nought or a leap to show more.
    const { running, points, title } = rows[row] ?? {};
    const isShown =
      isPlain &&
      (how === "left" || !running || rows.some(({ scores }) => scores.includes(0)) || !isDealLike(rules, points ?? []));
    const isTold =
      at(told, person)[how] === row || (title?.text.includes(at(names, person)) && COMES_OR_GOES.test(title.text));
    const isLikely = (isShown || Boolean(isTold)) && blanks > 1;
    const isOpen =
      (isShown && how === "left" ? blanks > 0 : blanks >= Math.max(4, rows.length / 2)) &&
      finals[person] === Math.min(...finals);
    if (rules.partners || !(isLikely || isOpen)) return false;
    if (questions.has(person)) return isLikely && said(person) !== "played";
    return ask(person, row, [how, "played"], isLikely ? how : "played") === how;
  }

  const earliest = [...everyone].sort(
    (a, b) => at(spans, a).first - at(spans, b).first || at(spans, b).count - at(spans, a).count,
  );
  const early = earliest.filter((person, place) => {
    const { first } = at(spans, person);
    return place < size ? place < 2 || !wasAway(person, first, first, "joined") : said(person) === "played";
  });
  const opening = everyone.filter((person) => early.includes(person));
  let seated = opening;
  const totals = everyone.map(() => 0);
  const heldBy = new Map<number, number>();

  const seatedRows = rows.map((row, index) => {
    const moves: SeatMove[] = [];
    let { points } = row;
    const blanksOf = (person: number): number => [...shows.slice(index).map((own) => own[person]), true].indexOf(true);
    const isBack = (person: number): boolean =>
      seated.includes(heldBy.get(person) ?? -1) &&
      at(spans, heldBy.get(person) ?? 0).last < index &&
      at(spans, person).last > index;
    for (const comes of everyone.filter(
      (person) => !seated.includes(person) && (shows[index]?.[person] || isBack(person)),
    )) {
      const free = seated
        .filter((person) => !shows[index]?.[person] && said(person) !== "played")
        .sort((a, b) => blanksOf(b) - blanksOf(a));
      let goes = seated.length < size ? undefined : (free.find((person) => person === heldBy.get(comes)) ?? free[0]);
      if (goes !== undefined && !heldBy.has(comes)) {
        const isNear = (other: string): boolean =>
          isRespelling(other, at(names, comes)) || isTypoOf(nameKey(other), nameKey(at(names, comes)));
        const others = free.map((person) => at(names, person));
        const apart = free
          .filter((person) => shows.every((own) => !own[person] || !own[comes]))
          .map((person) => at(names, person));
        const options = [
          ...others.map((name) => `for:${name}`),
          ...apart.filter(isNear).map((name) => `is:${name}`),
          "played",
        ];
        goes = free[options.indexOf(ask(comes, index, options))] ?? goes;
      }
      // A running total may go on from the seat's, or from what a newcomer was given.
      const others = sum(replaceAt(points, comes, 0));
      const total = row.running?.[comes];
      const step =
        total === undefined ? 0 : goes === undefined ? deckOf(rules).penaltySum - others : total - at(totals, goes);
      seated = [...seated.filter((person) => person !== goes), comes];
      const isDeal = (own: number[]): boolean =>
        isDealLike(
          rules,
          seated.map((person) => at(own, person)),
        );
      const goesOn = total !== undefined && step >= 0 && !isDeal(points) && isDeal(replaceAt(points, comes, step));
      if (goesOn) points = replaceAt(points, comes, step);
      if (goes === undefined) {
        const given = goesOn ? total - step : Math.max(...seated.map((person) => at(totals, person)));
        totals[comes] = inRange(given, RANGES.points) ? given : 0;
        const beside = seated.findLast((person) => person < comes) ?? at(seated, seated.length - 2);
        moves.push({ type: "join", comes, beside, total: at(totals, comes), rules: rulesFor(rules, seated.length) });
      } else {
        totals[comes] = at(totals, goes);
        heldBy.set(goes, comes);
        moves.push({ type: "take-over", comes, goes });
      }
    }
    // Whoever is relieved later had noughts until then.
    const isFinal = everyone.every((person) => seated.includes(person) || at(spans, person).last < index);
    for (const goes of isFinal && row.kind === "deal" ? seated : []) {
      const { last } = at(spans, goes);
      const blanks = rows.slice(last + 1).filter(({ kind }) => kind === "deal").length;
      if (last < 0 || last >= index || seated.length < 3 || !wasAway(goes, last + 1, blanks, "left")) continue;
      seated = seated.filter((person) => person !== goes);
      moves.push({ type: "leave", goes, rules: rulesFor(rules, seated.length) });
    }
    for (const person of seated) totals[person] = at(totals, person) + at(points, person);
    const unclear = row.unclear.filter((cell) => seated.some((person) => row.cells[person] === cell));
    return { row: { ...row, points, unclear }, moves, seated };
  });
  return { opening, rows: seatedRows, questions: [...questions.values()] };
}
