import { opened, testGame } from "../../testing/games";
import type { OpenGame } from "../read-game";
import type { Action, Game } from "../types";
import { actionOf, grown, nextEntry, stepsFor } from "./play";

// The moves of `play.ts`, written down as the first release did.

/** A game played on one phone, with its entries in format 1. */
export function withFormat1Log(game: Game): Game {
  const log = game.log.map((entry) => {
    const older = { ...entry, parent: entry.after[0] ?? null };
    delete older.after;
    delete older.by;
    delete older.clock;
    return older;
  });
  return { ...game, log };
}

/** The record as the first release stored it. */
const asFormat1 = (game: Game) => ({ ...withFormat1Log(game), format: 1 as const, eveningId: game.id });

export const played = (play, setup = {}) => opened(asFormat1(testGame({ ...setup, play })));

export function act(open: OpenGame, step: Action | string, parent = open.state.head): OpenGame {
  return grown(open, { ...actionOf(step), ...nextEntry(open), parent });
}

export const playOn = (open: OpenGame, ...steps: (Action | string)[]) =>
  steps.reduce((game, step) => act(game, step), open);

export const undo = (open: OpenGame) => act(open, { type: "undo", target: stepsFor(open).undo.target });

/** Answers a fork with one of its branches. */
export function choose(open: OpenGame, index: number): OpenGame {
  const { tip, drops } = open.state.branches[index];
  return act(open, { type: "settle", drops }, tip);
}
