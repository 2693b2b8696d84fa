import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { newInvitation } from "../lib/sync/transport/invitation";
import { runCommand } from "../relay/testing/command";
import { Wire } from "../relay/testing/wire";
import { addContentPolicy } from "../scripts/lib/content-policy.js";
import { relayUrl } from "../scripts/lib/relay-url.js";
import { ROOT } from "../scripts/lib/run.js";
import { serve } from "../scripts/lib/server.js";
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
    expect((await page.request.get("nowhere/")).status()).toBe(404);
    await context.setOffline(true);
    await page.goto("new/");
    await expect(page.getByRole("button", { name: /^Start game/ })).toBeVisible();
  });
});

test("a static host's pages reach the relay in RELAY_URL, which their policy names", async ({ page, relay }, info) => {
  const folder = info.outputPath("static");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "index.html"), '<meta charSet="utf-8"/><script src="sync.js"></script>');
  process.env.RELAY_URL = relay.url.replace("http", "ws");
  addContentPolicy(folder);
  const define = { "process.env.RELAY_URL": JSON.stringify(relayUrl()), "process.env.BASE_PATH": '""' };
  delete process.env.RELAY_URL;
  const entryPoints = [path.join(ROOT, "lib/sync/index.ts")];
  buildSync({ entryPoints, bundle: true, globalName: "sync", define, outfile: path.join(folder, "sync.js") });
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
  });
});
