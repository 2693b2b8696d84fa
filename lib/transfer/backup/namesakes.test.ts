import { expect, test } from "vitest";
import { testPlayers } from "../../testing/games";
import { findNamesakes } from "./namesakes";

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
  ["a different name", [ours], [player("b", "Asa")]],
  ["two who are kept apart here", [ours, theirs], [theirs]],
  ["two who are kept apart in the backup", [ours], [ours, theirs]],
  ["one of two possible", [ours, player("c", "Åsa")], [theirs]],
  ["two whom the other phone has merged", [theirs], [ours, { ...theirs, aliasOf: "a", editedAt: ours.editedAt + 1 }]],
])("%s is not offered", (_, here, there) => {
  expect(pairs(here, there)).toEqual([]);
});
