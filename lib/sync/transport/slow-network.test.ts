import { randomBytes } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryRelay } from "../../../relay/testing/memory";
import { openPhone } from "../../../relay/testing/phone";
import { newInvitation } from "./invitation";

const BYTES_PER_MILLISECOND = 5;
/** Each is sealed to nearly the most that an envelope takes. */
const history = Array.from({ length: 4 }, () => randomBytes(180_000).toString("base64"));
let relay;
/** When each message from a slow phone reached the relay. */
let heardAt;

/** One direction of a slow line: a message arrives when all before it have, and its own last byte. */
function line() {
  let freeAt = 0;
  return (text, deliver) => {
    freeAt = Math.max(freeAt, Date.now()) + Math.ceil(text.length / BYTES_PER_MILLISECOND);
    setTimeout(deliver, freeAt - Date.now());
  };
}

function slowDown() {
  vi.stubGlobal(
    "WebSocket",
    class {
      send;
      close;
      constructor(url) {
        const [socket, up, down] = [new relay.WebSocket(url), line(), line()];
        socket.onopen = () => this.onopen?.();
        socket.onmessage = (event) => down(event.data, () => this.onmessage?.(event));
        this.send = (text) => up(text, () => (heardAt.push(Date.now()), socket.send(text)));
        this.close = () => socket.close();
      }
    },
  );
}

beforeEach(() => {
  vi.useFakeTimers();
  [relay, heardAt] = [memoryRelay(), []];
  vi.stubGlobal("WebSocket", relay.WebSocket);
});

afterEach(async () => {
  await relay.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a long history comes down at 5 kB/s on one socket, and the relay hears from the phone meanwhile", async () => {
  const invitation = newInvitation("group");
  const anna = openPhone("http://anna/", { invitation });
  for (const content of history) void anna.room.send(content);
  await vi.advanceTimersByTimeAsync(1000);
  slowDown();
  const bo = openPhone("http://bo/", { invitation });
  await vi.advanceTimersByTimeAsync(210_000);
  expect([bo.statuses, bo.contents]).toEqual([[{ kind: "live" }], history]);
  expect(Math.max(...heardAt.slice(1).map((at, index) => at - heardAt[index]))).toBeLessThan(30_000);
});

test("a long history goes up at 5 kB/s on one socket", async () => {
  const invitation = newInvitation("group");
  slowDown();
  const anna = openPhone("http://anna/", { invitation });
  const sent = Promise.all(history.map((content) => anna.room.send(content)));
  await vi.advanceTimersByTimeAsync(420_000);
  expect(anna.statuses.map(({ kind }) => kind)).not.toContain("offline");
  expect(relay.contents(invitation)).toEqual(history);
  expect((await sent).every(({ ok }) => ok)).toBe(true);
});

test("the relay in memory goes offline for one phone, and back to an older copy", async () => {
  const invitation = newInvitation("table");
  const [anna, bo] = ["anna", "bo"].map((name) => openPhone("", { invitation, relay: relay.address(name) }));
  void anna.room.send(1);
  await vi.advanceTimersByTimeAsync(10);
  const older = relay.copy();
  relay.setOnline("bo", false);
  void anna.room.send(2);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([bo.room.status.kind, bo.contents]).toEqual(["offline", [1]]);
  await relay.restore(older);
  relay.setOnline("bo", true);
  for (const { room } of [anna, bo]) room.reconnect();
  await vi.advanceTimersByTimeAsync(10);
  expect([anna.losses, bo.losses, bo.room.status.kind, relay.contents(invitation)]).toEqual([1, 0, "live", [1]]);
});
