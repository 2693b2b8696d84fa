import { expect, test } from "vitest";
import { makeRules } from "@/lib/hearts";
import type { Language } from "@/lib/i18n/language";
import { seatsOf } from "@/lib/protocol";
import { opened, testGame, WHOLE_GAME } from "@/lib/testing/games";
import { plainResult, resultWords } from "./result-words";

function wordsFor(language: Language, options: Parameters<typeof testGame>[0]) {
  const game = { ...testGame(options), date: "2026-12-19", time: "00:30" };
  return resultWords(language, opened(game), seatsOf(game.roster, new Map(), String));
}

test("a result as plain text, dated by its evening", () => {
  expect(plainResult(wordsFor("sv", { play: WHOLE_GAME })).split("\n")).toEqual([
    "Cecilia vinner",
    "Svarta Maja · Fredag 18 december 2026",
    "Klassisk · 9 givar · 45 minuter",
    "",
    "1. Cecilia: 48 · Tog månen i giv 3",
    "2. Anna: 59",
    "3. David: 68",
    "4. Bo: 111",
  ]);
});

test.each([
  ["All level", []],
  ["Anna and Bo lead", ["0 0 5Q 8"]],
  ["Anna and Bo win", ["0 0 5Q 8", { type: "end", how: "finished" } as const]],
  ["Abandoned", ["0 0 5Q 8", { type: "end", how: "abandoned" } as const]],
])("only a finished game has winners: %s", (headline, play) => {
  const words = wordsFor("en", { play });
  expect(words.headline).toBe(headline);
  expect(words.standings.filter(({ won }) => won)).toHaveLength(headline.endsWith("win") ? 2 : 0);
});

test("a game keeps the name of the variant that it began as, as in the history", () => {
  const play = ["0 0 5Q 8", { type: "rules", rules: makeRules("spot", 4) } as const];
  expect(wordsFor("en", { play }).facts).toMatch(/^Classic · /);
});
