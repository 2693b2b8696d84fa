import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { FORMAT } from "../format";
import { disputesIn } from "../protocol";
import { ok } from "../result";
import { testGame, testPlayers, WHOLE_GAME } from "../testing/games";
import { readPayloads } from "./payload";
import { newPhone } from "./testing/phone";
import { newWorld, valueOf } from "./testing/world";
import { asMember, watchOnly } from "./transport/invitation";

const enterCopy = ({ app }, invitation, isNew) =>
  app.write(async (db) => ok(await app.enterCopy(db, invitation, isNew)));

// What holds in every kind of room. Each kind says only how a room is opened, joined and closed.
const KINDS = [
  {
    kind: "table",
    open: (phone) => phone.share(),
    join: (phone, invitation) => phone.joinTable(invitation, true),
    close: (phone, { roomId }) => phone.app.stopSharing(roomId),
  },
  {
    kind: "group",
    open: async (phone) => (await phone.found("Family", ["game"])).invitation,
    join: (phone, invitation) => phone.joinGroup(invitation),
    close: (phone, { roomId }) => phone.app.closeGroupRoom(roomId, phone.app.newInvitation("group")),
  },
  {
    kind: "person's own copy",
    open: async (phone) => {
      const invitation = phone.app.newInvitation("own");
      await enterCopy(phone, invitation, true);
      return invitation;
    },
    join: (phone, invitation) => enterCopy(phone, invitation, false),
    close: (phone, { roomId }) => phone.app.renewCopy(roomId),
    // Every device is an owner.
    hasRoles: false,
  },
];

const [ONE, TWO, THREE] = [
  [16, 5, 5, 0],
  [16, 5, 19, 12],
  [17, 6, 20, 35],
];
const entry = (play, more = {}) => ({ ...testGame({ play: ["3Q 5 5 0", ...play] }).log.at(-1), ...more });

let world;
beforeEach(() => void (world = newWorld()));
afterEach(() => world.end());

