// One suite for both hosts: `npm test` runs it against Node, and `npm run test:cloudflare` against Miniflare.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { asMember, keysOf, newInvitation, readInvitation, watchOnly } from "../lib/sync/transport/invitation";
import { digest } from "../lib/sync/transport/messages";
import { findRelay } from "../lib/sync/transport/relay-address";
import { serveOnMiniflare } from "../scripts/lib/cloudflare.js";
import { filesUnder } from "../scripts/lib/files.js";
import { openPhone } from "./testing/phone";
import { serveWithRelay } from "./testing/site";
import { Wire } from "./testing/wire";

const onCloudflare = process.env.TEST_HOST === "cloudflare";
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const noise = (bytes) => randomBytes(bytes).toString("base64");
const refusal = (reason) => ({ type: "refused", reason });
/** What Cloudflare, or a proxy in front of Node, would say. */
const from = (address) => ({ [onCloudflare ? "CF-Connecting-IP" : "X-Forwarded-For"]: address });
let host;
let bystanders;

/** Starts a relay with another table in play, which must still be served when the test is over. */
async function start(limits = {}) {
  host = await (onCloudflare
    ? serveOnMiniflare(limits)
    : serveWithRelay({ settings: { TRUST_PROXY: "1", ...limits } }));
  await seatBystanders(newInvitation("group"));
}

async function seatBystanders(invitation) {
  bystanders = [await enter(invitation, {}, from("192.0.2.200")), await enter(invitation)];
  await bystanders[0].put("before");
  await bystanders[1].readAll();
  await bystanders[1].readAll();
}

async function restart(limits = {}) {
  await host.restart(limits);
  await seatBystanders(newInvitation("group"));
}

/** Starts the relay again with only these files, each gzipped and in base64. */
async function replaceData(files = {}, limits = {}) {
  await host.stop();
  for (const file of filesUnder(host.dataDir)) rmSync(file);
  for (const [name, packed] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(host.dataDir, name)), { recursive: true });
    writeFileSync(path.join(host.dataDir, name), gunzipSync(Buffer.from(packed, "base64")));
  }
  await restart(limits);
}

/** The app's own connection, once the room has ended it. */
async function ended(options) {
  const phone = openPhone(host.url, options);
  await until(() => expect(phone.room.status.final).toBe(true));
  return phone;
}

/** A room with three envelopes, and the cursor of a phone that has read the first. */
async function roomWithReader(kind) {
  const invitation = newInvitation(kind);
  const owner = openPhone(host.url, { invitation });
  await owner.room.send("a");
  const { cursor } = owner;
  await Promise.all([owner.room.send("b"), owner.room.send("c")]);
  return { invitation, owner, cursor };
}

async function enter(invitation, changes = {}, headers = {}) {
  const wire = new Wire(host.url, invitation, headers);
  expect(await wire.enter(changes)).toMatchObject({ type: "welcome" });
  return wire;
}

async function expectTurnedAway(wire, reason) {
  expect(await wire.next("refused")).toMatchObject(refusal(reason));
  await wire.closed;
}

afterEach(async () => {
  try {
    expect(await bystanders[0].put("after")).toMatchObject({ type: "stored" });
    expect(await bystanders[1].readAll()).toEqual(["after"]);
  } finally {
    await host.close();
  }
});

