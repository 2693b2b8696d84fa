import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HEARTS, makeRules, openingPosition, playRow, PRESET_KEYS, PRESETS, scoringCards } from "../hearts";
import { range } from "../lists";
import { dealtBy } from "../testing/games";
import {
  agreesWith,
  askedFor,
  draftOf,
  emptyDraft,
  fitted,
  mostHearts,
  outlookOf,
  readDraft,
  renumbered,
  tapped,
} from ".";
import { fewestTaps } from "./testing/fewest-taps";

const classic = openingPosition(makeRules("classic", 4));
const table = (preset, players, options) => openingPosition(makeRules(preset, players, options));

/** "3" is a pad key, "@1" chooses a row, "R2" is Rest, and "QS0" gives a card. */
function after(taps, position = classic, from = emptyDraft(position)) {
  const draft = taps.split(" ").reduce((draft, word) => {
    const place = Number(word.at(-1));
    if (/^\d+$/.test(word)) return tapped(position, draft, { type: "count", hearts: Number(word) });
    if (word[0] === "@") return tapped(position, draft, { type: "choose", place });
    if (word[0] === "R") return tapped(position, draft, { type: "rest", place });
    if (/^(add|subtract)$/.test(word)) return tapped(position, draft, { type: "moon", moon: word });
    if (/^(sun|clear)$/.test(word)) return tapped(position, draft, { type: word });
    return tapped(position, draft, { type: "card", card: word.slice(0, 2), place });
  }, from);
  return { draft, ...readDraft(position, draft) };
}

describe("the shared pad", () => {
  test.each([
    ["the last player gets the remainder", "3 5 1 QS0", [16, 5, 1, 4]],
    ["once all hearts are placed the others have 0", "6 7 QS3", [6, 7, 0, 13]],
    ["Rest gives the hearts and the queen", "0 2 R2", [0, 2, 24, 0]],
    ["Rest is worked out again after later taps", "R1 3 QS3", [3, 10, 0, 13]],
    ["Rest moves to another player", "3 R1 R2", [3, 0, 23, 0]],
    ["a moon is Rest alone", "R1", [26, 0, 26, 26]],
    ["a corrected count changes the remainder", "3 5 1 QS0 @1 2", [16, 2, 1, 7]],
    ["the queen moves", "13 QS0 QS1", [13, 13, 0, 0]],
    ["named hearts count within a player's count", "4H0 7H0 3 5 5 QS0", [16, 5, 5, 0]],
    ["a lower count takes named hearts back", "4H0 7H0 1 6 6 QS3", [1, 6, 6, 13]],
  ])("%s", (_, taps, points) => expect(after(taps).whole?.scored.points).toEqual(points));

  test.each([
    ["3 5", 5, ["QS"]],
    ["3 5 1", 0, ["QS"]],
    ["3 5 1 2 QS0", 2, []],
    ["R0 R0", 13, ["QS"]],
    ["13 QS0 QS0", 0, ["QS"]],
    ["13 2H1 QS0", -1, []],
    ["3 5 1 QS0 clear", 13, ["QS"]],
  ])("%s cannot be saved", (taps, heartsMissing, cardsMissing) => {
    expect(after(taps)).toMatchObject({ whole: null, heartsMissing, cardsMissing });
  });

  test("only the counts of this round limit the pad", () => {
    expect(mostHearts(classic, after("3 5").draft)).toBe(5);
    expect(mostHearts(classic, after("3 5 @0").draft)).toBe(8);
    expect(mostHearts(classic, after("3 5 1 @0").draft)).toBe(13);
    expect(mostHearts(classic, after("3 5 1 @0 9").draft)).toBe(4);
    expect(mostHearts(classic, after("R3").draft)).toBe(13);
    expect(after("8 6").draft.counts).toEqual([8, null, null, null]);
  });

  test("the pad follows the seating, and skips whoever has the rest", () => {
    const moved = { ...classic, seating: [2, 0, 3, 1] };
    expect(after("R0 4 5", moved).hearts).toEqual([4, 0, 4, 5]);
  });
});

