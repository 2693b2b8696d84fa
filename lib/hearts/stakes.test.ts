import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../lists";
import { balancesBySide, balancesOf, paymentsFor } from ".";

const cents = (amount) => Math.round(amount * 100);

test("each pays for the points above the mean, in few payments", () => {
  expect(balancesOf(2, [40, 60, 100, 80])).toEqual([60, 20, -60, -20]);
  expect(paymentsFor([60, 20, -60, -20])).toEqual([
    { from: 2, to: 0, amount: 60 },
    { from: 3, to: 1, amount: 20 },
  ]);
  expect(balancesOf(0.1, [0, 0, 1])).toEqual([0.04, 0.03, -0.07]);
});

test("balances sum to nothing and are within a unit of exact, and the payments settle them", () => {
  const totals = fc.array(fc.integer({ min: -60, max: 600 }), { minLength: 2, maxLength: 10 });
  fc.assert(
    fc.property(fc.constantFrom(1, 5, 0.1, 0.25), totals, (stake, totals) => {
      const balances = balancesOf(stake, totals);
      const payments = paymentsFor(balances);
      expect(sum(balances.map(cents))).toBe(0);
      expect(payments.length).toBeLessThan(totals.length);
      balances.forEach((balance, player) => {
        const exact = stake * (sum(totals) / totals.length - totals[player]);
        expect(Math.abs(balance - exact)).toBeLessThan(stake < 1 ? 0.01 : 1);
        const paid = payments.map(({ from, to, amount }) => cents(amount) * ((to === player) - (from === player)));
        expect(sum(paid)).toBe(cents(balance));
      });
    }),
  );
});

test("partners count with the mean of their side, so the losers pay the winners", () => {
  const sides = [
    [0, 2],
    [1, 3],
  ];
  expect([...balancesBySide(1, [0, 55, 100, 57], sides).values()]).toEqual([3, -3, 3, -3]);
});