describe.each(KINDS)("in a $kind", ({ open, join, close, hasRoles = true }) => {
  async function room(play = ["3Q 5 5 0"]) {
    const anna = await newPhone(world, "anna", { games: [testGame({ play })], players: testPlayers() });
    const invitation = await open(anna);
    await world.settle();
    const guest = async (name, key = asMember(invitation)) => {
      const phone = await newPhone(world, name);
      valueOf(await join(phone, key));
      await world.settle();
      return phone;
    };
    return { anna, bo: await guest("bo"), invitation, guest, inRoom: () => world.relay.contents(invitation) };
  }

  test("an open app follows on any screen, a deal is one small change, and then the wire is quiet", async () => {
    const { anna, bo, inRoom } = await room();
    // A phone's first deal also says its name.
    await bo.play("0 0 1Q 12");
    await world.settle();
    const before = inRoom().length;
    await bo.play("1 1 1 10Q");
    await world.settle();
    expect(await anna.totals()).toEqual(THREE);
    expect(
      inRoom()
        .slice(before)
        .map((each) => JSON.stringify(each).length < 250),
    ).toEqual([true]);
    await world.settle();
    expect(inRoom()).toHaveLength(before + 1);
  });

  test("deals saved apart meet as the same deal, or as a dispute", async () => {
    const { anna, bo } = await room();
    bo.setOnline(false);
    await Promise.all([anna.play("1 1 1 10Q"), bo.play("1 1 1 10Q")]);
    await Promise.all([anna.play("2 1 1 9Q"), bo.play("1 2 1 9Q")]);
    bo.setOnline(true);
    await world.settle();
    const [hers, his] = [(await anna.game()).state, (await bo.game()).state];
    expect([hers.deals, disputesIn(hers), hers.position]).toEqual([3, 1, his.position]);
  });

  test("a phone says that it is sending while a deal waits", async () => {
    const { bo, invitation } = await room();
    bo.intercept((text) => (text.includes('"stored"') ? "pong" : text));
    await bo.play("0 0 1Q 12");
    await world.pass(1000);
    expect(bo.session(invitation.roomId).get()).toMatchObject({ status: { kind: "live" }, sending: true });
  });

  test.each(["emptied", "restored"])("one member refills a relay that was %s", async (how) => {
    const { anna, bo, guest } = await room();
    const older = world.relay.copy();
    await anna.play("0 0 1Q 12");
    await world.settle();
    anna.close();
    await (how === "emptied" ? world.relay.empty() : world.relay.restore(older));
    await bo.play("1 1 1 10Q");
    await world.settle();
    expect(await (await guest("late")).totals()).toEqual(THREE);
  });

  if (hasRoles)
    test("a watcher follows, and cannot write", async () => {
      const { anna, invitation, guest } = await room();
      const watcher = await guest("watcher", watchOnly(invitation));
      expect(await watcher.play("0 0 1Q 12")).toEqual({ ok: false, error: { kind: "watch-only" } });
      await anna.play("0 0 1Q 12");
      await world.settle();
      expect(await watcher.totals()).toEqual(TWO);
    });

  if (hasRoles)
    test("only an owner closes, and stays one after opening a member's link", async () => {
      const { anna, bo, invitation } = await room();
      expect(await close(bo, invitation)).toEqual({ ok: false, error: { kind: "not-owner" } });
      valueOf(await join(anna, asMember(invitation)));
      valueOf(await close(anna, invitation));
      await world.settle();
      expect((await bo.room(invitation)).stage).toBe("closed");
    });

  test("closing strands nobody: it reads to the end, and so can a phone that was away", async () => {
    const { anna, bo, invitation, guest } = await room();
    const away = await guest("away");
    away.close();
    anna.setOnline(false);
    await bo.play("0 0 1Q 12");
    await world.settle();
    valueOf(await close(anna, invitation));
    anna.setOnline(true);
    await world.settle();
    away.open();
    await world.settle();
    expect([await anna.totals(), await away.totals(), (await away.room(invitation)).stage]).toEqual([
      TWO,
      // A copy is renewed to shut out a lost device, which then reads no more.
      hasRoles ? TWO : ONE,
      "closed",
    ]);
  });

  test("a deal that missed the closing is known not to have been sent", async () => {
    const { anna, bo, invitation } = await room();
    bo.setOnline(false);
    await bo.play("0 0 1Q 12");
    valueOf(await close(anna, invitation));
    await world.settle();
    bo.setOnline(true);
    await world.settle();
    expect(await bo.read((db) => bo.app.hasUnsentEntries(db, invitation.roomId, "game"))).toBe(true);
    expect([await bo.totals(), (await bo.room(invitation)).stage]).toEqual([TWO, "closed"]);
  });

  test("a withdrawn invitation stays withdrawn after a closed phone has refilled an emptied relay", async () => {
    const { anna, bo, invitation } = await room();
    bo.close();
    valueOf(await close(anna, invitation));
    await world.settle();
    anna.close();
    await world.relay.empty();
    bo.open();
    await world.settle();
    anna.open();
    await world.settle();
    expect((await bo.room(invitation)).stage).toBe("closed");
  });

  const withoutEnvelopes = (text) => text.replace(/"envelopes":\[.*\]/, '"envelopes":[{"id":"x","body":"AAAA"}]');

  test("an envelope that is damaged on its way is fetched again", async () => {
    const { anna, bo, invitation } = await room();
    let once = true;
    bo.intercept((text) => (once && text.includes('"page"') ? ((once = false), withoutEnvelopes(text)) : text));
    await anna.play("0 0 1Q 12");
    await world.pass(500);
    anna.close();
    await world.settle();
    expect([once, await bo.totals(), (await bo.room(invitation)).skipped]).toEqual([false, TWO, 0]);
  });

  test("phones notice that they differ, and mend an envelope that is damaged on the relay @long", async () => {
    const { anna, bo } = await room();
    bo.close();
    await anna.play("0 0 1Q 12");
    await world.settle();
    const copy = world.relay.copy();
    copy[1].at(-1).body = "AAAA";
    await world.relay.restore(copy);
    bo.open();
    await world.settle();
    await world.settle();
    expect(await bo.totals()).toEqual(TWO);
  });

  test("after an update a phone reads the room again, finds what it had stepped over, and sends nothing", async () => {
    const { anna, bo, invitation, inRoom } = await room();
    bo.close();
    await anna.play("0 0 1Q 12");
    await world.settle();
    anna.close();
    const { cursor } = await anna.room(invitation);
    await bo.read((db) => db.rooms.update(invitation.roomId, { cursor }));
    const before = inRoom().length;
    await bo.update();
    await world.settle();
    expect([await bo.totals(), inRoom().length]).toEqual([TWO, before]);
  });

  test("all that is too new is kept, however much, and holds back no deal @long", async () => {
    const { anna, invitation } = await room();
    const { log, ...record } = (await anna.game()).game;
    const later = Array.from({ length: 600 }, (_, index) => ({ list: "later", id: `r${index}`, record: {} }));
    const newer = { list: "games", id: "game", record: { ...record, format: FORMAT + 1 }, log: [entry(["0 0 1Q 12"])] };
    await world.put(invitation, { changes: [...later, newer] });
    await world.settle();
    const kept = readPayloads((await anna.dump()).pending).changes;
    expect([await anna.totals(), kept.length, (await anna.room(invitation)).awaited]).toEqual([TWO, 601, 601]);
    expect(log).toHaveLength(1);
  });

  test("a bad record harms only itself, and no backup @long", async () => {
    const { anna, bo, invitation } = await room();
    const deep = JSON.parse(`${"[".repeat(100)}${"]".repeat(100)}`);
    const { id, by, after, at } = entry(["0 0 1Q 12"]);
    await world.put(invitation, "junk");
    await world.put(invitation, { players: [{ id: "p", format: { toString: null } }] });
    const log = [{ id: "bad" }, null, entry(["0 0 1Q 12"], { clock: Number.MAX_SAFE_INTEGER })];
    const nested = { id: `${id}n`, by, after, at, clock: 2, type: "newer", format: FORMAT + 1, action: deep };
    await world.put(invitation, { changes: [7, { list: "games", id: "game", record: { rules: 1 }, log }] });
    await world.settle();
    valueOf(await bo.play("1 1 1 10Q"));
    await world.settle();
    expect(await anna.totals()).toEqual(THREE);
    expect((await anna.room(invitation)).skipped).toBeGreaterThanOrEqual(5);
    expect(anna.session(invitation.roomId).get().status.kind).toBe("live");
    await world.put(invitation, { changes: [{ list: "games", id: "game", log: [nested] }] });
    await world.settle();
    expect((await anna.backup()).games).toHaveLength(1);
  });

  test("one entry id with two contents is settled alike on every phone", async () => {
    const { anna, bo, guest } = await room();
    bo.setOnline(false);
    for (const [phone, notation] of [
      [anna, "0 0 1Q 12"],
      [bo, "12 0 1Q 0"],
    ]) {
      valueOf(await phone.app.saveEntry("game", entry([notation])));
    }
    bo.setOnline(true);
    await world.settle();
    const logs = await Promise.all([anna, bo, await guest("late")].map(async (phone) => (await phone.game()).game.log));
    expect(logs.slice(1)).toEqual([logs[0], logs[0]]);
    expect(logs[0]).toHaveLength(3);
  });

  test("Play again, Drop the game and Play again is still one game with the others", async () => {
    const { anna, bo } = await room(WHOLE_GAME);
    const next = valueOf(await anna.app.playAgain(await anna.game())).game.id;
    await world.settle();
    valueOf(await anna.app.dropIfEmpty(next));
    expect(valueOf(await anna.app.playAgain(await anna.game())).game.id).toBe(next);
    await bo.play("3Q 5 5 0", next);
    await world.settle();
    expect(await anna.totals(next)).toEqual(ONE);
    await anna.play("0 0 1Q 12", next);
    await world.settle();
    expect([await bo.totals(next), disputesIn((await bo.game(next)).state)]).toEqual([TWO, 0]);
  });

  test("a deletion covers only the deals that it saw, also once the game is erased", async () => {
    const { anna, bo } = await room();
    anna.setOnline(false);
    for (const notation of ["2 1 1 9Q", "2 1 1 9Q", "2 1 1 9Q"]) await anna.play(notation);
    valueOf(await anna.app.setDeleted("game", true));
    valueOf(await anna.app.eraseDeleted(["game"]));
    for (const notation of ["0 0 1Q 12", "1 1 1 10Q"]) await bo.play(notation);
    anna.setOnline(true);
    await world.settle();
    for (const phone of [anna, bo]) expect([await phone.isDeleted(), await phone.totals()]).toEqual([false, THREE]);
  });
});
