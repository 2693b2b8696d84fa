import { beforeEach, describe, expect, test, vi } from "vitest";
import { isInHistory, withGroup } from "../protocol";
import { withFormat1Log } from "../protocol/testing/format-1";
import { distinctPlayers, notesOf, playersIn } from "../records";
import { ok } from "../result";
import { dump, newBrowser, newTab, putRaw, valueOf } from "../storage/testing/browser";
import { testBackup } from "../testing/backups";
import { deal, opened, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { readBackup } from "../transfer/backup/backup";
import { suggestMatches } from "../records/same-person";
import { usualChoices } from "../transfer/spreadsheet/preview/preview";
import { overlapIn } from "../transfer/spreadsheet/preview/repeats";
import { csv, GAME, NAMES, SHORT_GAME, totalsOf } from "../transfer/spreadsheet/testing/spreadsheets";

const DAY = "2025-03-14";
const sheet = (games, names = NAMES) => games.flatMap(([day, rows]) => [[day], names, ...rows, []]);
const results = (count) => [
  ["Datum", ...NAMES],
  ...Array.from({ length: count }, (_, day) => [`2025-03-${10 + day}`, 54 + day, 107, 32 - day, 41]),
];
const SLIP = GAME.with(1, [0, 3, 23, 1]);

/** A browser of its own. `tab()` must come before each of its commands, as there is one global localStorage. */
async function newPhone() {
  newBrowser();
  const modules = {
    ...(await newTab()),
    ...(await import("./files/import")),
    ...(await import("./repeats")),
    ...(await import("./sharing/groups")),
    ...(await import("./sharing/move-games")),
    ...(await import("./files/export-csv")),
    ...(await import("../storage/queries/repeats")),
  };
  const storage = localStorage;
  const tab = () => (vi.stubGlobal("localStorage", storage), modules);
  const stored = () => dump(modules);
  const players = async () => new Map((await stored()).players.map((player) => [player.id, player]));
  const counted = async () =>
    (await stored()).summaries.filter(isInHistory).sort((a, b) => (a.order < b.order ? -1 : 1));

  async function preview(rows, groupId = null) {
    const bytes = new TextEncoder().encode(typeof rows === "string" ? rows : csv(rows));
    const { games, people, overlaps } = valueOf(await tab().previewImport({ bytes, language: "en" }, () => {}));
    const { findings, earlier } = overlapIn(overlaps, groupId);
    const matches = suggestMatches(people.incoming, playersIn(await players(), groupId), people.tables, earlier);
    const choices = games.map((game, index) => usualChoices(game, findings[index]));
    return { games, people, overlaps, matches, choices, groupId, known: findings.map(({ known }) => known ?? "new") };
  }

  return {
    tab,
    stored,
    players,
    counted,
    preview,
    totals: async () => (await counted()).map(({ totals }) => totals),
    pairs: async () => valueOf(await modules.read(modules.allRepeats)),
    async import(rows, { groupId, choose = {}, matches } = {}) {
      const draft = await preview(rows, groupId);
      const choices = draft.choices.map((usual, index) => ({ ...usual, ...choose[index] }));
      const chosen = { ...draft, choices, matches: matches ?? draft.matches };
      return { ...valueOf(await tab().importGames("club.csv", chosen, () => {})), known: draft.known };
    },
    async backup() {
      const file = valueOf(await tab().makeBackup({}));
      return valueOf(await readBackup(new Uint8Array(await file.arrayBuffer())));
    },
    async restore(file, choices = {}) {
      const plan = valueOf(await tab().planRestore(file, choices));
      expect(valueOf(await modules.restoreBackup(file, choices))).toEqual(plan);
      return { ...plan, changes: Object.fromEntries(Object.entries(plan.changes).filter(([, count]) => count > 0)) };
    },
    async correct(id, row, notation) {
      const open = valueOf(valueOf(await modules.read((db) => modules.loadGame(db, id))));
      valueOf(
        await tab().actionCommand()(open, { type: "correct", target: open.state.lines[row].id, row: deal(notation) }),
      );
    },
    /** As a room brings them: one at a time, with no preview. */
    async receive({ games, players }) {
      for (const records of [{ players }, ...games.map((game) => ({ games: [game] }))])
        valueOf(await tab().write((db) => modules.mergeIn(db, records, modules.WHERE_POSSIBLE)));
    },
  };
}

let ours: Awaited<ReturnType<typeof newPhone>>;
let theirs: typeof ours;
const ids = (games) => games.map(({ id }) => id);

async function swap(choices) {
  const files = [await theirs.backup(), await ours.backup()];
  return [await ours.restore(files[0], choices), await theirs.restore(files[1], choices)];
}

beforeEach(async () => {
  [ours, theirs] = [await newPhone(), await newPhone()];
});

describe("one club's results, imported on two phones", () => {
  test("stay 12 games after a restore, with nothing erased, and a second restore changes nothing", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(12));
    for (const plan of await swap()) expect(plan.changes).toEqual({ repeats: 12, matchedPlayers: 4 });
    for (const plan of await swap()) expect([plan.changes, plan.lost]).toEqual([{}, []]);
    expect([(await ours.counted()).length, (await ours.stored()).games.length]).toEqual([12, 24]);
    expect(ids(await ours.counted())).toEqual(ids(await theirs.counted()));
    const { file } = valueOf(await ours.tab().exportCsv(undefined, { language: "en", separator: "," }, () => {}));
    expect((await (await newPhone()).preview(await file.text())).known).toEqual(Array(12).fill("new"));
  });

  test("are 24 on both phones if one says so", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(12));
    expect((await ours.restore(await theirs.backup(), { countTwice: true })).changes.newGames).toBe(12);
    await theirs.restore(await ours.backup());
    for (const phone of [ours, theirs]) expect(await phone.counted()).toHaveLength(24);
  });

  test("stay 12 when two members import offline, and all 12 have one set of players", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(12), { groupId: "club" });
    const files = [await theirs.backup(), await ours.backup()];
    await ours.receive(files[0]);
    await theirs.receive(files[1]);
    expect(await ours.counted()).toEqual(await theirs.counted());
    expect(await ours.counted()).toHaveLength(12);
    expect(new Set((await ours.counted()).map(({ roster }) => roster[0].playerId)).size).toBe(1);
  });

  test("stay 12 after Bring games, which says so first", async () => {
    await theirs.import(results(12), { groupId: "club" });
    const { games } = await ours.import(results(12));
    const loose = await ours.counted();
    await ours.receive(await theirs.backup());
    expect(valueOf(await ours.tab().read((db) => ours.tab().repeatsAfterMove(db, games, "club")))).toHaveLength(12);
    valueOf(await ours.tab().moveGames(games, "club", ours.tab().mapPlayers(loose, await ours.players(), "club")));
    expect(await ours.counted()).toHaveLength(12);
  });

  test("take their copies along to a group", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(4));
    await swap();
    const games = await ours.counted();
    valueOf(await ours.tab().moveGames(ids(games), "club", ours.tab().mapPlayers(games, await ours.players(), "club")));
    expect((await ours.counted()).map(({ groupId }) => groupId)).toEqual(Array(4).fill("club"));
  });

  test("are counted once in a history that an earlier release had doubled", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(12));
    const [one, other] = [await ours.stored(), await theirs.stored()];
    const games = [...one.games, ...other.games]
      .map((game) => ({ ...game, source: undefined }))
      .map((game, index) => (index < 12 ? { ...game, format: 2 } : { ...withFormat1Log(game), format: 1 }));
    const old = await newPhone();
    await putRaw(old.tab(), { games, summaries: [...one.summaries, ...other.summaries] });
    valueOf(await old.tab().addMissingOutlines());
    expect(await old.counted()).toHaveLength(12);
  });

  test("are deleted with their copies, and come back with them", async () => {
    for (const phone of [ours, theirs]) await phone.import(results(2));
    await swap();
    const [{ id }] = await ours.counted();
    valueOf(await ours.tab().setDeleted(id, true));
    expect(await ours.counted()).toHaveLength(1);
    valueOf(await ours.tab().setDeleted(id, false));
    expect([(await ours.counted()).length, (await ours.pairs()).length]).toEqual([2, 2]);
  });

  test("count again by the other copy when an import is undone", async () => {
    await theirs.import(results(3));
    const receipt = await ours.import(results(3));
    await ours.restore(await theirs.backup());
    valueOf(await ours.tab().undoImport(receipt));
    expect(ids(await ours.counted())).toEqual(ids(await theirs.counted()));
  });
});

