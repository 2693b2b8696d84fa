import { expect, test } from "vitest";
import { makeRules } from "@/lib/hearts";
import type { Language } from "@/lib/i18n/language";
import { summarise } from "@/lib/protocol";
import { seatsOf } from "@/lib/records";
import { comingAndGoing } from "@/lib/testing/changing-tables";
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

const SPOT = { type: "rules", rules: makeRules("spot", 4) } as const;
const STOP = { type: "end", how: "finished" } as const;

test.each([
  ["Spot Hearts", "spot", [SPOT, { written: [129, 0, 0, 0] }, STOP]],
  ["Classic, then Spot Hearts", "spot", ["0 0 5Q 8", SPOT]],
  ["Classic", "classic", ["0 0 5Q 8", SPOT, STOP]],
])("a game is called by the variants that it was played as: %s", (name, listed, play) => {
  expect(wordsFor("en", { play }).facts.split(" · ")[0]).toBe(name);
  expect(summarise(opened(testGame({ play }))).preset).toBe(listed);
});

test("places go to those seated at the end, and the others are named after them", () => {
  const open = comingAndGoing();
  const words = resultWords("en", open, seatsOf(open.state.roster, new Map(), String));
  expect(plainResult(words).split("\n").toSpliced(1, 3)).toEqual([
    "Anna leads",
    "1. Anna: 20",
    "2. Bo: 24",
    "3. Eva: 25",
    "4. Cecilia: 31",
    "5. Filip: 43",
    "",
    "Also played: David (3 deals)",
  ]);
});

test("a name that runs from right to left keeps its place before its total", () => {
  const text = plainResult(wordsFor("en", { names: ["محمد", "שרה", "Bo"], play: ["0 0 13Q"] }));
  expect(text).toContain("2. \u2068محمد\u2069: 26");
});

test("a partner's own total stays on the line of their name", () => {
  const rules = makeRules("classic", 4, { partners: "separate" });
  const { standings } = wordsFor("en", { rules, play: ["3Q 5 5 0"] });
  expect(standings.map(({ feat }) => feat)).toEqual(["Bo\u00a05 · David\u00a00", "Anna\u00a016 · Cecilia\u00a05"]);
});
