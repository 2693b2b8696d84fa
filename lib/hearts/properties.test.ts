import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../lists";
import { cardValue, checkRules, isDeal, makeRules, optionsOf, scoreGame, scoringCards, valueOfCards } from ".";
import { anyDeal, anyGame, anyRules, anyRulesAtAll, gameUnder, withHeartsCounted } from "./testing/arbitraries";

const anyRulesAndDeal = anyRules.chain((rules) => fc.tuple(fc.constant(rules), anyDeal(rules)));

function scored(rules, rows, firstDealer?) {
  const game = scoreGame(rules, rows, firstDealer);
  if (!game.ok) throw new Error(JSON.stringify(game.error));
  return game.value;
}

/** The rules once more, card by card as on paper, sharing no arithmetic with the code under test. */
function onPaper(rules, rows) {
  const worth = (card) => rules.values[card] ?? (card === rules.bonus ? -10 : 0);
  const dropTo = { off: rules.target, half: Math.floor(rules.target / 2), zero: 0 }[rules.exactTarget];
  let totals = Array(rules.players).fill(0);
  let deals = 0;
  const plus = (points) =>
    totals.map((total, seat) => (total + points[seat] === rules.target ? dropTo : total + points[seat]));
  const ends = (after) => deals >= (rules.maxDeals ?? Infinity) || Math.max(...after) >= (rules.target ?? Infinity);
  const pooled = rules.partners === "pooled";
  const partner = (seat) => (seat + 2) % 4;
  const pile = (seat) => (pooled ? seat % 2 : seat);
  const lowest = (after) => {
    const sums = after.map((total, seat) => total + (rules.partners ? after[partner(seat)] : 0));
    return [...sums.keys()].filter((seat) => sums[seat] === Math.min(...sums));
  };

  function pointsOf({ cards, moon = rules.moon, sun }) {
    const all = Object.keys(cards).flatMap((card) => [cards[card]].flat().map((seat) => [worth(card), pile(seat)]));
    const taken = (these) => totals.map((_, seat) => sum(these.filter(([, by]) => by === pile(seat)).map(([v]) => v)));
    const [shooter, ...others] = new Set(all.filter(([value]) => value > 0).map(([, by]) => by));
    const bonusCards = all.filter(([value]) => value < 0);
    const spoilt = rules.moonNeedsBonus && bonusCards.some(([, by]) => by !== shooter);
    if (others.length > 0 || spoilt || rules.moon === "off") return taken(all);
    const value = sun ? 2 * rules.moonValue : rules.moonValue;
    const added = taken(bonusCards).map((bonus, seat) => (pile(seat) === shooter ? bonus : bonus + value));
    const loses = ends(plus(added)) && !lowest(plus(added)).includes(shooter);
    return moon === "add" || (moon === "safe" && !loses) ? added : added.map((points) => points - value);
  }

  for (const row of rows) {
    if (!row.adjust) deals += 1;
    const given = row.written ?? row.adjust;
    totals = plus(given?.map((points, seat) => points + (pooled ? given[partner(seat)] : 0)) ?? pointsOf(row));
    const winners = lowest(totals);
    const decided = winners.length === (rules.partners ? 2 : 1) || rules.ties === "shared";
    if (ends(totals) && decided) return { totals, winners };
  }
  return { totals, winners: [] };
}

test("totals and winners are those worked out on paper @long", () => {
  fc.assert(
    fc.property(gameUnder(fc.oneof(anyRules, anyRulesAtAll)), ({ rules, rows }) => {
      expect(scored(rules, rows)).toMatchObject(onPaper(rules, rows));
    }),
    { numRuns: 800 },
  );
});

test("any rules can be made again from their options", () => {
  fc.assert(
    fc.property(anyRulesAtAll, (rules) => {
      expect({ ...makeRules(rules.preset, rules.players, optionsOf(rules)), values: 0 }).toEqual({
        ...rules,
        values: 0,
      });
    }),
  );
});

test("a deal's points add up to its cards, or to the moon and the bonus cards", () => {
  fc.assert(
    fc.property(anyRulesAndDeal, ([rules, deal]) => {
      const [{ points, moon }] = scored(rules, [deal]).rows;
      const cards = scoringCards(rules).filter((card) => moon === null || cardValue(rules, card) < 0);
      const moons = { add: rules.players - 1, subtract: -1, null: 0 }[moon] * (deal.sun ? 2 : 1);
      expect(sum(points)).toBe(valueOfCards(rules, cards) + moons * rules.moonValue);
    }),
  );
});

