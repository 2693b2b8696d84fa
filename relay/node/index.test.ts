import { randomBytes } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { newInvitation } from "../../lib/sync";
import { householdOf, LIMITS, readLimits, withNewRoom } from "../limits";
import { serveWithRelay } from "../testing/site";
import { Wire } from "../testing/wire";

let site;
afterEach(() => site?.close());

async function enter(invitation = newInvitation("table"), headers = {}) {
  const wire = new Wire(site.url, invitation, headers);
  await wire.enter();
  return wire;
}

test("a relay at its total size refuses writes, says so once, and has space again when a room is closed", async () => {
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

  anna.say({ type: "close", why: "stopped" });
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

test("a message far over the limit is cut off unread", async () => {
  site = await serveWithRelay();
  const anna = await enter();
  anna.socket.send("A".repeat(2 ** 20));
  expect(await anna.closed).toBe(1009);
  expect(await (await enter()).put(1)).toMatchObject({ type: "stored" });
});

test("the host changes a limit by name, and a slip is named", () => {
  expect(readLimits({ RELAY_SOCKETS_PER_ROOM: "8", RELAY_BURST: "" })).toEqual({ ...LIMITS, socketsPerRoom: 8 });
  for (const slip of ["5 GB", "0", "-1", "Infinity"]) {
    expect(() => readLimits({ RELAY_TOTAL_BYTES: slip })).toThrow(`RELAY_TOTAL_BYTES must be a number above 0`);
  }
});

test("a new room counts against a household for an hour", () => {
  const limits = { ...LIMITS, newRoomsPerHour: 2 };
  expect(withNewRoom([0, 10], 3_599_999, limits)).toBeUndefined();
  expect(withNewRoom([0, 10], 3_600_000, limits)).toEqual([10, 3_600_000]);
  const addresses = ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8:0:0:5:6:7:8"];
  expect(addresses.map(householdOf)).toEqual(["192.0.2.1", "::ffff:192.0.2.1", "2001:db8:0:0", "2001:db8:0:0"]);
});
