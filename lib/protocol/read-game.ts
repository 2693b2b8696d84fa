import { readRecord, type RecordError } from "../format";
import { sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { type GameState, replay } from "./replay/replay";
import { gameSchema } from "./schema";
import type { Game } from "./types";

/** A game that has been checked, with the state that its log gives. */
export interface OpenGame {
  game: Game;
  state: GameState;
}

/** The game last read. A save or a merge meets the same game several times, and replays it once. */
let latest: OpenGame | undefined;

export function readGame(raw: unknown): Result<OpenGame, RecordError> {
  if (latest && sameJson(raw, latest.game)) return ok(latest);
  const game = readRecord("game", gameSchema, raw);
  if (!game.ok) return game;
  const state = replay(game.value);
  if (!state.ok) return fail({ kind: "damaged", detail: state.error.kind });
  latest = { game: game.value, state: state.value };
  return ok(latest);
}
