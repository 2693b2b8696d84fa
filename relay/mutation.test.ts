import fc from "fast-check";
import { expect, test } from "vitest";
import { newInvitation, watchOnly } from "../lib/sync/transport/invitation";
import { readPhoneMessage, readRelayMessage } from "../lib/sync/transport/messages";
import { serveWithRelay } from "./testing/site";
import { Wire } from "./testing/wire";

const ID = "ab".repeat(16);
const CURSOR = "12.0123456789abcdef";
const FROM_PHONE = [
  { type: "hello", version: 1, kind: "table", role: "score", token: ID, other: ID, self: ID, cursor: CURSOR },
  { type: "put", id: ID, body: "QUJD" },
  { type: "more" },
  { type: "here", body: "QUJD" },
  { type: "draft", body: "QUJD" },
  { type: "close", why: "stopped" },
];
const FROM_RELAY = [
  { type: "welcome", lost: false, peers: [], limits: { envelopeBytes: 9, messagesPerSecond: 9, burst: 9 } },
  { type: "page", envelopes: [{ id: ID, body: "QUJD" }], cursor: CURSOR, left: 0 },
  { type: "stored", id: ID, number: 1 },
  { type: "peer", peer: { id: ID, role: "watch", here: null } },
  { type: "gone", id: ID },
  { type: "draft", from: ID, body: "QUJD" },
  { type: "refused", reason: "room-full", id: ID },
];

/** A good message with some characters replaced, or with another value in one field. */
function mutationsOf(messages) {
  return fc.constantFrom(...messages).chain((message) => {
    const text = JSON.stringify(message);
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(6), fc.string({ unit: "binary-ascii", maxLength: 3 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const swapped = fc
      .tuple(
        fc.constantFrom(...Object.keys(message), "__proto__", "extra"),
        fc.option(fc.jsonValue(), { nil: undefined }),
      )
      .map(([key, value]) => JSON.stringify({ ...message, [key]: value }));
    return fc.oneof(spliced, swapped);
  });
}

const shapeOf = (message) =>
  Object.entries(message).map(([key, value]) => [key, value === null ? "string" : typeof value]);

test("the relay's reader gives a refusal, or a message with just the fields of its type @long", () => {
  for (const message of FROM_PHONE) expect(readPhoneMessage(JSON.stringify(message)).value).toEqual(message);
  const check = fc.property(mutationsOf(FROM_PHONE), (text) => {
    const { ok, value, error } = readPhoneMessage(text);
    if (!ok) return void expect(["junk", "app-too-old", "relay-too-old"]).toContain(error);
    expect(shapeOf(value)).toEqual(shapeOf(FROM_PHONE.find(({ type }) => type === value.type)));
    expect(JSON.parse(text)).toMatchObject(value);
    for (const key of ["id", "token", "other", "self"]) expect(value[key] ?? ID).toMatch(/^[0-9a-f]{32}$/);
  });
  fc.assert(check, { numRuns: 10_000 });
});

test("a phone's reader gives nothing, or what was said", () => {
  for (const message of FROM_RELAY) expect(readRelayMessage(JSON.stringify(message))).toEqual(message);
  const check = fc.property(mutationsOf(FROM_RELAY), (text) => {
    const message = readRelayMessage(text);
    if (message) expect(JSON.parse(text)).toMatchObject(message);
  });
  fc.assert(check, { numRuns: 5000 });
});

test("no run of changed messages lets a watcher change a room, or upsets the relay @long", async () => {
  const site = await serveWithRelay();
  try {
    const table = newInvitation("table");
    const anna = new Wire(site.url, table);
    await anna.enter();
    await anna.put("a");
    const texts = fc.oneof(mutationsOf(FROM_PHONE), fc.constantFrom(...FROM_PHONE).map(JSON.stringify));
    const check = fc.asyncProperty(fc.boolean(), fc.array(texts, { maxLength: 5 }), async (entered, run) => {
      const wire = await new Wire(site.url, watchOnly(table)).open();
      if (entered) await wire.enter();
      for (const text of run) wire.socket.send(text);
      // A second hello ends the socket, once all before it has been dealt with.
      wire.say(FROM_PHONE[0]);
      await wire.closed;
      expect(wire.inbox.map(({ type }) => type)).not.toContain("stored");
      if (!entered) expect(wire.inbox.map(({ type }) => type)).toEqual(["refused"]);
    });
    await fc.assert(check, { numRuns: 300 });
    expect(await anna.put("b")).toMatchObject({ type: "stored", number: 2 });
    expect(anna.inbox.map(({ type }) => type)).not.toContain("draft");
  } finally {
    await site.close();
  }
});
