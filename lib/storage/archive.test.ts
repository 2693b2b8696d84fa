import "fake-indexeddb/auto";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import type { setDeleted } from "../commands/game";
import { editPlayer, mergePlayer, separatePlayer } from "../commands/players";
import { resolvePlayerId, summarise } from "../protocol";
import { ok } from "../result";
import { FOUR, FRIDAY_EVENING, opened, playerId, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { testHistory } from "../testing/history";
import { storedArchive } from "./archive";
import { read, write } from "./database";
import { loadNotes, saveNote, setGameDate } from "./evenings";
import { loadPlayers } from "./players";

const NOW = FRIDAY_EVENING + 1e7;
const STAMP = { now: NOW, spareId: "spare" };
const NIGHT = "2026-12-18";
const [ANNA, BO, ANN] = ["Anna", "Bo", "Ann"].map(playerId);
const get = async (query) => (await read(query)).value;
const change = (work) => write(async (db) => ok(await work(db)));
const played = (id, names = FOUR) => ({
  ...testGame({ id, names, play: WHOLE_GAME }),
  date: NIGHT,
  time: "19:00",
  eveningId: "eve",
});
const store = (games, players = testPlayers([...FOUR, "Ann"])) =>
  change(async (db) => {
    await db.games.bulkPut(games);
    await db.summaries.bulkPut(games.map((game) => summarise(opened(game))));
    await db.players.bulkPut(players);
  });

beforeEach(() => change((db) => Promise.all(db.tables.map((table) => table.clear()))));

describe("the archive", () => {
  const ids = ({ evenings }) => evenings.flatMap(({ games }) => games.map((game) => game.id));
  function follow() {
    const seen = new Set();
    onTestFinished(storedArchive.subscribe(() => storedArchive.get() && seen.add(storedArchive.get().value)));
    return seen;
  }
  const whole = () => vi.waitUntil(() => storedArchive.get()?.value.complete && storedArchive.get().value, 30_000);

  test("gives the newest whole evenings first, and then every game once", async () => {
    const { games, players } = testHistory(400);
    await store(games, players);
    const seen = follow();
    const all = await whole();
    const [first] = seen;
    expect(ids(first).length).toBeGreaterThan(30);
    expect(ids(first).length).toBeLessThan(40);
    expect(first.evenings).toEqual(all.evenings.slice(0, first.evenings.length));
    expect(ids(all).sort()).toEqual(games.map((game) => game.id).sort());
  });

  test("follows a deletion, and a new name", async () => {
    await store([played("a"), played("b")]);
    follow();
    await whole();
    await setDeleted("a", true, NOW);
    await editPlayer(ANNA, { name: "Annika" }, NOW);
    await vi.waitFor(() => {
      const archive = storedArchive.get().value;
      expect([ids(archive), archive.players.get(ANNA).name]).toEqual([["b"], "Annika"]);
    });
  });

  test("lists a game whose summary is damaged or missing, and counts those that cannot be read", async () => {
    await store(["a", "b", "c"].map((id) => played(id)));
    await change(async (db) => {
      await db.summaries.put({ id: "a" });
      await db.summaries.delete("b");
      await db.games.bulkPut([
        { id: "c", format: 1 },
        { id: "d", format: 99 },
      ]);
    });
    follow();
    const archive = await whole();
    expect([ids(archive), archive.unreadable]).toEqual([["a", "b", "c"], 1]);
    const facts = await archive.readFacts(["a", "c"]);
    expect(facts.value.map((one) => one?.deals.length)).toEqual([9, undefined]);
  });
});

describe("an evening", () => {
  const notes = async () => Object.fromEntries(await get((db) => loadNotes(db, "0", "9")));
  const KITCHEN = { place: "Kitchen", note: "Buns" };

  test("keeps one note, also where two phones each made a record", async () => {
    const record = (id, note) => ({ format: 1, id, night: NIGHT, place: "", note, editedAt: NOW + 5 });
    await change((db) => db.evenings.bulkPut([record("x", "One"), record("y", "Two")]));
    await saveNote(NIGHT, KITCHEN, STAMP);
    expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
    expect((await get((db) => db.evenings.toArray())).map((one) => one.editedAt)).toEqual([NOW + 6, NOW + 6]);
  });

  test("gives a new note an id that no other phone with the same game gives its own", async () => {
    await store([played("a")]);
    await saveNote(NIGHT, KITCHEN, STAMP);
    expect(await get((db) => db.evenings.toArray())).toMatchObject([{ id: "spare" }]);
  });

  test("never writes its note over a record that cannot be read", async () => {
    await store([played("a")]);
    await change((db) => db.evenings.put({ id: "eve", format: 2, night: NIGHT }));
    await saveNote(NIGHT, KITCHEN, STAMP);
    expect(await get((db) => db.evenings.get("eve"))).toEqual({ id: "eve", format: 2, night: NIGHT });
    expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
  });

  test("keeps its note until its last game moves, and the games then share an evening again", async () => {
    await store([played("a"), played("b")]);
    await saveNote(NIGHT, KITCHEN, STAMP);
    const first = await setGameDate("a", { date: "2026-12-12", time: "01:00" }, STAMP);
    expect(first.value.game).toMatchObject({ editedAt: { date: NOW } });
    expect(await notes()).toEqual({ [NIGHT]: KITCHEN });
    const second = await setGameDate("b", { date: "2026-12-11", time: null }, { ...STAMP, spareId: "other" });
    expect(await notes()).toEqual({ "2026-12-11": KITCHEN });
  });
});

describe("merging players", () => {
  const standsFor = async (id) => resolvePlayerId(await get(loadPlayers), id);
  beforeEach(() => store([played("a"), played("b", ["Ann", "", "", ""])]));

  test("makes an alias, and can be undone", async () => {
    expect(await mergePlayer(ANN, ANNA, NOW)).toEqual(ok(null));
    expect(await standsFor(ANN)).toBe(ANNA);
    await separatePlayer(ANN, NOW);
    expect(await standsFor(ANN)).toBe(ANN);
  });

  test("is refused for two who sat in one game: under an alias, deleted, or far down a long history", async () => {
    await store(
      testHistory(250).games.map((game) => ({
        ...game,
        roster: game.roster.map(() => ({ playerId: null, name: "" })),
      })),
    );
    await change((db) => db.summaries.delete("a"));
    await store([played("z")]);
    await mergePlayer(ANNA, ANN, NOW);
    await setDeleted("z", true, NOW);
    expect((await mergePlayer(BO, ANN, NOW)).value).toMatchObject({ id: "z", shelf: "deleted" });
    expect(await standsFor(BO)).toBe(BO);
  });

  test("is not stopped by a game that was never dealt, but by deleted final totals", async () => {
    const names = ["Anna", "Ann", "", ""];
    const finalTotals = { type: "carry", totals: [59, 111, 48, 68], deals: 0, dealer: 0 };
    await store([testGame({ id: "undealt", names }), testGame({ id: "gone", names })]);
    await setDeleted("gone", true, NOW);
    expect(await mergePlayer(ANN, ANNA, NOW)).toEqual(ok(null));
    await separatePlayer(ANN, NOW);
    await store([testGame({ id: "totals", names, play: [finalTotals] })]);
    await setDeleted("totals", true, NOW);
    expect((await mergePlayer(ANN, ANNA, NOW)).value).toMatchObject({ id: "totals" });
  });

  test("made opposite ways round on two phones is undone in one step", async () => {
    const [anna, ann] = testPlayers(["Anna", "Ann"]);
    await store(
      [],
      [
        { ...anna, aliasOf: ANN },
        { ...ann, aliasOf: ANNA },
      ],
    );
    await separatePlayer(ANNA, NOW);
    expect([await standsFor(ANNA), await standsFor(ANN)]).toEqual([ANNA, ANN]);
  });

  test("leaves a damaged record as it is", async () => {
    await change((db) => db.players.put({ id: ANN }));
    expect(await mergePlayer(ANN, ANNA, NOW)).toMatchObject({ ok: false, error: { kind: "damaged" } });
    expect(await get((db) => db.players.get(ANN))).toEqual({ id: ANN });
  });
});
