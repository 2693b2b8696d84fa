import { randomBytes } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openPhone } from "../../../relay/testing/phone";
import { serveWithRelay } from "../../../relay/testing/site";
import { Wire } from "../../../relay/testing/wire";
import { asMember, keysOf, newInvitation, watchOnly } from "./invitation";
import { findRelay } from "./relay-address";

let site;
let invitation;
const phones = [];
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

function phone(options = {}) {
  phones.push(openPhone(site.url, { invitation, ...options }));
  return phones.at(-1);
}

beforeEach(async () => {
  site = await serveWithRelay({ basePath: "/maja" });
  invitation = newInvitation("table");
});

afterEach(async () => {
  for (const { room } of phones.splice(0)) room.disconnect();
  await site.close();
});

test("what one phone sends reaches the others once, now or later, and does not come back", async () => {
  const [anna, bo] = [phone(), phone()];
  const sent = await Promise.all([anna.room.send({ deal: 1 }), anna.room.send({ deal: 1 }), anna.room.send("två")]);
  expect(sent.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(anna.cursor).toMatch(/^2\./);
  await bo.room.send({ deal: 1 });
  const late = phone({ invitation: watchOnly(invitation) });
  await until(() => expect(late.room.status).toEqual({ kind: "live" }));
  expect([anna.contents, late.contents]).toEqual([[], [{ deal: 1 }, "två"]]);
});

test("peers come and go, a watcher says who it is, and only a scorer writes or drafts", async () => {
  const [anna, tv] = [phone(), phone({ invitation: watchOnly(invitation) })];
  tv.room.announce({ name: "TV" });
  await until(() => expect(anna.peers).toMatchObject([{ role: "watch", presence: { name: "TV" } }]));
  await until(() => expect(anna.room.status.kind).toBe("live"));
  expect([anna.room.sendDraft([1, 2]), tv.room.sendDraft([3])]).toEqual([true, false]);
  await until(() => expect(tv.drafts).toEqual([[[1, 2], tv.peers[0].id]]));
  expect(await tv.room.send(1)).toEqual({ ok: false, error: "watch-only" });
  tv.room.disconnect();
  await until(() => expect(anna.peers).toEqual([]));
});

test("a phone that was offline catches up, and sends what waited", async () => {
  const [anna, bo] = [phone(), phone()];
  await anna.room.send(1);
  await site.stop();
  await until(() => expect(anna.room.status).toEqual({ kind: "offline" }));
  expect(await findRelay(`${site.url}relay/`)).toBe("unreachable");
  const waiting = anna.room.send(2);
  await site.restart();
  expect((await waiting).ok).toBe(true);
  await until(() => expect(bo.contents).toEqual([1, 2]));
  expect([anna.losses, bo.losses, await findRelay(`${site.url}relay/`)]).toEqual([0, 0, "found"]);
});

test("an emptied relay is noticed, and so is an older copy that has since grown past the cursor", async () => {
  const anna = phone();
  await anna.room.send(1);
  const older = site.copy();
  await anna.room.send(2);
  const { cursor } = anna;
  await site.empty();
  await until(() => expect(anna.losses).toBe(1));
  anna.room.disconnect();

  await site.restart({}, older);
  const bo = phone();
  await Promise.all([bo.room.send(3), bo.room.send(4)]);
  const back = phone({ cursor });
  await until(() => expect([back.losses, back.contents]).toEqual([1, [1, 3, 4]]));
});

test("closing a room shuts everyone out, with the reason", async () => {
  const [anna, bo] = [phone(), phone({ invitation: asMember(invitation) })];
  await anna.room.send(1);
  expect(await bo.room.closeRoom("deleted")).toEqual({ ok: false, error: "not-owner" });
  expect((await anna.room.closeRoom("renewed")).ok).toBe(true);
  const closure = { why: "renewed", proof: keysOf(invitation).proof };
  await until(() => expect(bo.room.status).toEqual({ kind: "refused", reason: "renewed", final: true, closure }));
  expect(await phone().room.send(2)).toEqual({ ok: false, error: "ended" });
});

test("a room can be read again from the start, once", async () => {
  const [anna, bo] = [phone(), phone()];
  await Promise.all([anna.room.send(1), anna.room.send(2)]);
  await until(() => expect(bo.contents).toEqual([1, 2]));
  bo.room.readAgain();
  await until(() => expect([bo.contents, bo.room.status.kind]).toEqual([[1, 2, 1, 2], "live"]));
  bo.room.reconnect();
  await anna.room.send(3);
  await until(() => expect([bo.contents, bo.losses]).toEqual([[1, 2, 1, 2, 3], 0]));
});

test("an altered envelope is skipped and counted, and the rest arrive", async () => {
  const wire = new Wire(site.url, invitation);
  await wire.enter();
  const altered = wire.envelope("altered");
  await wire.put(1);
  wire.say({ ...altered, body: `AAAAAAAA${altered.body.slice(8)}` });
  await wire.put(2);
  const anna = phone();
  await until(() => expect([anna.contents, anna.skipped]).toEqual([[1, 2], 1]));
});

test("a page that could not be saved comes again, and sending waits for the cursor", async () => {
  await phone().room.send(1);
  const pages = [];
  const bo = phone({
    async onPage({ contents }) {
      if (pages.push(contents) === 1) throw new Error("No space");
    },
  });
  await bo.room.send(2);
  expect([pages[0], pages.slice(1).flat()]).toEqual([[1], [1]]);
  expect(bo.statuses).toEqual([{ kind: "offline" }, { kind: "live" }]);
});

test("a long upload paces itself to the host's limits, and too large a value is handed back @long", async () => {
  await site.restart({ RELAY_BURST: "60", RELAY_MESSAGES_PER_SECOND: "100", RELAY_ENVELOPE_BYTES: "1000" });
  const [anna, bo] = [phone(), phone()];
  const history = Array.from({ length: 150 }, (_, deal) => deal);
  const large = [randomBytes(1000).toString("hex"), "a".repeat(2 ** 22)];
  const sent = await Promise.all([...large, ...history].map((content) => anna.room.send(content)));
  expect(sent.map(({ error }) => error)).toEqual(["too-large", "too-large", ...history.map(() => undefined)]);
  await until(() => expect(bo.contents).toEqual(history));
  expect(anna.statuses.map(({ kind }) => kind)).not.toContain("refused");
});

test("a full room is said, and the envelope waits until there is space", async () => {
  await site.restart({ RELAY_ROOM_BYTES: "100" });
  const anna = phone();
  const waiting = anna.room.send(1);
  await until(() => expect(anna.room.status).toEqual({ kind: "refused", reason: "room-full", final: false }));
  await site.restart();
  expect([(await waiting).ok, anna.room.status]).toEqual([true, { kind: "live" }]);
});
