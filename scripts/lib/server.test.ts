import fs from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { findRelay } from "../../lib/sync";
import { serve } from "./server.js";

const TEXT = "0123456789".repeat(100);
const folder = fs.mkdtempSync(path.join(tmpdir(), "svarta-maja-files-"));
let site;

beforeAll(async () => {
  const files = {
    "out/404.html": "Not here",
    "out/game/index.html": "Game",
    "out/rules/index.html": TEXT,
    "out/rules/index.html.gz": gzipSync(TEXT),
    "out/empty/other.txt": "",
    "out/_next/static/a.js": TEXT,
    "out/_next/static/a.js.gz": gzipSync(TEXT),
    "out/large.bin": Buffer.alloc(32 * 2 ** 20),
    "out/.built-from": "hidden",
    "outside.txt": "hidden",
  };
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  site = await serve({ folder: path.join(folder, "out"), basePath: "/maja" });
});

afterAll(async () => {
  await site.close();
  fs.rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is. */
const ask = (file) => new Promise((resolve) => get({ host: "127.0.0.1", port: site.port, path: file }, resolve));

test.each([
  ["bytes=2-4", 206, "bytes 2-4/1000", "234"],
  ["bytes=-100", 206, "bytes 900-999/1000", TEXT.slice(-100)],
  ["bytes=995-2000", 206, "bytes 995-999/1000", "56789"],
  ["bytes=500-100", 416, "bytes */1000", ""],
  ["bytes=1000-", 416, "bytes */1000", ""],
  ["pages=1", 200, null, TEXT],
])("Range: %s gets %i", async (range, ...expected) => {
  const response = await fetch(`${site.url}_next/static/a.js`, { headers: { range } });
  expect([response.status, response.headers.get("Content-Range"), await response.text()]).toEqual(expected);
});

test("a script is sent compressed to those who take it, and kept for good", async () => {
  for (const [accepted, encoding] of [
    ["gzip, br", "gzip"],
    ["identity", undefined],
    ["gzip;q=0", undefined],
  ]) {
    const response = await fetch(`${site.url}_next/static/a.js`, { headers: { "Accept-Encoding": accepted } });
    const headers = Object.fromEntries(response.headers);
    expect([headers["content-encoding"], await response.text()]).toEqual([encoding, TEXT]);
    expect(headers).toMatchObject({
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "max-age=31536000, immutable",
      vary: "Accept-Encoding",
    });
  }
});

test("so is a page, which is asked for anew each time", async () => {
  const response = await fetch(`${site.url}rules/?game=1`);
  expect(await response.text()).toBe(TEXT);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
  });
});

test.each([
  ["/maja/game/?id=1", 200],
  ["/maja/game", 200],
  ["/", 302],
  ["/maja/none", 404],
  ["/maja/empty/", 404],
  ["/maja/.built-from", 404],
  ["/maja/../outside.txt", 403],
  ["/maja/%2e%2e/outside.txt", 403],
  ["/maja/%", 400],
  ["/maja/a%00", 400],
])("%s gets %i", async (file, status) => expect((await ask(file)).resume().statusCode).toBe(status));

test("a cancelled download closes its file", async () => {
  const opened = vi.spyOn(fs, "createReadStream");
  for (let count = 0; count < 10; count++) (await ask("/maja/large.bin")).destroy();
  const streams = opened.mock.results.map(({ value }) => value);
  await vi.waitFor(() => expect(streams.map(({ closed }) => closed)).toEqual(Array(10).fill(true)), 20_000);
  expect(streams.some(({ readableEnded }) => readableEnded)).toBe(false);
});

test("the app can tell that a plain file server has no relay", async () => {
  expect(await findRelay(`${site.url}relay/`)).toBe("none");
});
