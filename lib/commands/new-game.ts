import type { Rules } from "../hearts";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { carryOver, chainOf, newGame, type OpenGame, type Players, type SeatDraft, takeSeats } from "../protocol";
import { write } from "../storage/database";
import type { Saved, SaveError } from "../storage/games";
import { mergeInGame } from "../storage/write";
import { addEntry, addGame } from "./game";

export interface NewTable {
  seats: SeatDraft[];
  rules: Rules;
  dealer: number;
  /** The game that ends here, and the totals that go on from it. */
  carried: { from: OpenGame; totals: number[] } | null;
}

/** Stores a game with its new players, and ends the one that it continues: all of that or none. */
export function startGame(players: Players, { seats, rules, dealer, carried }: NewTable): Saved {
  void protectStorage();
  const now = Date.now();
  const { roster, newcomers } = takeSeats(players, seats, newId, now);
  const game = newGame({ id: newId(), rules, roster, firstDealer: dealer, now });
  if (!carried) return addGame(game, newcomers);
  return write<OpenGame, SaveError>(async (db) => {
    const { from, totals } = carried;
    const ending = { type: "end", how: "continued", id: newId(), parent: from.state.head, at: now } as const;
    const ended = await addEntry(db, from.game.id, ending);
    const log = chainOf(carryOver(from.state, rules, totals, dealer), newId, now);
    return ended.ok ? mergeInGame(db, { ...game, log }, newcomers) : ended;
  });
}

/** The seat that deals first, drawn by lot. */
export function drawDealer(seats: number): number {
  return Math.floor(Math.random() * seats);
}
