import { expect, test } from "vitest";
import { summarise } from "../protocol";
import { participantsOf } from "../stats/people";
import { opened, testGame, testPlayers } from "../testing/games";
import { guestsOf, namesBeside } from "./guests";

const players = new Map(testPlayers().map((player) => [player.id, player]));
const english = (seat: number) => `Guest ${seat}`;
const gameOf = (names: string[], play = ["3Q 5 5 0"]) =>
  summarise(opened(testGame({ id: names.join("-"), names, play })));
const withGuest = gameOf(["Anna", "Bo", "", "David"]);
const family = gameOf(["Anna", "Bo", "Cecilia", "David"]);

test.each([
  ["Guest 3", english],
  ["Gäst 3", (seat: number) => `Gäst ${seat}`],
])("an unnamed guest who changes column goes on as %s, and is the same person", (name, guestName) => {
  const { standIns, placeOf } = guestsOf([withGuest], players, guestName);
  const [id] = standIns.keys();
  expect([placeOf(id, 2), placeOf(id, 0)]).toEqual([
    { playerId: null, name: "" },
    { playerId: null, name },
  ]);
  const moved = { ...family, roster: [placeOf(id, 0), ...family.roster.slice(1)] };
  expect([...guestsOf([withGuest, moved], players, guestName).standIns.keys()]).toEqual([id]);
});

test("a guest called Guest 2 is not the unnamed one beside them", () => {
  const roster = ["Guest 2", ""].map((name) => ({ playerId: null, name }));
  expect(participantsOf(roster, players).map(({ key }) => key)).toEqual(["guest:guest 2", "seat:1"]);
});

test("a guest waits until unticked, and a game that never began leaves nobody waiting", () => {
  const waiting = (earlier, attendance = new Map()) =>
    namesBeside([family], { games: [earlier, family], attendance, players }, english);
  expect(waiting(withGuest)).toEqual(["Guest 3"]);
  const [id] = guestsOf([withGuest], players, english).standIns.keys();
  expect(waiting(withGuest, new Map([[id, false]]))).toEqual([]);
  expect(waiting(gameOf(["", "", "", ""], []))).toEqual([]);
});
