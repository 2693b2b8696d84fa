import { RANGES, type Rules } from "../../../hearts";
import { at, groupBy } from "../../../lists";
import { nameKey } from "../../../names";
import { bareName, labelRole, mentions, roleOf } from "../cells/words";
import { mostAddingUp } from "../games/adding-up";
import type { ColumnRole } from "../types";
import type { BlockRow } from "./blocks";
import type { ColumnRoles, Column } from "./columns";
import { sectionsOfList } from "./name-score-list";
import { type Entry, entryOf, type Row, scoreOf, type Section, titleAmong } from "./score-rows";
import { withToldMoons } from "./told-moons";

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
  const place = reader(of("place"));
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
      place: place(row),
    };
  });
}

/** A column for each player. Right of the scores stand remarks and side lists, whose words say nothing of the row. */
function across(rules: Rules, rows: readonly Row[], seats: Column[][], labels: Column[]): Section {
  const entries: Entry[] = [];
  const columns = seats.map((seat) => at(seat, 0).index);
  const wordsOver = ({ cells }: Row): string[] | undefined =>
    cells.every(
      (cell, index) => !cell || columns.includes(index) || ["deal", "pass", "player"].includes(roleOf(cell) ?? ""),
    )
      ? columns.map((index) => cells[index] ?? "")
      : undefined;
  let above: Row[] = [];
  for (const row of withToldMoons(
    rules,
    rows,
    columns,
    seats.map((seat) => at(seat, 0).name),
  )) {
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
    if (above.length > 0) [entry.title, entry.over] = [titleAmong(above), wordsOver(at(above, above.length - 1))];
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
        place: at(group, 0).place,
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
    return (
      group.length > RANGES.players.max || (group.length > 1 && mostAddingUp(rules, scores) > scores.length * 0.75)
    );
  }

  // With no headings above it, a lone word at the top is a title, unless the others leave their noughts blank too.
  const blanks = rows.map(({ text, cells }) => !text && deals.map((parts) => !cells[at(parts, 0).index]).join());
  const hasBlanks = rows.some(
    ({ gap }, row) => !gap && blanks[row] && blanks[row - 1] && blanks[row] !== blanks[row - 1],
  );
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
    const again = players
      .slice(0, RANGES.players.max)
      .some((other) => nameKey(bareName(nameOf(other))) === nameKey(bareName(own)));
    const moved = last && (row.game !== last.game || (row.date && last.date && row.date !== last.date));
    if (last && (again || moved || titled || ((parted || row.gap) && isWhole(players))))
      groups.push({ players: [row], extras: [] });
    else players.push(row);
    [parted, titled] = [false, false];
  }
  return groups.filter(({ players }) => players.length > 0).map(({ players, extras }) => sectionOf(players, extras));
}

/** The scores as the roles have them. The layout is no choice of its own: it follows from the roles. */
export function sectionsOf(
  rules: Rules,
  blockRows: readonly BlockRow[],
  columns: Column[],
  { roles }: ColumnRoles,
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
  return sectionsOfList(rules, rows, names, withParts(points));
}
