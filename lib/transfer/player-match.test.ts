import { expect, test } from "vitest";
import { testPlayers } from "../testing/games";
import { placeMatches, suggestMatches } from "./player-match";

const [anna, bo, bosse] = testPlayers(["Anna", "Bo", "Bosse"]);
const players = new Map([anna, bo, { ...bosse, aliasOf: bo.id }].map((player) => [player.id, player]));
const known = (player) => ({ kind: "known", playerId: player.id });

test("a name in any case suggests its player, a blank is a guest, and a stranger is new", () => {
  const incoming = [{ name: " anna" }, { name: "" }, { name: "Eva" }, { name: "Bo", guest: true }];
  expect(suggestMatches(incoming, players)).toEqual([
    known(anna),
    { kind: "guest" },
    { kind: "new" },
    { kind: "guest" },
  ]);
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

test("a newcomer becomes a player, a known one goes by the name stored here, and a guest has no id", () => {
  const incoming = [{ name: "Eva" }, { name: "b" }, { name: "G" }];
  const matches = [{ kind: "new" }, known(bo), { kind: "guest" }];
  const { places, added } = placeMatches(incoming, matches, players, () => "fresh", 5);
  expect(places).toEqual([
    { playerId: "fresh", name: "Eva" },
    { playerId: bo.id, name: "Bo" },
    { playerId: null, name: "G" },
  ]);
  expect(added).toMatchObject([{ id: "fresh", editedAt: 5, colour: 2 }]);
});
