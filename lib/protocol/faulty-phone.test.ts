import { describe, expect, test } from "vitest";
import { edited, isTooNew, recordText } from "../format";
import { mergeCopy, mergePlayers, newPlayer, readPlayer } from "../records";
import { opened, testGame } from "../testing/games";
import { backupWriter, readBackup } from "../transfer/backup/backup";
import { packGame, unpackGame } from "../transfer/link/content";
import { withDate } from "./game";
import { mergeGames } from "./merge-games";
import { readEntry, readGame } from "./read-game";
import { merged, onPhone, totalsOf } from "./testing/play";

const TOP = Number.MAX_SAFE_INTEGER;
const by = (phone) => ({ phone, phoneName: "", now: 1 });
const start = testGame({ play: ["3Q 5 5 0"] });
const nested = (depth) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);

describe("after the highest clock", () => {
  test("a game takes deals, which other phones and links take in order", () => {
    const stuck = opened({ ...start, format: 2, log: [{ ...start.log[0], clock: TOP, by: "z" }] });
    const played = [..."mlkjihgfedcb"].reduce((open, phone) => onPhone(phone, open, "0 3Q 5 5"), stuck);
    const there = merged(stuck, played);
    expect([there.state.lines.length, there.state.waiting]).toEqual([13, 0]);
    expect(opened(unpackGame(JSON.parse(JSON.stringify(packGame(there.game, [])))).record).game.log).toEqual(
      there.game.log,
    );
  });

  test("a player can be renamed, again and again, from any phone", () => {
    let here = { ...newPlayer(new Map(), "Anna", "anna", 1), edits: { name: { clock: TOP, by: "z" } } };
    for (const phone of "mlkjihgfedcb") {
      const renamed = readPlayer(edited(here, { name: phone }, phone)).value;
      expect([mergePlayers(here, renamed).name, mergePlayers(renamed, here).name]).toEqual([phone, phone]);
      here = renamed;
    }
  });

  test("a game can be redated", () => {
    const stuck = opened({ ...start, dateEdit: { clock: TOP, by: "z" } });
    const redated = opened(withDate(stuck.game, { date: "2020-01-01", time: null }, by("a")));
    expect(merged(stuck, redated).game.date).toBe("2020-01-01");
  });
});

test("one id with several contents gives one game in any order, with every version to choose from", () => {
  const copies = ["3Q 5 5 0", "0 3Q 5 5", "5 0 3Q 5"].map((row) => opened(testGame({ play: [row] })));
  expect(new Set(copies.map(({ game }) => game.log[0].id)).size).toBe(1);
  const [first, ...others] = ["012", "021", "102", "120", "201", "210", "01201"].map((order) =>
    merged(...[...order].map((index) => copies[index])),
  );
  for (const other of others) expect([other.game, totalsOf(other)]).toEqual([first.game, totalsOf(first)]);
  expect(first.state.lines.map((line) => line.dispute.versions.length)).toEqual([3]);
  expect(mergeGames(first.game, copies[0].game).value).toEqual(first.game);
});

describe.each([100, 3000, 100_000])("an entry nested %i deep", (depth) => {
  const entry = { id: "deep", by: "z", clock: 2, after: [], at: 1, type: "newer", format: 9, action: nested(depth) };
  const game = { ...start, log: [...start.log, entry] };

  test("leaves its game readable, and is cut alike wherever it comes in", () => {
    const open = readGame(game).value;
    expect(totalsOf(open)).toEqual([16, 5, 5, 0]);
    expect(readEntry(entry)).toEqual(open.game.log[1]);
    expect(mergeCopy("games", game, open.game).kind).toBe("same");
  });

  test("leaves the backup readable", async () => {
    const writer = backupWriter();
    for (const record of [game, nested(depth), testGame({ id: "private" })]) writer.add("games", record);
    const file = writer.finish({ createdAt: 1, settings: {} });
    const { games } = (await readBackup(new Uint8Array(await file.arrayBuffer()))).value;
    expect(games.map((record) => readGame(record).ok)).toEqual([true, false, true]);
  });
});

test("a format 2 backup that holds such an entry opens", async () => {
  const head = { app: "svarta-maja", format: 2, createdAt: 1, settings: {}, players: [], evenings: [], houseRules: [] };
  const entry = { id: "deep", by: "z", clock: 2, after: [], at: 1, type: "newer", format: 9, action: nested(100) };
  const text = JSON.stringify({ ...head, games: [{ ...start, format: 2, log: [...start.log, entry] }] });
  const { games } = (await readBackup(new TextEncoder().encode(text))).value;
  expect(totalsOf(opened(games[0]))).toEqual([16, 5, 5, 0]);
});

test("copies that were set aside cannot make a backup too large to restore", () => {
  const writer = backupWriter();
  writer.add("games", start);
  for (const size of [30e6, 30e6, 10]) writer.addIfRoom("players", "a".repeat(size));
  expect(writer.finish({ createdAt: 1, settings: {} }).size / 1e6).toBeCloseTo(30, 1);
});

test("what is far too large is refused at the door", () => {
  const player = newPlayer(new Map(), "Anna", "anna", 1);
  expect(mergeCopy("players", player, { ...player, name: "a".repeat(600_000) }).error).toEqual({
    kind: "damaged",
    detail: "size",
  });
  expect(readEntry({ ...start.log[0], row: { adjust: [1, 0, 0, 0], note: "a".repeat(30_000) } })).toBeNull();
});

test("only a whole number can be a later format", () => {
  const formats = [{ toString: null }, "99", 99.5, null, 99];
  expect(formats.map((format) => isTooNew({ format }))).toEqual([false, false, false, false, true]);
  expect(recordText(mergeCopy("players", undefined, { id: "p", format: formats[0] }))).toContain("damaged");
});
