import { deal, opened, TEST_PHONE, testGame } from "../../testing/games";
import { entryFor, withEntry } from "../append";
import { undoSteps } from "../log/undo";
import { mergeGames } from "../merge-games";
import type { OpenGame } from "../read-game";
import { isRowLine } from "../replay/replay";
import type { Action, Game } from "../types";

let written = 0;

export const actionOf = (step: Action | string): Action =>
  typeof step === "string" ? { type: "record", row: deal(step) } : step;

/** The next id and time, so that entries sort in the order in which a test made them. */
export function nextEntry({ game }: OpenGame) {
  written += 1;
  return { id: `entry-${written}`, at: Math.max(game.createdAt, ...game.log.map((entry) => entry.at)) + written };
}

export function grown(open: OpenGame, entry, phone = TEST_PHONE): OpenGame {
  const next = withEntry(open, entry, { phone, phoneName: "", now: entry.at });
  if (!next.ok) throw new Error(JSON.stringify(next.error));
  return next.value;
}

/** The game after one more action or one-line deal, as a phone would write it down. */
export function act(open: OpenGame, step: Action | string, phone = TEST_PHONE): OpenGame {
  const { id, at } = nextEntry(open);
  return grown(open, entryFor(open, actionOf(step), id, { phone, phoneName: "", now: at }), phone);
}

export const onPhone = (phone: string, open: OpenGame, ...steps: (Action | string)[]): OpenGame =>
  steps.reduce((game, step) => act(game, step, phone), open);

export const playOn = (open: OpenGame, ...steps: (Action | string)[]) => onPhone(TEST_PHONE, open, ...steps);

export function played(play, setup = {}): OpenGame {
  return opened(testGame({ ...setup, play }));
}

export const stepsFor = ({ state }: OpenGame, phone = TEST_PHONE) => undoSteps(state, phone);
export const undo = (open: OpenGame, phone = TEST_PHONE) =>
  act(open, { type: "undo", target: stepsFor(open, phone).undo.target }, phone);
export const redo = (open: OpenGame, phone = TEST_PHONE) =>
  act(open, { type: "undo", target: stepsFor(open, phone).redo.target }, phone);

export function merged(...copies: OpenGame[]): OpenGame {
  return opened(copies.map((copy) => copy.game).reduce((a, b): Game => mergeGames(a, b).value));
}

export const rowsOf = ({ state }: OpenGame) => state.lines.filter(isRowLine).map((line) => line.row);
export const totalsOf = ({ state }: OpenGame) => state.position.totals;
