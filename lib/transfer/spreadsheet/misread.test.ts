import fc from "fast-check";
import { expect, test } from "vitest";
import { chance, KINDS, saved } from "./testing/kinds";
import { attempt, read, sample } from "./testing/spreadsheets";

const EXPECTED = Object.entries(JSON.parse(sample("misread/expected.json").toString()));

test.each(EXPECTED)("%s", async (name, expected) => {
  const bytes = sample(`misread/${name}`);
  if (expected === null) return expect(await attempt(bytes)).toEqual({ ok: false, error: { kind: "no-scores" } });
  const { games, questions } = await read(bytes, { today: "2026-12-26" });
  expect(games).toMatchObject(expected);
  expect(questions.map(({ kind }) => kind)).toEqual(name === "big-points.csv" ? ["reading"] : []);
});

test.each(Object.entries(KINDS))("%s, in any spelling", async (kind, make) => {
  await fc.assert(
    fc.asyncProperty(fc.infiniteStream(fc.noBias(fc.nat(99_999))), async (stream) => {
      const c = chance(() => stream.next().value);
      const { rows, expected } = make(c);
      const { text, inCase } = saved(c, rows, kind.endsWith("spaced"));
      const { games } = await read(text, { today: "2026-12-26" });
      expect(games, text).toMatchObject(expected.map((game) => ({ ...game, players: game.players.map(inCase) })));
    }),
    { numRuns: 30 },
  );
});
