import type { Rules } from "../../hearts";
import { sum } from "../../lists";
import { captionDate } from "./dates";
import { type Found, gamesIn } from "./found";
import { playersAsColumns } from "./layout-columns";
import { rowPerPlayer } from "./layout-long";
import { playersAsRows } from "./layout-rows";
import { joinPages, piecesOf } from "./split";
import type { Layout } from "./table";
import type { Breathe, Grid, SheetHints } from "./types";

interface Search {
  rules: Rules;
  answers: SheetHints["answers"];
  breathe: Breathe;
}

const WEIGHTS = { deals: 0.5, result: 0.25, looks: 0.1, none: 0 };

/** Roughly, how many cells a layout makes sense of. */
function meritOf(games: readonly Found[]): number {
  const merits = games.map(({ evidence, fit, players }) =>
    evidence === "none" ? 0 : (fit + WEIGHTS[evidence]) * players.length * (players.some(Boolean) ? 1 : 0.5),
  );
  return sum(merits);
}

async function gamesBy(layout: Layout, grid: Grid, tab: number, { rules, answers, breathe }: Search): Promise<Found[]> {
  const games: Found[] = [];
  const inRow = new Set<string>();
  for (const table of joinPages(await layout(grid, rules, breathe))) {
    for (const piece of piecesOf(table)) {
      for (const game of gamesIn({ ...table, key: `${tab}.${table.key}` }, piece, rules, answers)) {
        // Points on the left and running totals on the right are one game.
        const content = JSON.stringify([game.from, game.lines]);
        if (!inRow.has(content)) games.push(game);
        inRow.add(content);
      }
      await breathe();
    }
  }
  return games;
}

/** The games of one tab, by the layout that makes most of it add up. A date holds until the next one. */
export async function findGames(grid: Grid, tab: number, search: Search): Promise<Found[]> {
  let best: Found[] = [];
  for (const layout of [rowPerPlayer, playersAsColumns, playersAsRows]) {
    const games = await gamesBy(layout, grid, tab, search);
    if (meritOf(games) > meritOf(best) || (best.length === 0 && games.length > 0)) best = games;
    const scores = layout === rowPerPlayer ? grid.rows.length : sum(grid.rows.map(({ cells }) => cells.length));
    if (meritOf(best) > scores * 0.6) break;
  }
  let written = captionDate([grid.name]);
  return best.map((game) => ({ ...game, written: (written = game.written ?? written) }));
}
