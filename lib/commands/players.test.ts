import "fake-indexeddb/auto";
import { beforeEach, describe, expect, test } from "vitest";
import { resolvePlayerId } from "../records";
import { ok } from "../result";
import { mergeIn } from "../storage/merge-in";
import { loadPlayers } from "../storage/queries/players";
import { change, emptyDatabase, get, played, store } from "../storage/testing/history";
import { playerId, testGame, testPlayers } from "../testing/games";
import { testHistory } from "../testing/history";
import { setDeleted } from "./game";
import { mergePlayer, removePlayer, separatePlayer, undoRemoval } from "./players";

const [ANNA, BO, ANN] = ["Anna", "Bo", "Ann"].map(playerId);
beforeEach(emptyDatabase);
const standsFor = async (id) => resolvePlayerId(await get(loadPlayers), id);
beforeEach(() => store([played("a"), played("b", ["Ann", "", "", ""])]));

test("a merge makes an alias, and can be undone", async () => {
  expect(await mergePlayer(ANN, ANNA)).toEqual(ok(null));
  expect(await standsFor(ANN)).toBe(ANNA);
  await separatePlayer(ANN);
  expect(await standsFor(ANN)).toBe(ANN);
});

test("a merge is refused for two who sat in one game: under an alias, deleted, or far down a long history @long", async () => {
  await store(
    testHistory(250).games.map((game) => ({
      ...game,
      roster: game.roster.map(() => ({ playerId: null, name: "" })),
    })),
  );
  await change((db) => db.summaries.delete("a"));
  await store([played("z")]);
  await mergePlayer(ANNA, ANN);
  await setDeleted("z", true);
  expect((await mergePlayer(BO, ANN)).value).toMatchObject({ id: "z", shelf: "deleted" });
  expect(await standsFor(BO)).toBe(BO);
});

test("a merge is refused for two who wait for their first deal, until that game is deleted, and for deleted final totals", async () => {
  const names = ["Anna", "Ann", "", ""];
  const finalTotals = { type: "carry", totals: [59, 111, 48, 68], deals: 0, dealer: 0 };
  await store([testGame({ id: "undealt", names })]);
  expect((await mergePlayer(ANN, ANNA)).value).toMatchObject({ id: "undealt", shelf: "empty" });
  expect(await standsFor(ANN)).toBe(ANN);
  await setDeleted("undealt", true);
  expect(await mergePlayer(ANN, ANNA)).toEqual(ok(null));
  await separatePlayer(ANN);
  await store([testGame({ id: "totals", names, play: [finalTotals] })]);
  await setDeleted("totals", true);
  expect((await mergePlayer(ANN, ANNA)).value).toMatchObject({ id: "totals" });
});

test("a merge made opposite ways round on two phones is undone in one step", async () => {
  const [anna, ann] = testPlayers(["Anna", "Ann"]);
  await store(
    [],
    [
      { ...anna, aliasOf: ANN },
      { ...ann, aliasOf: ANNA },
    ],
  );
  await separatePlayer(ANNA);
  expect([await standsFor(ANNA), await standsFor(ANN)]).toEqual([ANNA, ANN]);
});

test("a merge leaves a damaged record as it is", async () => {
  await change((db) => db.players.put({ id: ANN }));
  expect(await mergePlayer(ANN, ANNA)).toMatchObject({ ok: false, error: { kind: "damaged" } });
  expect(await get((db) => db.players.get(ANN))).toEqual({ id: ANN });
});

describe("removing", () => {
  const [EVA, EWA] = ["Eva", "Ewa"].map(playerId);
  const players = testPlayers(["Eva", "Ewa"]);
  const names = ["Ewa", "", "", ""];
  const here = async () => [...(await get(loadPlayers)).keys()].filter((id) => [EVA, EWA].includes(id));
  const forgotten = testGame({ id: "forgotten", names, now: Date.UTC(2020, 0) });
  beforeEach(async () => {
    await store([], players);
    await mergePlayer(EWA, EVA);
  });

  test("a player with no games takes their other names along, and can be undone", async () => {
    await store([forgotten]);
    const { removed } = (await removePlayer(EVA)).value;
    expect(await here()).toEqual([]);
    await undoRemoval(removed);
    expect([await here(), await standsFor(EWA)]).toEqual([[EVA, EWA], EVA]);
  });

  test("is refused for someone who waits for a first deal, or played in a game that can be put back", async () => {
    await store([testGame({ id: "tonight", names, now: Date.now() })]);
    expect((await removePlayer(EVA)).value.game.id).toBe("tonight");
    await setDeleted("tonight", true);
    await store([played("gone", names)]);
    await setDeleted("gone", true);
    expect((await removePlayer(EVA)).value.game.id).toBe("gone");
    expect(await here()).toEqual([EVA, EWA]);
  });

  test("outlasts an older backup, unless that holds a game that they played", async () => {
    await removePlayer(EVA);
    await change((db) => mergeIn(db, { players, games: [forgotten] }));
    expect(await here()).toEqual([]);
    await change((db) => mergeIn(db, { players, games: [played("elsewhere", names)] }));
    expect([await here(), await standsFor(EWA)]).toEqual([[EVA, EWA], EVA]);
  });

  test("on another phone removes nobody here", async () => {
    await change((db) => mergeIn(db, { players: players.map((player) => ({ ...player, removed: true })) }));
    expect(await here()).toEqual([EVA, EWA]);
  });
});
