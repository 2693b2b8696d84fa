import { filed } from "../format";
import type { Rules } from "../hearts";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { thisPhone } from "../platform/phone";
import { chainOf, headStartActions, newGame, withGroup } from "../protocol";
import { type Players, type SeatDraft, takeSeats } from "../records";
import { keptForm, type KeptForm } from "../storage/new-game-form";
import type { Saved } from "../storage/queries/games";
import { lastGroup, shownGroup } from "../storage/queries/groups";
import { addGame } from "./game";

export interface NewTable {
  seats: SeatDraft[];
  rules: Rules;
  dealer: number;
  /** By seat. */
  headStarts?: number[];
  groupId?: string | null;
}

/** Makes a group the one that new games go to. History and Players follow when that is a change. */
export function turnToGroup(groupId: string | null): void {
  if (lastGroup.get() === groupId) return;
  lastGroup.set(groupId ?? undefined);
  shownGroup.set(groupId ?? undefined);
}

/** Stores a game with its new players. */
export function startGame(
  players: Players,
  { seats, rules, dealer, headStarts = [], groupId = null }: NewTable,
): Saved {
  void protectStorage();
  const now = Date.now();
  const { roster, newcomers } = takeSeats(players, seats, newId, now);
  const log = chainOf(headStartActions(rules, headStarts, dealer), newId, { phone: thisPhone(), now });
  const game = { ...newGame({ id: newId(), rules, roster, firstDealer: dealer, now }), log };
  turnToGroup(groupId);
  return addGame(
    withGroup(game, groupId, thisPhone()),
    newcomers.map((player) => filed(player, groupId)),
  );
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
