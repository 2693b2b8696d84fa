import { expect, test } from "vitest";
import { makeRules } from "../hearts";
import { featsOf, minutesPlayed, nextSetup } from "../protocol";
import { opened, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { SOMEONE_NEW, suggestionsFor, takeSeats } from "./take-seats";

const known = testPlayers(["Anna", "Anders", "Bo Andersson", "Åke"]);
const players = new Map(known.map((player) => [player.id, player]));
const typed = (...names) => names.map((name) => ({ name, pick: null }));

test("a typed name means the known player, a blank is a guest, and a namesake can be new", () => {
  let count = 0;
  const table = [...typed(" anna ", "", "  Eva  Lind"), { name: "Åke", pick: SOMEONE_NEW }];
  const { roster, newcomers } = takeSeats(players, table, () => `new-${++count}`, 0);
  expect(roster).toEqual([
    { playerId: "p-Anna", name: "Anna" },
    { playerId: null, name: "" },
    { playerId: "new-1", name: "Eva Lind" },
    { playerId: "new-2", name: "Åke" },
  ]);
  expect(newcomers.map((player) => player.colour)).toEqual([4, 5]);
});

test("suggestions match the start of any word, and leave out those who are seated", () => {
  const names = (table, seat) => suggestionsFor(players, known, table, seat).map((player) => player.name);
  expect(names(typed("an", ""), 0)).toEqual(["Anna", "Anders", "Bo Andersson"]);
  expect(names(typed("anna ", ""), 0)).toEqual(["Anna"]);
  expect(names(typed("anna ", ""), 1)).toEqual(["Anders", "Bo Andersson", "Åke"]);
});

test("the next game keeps the seating and the agreed rules, but not a target raised to play on", () => {
  const rules = (options) => ({ type: "rules", rules: makeRules("classic", 4, options) });
  const play = [
    { type: "seating", seating: [0, 2, 1, 3] },
    rules({ moon: "safe" }),
    ...WHOLE_GAME,
    rules({ moon: "safe", target: 150 }),
  ];
  const next = nextSetup(opened(testGame({ play })));
  expect(next.roster.map((place) => place.name)).toEqual(["Anna", "Cecilia", "Bo", "David"]);
  expect(next).toMatchObject({ firstDealer: 1, rules: { moon: "safe", target: 100 } });
});

test("a player's queens are counted only when every deal says who took her", () => {
  const whole = opened(testGame({ play: WHOLE_GAME }));
  expect(featsOf(whole.state, [2])).toEqual({ moons: [3], queens: 2 });
  expect(minutesPlayed(whole)).toBe(45);
  expect(featsOf(opened(testGame({ play: ["3Q 5 5 0", { written: [13, 13, 0, 0] }] })).state, [1]).queens).toBeNull();
});
