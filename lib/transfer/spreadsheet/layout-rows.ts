import type { Rules } from "../../hearts";
import { at, range } from "../../lists";
import { nameKey } from "../../protocol";
import { countKinds, kindOf, scoreIn } from "./cells";
import { bestFit, weighsAsDeal } from "./fit";
import { countsUp, entryOf, type Section } from "./section";
import type { Grid, GridRow } from "./types";
import { dealNumber, labelledDeal, labelRole, roleOf } from "./words";

interface Group {
  header: string[];
  captions: string[];
  /** Rows such as "Dealer" and "Date", which say something of each deal. */
  extras: string[][];
  players: { row: GridRow; column: number }[];
}

/** The deals' numbers across. A player's own points can go 1, 2, 3 too, so a name in the corner asks for more. */
function isHeader({ cells }: GridRow, amongPlayers: boolean): boolean {
  const [corner = "", ...rest] = cells;
  const named = kindOf(corner) === "word" && labelRole(corner) === null;
  const headings = rest.filter((cell) => cell && ((roleOf(cell) ?? "deal") === "deal" || labelledDeal(cell) !== null));
  if (named && amongPlayers) return false;
  if (
    countsUp(headings.map(dealNumber), named ? 3 : 1) &&
    headings.every((cell) => kindOf(cell) !== "word" || /\d/.test(cell))
  ) {
    return true;
  }
  return roleOf(corner) === "player" && countKinds(rest).number === 0 && rest.length > 0;
}

/** The column of the name, if this is a player's row. */
function nameColumn({ cells }: GridRow, header: readonly string[], mayBeBlank: boolean): number {
  const headed = header.findIndex((cell) => roleOf(cell) === "player");
  const column =
    headed >= 0 ? headed : cells.findIndex((cell) => kindOf(cell) === "word" && labelRole(cell) !== "game");
  const name = cells[column] ?? "";
  if (kindOf(name) !== "word" || (roleOf(name) !== null && nameKey(name) !== "dag")) return -1;
  const { number, mark, word } = countKinds(cells.slice(column + 1));
  if (cells.length === column + 1) return mayBeBlank && !/[\d:]/.test(name) ? column : -1;
  return number + mark >= Math.max(word, 1) ? column : -1;
}

function sectionOf({ header, captions, extras, players }: Group, rules: Rules): Section {
  const first = at(players, 0);
  const width = players.reduce((most, { row }) => Math.max(most, row.cells.length), 0);
  const extra = (role: string): string[] => extras.find((cells) => roleOf(cells.find(Boolean) ?? "") === role) ?? [];
  const [dealers, dates] = [extra("dealer"), extra("date")];
  const beside = first.row.cells.slice(0, first.column).map((cell, column) => `${header[column] ?? ""} ${cell}`.trim());
  const entries = range(width - first.column - 1).flatMap((step) => {
    const column = first.column + 1 + step;
    const cells = players.map(({ row }) => row.cells[column] ?? "");
    const { number, mark, word, date } = countKinds(cells);
    const deal = header[column] ?? "";
    // Under "Left" stands a deal, and under "Pass" perhaps how many cards.
    const isPass = roleOf(deal) === "pass" && labelledDeal(deal) === null && !weighsAsDeal(rules, cells);
    if (word + date > number + mark || isPass || (!deal && number + mark === 0)) return [];
    return entryOf(first.row.line, cells, { deal, dealer: dealers[column] ?? "", date: dates[column] ?? "" });
  });
  if (entries[0]) entries[0].captions = [...captions, header[0] ?? "", ...beside];
  return {
    key: String(first.row.line),
    names: players.map(({ row, column }) => at(row.cells, column)),
    entries,
    headed: entries.some((entry) => entry.number !== null),
    says: null,
  };
}

/** Whether the players so far make whole deals, so that an empty row under them ends the game. */
function isWhole(group: Group, rules: Rules): boolean {
  if (group.players.length < 2 || group.players.length > 6) return group.players.length > 6;
  const deals = sectionOf(group, rules).entries.filter((entry) => entry.kind === "deal");
  const scores = deals.map(({ cells }) => cells.map((cell) => scoreIn(cell).value));
  return bestFit(rules, scores) > deals.length * 0.75;
}

/** Players as rows: a name, and then a column for each deal. */
export function* playersAsRows({ rows }: Grid, rules: Rules): Generator<Section> {
  const groups: Group[] = [];
  let group: Group = { header: [], captions: [], extras: [], players: [] };
  let game = "";

  function close(): void {
    if (group.players.length === 0) return;
    groups.push(group);
    group = { header: group.header, captions: [], extras: [], players: [] };
  }

  for (const [index, row] of rows.entries()) {
    const seated = group.players.length;
    if (isHeader(row, seated > 0 && !row.gap)) {
      close();
      group.header = row.cells;
      continue;
    }
    const follows = !row.gap && (seated > 0 || rows[index - 1]?.cells === group.header);
    const column = nameColumn(row, group.header, follows && seated < rules.players);
    if (column < 0) {
      const first = row.cells.find(Boolean) ?? "";
      const isExtra = countKinds(row.cells).blank < row.cells.length - 2 && roleOf(first) !== null;
      if (!isExtra && (labelRole(first) === "game" || isWhole(group, rules))) close();
      if (isExtra) group.extras.push(row.cells);
      else group.captions.push(row.cells.filter(Boolean).join(" "));
      continue;
    }
    const name = nameKey(at(row.cells, column));
    const again = group.players.slice(0, 7).some((other) => nameKey(at(other.row.cells, other.column)) === name);
    const ownGame =
      row.cells.find((cell, at) => at < column && cell && roleOf(group.header[at] ?? "") === "game") ?? game;
    if (again || ownGame !== game || (row.gap && isWhole(group, rules))) close();
    game = ownGame;
    group.players.push({ row, column });
  }
  close();

  for (const each of groups) yield sectionOf(each, rules);
}
