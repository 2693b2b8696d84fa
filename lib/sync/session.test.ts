import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openPhone } from "../../relay/testing/phone";
import { serveWithRelay } from "../../relay/testing/site";
import { disputesIn, isDeleted, nextGameId, summarise } from "../protocol";
import { dump, newBrowser, newTab, valueOf } from "../storage/testing/browser";
import { deal, playerId, testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { previewTable } from "./preview";
import { newInvitation, watchOnly } from ".";

const payloadFor = ({ log, ...record }, round) => ({ changes: [{ list: "games", id: record.id, record, round, log }] });

let site;
let invitation;
const stops = [];
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

beforeEach(async () => {
  site = await serveWithRelay();
  invitation = newInvitation("table");
});

afterEach(async () => {
  for (const stop of stops.splice(0)) stop();
  vi.useRealTimers();
  await site.close();
});

/** A tab. Phones here have a database each, but one localStorage. */
async function tab() {
  const app = {
    ...(await newTab()),
    ...(await import("../commands/sharing/live-table")),
    ...(await import("./session")),
  };
  const open = async (id = "game") => valueOf(valueOf(await app.read((db) => app.loadGame(db, id))));
  return {
    ...app,
    open,
    connect() {
      const session = new app.Session(invitation.roomId, `${site.url}relay/`);
      session.subscribe(() => {});
      stops.push(() => session.stop());
      return session;
    },
    play: async (notation, id = "game") => app.saveDeal(await open(id), deal(notation), {}),
    shows: (totals, id = "game") => until(async () => expect((await open(id)).state.position.totals).toEqual(totals)),
    hasSent: () => until(async () => expect((await dump(app)).outbox).toEqual([])),
  };
}

async function phone() {
  newBrowser();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  return tab();
}

/** Everything in the room, as a newcomer gets it. */
async function inRoom(key = invitation) {
  const reader = openPhone(site.url, { invitation: key });
  await until(() => expect(reader.room.status.kind).toBe("live"));
  reader.room.disconnect();
  return { contents: reader.contents, cursor: reader.cursor, skipped: 0 };
}

async function table({ play = ["3Q 5 5 0"], key = invitation, keeping = null } = {}) {
  const [anna, bo] = [await phone(), await phone()];
  valueOf(await anna.addGame(testGame({ play }), testPlayers()));
  valueOf(await anna.shareGame("game", invitation));
  const annas = anna.connect();
  await anna.hasSent();
  expect(valueOf(await bo.joinTable(key, await inRoom(key), keeping))).toBe("game");
  return { anna, bo, annas, bos: bo.connect() };
}

test("a deal goes either way as one small change, and nothing comes back", async () => {
  const { anna, bo } = await table();
  await bo.play("0 0 1Q 12");
  await anna.shows([16, 5, 19, 12]);
  await anna.play("1 1 1 10Q");
  await bo.shows([17, 6, 20, 35]);
  await Promise.all([anna.hasSent(), bo.hasSent()]);
  const { contents } = await inRoom();
  expect(contents).toHaveLength(3);
  expect(JSON.stringify(contents[2]).length).toBeLessThan(250);
});

test("a save that fails leaves nothing in the outbox, and an unshared game never enters it", async () => {
  const anna = await phone();
  valueOf(await anna.addGame(testGame(), []));
  valueOf(await anna.play("3Q 5 5 0"));
  expect((await dump(anna)).outbox).toEqual([]);
  valueOf(await anna.shareGame("game", invitation));
  const session = anna.connect();
  await anna.hasSent();
  session.stop();
  expect((await anna.play("9Q 9 9 0")).ok).toBe(false);
  expect((await dump(anna)).outbox).toEqual([]);
  valueOf(await anna.play("3Q 5 5 0"));
  expect((await dump(anna)).outbox).toHaveLength(1);
});

test("two tabs send a deal once, and both phones agree after the same deal and a disputed one", async () => {
  const { anna, bo } = await table();
  const second = await tab();
  second.connect();
  await second.play("0 0 1Q 12");
  await anna.shows([16, 5, 19, 12]);
  await bo.hasSent();
  expect((await inRoom()).contents).toHaveLength(2);

  await site.stop();
  await Promise.all([anna.play("1 1 1 10Q"), bo.play("1 1 1 10Q")]);
  await Promise.all([anna.play("2 1 1 9Q"), bo.play("1 2 1 9Q")]);
  await site.restart();
  for (const each of [anna, bo]) await until(async () => expect((await each.open()).game.log).toHaveLength(6));
  const [hers, his] = [(await anna.open()).state, (await bo.open()).state];
  expect([hers.deals, disputesIn(hers), hers.position]).toEqual([4, 1, his.position]);
});

test("an emptied relay is refilled by a guest alone, whatever was on its way", async () => {
  const { anna, bo, annas } = await table();
  annas.stop();
  await site.stop();
  await bo.play("0 0 1Q 12");
  await site.empty();
  await bo.hasSent();
  await until(async () => expect(previewTable((await inRoom()).contents).open.state.deals).toBe(2));
  const late = await phone();
  valueOf(await late.joinTable(invitation, await inRoom(), null));
  await late.shows([16, 5, 19, 12]);
  anna.connect();
  await anna.shows([16, 5, 19, 12]);
});

test("a table that was idle for 30 days is not refilled", async () => {
  const { anna, annas, bos } = await table();
  for (const session of [annas, bos]) session.stop();
  await site.empty();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 86_400_000, shouldAdvanceTime: true });
  const session = anna.connect();
  await until(() => expect(session.get().room.stage).toBe("expired"));
  expect((await inRoom()).contents).toEqual([]);
});

