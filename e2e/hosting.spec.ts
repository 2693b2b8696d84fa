import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { newInvitation } from "../lib/sync/transport/invitation";
import { runCommand } from "../relay/testing/command";
import { Wire } from "../relay/testing/wire";
import { serveOnMiniflare, SITE } from "../scripts/lib/cloudflare.js";
import { addContentPolicy } from "../scripts/lib/content-policy.js";
import { relayUrl } from "../scripts/lib/relay-url.js";
import { ROOT } from "../scripts/lib/run.js";
import { EXPORT_FOLDER, serve } from "../scripts/lib/server.js";
import { test } from "./support/relay";
import { expect } from "./support/test";

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the host's own files install the app for use offline, with the relay beside them", async ({
    page,
    context,
  }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(await page.evaluate(async () => (await fetch("relay/health")).json())).toMatchObject({
      relay: "svarta-maja",
    });
    for (const [file, status, keeping] of [
      ["./", 200, /no-cache|max-age=0/],
      [(await page.locator("script[src]").first().getAttribute("src")) ?? "", 200, /immutable/],
      ["nowhere/", 404, /no-store/],
      ["_next/static/chunks/missing.js", 404, /no-store/],
    ] as const) {
      const response = await page.request.get(file);
      expect([response.status(), response.headers()], file).toMatchObject([
        status,
        {
          "cache-control": expect.stringMatching(keeping),
          "content-security-policy": "frame-ancestors 'none'",
          "referrer-policy": "same-origin",
        },
      ]);
      if (status === 404) expect(await response.text()).toContain("Svarta Maja");
    }
    await context.setOffline(true);
    await page.goto("new/");
    await expect(page.getByRole("button", { name: /^Start game/ })).toBeVisible();
  });

  test("the host's own answer for a part that is missing during a deploy does not block the update", async ({
    page,
  }, info) => {
    const folder = info.outputPath("site");
    const onCloudflare = process.env.TEST_SITE !== undefined;
    cpSync(onCloudflare ? SITE : EXPORT_FOLDER, folder, { recursive: true });
    const miniflare = onCloudflare ? await serveOnMiniflare({}, folder) : undefined;
    const site = miniflare ?? (await serve({ folder }));
    const part = "_next/static/chunks/next-version.js";
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
        return worker?.state;
      });
    try {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      // The next version's worker is out, and one of its parts is not yet.
      const worker = path.join(folder, "sw.js");
      writeFileSync(
        worker,
        readFileSync(worker, "utf8").replace('[{"url":', `[{"url":"${part}","revision":null},{"url":`),
      );
      await miniflare?.restart();
      expect(await update()).toBe("redundant");
      writeFileSync(path.join(folder, part), "// The next version");
      await miniflare?.restart();
      expect(await update()).toMatch(/^(installed|activat)/);
    } finally {
      await page.close();
      await site.close();
    }
  });
});

test("the host's own cookie keeps one secret through an erasure, and from another origin", async ({
  page,
  context,
  baseURL,
}) => {
  const entryPoints = [path.join(ROOT, "lib/sync/transport/secret-cookie.ts")];
  const define = { "process.env.RELAY_URL": '""', "process.env.BASE_PATH": '""' };
  const [client] = buildSync({
    entryPoints,
    bundle: true,
    globalName: "self.cookie",
    define,
    write: false,
  }).outputFiles;
  // A page of the origin where the app does not run.
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto("relay/health");
    await tab.addScriptTag({ content: client?.text });
  }
  const kept = await Promise.all(tabs.map((tab, index) => tab.evaluate(`cookie.keepSecret("${index}".repeat(32))`)));
  expect(kept).toEqual([{ ok: true, value: expect.stringMatching(/^(0|1){32}$/) }, kept[0]]);
  const secret = (kept[0] as { value: string }).value;
  const held = { ok: true, value: { secret, copies: true } };

  const devtools = await context.newCDPSession(page);
  const storageTypes = "local_storage,indexeddb,cache_storage,service_workers,file_systems";
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes });
  expect([await page.evaluate("cookie.readSecret()"), await page.evaluate("document.cookie")]).toEqual([
    held,
    expect.stringMatching(/^maja-copy\d*=auto\.auto$/),
  ]);
  expect((await context.cookies()).filter(({ value }) => value !== "auto.auto")).toMatchObject([
    { httpOnly: true, sameSite: "Strict", path: "/relay/secret" },
  ]);

  // Another port is the same site, so the browser sends the cookie along.
  const folder = test.info().outputPath("other");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "index.html"), "Another site");
  const other = await serve({ folder });
  try {
    const stranger = await context.newPage();
    await stranger.goto(other.url);
    const body = JSON.stringify({ secret: "f".repeat(32), replaces: secret });
    const read = await stranger.evaluate(
      async ([url = "", body]) => {
        const requests: RequestInit[] = [
          {},
          { mode: "no-cors" },
          { headers: { "svarta-maja-origin": location.origin } },
        ];
        const ask = (request: RequestInit) => fetch(url, { method: "POST", credentials: "include", body, ...request });
        return Promise.all(
          requests.map((request) =>
            ask(request).then(
              (answer) => answer.text(),
              () => "refused",
            ),
          ),
        );
      },
      [`${baseURL}relay/secret`, body],
    );
    expect([read, await page.evaluate("cookie.readSecret()")]).toEqual([["refused", "refused", "refused"], held]);
  } finally {
    await other.close();
  }
  expect([await page.evaluate("cookie.eraseSecret()"), await context.cookies()]).toEqual([
    { ok: true, value: null },
    [],
  ]);
});