describe("a game that was played", () => {
  const game = testGame({ play: WHOLE_GAME });
  async function cameByCsv(play) {
    const first = await newPhone();
    await first.tab().addGame(testGame({ play }), testPlayers());
    const { file } = valueOf(await first.tab().exportCsv("game", { language: "en", separator: "," }, () => {}));
    await ours.import(await file.text());
  }

  test("and came by CSV counts once when a backup brings it", async () => {
    await cameByCsv(WHOLE_GAME);
    const plan = await ours.restore(testBackup({ games: [game], players: testPlayers() }));
    expect([plan.changes, ids(await ours.counted())]).toEqual([{ repeats: 1, matchedPlayers: 4 }, ["game"]]);
  });

  test("and came by CSV counts once when a link brings it, which says so first", async () => {
    await cameByCsv(WHOLE_GAME);
    const preview = valueOf(valueOf(await ours.tab().read((db) => ours.tab().previewLink(db, opened(game)))));
    expect(preview.news).toEqual({ kind: "repeat", how: "same" });
    valueOf(await ours.tab().saveLink(opened(game), [], []));
    expect(await ours.counted()).toHaveLength(1);
  });

  test("counts with all its deals, and not also with its first five", async () => {
    await cameByCsv(WHOLE_GAME.slice(0, 5));
    const plan = await ours.restore(testBackup({ games: [testGame({ play: WHOLE_GAME.slice(0, 8) })] }));
    expect([plan.changes, (await ours.counted()).map(({ deals }) => deals)]).toEqual([{ betterCopies: 1 }, [8]]);
  });
});

