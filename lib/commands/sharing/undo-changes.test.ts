import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { editedBy, filed } from "../../format";
import { isDeleted, movedTo, withDate, withDeleted, withGroup, withPlaceChanged } from "../../protocol";
import { onPhone } from "../../protocol/testing/play";
import { dump, newBrowser, newTab, valueOf } from "../../storage/testing/browser";
import { deal, FOUR, opened, playerId, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";

const FINAL = [59, 111, 48, 68];
const GROUP = { format: 3, id: "family", name: "Family", editedAt: 1 };
const PLAYERS = testPlayers().map((player) => filed(player, "family"));
const GAME = withGroup(testGame({ play: WHOLE_GAME }), "family", "anna");
const LATER = GAME.createdAt + 86_400_000;
const bo = (minute = 0) => ({ phone: "bo", phoneName: "Bo", now: LATER + minute * 60_000 });

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: LATER + 86_400_000 }));
afterEach(() => void vi.useRealTimers());

async function phone(records) {
  newBrowser();
  const app = {
    ...(await newTab()),
    ...(await import("./undo-changes")),
    ...(await import("../../storage/queries/recent-changes")),
  };
  const hear = async (news) => valueOf(await app.write((db) => app.mergeIn(db, news)));
  await hear({ groups: [GROUP], players: PLAYERS, games: [GAME] });
  await hear(records);
  const changes = async () => valueOf(await app.scanRecentChanges("family")).changes;
  const open = async (id = "game") => valueOf(valueOf(await app.read((db) => app.loadGame(db, id))));
  return {
    ...app,
    hear,
    changes,
    open,
    totals: async (id?) => (await open(id)).state.position.totals,
    names: async () => (await dump(app)).players.map(({ name }) => name),
    async undo(wanted) {
      vi.advanceTimersByTime(60_000);
      return valueOf(await app.undoChanges("family", (await changes()).filter(wanted)));
    },
  };
}

const removals = [1, 2, 3].map((number) => ({ type: "remove", target: `game-${number}` }) as const);
const havoc = () => ({
  players: PLAYERS.map((player) => editedBy(editedBy(player, { name: "X" }, bo(1)), { name: "Y" }, bo(2))),
  games: [onPhone("bo", opened(GAME), ...removals).game],
});

test("all that one phone did is undone for everyone, and that can be undone in its turn @long", async () => {
  const records = havoc();
  const anna = await phone(records);
  const ruined = await anna.totals();
  expect((await anna.changes()).map(({ by, kind }) => `${by} ${kind}`)).toEqual([
    ...Array(8).fill("bo field"),
    ...Array(3).fill("bo entry"),
  ]);
  expect(await anna.undo(({ by }) => by === "bo")).toBe(0);
  expect([await anna.names(), await anna.totals()]).toEqual([FOUR, FINAL]);

  const undone = await dump(anna);
  expect(await anna.undo(({ by, stands }) => by === "bo" && stands)).toBe(0);
  expect(await dump(anna)).toEqual(undone);

  const other = await phone(records);
  await other.hear(undone);
  expect([await other.names(), await other.totals()]).toEqual([FOUR, FINAL]);
  expect(await other.changes()).toEqual(await anna.changes());
  expect(await other.undo(({ by }) => by !== "bo")).toBe(0);
  expect([await other.names(), await other.totals()]).toEqual([Array(4).fill("Y"), ruined]);
});

test("only what was done since the chosen time is undone, and never another's later edit", async () => {
  const { players } = havoc();
  const anna = await phone({
    players: [editedBy(players[0], { name: "Ann" }, { ...bo(3), phone: "cia" }), ...players],
  });
  expect(await anna.undo(({ by, at }) => by === "bo" && at >= bo(2).now)).toBe(1);
  expect(await anna.names()).toEqual(["Ann", "X", "X", "X"]);
});

