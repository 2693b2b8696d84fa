import { expect, test } from "vitest";
import { filed } from "../format";
import { playerId, testPlayers } from "../testing/games";
import { distinctPlayers, newPlayer, placeOfPlayer, playersNamed, resolvePlayerId, seatsOf } from "./players";

function playersWith(changes = {}) {
  return new Map(testPlayers().map((player) => [player.id, { ...player, ...changes[player.name] }]));
}

const namesOf = (players) => players.map((player) => player.name);

test("merges are followed to their end, and the old name still finds the player", () => {
  const players = playersWith({ Anna: { aliasOf: "p-Bo" }, Bo: { aliasOf: "p-David" } });
  expect(resolvePlayerId(players, "p-Anna")).toBe("p-David");
  expect(namesOf(distinctPlayers(players))).toEqual(["Cecilia", "David"]);
  expect(namesOf(playersNamed(players, "anna "))).toEqual(["David"]);
});

test("a pair merged both ways round is one player", () => {
  const players = playersWith({ Anna: { aliasOf: "p-Bo" }, Bo: { aliasOf: "p-Anna" }, David: { aliasOf: "p-Bo" } });
  expect(["p-Anna", "p-Bo", "p-David"].map((id) => resolvePlayerId(players, id))).toEqual(Array(3).fill("p-Anna"));
});

test("a merge into a player who is not here is ignored", () => {
  expect(resolvePlayerId(playersWith({ Anna: { aliasOf: "gone" } }), "p-Anna")).toBe("p-Anna");
});

test("two players can share a name", () => {
  expect(playersNamed(playersWith({ Bo: { name: "ANNA" } }), "Anna")).toHaveLength(2);
});

test("a new player gets a colour that nobody has", () => {
  expect(newPlayer(playersWith(), " Eva ", "eva", 1)).toMatchObject({ name: "Eva", colour: 4 });
});

test("a seat shows the player's present name, else the roster's, else a guest's, each in its own colour", () => {
  const roster = [
    { playerId: "p-Anna", name: "Ana" },
    { playerId: "p-Bo", name: "Bo" },
    { playerId: "unknown", name: "Eva" },
    { playerId: null, name: "" },
  ];
  const seats = seatsOf(roster, playersWith({ Bo: { colour: 0 } }), (seat) => `Guest ${seat}`);
  expect(namesOf(seats)).toEqual(["Anna", "Bo", "Eva", "Guest 4"]);
  expect(seats.map((seat) => seat.colour)).toEqual([0, 1, 2, 3]);
});

test("a player is found in a roster by either of two merged entries, and nobody is not a guest", () => {
  const players = playersWith({ Anna: { aliasOf: "p-Bo" } });
  const roster = [null, "p-David", "p-Anna"].map((playerId) => ({ playerId, name: "" }));
  expect(["p-Anna", "p-Bo", "p-Cecilia", null].map((id) => placeOfPlayer(roster, players, id))).toEqual([2, 2, -1, -1]);
});

test("another group's players, and the hidden, do not lengthen anyone's initials", () => {
  const [anna, axel, agnes] = testPlayers(["Anna", "Axel", "Agnes"]);
  const players = new Map([anna, filed(axel, "club"), { ...agnes, hidden: true }].map((each) => [each.id, each]));
  const initials = (...names) =>
    seatsOf(
      names.map((name) => ({ name, playerId: playerId(name) })),
      players,
      String,
    ).map((seat) => seat.initials);
  expect(initials("Anna")).toEqual(["A"]);
  expect(initials("Agnes", "Anna", "Axel")).toEqual(["Ag", "A", "Ax"]);
});
