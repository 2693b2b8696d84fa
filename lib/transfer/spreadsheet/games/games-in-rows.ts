import { RANGES, type Rules } from "../../../hearts";
import { sameJson } from "../../../json";
import { at, range, replaceAt, sum } from "../../../lists";
import { bareName } from "../cells/words";
import { type Entry, scoresOf, type Section } from "../layout/score-rows";
import { type Answers, READINGS, type SpreadsheetLine } from "../types";
import {
  arePlaces,
  asPoints,
  asSteps,
  dealsAddingUp,
  isDealLike,
  isSteady,
  medianOf,
  mostAddingUp,
  pointsOf,
  sumsOf,
  weighsAsDeal,
} from "./adding-up";
import { type Candidate, dateOf, keyOf, namesOf, noPoints, placeOf, seatNamed, type Setting } from "./candidates";
import { addsUp, deckOf } from "./explain-deal";
import { chooseReading, type Played, playedGames } from "./points-or-totals";
import { asResults, resultsIn } from "./results";
import { renumbered, seatId, type Seats, seatsOf } from "./seats";
import { oldestFirst, piecesOf } from "./split";
import { withTakeOvers } from "./take-overs";

function among(seats: readonly number[], entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    if (seats.length === entry.cells.length && seats.every((seat, place) => seat === place)) return entry;
    const cells = seats.map((seat) => at(entry.cells, seat));
    const scores = seats.map((seat) => entry.scores[seat] ?? null);
    const over = entry.over && seats.map((seat) => entry.over?.[seat] ?? "");
    return { ...entry, cells, scores, over, unclear: entry.unclear.filter((cell) => cells.includes(cell)) };
  });
}

/** Who played. An empty column is someone who was away, unless it is likelier that they never scored. */
function seatsIn(rules: Rules, { names, entries }: Section, piece: readonly Entry[], company?: number[]): number[] {
  const all = range(names.length);
  const deals = piece.filter((entry) => entry.kind !== "total");
  const scoring = all.filter((seat) => deals.some(({ scores }) => scores[seat] !== null));
  const [alone, short] = [piece.length > entries.length * 0.8, deals.length <= 5];
  if (scoring.length === all.length || (all.length <= rules.players && (alone || short))) return all;
  // Where no nought is written, a few blanks do not show that one of the `company` at the table has left it.
  if (short && company && company.length <= 6 && !deals.some(({ scores }) => scores.includes(0))) return company;
  const marked = all.filter((seat) => deals.some(({ cells }) => cells[seat]));
  const between = all.filter((seat) => seat >= (marked[0] ?? 0) && seat <= (marked.at(-1) ?? 0));
  if (alone && short && between.length <= 6 && between.length > marked.length) return between;
  const present = alone || (short && marked.length <= rules.players) ? marked : scoring;
  // Whoever shot every moon has nothing written, and is needed for the others' 26s to make sense.
  const fit = (seats: number[]): number => mostAddingUp(rules, scoresOf(among(seats, deals)));
  const more = all.filter((seat) => present.includes(seat) || seat === all.find((other) => !present.includes(other)));
  return present.length < RANGES.players.max && fit(more) > fit(present) ? more : present;
}

