import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules } from "../hearts";
import { isDeleted, lastPlayedAt, mergeGames } from "../protocol";
import { act, choose, played, undo } from "../protocol/testing/format-1";
import { merged, rowsOf, stepsFor } from "../protocol/testing/play";
import { deal, testGame } from "../testing/games";
import { mergePlayers } from "./merge";

// Copies from format 1. `two-phones.test.ts` and `five-phones.test.ts` have those from format 2.

// Few deals, so that two phones often save the same one.
const DEALS = ["3Q 5 5 0", "0 1 2 10Q", "4 4Q 0 5"];
const phone = fc.nat(2);
const anyStep = fc.record({
  kind: fc.constantFrom("deal", "deal", "deal", "undo", "correct", "sync", "sync", "edit"),
  on: phone,
  pick: phone,
});

/** One thing done on one phone. A phone that shows a fork answers it first, as the app demands. */
function stepped(phones, { kind, on, pick }) {
  const open = phones[on];
  const { game, state } = open;
  if (kind === "sync") return merged(open, phones[pick]);
  if (state.branches.length > 0) return choose(open, pick % state.branches.length);
  if (kind === "undo" && stepsFor(open).undo) return undo(open);
  if (kind === "correct" && state.lines.length > 0) {
    return act(open, { type: "correct", target: state.lines.at(-1).id, row: deal(DEALS[pick]) });
  }
  if (kind !== "edit") return act(open, DEALS[pick]);
  const editedAt = { ...game.editedAt, date: game.editedAt.date + 1 };
  return { state, game: { ...game, date: `2026-01-0${pick + 1}`, editedAt } };
}

/** Three copies of a game that have been played on, passed around and settled in any order. */
const anyPhones = fc
  .array(anyStep, { maxLength: 30, size: "max" })
  .map((steps) => steps.reduce((all, step) => all.with(step.on, stepped(all, step)), Array(3).fill(played([]))));

/** Every sheet that the table can arrive at by answering the forks. */
function outcomes(open) {
  const { branches } = open.state;
  return branches.length === 0 ? [open] : branches.flatMap((_, index) => outcomes(choose(open, index)));
}

test("neither the order of merging nor merging twice changes anything @long", () => {
  fc.assert(
    fc.property(anyPhones, ([a, b, c]) => {
      const all = merged(a, b, c);
      expect(merged(b, a)).toEqual(merged(a, b));
      expect(merged(a, merged(b, c))).toEqual(all);
      expect(merged(all, b, all)).toEqual(all);
    }),
  );
});

test("a merge keeps every entry", () => {
  fc.assert(
    fc.property(anyPhones, (phones) => {
      const entries = new Set(phones.flatMap(({ game }) => game.log.map((entry) => entry.id)));
      expect(new Set(merged(...phones).game.log.map((entry) => entry.id))).toEqual(entries);
    }),
  );
});

test("a deal saved just before a merge can always be kept, with the whole sheet before it @long", () => {
  fc.assert(
    fc.property(anyPhones, ([a, ...others]) => {
      const mine = act(outcomes(a)[0], "1 1 1 10Q");
      expect(outcomes(merged(mine, ...others)).map(rowsOf)).toContainEqual(rowsOf(mine));
    }),
    { numRuns: 300 },
  );
});

test("no answer to a fork leads to a sheet that was cut short @long", () => {
  fc.assert(
    fc.property(anyPhones, (phones) => {
      for (const { game, state } of outcomes(merged(...phones))) {
        expect(game.log.filter((entry) => entry.parent === state.head && entry.type !== "settle")).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("outside the log, each part's later edit wins", () => {
  const game = testGame();
  const later = (part) => ({ ...game.editedAt, [part]: game.createdAt + 1 });
  const renamed = { ...game, roster: game.roster.with(0, { playerId: null, name: "Ann" }), editedAt: later("roster") };
  const redated = { ...game, date: "2020-02-29", time: null, editedAt: later("date") };
  expect(mergeGames(renamed, redated).value).toMatchObject({ roster: renamed.roster, date: "2020-02-29", time: null });
});

test("a dead heat between edits goes the same way on both phones", () => {
  const [a, b] = ["Anna", "Ann"].map((name) => ({ name, editedAt: 5 }));
  expect(mergePlayers(a, b)).toEqual(mergePlayers(b, a));
});

test("a deletion wins over an older copy, and loses to one that was played on", () => {
  const open = played([DEALS[0]]);
  const at = lastPlayedAt(open.game);
  const deleted = { ...open, game: { ...open.game, deletedAt: at, editedAt: { ...open.game.editedAt, deleted: at } } };
  expect(isDeleted(merged(open, deleted).game)).toBe(true);
  expect(isDeleted(merged(act(open, DEALS[1]), deleted).game)).toBe(false);
});

test.each([
  ["id", { id: "other" }],
  ["rules", { rules: makeRules("spot", 4) }],
  ["first dealer", { firstDealer: 1 }],
])("a game with another %s is not a copy", (_, difference) => {
  const play = [DEALS[0]];
  expect(mergeGames(testGame({ play }), testGame({ play, ...difference })).error).toEqual({ kind: "different-games" });
});
