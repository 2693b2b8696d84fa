import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { setDeleted } from "../commands/game";
import { editPlayer } from "../commands/players";
import { currentRevision } from "../storage/queries/history";
import { change, emptyDatabase, played, store } from "../storage/testing/history";
import { playerId } from "../testing/games";
import { testHistory } from "../testing/history";
import { statisticsJobs as jobs } from "./statistics-jobs";

const ANNA = playerId("Anna");
const unheard = () => {};
const league = async (year = "") => (await jobs.league(currentRevision(), year, unheard)).value;

beforeEach(emptyDatabase);

test("the league follows a deletion, a hidden player and the year", async () => {
  await store([played("a"), played("b"), { ...played("c"), date: "2025-01-03" }]);
  expect((await league()).careers.get(ANNA).games).toBe(3);
  await setDeleted("a", true);
  expect((await league()).careers.get(ANNA).games).toBe(2);
  await editPlayer(ANNA, { hidden: true });
  expect((await league()).ranking.map(({ id }) => id)).not.toContain(ANNA);
  const { careers, years } = await league("2025");
  expect([careers.get(ANNA).games, years]).toEqual([1, ["2026", "2025"]]);
});

test("a game with a damaged log keeps its result, and loses only its deals", async () => {
  await store([played("a"), played("b")]);
  await change((db) => db.games.put({ id: "b", format: 1 }));
  const results = await jobs.results(currentRevision(), "", ANNA, unheard);
  expect(results.value.map(({ gameId }) => gameId)).toEqual(["a", "b"]);
  const deals = await jobs.deals(currentRevision(), "", ANNA, unheard);
  expect(deals.value).toMatchObject({ figures: { cards: { deals: 9 } }, unreadable: 1 });
});

test("only a long history reports progress, and never the 1 that forbids cancelling", async () => {
  const shares = [];
  await store([played("a")]);
  await jobs.honours(currentRevision(), "", (share) => void shares.push(share));
  expect(shares).toEqual([]);
  const { games, players } = testHistory(250);
  await store(games, players);
  await jobs.honours(currentRevision(), "", (share) => void shares.push(share));
  expect(shares.map((share) => share > 0 && share < 1)).toEqual([true, true]);
});

test("the example holds none of the stored games", async () => {
  await store([played("a")]);
  const { people } = (await jobs.league({ example: "2026-12-25" }, "", unheard)).value;
  expect([...people.values()].map(({ name }) => name)).toEqual(["Maja", "Nils", "Ester", "Omar", "Signe", "Leo"]);
});