/** The rows that are part of the game: no padding, and no odd row with its own label after the last numbered deal. */
function playedRows(rules: Rules, rows: readonly Entry[]): Entry[] {
  const isEmpty = (row: Entry): boolean => row.unclear.length === 0 && row.scores.every((score) => !score);
  const isScored = (row: Entry): boolean => row.kind !== "total" && !isEmpty(row);
  const [firstScored, lastScored] = [rows.findIndex(isScored), rows.findLastIndex(isScored)];
  const numbered = rows.findLastIndex((row) => row.number !== null);
  const unlabelled = rows.findLastIndex((row) => row.kind === "deal" && !row.label);
  const lastNumbered = numbered < 0 && unlabelled >= rows.length / 2 ? unlabelled : numbered;
  const steps = rows.some(({ label }) => label) ? asSteps(rows.map(({ scores }) => scores)) : [];
  const kept = rows.filter((row, index) => {
    if (row.kind !== "deal") return row.kind === "total" || !isEmpty(row);
    if (isEmpty(row)) return index < lastScored && (!!row.number || (index > firstScored && row.scores.includes(0)));
    return (
      !row.label ||
      lastNumbered < 0 ||
      index < lastNumbered ||
      [pointsOf(row.scores), at(steps, index)].some((points) => isDealLike(rules, points))
    );
  });
  // "Åsa (54): 4, 0, 26 …" has the totals first.
  const [first, ...rest] = kept;
  if (
    first?.kind === "deal" &&
    !first.told &&
    rest.length > 1 &&
    sameJson(pointsOf(first.scores), sumsOf(asPoints(scoresOf(rest)))) &&
    !isDealLike(rules, pointsOf(first.scores))
  )
    return [...rest, { ...first, kind: "total" }];
  // Under numbered deals, a last row without a number that repeats or sums them is their total.
  const [before, last] = [kept.at(-2), kept.at(-1)];
  if (!before?.number || last?.kind !== "deal" || last.number !== null || last.told) return kept;
  const deals = asPoints(scoresOf(kept.slice(0, -1)));
  const isTotal = [sumsOf(deals), deals.at(-1)].some((totals) => sameJson(totals, pointsOf(last.scores)));
  return isTotal ? [...kept.slice(0, -1), { ...last, kind: "total" }] : kept;
}

function evidenceOf(
  { rules, headed }: Setting,
  players: string[],
  { rows }: Played,
  fit: number,
): Candidate["evidence"] {
  const labelled = rows.filter((row) => row.kind === "deal" && row.label !== "").length > rows.length / 2;
  const named = players.some(Boolean);
  const deals = rows.map((row) => row.points);
  const share = medianOf(deals.map(sum)) / deckOf(rules).penaltySum;
  // A few rows of any numbers add up by chance, but then the others are far off.
  const enough = labelled || !named ? rows.length / 2 : Math.max(1, rows.length / 5);
  const noChance = Math.abs(share - 1) < 0.6 || fit > 2 || (named && fit * 2 === rows.length);
  if (fit > rows.length / 2 || (fit >= enough && noChance)) return "deals";
  if (named && headed && rows.some((row) => row.number !== null)) return "deals";
  // A log of anything has a date to each row.
  const isLog = rows.length > 2 && new Set(rows.map(({ date }) => date)).size > rows.length / 2;
  const plain =
    named && !labelled && players.length >= Math.min(3, rules.players) && rows.every((row) => !row.unclear.length);
  return plain && (isSteady(deals) || (!isLog && share >= 1 / 3 && share <= 6)) ? "looks" : "none";
}

/** `order` has the columns as the game numbers them: those who began it come first. */
function linesOf(rows: Seats["rows"], order: readonly number[], dealer: number): SpreadsheetLine[] {
  const deals = Math.max((rows.find(({ row }) => row.number !== null)?.row.number ?? 1) - 1, 0);
  const inOrder = (numbers: number[]): number[] => order.map((column) => at(numbers, column));
  return rows.flatMap(({ row: { kind, points, running, label, unclear, cells }, moves }, index): SpreadsheetLine[] => {
    if (kind === "carry" && index === 0 && unclear.length === 0)
      return [{ type: "carry", totals: inOrder(points), deals, dealer }];
    const written = {
      points: inOrder(points),
      ...(running && { running: inOrder(running) }),
      ...((unclear.length > 0 || !cells.some(Boolean)) && { unclear }),
    };
    return [
      ...moves.map((move) => renumbered(move, (column) => order.indexOf(column))),
      kind === "deal" ? { type: "deal", ...written } : { type: "adjust", note: label, ...written },
    ];
  });
}

