import type { Rules } from "../../../hearts";
import { at, getOrInsert, groupBy, range } from "../../../lists";
import { nameKey } from "../../../names";
import { scoreIn } from "../cells/cells";
import { bareName, dealNumber, labelledDeal, labelRole, remembering, roleOf } from "../cells/words";
import { findDate } from "../dates/dates";
import { isAtTarget, isDealLike, isResult, isWholeDeals, medianOf, mostAddingUp } from "../games/adding-up";
import { addsUp } from "../games/explain-deal";
import { MAX_COLUMNS } from "../types";
import type { Column } from "./columns";
import { type Beside, type Entry, entryOf, type Row, scoreOf, type Section, titleAmong } from "./score-rows";

/** `isDated` says that the date stands in its own row. */
type Score = Beside & Pick<Entry, "title"> & { line: number; name: string; score: string; isDated: boolean };
/** The scores of one deal or result, by name. */
type Deal = Map<string, Score>;
/** Whether the score at `index` begins another deal than the `open` one. */
type Parting = (open: Deal, index: number, deals: readonly Deal[]) => boolean;

const AVERAGE = /^((genom)?snitt|medel|average|avg)$/i;

const keyOf = remembering(nameKey);

function valueOf(score?: Score): number {
  return scoreIn(score?.score ?? "").value ?? 0;
}

function valuesOf(deal: Deal): number[] {
  return [...deal.values()].map(valueOf);
}

/** Whether the last deal goes on from one that `seat` was in. Four of five running totals can look like a whole result. */
function playsOn(rules: Rules, deals: readonly Deal[], seat: string): boolean {
  const [before, last] = deals.slice(-2);
  if (!last || !before?.has(seat)) return false;
  const rises = [...last].every(([each, score]) => before.has(each) && valueOf(score) >= valueOf(before.get(each)));
  return rises || !isAtTarget(rules, valuesOf(before));
}

/** A line such as "Round 2" or "Total" over some scores. */
function labelOver({ title }: Score): string {
  const text = title?.text ?? "";
  const isLabel = /\d/.test(text)
    ? labelledDeal(text) !== null && labelRole(text) === "deal" && !findDate(text)
    : roleOf(text) === "total";
  return isLabel ? text : "";
}

/** A deal's number, date or place settles where a score goes, and a name that comes again begins the next. */
function dealsOf(scores: readonly Score[], parts: Parting): Deal[] {
  const deals: Deal[] = [];
  const latest = new Map<string, Deal>();
  for (const [index, score] of scores.entries()) {
    const key = `${score.deal} ${findDate(score.date, true)?.text}`;
    let open = latest.get(key);
    if (!open || open.has(keyOf(score.name)) || labelOver(score) || parts(open, index, deals)) {
      latest.set(key, (open = new Map<string, Score>()));
      deals.push(open);
    }
    open.set(keyOf(score.name), score);
  }
  return deals;
}

/** Results that follow each other without a word part where one is whole, and enough names follow for another. */
function afterResult(rules: Rules, scores: readonly Score[]): Parting {
  return (open, index, deals) => {
    const [score, totals] = [at(scores, index), valuesOf(open)];
    if (score.deal || score.game || !isAtTarget(rules, totals)) return false;
    const [isFull, isWhole] = [totals.length >= rules.players, totals.length > 2 && isWholeDeals(rules, totals)];
    if (score.gap) return isFull || isWhole;
    const next = scores.slice(index, index + 6);
    const end = next.findIndex(({ gap, date }, step) => step > 0 && (gap || date !== score.date));
    const ahead = next.slice(0, end < 0 ? undefined : end).map(valueOf);
    // A last player with 26 or 52 leaves the others' sum whole too.
    const isLast = isWholeDeals(rules, [...totals, valueOf(score)]) && open.has(keyOf(next[1]?.name ?? ""));
    const isAnother =
      isFull || range(ahead.length + 1).some((size) => size > 2 && isResult(rules, ahead.slice(0, size)));
    return isWhole && ahead.length > 2 && isAnother && !isLast && !playsOn(rules, deals, keyOf(score.name));
  };
}

/** Of the ways to part a list, the one that the game confirms most. A line of several names is believed first. */
function partedList(rules: Rules, scores: readonly Score[], names: readonly string[]): Deal[] {
  function tried(parts: Parting): { deals: Deal[]; share: number } {
    const deals = dealsOf(scores, parts);
    const rows = deals
      .slice(0, 100)
      .map((deal) => names.slice(0, 60).map((name) => (deal.has(name) ? valueOf(deal.get(name)) : null)));
    const values = deals.slice(0, 100).map(valuesOf);
    const sound = [isDealLike, isResult].map((test) => values.filter((own) => test(rules, own)).length);
    return { deals, share: Math.max(mostAddingUp(rules, rows), ...sound) / rows.length };
  }
  const isPaired = scores.some(({ line }, index) => line === scores[index - 1]?.line);
  if (!isPaired && scores.every(({ deal }) => deal)) return dealsOf(scores, () => false);
  const byLine = isPaired ? [tried((_, index) => scores[index]?.line !== scores[index - 1]?.line)] : [];
  if (byLine[0] && byLine[0].share >= 0.5) return byLine[0].deals;
  const usual = tried(afterResult(rules, scores));
  if (usual.share === 1 || usual.deals.every((deal) => [...deal.keys()].join() === names.join())) return usual.deals;
  const size = medianOf(usual.deals.map((deal) => deal.size));
  const others: Parting[] = [
    (_, index) => at(scores, index).gap,
    (open) => open.size >= size,
    // A tally leaves out its noughts, so only the sum shows where a deal ends.
    (open, index) => {
      const [points, next] = [valuesOf(open), valueOf(scores[index])];
      const isMoon = [...points, next].every((point) => point === rules.moonValue);
      return next !== 0 && !isMoon && (addsUp(rules, points) || addsUp(rules, [...points, 0]));
    },
  ];
  const all = [...byLine, usual, ...others.map(tried).filter(({ share }) => share > 0.6)];
  return all.reduce((leader, each) => (each.share > leader.share ? each : leader)).deals;
}

