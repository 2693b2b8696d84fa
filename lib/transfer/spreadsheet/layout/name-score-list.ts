import type { Rules } from "../../../hearts";
import { at, getOrInsert, groupBy } from "../../../lists";
import { nameKey } from "../../../names";
import { scoreIn } from "../cells/cells";
import { dealNumber, isTypoOf, labelRole } from "../cells/words";
import { findDate } from "../dates/dates";
import { mostAddingUp, isAtTarget, isWholeDeals } from "../games/adding-up";
import { MAX_COLUMNS } from "../types";
import type { Column } from "./columns";
import { type Beside, entryOf, type Row, scoreOf, scoresOf, type Section } from "./score-rows";

type Score = Beside & { line: number; name: string; score: string };

function valueOf(score?: Score): number {
  return scoreIn(score?.score ?? "").value ?? 0;
}

/** Whether the last deal goes on from one that `seat` was in. Four of five running totals can look like a whole result. */
function playsOn(rules: Rules, deals: readonly Map<number, Score>[], seat: number): boolean {
  const [before, last] = deals.slice(-2);
  if (!last || !before?.has(seat)) return false;
  const rises = [...last].every(([each, score]) => before.has(each) && valueOf(score) >= valueOf(before.get(each)));
  return rises || !isAtTarget(rules, [...before.values()].map(valueOf));
}

/** A deal's number or date places a score. Without one, a name that comes again or a whole result begins the next. */
function sectionOfList(rules: Rules, scores: readonly Score[]): Section {
  const spellings = groupBy(scores, ({ name }) => nameKey(name));
  const seats = new Map([...spellings.keys()].map((key, seat) => [key, seat]));
  const deals: Map<number, Score>[] = [];
  const latest = new Map<string, Map<number, Score>>();
  for (const [index, score] of scores.entries()) {
    const [seat, key] = [seats.get(nameKey(score.name)) ?? 0, `${score.deal} ${findDate(score.date, true)?.text}`];
    let open = latest.get(key);
    const totals = [...(open?.values() ?? [])].map(valueOf);
    const [isFull, isWhole] = [totals.length >= rules.players, totals.length > 2 && isWholeDeals(rules, totals)];
    const parts = score.gap
      ? isFull || isWhole
      : isFull && isWhole && scores[index + 2]?.date === score.date && !playsOn(rules, deals, seat);
    if (!open || open.has(seat) || (!score.deal && !score.game && parts && isAtTarget(rules, totals))) {
      latest.set(key, (open = new Map<number, Score>()));
      deals.push(open);
    }
    open.set(seat, score);
  }
  const entries = deals.map((deal) => {
    const own = [...deal.values()];
    const dealers = own.map(({ name, dealer }) =>
      /^(x|1|ja|yes|true|sant)$/i.test(dealer) ? name : dealer.replace(/^(0|nej|no|false|falskt)$/i, ""),
    );
    const cells = [...seats.values()].map((seat) => deal.get(seat)?.score ?? "");
    const lines = own.map(({ line }) => line);
    const entry = entryOf(rules, lines, cells, { ...at(own, 0), game: "", dealer: dealers.find(Boolean) ?? "" });
    entry.order = [...deal.keys()];
    return entry;
  });
  if (new Set(entries.map(({ number }) => number ?? entries[0]?.number)).size === entries.length) {
    entries.sort((a, b) => Number(a.number) - Number(b.number));
  }
  return { names: [...spellings.values()].map((same) => at(same, 0).name), entries };
}

/** A name that stands once, a letter away from a regular's, is that player's if the deals then add up with none lost. */
function respelt(rules: Rules, scores: readonly Score[]): Section {
  const written = sectionOfList(rules, scores);
  // Of two such players, it is the one who lacks a score.
  const spellings = [...groupBy(scores, ({ name }) => nameKey(name))].sort(([, a], [, b]) => a.length - b.length);
  const meant = new Map<Score | undefined, string>();
  for (const [key, once] of spellings.filter(([, same]) => same.length === 1)) {
    const near = spellings.find(([other, same]) => same.length > 1 && isTypoOf(key, other));
    if (near) meant.set(once[0], at(near[1], 0).name);
  }
  if (meant.size === 0) return written;
  const mended = sectionOfList(
    rules,
    scores.map((score) => ({ ...score, name: meant.get(score) ?? score.name })),
  );
  const { length } = mended.entries;
  return length <= written.entries.length && mostAddingUp(rules, scoresOf(mended.entries)) > length / 2
    ? mended
    : written;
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
  for (const row of rows) {
    for (const [seat, parts] of points.slice(0, names.length).entries()) {
      // A stray full stop makes no other person.
      const name = (row.cells[at(names, seat).index] ?? "").replace(/(?<=\p{L}{3})[.,]$/u, "");
      const before = scores.at(-1);
      const isHeading = name === at(names, seat).heading || labelRole(name) === "total";
      const isRemark =
        row.text && (row.told || (!row.deal && row.cells.length <= at(parts, 0).index && !isPlayer(name)));
      if (!name || isHeading || isRemark || row.told === "total") continue;
      // What is written once for a whole game or deal holds for the rows under it.
      const isSame = before && row.game === before.game && (names.length === 1 || seat > 0);
      const deal = row.deal || (isSame ? before.deal : "");
      const date = row.date || (isSame && !(dealNumber(deal) === 1 && deal !== before.deal) ? before.date : "");
      const { line, game, dealer, note, told } = row;
      const [score, gap] = [scoreOf(rules, row, parts), line > (before?.line ?? line) + 1];
      scores.push({ line, name, score, deal, game, date, dealer, note, told, gap });
    }
  }
  const isFirst = (score?: Score): boolean => dealNumber(score?.deal ?? "") === 1;
  const newestFirst = !isFirst(scores[0]) && isFirst(scores.at(-1));
  const byPlayer = scores[0]?.name === scores[1]?.name;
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
    .map((game) => respelt(rules, game));
}