describe("correcting", () => {
  const saved = draftOf(classic, { hearts: [3, 5, 5, 0], cards: { QS: 0 } });

  test.each([
    ["1 2 3", [1, 2, 3, 7]],
    ["9 2 1", [9, 2, 1, 1]],
    ["13", [13, 0, 0, 0]],
    ["@1 2", [3, 2, 5, 3]],
    ["@3 2 @1 3", [3, 3, 5, 2]],
    ["@2 1 2 3", [3, 7, 1, 2]],
  ])("%s over 3/5/5/0, saved or only entered", (taps, hearts) => {
    expect(after(taps, classic, saved).whole?.deal).toEqual({ hearts, cards: { QS: 0 } });
    expect(after(`3 5 5 QS0 @0 ${taps}`).whole?.deal).toEqual({ hearts, cards: { QS: 0 } });
  });

  test("a raised count says how many hearts must go", () => {
    expect(after("@1 7", classic, saved)).toMatchObject({ whole: null, heartsMissing: -2 });
  });

  test("a count put right halfway goes on where the pad was", () => {
    expect(after("3 5 @0 2 1").hearts).toEqual([2, 5, 1, 5]);
  });

  test("typing over any deal gives what typing it afresh does", () => {
    const hands = fc.array(fc.nat(3), { minLength: 13, maxLength: 13 });
    const counts = (takers) => range(4).map((place) => takers.filter((taker) => taker === place).length);
    fc.assert(
      fc.property(hands, hands, fc.nat(3), fc.boolean(), (old, now, first, named) => {
        const names = named ? Object.fromEntries(HEARTS.map((card, index) => [card, old[index]])) : {};
        const from = draftOf(classic, { hearts: named ? [0, 0, 0, 0] : counts(old), cards: { ...names, QS: 0 } });
        const taps = `@${first} ${[0, 1, 2].map((step) => counts(now)[(first + step) % 4]).join(" ")}`;
        expect(after(taps, classic, from).hearts).toEqual(counts(now));
      }),
    );
  });
});

describe("with people who are not at the table", () => {
  const changed = { ...classic, totals: [10, 20, 30, 40, 20], seating: [0, 4, 2, 3] };

  test("the pad passes them by, and they get nothing", () => {
    expect(after("3 5 1 QS4", changed).whole).toMatchObject({
      deal: { hearts: [3, 0, 1, 4, 5], cards: { QS: 4 } },
      scored: { points: [3, 0, 1, 4, 18] },
    });
    expect(after("R4", changed).whole?.scored.points).toEqual([26, 0, 26, 26, 0]);
  });

  test("a half-entered deal outlasts an arrival, and loses only the part of someone who leaves", () => {
    expect(fitted(changed, after("3 QS2").draft)).toMatchObject({ counts: [3, null, null, null, null], active: 0 });
    expect(fitted(changed, after("3 5").draft).counts).toEqual([3, null, null, null, null]);
  });

  test("its numbers follow the people when the roster is reordered", () => {
    const moved = renumbered(after("3 0 5 QS2").draft, ["a", "b", "c", "d"], ["a", "c", "d"]);
    expect(moved).toMatchObject({ counts: [3, 5, null], cards: { QS: 1 }, active: 2 });
  });
});

describe("variants", () => {
  test("Rest leaves a bonus card alone", () => {
    const omnibus = table("classic", 4, { bonus: "JD" });
    expect(after("R0", omnibus)).toMatchObject({ whole: null, cardsMissing: ["JD"] });
    expect(after("R0 JD1", omnibus).whole?.scored.points).toEqual([0, 16, 26, 26]);
  });

  test("Spot Hearts names every heart, and takes no count", () => {
    const spot = table("spot", 4);
    expect(after("AH0 2H1 QS1 R2", spot).whole?.scored.points).toEqual([14, 27, 88, 0]);
    expect(after("5", spot).heartsMissing).toBe(13);
  });

  test("the entry asks for exactly the cards that score", () => {
    expect(askedFor(makeRules("black-maria", 3, { bonus: "TD" })).others).toEqual(["QS", "KS", "AS", "TD"]);
    expect(askedFor(makeRules("spot", 4, { values: { QS: 0 } }))).toMatchObject({ others: [], countable: false });
    const queenOnly = table("classic", 4, { moon: "off", values: Object.fromEntries(HEARTS.map((card) => [card, 0])) });
    expect(after("QS2", queenOnly).whole?.scored.points).toEqual([0, 0, 13, 0]);
  });

  test("a shooter who may choose sees both outcomes, and the choice lapses with the moon", () => {
    const choose = table("classic", 4, { moon: "choose" });
    const { whole, moon } = after("R1", choose);
    expect(whole).toBeNull();
    expect(moon?.outcomes.map(({ scored }) => scored.totals)).toEqual([
      [26, 0, 26, 26],
      [0, -26, 0, 0],
    ]);
    expect(after("R1 subtract", choose).whole?.deal.moon).toBe("subtract");
    expect(after("R1 subtract R2", choose).whole).toBeNull();
  });

  test("the sun is offered only to a shooter who has the bonus card too", () => {
    const sunny = table("classic", 4, { sun: true, bonus: "TD" });
    expect(after("R0 TD0 sun", sunny).whole?.scored.points).toEqual([-10, 52, 52, 52]);
    expect(after("R0 TD0 sun TD1", sunny)).toMatchObject({ moon: { mayBeSun: false }, points: [0, 16, 26, 26] });
  });

  test("a draft drops cards that new rules no longer ask for", () => {
    const { draft } = after("3 KS0 QS1", table("black-maria", 4));
    expect(fitted(classic, draft).cards).toEqual({ QS: 1 });
    expect(fitted(classic, { ...draft, rest: 9 })).toMatchObject({ rest: null, cards: { QS: 1 } });
  });
});