test("counted hearts score as named ones", () => {
  fc.assert(
    fc.property(anyRulesAndDeal, ([rules, deal]) => {
      expect(scored(rules, [withHeartsCounted(rules, deal)])).toEqual(scored(rules, [deal]));
    }),
  );
});

test("a deal with a card missing is refused", () => {
  fc.assert(
    fc.property(anyRulesAndDeal, fc.nat(), ([rules, deal], pick) => {
      const named = Object.entries(deal.cards);
      const cards = Object.fromEntries(named.toSpliced(pick % named.length, 1));
      expect(scoreGame(rules, [{ ...deal, cards }])).toMatchObject({ ok: false, error: { deal: 1 } });
    }),
  );
});

test("the deal and the pass move on with every deal, and never with an adjustment", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, rows, firstDealer }) => {
      const game = scored(rules, rows, firstDealer);
      for (const [index, turn] of [...game.rows, ...(game.next ? [game.next] : [])].entries()) {
        const deals = rows.slice(0, index).filter(isDeal).length;
        expect(turn.dealer).toBe((firstDealer + deals) % rules.players);
        expect(turn.pass).toBe(rules.passes[deals % rules.passes.length]);
      }
    }),
  );
});

test("a row never changes the ones before it, and counts unless the game was over", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, rows }) => {
      fc.pre(rows.length > 0);
      const before = scored(rules, rows.slice(0, -1));
      const after = scored(rules, rows);
      expect(after.rows.slice(0, -1)).toEqual(before.rows);
      expect(after.rows.at(-1).counted).toBe(before.next !== null);
      if (before.next === null) expect({ ...after, rows: [] }).toEqual({ ...before, rows: [] });
    }),
  );
});

test("no seat is special: turning the table turns the totals", () => {
  const turned = (numbers) => [numbers.at(-1), ...numbers.slice(0, -1)];
  fc.assert(
    fc.property(anyGame, ({ rules, rows }) => {
      const moved = rows.map((row) => {
        if (row.written) return { written: turned(row.written) };
        if (row.adjust) return { adjust: turned(row.adjust) };
        const cards = Object.entries(row.cards).map(([card, seat]) => [card, (seat + 1) % rules.players]);
        return { ...row, cards: Object.fromEntries(cards) };
      });
      expect(scored(rules, moved).totals).toEqual(turned(scored(rules, rows).totals));
    }),
  );
});

test("scoring leaves its input as it was", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const before = JSON.stringify(game);
      scored(game.rules, game.rows);
      expect(JSON.stringify(game)).toBe(before);
    }),
  );
});

test("rules are plain JSON, and can be made again from their options", () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      expect(JSON.parse(JSON.stringify(rules))).toStrictEqual(rules);
      expect(makeRules(rules.preset, rules.players, optionsOf(rules))).toEqual(rules);
    }),
  );
});

test("junk in any place gets an answer: never an exception, nor a score that is no whole number", () => {
  const junk = fc.oneof(
    fc.anything({ key: fc.constantFrom("QS", "length", "0") }),
    fc.constantFrom(NaN, Infinity, -1, 0.5, null, "7"),
  );
  const usual = makeRules("classic", 4);
  const deal = { hearts: [3, 5, 5, 0], cards: { QS: 0 } };
  const keys = fc.constantFrom(...Object.keys(usual), ...Object.keys(deal), "written", "adjust");
  fc.assert(
    fc.property(junk, keys, (value, key) => {
      const answers = [
        scoreGame(value, [deal]),
        scoreGame(usual, value),
        scoreGame(usual, [value]),
        scoreGame(usual, [deal], value),
        scoreGame(usual, [{ ...deal, [key]: value }]),
        scoreGame(usual, [{ [key]: [value, 0, 0, 0] }]),
        scoreGame(usual, [{ ...deal, cards: { QS: value } }]),
        scoreGame(makeRules(value, 4), [deal]),
        scoreGame(makeRules("classic", value), [deal]),
        scoreGame(makeRules("classic", 4, value), [deal]),
        scoreGame(makeRules("classic", 4, { [key]: value }), [deal]),
        scoreGame(makeRules("classic", 4, { values: { QS: value } }), [deal]),
      ];
      for (const answer of answers) {
        if (answer.ok) expect(answer.value.totals.every(Number.isInteger)).toBe(true);
        else expect(answer.error.kind).toMatch(/^[a-z-]+$/);
      }
      expect(checkRules(value).ok).toBe(false);
    }),
    { numRuns: 500 },
  );
});