test("a merge, a group's name, a correction, a date and a changed place are each undone alone", async () => {
  const corrected = onPhone("bo", opened(GAME), { type: "correct", target: "game-1", row: deal("3Q 5 5 0") }).game;
  const redated = withDate(corrected, { date: "2020-01-01", time: null }, bo(1));
  const anna = await phone({
    players: [editedBy(PLAYERS[0], { aliasOf: playerId("Bo") }, bo(2))],
    groups: [editedBy(GROUP, { name: "Mine" }, bo(3), "family")],
    games: [withPlaceChanged(redated, { ...GAME.roster[2], key: "2" }, { playerId: null, name: "Eva" }, bo(4))],
  });
  const changes = await anna.changes();
  expect(changes).toHaveLength(5);
  for (const { key } of changes.toReversed()) expect(await anna.undo((change) => change.key === key)).toBe(0);
  const { groups, players, games } = await dump(anna);
  expect([groups[0].name, players[0].aliasOf, await anna.totals()]).toEqual(["Family", null, FINAL]);
  expect(games[0]).toMatchObject({ date: GAME.date, time: GAME.time, roster: GAME.roster });
  expect((await anna.changes()).map(({ stands }) => stands)).toEqual([...Array(5).fill(true), ...Array(5).fill(false)]);
});

test.each([
  ["deleted", (game) => withDeleted(game, true, bo(1))],
  ["deleted", (game) => ({ ...withDeleted(game, true, bo(1)), history: undefined })],
  ["moved-out", (game) => ({ ...game, groupEdit: { clock: 2, by: "bo", at: bo(1).now, gone: bo(9).now } })],
])("a game that lost deals and was then %s comes back whole", async (kind, leave) => {
  const anna = await phone({ games: havoc().games.map(leave) });
  expect((await anna.changes())[0]).toMatchObject({ kind, by: "bo", at: bo(1).now, stands: true });
  expect(await anna.undo(({ kind }) => kind === "entry")).toBe(3);
  expect(await anna.undo(({ by }) => by === "bo")).toBe(0);
  expect((await dump(anna)).summaries).toMatchObject([{ shelf: "past", totals: FINAL, groupId: "family" }]);
});

test("games that came in one move or one import are one change, and undoing it can be undone", async () => {
  const source = { batch: "sheet", at: bo(2).now, position: "1", date: null, names: FOUR, rows: [] };
  const play = (id, row) => testGame({ id, play: [row] });
  const anna = await phone({
    games: [
      movedTo(play("a", WHOLE_GAME[0]), "family", bo(1)),
      movedTo(play("b", WHOLE_GAME[1]), "family", bo(1)),
      filed({ ...play("c", WHOLE_GAME[3]), source }, "family"),
      filed({ ...play("d", WHOLE_GAME[4]), source }, "family"),
    ],
  });
  const deleted = async () => (await dump(anna)).games.filter(isDeleted).map(({ id }) => id);
  expect((await anna.changes()).map(({ kind, ids }) => [kind, ids])).toEqual([
    ["imported", ["c", "d"]],
    ["moved-in", ["a", "b"]],
  ]);
  await anna.undo(({ kind }) => kind === "imported");
  expect(await deleted()).toEqual(["c", "d"]);
  await anna.undo(({ kind }) => kind === "deleted");
  expect(await deleted()).toEqual([]);
});

test("an import and its undoing are the changes of the phone that made it", async () => {
  const source = { batch: "sheet", at: bo(2).now, by: "bo", position: "1", date: null, names: FOUR, rows: [] };
  const played = testGame({ id: "c", play: [WHOLE_GAME[3]] });
  const game = filed({ ...played, source, log: played.log.map((entry) => ({ ...entry, by: "import" })) }, "family");
  const anna = await phone({ games: [withDeleted(game, true, { ...bo(3), phone: "import", phoneName: "" })] });
  expect((await anna.changes()).map(({ kind, by }) => `${kind} ${by}`)).toEqual(["deleted bo", "imported bo"]);
});