const anyTable = fc
  .record({
    preset: fc.constantFrom(...PRESET_KEYS),
    size: fc.nat(3),
    bonus: fc.constantFrom(null, "TD", "JD"),
    moon: fc.constantFrom("add", "subtract", "choose", "safe", "off"),
  })
  .map(({ preset, size, ...options }) =>
    table(preset, Math.min(PRESETS[preset].players.min + size, PRESETS[preset].players.max), options),
  );

test("any saved deal opens for correction as the same deal", () => {
  fc.assert(
    fc.property(anyTable, fc.infiniteStream(fc.nat(59)), (position, takers) => {
      const deal = dealtBy(position.rules, () => takers.next().value % position.rules.players);
      const draft = draftOf(position, deal);
      expect(readDraft(position, draft).whole?.scored).toEqual(playRow(position, deal).value.scored);
      expect(agreesWith(position, draft, deal)).toBe(true);
    }),
  );
});

test("whatever is tapped, a deal can be saved exactly when nothing is missing @long", () => {
  fc.assert(
    fc.property(
      anyTable,
      fc.array(fc.tuple(fc.nat(3), fc.nat(59), fc.nat(59)), { size: "medium" }),
      (position, taps) => {
        const cards = scoringCards(position.rules);
        let draft = emptyDraft(position);
        for (const [kind, a, b] of taps) {
          const place = a % position.rules.players;
          const tap = [
            { type: "choose", place },
            { type: "count", hearts: b % 14 },
            { type: "rest", place },
            { type: "card", place, card: cards[b % cards.length] },
          ][kind];
          draft = tapped(position, draft, tap);
          const { whole, moon, heartsMissing, cardsMissing } = readDraft(position, draft);
          const undecided = moon !== null && position.rules.moon === "choose";
          expect(whole !== null).toBe(heartsMissing === 0 && cardsMissing.length === 0 && !undecided);
        }
      },
    ),
  );
});

test("a draft that differs from a saved deal does not agree with it", () => {
  const saved = { hearts: [3, 5, 5, 0], cards: { QS: 0 } };
  expect(["3 5", "3 4", "3 QS1"].map((taps) => agreesWith(classic, after(taps).draft, saved))).toEqual([
    true,
    false,
    false,
  ]);
});

describe("taps, with the save", () => {
  const splits = (hearts, players) =>
    players === 1
      ? [[hearts]]
      : range(hearts + 1).flatMap((own) => splits(hearts - own, players - 1).map((rest) => [own, ...rest]));

  test("no classic deal takes more than 5, and a moon takes 2 @long", () => {
    const taps = fewestTaps(classic, 5);
    for (const hearts of splits(13, 4)) {
      for (const queen of range(4))
        expect(taps({ hearts, cards: { QS: queen } })).toBeLessThanOrEqual(hearts[queen] === 13 ? 2 : 5);
    }
  });

  test("Black Maria for three takes at most 6", () => {
    const maria = table("black-maria", 3, { moon: "off" });
    for (const [anna, bo, cecilia] of splits(13, 3)) {
      expect(after(`${anna} ${bo} QS0 KS1 AS2`, maria).whole?.scored.points).toEqual([anna + 13, bo + 10, cecilia + 7]);
    }
  });
});

test.each([
  [{}, [73, 0, 0, 0], 5, null],
  [{}, [74, 0, 80, 0], 5, { kind: "near-target", places: [0, 2] }],
  [{ moon: "subtract" }, [74, 75, 0, 0], 5, { kind: "near-target", places: [1] }],
  [{ sun: true }, [47, 48, 0, 0], 5, { kind: "near-target", places: [1] }],
  [{ exactTarget: "half" }, [74, 75, 0, 0], 5, { kind: "near-target", places: [1] }],
  [{ maxDeals: 6 }, [0, 0, 0, 0], 5, { kind: "last-deal" }],
  [{ ties: "play-on" }, [104, 30, 30, 44], 8, { kind: "tie-break" }],
])("the warning under %j at %j", (options, totals, deals, outlook) => {
  expect(outlookOf({ ...table("classic", 4, options), totals, deals })).toEqual(outlook);
});
