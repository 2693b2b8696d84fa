import { expect, test } from "vitest";
import { previewSeats, seatsOf } from "@/lib/records";
import { eveningPeople, leaguePeople, participantsOf } from "@/lib/stats/people";
import { testGame, testPlayers } from "@/lib/testing/games";
import { shortNames, withNamesakes } from "./short-names";

const TABLES = [
  ["Anna", "Bo", "Christopher", "Maria"],
  ["Axel", "Marta", "Christina", "Greta"],
  ["Marta", "Anna", "Greta", ""],
];
const CLUB = testPlayers([...new Set(TABLES.flat()), "Astrid"].filter(Boolean));
const byId = (players) => new Map(players.map((player) => [player.id, player]));
const guest = (seat) => `Guest ${seat}`;
const rosters = TABLES.map((names) => testGame({ names }).roster);
const initialsIn = (seats) => Object.fromEntries([...seats].map(({ name, initials }) => [name, initials]));

test("a player has the same initials at every table, in the evening and in the league, and shares them with nobody", () => {
  const players = byId(CLUB);
  const everyone = new Map(rosters.flatMap((roster) => participantsOf(roster, players)).map((one) => [one.key, one]));
  const evening = initialsIn(eveningPeople([...everyone.values()], players, guest).values());
  expect(new Set(Object.values(evening)).size).toBe(9);
  for (const roster of rosters) expect(evening).toMatchObject(initialsIn(seatsOf(roster, players, guest)));
  const league = initialsIn(leaguePeople([], byId(CLUB.toReversed())).values());
  expect({ ...league, "Guest 4": "G4" }).toMatchObject(evening);
});

test("a table that is being set up has the initials that its game will have", () => {
  const drafts = TABLES[1].map((name) => ({ name, pick: null }));
  const { roster, players } = previewSeats(byId(CLUB.filter(({ name }) => !TABLES[1].includes(name))), drafts, null);
  expect(initialsIn(seatsOf(roster, players, guest))).toEqual(initialsIn(seatsOf(rosters[1], byId(CLUB), guest)));
});

test("names that begin alike are not cut to the same at two tables", () => {
  const [one, other] = rosters.map((roster) =>
    shortNames(
      seatsOf(roster, byId(CLUB), guest).map((seat) => withNamesakes(seat, CLUB)),
      7,
    ),
  );
  expect([one[2], other[2]]).toEqual(["Christo.", "Christi."]);
});
