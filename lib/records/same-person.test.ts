import { expect, test } from "vitest";
import { testPlayers } from "../testing/games";
import {
  findNamesakes,
  isNearName,
  nearNames,
  placeMatches,
  suggestMatches,
  tableMates,
  withMatch,
} from "./same-person";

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

test.each([
  ["Björn", "Bjorn", true],
  ["Jan", "Jon", true],
  ["Cecilia", "Cecilai", true],
  ["Anna", "Anna K", true],
  ["Anna", "anna", false],
  ["Anna K", "Anna S", false],
  ["Guest 1", "Guest 2", false],
  ["A", "B", false],
  ["Eva", "Elsa", false],
])("%s is near %s: %s", (one, other, near) => {
  expect([isNearName(one, other), isNearName(other, one)]).toEqual([near, near]);
});

test("a near name is a question and never the suggestion, unless the two have sat at one table", () => {
  const incoming = ["Ana", "Jan", "Jon", "Per", "Pär"].map((name) => ({ name }));
  const tables = [
    [0, 1],
    [2, 3, 4],
  ];
  const matches = suggestMatches(incoming, players, tables);
  expect(matches).toEqual(Array(5).fill({ kind: "new" }));
  const offers = nearNames(incoming, matches, players, tableMates(5, tables));
  expect(offers.map((offer) => offer?.name)).toEqual(["Anna", undefined, "Jan", undefined, undefined]);

  const joined = withMatch(matches, 2, offers[2].match);
  let made = 0;
  const { places, added } = placeMatches(incoming, joined, players, () => String(made++), 0);
  expect([places[2], added.length]).toEqual([places[1], 4]);
  expect(withMatch(joined, 1, { kind: "guest" })[2]).toEqual({ kind: "new" });
});

const player = (id: string, name: string, more = {}) => ({ ...testPlayers()[0], id, name, ...more });
const [ours, theirs] = [player("a", "Åsa"), player("b", "åsa ")];

function pairs(here, there) {
  const found = findNamesakes(new Map(here.map((known) => [known.id, known])), there);
  return found.map(({ keep, alias }) => `${alias.id} into ${keep.id}`);
}

test("one name on each phone is offered as one player, the same way round on both", () => {
  expect(pairs([ours], [theirs])).toEqual(["b into a"]);
  expect(pairs([theirs], [ours])).toEqual(["b into a"]);
});

test("a name that was changed on the other phone counts as it now reads", () => {
  expect(pairs([ours, player("c", "Bo")], [player("c", "Åsa", { editedAt: ours.editedAt + 1 })])).toEqual([]);
});

test.each([
  ["the same player", [ours], [ours]],
  ["a different name", [ours], [player("b", "Ida")]],
  ["two who are kept apart here", [ours, theirs], [theirs]],
  ["two who are kept apart in the backup", [ours], [ours, theirs]],
  ["one of two possible", [ours, player("c", "Åsa")], [theirs]],
  ["two whom the other phone has merged", [theirs], [ours, { ...theirs, aliasOf: "a", editedAt: ours.editedAt + 1 }]],
])("%s is not offered", (_, here, there) => {
  expect(pairs(here, there)).toEqual([]);
});

test("a backup's near name is marked as such, and gives way to an equal one", () => {
  const here = new Map([[ours.id, ours]]);
  expect(findNamesakes(here, [player("c", "Asa")])).toMatchObject([{ near: true }]);
  expect(findNamesakes(here, [player("c", "Asa"), theirs])).toMatchObject([{ alias: theirs, near: false }]);
});
