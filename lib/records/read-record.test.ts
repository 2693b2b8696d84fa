import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT, MIGRATIONS } from "../format";
import { makeRules } from "../hearts";
import { readGame, summarise, summarySchema } from "../protocol";
import { deal, testGame, testPlayers } from "../testing/games";
import { readEvening, readHouseRules, readPlayer } from "./read-record";

const rules = makeRules("classic", 4);
const game = testGame({
  play: [
    { type: "carry", totals: [1, 2, 3, 20], deals: 1, dealer: 1 },
    "3Q 5 5 0",
    { adjust: [0, 10, 0, 0], note: "Revoke" },
    { type: "correct", target: "game-2", row: deal("13Q 0 0 0") },
    { type: "undo", target: "game-4" },
    { type: "seating", seating: [1, 0, 2, 3] },
    { type: "turn", dealer: 2, passStep: 1 },
    { type: "rules", rules },
    { written: [7, 7, 6, 6] },
    { type: "end", how: "finished" },
  ],
});

const READERS = [
  ["game", readGame, game],
  ["player", readPlayer, testPlayers()[0]],
  ["evening", readEvening, { format: 3, id: "e", night: "2026-12-18", cameWith: null, wordings: [], editedAt: 1 }],
  ["house rules", readHouseRules, { format: 3, id: "h", name: "Cabin", rules, deleted: false, editedAt: 1 }],
];

test.each(READERS)("%s: a record is read whole, or refused as damaged or too new", (_, reader, record) => {
  const { value } = reader(record);
  expect(value.game ?? value).toEqual(record);
  expect(reader({ format: FORMAT + 1 }).error).toEqual({ kind: "too-new", format: FORMAT + 1 });
  const lacking = Object.keys(record).map((key) => ({ ...record, [key]: undefined }));
  for (const damaged of [null, "text", [], { ...record, format: 0 }, { ...record, unknown: 1 }, ...lacking]) {
    expect(reader(damaged).error.kind).toBe("damaged");
  }
});

test("damage is named by where it is", () => {
  expect(readGame({ ...game, date: "2026-02-30" }).error).toEqual({ kind: "damaged", detail: "date" });
  expect(readGame(testGame({ play: ["1Q 1 1 1"] })).error).toEqual({ kind: "damaged", detail: "heart-count" });
  expect(readGame({ ...game, roster: game.roster.slice(1) }).error).toEqual({ kind: "damaged", detail: "broken-log" });
});

test("every earlier format has its migration", () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

function pathsIn(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

test("a game with any one value replaced is refused, or opens with whole totals and a summary", () => {
  const junk = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 7 }), fc.constantFrom(undefined, NaN, "game-2"));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(game)), junk, (path, value) => {
      const copy = structuredClone(game);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      const open = readGame(copy);
      if (!open.ok) return void expect(["damaged", "too-new"]).toContain(open.error.kind);
      expect(summarySchema.parse(summarise(open.value)).totals.every(Number.isInteger)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