describe("a slip in a spreadsheet", () => {
  test.each(["in the preview", "afterwards"])("stays corrected on both phones, if that was done %s", async (when) => {
    const fixes = when === "afterwards" ? undefined : { 1: { type: "deal", points: GAME[1] } };
    const { games } = await ours.import(sheet([[DAY, SLIP]]), { choose: [{ fixes }] });
    if (!fixes) await ours.correct(games[0], 1, "0 3 9Q 1");
    await theirs.import(sheet([[DAY, SLIP]]));
    expect((await swap()).map(({ changes }) => Object.keys(changes)[0])).toEqual(["repeats", "betterCopies"]);
    for (const phone of [ours, theirs]) expect(await phone.totals()).toEqual([totalsOf(GAME)]);
  });

  test("is corrected on both phones, also after they have met", async () => {
    for (const phone of [ours, theirs]) await phone.import(sheet([[DAY, SLIP]]));
    await swap();
    await theirs.correct((await theirs.pairs())[0].copy.id, 1, "0 3 9Q 1");
    await swap();
    for (const phone of [ours, theirs]) expect(await phone.totals()).toEqual([totalsOf(GAME)]);
  });

  test.each([
    ["counted", ({ counted }) => [counted.id]],
    ["copy", ({ copy }) => [copy.id]],
    ["two", ({ counted, copy }) => [counted.id, copy.id]],
  ])("that two phones corrected differently is a question, and the answer %s travels", async (choice, counting) => {
    await ours.correct((await ours.import(sheet([[DAY, SLIP]]))).games[0], 1, "0 3 9Q 1");
    await theirs.correct((await theirs.import(sheet([[DAY, SLIP]]))).games[0], 1, "0 2 10Q 1");
    for (const plan of await swap()) expect([plan.changes.nearRepeats, plan.nearRepeats.length]).toEqual([1, 1]);
    const [pair] = await ours.pairs();
    expect([pair.copy.repeat.open, ids(await theirs.counted())]).toEqual([true, [pair.counted.id]]);
    valueOf(await ours.tab().answerRepeat(pair, choice));
    await swap();
    for (const phone of [ours, theirs]) {
      expect(ids(await phone.counted()).sort()).toEqual(counting(pair).sort());
      expect((await phone.pairs()).filter(({ copy }) => copy.repeat.open)).toEqual([]);
    }
  });
});

