import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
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
