// Like the room's tests, these run against Node in `npm test`, and against Miniflare in `npm run test:cloudflare`.
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { newInvitation, ownCopy, secretOf } from "../lib/sync/transport/invitation";
import { ORIGIN_HEADER } from "../lib/sync/transport/messages";
import { eraseSecret, keepSecret, readSecret } from "../lib/sync/transport/secret-cookie";
import { serveOnMiniflare } from "../scripts/lib/cloudflare.js";
import { filesUnder } from "../scripts/lib/files.js";
import { serve } from "../scripts/lib/server.js";
import { serveWithRelay } from "./testing/site";
import { Wire } from "./testing/wire";

const onCloudflare = process.env.TEST_HOST === "cloudflare";
const BASE_PATH = onCloudflare ? "" : "/kort/maja";
const [first, second] = [1, 2].map(() => secretOf(newInvitation("own")));
const realFetch = fetch;
let host;

async function start(settings = {}) {
  host = await (onCloudflare ? serveOnMiniflare(settings) : serveWithRelay({ basePath: BASE_PATH, settings }));
}

/** A browser at `origin`, whose requests a proxy passes to the host. Like one over plain HTTP, it sends no `Sec-Fetch-Site`. */
function browserAt(origin) {
  const browser = { jar: new Map(), asked: [], answers: [] };
  vi.stubGlobal("location", { origin });
  vi.stubEnv("BASE_PATH", BASE_PATH);
  vi.stubGlobal("fetch", async (url, request) => {
    browser.asked.push(url);
    const cookie = ["theme=dark", ...browser.jar.values()].join("; ");
    const headers = { ...request.headers, origin, cookie };
    const response = await realFetch(new URL(new URL(url).pathname, host.url), { ...request, headers });
    browser.answers.push(response.headers);
    for (const [pair, age] of response.headers.getSetCookie().map((line) => line.split("; "))) {
      if (pair.startsWith("maja-copy")) browser.signed = age !== "Max-Age=0";
      else if (age === "Max-Age=0") browser.jar.delete(pair.split("=")[0]);
      else browser.jar.set(pair.split("=")[0], pair);
    }
    return response;
  });
  return browser;
}

afterEach(async () => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  await host.close();
});

test.each([
  ["https://kort.example", "__Secure-", "; Secure"],
  ["http://192.0.2.1:3000", "", ""],
])("at %s the cookie is hidden from scripts, kept to one path and renewed by each visit", async (origin, mark, end) => {
  await start();
  vi.stubEnv("RELAY_URL", "https://elsewhere.example");
  const browser = browserAt(origin);
  expect((await readSecret()).value).toEqual({ secret: null, copies: true });
  expect([browser.jar.size, (await keepSecret(first)).value]).toEqual([0, first]);
  expect((await readSecret()).value.secret).toBe(first);
  const [name] = browser.jar.keys();
  expect(name.startsWith(`${mark}svarta-maja`)).toBe(true);
  expect(browser.answers.at(-1).getSetCookie()).toEqual([
    `${name}=${first}; Max-Age=34560000; Path=${BASE_PATH}/relay/secret; HttpOnly; SameSite=Strict${end}`,
    `maja-copy${new URL(origin).port}=auto.auto; Max-Age=34560000; Path=${BASE_PATH}/; SameSite=Strict${end}`,
  ]);
  expect(new Set(browser.answers.map((headers) => headers.get("Cache-Control")))).toEqual(new Set(["no-store"]));
  expect(new Set(browser.asked)).toEqual(new Set([`${origin}${BASE_PATH}/relay/secret`]));
});

test("a secret is replaced only by a phone that has seen it, and can be erased", async () => {
  await start();
  const browser = browserAt("https://kort.example");
  await keepSecret(first);
  expect([(await keepSecret(second)).value, (await keepSecret(second, "0".repeat(32))).value]).toEqual([first, first]);
  expect([(await keepSecret(second, first)).value, browser.jar.size]).toEqual([second, 1]);
  expect([(await eraseSecret()).ok, browser.jar.size, (await readSecret()).value.secret]).toEqual([true, 0, null]);
  expect(browser.signed).toBe(false);
  expect((await keepSecret(first, second)).value).toBe(first);
});

