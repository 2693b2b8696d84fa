import { expect, test } from "vitest";
import { testPlayers } from "../testing/games";
import { placeMatches, suggestMatches } from "./player-match";

const [anna, bo, bosse] = testPlayers(["Anna", "Bo", "Bosse"]);
const players = new Map([anna, bo, { ...bosse, aliasOf: bo.id }].map((player) => [player.id, player]));
const known = (player) => ({ kind: "known", playerId: player.id });

test("a name in any case suggests its player, a blank is a guest, and a stranger is new", () => {
  const incoming = [{ name: " anna" }, { name: "" }, { name: "Eva" }, { name: "Bo", playerId: null }];
  expect(suggestMatches(incoming, players)).toEqual([
    known(anna),
    { kind: "guest" },
    { kind: "new" },
    { kind: "guest" },
  ]);
});

test("an id beats a name, and follows a merge", () => {
  const incoming = [{ name: "Bo" }, { name: "Pappa", playerId: bosse.id }];
  expect(suggestMatches(incoming, players)).toEqual([{ kind: "new" }, known(bo)]);
});

test("two names get one player only if they never shared a game", () => {
  const incoming = [{ name: "Bo" }, { name: "Bosse" }, { name: "Anna" }];
  expect(suggestMatches(incoming, players)).toEqual([known(bo), { kind: "new" }, known(anna)]);
  const apart = [
    [0, 2],
    [1, 2],
  ];
  expect(suggestMatches(incoming, players, apart)).toEqual([known(bo), known(bo), known(anna)]);
});

test("a newcomer keeps an id that is free here, and gets a new one otherwise", () => {
  const incoming = [
    { name: "Eva", playerId: "eva" },
    { name: "Anna", playerId: anna.id },
    { name: "b" },
    { name: "G" },
  ];
  const matches = [{ kind: "new" }, { kind: "new" }, known(bo), { kind: "guest" }];
  const { places, added } = placeMatches(incoming, matches, players, () => "fresh", 5);
  expect(places).toEqual([
    { playerId: "eva", name: "Eva" },
    { playerId: "fresh", name: "Anna" },
    { playerId: bo.id, name: "Bo" },
    { playerId: null, name: "G" },
  ]);
  expect(added).toMatchObject([
    { id: "eva", editedAt: 0, colour: 2 },
    { id: "fresh", editedAt: 5, colour: 3 },
  ]);
});