describe("a room", () => {
  test("answers the health check from any origin, and a heartbeat", async () => {
    await start();
    expect(await findRelay(`${host.url}relay/`)).toBe("found");
    expect((await fetch(`${host.url}relay/health`)).headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect((await fetch(`${host.url}relay/rooms/${"0".repeat(32)}`)).status).toBe(426);
    expect((await fetch(`${host.url}relay/rooms/none`)).status).toBe(404);
    const { socket } = bystanders[1];
    socket.send("ping");
    expect(String((await once(socket, "message"))[0])).toBe("pong");
  });

  test("numbers envelopes, stores a repeat once, and has them after a restart", async () => {
    await start();
    const table = newInvitation("table");
    const anna = await enter(table);
    const answers = [await anna.put("a"), await anna.put("b"), await anna.put("a")];
    expect(answers.map(({ number }) => number)).toEqual([1, 2, 1]);
    await anna.next("page");
    anna.say({ type: "more" });
    const { cursor } = await anna.next("page");
    await restart();
    expect(await (await enter(table)).put("c")).toMatchObject({ number: 3 });
    expect(await (await enter(watchOnly(table))).readAll()).toEqual(["a", "b", "c"]);
    expect(await (await enter(table, { cursor })).readAll()).toEqual(["c"]);
  });

  test("sends a long history a page at a time, and the next only when asked", async () => {
    await start();
    const group = newInvitation("group");
    const history = Array.from({ length: 12 }, () => noise(100_000));
    const anna = await enter(group);
    for (const content of history) await anna.put(content);
    const bo = await enter(group);
    const first = await bo.next("page");
    expect([first.envelopes.length, first.left]).toEqual([2, 10]);
    await anna.put("last");
    expect(await bo.put("last")).toMatchObject({ number: 13 });
    expect(bo.inbox).toEqual([]);
    bo.say({ type: "more" });
    expect([...bo.contentsOf(first), ...(await bo.readAll())]).toEqual([...history, "last"]);
  });

  test("costs a phone under 2 KB to come back to, however long its history, when nothing is new", async () => {
    await start();
    const group = newInvitation("group");
    const anna = openPhone(host.url, { invitation: group });
    await Promise.all(Array.from({ length: 10 }, () => anna.room.send(noise(100_000))));
    anna.room.disconnect();
    const back = new Wire(host.url, group);
    const [{ socket }] = await once(back.socket, "upgrade");
    expect(await back.enter({ cursor: anna.cursor })).toMatchObject({ lost: false });
    expect(await back.readAll()).toEqual([]);
    expect(socket.bytesRead + socket.bytesWritten).toBeLessThan(2000);
  });

  test("says when it does not know a cursor, and starts from the beginning", async () => {
    await start();
    const table = newInvitation("table");
    await (await enter(table)).put("a");
    for (const cursor of ["1.0123456789abcdef", "9.0123456789abcdef"]) {
      const wire = new Wire(host.url, table);
      expect(await wire.enter({ cursor })).toMatchObject({ lost: true });
      expect(await wire.readAll()).toEqual(["a"]);
    }
  });

  test("passes presence and drafts on, and a phone that is back replaces its dead socket", async () => {
    await start();
    const [table, self] = [newInvitation("table"), "ab".repeat(16)];
    const [anna, tv] = [await enter(table), await enter(watchOnly(table), { self })];
    const peer = { id: digest(self), role: "watch", here: "A".repeat(1024) };
    tv.say({ type: "here", body: peer.here });
    expect([(await anna.next("peer")).peer, (await anna.next("peer")).peer]).toEqual([{ ...peer, here: null }, peer]);
    anna.say({ type: "draft", body: "BBBB" });
    expect(await tv.next("draft")).toMatchObject({ body: "BBBB" });
    const late = new Wire(host.url, table);
    expect((await late.enter()).peers).toContainEqual(peer);
    expect(await late.readAll()).toEqual([]);

    const back = await enter(watchOnly(table), { self });
    await tv.closed;
    await anna.put("a");
    expect(anna.inbox.filter(({ type }) => type === "gone")).toEqual([]);
    back.socket.close();
    expect(await anna.next("gone")).toEqual({ type: "gone", id: peer.id });
  });

  test.each([
    ["stopped", "table", ["a"]],
    ["stopped", "table", []],
    ["renewed", "group", ["a"]],
    ["deleted", "group", ["a"]],
  ])("once %s, lets nobody join for good (a %s with %j)", async (why, kind, contents) => {
    await start();
    const room = newInvitation(kind);
    const [anna, bo] = [await enter(room), await enter(watchOnly(room))];
    for (const content of contents) await anna.put(content);
    anna.close(why);
    for (const wire of [anna, bo]) wire.socket.on("message", () => wire.say({ type: "more" }));
    for (const wire of [anna, bo]) wire.say({ type: "more" });
    await Promise.all([expectTurnedAway(anna, why), expectTurnedAway(bo, why)]);
    await restart();
    expect(await new Wire(host.url, room).enter()).toMatchObject(refusal(why));
  });

  test("expires if it is a table, and can then be refilled; a group and a marker stay @long", async () => {
    await start({ RELAY_TABLE_DAYS: String(2 / 86_400) });
    const [group, stopped, table] = [newInvitation("group"), newInvitation("table"), newInvitation("table")];
    await (await enter(group)).put("kept");
    const stopper = await enter(stopped);
    await stopper.put("a");
    stopper.close("stopped");
    for (const content of ["first", "refilled"]) {
      const anna = await enter(table);
      expect([await anna.readAll(), (await anna.put(content)).number]).toEqual([[], 1]);
      await anna.put("a later write puts it off");
      await anna.closed;
    }
    expect(await (await enter(group)).readAll()).toEqual(["kept"]);
    expect(await new Wire(host.url, stopped).enter()).toMatchObject(refusal("stopped"));
  });

  test("keeps no name, score, token or key in its files or its log", async () => {
    const printed = ["log", "info", "warn", "error"].map((level) => vi.spyOn(console, level));
    await start();
    const table = newInvitation("table");
    const [anna, bo] = [table, watchOnly(table)].map((invitation) => openPhone(host.url, { invitation }));
    anna.room.announce({ name: "Annabella" });
    await anna.room.send({ names: ["Annabella", "Bonifacius"], hearts: [3, 4, 6, 0] });
    // A draft reaches only those who are in the room already.
    await until(() => expect(bo.contents).toHaveLength(1));
    anna.room.sendDraft({ queen: "Bonifacius" });
    await until(() => expect([bo.contents.length, bo.drafts.length]).toEqual([1, 1]));
    const wrong = new Wire(host.url, table);
    await wrong.enter({ token: keysOf(watchOnly(table)).token });
    const [{ body }] = (await (await enter(table)).next("page")).envelopes;
    for (const { room } of [anna, bo]) room.disconnect();

    const log = JSON.stringify(printed.flatMap((spy) => spy.mock.calls)) + (host.log?.() ?? "");
    const kept = Buffer.concat([...filesUnder(host.dataDir).map((file) => readFileSync(file)), Buffer.from(log)]);
    expect(kept.includes(body)).toBe(true);
    const secrets = [table, asMember(table), watchOnly(table)].flatMap((invitation) => {
      const { token, sealing, naming } = keysOf(invitation);
      const secret = invitation.fragment.split(".")[3].slice(0, 32);
      return [Buffer.from(token, "hex"), Buffer.from(secret, "hex"), Buffer.from(sealing), Buffer.from(naming)];
    });
    for (const secret of [...secrets, ...["Annabella", "Bonifacius", "3,4,6,0"].map((text) => Buffer.from(text))]) {
      for (const form of [secret, secret.toString("hex"), secret.toString("base64")]) {
        expect(kept.includes(form), String(form)).toBe(false);
      }
    }
  });
});

describe("a closed room", () => {
  test.each(["stopped", "renewed"])(
    "once %s, is read to its end by those who had joined, and by nobody else",
    async (why) => {
      await start();
      const { invitation, owner, cursor } = await roomWithReader("group");
      expect((await owner.room.closeRoom(why)).ok).toBe(true);
      await restart();
      for (const each of [asMember(invitation), watchOnly(invitation)]) {
        const late = await ended({ invitation: each, cursor });
        expect([late.contents, late.statuses]).toEqual([["b", "c"], [owner.room.status]]);
      }
      for (const guess of [null, "1.0123456789abcdef"]) {
        expect(await ended({ invitation, cursor: guess })).toMatchObject({ contents: [], losses: 0 });
      }
      const writer = openPhone(host.url, { invitation, cursor });
      const sent = await Promise.all([writer.room.send("c"), writer.room.send("too late")]);
      expect(sent.map(({ error }) => error)).toEqual([undefined, "ended"]);
      expect((await ended({ invitation, cursor, fromStart: true })).contents).toEqual(["a", "b", "c"]);
    },
  );

  test("is erased when its time is up, and stays closed", async () => {
    await start({ RELAY_STOPPED_DAYS: String(1 / 86_400) });
    const { invitation, owner, cursor } = await roomWithReader("group");
    const reader = await enter(invitation, { cursor });
    await owner.room.closeRoom("stopped");
    await reader.closed;
    await restart();
    expect(await new Wire(host.url, invitation).enter({ cursor })).toMatchObject(refusal("stopped"));
  });

  test.each([
    ["deleted", "group"],
    ["renewed", "own"],
  ])("once %s, cannot be read even with a cursor (%s)", async (why, kind) => {
    await start();
    const { invitation, owner, cursor } = await roomWithReader(kind);
    await owner.room.closeRoom(why);
    expect(await new Wire(host.url, invitation).enter({ cursor })).toMatchObject(refusal(why));
  });

  test("was read to its end by the phone that closed it", async () => {
    await start();
    const { invitation, owner, cursor } = await roomWithReader("group");
    owner.room.disconnect();
    const behind = await enter(invitation, { cursor });
    behind.say({ type: "close", why: "deleted", proof: behind.keys.proof, read: 1 });
    expect(await behind.put("d")).toMatchObject({ number: 4 });
    const closer = openPhone(host.url, { invitation, cursor });
    const done = await Promise.all([closer.room.send("e"), closer.room.closeRoom("deleted")]);
    expect([done.map(({ ok }) => ok), closer.contents]).toEqual([
      [true, true],
      ["b", "c", "d"],
    ]);
  });

  test.each([asMember, watchOnly])("is closed again on an emptied relay by a phone that knows (%o)", async (role) => {
    await start();
    const { invitation, owner, cursor } = await roomWithReader("group");
    await owner.room.closeRoom("renewed");
    const { closure } = (await ended({ invitation: role(invitation), cursor })).room.status;
    await replaceData();
    const unaware = openPhone(host.url, { invitation: asMember(invitation), cursor });
    expect((await unaware.room.send("refill")).ok).toBe(true);

    expect(await ended({ invitation: role(invitation), cursor, closure })).toMatchObject({ losses: 0 });
    await until(() => expect(unaware.room.status).toEqual(owner.room.status));
    expect(await new Wire(host.url, invitation).enter()).toMatchObject(refusal("renewed"));
  });
});

describe("a person's own copy", () => {
  test("is kept while it is visited, and erased when it is not @long", async () => {
    await start({ RELAY_COPY_DAYS: String(4 / 86_400), RELAY_TABLE_DAYS: String(1 / 86_400) });
    const [visited, forgotten] = [newInvitation("own"), newInvitation("own")];
    await (await enter(visited)).put("kept");
    const last = await enter(forgotten);
    await last.put("a");
    await until(async () => {
      const visitor = await enter(visited);
      await visitor.readAll();
      visitor.socket.close();
      expect(last.socket.readyState).toBe(last.socket.CLOSED);
    });
    expect([await (await enter(visited)).readAll(), await (await enter(forgotten)).readAll()]).toEqual([["kept"], []]);
  });

  test("is made for every phone behind one address, and leaves their tables to them", async () => {
    await start();
    const create = async (kind) => (await enter(newInvitation(kind), {}, from("192.0.2.7"))).put("a");
    for (let phone = 0; phone < 70; phone++) expect(await create("own")).toMatchObject({ type: "stored" });
    expect(await create("table")).toMatchObject({ type: "stored" });
  });

  test("is refused where the host has turned copies off, though one that is there can be read and deleted", async () => {
    await start();
    const { invitation, owner } = await roomWithReader("own");
    owner.room.disconnect();
    await restart({ RELAY_COPIES: "off" });
    expect((await ended({ invitation: newInvitation("own") })).room.status.reason).toBe("copies-off");
    const back = openPhone(host.url, { invitation });
    void back.room.send("d");
    await until(() => expect(back.room.status).toEqual({ kind: "refused", reason: "copies-off", final: false }));
    expect([(await back.room.closeRoom("deleted")).ok, back.contents]).toEqual([true, ["a", "b", "c"]]);
  });
});

test("rooms, invitations and files from format 2 open whole, and their scorers are owners", async () => {
  const frozen = JSON.parse(readFileSync(new URL("testing/rooms-format-2.json.txt", import.meta.url), "utf8"));
  const { files, open, closed } = frozen[onCloudflare ? "cloudflare" : "node"];
  const read = (fragment) => readInvitation(fragment).value;
  await start();
  await replaceData(files, { RELAY_TABLE_DAYS: "100000" });
  for (const { scoring, watching, roomId, contents, cursors } of open) {
    const invitation = read(scoring);
    expect([invitation.roomId, watchOnly(invitation)]).toEqual([roomId, read(watching)]);
    expect(await (await enter(read(watching))).readAll()).toEqual(contents);
    const anna = openPhone(host.url, { invitation, cursor: cursors[0] });
    expect([(await anna.room.send("new")).ok, (await anna.room.closeRoom("renewed")).ok]).toEqual([true, true]);
    expect([anna.losses, anna.contents]).toEqual([0, contents.slice(1)]);
    expect((await ended({ invitation: read(watching), cursor: cursors.at(-1) })).contents).toEqual(["new"]);
  }
  for (const { scoring, why, cursors } of closed) {
    expect(await new Wire(host.url, read(scoring)).enter({ cursor: cursors[0] })).toEqual(refusal(why));
  }
  await replaceData();
  for (const { scoring, why } of closed) {
    await ended({ invitation: read(scoring), closure: { why } });
    expect(await new Wire(host.url, read(scoring)).enter()).toEqual(refusal(why));
  }
});

describe("the relay refuses", () => {
  test("a watcher's envelope, draft and closing, and lets it go on watching", async () => {
    await start();
    const table = newInvitation("table");
    const [anna, tv] = [await enter(table), await enter(watchOnly(table))];
    await tv.readAll();
    for (const message of [tv.envelope("x"), { type: "draft", body: "AAAA" }, { type: "close", why: "stopped" }]) {
      tv.say(message);
      expect(await tv.next("refused")).toMatchObject(refusal("watch-only"));
    }
    await anna.put("a");
    expect(await tv.readAll()).toEqual(["a"]);
    expect(anna.inbox.filter(({ type }) => type === "draft")).toEqual([]);
  });

  test("a wrong token, another room's, a watcher's as a scorer's, and none", async () => {
    await start();
    const table = newInvitation("table");
    await (await enter(table)).put("a");
    const [own, watching, another] = [table, watchOnly(table), newInvitation("table")].map(keysOf);
    const hellos = [
      { token: "0".repeat(32) },
      { token: another.token, other: another.other },
      { token: watching.token, other: watching.other },
      { token: watching.other, other: own.other },
      { kind: "group" },
      { owner: undefined },
      { owner: another.owner },
    ];
    for (const changes of [...hellos, undefined]) {
      const wire = await new Wire(host.url, table).open();
      if (changes) wire.say(wire.hello(changes));
      wire.say(wire.envelope("b"));
      await expectTurnedAway(wire, "wrong-token");
      expect(wire.inbox).toEqual([]);
    }
    expect(await (await enter(table)).readAll()).toEqual(["a"]);
  });

  test("junk, and another version", async () => {
    await start();
    const table = newInvitation("table");
    const tooLong = [
      { type: "here", body: "A".repeat(1025) },
      { type: "draft", body: "A".repeat(16_385) },
    ];
    const junk = ["", "{", "null", "[".repeat(50_000), Buffer.from("{}"), '{"type":"put","id":1}'];
    for (const data of [...junk, ...tooLong.map((message) => JSON.stringify(message))]) {
      const wire = await enter(table);
      wire.socket.send(data);
      await expectTurnedAway(wire, "junk");
    }
    expect(await new Wire(host.url, table).enter({ version: 3, token: [] })).toEqual(refusal("relay-too-old"));
    expect(await new Wire(host.url, table).enter({ version: 0 })).toEqual(refusal("app-too-old"));
  });

  test("an envelope over 256 KB, and one that the room has no space for", async () => {
    await start({ RELAY_ROOM_BYTES: "300000" });
    const anna = await enter(newInvitation("table"));
    const put = (digit, size) => {
      anna.say({ type: "put", id: digit.repeat(32), body: "A".repeat(size) });
      return anna.next("stored", "refused");
    };
    expect(await put("1", 262_145)).toEqual({ ...refusal("too-large"), id: "1".repeat(32) });
    expect(await put("2", 262_144)).toMatchObject({ number: 1 });
    expect(await put("3", 40_000)).toMatchObject(refusal("room-full"));
    expect([await put("2", 262_144), await put("4", 100)]).toMatchObject([{ number: 1 }, { number: 2 }]);
  });

  test("a message far over the limit, unread", async () => {
    await start();
    const anna = await enter(newInvitation("table"));
    anna.say({ type: "more", padding: "A".repeat(2 ** 20) });
    // Node can tell from the frame's header, and closes with the code for it.
    if (onCloudflare) await expectTurnedAway(anna, "too-large");
    else expect(await anna.closed).toBe(1009);
  });

  test("the 101st watcher until one leaves, and lets a scorer take a watcher's place", async () => {
    await start();
    const table = newInvitation("table");
    const wires = [];
    while (wires.length < 100) wires.push(await enter(watchOnly(table)));
    expect(await new Wire(host.url, watchOnly(table)).enter()).toEqual(refusal("crowded"));
    wires[1].socket.close();
    await wires[0].next("gone");
    wires.push(await enter(watchOnly(table)));
    expect(await (await enter(asMember(table))).put("a")).toMatchObject({ type: "stored" });
    expect(await Promise.any(wires.map((wire) => wire.next("refused")))).toEqual(refusal("crowded"));
  });

  test("a scorer in a room that is full of scorers", async () => {
    await start({ RELAY_SOCKETS_PER_ROOM: "2" });
    const table = newInvitation("table");
    await Promise.all([enter(table), enter(table)]);
    expect(await new Wire(host.url, table).enter()).toEqual(refusal("crowded"));
  });

  test("a member's closing, whatever it offers as proof", async () => {
    await start();
    const group = newInvitation("group");
    const { token, owner } = keysOf(asMember(group));
    const bo = await enter(asMember(group));
    await bo.put("a");
    for (const proof of [
      undefined,
      digest(token) + owner,
      digest(token) + token,
      keysOf(newInvitation("group")).proof,
    ]) {
      bo.say({ type: "close", why: "deleted", proof });
      expect(await bo.next("refused")).toEqual(refusal("not-owner"));
      await new Wire(host.url, asMember(group)).enter({ closure: { why: "deleted", proof } });
    }
    expect(await (await enter(group)).readAll()).toEqual(["a"]);
  });

  test("a socket that outruns its burst", async () => {
    await start({ RELAY_MESSAGES_PER_SECOND: "0.01" });
    const anna = await enter(newInvitation("table"));
    for (let sent = 1; sent < 199; sent++) anna.say({ type: "more" });
    expect(await anna.put("the 200th")).toMatchObject({ type: "stored" });
    anna.say({ type: "more" });
    await expectTurnedAway(anna, "too-fast");
  });

  test("an address's 61st new room in an hour, but not its old rooms or another address's", async () => {
    await start();
    const create = async (address) => (await enter(newInvitation("table"), {}, from(address))).put("a");
    const first = await enter(newInvitation("table"), {}, from("2001:db8::1"));
    await first.put("a");
    for (let room = 2; room <= 60; room++) expect(await create(`2001:db8::${room}`)).toMatchObject({ type: "stored" });
    expect(await create("2001:db8::ffff")).toMatchObject(refusal("too-many-rooms"));
    expect([await first.put("b"), await create("2001:db8:0:1::1")]).toMatchObject([{ number: 2 }, { number: 1 }]);
  });

  test("an address only until the next start, since nothing lasting names it", async () => {
    await start({ RELAY_NEW_ROOMS_PER_HOUR: "1" });
    const create = async () => (await enter(newInvitation("table"), {}, from("192.0.2.9"))).put("a");
    expect([await create(), await create()]).toMatchObject([{ number: 1 }, refusal("too-many-rooms")]);
    // To Miniflare each start is a new deployment, with a new salt.
    await restart({ TRUST_PROXY: "1", RELAY_NEW_ROOMS_PER_HOUR: "1" });
    expect(await create()).toMatchObject({ number: 1 });
  });

  test("a socket that shows no token in time @long", async () => {
    await start();
    await expectTurnedAway(new Wire(host.url, newInvitation("table")), "too-slow");
  });
});