/** The rows once the person has said that one name is another, misspelt. The commoner spelling stays. */
function respelt(written: Section, key: string, answers: Answers): Section {
  return written.names.map(bareName).reduce((section, name, seat, all) => {
    const other = all.findIndex((each) => answers[seatId(key, name)] === `is:${each}`);
    if (other < 0) return section;
    const { names, entries } = section;
    const count = (column: number): number => entries.filter(({ cells }) => cells[column]).length;
    const [kept, gone] = [Math.min(seat, other), Math.max(seat, other)];
    const joined = <T>(row: T[], blank: T): T[] =>
      replaceAt(replaceAt(row, kept, at(row, row[kept] === blank ? gone : kept)), gone, blank);
    return {
      names: replaceAt(replaceAt(names, gone, ""), kept, at(names, count(seat) > count(other) ? seat : other)),
      entries: entries.map((entry) => ({
        ...entry,
        cells: joined(entry.cells, ""),
        scores: joined(entry.scores, null),
      })),
    };
  }, written);
}

function gamesOfPiece(
  whole: Section,
  written: Entry[],
  setting: Setting,
  said: string | undefined,
  company?: number[],
): Candidate[] {
  const { rules, answers } = setting;
  const key = keyOf(setting, at(written, 0));
  const id = `reading:${key}`;
  const { names: spelt, entries: piece } = respelt({ names: whole.names, entries: written }, key, answers);
  const section = { ...whole, names: spelt };
  const answer = READINGS.find((as) => as === (answers[id] ?? said));
  const areResults = section.names.some(Boolean) && asResults(rules, piece) === "surely";
  if (answer ? answer === "results" : areResults) return resultsIn(section, piece, id, true, setting);

  const listed = seatsIn(rules, section, piece, company).filter((seat) => spelt[seat] || !whole.names[seat]);
  const scoring = listed.filter((seat) => piece.some(({ scores }) => scores[seat]));
  // A column of noughts or ticks would win the game. A moon shows whether it had a seat.
  const fitOf = (own: number[]): number => mostAddingUp(rules, scoresOf(among(own, piece)));
  const lead = scoring.length < listed.length && scoring.length > 2 ? fitOf(scoring) - fitOf(listed) : -1;
  const isOpen = lead > 0 || (lead === 0 && scoresOf(piece).length > 5);
  const idle = noPoints(
    namesOf(
      section,
      listed.filter((seat) => !scoring.includes(seat)),
    ),
    lead > 0 || (listed.length > rules.players && !piece[0]?.order),
    setting,
  );
  const present = isOpen && idle.isAway ? scoring : listed;
  // A tally may lack someone in its first deal, so a deal that has everyone gives the order.
  const seats =
    piece.find(
      ({ order }) =>
        piece === written && order?.length === present.length && order.every((seat) => present.includes(seat)),
    )?.order ?? present;
  const headed = namesOf(section, seats);
  const kept = playedRows(rules, among(seats, piece));
  const scores = scoresOf(kept);
  if (scores.length === 0 || seats.length < 2) return [];
  const oneWay = sameJson(asPoints(scores), asSteps(scores));
  const given = (["points", "totals"] as const).find((as) => as === (answer ?? answers.reading));
  const { as, sure } =
    given || oneWay ? { as: given ?? "points", sure: true } : chooseReading(rules, kept, setting.says);
  return playedGames(rules, kept, as).map((game, index) => {
    const { names, opening, rows, questions } = withTakeOvers(
      setting,
      headed,
      seatsOf(setting, headed, game.rows, key),
      key,
    );
    const order = [
      ...new Set([
        ...opening,
        ...rows.flatMap(({ moves }) => moves.flatMap((move) => ("comes" in move ? move.comes : []))),
        ...range(names.length),
      ]),
    ];
    const players = order.map((column) => at(names, column));
    const deals = rows.map(({ row, seated }) => seated.map((column) => at(row.points, column)));
    // Whatever the person says of the numbers, the game stays in the preview, where they can say otherwise.
    const fit = given ? mostAddingUp(rules, scores) : dealsAddingUp(rules, deals);
    const firstDealer =
      seatNamed(players.slice(0, opening.length), game.rows.find((row) => row.kind === "deal")?.dealer ?? "") ?? 0;
    const evidence = evidenceOf(setting, players, game, fit);
    return {
      key: keyOf(setting, at(game.rows, 0)),
      players,
      seated: opening.length,
      lines: linesOf(rows, order, firstDealer),
      firstDealer,
      reading: oneWay && !answer && fit > 0 ? null : { id, as },
      // Once seats change hands, a column's sum is no longer anyone's total.
      statedTotals: rows.some(({ moves }) => moves.length > 0) ? null : game.statedTotals,
      place: placeOf(game.rows),
      questions: isOpen ? [idle.question, ...questions] : questions,
      written: dateOf(index === 0 ? piece : game.rows),
      unsure: !given && (!sure || evidence === "looks"),
      evidence: evidence === "none" && (answer ?? given) ? "looks" : evidence,
      fit,
      entries: [...game.rows, ...game.sums],
    };
  });
}

