import { beforeEach, expect, test } from "vitest";
import { ok } from "../../result";
import { deal, testGame, testPlayers } from "../../testing/games";
import { newBrowser, newTab, type Tab, valueOf } from "../testing/browser";

const FIRST = { type: "record", row: deal("3Q 5 5 0"), id: "first", by: "phone", clock: 1, after: [], at: 1 } as const;
let tab: Tab;

beforeEach(async () => {
  newBrowser();
  tab = await newTab();
  valueOf(await tab.addGame(testGame(), []));
});

const load = async () => valueOf(await tab.read((db) => tab.loadGame(db, "game")));

test("a game that was just saved is not replayed again, until another tab changes it", async () => {
  const saved = valueOf(await tab.saveEntry("game", FIRST));
  expect(valueOf(await load())).toBe(saved);
  valueOf(await (await newTab()).saveEntry("game", { ...FIRST, id: "second", clock: 2, after: ["first"] }));
  expect(valueOf(await load()).state.position.totals).toEqual([32, 10, 10, 0]);
});

test("a save leaves the game's players the very same, and a new name does not", async () => {
  const [anna] = testPlayers();
  const putAnna = (name) => tab.write(async (db) => ok(await tab.putPlayer(db, { ...anna, name })));
  const query = tab.gameQuery("game");
  const players = async () => valueOf(await tab.read(query)).players;
  await putAnna("Anna");
  const before = await players();
  valueOf(await tab.saveEntry("game", FIRST));
  expect(await players()).toBe(before);
  await putAnna("Annie");
  expect((await players()).get(anna.id).name).toBe("Annie");
});

test("a game that was damaged after it was read is reported", async () => {
  await tab.write(async (db) => ok(await db.games.put({ ...testGame(), deletedAt: NaN })));
  expect(await load()).toMatchObject({ error: { kind: "damaged", detail: "deletedAt" } });
});

test("a save that was rolled back is not read as saved", async () => {
  await tab.write(async (db) => {
    await tab.changeGame(db, "game", (game) => ({ ...game, log: [FIRST] }));
    return { ok: false, error: "second thoughts" };
  });
  expect(valueOf(await load()).game.log).toEqual([]);
});

test("an entry that cannot have happened is refused with its cause", async () => {
  const refused = await tab.saveEntry("game", { ...FIRST, row: deal("3Q 5 4 0") });
  expect(refused).toMatchObject({ error: { kind: "heart-count", placed: 12, expected: 13, deal: 1 } });
  expect(valueOf(await load()).game.log).toEqual([]);
});
