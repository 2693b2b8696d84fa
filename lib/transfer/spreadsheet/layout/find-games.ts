import type { Rules } from "../../../hearts";
import { at, sum } from "../../../lists";
import { scoreIn } from "../cells/cells";
import { namedLine, sentenceIn } from "../cells/named-scores";
import { bareName, mentions } from "../cells/words";
import { findDate } from "../dates/dates";
import { type Candidate, unconfirmed } from "../games/candidates";
import { sumOfLines } from "../games/check-lines";
import { gamesIn } from "../games/games-in-rows";
import { otherGames } from "../games/other-games";
import {
  type Answers,
  COLUMN_ROLES,
  type Grid,
  type GridView,
  type Question,
  ROW_ROLES,
  type RowRole,
  type Skipped,
} from "../types";
import { type Block, type BlockRow, blocksOf, isText, panelsOf, type RowAt } from "./blocks";
import { possibleRoles } from "./column-roles";
import { type Column, type ColumnRoles, columnsOf, headingsOf, moveLabelsLast, SAMPLE, sampleOf } from "./columns";
import { sectionsOf } from "./sections";

/** What was made of the rows under one row of headings. */
interface ReadBlock extends Block {
  columns: GridView["columns"];
  games: (Candidate & { span: number[] })[];
}

export interface ReadTab {
  name: string;
  rows: BlockRow[];
  rowAt: RowAt;
  blocks: ReadBlock[];
  questions: Question[];
}

/** After this many blocks in a row that hold no games, the rest of the tab is taken to be the same. */
const PATIENCE = 200;
/** One deck serves no more players. */
const USUAL_MOST = 6;

function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function scoringLines({ lines }: Pick<Candidate, "lines">): number {
  return lines.filter((line) => "points" in line || "totals" in line).length;
}

/** How many cells the game vouches for, less some for each row that it does not. */
function meritOf(games: readonly Candidate[]): number {
  const merits = games.map(({ evidence, fit, players, seated = players.length, ...game }) => {
    const lines = scoringLines(game);
    const rows = evidence === "none" ? 0 : Math.max(fit - (lines - fit) / 4, 0);
    // Two tables add up together as well as apart, so a crowd earns nothing more.
    return rows * Math.min(seated, USUAL_MOST) * (players.some(Boolean) ? 1 : 0.5);
  });
  return sum(merits) + (games.some(({ evidence }) => evidence !== "none") ? 0.1 : 0);
}

function contentOf({ lines }: Candidate): string {
  return JSON.stringify(lines.map((line) => ("points" in line ? line.points : line)));
}

export function isSure({ evidence }: Candidate): boolean {
  return evidence === "deals" || evidence === "result";
}

/** Tries each choice on the first rows, and reads them all under the one that the game vouches for most. */
function readPanel(
  block: Block,
  columns: Column[],
  told: ColumnRoles["roles"],
  search: { rules: Rules; key: string; answers: Answers; rowAt: RowAt },
): ColumnRoles & { games: Candidate[] } {
  const { rules, key, answers, rowAt } = search;
  function read(choice: ColumnRoles, rows: readonly BlockRow[], said: Answers): Candidate[] {
    const having = (...roles: string[]): Column[] =>
      columns.filter((column) => roles.includes(choice.roles.get(column) ?? ""));
    const titled = block.around.some((row) => row !== block.header && mentions(row.cells.join(" "), "total"));
    const totals = titled || having("player", "points").every(({ word, holds }) => (word ?? holds) === "total");
    const headed = having("deal", "points").some(({ word, heading }) => word === "deal" || heading === "1");
    const says = totals ? "totals" : having("points").length === 1 ? "points" : null;
    return gamesIn(sectionsOf(rules, rows, columns, choice), { rules, key, answers: said, headed, says, rowAt });
  }

  const tried: (ColumnRoles & { games: Candidate[]; merit: number })[] = [];
  for (const choice of possibleRoles(columns, told, block.header !== null, rules)) {
    const games = read(choice, block.rows.slice(0, SAMPLE), {});
    tried.push({ ...choice, games, merit: meritOf(games) });
    const isClean = games.length > 0 && games.every((game) => game.fit === scoringLines(game));
    if (tried.length === 1 && isClean && sum(games.map(({ fit }) => fit)) > 1) break;
  }
  const best = tried.reduce((leader, each) => (each.merit > leader.merit ? each : leader));
  const pointsOf = ({ games }: typeof best): string => games.map(contentOf).join();
  const rival = tried.find((each) => each.merit === best.merit && best.merit > 1 && pointsOf(each) !== pointsOf(best));
  const isOpen = (column: Column): boolean =>
    ["player", "name", "points", "part"].includes(best.roles.get(column) ?? "") && !rival?.roles.has(column);
  const isHopeless = best.merit === 0 && told.size === 0 && block.rows.length > SAMPLE * 50;
  const isDone =
    (block.rows.length <= SAMPLE || isHopeless) &&
    !Object.keys(answers).some((id) => /^(reading|next-day|seat|no-points)/.test(id));
  return {
    roles: best.roles,
    doubt: rival ? columns.find(isOpen) : best.doubt,
    games: isDone ? best.games : read(best, block.rows, answers),
  };
}

