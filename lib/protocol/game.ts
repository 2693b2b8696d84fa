import type { Rules } from "../hearts";
import { ok, type Result } from "../result";
import { localDateTime } from "./dates";
import type { OpenGame } from "./read-record";
import { type Action, type Entry, FORMAT, type Game, type RosterPlace } from "./records";
import { replay, type ReplayError } from "./replay";

export interface GameSetup {
  id: string;
  rules: Rules;
  roster: RosterPlace[];
  firstDealer: number;
  now: number;
}

export function newGame({ now, ...setup }: GameSetup): Game {
  return {
    format: FORMAT,
    ...setup,
    eveningId: setup.id,
    ...localDateTime(now),
    createdAt: now,
    deletedAt: null,
    editedAt: { roster: now, date: now, deleted: now },
    log: [],
  };
}

/** A log in which each action follows the one before it. */
export function chainOf(actions: readonly Action[], newId: () => string, at: number): Entry[] {
  const log: Entry[] = [];
  for (const action of actions) log.push({ ...action, id: newId(), parent: log.at(-1)?.id ?? null, at });
  return log;
}

/** The game with one more entry. An entry that is already there, from a retry, is not added again. */
export function appendEntry(game: Game, entry: Entry): Game {
  return { ...game, log: game.log.some((old) => old.id === entry.id) ? game.log : [...game.log, entry] };
}

/** `appendEntry`, replayed. */
export function withEntry(game: Game, entry: Entry): Result<OpenGame, ReplayError> {
  const grown = appendEntry(game, entry);
  const state = replay(grown);
  return state.ok ? ok({ game: grown, state: state.value }) : state;
}

/** What the game would be after an action, for showing before it is saved. */
export function previewAction({ game, state }: OpenGame, action: Action): Result<OpenGame, ReplayError> {
  return withEntry(game, { ...action, id: `preview-${game.log.length}`, parent: state.head, at: lastPlayedAt(game) });
}

export function lastPlayedAt(game: Game): number {
  return game.log.reduce((latest, entry) => Math.max(latest, entry.at), game.createdAt);
}

/** A copy that was played on after the deletion wins over it. */
export function isDeleted(game: Game): boolean {
  return game.deletedAt !== null && game.deletedAt >= lastPlayedAt(game);
}

/** A time for an edit that beats the previous one, even if that came from a phone whose clock runs ahead. */
export function editTime(previous: number, now: number): number {
  return Math.max(previous + 1, now);
}
