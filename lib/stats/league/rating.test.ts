import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placesOf } from "../../hearts";
import { range, sum } from "../../lists";
import { ratePlayers } from "..";
import { seededRandom } from "../invent-game";

/** A game from its finishing order, such as "a b=c d". */
const game = (order: string) => ({
  date: "2026-12-18",
  places: Object.fromEntries(order.split(" ").flatMap((level, place) => level.split("=").map((id) => [id, place + 1]))),
});
const rate = (...orders: string[]) => ratePlayers(orders.map(game));

test("one game for two gives what the formula says", () => {
  // The skills are ±s, where 5s = 1 − 1 / (1 + e^(−2s)). So s = 0.0909, and 173.7 s = 15.8.
  expect(rate("anna bo")).toEqual({ anna: 1016, bo: 984 });
  expect(rate()).toEqual({});
});

test("a tie is worth the mean of its places, at any table", () => {
  const { a, b, c, d } = rate("a=b c d");
  expect([a === b, b > c, c > d]).toEqual([true, true, true]);
  expect(new Set(Object.values(rate(range(10).join("="))))).toEqual(new Set([1000]));
  expect([rate("a b c").b, rate("a b c d e").c]).toEqual([1000, 1000]);
});

test("a win among many is worth more than one among few, but not in proportion", () => {
  const [two, four, ten] = [2, 4, 10].map((size) => rate(range(size).join(" "))[0] - 1000);
  expect([two < four, four < ten, ten < 3 * two]).toEqual([true, true, true]);
});

test("partners rise together, as for one game between two", () => {
  const partners = [
    ["a", "c"],
    ["b", "d"],
  ];
  expect(ratePlayers([{ ...game("a=c b=d"), partners }])).toEqual({ a: 1008, c: 1008, b: 992, d: 992 });
});

test("a newcomer's one win stays below a long good record", () => {
  const regulars = range(40).map((index) => ["a b c d", "b a d c", "a d c b", "c a b d"][index % 4]);
  const { a, fresh } = rate(...regulars, "fresh b c d");
  expect([fresh > 1000, fresh < 1040, a > 1100]).toEqual([true, true, true]);
});

test("a place that is no number is refused by name", () => {
  expect(() => ratePlayers([{ places: { anna: 1, bo: NaN } }])).toThrow("bo");
});

test("in any history the mean is 1000, and the order of the games does not matter", () => {
  const places = fc.dictionary(fc.constantFrom(..."abcdefghij"), fc.integer({ min: 1, max: 5 }), { minKeys: 2 });
  fc.assert(
    fc.property(fc.array(fc.record({ places }), { minLength: 1, maxLength: 30 }), (results) => {
      const ratings = ratePlayers(results);
      expect(Math.abs(sum(Object.values(ratings)) / Object.keys(ratings).length - 1000)).toBeLessThanOrEqual(0.5);
      expect(ratePlayers([...results].reverse())).toEqual(ratings);
    }),
  );
});

test("two circles that never meet each stay around 1000, however long they play", () => {
  const { a, b, x, y, z } = rate(...range(3000).flatMap(() => ["a b", "x=y z"]));
  expect([a + b, Math.abs(x + y + z - 3000) <= 1]).toEqual([2000, true]);
});

describe("in simulated clubs of twelve", () => {
  /** The share of pairs in which the rating, and the average place, put the one with more of `quality` first. */
  function simulate({ spread, apart = false, quality }) {
    const random = seededRandom(25);
    const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    const agree = { rating: 0, averagePlace: 0, pairs: 0 };
    for (let clubs = 0; clubs < 200; clubs++) {
      const club = range(12)
        .map((id) => ({ id, skill: spread * normal(), keenness: 0.15 + random(), places: [] }))
        .sort((a, b) => b.skill - a.skill);
      const results = range(120).map(() => {
        const pool = apart && random() < 0.85 ? (random() < 0.5 ? club.slice(0, 6) : club.slice(6)) : club;
        const table = pool
          .map((player) => ({ player, lot: random() ** (1 / player.keenness) }))
          .sort((a, b) => b.lot - a.lot)
          .slice(0, [3, 4, 4, 4, 5][Math.floor(5 * random())]);
        const places = placesOf(table.map(({ player }) => normal() - player.skill));
        table.forEach(({ player }, seat) => player.places.push(places[seat]));
        return { places: Object.fromEntries(table.map(({ player }, seat) => [player.id, places[seat]])) };
      });
      const ratings = ratePlayers(results);
      const came = club.filter(({ places }) => places.length > 0);
      const mean = ({ places }) => sum(places) / places.length;
      for (const [a, b] of came.flatMap((a) => came.filter((b) => quality(a) > quality(b)).map((b) => [a, b]))) {
        agree.pairs += 1;
        agree.rating += (1 + Math.sign(ratings[a.id] - ratings[b.id])) / 2;
        agree.averagePlace += (1 + Math.sign(mean(b) - mean(a))) / 2;
      }
    }
    return { rating: agree.rating / agree.pairs, averagePlace: agree.averagePlace / agree.pairs };
  }

  test("coming more often gives no edge among equals", () => {
    const { rating } = simulate({ spread: 0, quality: ({ places }) => places.length });
    expect(Math.abs(rating - 0.5)).toBeLessThan(0.025);
  });

  test("the rating orders players at least as well as the average place", () => {
    const { rating, averagePlace } = simulate({ spread: 0.35, quality: ({ skill }) => skill });
    expect(rating).toBeGreaterThanOrEqual(averagePlace);
  });

  test("and clearly better where the strong mostly meet each other", () => {
    const { rating, averagePlace } = simulate({ spread: 0.35, apart: true, quality: ({ skill }) => skill });
    expect(rating).toBeGreaterThan(averagePlace + 0.03);
  });
});
