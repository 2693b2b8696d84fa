import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { afterEach, expect, test, vi } from "vitest";
import { newInvitation } from "../../lib/sync/transport/invitation";
import { findRelay } from "../../lib/sync/transport/relay-address";
import { householdOf, keepsCopies, LIMITS, readLimits, withNewRoom } from "../limits";
import { serveWithRelay } from "../testing/site";
import { Wire } from "../testing/wire";

let site;
afterEach(() => site?.close());

async function enter(invitation = newInvitation("table"), headers = {}) {
  const wire = new Wire(site.url, invitation, headers);
  await wire.enter();
  return wire;
}

test("a relay at its total size refuses writes, says so once, and has space again when a room is deleted", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  site = await serveWithRelay({ settings: { RELAY_TOTAL_BYTES: "500000" } });
  const table = newInvitation("table");
  const [anna, bo] = [await enter(table), await enter()];
  const contents = Array.from({ length: 6 }, () => randomBytes(100_000).toString("base64"));
  const answers = [];
  for (const content of contents) answers.push(await anna.put(content));
  expect(answers.map(({ number, reason }) => number ?? reason)).toEqual([1, 2, 3, ...Array(3).fill("relay-full")]);
  expect(log).toHaveBeenCalledOnce();
  expect(await (await enter(table)).readAll()).toEqual(contents.slice(0, 3));
  expect(await Promise.all([anna.put(contents[5]), bo.put("small")])).toMatchObject([
    { reason: "relay-full" },
    { number: 1 },
  ]);

  anna.close("deleted");
  await anna.closed;
  expect(await bo.put(contents[5])).toMatchObject({ number: 2 });
});

test.each([
  [{}, ["192.0.2.1", "192.0.2.2"], "refused"],
  [{ TRUST_PROXY: "1" }, ["192.0.2.1", "192.0.2.2"], "stored"],
  [{ TRUST_PROXY: "1" }, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], "refused"],
])("with %o, a second room forwarded for %o is %s", async (settings, addresses, type) => {
  site = await serveWithRelay({ settings: { ...settings, RELAY_NEW_ROOMS_PER_HOUR: "1" } });
  const answers = [];
  for (const address of addresses) answers.push(await (await enter(undefined, { "X-Forwarded-For": address })).put(1));
  expect(answers).toMatchObject([{ type: "stored" }, { type }]);
});

test("under a sub-path the relay is there too, and nowhere else", async () => {
  site = await serveWithRelay({ basePath: "/kort/maja" });
  const root = new URL("/", site.url).href;
  expect([await findRelay(`${site.url}relay/`), await findRelay(`${root}relay/`)]).toEqual(["found", "none"]);
  expect(await (await enter()).put(1)).toMatchObject({ type: "stored" });
  await expect(new Wire(root, newInvitation("table")).enter()).rejects.toThrow();
});

test("the space that a deleted group took in the log is given back @long", async () => {
  site = await serveWithRelay();
  const anna = await enter(newInvitation("group"));
  for (let count = 0; count < 80; count++) {
    anna.say({ type: "put", id: randomBytes(16).toString("hex"), body: "A".repeat(250_000) });
    await anna.next("stored");
  }
  anna.close("deleted");
  await anna.closed;
  await (await enter()).put(1);
  const [file, log] = ["relay.sqlite", "relay.sqlite-wal"].map((name) => readFileSync(path.join(site.dataDir, name)));
  expect(log.length).toBeLessThanOrEqual(8 * 2 ** 20);
  expect(file.includes("A".repeat(100))).toBe(false);
});

test("other rooms are written to while a large one is being erased @long", async () => {
  site = await serveWithRelay();
  const [anna, bo] = [await enter(newInvitation("group")), await enter()];
  for (let count = 0; count < 80; count++) {
    anna.say({ type: "put", id: randomBytes(16).toString("hex"), body: "A".repeat(250_000) });
    await anna.next("stored");
  }
  const file = new Database(path.join(site.dataDir, "relay.sqlite"));
  const left = () => file.prepare("SELECT count(*) AS count FROM envelopes WHERE room = ?").get(anna.keys.roomId).count;
  const seen = new Set();
  anna.close("deleted");
  for (let deal = 0; left() > 0; deal++) {
    await bo.put(deal);
    seen.add(left());
  }
  file.close();
  expect([...seen].filter((count) => count > 0 && count < 80).length).toBeGreaterThan(3);
});

test("the host changes a limit by name, and a slip is named", () => {
  expect(readLimits({ RELAY_SOCKETS_PER_ROOM: "8", RELAY_BURST: "" })).toEqual({ ...LIMITS, socketsPerRoom: 8 });
  for (const slip of ["5 GB", "0", "-1", "Infinity"]) {
    expect(() => readLimits({ RELAY_TOTAL_BYTES: slip })).toThrow(`RELAY_TOTAL_BYTES must be a number above 0`);
  }
  expect([{}, { RELAY_COPIES: "on" }, { RELAY_COPIES: "off" }].map(keepsCopies)).toEqual([true, true, false]);
  expect(() => keepsCopies({ RELAY_COPIES: "no" })).toThrow("RELAY_COPIES must be on or off");
});

test("a new room counts against a household for an hour", () => {
  expect(withNewRoom([0, 10], 3_599_999, 2)).toBeUndefined();
  expect(withNewRoom([0, 10], 3_600_000, 2)).toEqual([10, 3_600_000]);
  const addresses = ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8:0:0:5:6:7:8"];
  expect(addresses.map(householdOf)).toEqual(["192.0.2.1", "::ffff:192.0.2.1", "2001:db8:0:0", "2001:db8:0:0"]);
});
