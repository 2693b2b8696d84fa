import fc from "fast-check";
import { ordinal, rate } from "openskill";
import { expect, test } from "vitest";
import { placesOf } from "../hearts";
import { range, sum } from "../lists";
import { ratingOf, skillsAfter, UNKNOWN_SKILL } from "./rating";

const after = (totals, skill = UNKNOWN_SKILL) =>
  skillsAfter(
    totals.map(() => skill),
    placesOf(totals),
  );
const skill = fc.record({
  mu: fc.double({ min: 5, max: 45, noNaN: true }),
  sigma: fc.double({ min: 0.5, max: 25 / 3, noNaN: true }),
});
const totals = fc.array(fc.nat(5), { minLength: 2, maxLength: 10, size: "max" });
const ordersOf = (seats) =>
  seats.length < 2
    ? [seats]
    : seats.flatMap((first) => ordersOf(seats.filter((seat) => seat !== first)).map((rest) => [first, ...rest]));

test("shared winners gain more than third place", () => {
  expect(after([40, 40, 76, 104]).map(ratingOf).slice(0, 3)).toEqual([1050, 1050, 1009]);
  expect(after([76, 40, 104, 40]).map(ratingOf)).toEqual([1009, 1050, ratingOf(after([1, 2, 3, 4])[3]), 1050]);
});

test("from equal ratings a better place gains more, and an equal place the same", () => {
  fc.assert(
    fc.property(totals, skill, (totals, skill) => {
      const [fresh, exact] = [after(totals).map(ratingOf), after(totals, skill).map((one) => ordinal(one))];
      for (const [a, b] of range(totals.length).flatMap((a) => range(a).map((b) => [a, b]))) {
        const lead = Math.sign(totals[b] - totals[a]);
        expect(Math.sign(fresh[a] - fresh[b])).toBe(lead);
        expect(Math.abs(exact[a] - exact[b]) < 1e-9 ? 0 : Math.sign(exact[a] - exact[b])).toBe(lead);
      }
    }),
  );
});

test("a tie is the library's own result, averaged over every order of those who are level", () => {
  const table = fc.array(fc.tuple(skill, fc.nat(2)), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(table, (table) => {
      const [teams, totals] = [table.map(([one]) => [one]), table.map(([, total]) => total)];
      const outcomes = ordersOf(range(table.length))
        .filter((order) => order.every((seat, index) => index === 0 || totals[order[index - 1]] <= totals[seat]))
        .map((order) => rate(teams, { rank: totals.map((_, seat) => order.indexOf(seat)) }).flat());
      const mean = (figure) => sum(outcomes.map(figure)) / outcomes.length;
      for (const [seat, { mu, sigma }] of skillsAfter(teams.flat(), placesOf(totals)).entries()) {
        expect(mu).toBeCloseTo(
          mean((outcome) => outcome[seat].mu),
          9,
        );
        expect(sigma ** 2).toBeCloseTo(
          mean((outcome) => outcome[seat].sigma ** 2),
          9,
        );
      }
    }),
  );
});

test("ten level players keep their skill, and it is known a little better", () => {
  for (const { mu, sigma } of after(Array(10).fill(50))) {
    expect(mu).toBeCloseTo(UNKNOWN_SKILL.mu, 9);
    expect(sigma).toBeLessThan(UNKNOWN_SKILL.sigma);
  }
});