test("undoing its own move gives a phone its games back, with the players that they had", async () => {
  const own = testPlayers().map((player) => ({ ...player, id: `own-${player.id}` }));
  const game = testGame({ id: "own", play: [WHOLE_GAME[1]] });
  const roster = game.roster.map((place) => ({ ...place, playerId: `own-${place.playerId}` }));
  const anna = await phone({ players: own, games: [{ ...game, roster }] });
  const { mapPlayers, moveGames } = await import("./move-games");
  const players = new Map([...PLAYERS, ...own].map((player) => [player.id, player]));
  valueOf(await moveGames(["own"], "family", mapPlayers([{ roster }], players, "family")));
  expect((await anna.open("own")).state.roster).toEqual(GAME.roster);
  expect(await anna.undo(({ kind }) => kind === "moved-in")).toBe(0);
  const back = await anna.open("own");
  expect([back.game.groupId, isDeleted(back.game), back.state.roster]).toEqual([null, false, roster]);
});

test("a history that makes no sense changes nothing", async () => {
  const edit = { clock: 1, by: "bo", at: LATER };
  const history = [
    { ...edit, field: "name", was: { toString: null }, to: "Anna" },
    { ...edit, field: "groupId", was: "club", to: "family" },
  ];
  const when = { ...edit, field: "date", was: { date: "soon" }, to: { date: GAME.date, time: GAME.time } };
  const anna = await phone({ players: [{ ...PLAYERS[0], history }], games: [{ ...GAME, history: [when] }] });
  const before = await dump(anna);
  expect(await anna.undo(() => true)).toBe(3);
  expect(await dump(anna)).toEqual(before);
});

test("a game that moves leaves its history, with the old group's names, behind", async () => {
  const changed = withPlaceChanged(GAME, { ...GAME.roster[2], key: "2" }, { playerId: null, name: "Eva" }, bo());
  const anna = await phone({ games: [changed] });
  await anna.hear({ games: [movedTo(changed, "club", bo(1)), changed] });
  expect([changed.history.length, (await anna.open()).game.history]).toEqual([1, undefined]);
});

test("many deleted games are put back at once", async () => {
  const games = [GAME, testGame({ id: "own", play: [WHOLE_GAME[0]] })].map((game) => withDeleted(game, true, bo()));
  const anna = await phone({ games });
  valueOf(await anna.putBackGames(["game", "own"]));
  expect((await dump(anna)).games.map(isDeleted)).toEqual([false, false]);
});

test("a restore puts chosen games and names back as the file has them, as edits that outlast the others' copies", async () => {
  const ruined = havoc();
  ruined.games = [withDate(onPhone("bo", opened(ruined.games[0]), "3Q 5 5 0").game, { date: null, time: null }, bo())];
  const anna = await phone(ruined);
  const empty = { evenings: [], houseRules: [], seasons: [], createdAt: 1, settings: {} };
  const backup = { ...empty, groups: [GROUP], players: PLAYERS, games: [GAME] };
  const before = await dump(anna);
  const { revertible } = valueOf(await anna.restoreBackup(backup));
  expect(await dump(anna)).toEqual(before);
  expect(revertible.players.map(({ now, then }) => `${now} ${then}`)).toEqual(FOUR.map((name) => `Y ${name}`));
  expect(revertible.games).toMatchObject([{ game: { id: "game", totals: FINAL } }]);

  const choices = { revert: ["game", playerId("Anna"), playerId("David")] };
  const plan = valueOf(await anna.planRestore(backup, choices));
  expect(plan.changes).toMatchObject({ updatedGames: 1, editedPlayers: 2 });
  expect(valueOf(await anna.restoreBackup(backup, choices)).changes).toEqual(plan.changes);
  await anna.hear(ruined);
  expect([await anna.names(), await anna.totals()]).toEqual([["Anna", "Y", "Y", "David"], FINAL]);
  expect((await anna.open()).game.date).toBe(GAME.date);
  expect(valueOf(await anna.planRestore(backup)).revertible.games).toEqual([]);
});
