import type { Rules } from "../hearts";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { newGame, type Players, type SeatDraft, takeSeats } from "../protocol";
import type { Saved } from "../storage/games";
import { type KeptForm, keptForm } from "../storage/new-game-form";
import { addGame } from "./game";

export interface NewTable {
  seats: SeatDraft[];
  rules: Rules;
  dealer: number;
}

/** Stores a game with its new players. */
export function startGame(players: Players, { seats, rules, dealer }: NewTable): Saved {
  void protectStorage();
  const now = Date.now();
  const { roster, newcomers } = takeSeats(players, seats, newId, now);
  return addGame(newGame({ id: newId(), rules, roster, firstDealer: dealer, now }), newcomers);
}

/** The seat that deals first, drawn by lot. */
export function drawDealer(seats: number): number {
  return Math.floor(Math.random() * seats);
}

export function keepForm(form: Omit<KeptForm, "at">): void {
  keptForm.set({ ...form, at: Date.now() });
}

export function forgetForm(): void {
  keptForm.set(undefined);
}