/** The games under one row of headings. Results are told by all the rows together, since each has a date of its own. */
export function gamesIn(written: readonly Section[], setting: Setting): Candidate[] {
  const { rules, answers } = setting;
  const sections = written.map(({ names, entries }) => ({ names, entries: oldestFirst(rules, entries) }));
  const id = `reading:${setting.key}`;
  const sample = sections.slice(0, 200).flatMap(({ entries }) => entries);
  const scored = sample.filter(({ kind, scores }) => kind !== "total" && scores.some(Boolean));
  const others = asPoints(scoresOf(scored.filter(({ scores }) => !arePlaces(scores))));
  // Points for places, and a 1 for the winner, are the same few numbers in every row.
  const awards = new Set(scored.map(({ scores }) => scores.filter(Boolean).sort().join()));
  const areAwards = scored.length > 2 && awards.size === 1 && !weighsAsDeal(rules, pointsOf(at(scored, 0).scores));
  const isRanking =
    (others.length < scored.length * 0.3 || areAwards) &&
    dealsAddingUp(rules, others) < 2 &&
    !scored.every(({ scores }) => addsUp(rules, pointsOf(scores)));
  if (isRanking && !answers[id] && !answers.reading) {
    const asDeals = ({ entries }: Section): Entry[] =>
      entries.map((entry) => (entry.kind === "total" ? entry : { ...entry, kind: "deal" }));
    return sections
      .flatMap((section) => resultsIn(section, asDeals(section), id, true, setting))
      .map((game) => ({ ...game, questions: [], evidence: "looks", doubt: { cause: "places", isKept: false } }));
  }
  const seen = sections[0]?.names.some(Boolean) ? asResults(rules, sample) : null;
  const said = answers[id] ?? (seen === "surely" || answers.reading !== "results" ? undefined : "results");
  if (said ? said === "results" : seen === "surely" || (seen && !answers.reading)) {
    return sections.flatMap((section) =>
      resultsIn(section, section.entries, id, Boolean(said) || seen === "surely", setting),
    );
  }
  return sections.flatMap((section) => {
    const results = section.entries.filter(({ told }) => told === "result");
    const played = section.entries.filter(({ kind, told }) => kind !== "other" && told !== "result");
    const games = piecesOf(rules, played, setting.key, answers).flatMap((run) => {
      const company = run.length > 1 ? seatsIn(rules, section, run.flat()) : undefined;
      return run.flatMap((piece) => gamesOfPiece(section, piece, setting, said, company));
    });
    return games.concat(resultsIn(section, results, id, true, setting));
  });
}
