import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openPhone } from "../../relay/testing/phone";
import { serveWithRelay } from "../../relay/testing/site";
import { EVERYTHING, groupOf } from "../format";
import { makeRules } from "../hearts";
import { isDeleted, nextGameId, withGroup } from "../protocol";
import { distinctPlayers, playersIn, resolvePlayerId } from "../records";
import { dump, newBrowser, newTab, valueOf } from "../storage/testing/browser";
import { deal, playerId, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { testHistory } from "../testing/history";
import { readBackup } from "../transfer/backup/backup";
import { previewGroup } from "./preview";
import { newInvitation, watchOnly } from ".";

let site;
const stops = [];
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const WATCH_ONLY = { ok: false, error: { kind: "watch-only" } };

beforeEach(async () => void (site = await serveWithRelay()));
afterEach(async () => {
  for (const stop of stops.splice(0)) stop();
  await site.close();
});

/** Everything in a room, as a newcomer gets it. */
async function inRoom(invitation) {
  const reader = openPhone(site.url, { invitation });
  await until(() => expect(reader.room.status.kind).toBe("live"));
  reader.room.disconnect();
  return { contents: reader.contents, cursor: reader.cursor, skipped: 0 };
}

/** Phones here have a database each, but one localStorage. */
async function phone(records = {}) {
  newBrowser();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("navigator", {});
  localStorage.setItem("svarta-maja:in-rooms", "true");
  const app = {
    ...(await newTab()),
    ...(await import("../commands/sharing/groups")),
    ...(await import("../commands/sharing/live-table")),
    ...(await import("../commands/sharing/membership")),
    ...(await import("../commands/sharing/move-games")),
    ...(await import("../storage/queries/players")),
    ...(await import("./session")),
  };
  valueOf(await app.write((db) => app.mergeIn(db, records)));
  const open = async (id = "game") => valueOf(valueOf(await app.read((db) => app.loadGame(db, id))));
  const players = async () => valueOf(await app.read(app.loadPlayers));
  const mapping = async (ids, to) =>
    app.mapPlayers(await Promise.all(ids.map(async (id) => (await open(id)).state)), await players(), to);
  const sessions = new Map();
  const self = {
    ...app,
    open,
    players,
    async connect({ roomId }) {
      const session = new app.Session(roomId, `${site.url}relay/`);
      session.subscribe(() => {});
      stops.push(() => session.stop());
      sessions.set(roomId, session);
      await until(() => expect(session.get().status.kind).toBe("live"));
      await self.hasSent(roomId);
    },
    goOffline: () => sessions.forEach((session) => session.stop()),
    async found(name, ids) {
      const id = valueOf(await app.createGroup(name, ids, await mapping(ids, "unmade")));
      const invitation = newInvitation("group");
      valueOf(await app.shareGroup(id, invitation));
      await self.connect(invitation);
      return { id, invitation };
    },
    async join(invitation) {
      valueOf(await app.joinGroup(previewGroup((await inRoom(invitation)).contents).group, invitation));
      await self.connect(invitation);
    },
    move: async (ids, to) => app.moveGames(ids, to, await mapping(ids, to)),
    play: async (notation, id = "game") => app.saveDeal(await open(id), deal(notation), {}),
    shows: (totals, id = "game") => until(async () => expect((await open(id)).state.position.totals).toEqual(totals)),
    has: (check) => until(async () => check(await dump(app))),
    hasSent: (roomId) => self.has(({ outbox }) => expect(outbox.filter(({ room }) => room === roomId)).toEqual([])),
  };
  return self;
}

async function family() {
  const anna = await phone({ games: [testGame({ play: ["3Q 5 5 0"] })], players: testPlayers() });
  const group = await anna.found("Family", ["game"]);
  const bo = await phone();
  await bo.join(group.invitation);
  return { anna, bo, ...group };
}

const textOf = async (invitation) => JSON.stringify((await inRoom(invitation)).contents);

test("a newcomer gets a whole history in few envelopes, with no other phone on, and sends nothing back @long", async () => {
  const history = testHistory(120);
  const anna = await phone(history);
  const ids = history.games.map(({ id }) => id);
  const { invitation } = await anna.found("Club", ids);
  anna.goOffline();
  const before = (await inRoom(invitation)).contents.length;
  expect(before).toBeLessThan(10);

  const bo = await phone();
  await bo.join(invitation);
  const [hers, his] = [await dump(anna), await dump(bo)];
  expect(his.games).toEqual(hers.games);
  expect(his.summaries).toEqual(hers.summaries);
  for (const list of ["players", "evenings"]) expect(his[list]).toEqual(hers[list].filter(({ groupId }) => groupId));
  expect(his.evenings).toHaveLength(history.evenings.length);
  expect((await inRoom(invitation)).contents.slice(before)).toMatchObject([{ changes: [{ list: "phones" }] }]);
});

test("deals, names, notes, rules, seasons and the group's name go both ways, and a deal is one small change", async () => {
  const { anna, bo, id, invitation } = await family();
  await bo.play("0 0 1Q 12");
  await anna.shows([16, 5, 19, 12]);
  expect(JSON.stringify((await inRoom(invitation)).contents.at(-1)).length).toBeLessThan(250);

  const [{ playerId: first }] = (await bo.open()).state.roster;
  const dates = { from: "2026-10-01", to: "2027-04-30" };
  const season = { format: 3, id: "winter", groupId: id, name: "Winter", dates, editedAt: 1, deleted: false };
  valueOf(await bo.editPlayer(first, { name: "Annie", hidden: true }));
  valueOf(await bo.saveNote(`2026-12-18_${id}`, { place: "Kitchen", note: "" }));
  valueOf(await bo.saveHouseRules("Ours", makeRules("classic", 4), id));
  valueOf(await bo.renameGroup(id, "Cousins"));
  valueOf(
    await bo.write((db) => bo.mergeIn(db, { seasons: [{ ...season, rankBy: "wins", points: [2, 1], minGames: 0 }] })),
  );
  await anna.has((all) =>
    expect(all).toMatchObject({
      players: expect.arrayContaining([expect.objectContaining({ id: first, name: "Annie", hidden: false })]),
      evenings: [{ groupId: id, night: "2026-12-18", wordings: [{ text: "Kitchen" }] }],
      houseRules: [{ groupId: id, name: "Ours" }],
      seasons: [season],
      groups: [{ name: "Cousins" }],
    }),
  );
});

test("a member who was away gets all and gives all, also after the relay has lost the room", async () => {
  const { anna, bo, invitation } = await family();
  bo.goOffline();
  await bo.play("0 0 1Q 12");
  valueOf(await anna.playAgain(await anna.open()));
  const next = nextGameId("game", 0);
  for (const notation of WHOLE_GAME) await anna.play(notation, next);
  await anna.hasSent(invitation.roomId);
  anna.goOffline();
  await site.empty();
  await anna.connect(invitation);
  await bo.connect(invitation);
  await bo.shows([59, 111, 48, 68], next);
  await anna.shows([16, 5, 19, 12]);
});

test("a deletion reaches the others even if the game was erased first, and one who puts it back does so for all", async () => {
  const { anna, bo, invitation } = await family();
  anna.goOffline();
  valueOf(await anna.setDeleted("game", true, { phone: "annas", phoneName: "Anna", now: 5 }));
  valueOf(await anna.eraseDeleted(["game"]));
  await anna.connect(invitation);
  await bo.has(({ games }) => expect(games).toMatchObject([{ deletedAt: 5, phones: [{ name: "Anna" }] }]));
  expect((await dump(anna)).games).toEqual([]);
  valueOf(await bo.setDeleted("game", false));
  await anna.shows([16, 5, 5, 0]);
  expect(isDeleted((await anna.open()).game)).toBe(false);
});

test("new play brings back the whole of a game that was erased", async () => {
  const { anna, bo, invitation } = await family();
  bo.goOffline();
  await bo.play("0 0 1Q 12");
  valueOf(await anna.setDeleted("game", true));
  await anna.hasSent(invitation.roomId);
  valueOf(await anna.eraseDeleted(["game"]));
  await bo.connect(invitation);
  await anna.shows([16, 5, 19, 12]);
});

test("a game that moves tells its old room only that, and a member of both groups follows it", async () => {
  const { anna, bo, id, invitation } = await family();
  const club = await anna.found("Club", []);
  const cecilia = await phone();
  await cecilia.join(invitation);
  await cecilia.join(club.invitation);
  const before = (await inRoom(invitation)).contents.length;

  valueOf(await anna.move(["game"], club.id));
  await anna.play("0 0 1Q 12");
  await cecilia.shows([16, 5, 19, 12]);
  await bo.has(({ summaries }) => expect(summaries).toMatchObject([{ shelf: "deleted", groupId: id, deals: 1 }]));
  await cecilia.has(({ summaries }) => expect(summaries).toMatchObject([{ shelf: "open", groupId: club.id }]));
  expect((await inRoom(invitation)).contents.slice(before)).toEqual([
    {
      changes: [
        {
          list: "games",
          id: "game",
          moved: { seen: ["game-1"], clock: 2, by: expect.any(String), at: expect.any(Number) },
        },
      ],
    },
  ]);

  // Who is who across the groups is known on Anna's phone alone.
  const ofFamily = [...playersIn(await anna.players(), id).keys()];
  for (const secret of [id, "Family", "sameAs", ...ofFamily])
    expect(await textOf(club.invitation)).not.toContain(secret);
  expect(distinctPlayers(playersIn(await anna.players(), EVERYTHING))).toHaveLength(4);
  expect(distinctPlayers(playersIn(await cecilia.players(), EVERYTHING))).toHaveLength(8);

  const copy = valueOf(await bo.setDeleted("game", false)).game.id;
  await anna.shows([16, 5, 5, 0], copy);
  expect((await anna.open()).game.groupId).toBe(club.id);
});

test("a table's guest scores into the group, and hears nothing of it", async () => {
  const { anna, bo, id } = await family();
  const table = newInvitation("table");
  valueOf(await anna.shareGame("game", table));
  await anna.connect(table);
  const guest = await phone();
  valueOf(await guest.joinTable(table, await inRoom(table), null));
  await guest.connect(table);
  await guest.play("0 0 1Q 12");
  await bo.shows([16, 5, 19, 12]);
  await bo.play("1 1 1 10Q");
  await guest.shows([17, 6, 20, 35]);

  const next = valueOf(await guest.playAgain(await guest.open())).game.id;
  await bo.has(({ games }) => expect(games.find((game) => game.id === next)?.groupId).toBe(id));
  valueOf(await bo.setDeleted("game", true));
  await anna.has(({ summaries }) => expect(summaries.find((game) => game.id === "game").shelf).toBe("deleted"));
  await anna.hasSent(table.roomId);
  for (const secret of [id, "Family", "groupEdit", "deletedEdit"]) expect(await textOf(table)).not.toContain(secret);
});

test("a player who was met at a table joins the group later, and whom they were taken for stays here", async () => {
  const { anna, id, invitation } = await family();
  const [{ playerId: hers }] = (await anna.open()).state.roster;
  const [own] = testPlayers(["Annie"]);
  const met = {
    ...own,
    id: hers,
    name: "Anna",
    aliasOf: own.id,
    editedAt: 0,
    edits: { aliasOf: { clock: 1, by: "x" } },
  };
  const guest = await phone({ players: [own, met] });
  await guest.join(invitation);
  expect((await guest.players()).get(hers)).toMatchObject({ groupId: id, aliasOf: null, sameAs: own.id });
  expect(await textOf(invitation)).not.toContain(own.id);
});

test("a watcher follows, and can change nothing", async () => {
  const { anna, id, invitation } = await family();
  const watcher = await phone({ games: [testGame({ id: "own" })] });
  await watcher.join(watchOnly(invitation));
  await anna.play("0 0 1Q 12");
  await watcher.shows([16, 5, 19, 12]);
  const open = await watcher.open();
  const before = await dump(watcher);
  for (const refused of [
    await watcher.play("3Q 5 5 0"),
    await watcher.playAgain(open),
    await watcher.setDeleted("game", true),
    await watcher.setGameDate("game", { date: "2020-01-01", time: null }),
    await watcher.editPlayer(open.state.roster[0].playerId, { name: "X" }),
    await watcher.saveNote(`2026-12-18_${id}`, { place: "X", note: "" }),
    await watcher.renameGroup(id, "X"),
    await watcher.move(["game"], null),
    await watcher.move(["own"], id),
    await watcher.shareGame("game", newInvitation("table")),
    await watcher.closeGroupRoom(invitation.roomId),
  ]) {
    expect(refused).toEqual(WATCH_ONLY);
  }
  expect(await dump(watcher)).toEqual(before);
});

test("a room reaches nothing outside its group, and what is bad in it costs nothing else", async () => {
  const { anna, invitation } = await family();
  const secret = withGroup(withGroup(testGame({ id: "secret" }), "a", "x"), "other", "x");
  const [elsa] = testPlayers(["Elsa"]);
  valueOf(await anna.addGame(secret, [{ ...elsa, groupId: "other" }]));
  const stranger = openPhone(site.url, { invitation });
  stops.push(() => stranger.room.disconnect());
  const entry = (game, notation, clock) => ({ ...testGame({ id: game, play: ["3Q 5 5 0", notation] }).log[1], clock });
  await stranger.room.send("junk");
  await stranger.room.send({
    groups: [{ format: 3, id: "other", name: "Taken", editedAt: 1 }],
    players: [{ ...elsa, name: "Changed", editedAt: Date.now() }, 7, { format: 4, id: "later" }],
    games: [
      null,
      { game: "secret", log: [entry("secret", "1 1 1 10Q", 2)] },
      { game: "game", log: [{ id: "bad" }] },
      { game: "game", log: [entry("game", "0 0 1Q 12", 2)] },
    ],
  });
  await anna.shows([16, 5, 19, 12]);
  expect((await anna.open("secret")).game).toEqual(secret);
  expect((await anna.players()).get(elsa.id).name).toBe("Elsa");
  await anna.has(({ rooms }) => expect(rooms).toMatchObject([{ skipped: 4, awaited: 1 }]));
  const { groups, pending } = await dump(anna);
  expect(groups).toHaveLength(1);
  expect(Object.fromEntries(pending.map(({ key, why }) => [key.id, why]))).toEqual({
    other: "elsewhere",
    [elsa.id]: "elsewhere",
    secret: "elsewhere",
    later: "too-new",
  });
});

test("a backup holds no secret, though an older one's is offered, and a group's own file holds nothing but the group", async () => {
  const { anna, id, invitation } = await family();
  valueOf(await anna.addGame(testGame({ id: "private" }), []));
  const whole = await valueOf(await anna.makeBackup({})).text();
  for (const part of invitation.fragment.split(".").slice(3, -1)) expect(whole).not.toContain(part);
  const invitations = [{ group: id, fragment: invitation.fragment }];
  const plan = await (await phone()).planRestore({ ...valueOf(await readBackup(Buffer.from(whole))), invitations });
  expect(valueOf(plan).invited).toMatchObject([{ group: { id }, fragment: invitation.fragment }]);
  const alone = await valueOf(await anna.exportGroup(id)).text();
  for (const secret of [invitation.fragment.split(".")[3], "private", "sameAs", playerId("Anna")])
    expect(alone).not.toContain(secret);
  expect(valueOf(await readBackup(Buffer.from(alone)))).toMatchObject({ games: [{ id: "game" }], groups: [{ id }] });
});

test("leaving with nothing erases only the group, and tells nobody; removing it can keep its games", async () => {
  const { anna, bo, id, invitation } = await family();
  const before = await textOf(invitation);
  valueOf(await bo.leaveGroup(id, "nothing"));
  expect(Object.values(await dump(bo)).flat()).toEqual([]);
  valueOf(await anna.leaveGroup(id, "games"));
  const [{ game }, players] = [await anna.open(), await anna.players()];
  const own = testPlayers().map((player) => player.id);
  expect(groupOf(game)).toBe(null);
  expect(game.roster.map(({ playerId }) => resolvePlayerId(players, playerId))).toEqual(own);
  expect(
    distinctPlayers(players)
      .map((player) => player.id)
      .sort(),
  ).toEqual(own);
  expect(await textOf(invitation)).toBe(before);
});

test("a group counts its games as History does, without a table that never began", async () => {
  const anna = await phone({ games: [testGame({ play: WHOLE_GAME })], players: testPlayers() });
  const { loadGroupSafety } = await import("../storage/queries/group-safety");
  await anna.found("Family", ["game"]);
  const next = valueOf(await anna.playAgain(await anna.open()));
  expect(valueOf(await anna.read(loadGroupSafety))).toMatchObject([{ games: 1 }]);
  await anna.play("3Q 5 5 0", next.game.id);
  expect(valueOf(await anna.read(loadGroupSafety))).toMatchObject([{ games: 2 }]);
});