/** What holds for a whole tab, and what has been found in it so far. `people` have played a game that adds up. */
interface Search {
  tab: number;
  rules: Rules;
  answers: Answers;
  rowAt: RowAt;
  questions: Question[];
  people: Set<string>;
}

/** Figures about the players stand under their names too: turned on their side, or beside deals that do add up. */
function areFigures(
  { players, fit, evidence }: Candidate,
  columns: Column[],
  beside: Candidate[],
  { people }: Search,
): boolean {
  const names = columns.map(({ name }) => bareName(name)).filter((name) => people.has(name));
  const isTurned = names.length > 2 && !players.some((name) => names.includes(name));
  return isTurned || (evidence === "deals" && fit === 0 && beside.some((game) => game.fit > 0));
}

function readBlock(whole: Block, search: Search): ReadBlock {
  const { tab, rules, answers, rowAt, questions, people } = search;
  const headings = headingsOf(whole);
  const others = new Set(otherGames(whole, headings));
  const [other] = others;
  if (other) questions.push(unconfirmed("other-game", "leave-out", other.cells.filter(Boolean).join(" "), others.size));
  const isWhole = !other || answers["other-game"] === "keep";
  const block = isWhole ? whole : { ...whole, rows: whole.rows.filter((row) => !others.has(row)) };
  // An id holds the headings, so that an answer fits every table and file that has them.
  const under = block.header ? headings.join("|").toLowerCase().slice(0, 300) : `#${tab}.${block.from}`;
  const read: ReadBlock = { ...block, columns: [], games: [] };
  const seen = new Set<string>();
  const sample = sampleOf(block.rows).filter(({ text }) => !text);
  for (const span of panelsOf(headings, sample)) {
    const columns = columnsOf(block, headings, span);
    const idOf = ({ index }: Column): string => `column:${columnLetter(index)}:${under}`;
    const told: ColumnRoles["roles"] = new Map();
    for (const column of columns) {
      const answer = answers[idOf(column)] ?? answers[`column:${columnLetter(column.index)}`];
      const role = COLUMN_ROLES.find((each) => each === answer);
      if (role) told.set(column, role);
    }
    const key = `${tab}.${block.from}.${span.at(-1)}`;
    const panel = readPanel(block, columns, told, { rules, answers, key, rowAt });
    const games = panel.games.filter((game) => told.size > 0 || !areFigures(game, columns, read.games, search));
    const { roles, doubt } = panel;
    const isLeftOut = games.length === 0 && panel.games.length > 0;
    for (const { players } of games.filter(({ fit }) => fit > 1))
      for (const name of players.filter(Boolean)) people.add(name);
    const insists = (told.size > 0 || block.rows.some((row) => row.told && !row.text)) && !games.some(isSure);
    for (const game of games) {
      // Points on the left and running totals on the right are one game.
      const content = `${game.entries[0]?.lines.join()} ${contentOf(game)}`;
      if (!seen.has(content))
        read.games.push({
          ...game,
          span,
          ...(insists && { evidence: "deals", unsure: game.unsure || game.fit === 0 }),
        });
      seen.add(content);
    }
    const used = new Set(games.flatMap(({ entries }) => entries.map(({ column }) => column)));
    const areResults = games.length > 0 && games.every(({ reading }) => reading?.as === "results");
    for (const column of columns) {
      const role = roles.get(column) ?? "nothing";
      const isIdle = role === "points" && used.size > 0 && !used.has(undefined) && !used.has(column);
      const shown =
        isIdle || (isLeftOut && role !== "deal") ? "nothing" : role === "deal" && areResults ? "game" : role;
      read.columns[column.index] = { id: idOf(column), heading: column.heading, role: told.get(column) ?? shown };
    }
    if (doubt && !told.has(doubt) && games.length > 0) {
      const guess = roles.get(doubt) ?? "nothing";
      const written = doubt.heading || columnLetter(doubt.index);
      const kept = guess === "nothing" ? "player" : guess;
      questions.push({ kind: "column", id: idOf(doubt), options: [kept, "nothing"], guess, written });
    }
  }
  return read;
}

