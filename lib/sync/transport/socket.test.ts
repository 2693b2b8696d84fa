import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LastingSocket } from "./socket";

let sockets;
let causes;
let lasting;

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, causes] = [[], []];
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal(
    "WebSocket",
    class {
      send = vi.fn();
      close = vi.fn();
      constructor() {
        sockets.push(this);
      }
    },
  );
  lasting = new LastingSocket("ws://localhost/", { opened() {}, heard() {}, dropped: (cause) => causes.push(cause) });
  vi.advanceTimersByTime(0);
  sockets[0].onmessage({ data: "pong" });
});

afterEach(() => {
  lasting.end();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a quiet socket is kept while it answers heartbeats, and given up when it does not", () => {
  vi.advanceTimersByTime(29_000);
  expect(sockets[0].send.mock.calls).toEqual([["ping"]]);
  sockets[0].onmessage({ data: "pong" });
  vi.advanceTimersByTime(29_000);
  expect(causes).toEqual([]);
  vi.advanceTimersByTime(2000);
  expect([causes, sockets.length, sockets[0].close.mock.calls.length]).toEqual([["failed"], 2, 1]);
});

test.each([
  [500, ["failed"]],
  [250_000, []],
])("13 s after an unanswered envelope of %i bytes, the drops are %j", (size, expected) => {
  lasting.send({ type: "put", id: "", body: "A".repeat(size) });
  vi.advanceTimersByTime(13_000);
  expect(causes).toEqual(expected);
});

test("the wait doubles up to 15 s, with jitter, until a socket has worked", () => {
  const waitAfterFailure = () => {
    const before = Date.now();
    sockets.at(-1).onclose();
    vi.advanceTimersToNextTimer();
    return Date.now() - before;
  };
  for (const longest of [500, 1000, 2000, 4000, 8000, 15_000, 15_000]) {
    expect(waitAfterFailure()).toSatisfy((wait) => wait >= longest / 2 && wait <= longest);
  }
  expect(new Set(Array.from({ length: 10 }, waitAfterFailure)).size).toBeGreaterThan(1);
  lasting.proved();
  expect(waitAfterFailure()).toBeLessThanOrEqual(500);
});

test("coming to the front or online replaces the socket at once, until it is ended", () => {
  const wake = () => {
    for (const [target, event] of [
      [document, "visibilitychange"],
      [window, "online"],
    ]) {
      target.dispatchEvent(new Event(event));
      vi.advanceTimersByTime(0);
    }
  };
  wake();
  expect([causes, sockets.length]).toEqual([["replaced", "replaced"], 3]);
  lasting.end();
  wake();
  expect([sockets.length, vi.getTimerCount()]).toEqual([3, 0]);
});
