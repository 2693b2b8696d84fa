import { MAX_DEALS, type Rules } from "../../hearts";
import { at, sum } from "../../lists";
import { type Candidate, gamesIn, noGame } from "./candidates";
import { captionDate } from "./dates";
import { playersAsColumns } from "./layout-columns";
import { rowPerPlayer } from "./layout-long";
import { playersAsRows } from "./layout-rows";
import type { Entry, Layout, Section } from "./section";
import { joinPages, piecesOf, withoutAsides } from "./split";
import type { Grid, SpreadsheetHints } from "./types";

interface Search {
  rules: Rules;
  answers: SpreadsheetHints["answers"];
}

const WEIGHTS = { deals: 0.5, result: 0.25, looks: 0.1, none: 0 };

const PROBE = MAX_DEALS * 2;
/** After this many sections in a row that are no games, the rest of the tab is taken to be the same. */
const PATIENCE = 200;

function isJunk({ evidence }: Candidate): boolean {
  return evidence === "none" || evidence === "looks";
}

function isEndless(found: Candidate): boolean {
  return !isJunk(found) && found.lines.length > PROBE * 0.9;
}

/** Roughly, how many cells a layout makes sense of. */
function meritOf(games: readonly Candidate[]): number {
  const merits = games.map(({ evidence, fit, players }) =>
    evidence === "none" ? 0 : (fit + WEIGHTS[evidence]) * players.length * (players.some(Boolean) ? 1 : 0.5),
  );
  return sum(merits);
}

/** A piece far too long for one game is tried by its start, which is enough to refuse it. */
function gamesOfPiece(section: Section, piece: readonly Entry[], { rules, answers }: Search): Candidate[] {
  if (piece.length > PROBE) {
    const start = gamesIn(section, piece.slice(0, PROBE), rules, answers);
    if (start.some(isEndless)) return start;
    if (start.length > 0 && start.every(isJunk)) return [{ ...at(start, 0), to: at(piece, piece.length - 1).line }];
  }
  return gamesIn(section, piece, rules, answers);
}

function gamesBy(layout: Layout, grid: Grid, tab: number, search: Search): Candidate[] {
  const games: Candidate[] = [];
  const inRow = new Set<string>();
  let junk = 0;
  for (const whole of joinPages(layout(grid, search.rules))) {
    const { section, asides } = withoutAsides(whole, search.rules);
    for (const piece of piecesOf(section)) {
      const found = gamesOfPiece({ ...section, key: `${tab}.${section.key}` }, piece, search);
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
    }
    for (const line of asides) games.push(noGame(`${tab}.${line}`, line, line));
  }
  return games;
}

/** The games of one tab, by the layout that makes most of it add up. A date holds until the next one. */
export function findGames(grid: Grid, tab: number, search: Search): Candidate[] {
  let best: Candidate[] = [];
  for (const layout of [rowPerPlayer, playersAsColumns, playersAsRows]) {
    const games = gamesBy(layout, grid, tab, search);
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