/** The games of one tab, by the roles that make most of it add up. */
export function readTab(grid: Grid, tab: number, rules: Rules, answers: Answers): ReadTab {
  const rows = grid.rows.map((row): BlockRow => {
    const id = `row:${row.line}${tab > 0 ? `:${tab + 1}` : ""}`;
    const answer = answers[id];
    const told = answer ? ROW_ROLES.find((role) => role === answer) : undefined;
    const text = told ? ["headings", "title", "date", "nothing"].includes(told) : isText(row);
    return { line: row.line, cells: row.cells, typed: row.typed, gap: row.gap, id, told, text };
  });
  const { blocks, questions } = blocksOf(rows, rules);
  blocks.forEach(moveLabelsLast);
  const rowAt = new Map(rows.map((row) => [row.line, row]));
  const search = { tab, rules, answers, rowAt, questions, people: new Set<string>() };
  let junk = 0;
  const read = blocks.map((block) => {
    const own = junk > PATIENCE ? { ...block, columns: [], games: [] } : readBlock(block, search);
    junk = own.games.some(isSure) ? 0 : junk + 1;
    return own;
  });
  return { name: grid.name, rows, rowAt, blocks: read, questions };
}

function isNamedText(row?: BlockRow): boolean {
  return !!row?.text && namedLine(row.cells.join(" ")) !== null;
}

/** The cells with their roles, and the rows with numbers that nothing uses. `roles` has those of the rows in use. */
export function viewsOf(
  { name, rows, rowAt, blocks }: ReadTab,
  roles: ReadonlyMap<number, RowRole>,
): { grids: GridView[]; skipped: Skipped[] } {
  const grids: GridView[] = [];
  const skipped: Skipped[] = [];
  let next = 0;
  let totals: Set<string> | undefined;
  const totalsOf = ({ players, lines }: Candidate): string[] =>
    sumOfLines(lines).map((total, seat) => `${players[seat]} ${total}`);
  const isTotal = (player: string, score: number): boolean =>
    (totals ??= new Set(blocks.flatMap(({ games }) => games.flatMap(totalsOf)))).has(`${player} ${score}`);
  for (const [index, { header, columns, rows: own }] of blocks.entries()) {
    const isUsed = own.some(({ line, text }) => !text && roles.has(line));
    const scoring = columns.flatMap(({ role }, column) => (["player", "points", "part"].includes(role) ? column : []));
    if ((columns.length > 0 && grids.at(-1)?.columns[0]?.id !== columns[0]?.id) || grids.length === 0)
      grids.push({ tab: name, columns, rows: [] });
    for (; next < rows.length && at(rows, next).line < (blocks[index + 1]?.from ?? Infinity); next++) {
      const { id, line, cells, text, told } = at(rows, next);
      const isSum = isUsed && !text && cells.some((cell) => mentions(cell, "total"));
      const role = line === header?.line ? "headings" : (roles.get(line) ?? (isSum && !told ? "total" : "nothing"));
      grids.at(-1)?.rows.push({ id, line, cells, role });
      const numbers = isUsed ? scoring.map((column) => cells[column] ?? "") : cells;
      if (role !== "nothing") continue;
      const written = cells.join(" ");
      // A name and a number are a score among others like them, unless they sum up a game.
      const isListed = (): boolean =>
        !!namedLine(written)?.scores.some(({ name, score }) => !isTotal(name, Number(score))) &&
        [-1, 1].some((side) => isNamedText(rowAt.get(line + side)));
      const tellsScores = (): boolean =>
        !!sentenceIn(written) || isListed() || (/\d\D+\d+\D+\d/.test(written) && !findDate(written));
      if (text && !told ? !tellsScores() : !numbers.some((cell) => scoreIn(cell).value)) continue;
      const last = skipped.at(-1);
      if (last && !isUsed && line - last.to <= 2) last.to = line;
      else skipped.push({ tab: name, from: line, to: line });
    }
  }
  return { grids, skipped };
}