describe("a sheet that has grown", () => {
  const grown = (first) =>
    sheet([
      [DAY, first],
      ["2025-03-21", SHORT_GAME],
    ]);

  test("knows a game whose cell was mended in the app, or whose date was changed", async () => {
    const [id] = (await ours.import(sheet([[DAY, SLIP]]))).games;
    await ours.correct(id, 1, "0 3 9Q 1");
    expect((await ours.preview(grown(SLIP))).known).toEqual(["corrected", "new"]);
    valueOf(await ours.tab().setGameDate(id, { date: "2024-01-01", time: null }));
    expect((await ours.import(grown(SLIP))).known).toEqual(["corrected", "new"]);
    expect(await ours.totals()).toEqual([GAME, SHORT_GAME].map(totalsOf));
  });

  test("knows a result whose date was changed", async () => {
    const [id] = (await ours.import(results(4))).games;
    valueOf(await ours.tab().setGameDate(id, { date: "2024-01-01", time: null }));
    expect((await ours.preview(results(5))).known).toEqual(["corrected", "stored", "stored", "stored", "new"]);
  });

  test.each([
    [undefined, [GAME]],
    ["read", [GAME]],
    ["stored", [SLIP]],
    ["two", [SLIP, GAME]],
  ])("asks about a cell that was mended in the sheet, and remembers the answer %s", async (right, counting) => {
    await ours.import(sheet([[DAY, SLIP]]));
    expect((await ours.import(grown(GAME), { choose: [{ right }] })).known).toEqual(["near", "new"]);
    expect((await ours.totals()).sort()).toEqual([...counting, SHORT_GAME].map(totalsOf).sort());
    expect((await ours.pairs()).some(({ copy }) => copy.repeat.open)).toBe(right === undefined);
    expect((await ours.preview(grown(GAME))).known).toEqual(["stored", "stored"]);
  });

  test("keeps the corrections of a game that has more deals now", async () => {
    const [id] = (await ours.import(sheet([[DAY, SLIP.slice(0, 4)]]))).games;
    await ours.correct(id, 1, "0 3 9Q 1");
    valueOf(await ours.tab().setGameDate(id, { date: "2024-01-01", time: null }));
    expect((await ours.import(sheet([[DAY, SLIP]]))).known).toEqual(["grown"]);
    expect(await ours.counted()).toMatchObject([{ night: "2024-01-01", totals: totalsOf(GAME) }]);
    expect((await ours.pairs())[0].copy.repeat.open).toBe(false);
  });

  test.each(["deleted", "erased"])("does not bring back a game that was %s, unless it is ticked", async (how) => {
    const [id] = (await ours.import(sheet([[DAY, GAME]]))).games;
    valueOf(await ours.tab().setDeleted(id, true));
    if (how === "erased") valueOf(await ours.tab().eraseDeleted([id]));
    expect((await ours.import(grown(GAME))).known).toEqual(["deleted", "new"]);
    expect(await ours.counted()).toHaveLength(1);
    await ours.import(grown(GAME), { choose: [{ include: true }] });
    expect(await ours.counted()).toHaveLength(2);
  });

  test("remembers matches and renames, so that nobody gets two rows in the league", async () => {
    await ours.receive({ games: [], players: testPlayers(["Nalle"]) });
    const matches = [{ kind: "new" }, { kind: "known", playerId: "p-Nalle" }, { kind: "new" }, { kind: "guest" }];
    const { players } = await ours.import(sheet([[DAY, GAME]]), { matches });
    valueOf(await ours.tab().editPlayer(players[0], { name: "Mamma" }));
    expect(await ours.import(grown(GAME))).toMatchObject({ known: ["stored", "new"], players: [] });
    const [first, second] = await ours.counted();
    expect(second.roster.map(({ playerId }) => playerId)).toEqual(first.roster.map(({ playerId }) => playerId));
  });

  test("counts a repeat that is ticked as another game", async () => {
    await ours.import(sheet([[DAY, GAME]]));
    await ours.import(sheet([[DAY, GAME]]), { choose: [{ include: true }] });
    expect(await ours.counted()).toHaveLength(2);
  });

  test("is new again once its import into a group has been undone", async () => {
    expect(await ours.tab().undoImport(await ours.import(results(4), { groupId: "club" }))).toEqual(ok(4));
    expect((await ours.preview(results(4), "club")).known).toEqual(Array(4).fill("new"));
  });
});

