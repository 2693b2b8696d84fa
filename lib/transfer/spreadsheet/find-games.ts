import { MAX_DEALS, type Rules } from "../../hearts";
import { at, sum } from "../../lists";
import { captionDate } from "./dates";
import { type Found, noGame } from "./found";
import { gamesIn } from "./games-in";
import { playersAsColumns } from "./layout-columns";
import { rowPerPlayer } from "./layout-long";
import { playersAsRows } from "./layout-rows";
import { joinPages, piecesOf, withoutAsides } from "./split";
import type { Entry, Layout, Table } from "./table";
import type { Breathe, Grid, SheetHints } from "./types";

interface Search {
  rules: Rules;
  answers: SheetHints["answers"];
  breathe: Breathe;
}

const WEIGHTS = { deals: 0.5, result: 0.25, looks: 0.1, none: 0 };

const PROBE = MAX_DEALS * 2;
/** After this many tables in a row that are no games, the rest of the tab is taken to be the same. */
const PATIENCE = 200;

function isJunk({ evidence }: Found): boolean {
  return evidence === "none" || evidence === "looks";
}

function isEndless(found: Found): boolean {
  return !isJunk(found) && found.lines.length > PROBE * 0.9;
}

/** Roughly, how many cells a layout makes sense of. */
function meritOf(games: readonly Found[]): number {
  const merits = games.map(({ evidence, fit, players }) =>
    evidence === "none" ? 0 : (fit + WEIGHTS[evidence]) * players.length * (players.some(Boolean) ? 1 : 0.5),
  );
  return sum(merits);
}

/** A piece far too long for one game is tried by its start, which is enough to refuse it. */
function gamesOfPiece(table: Table, piece: readonly Entry[], { rules, answers }: Search): Found[] {
  if (piece.length > PROBE) {
    const start = gamesIn(table, piece.slice(0, PROBE), rules, answers);
    if (start.some(isEndless)) return start;
    if (start.length > 0 && start.every(isJunk)) return [{ ...at(start, 0), to: at(piece, piece.length - 1).line }];
  }
  return gamesIn(table, piece, rules, answers);
}

async function gamesBy(layout: Layout, grid: Grid, tab: number, search: Search): Promise<Found[]> {
  const games: Found[] = [];
  const inRow = new Set<string>();
  let junk = 0;
  for await (const whole of joinPages(layout(grid, search.rules, search.breathe))) {
    const { table, asides } = withoutAsides(whole, search.rules);
    for (const piece of piecesOf(table)) {
      const found = gamesOfPiece({ ...table, key: `${tab}.${table.key}` }, piece, search);
      for (const game of found) {
        // Points on the left and running totals on the right are one game.
        const content = JSON.stringify([game.from, game.lines]);
        if (!inRow.has(content)) games.push(game);
        inRow.add(content);
      }
      junk = found.every(isJunk) ? junk + 1 : 0;
      if (junk > PATIENCE && found[0]) {
        return [...games, { ...found[0], evidence: "none", to: at(grid.rows, grid.rows.length - 1).line }];
      }
      await search.breathe();
    }
    for (const line of asides) games.push(noGame(`${tab}.${line}`, line, line));
  }
  return games;
}

/** The games of one tab, by the layout that makes most of it add up. A date holds until the next one. */
export async function findGames(grid: Grid, tab: number, search: Search): Promise<Found[]> {
  let best: Found[] = [];
  for (const layout of [rowPerPlayer, playersAsColumns, playersAsRows]) {
    const games = await gamesBy(layout, grid, tab, search);
    if (meritOf(games) > meritOf(best) || (best.length === 0 && games.length > 0)) best = games;
    // Headings such as "Player" and "Points" are proof enough, however many slips there are under them.
    const proven =
      layout === rowPerPlayer && best.some(({ evidence, lines }) => evidence !== "none" && lines.length > 1);
    const cells = sum(grid.rows.map((row) => row.cells.length));
    if (proven || meritOf(best) > cells * 0.6 || best.some(isEndless)) break;
  }
  let written = captionDate([grid.name]);
  return best.map((game) => ({ ...game, written: (written = game.written ?? written) }));
}
