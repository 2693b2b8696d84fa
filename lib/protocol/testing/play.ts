import { type Action, type Game, isRowLine, mergeGames, type OpenGame, withEntry } from "..";
import { deal, opened, testGame } from "../../testing/games";

let written = 0;

/** The game after one more action or one-line deal, as a phone would write it down. */
export function act({ game, state }: OpenGame, step: Action | string, parent = state.head): OpenGame {
  const action = typeof step === "string" ? { type: "record", row: deal(step) } : step;
  written += 1;
  const at = Math.max(game.createdAt, ...game.log.map((entry) => entry.at)) + written;
  const next = withEntry(game, { ...action, id: `entry-${written}`, parent, at });
  if (!next.ok) throw new Error(JSON.stringify(next.error));
  return next.value;
}

export function playOn(open: OpenGame, ...steps: (Action | string)[]): OpenGame {
  return steps.reduce((game, step) => act(game, step), open);
}

export function played(play, setup = {}): OpenGame {
  return opened(testGame({ ...setup, play }));
}

export const undo = (open: OpenGame) => act(open, { type: "undo", target: open.state.undo.target });
export const redo = (open: OpenGame) => act(open, { type: "undo", target: open.state.redo.target });

/** Answers a fork with one of its branches. */
export function choose(open: OpenGame, index: number): OpenGame {
  const { tip, drops } = open.state.branches[index];
  return act(open, { type: "settle", drops }, tip);
}

export function merged(...copies: OpenGame[]): OpenGame {
  return opened(copies.map((copy) => copy.game).reduce((a, b): Game => mergeGames(a, b).value));
}

export const rowsOf = ({ state }: OpenGame) => state.lines.filter(isRowLine).map((line) => line.row);
export const totalsOf = ({ state }: OpenGame) => state.position.totals;