function sectionOfList(rules: Rules, scores: readonly Score[]): Section {
  const spellings = groupBy(scores, ({ name }) => keyOf(name));
  const names = [...spellings.keys()];
  const deals = partedList(rules, scores, names);
  const entries = deals.map((deal) => {
    const own = [...deal.values()];
    const first = at(own, 0);
    const dealers = own.map(({ name, dealer }) =>
      /^(x|1|ja|yes|true|sant)$/i.test(dealer) ? name : dealer.replace(/^(0|nej|no|false|falskt)$/i, ""),
    );
    const cells = names.map((name) => deal.get(name)?.score ?? "");
    const lines = own.map(({ line }) => line);
    const label = labelOver(first);
    const date = first.deal || first.game || own.some(({ isDated }) => isDated) ? first.date : "";
    const beside = { ...first, deal: first.deal || label, date, game: "", dealer: dealers.find(Boolean) ?? "" };
    const entry = entryOf(rules, lines, cells, beside);
    entry.order = [...deal.keys()].map((name) => names.indexOf(name));
    if (first.title && first.title.text !== label) entry.title = first.title;
    return entry;
  });
  if (new Set(entries.map(({ number }) => number ?? entries[0]?.number)).size === entries.length) {
    entries.sort((a, b) => Number(a.number) - Number(b.number));
  }
  return { names: names.map((name) => spellings.get(name)?.[0]?.name ?? name), entries };
}

/** Each score beside its name, as a database or a club writes it. Games go by their number, or by where the deals start over. */
export function sectionsOfList(rules: Rules, rows: readonly Row[], names: Column[], points: Column[][]): Section[] {
  const scores: Score[] = [];
  // Alone on its line, a word is someone who scored nothing if it comes again. Several need a score somewhere.
  const written = groupBy(rows, ({ cells }) => cells[names[0]?.index ?? 0] ?? "");
  const isPlayer = (name: string): boolean => {
    const own = written.get(name) ?? [];
    return /^\p{L}+$/u.test(name) ? own.length !== 1 : own.some(({ text }) => !text);
  };
  let above: Row[] = [];
  for (const row of rows) {
    const count = scores.length;
    for (const [seat, parts] of points.slice(0, names.length).entries()) {
      const name = bareName(row.cells[at(names, seat).index] ?? "");
      const before = scores.at(-1);
      const isHeading = name === bareName(at(names, seat).heading) || labelRole(name) === "total";
      const isRemark =
        row.text && (row.told || (!row.deal && row.cells.length <= at(parts, 0).index && !isPlayer(name)));
      if (!name || isHeading || isRemark || row.told === "total") continue;
      // What is written once for a whole game or deal holds for the rows under it.
      const isSame = before && row.game === before.game && (names.length === 1 || seat > 0);
      const figure = row.cells
        .slice(0, at(names, 0).index)
        .find((cell) => roleOf(cell) === "total" || AVERAGE.test(cell));
      const deal = row.deal || figure || (isSame ? before.deal : "");
      const date = row.date || (isSame && !(dealNumber(deal) === 1 && deal !== before.deal) ? before.date : "");
      const { line, game, dealer, note, place, told } = row;
      const [score, gap] = [scoreOf(rules, row, parts), line > (before?.line ?? line) + 1];
      const title = above.length > 0 ? titleAmong(above) : undefined;
      scores.push({ line, name, score, deal, game, date, dealer, note, place, told, gap, title, isDated: !!row.date });
      above = [];
    }
    if (row.text && row.told !== "nothing" && scores.length === count) above.push(row);
  }
  const isFirst = (score?: Score): boolean => dealNumber(score?.deal ?? "") === 1;
  const newestFirst = !isFirst(scores[0]) && isFirst(scores.at(-1));
  const byPlayer =
    scores.slice(1, 5).some(({ name }, index) => name === scores[index]?.name) &&
    new Set(scores.slice(0, 3).map(({ deal }) => deal)).size > 1;
  const nights = new Map<string, string>();
  let run = 0;
  const games = groupBy(scores.entries(), ([index, score]) => {
    const before = scores[index - 1];
    // Rows sorted by player start over at every name.
    const begins = isFirst(newestFirst ? before : score) && score.deal !== before?.deal;
    if (!score.game) return (run += Number(begins && (!byPlayer || score.name === scores[0]?.name)));
    // A game's number may start over each evening, and a game that passes midnight keeps its first date.
    if (begins || isFirst(score) || (!score.deal && !/ 0[0-5]:\d\d|T0[0-5]:/.test(score.date)))
      nights.delete(score.game);
    return `${score.game} ${getOrInsert(nights, score.game, () => findDate(score.date, true)?.text ?? "")}`;
  });
  const own = [...games.values()].map((game) => game.map(([, score]) => score));
  return own
    .filter((game) => new Set(game.map(({ name }) => name)).size <= MAX_COLUMNS)
    .map((game) => sectionOfList(rules, game));
}