test("a visit is in no history or backup until it is kept, and the next game is kept too", async () => {
  const { anna, bo } = await table({ play: WHOLE_GAME });
  const backup = async (app) => valueOf(await app.makeBackup({})).text();
  expect([summarise(await bo.open()).shelf, (await dump(bo)).players]).toEqual(["visit", []]);
  expect(await backup(bo)).not.toContain("Anna");
  expect(await backup(anna)).not.toContain(invitation.fragment.split(".")[3]);

  valueOf(await bo.keepTable(invitation.roomId, { strangers: [], matches: [] }));
  expect([summarise(await bo.open()).shelf, (await dump(bo)).players.length]).toEqual(["past", 4]);
  const next = nextGameId("game", 0);
  await Promise.all([anna.playAgain(await anna.open()), bo.playAgain(await bo.open())]);
  await anna.play("3Q 5 5 0", next);
  await bo.shows([16, 5, 5, 0], next);
  expect((await dump(bo)).summaries.map(({ shelf }) => shelf).sort()).toEqual(["open", "past"]);
});

test("the room hears of no deletion, match or other game", async () => {
  const { anna, bo } = await table();
  valueOf(
    await bo.addGame(testGame({ id: "private", names: ["Mum", "Dad", "Sis"] }), testPlayers(["Mum", "Dad", "Sis"])),
  );
  const keeping = { strangers: testPlayers(["Anna"]), matches: [{ kind: "known", playerId: playerId("Mum") }] };
  valueOf(await bo.keepTable(invitation.roomId, keeping));
  valueOf(await bo.setDeleted("game", true));
  await bo.hasSent();

  // A phone at the table that names a game from before gets nothing of it, and changes nothing in it.
  const other = openPhone(site.url, { invitation });
  stops.push(() => other.room.disconnect());
  await other.room.send(payloadFor(testGame({ id: "private", names: ["A", "B", "C"], play: ["3Q 5 5"] }), 1));
  await other.room.send({ game: "game", log: [{ id: "junk" }] });
  await other.room.send("junk");
  await until(async () => expect((await dump(bo)).rooms[0].skipped).toBe(2));
  await bo.hasSent();
  expect((await bo.open("private")).game.log).toEqual([]);
  expect(JSON.stringify((await inRoom()).contents)).not.toMatch(/Mum|aliasOf|deletedEdit|visiting/);
  expect([isDeleted((await anna.open()).game), isDeleted((await bo.open()).game)]).toEqual([false, true]);
});

test("a watcher follows and cannot write", async () => {
  const { anna, bo } = await table({ key: watchOnly(invitation) });
  expect(await bo.play("0 0 1Q 12")).toEqual({ ok: false, error: { kind: "watch-only" } });
  await anna.play("0 0 1Q 12");
  await bo.shows([16, 5, 19, 12]);
});

test("stopping waits for the relay, then shuts the others out and leaves their game", async () => {
  const { anna, bo, bos } = await table();
  await site.stop();
  valueOf(await anna.stopSharing(invitation.roomId));
  await site.restart();
  await until(() => expect(bos.get().room.stage).toBe("closed"));
  await until(async () =>
    expect(await dump(anna)).toMatchObject({ rooms: [{ forgotten: true }], shares: [], outbox: [], delivered: [] }),
  );
  await Promise.all([anna.shows([16, 5, 5, 0]), bo.shows([16, 5, 5, 0])]);
  valueOf(await bo.leaveTable(invitation.roomId));
  expect((await dump(bo)).games).toEqual([]);
});

test("a game too large for one envelope goes in several", async () => {
  await site.restart({ RELAY_ENVELOPE_BYTES: "900" });
  const { bo } = await table({ play: WHOLE_GAME });
  expect((await inRoom()).contents.length).toBeGreaterThan(1);
  await bo.shows([59, 111, 48, 68]);
});

test("erasing everything hangs up, and nothing comes back", async () => {
  const { bo, annas } = await table();
  await until(() => expect(annas.get().peers).toHaveLength(1));
  const other = openPhone(site.url, { invitation });
  stops.push(() => other.room.disconnect());
  await until(() => expect(other.peers).toHaveLength(2));
  valueOf(await bo.eraseEverything());
  await other.room.send(payloadFor(testGame({ play: WHOLE_GAME }), 0));
  await until(() => expect(other.peers.length).toBeLessThan(2));
  expect(Object.values(await dump(bo)).flat()).toEqual([]);
});