test("a static host's pages reach the relay in RELAY_URL, which their policy names", async ({ page, relay }, info) => {
  const folder = info.outputPath("static");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "index.html"), '<meta charSet="utf-8"/><script src="sync.js"></script>');
  process.env.RELAY_URL = relay.url.replace("http", "ws");
  addContentPolicy(folder);
  const define = { "process.env.RELAY_URL": JSON.stringify(relayUrl()), "process.env.BASE_PATH": '""' };
  delete process.env.RELAY_URL;
  const contents = 'export * from "./lib/sync"; export * from "./lib/sync/transport/connection";';
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    globalName: "sync",
    define,
    outfile: path.join(folder, "sync.js"),
  });
  const { host } = new URL(relay.url);
  expect(readFileSync(path.join(folder, "index.html"), "utf8")).toContain(
    `connect-src 'self' http://${host} ws://${host};`,
  );

  const site = await serve({ folder });
  try {
    await page.goto(site.url);
    const outcome = await page.evaluate(async () => {
      const { findRelay, newInvitation, RoomConnection } = window.sync;
      const nothing = async () => undefined;
      const room = new RoomConnection({
        invitation: newInvitation("table"),
        cursor: null,
        onPage: nothing,
        onLost: nothing,
      });
      return [await findRelay(), (await room.send("a deal")).ok, room.status.kind];
    });
    expect(outcome).toEqual(["found", true, "live"]);
  } finally {
    await site.close();
  }
});

test.describe("the command", () => {
  test("serves the app and the relay on one port, says goodbye, and leaves one whole file", async () => {
    const [dataDir, table] = [test.info().outputPath("data"), newInvitation("table")];
    for (const [signal, number] of [
      ["SIGINT", 1],
      ["SIGTERM", 2],
    ] as const) {
      const command = await runCommand(dataDir);
      const anna = new Wire(command.url, table);
      try {
        expect(await (await fetch(command.url)).text()).toContain("Svarta Maja");
        await anna.enter();
        expect(await anna.put(signal)).toMatchObject({ type: "stored", number });
      } finally {
        expect(await command.end(signal)).toBe(0);
      }
      expect(await anna.closed).toBe(1001);
      expect(command.log()).not.toMatch(/error|could not/i);
      expect(statSync(path.join(dataDir, "relay.sqlite-wal"), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
    }
  });

  test("names a setting that it cannot follow", async () => {
    const dataDir = test.info().outputPath("data");
    await expect(runCommand(dataDir, { BASE_PATH: "/maja" })).rejects.toThrow("built for /, not for /maja");
    await expect(runCommand(dataDir, { RELAY_ROOM_BYTES: "1 MB" })).rejects.toThrow(
      "RELAY_ROOM_BYTES must be a number",
    );
    await expect(runCommand(path.join(ROOT, "package.json"))).rejects.toThrow("The relay cannot keep its data in");
    const otherProcessor = `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'s390x'})`;
    await expect(runCommand(dataDir, { NODE_OPTIONS: otherProcessor })).rejects.toThrow(
      /libsql, has no working binary for \w+ on s390x/,
    );
  });
});
