import { cardValue, QUEEN, RANGES, type Rules } from "../../hearts";
import { at, getOrInsert, groupBy, sum } from "../../lists";
import { nameKey } from "../../protocol";
import type { BlockRow } from "./blocks";
import { scoreIn } from "./cells";
import type { Casting, Column } from "./columns";
import { captionDate, findDate } from "./dates";
import { type Beside, type Entry, entryOf, type Section } from "./entries";
import { bestFit, isAtTarget, isWholeDeals } from "./fit";
import { type ColumnRole, MAX_COLUMNS } from "./types";
import { dealNumber, labelRole, mentions, roleOf } from "./words";

type Row = Pick<BlockRow, "id" | "line" | "cells" | "text"> & Beside;

const DITTO = /^[-– ]*["”″〃][-– ]*$/;

/** The rows with what their columns say of them. A year holds until the next, and so does a date over several tables. */
function besideEach(rows: readonly BlockRow[], of: (role: ColumnRole) => Column[]): Row[] {
  function reader(columns: Column[], holds = false): (row: BlockRow) => string {
    const held = columns.map(() => "");
    return ({ cells, text }) => {
      let joined = "";
      for (const [place, { index }] of columns.entries()) {
        const cell = cells[index] ?? "";
        const repeats = cell ? DITTO.test(cell) : holds;
        joined += ` ${text ? cell : (held[place] = repeats ? at(held, place) : cell)}`;
      }
      return joined.trim();
    };
  }
  const [deal, dealer, note] = [reader(of("deal")), reader(of("dealer")), reader(of("note"))];
  const [game, gameAndTable] = [reader(of("game")), reader([...of("game"), ...of("table")], true)];
  const [date, time] = [reader(of("date"), of("table").length > 0), reader(of("time"))];
  const [month, year] = [reader(of("month"), true), reader(of("year"), true)];
  return rows.map((row) => {
    const [day, inMonth, inYear] = [date(row), month(row), year(row).replace(/^[-'’]?(\d\d)$/, "20$1")];
    const written =
      /^\d+$/.test(inMonth) && inYear
        ? `${inYear}-${inMonth}-${day}`
        : `${day}${/^\d/.test(inMonth) ? "/" : " "}${inMonth}`;
    const { id, line, cells, text, gap, told } = row;
    return {
      id,
      line,
      cells,
      text,
      gap,
      told,
      deal: deal(row).normalize("NFKC"),
      game: labelRole(game(row)) === "total" ? "" : gameAndTable(row).normalize("NFKC"),
      date: day && `${written} ${time(row)}; ${inYear}`,
      dealer: dealer(row),
      note: note(row),
    };
  });
}

/** A cell with its parts added. A tick in the queen's column is worth the queen. */
function scoreOf(rules: Rules, { cells }: Row, columns: readonly Column[]): string {
  if (columns.length === 1) return cells[at(columns, 0).index] ?? "";
  const parts = columns.map(({ index, isQueen }) => {
    const cell = (cells[index] ?? "").replace(/^(no|nej|false|falskt)$/i, "");
    const isTick = isQueen && /^(1|x|q|d|yes|ja|true|sant)$/i.test(cell);
    return isTick ? String(cardValue(rules, QUEEN)) : cell;
  });
  return parts.find((part) => !scoreIn(part).clear) ?? String(sum(parts.map((part) => scoreIn(part).value ?? 0)));
}

/** Of some lines of text, the one most like a game's title. */
function titleAmong(rows: readonly Row[]): Entry["title"] {
  const lines = rows.map(({ id, line, cells, told }) => {
    return { id, line, text: cells.filter(Boolean).join(" "), gap: rows.some(({ gap }) => gap), told: Boolean(told) };
  });
  return (
    lines.findLast(({ told }) => told) ??
    lines.findLast(({ text }) => mentions(text, "game", "table")) ??
    lines.findLast(({ text }) => captionDate(text)) ??
    lines.findLast(({ text }) => /[\p{L}\d]/u.test(text))
  );
}

/** A column for each player. Right of the scores stand remarks and side lists, whose words say nothing of the row. */
function across(rules: Rules, rows: readonly Row[], seats: Column[][], labels: Column[]): Section {
  const entries: Entry[] = [];
  let above: Row[] = [];
  for (const row of rows) {
    if (row.text && row.told !== "nothing") above.push(row);
    if (row.text) continue;
    const labelOf = ({ index, word }: Column): string => {
      const cell = row.cells[index] ?? "";
      return labelRole(cell) || !(word === "pass" || word === "dealer" || word === "game" || word === "table")
        ? cell
        : "";
    };
    const cells = seats.map((seat) => scoreOf(rules, row, seat));
    const entry = entryOf(rules, [row.line], cells, row, labels.map(labelOf));
    if (above.length > 0) entry.title = titleAmong(above);
    entry.gap ||= above.length > 0;
    entries.push(entry);
    above = [];
  }
  const nameOf = ({ name, holds, heading }: Column, parts: number): string =>
    (holds === "other" || holds === "card") && parts === 1 ? heading : name || heading;
  return { names: seats.map((seat) => nameOf(at(seat, 0), seat.length)), entries };
}

/** A row for each player, and a column for each deal. Rows such as "Dealer" say something of each deal. */
function asRows(rules: Rules, rows: readonly Row[], name: Column, deals: Column[][]): Section[] {
  const nameOf = (row: Row): string => row.cells[name.index] ?? "";
  function sectionOf(group: readonly Row[], extras: readonly Row[]): Section {
    const [dealers, dates] = ["dealer", "date"].map(
      (role) => extras.find((row) => roleOf(nameOf(row)) === role)?.cells,
    );
    const lines = group.map(({ line }) => line);
    const entries = deals.map((parts) => {
      const column = at(parts, 0);
      const deal = column.word === "points" ? (/\d+/.exec(column.heading)?.[0] ?? "") : column.heading;
      const beside = {
        deal,
        column,
        game: "",
        gap: false,
        dealer: dealers?.[column.index] ?? "",
        date: dates?.[column.index] || at(group, 0).date,
      };
      const cells = group.map((row) => scoreOf(rules, row, parts));
      return entryOf(rules, lines, cells, beside);
    });
    return { names: group.map(nameOf), entries: entries.filter(({ deal, cells }) => deal || cells.some(Boolean)) };
  }
  function isWhole(group: readonly Row[]): boolean {
    const scores = sectionOf(group, [])
      .entries.filter(({ kind }) => kind === "deal")
      .map((entry) => entry.scores);
    return group.length > RANGES.players.max || (group.length > 1 && bestFit(rules, scores) > scores.length * 0.75);
  }

  // With no headings above it, a lone word at the top is a title, unless the others leave their noughts blank too.
  const hasBlanks = rows.some((row) => !row.text && deals.some((parts) => !row.cells[at(parts, 0).index]));
  const mayBeTitle = !hasBlanks && deals.every((parts) => !at(parts, 0).heading);
  const groups = [{ players: [] as Row[], extras: [] as Row[] }];
  let [parted, titled] = [false, false];
  for (const [index, row] of rows.entries()) {
    const { players, extras } = at(groups, groups.length - 1);
    const [own, last] = [nameOf(row), players.at(-1)];
    // A name alone is someone who never scored, if the table lacks one.
    const mayBeBlank =
      !row.gap &&
      !parted &&
      players.length < rules.players &&
      row.cells.length === name.index + 1 &&
      !(players.length === 0 && (mayBeTitle || rows[index + 1]?.gap || own.includes(" "))) &&
      !/[\d:]/.test(own);
    if (!own || roleOf(own) || (row.text && (!mayBeBlank || row.told))) {
      const isExtra = roleOf(own) !== null && row.cells.filter(Boolean).length > 2;
      if (isExtra) extras.push(row);
      else [parted, titled] = [true, titled || mentions(row.cells.join(" "), "game", "table")];
      continue;
    }
    const again = players.slice(0, RANGES.players.max).some((other) => nameKey(nameOf(other)) === nameKey(own));
    const moved = last && (row.game !== last.game || (row.date && last.date && row.date !== last.date));
    if (last && (again || moved || titled || ((parted || row.gap) && isWhole(players))))
      groups.push({ players: [row], extras: [] });
    else players.push(row);
    [parted, titled] = [false, false];
  }
  return groups.filter(({ players }) => players.length > 0).map(({ players, extras }) => sectionOf(players, extras));
}

type Score = Beside & { line: number; name: string; score: string };

/** A deal's number or date places a score. Without one, a name that comes again or a whole result begins the next. */
function listedSection(rules: Rules, scores: readonly Score[]): Section {
  const spellings = groupBy(scores, ({ name }) => nameKey(name));
  const seats = new Map([...spellings.keys()].map((key, seat) => [key, seat]));
  const deals: Map<number, Score>[] = [];
  const latest = new Map<string, Map<number, Score>>();
  for (const [index, score] of scores.entries()) {
    const [seat, key] = [seats.get(nameKey(score.name)) ?? 0, `${score.deal} ${findDate(score.date, true)?.text}`];
    let open = latest.get(key);
    const totals = [...(open?.values() ?? [])].map((each) => scoreIn(each.score).value ?? 0);
    const [isFull, isWhole] = [totals.length >= rules.players, totals.length > 2 && isWholeDeals(rules, totals)];
    const parts = score.gap ? isFull || isWhole : isFull && isWhole && scores[index + 2]?.date === score.date;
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

/** Each score beside its name, as a database or a club writes it. Games go by their number, or by where the deals start over. */
function listed(rules: Rules, rows: readonly Row[], names: Column[], points: Column[][]): Section[] {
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
    .map((game) => listedSection(rules, game));
}

/** The scores as the roles have them. The layout is no choice of its own: it follows from the roles. */
export function sectionsOf(
  rules: Rules,
  blockRows: readonly BlockRow[],
  columns: Column[],
  { roles }: Casting,
): Section[] {
  const of = (...wanted: ColumnRole[]): Column[] =>
    columns.filter((column) => wanted.includes(roles.get(column) ?? "nothing"));
  const [rows, names, parts] = [besideEach(blockRows, of), of("name"), of("part")];
  const withParts = (own: Column[]): Column[][] => {
    const partsOf = groupBy(parts, ({ index }) => own.findLast((column) => column.index < index) ?? own[0]);
    return own.map((column) => [...new Set([column, ...(partsOf.get(column) ?? [])])]);
  };
  const players = of("player");
  const points = [of("points"), of("total"), parts.slice(0, 1)].find(({ length }) => length > 0) ?? [];
  const labels = of("nothing", "date", "dealer", "game", "table", "total").filter(
    ({ index }) => index < (players[0]?.index ?? 0),
  );
  if (players.length > 0) return [across(rules, rows, withParts(players), labels)];
  if (names.length === 1 && of("points").length > 1)
    return asRows(rules, rows, at(names, 0), withParts(of("points", "total")));
  return listed(rules, rows, names, withParts(points));
}
