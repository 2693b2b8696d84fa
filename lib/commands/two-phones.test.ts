import { beforeEach, describe, expect, test, vi } from "vitest";
import { makeRules } from "../hearts";
import { type Game, nextGameId } from "../protocol";
import { withFormat1Log } from "../protocol/testing/format-1";
import { distinctPlayers, notesOf, resolvePlayerId } from "../records";
import { dump, newBrowser, newTab, valueOf } from "../storage/testing/browser";
import { testBackup } from "../testing/backups";
import { deal, opened, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { readBackup } from "../transfer/backup/backup";

const NIGHT = "2026-12-18";

/** A browser of its own. `pickUp` must come before each of its commands, as there is one global localStorage. */
async function newPhone() {
  newBrowser();
  const [tab, storage] = [await newTab(), localStorage];
  const pickUp = () => (vi.stubGlobal("localStorage", storage), tab);
  const backup = async () => {
    const file = valueOf(await pickUp().makeBackup(tab.settingsForBackup()));
    return valueOf(await readBackup(new Uint8Array(await file.arrayBuffer())));
  };
  const stored = () => dump(tab);
  return {
    pickUp,
    backup,
    stored,
    shelves: async () => Object.fromEntries((await stored()).summaries.map(({ id, shelf }) => [id, shelf])),
    players: async () => new Map((await stored()).players.map((player) => [player.id, player])),
    note: async () => notesOf((await stored()).evenings).get(NIGHT),
    async act(id: string, action) {
      valueOf(await pickUp().actionCommand()(valueOf(valueOf(await tab.read((db) => tab.loadGame(db, id)))), action));
    },
    async erase(id: string) {
      valueOf(await pickUp().setDeleted(id, true));
      valueOf(await tab.eraseDeleted([id]));
    },
    /** Checks on the way that the preview stored nothing and was right. Gives it, with only the counts above 0. */
    async restore(file, choices = {}) {
      const before = await stored();
      const plan = valueOf(await pickUp().planRestore(file, choices));
      expect(await stored()).toEqual(before);
      expect(valueOf(await tab.restoreBackup(file, choices))).toEqual(plan);
      return { ...plan, changes: Object.fromEntries(Object.entries(plan.changes).filter(([, count]) => count > 0)) };
    },
  };
}

let ours: Awaited<ReturnType<typeof newPhone>>;
let theirs: typeof ours;
const record = (notation: string) => ({ type: "record", row: deal(notation) });

beforeEach(async () => {
  [ours, theirs] = [await newPhone(), await newPhone()];
});

describe("two phones with one history", () => {
  beforeEach(async () => {
    await ours
      .pickUp()
      .addGame(testGame({ play: WHOLE_GAME.slice(0, 3) }), testPlayers(["Anna", "Bo", "Cecilia", "David", "Bosse"]));
    await ours.pickUp().saveNote(NIGHT, { place: "Kitchen", note: "Snow" });
    await ours.pickUp().saveHouseRules("Cabin", makeRules("classic", 4));
    await theirs.restore(await ours.backup());
  });

  test("an addition to a note outlasts the other phone's new place, and its mere Save", async () => {
    await ours.pickUp().saveNote(NIGHT, { place: "Kitchen", note: "Snow, and mulled wine" });
    await theirs.pickUp().saveNote(NIGHT, { place: "Kitchen", note: "Snow" });
    expect((await ours.restore(await theirs.backup())).changes).toEqual({});
    await theirs.pickUp().saveNote(NIGHT, { place: "Porch", note: "Snow" });
    const { details } = await ours.restore(await theirs.backup());
    expect(details).toEqual({ editedEvenings: [{ kind: "place", night: NIGHT, from: "Kitchen", to: "Porch" }] });
    expect(await ours.note()).toEqual({ place: "Porch", note: "Snow, and mulled wine" });
  });

  test("a change of colour undoes neither a rename nor a merge", async () => {
    await ours.pickUp().editPlayer("p-Anna", { name: "Annie" });
    await ours.pickUp().mergePlayer("p-Bosse", "p-Bo");
    await theirs.pickUp().editPlayer("p-Anna", { name: "Anna", colour: 6 });
    await theirs.pickUp().editPlayer("p-Bosse", { name: "Bosse", colour: 7 });
    const { details } = await ours.restore(await theirs.backup());
    expect(details).toEqual({ editedPlayers: [{ kind: "player-recoloured", name: "Annie" }] });
    expect((await ours.players()).get("p-Anna")).toMatchObject({ name: "Annie", colour: 6 });
    expect(resolvePlayerId(await ours.players(), "p-Bosse")).toBe("p-Bo");

    expect((await theirs.restore(await ours.backup())).details.editedPlayers).toEqual([
      { kind: "player-renamed", name: "Anna", other: "Annie" },
      { kind: "player-merged", name: "Bosse", other: "Bo" },
    ]);
    await theirs.pickUp().separatePlayer("p-Bosse");
    expect((await ours.restore(await theirs.backup())).details.editedPlayers).toEqual([
      { kind: "player-separated", name: "Bosse", other: "Bo" },
    ]);
  });

  test("the preview names changed and deleted house rules", async () => {
    await theirs.pickUp().saveHouseRules("Cabin", makeRules("classic", 4, { target: 50 }));
    expect((await ours.restore(await theirs.backup())).details).toEqual({
      editedHouseRules: [{ kind: "rules-changed", name: "Cabin" }],
    });
    await theirs.pickUp().setHouseRulesDeleted((await theirs.stored()).houseRules[0], true);
    expect((await ours.restore(await theirs.backup())).details).toEqual({
      editedHouseRules: [{ kind: "rules-deleted", name: "Cabin" }],
    });
  });

  test("a backup and a link both spell out what happens to a game", async () => {
    await theirs.act("game", { type: "correct", target: "game-1", row: deal("1Q 4 4 4") });
    await theirs.act("game", { type: "remove", target: "game-2" });
    await theirs.act("game", record("2Q 3 4 4"));
    await theirs.act("game", { type: "end", how: "finished" });
    await theirs.pickUp().setGameDate("game", { date: NIGHT, time: "21:00" });
    const edits = [
      { kind: "new-deals", rows: 1 },
      { kind: "corrected", rows: 1 },
      { kind: "removed", rows: 1 },
      { kind: "status", status: "finished" },
      { kind: "date", date: NIGHT, time: "21:00" },
    ];
    const file = await theirs.backup();
    const link = await ours.pickUp().read((db) => ours.pickUp().previewLink(db, opened(file.games[0])));
    expect(valueOf(valueOf(link)).edits).toEqual(edits);
    expect((await ours.restore(file)).details.updatedGames).toMatchObject([
      { game: { totals: [55, 33, 8, 34] }, edits },
    ]);
  });

  test("hiding stays on the phone that hid, but a backup keeps it for a new one", async () => {
    await theirs.pickUp().editPlayer("p-Anna", { hidden: true });
    expect((await ours.restore(await theirs.backup())).changes).toEqual({});
    expect((await ours.players()).get("p-Anna").hidden).toBe(false);
    const fresh = await newPhone();
    await fresh.restore(await theirs.backup());
    expect((await fresh.players()).get("p-Anna").hidden).toBe(true);
  });

  test.each(["deleted", "erased"])(
    "a game that was %s here is offered, and returns only if it is wanted",
    async (how) => {
      const file = await theirs.backup();
      await ours.pickUp().setDeleted("game", true);
      const withDeletion = await ours.backup();
      if (how === "erased") await ours.pickUp().eraseDeleted(["game"]);
      const before = await ours.stored();
      expect(await ours.restore(file)).toMatchObject({ lost: [{ id: "game", deals: 3 }] });
      expect(await ours.stored()).toEqual(before);

      expect((await ours.restore(file, { bringBack: ["game"] })).changes).toMatchObject({ returnedGames: 1 });
      // The deletion may have gone to other phones, and must not come back from them.
      expect(await ours.restore(withDeletion)).toMatchObject({ lost: [] });
      expect(await ours.shelves()).toEqual({ game: "open" });
      expect(await ours.note()).toEqual({ place: "Kitchen", note: "Snow" });
      expect((await ours.stored()).erased).toEqual([]);
    },
  );

  test("an erased game returns by new play", async () => {
    await ours.erase("game");
    await theirs.act("game", record("2Q 3 4 4"));
    expect(await ours.restore(await theirs.backup())).toMatchObject({
      changes: { returnedGames: 1, evenings: 1 },
      lost: [],
    });
    expect(await ours.shelves()).toEqual({ game: "open" });
  });

  test("an erased game returns by a link, which says so first", async () => {
    const linked = opened((await theirs.backup()).games[0]);
    await ours.erase("game");
    const preview = await ours.pickUp().read((db) => ours.pickUp().previewLink(db, linked));
    expect(valueOf(valueOf(preview)).news).toEqual({ kind: "erased-here" });
    valueOf(await ours.pickUp().saveLink(linked, [], []));
    expect(await ours.shelves()).toEqual({ game: "open" });
  });

  test("erasing keeps nothing that was played or written, and reaches no other phone", async () => {
    await ours.erase("game");
    const { erased } = await ours.stored();
    expect(erased).toHaveLength(2);
    expect(JSON.stringify(erased)).not.toMatch(/Anna|Kitchen|Snow|hearts|2026/);
    expect((await theirs.restore(await ours.backup())).changes).toEqual({});
    await ours.pickUp().eraseEverything();
    expect((await ours.restore(await theirs.backup())).changes).toMatchObject({ newGames: 1, evenings: 1 });
  });

  test("Play again skips a successor that was erased", async () => {
    const last = opened((await ours.stored()).games[0]);
    await ours.erase(valueOf(await ours.pickUp().playAgain(last)).game.id);
    expect(valueOf(await ours.pickUp().playAgain(last)).game.id).toBe(nextGameId("game", 1));
  });

  test("a restore copies neither a phone's id nor its name", async () => {
    ours.pickUp();
    localStorage.setItem("svarta-maja:phone-name", '"Kitchen phone"');
    const id = localStorage.getItem("svarta-maja:phone");
    const [file, fresh] = [await ours.backup(), await newPhone()];
    const { settings } = await fresh.restore({ ...file, settings: { ...file.settings, phone: JSON.parse(id) } });
    fresh.pickUp().adoptSettings(settings);
    expect(localStorage.getItem("svarta-maja:phone")).not.toBe(id);
    expect(localStorage.getItem("svarta-maja:phone-name")).toBeNull();
  });
});

test.each([
  ["older", -1],
  ["newer", 1],
])("an %s namesake who is hidden on the other phone does not hide this phone's player", async (_, later) => {
  const [anna] = testPlayers();
  await ours.restore(testBackup({ players: [anna] }));
  await theirs.restore(
    testBackup({ players: [{ ...anna, id: "theirs", hidden: true, editedAt: anna.editedAt + later }] }),
  );
  const [ourFile, theirFile] = [await ours.backup(), await theirs.backup()];
  expect((await ours.restore(theirFile)).changes).toEqual({ matchedPlayers: 1 });
  expect(distinctPlayers(await ours.players())).toMatchObject([{ hidden: false }]);
  await theirs.restore(ourFile);
  expect(distinctPlayers(await theirs.players())).toMatchObject([{ hidden: true }]);
});

describe("a spreadsheet that both phones imported", () => {
  const CSV = ["Anna,Bo,Cecilia,David", "4,17,0,5", "0,3,22,1", "2,0,9,15", "16,5,5,0", "1,19,6,0"].join("\n");

  async function imported(id: string, text = CSV): Promise<Game> {
    const [{ readSheet }, { gameOf, planGame }] = [
      await import("../transfer/spreadsheet/read-sheet"),
      await import("../transfer/spreadsheet/preview/plan"),
    ];
    const [game] = valueOf(await readSheet(new TextEncoder().encode(text))).games;
    const roster = game.players.map((name) => ({ name, playerId: null }));
    let count = 0;
    return gameOf(game, planGame(game), {
      id,
      roster,
      date: NIGHT,
      moment: id.charCodeAt(0),
      newId: () => `${id}-${++count}`,
    });
  }
  const swap = async (choices = {}) => {
    const files = [await theirs.backup(), await ours.backup()];
    return [await ours.restore(files[0], choices), await theirs.restore(files[1], choices)];
  };
  const totals = async (phone) =>
    (await phone.stored()).summaries.filter(({ shelf }) => shelf === "past").map(({ totals }) => totals);

  beforeEach(async () => ours.pickUp().addGame(await imported("a"), []));

  test.each([
    ["this version", (game) => game],
    ["the release", (game) => ({ ...withFormat1Log(game), format: 1, eveningId: "evening" })],
  ])("counts once, and is asked about once, if the other phone used %s", async (_, stored) => {
    await theirs.restore(testBackup({ games: [stored(await imported("b"))] }));
    for (const plan of await swap()) expect([plan.repeats, plan.changes]).toEqual([1, { repeats: 1 }]);
    for (const plan of await swap()) expect([plan.repeats, plan.changes, plan.lost]).toEqual([0, {}, []]);
    for (const phone of [ours, theirs]) expect(await phone.shelves()).toEqual({ a: "past", b: "repeat" });
  });

  test("is kept twice if that is wanted", async () => {
    await theirs.pickUp().addGame(await imported("b"), []);
    expect((await swap({ countTwice: true }))[0].changes).toEqual({ newGames: 1 });
    expect(await ours.shelves()).toEqual({ a: "past", b: "past" });
  });

  test("keeps a later correction, also one made after the first restore", async () => {
    await theirs.pickUp().addGame(await imported("b"), []);
    await swap();
    await theirs.act("b", { type: "correct", target: "b-1", row: deal("13Q 0 0 0") });
    await swap();
    await swap();
    expect([await totals(ours), await totals(theirs)]).toEqual([[[19, 53, 68, 42]], [[19, 53, 68, 42]]]);
  });

  test("leaves both phones with the same one, and the other as a question, if each mended a slip its own way", async () => {
    await theirs.pickUp().addGame(await imported("b", CSV.replace("2,0,9,15", "2,0,8,16")), []);
    await swap();
    await swap();
    for (const phone of [ours, theirs]) expect(await phone.shelves()).toEqual({ a: "past", b: "repeat" });
  });

  test("is not mistaken for another spreadsheet, or for another game that was played", async () => {
    await theirs.pickUp().addGame(await imported("b", CSV.replace(/4,17.*9,15/s, "5,16,0,5\n1,2,22,1\n3,0,8,15")), []);
    await theirs.pickUp().addGame(testGame({ play: [6, 1, 7, 8, 5].map((index) => WHOLE_GAME[index]) }), []);
    expect((await swap())[0].changes).toEqual({ newGames: 2 });
  });
});