test("results in no group count once when a group has them too, and again when that group is left", async () => {
  await ours.import(results(4));
  await ours.import(results(4), { groupId: "club", choose: Array(4).fill({ include: true }) });
  expect((await ours.counted()).map(({ groupId }) => groupId)).toEqual(Array(4).fill("club"));
  valueOf(await ours.tab().leaveGroup("club", "nothing"));
  expect(await ours.counted()).toHaveLength(4);
});

test("a copy in no group stays there when the group's game moves on", async () => {
  await ours.import(results(1));
  const { games } = await ours.import(results(1), { groupId: "club", choose: [{ include: true }] });
  const mapping = ours.tab().mapPlayers(await ours.counted(), await ours.players(), "family");
  valueOf(await ours.tab().moveGames(games, "family", mapping));
  expect(await ours.pairs()).toMatchObject([{ counted: { groupId: "family" }, copy: { groupId: null } }]);
});

test("two tables with the same totals are two games, and one table's are one", async () => {
  const other = ["Ines", "Otto", "Petra", "Ruben"];
  const rows = [...sheet([[DAY, GAME]]), ...sheet([[DAY, GAME]], other), ...sheet([[DAY, GAME]])];
  expect((await ours.import(rows)).known).toEqual(["new", "new", "twice"]);
  expect(await ours.counted()).toHaveLength(2);
});

test("a restore counts people, and not their records in each group", async () => {
  const { games } = await theirs.import(results(4));
  const mapping = theirs.tab().mapPlayers(await theirs.counted(), await theirs.players(), "unmade");
  valueOf(await theirs.tab().createGroup("Club", games, mapping));
  expect(distinctPlayers(await theirs.players())).toHaveLength(8);
  expect((await ours.restore(await theirs.backup())).changes.players).toBe(4);
});

test.each([null, "club"])(
  "undoing an import into %s takes the notes of evenings that it leaves empty",
  async (groupId) => {
    const key = (night) => (groupId ? `${night}_${groupId}` : night);
    const stays = { ...withGroup(testGame({ play: WHOLE_GAME }), groupId, "phone"), date: "2025-03-11", time: null };
    await ours.receive({ games: [stays], players: [] });
    const receipt = await ours.import(results(4), { groupId });
    for (const night of ["2025-03-10", "2025-03-11"])
      await ours.tab().saveNote(key(night), { place: "", note: "Snow" });
    valueOf(await ours.tab().undoImport(receipt));
    const notes = [...notesOf((await ours.stored()).evenings)].filter(([, { note }]) => note);
    expect(notes.map(([evening]) => evening)).toEqual([key("2025-03-11")]);
  },
);

test("a Place column gives the evening its place, until the import is undone", async () => {
  const receipt = await ours.import(results(4).map((row, line) => [...row, line === 0 ? "Plats" : "Stugan"]));
  expect(notesOf((await ours.stored()).evenings).get("2025-03-10").place).toBe("Stugan");
  valueOf(await ours.tab().undoImport(receipt));
  expect((await ours.stored()).evenings).toEqual([]);
});
