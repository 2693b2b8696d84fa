import { expect, test } from "vitest";
import { makeRules } from "../../hearts";
import { isRespelling } from "../../names";
import { opened, testGame, WHOLE_GAME } from "../../testing/games";
import { summarise } from "../replay/summary";
import { nextSetup } from "./next-game";
import { nextGameWith } from "./next-table";

const rules = (options) => ({ type: "rules", rules: makeRules("classic", 4, options) });
const after = (...play) => opened(testGame({ play }));

test("a target raised to play on stays behind, also when another rule is changed later", () => {
  const open = after(...WHOLE_GAME, rules({ target: 150 }), rules({ target: 150, moon: "off" }));
  expect(nextSetup(open).rules).toMatchObject({ target: 100, moon: "off" });
});

test("a corrected pass follows a new dealer in the starting totals, and a corrected dealer outlasts new totals", () => {
  const carry = (dealer, total = 9) => ({ type: "carry", totals: Array(4).fill(total), deals: 1, dealer });
  const turn = (dealer) => ({ type: "turn", dealer, passStep: 3 });
  expect(after(carry(1), turn(1), carry(2)).state.position).toMatchObject({ dealer: 2, passStep: 3 });
  expect(after(carry(1), turn(3), carry(1, 8)).state.position).toMatchObject({ dealer: 3, passStep: 3 });
});

test("a game whose totals went on to a new table never gives a win of its own", () => {
  const open = after(
    "3Q 5 5 0",
    { type: "end", how: "continued" },
    { type: "correct", target: "game-1", row: { written: [120, 0, 0, 0] } },
  );
  expect(open.state).toMatchObject({ status: "continued", winners: [] });
});

test("each guest has a key of their own in a game with other players, and keeps it in the same column", () => {
  const last = opened(testGame({ names: ["Anna", "", "", ""] }));
  const [anna, guest] = last.state.roster;
  const roster = [{ playerId: null, name: "Guest 3" }, guest, anna, { playerId: null, name: "Olle" }, guest];
  const author = { phone: "phone", phoneName: "", now: 0 };
  const next = nextGameWith(last, { roster, rules: makeRules("classic", 5) }, { game: "next", entry: "setup" }, author);
  const { keys, roster: seated } = opened(next).state;
  expect([seated, new Set(keys).size]).toEqual([roster, 5]);
  expect(keys.slice(1, 3)).toEqual([last.state.keys[1], last.state.keys[0]]);
});

test("a penalty alone does not put a game in the history", () => {
  expect(summarise(after({ adjust: [5, 0, 0, 0] }, { type: "end", how: "finished" })).shelf).toBe("empty");
});

test.each([
  ["Ana", "Anna", true],
  ["Bo", "Bosse", true],
  ["Ceclia", "Cecilia", true],
  ["anna", "Anna K", true],
  ["David", "Daniel", false],
  ["Bo", "Jo", false],
  ["Anna", "", false],
])("%s to %s is a new spelling: %s", (before, now, alike) => expect(isRespelling(before, now)).toBe(alike));
