import "fake-indexeddb/auto";
import { beforeEach, describe, expect, test } from "vitest";
import { setDeleted } from "../commands/game";
import { editPlayer } from "../commands/players";
import { currentRevision } from "../storage/queries/history";
import { change, emptyDatabase, get, played, store } from "../storage/testing/history";
import { eraseRecords, putGame, putRecords } from "../storage/write";
import { opened, playerId, testGame } from "../testing/games";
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

test("a game that two groups have counts in each, and once among everything", async () => {
  await store([
    ...["club", "family"].map((groupId) => ({ ...played(groupId), groupId })),
    { ...played("c"), groupId: "club", date: "2025-01-03" },
  ]);
  const gamesIn = async (scope) => (await jobs.league({ ...currentRevision(), scope }, "", unheard)).value.games;
  expect([await gamesIn("club"), await gamesIn("family"), await gamesIn(undefined)]).toEqual([2, 1, 2]);
});

test("a game with a damaged log keeps its result, and loses only its deals", async () => {
  await store([played("a"), played("b")]);
  await change((db) => db.games.put({ id: "b", format: 1 }));
  const results = await jobs.results(currentRevision(), "", ANNA, unheard);
  expect(results.value.map(({ gameId }) => gameId)).toEqual(["a", "b"]);
  const deals = await jobs.deals(currentRevision(), "", ANNA, unheard);
  expect(deals.value).toMatchObject({ figures: { cards: { deals: 9 } }, unreadable: 1 });
});

test("only a long history reports progress, and never the 1 that forbids cancelling @long", async () => {
  const shares = [];
  await store([played("a")]);
  await jobs.honours(currentRevision(), "", (share) => void shares.push(share));
  expect(shares).toEqual([]);
  const { games, players } = testHistory(250);
  await store(games, players);
  await jobs.honours(currentRevision(), "", (share) => void shares.push(share));
  expect(shares.map((share) => share > 0 && share < 1)).toEqual([true]);
});

describe("a game's figures", () => {
  const moonShooters = async () =>
    (await jobs.honours(currentRevision(), "", unheard)).value.figures
      .find(({ key }) => key === "moons")
      ?.holders.map(({ id }) => id);
  const kept = () => get((db) => db.figures.toCollection().primaryKeys());
  const annasMoon = opened(testGame({ id: "a", play: ["13Q 0 0 0", { written: [0, 100, 0, 0] }] }));

  test("are kept once it has ended, and keeping them starts no new count", async () => {
    await store([played("a"), testGame({ id: "open", play: ["4 4Q 0 5"] })]);
    const revision = currentRevision();
    await moonShooters();
    expect([await kept(), currentRevision() === revision]).toEqual([["a"], true]);
    // Without its log, only the kept figures can tell of the moon.
    await change((db) => db.games.put({ id: "a", format: 1 }));
    expect(await moonShooters()).toEqual([playerId("Cecilia")]);
  });

  test.each([
    ["a correction", (db) => putGame(db, annasMoon)],
    ["a merge", (db) => putRecords(db, "games", [annasMoon.game], [annasMoon])],
  ])("follow %s", async (_, alter) => {
    await store([played("a")]);
    await moonShooters();
    await change(alter);
    expect(await moonShooters()).toEqual([ANNA]);
  });

  test("are made again if they are damaged, and go when the game is erased", async () => {
    await store([played("a")]);
    await change((db) => db.figures.put({ id: "a", version: 1, moons: "many" }));
    expect(await moonShooters()).toEqual([playerId("Cecilia")]);
    await change((db) => eraseRecords(db, { games: ["a"] }));
    expect(await kept()).toEqual([]);
  });

  test("are not kept if the game changed while they were worked out", async () => {
    await store([played("a")]);
    for (let turns = 0; turns < 20; turns++) {
      await change((db) => putGame(db, opened(played("a"))));
      const counting = moonShooters();
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      await Promise.all([counting, change((db) => putGame(db, annasMoon))]);
      expect(await moonShooters()).toEqual([ANNA]);
    }
  });
});

test("the example holds none of the stored games", async () => {
  await store([played("a")]);
  const { people } = (await jobs.league({ example: "2026-12-25" }, "", unheard)).value;
  expect([...people.values()].map(({ name }) => name)).toEqual(["Maja", "Nils", "Ester", "Omar", "Signe", "Leo"]);
});
