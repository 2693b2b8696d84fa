import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { summarise } from "../../protocol";
import { ok } from "../../result";
import { seemsDamaged } from "../../storage/queries/raw-records";
import { dump, newBrowser, newTab, putRaw, valueOf } from "../../storage/testing/browser";
import { opened, testGame, testPlayers } from "../../testing/games";

beforeEach(newBrowser);

const game = (id: string) => testGame({ id, play: ["3Q 5 5 0"] });
const summary = (id: string) => summarise(opened(game(id)));

test("unreadable records are listed and left as they are", async () => {
  const tab = await newTab();
  const damaged = { ...game("damaged"), log: [{}] };
  const newer = { ...game("newer"), format: 4 };
  const nameless = { ...testPlayers()[0], name: null };
  await putRaw(tab, {
    games: [damaged, game("fine"), newer],
    summaries: ["damaged", "fine"].map(summary),
    players: [nameless],
  });
  const before = await dump(tab);
  expect(await tab.checkRecords()).toEqual(
    ok([
      { list: "games", record: damaged, why: "damaged" },
      { list: "games", record: newer, why: "too-new" },
      { list: "players", record: nameless, why: "damaged" },
    ]),
  );
  expect(await dump(tab)).toEqual(before);
});

test("summaries that are missing, wrong or left over are put right", async () => {
  const tab = await newTab();
  const summaries = [{ ...summary("wrong"), totals: [0, 0, 0, 0] }, summary("left-over")];
  await putRaw(tab, { games: ["missing", "wrong"].map(game), summaries });
  expect(await tab.checkRecords()).toEqual(ok([]));
  expect((await dump(tab)).summaries).toEqual(["missing", "wrong"].map(summary));
});

test("a list shows a game whose summary is damaged", async () => {
  const tab = await newTab();
  await putRaw(tab, { games: [game("a")], summaries: [{ ...summary("a"), totals: "lost" }] });
  expect(valueOf(await tab.read((db) => tab.latestAtStage(db, "open", "order", 5)))).toEqual([summary("a")]);
});

test.each([
  ["nothing wrong", {}, false],
  ["a damaged game", { games: [{ id: "a" }] }, true],
  ["a damaged player", { players: [{ id: "nobody" }] }, true],
  ["a game without its summary", { games: [game("unlisted")] }, true],
])("the quick check, with %s", async (_, fault, found) => {
  const tab = await newTab();
  await putRaw(tab, { games: [game("a")], summaries: [summary("a")], players: testPlayers() });
  await putRaw(tab, fault);
  expect(await tab.read(seemsDamaged)).toEqual(ok(found));
});
