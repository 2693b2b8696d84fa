import { at, range, sum } from "../lists";

export interface Payment {
  from: number;
  to: number;
  amount: number;
}

/**
 * What each player is owed, or owes if it is below 0: the stake for each point from the mean. A whole stake gives whole
 * amounts, and any other hundredths. They sum to 0, and the odd unit goes where rounding hurt most.
 */
export function balancesOf(stake: number, totals: readonly number[]): number[] {
  const parts = Number.isInteger(stake) ? 1 : 100;
  const players = totals.length;
  const exact = totals.map((total) => Math.round(stake * parts) * (sum(totals) - players * total));
  const floors = exact.map((shares) => Math.floor(shares / players));
  const rest = (player: number): number => at(exact, player) - players * at(floors, player);
  const lucky = range(players)
    .sort((a, b) => rest(b) - rest(a))
    .slice(0, -sum(floors) || 0);
  return floors.map((floor, player) => (floor + (lucky.includes(player) ? 1 : 0)) / parts + 0);
}

/** `balancesOf` for those in `sides`, by place. Partners count with the mean of their totals, so the losers pay. */
export function balancesBySide(
  stake: number,
  totals: readonly number[],
  sides: readonly number[][],
): Map<number, number> {
  const places = sides.flat().sort((a, b) => a - b);
  const means = places.map((place) => {
    const side = sides.find((each) => each.includes(place)) ?? [place];
    return sum(side.map((partner) => at(totals, partner))) / side.length;
  });
  return new Map(balancesOf(stake, means).map((balance, index) => [at(places, index), balance]));
}

/** Few payments that settle balances which sum to 0: equal debts and claims first, then the largest. */
export function paymentsFor(balances: readonly number[]): Payment[] {
  const open = balances.map((balance) => Math.round(balance * 100));
  const payments: Payment[] = [];
  while (open.some((cents) => cents < 0) && open.some((cents) => cents > 0)) {
    const even = open.findIndex((cents) => cents < 0 && open.includes(-cents));
    const from = even < 0 ? open.indexOf(Math.min(...open)) : even;
    const to = open.indexOf(even < 0 ? Math.max(...open) : -at(open, from));
    const cents = Math.min(-at(open, from), at(open, to));
    open[from] = at(open, from) + cents;
    open[to] = at(open, to) - cents;
    payments.push({ from, to, amount: cents / 100 });
  }
  return payments;
}
