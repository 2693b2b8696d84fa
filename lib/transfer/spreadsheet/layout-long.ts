import type { Rules } from "../../hearts";
import { at, groupBy } from "../../lists";
import { nameKey } from "../../protocol";
import { countKinds, kindOf, scoreIn } from "./cells";
import { isDealLike } from "./fit";
import { changesIn, type Entry, entryOf, type Section } from "./section";
import type { Grid, GridRow } from "./types";
import { dealNumber, labelRole, type Role, roleOf } from "./words";

type Columns = Record<"player" | "score" | "deal" | "game" | "date" | "time" | "dealer", number>;

/** One player's score in one deal. */
interface Score {
  line: number;
  name: string;
  score: string;
  deal: string;
  game: string;
  date: string;
  dealer: string;
  gap: boolean;
}

const HEADER_WITHIN = 40;

function columnsOf(header: readonly string[], below: readonly GridRow[], rules: Rules): Columns | null {
  const roles = header.map(roleOf);
  const player = roles.indexOf("player");
  // "Player, 1, 2, 3" is a spreadsheet with the players as rows.
  if (player < 0 || header.some((cell) => /\d/.test(cell))) return null;
  const cells = (column: number): string[] => below.map((row) => row.cells[column] ?? "");
  if (countKinds(cells(player)).word < below.length / 2) return null;
  const numbered = (role: Role | null): number[] =>
    roles.flatMap((own, column) => (own === role && countKinds(cells(column)).number > 0 ? [column] : []));
  const [score] = [...numbered("points"), ...numbered("total"), ...numbered("adjust"), ...numbered(null).reverse()];
  if (score === undefined) return null;

  const slowest = (role: Role): number[] =>
    roles
      .flatMap((own, column) => (own === role ? [column] : []))
      .sort((a, b) => changesIn(cells(a)) - changesIn(cells(b)));
  // A column that counts the rows themselves is no column of deals.
  const deals = slowest("deal").filter((column) => new Set(cells(column)).size < below.length || below.length < 2);
  const game = slowest("game")[0] ?? (deals.length > 1 ? deals.shift() : undefined) ?? -1;
  // A column of names beside the players' own columns says who took the queen, or the like.
  const isFast = (column: number): boolean => changesIn(cells(column)) > below.length * 0.7;
  if (numbered(null).length > 1 && isFast(player) && deals.every(isFast) && !roles.includes("points")) return null;
  const [date, time, dealer] = [roles.indexOf("date"), roles.indexOf("time"), roles.indexOf("dealer")];
  // "Spel" and "Game" can mean a deal: the first of them then has one row for each player, and adds up as one.
  const first = below.filter((row) => row.cells[game] === below[0]?.cells[game]);
  const points = first.map((row) => scoreIn(row.cells[score] ?? "").value ?? 0);
  const once = new Set(first.map((row) => row.cells[player])).size === first.length;
  if (deals.length === 0 && once && isDealLike(rules, points))
    return { player, score, deal: game, game: -1, date, time, dealer };
  return { player, score, deal: deals[0] ?? -1, game, date, time, dealer };
}

/** A deal's number places a score. Without one, a name that comes again begins the next deal. */
function entriesOf(scores: readonly Score[], names: readonly string[], captions: string[]): Entry[] {
  const entries: Entry[] = [];
  const latest = new Map<string, { entry: Entry; seats: Set<number> }>();
  for (const { line, name, score, deal, date, dealer, gap } of scores) {
    const seat = names.indexOf(nameKey(name));
    let open = latest.get(deal);
    if (!open || open.seats.has(seat)) {
      open = { entry: entryOf(line, Array<string>(names.length).fill(""), { deal, date, gap }), seats: new Set() };
      latest.set(deal, open);
      entries.push(open.entry);
    }
    open.entry.cells[seat] = score;
    open.entry.dealer ||= /^(x|1|ja|yes|true|sant)$/i.test(dealer)
      ? name
      : /^(0|nej|no|false|falskt)$/i.test(dealer)
        ? ""
        : dealer;
    open.seats.add(seat);
  }
  if (entries.length === latest.size && entries.every((entry) => entry.number !== null)) {
    entries.sort((a, b) => Number(a.number) - Number(b.number));
  }
  at(entries, 0).captions = captions;
  return entries;
}

function isFirstDeal(score: Score | undefined): boolean {
  return dealNumber(score?.deal ?? "") === 1;
}

/** Games by their number, which may start over each evening, or else by where the deals start over. */
function gamesOf(scores: readonly Score[], hasGames: boolean): Score[][] {
  const newestFirst = !isFirstDeal(scores[0]) && isFirstDeal(scores.at(-1));
  const byPlayer = scores[0]?.name === scores[1]?.name;
  const nights = new Map<string, string>();
  let run = 0;

  function keyOf(score: Score, before: Score | undefined): string {
    const begins = isFirstDeal(newestFirst ? before : score) && score.deal !== before?.deal;
    if (!hasGames) {
      // Rows sorted by player start over at every name.
      if (begins && (!byPlayer || score.name === scores[0]?.name)) run += 1;
      return String(run);
    }
    // A game that passes midnight keeps the date of its first deal.
    if (begins || isFirstDeal(score) || !score.deal || !nights.has(score.game))
      nights.set(score.game, score.date.split(/[ T]\d\d?:/)[0] ?? "");
    return `${score.game} ${nights.get(score.game)}`;
  }

  const games = groupBy(scores.entries(), ([index, score]) => keyOf(score, scores[index - 1]));
  return [...games.values()].map((game) => game.map(([, score]) => score));
}

/** One row for each player and deal, as a database or another app writes it. */
export function* rowPerPlayer({ rows }: Grid, rules: Rules): Generator<Section> {
  let columns: Columns | null = null;
  let start = 0;
  while (!columns && start < Math.min(rows.length, HEADER_WITHIN)) {
    columns = columnsOf(at(rows, start++).cells, rows.slice(start, start + 200), rules);
  }
  if (!columns) return;
  const header = at(rows, start - 1).cells;

  const scores: Score[] = [];
  for (const { line, cells } of rows.slice(start)) {
    const cell = (column: number): string => cells[column] ?? "";
    const [name, score, before] = [cell(columns.player), cell(columns.score), scores.at(-1)];
    if (!name || name === header[columns.player] || labelRole(name) === "total") continue;
    if (!before && kindOf(score) === "word" && !cells.some((text) => /\d/.test(text))) continue;
    // What is written once for a whole game or deal holds for the rows under it.
    scores.push({
      line,
      name,
      score,
      deal: cell(columns.deal).normalize("NFKC") || (before?.deal ?? ""),
      game: cell(columns.game).normalize("NFKC") || (before?.game ?? ""),
      date: cell(columns.date) ? `${cell(columns.date)} ${cell(columns.time)}`.trim() : (before?.date ?? ""),
      dealer: cell(columns.dealer),
      gap: line > (before?.line ?? line) + 1,
    });
  }

  const captions = rows.slice(0, start - 1).map(({ cells }) => cells.filter(Boolean).join(" "));
  for (const [index, game] of gamesOf(scores, columns.game >= 0).entries()) {
    const spellings = groupBy(game, ({ name }) => nameKey(name));
    if (spellings.size > 50) continue;
    yield {
      key: String(at(game, 0).line),
      names: [...spellings.values()].map((same) => at(same, 0).name),
      entries: entriesOf(game, [...spellings.keys()], index === 0 ? captions : []),
      headed: columns.deal >= 0,
      says: roleOf(at(header, columns.score)) === "total" ? "totals" : "points",
    };
  }
}