test("tabs that each bring a secret at once all end with the same one", async () => {
  await start();
  const browser = browserAt("https://kort.example");
  const kept = await Promise.all(Array.from({ length: 5 }, () => keepSecret(secretOf(newInvitation("own")))));
  const { secret } = (await readSecret()).value;
  expect([kept.map(({ value }) => value), browser.jar.size]).toEqual([Array(5).fill(secret), 1]);
});

test("another origin is told nothing and changes nothing, and nor does junk", async () => {
  await start();
  const [origin, other] = ["https://kort.example", "https://other.kort.example"];
  const browser = browserAt(origin);
  await keepSecret(first);
  const [cookie] = browser.jar.values();
  const own = { origin, [ORIGIN_HEADER]: origin };
  const body = JSON.stringify({ secret: second, replaces: first });
  for (const [status, request] of [
    [403, { method: "GET", headers: own }],
    [403, { method: "OPTIONS", headers: { origin: other, "Access-Control-Request-Headers": ORIGIN_HEADER } }],
    [403, { body, headers: {} }],
    [403, { body, headers: { origin: other } }],
    [403, { body, headers: { ...own, origin: other } }],
    [403, { body, headers: { origin: "null", [ORIGIN_HEADER]: "null" } }],
    [403, { body, headers: { origin: other, [ORIGIN_HEADER]: other, "Sec-Fetch-Site": "same-site" } }],
    [400, { body: "{", headers: own }],
    [400, { body: JSON.stringify({ secret: `${second}; Domain=example`, replaces: first }), headers: own }],
  ]) {
    const headers = { ...request.headers, cookie };
    const response = await realFetch(`${host.url}relay/secret`, { method: "POST", ...request, headers });
    const granted = [...response.headers.keys()].filter((name) => /^(access-control|set-cookie)/.test(name));
    expect([response.status, granted, await response.text()], JSON.stringify(request)).toEqual([status, [], ""]);
  }
});

test("a host with copies turned off says so, and sets no cookie", async () => {
  await start({ RELAY_COPIES: "off" });
  const browser = browserAt("https://kort.example");
  expect((await readSecret()).value).toEqual({ secret: null, copies: false });
  expect([(await keepSecret(first)).error, browser.jar.size]).toEqual(["copies-off", 0]);
});

test("a browser that keeps no cookies, a host that is down and a site of files alone are told apart", async () => {
  await start();
  browserAt("https://kort.example").jar.set = () => undefined;
  expect((await keepSecret(first)).error).toBe("no-cookies");
  await host.stop();
  for (const ask of [readSecret, eraseSecret, () => keepSecret(first)]) expect((await ask()).error).toBe("unreachable");
  await host.close();
  host = await serve({ folder: import.meta.dirname, basePath: BASE_PATH });
  expect((await readSecret()).error).toBe("no-host");
});

test("the host's files and log hold neither the secret nor a name", async () => {
  const printed = ["log", "info", "warn", "error"].map((level) => vi.spyOn(console, level));
  await start();
  browserAt("https://kort.example");
  const phone = new Wire(host.url, ownCopy((await keepSecret(first)).value));
  const envelope = phone.envelope({ name: "Annabella" });
  await phone.enter();
  phone.say(envelope);
  await phone.next("stored");
  await keepSecret(second, first);

  const log = JSON.stringify(printed.flatMap((spy) => spy.mock.calls)) + (host.log?.() ?? "");
  const kept = Buffer.concat([...filesUnder(host.dataDir).map((file) => readFileSync(file)), Buffer.from(log)]);
  expect(kept.includes(envelope.body)).toBe(true);
  for (const secret of [first, second, Buffer.from(first, "hex"), phone.keys.token, "Annabella"]) {
    expect(kept.includes(secret), String(secret)).toBe(false);
  }
});
