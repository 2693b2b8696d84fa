import { balancesBySide, type Payment, paymentsFor } from "../hearts";
import { at, groupBy } from "../lists";
import { nameKey } from "../names";
import { type GameSummary, seatedIn } from "../protocol";
import type { Players } from "../records";
import { contendersOf } from "./people";

/** Who pays whom in one unit, by their `Participant` keys. */
export interface Settlement {
  unit: string | null;
  payments: (Omit<Payment, "from" | "to"> & { from: string; to: string })[];
}

/** The finished games that had a stake, settled together. Kronor and matches are kept apart. */
export function settlementsOf(games: readonly GameSummary[], players: Players): Settlement[] {
  const staked = games.filter((game) => game.status === "finished" && game.stake !== undefined);
  return [...groupBy(staked, (game) => nameKey(game.stakeUnit ?? "")).values()].map((alike) => {
    const balances = new Map<string, number>();
    for (const game of alike) {
      const sides = game.sides ?? seatedIn(game).map((place) => [place]);
      const owed = balancesBySide(game.stake ?? 0, game.totals, sides);
      for (const { key, place } of contendersOf(game, players))
        balances.set(key, (balances.get(key) ?? 0) + (owed.get(place) ?? 0));
    }
    const keys = [...balances.keys()];
    const payments = paymentsFor([...balances.values()]);
    return {
      unit: at(alike, 0).stakeUnit ?? null,
      payments: payments.map(({ from, to, amount }) => ({ from: at(keys, from), to: at(keys, to), amount })),
    };
  });
}
