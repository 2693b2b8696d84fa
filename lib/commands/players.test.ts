import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { resolvePlayerId } from "../protocol";
import { ok } from "../result";
import { loadPlayers } from "../storage/players";
import { change, emptyDatabase, get, played, store } from "../storage/testing/history";
import { playerId, testGame, testPlayers } from "../testing/games";
import { testHistory } from "../testing/history";
import { setDeleted } from "./game";
import { mergePlayer, separatePlayer } from "./players";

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

test("a merge is refused for two who sat in one game: under an alias, deleted, or far down a long history", async () => {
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
