import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { WHOLE_GAME } from "../lib/testing/games";
import { launchOptions } from "../scripts/lib/chromium.js";
import { exportTo } from "../scripts/lib/export.js";
import { filesUnder } from "../scripts/lib/files.js";
import { EXPORT_FOLDER, serve } from "../scripts/lib/server.js";
import { addWorker } from "../scripts/lib/worker.js";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { actAsPlainHttp } from "./support/faults";
import { openWhole } from "./support/loading";
import { ROUTES } from "./support/routes";
import { downloadBackup } from "./support/settings";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

// Only the whole browser can say whether an app may be installed.
test.use({ serviceWorkers: "allow", launchOptions: launchOptions() });

async function visitOnce(page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** One visit to Home, then the server stops: Playwright's offline switch has gaps around workers. */
async function expectWorksOffline(page, folder: string, basePath: string) {
  const site = await serve({ folder, basePath });
  await visitOnce(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { url, data } = await devtools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...manifest.icons, { src: apple, sizes: "180x180" }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  await site.close();
  await devtools.send("Network.clearBrowserCache");

  // Every part that is loaded on demand is one of these files.
  const files = filesUnder(folder)
    .map((file) => path.relative(folder, file).replaceAll(path.sep, "/"))
    .filter((file) => !/^(sw\.js|\.built-from|icons\/.*-512\.png|.*\.gz)$/.test(file));
  const missing = await page.evaluate(async (files) => {
    const found = await Promise.all(
      files.map((file) =>
        fetch(file).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    );
    return files.filter((_, index) => !found[index]);
  }, files);
  expect(missing).toEqual([]);

  for (const route of [...ROUTES, "settings"]) {
    await page.goto(`${site.url}${route}?id=never-visited`);
    await expect(page.getByRole("heading", { level: 1 }), route).toBeVisible();
    await expect(page.getByText(/Something went wrong|No such page/), route).toBeHidden();
  }
  await page.goto(`${site.url}no-such-page/`);
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();

  const table = new Table(page);
  await table.start(site.url);
  await table.play(...WHOLE_GAME.slice(0, 2));
  await page.reload();
  await table.expectTotals([4, 20, 22, 6]);
  await page.evaluate("window.samePage = true");
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("Works offline")).toBeVisible();
  expect(await page.evaluate("window.samePage")).toBe(true);
  expect(page.url()).toBe(`${site.url}settings/`);
  expect(JSON.parse((await downloadBackup(page)).buffer.toString()).games).toHaveLength(1);
  await page.getByRole("radio", { name: "Svenska" }).check();
  await expect(page.getByText("Fungerar utan nät")).toBeVisible();
}

test("after one visit the whole app works with the server stopped @journey", async ({ page }) => {
  await expectWorksOffline(page, EXPORT_FOLDER, "");
});

test("so it does under a sub-path", async ({ page }) => {
  // The path is compiled in, so this takes a build of its own.
  test.setTimeout(600_000);
  const folder = test.info().outputPath("export");
  await exportTo(folder, "/kort/maja");
  await expectWorksOffline(page, folder, "/kort/maja");
});

test("an install that failed is tried again when the network returns", async ({ page }) => {
  const folder = test.info().outputPath("export");
  cpSync(EXPORT_FOLDER, folder, { recursive: true });
  const [file, away] = [path.join(folder, "rules/index.html"), path.join(folder, "away")];
  renameSync(file, away);
  const site = await serve({ folder });
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (url) => {
      const registration = await register(url);
      window.first ??= registration.installing;
      return registration;
    };
  });
  await page.goto(`${site.url}settings/`);
  await page.waitForFunction(() => window.first?.state === "redundant");
  await expect(page.getByText("Not ready for offline use yet")).toBeVisible();
  renameSync(away, file);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Works offline")).toBeVisible({ timeout: 60_000 });
  await site.close();
});

/** Turns an export into a later version, in which every script has a new address and every page a mark. */
async function release(folder: string) {
  renameSync(path.join(folder, "_next/static/chunks"), path.join(folder, "_next/static/newer"));
  // The server would send these in place of the changed files.
  for (const file of filesUnder(folder).filter((name) => name.endsWith(".gz"))) rmSync(file);
  for (const file of filesUnder(folder).filter((name) => /\.(html|txt|js)$/.test(name))) {
    const text = readFileSync(file, "utf8").replaceAll("static/chunks/", "static/newer/");
    // The content policy holds the hashes of the scripts as they were.
    writeFileSync(file, text.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, '<meta name="newer"/>'));
  }
  await addWorker(folder);
}

test("a new version waits, is offered, and never reloads a game", async ({ page, context }) => {
  const folder = test.info().outputPath("export");
  cpSync(EXPORT_FOLDER, folder, { recursive: true });
  const site = await serve({ folder });
  const isNewer = (tab) => tab.evaluate(() => document.querySelector("script[src*='static/newer/']") !== null);
  await visitOnce(page, site.url);
  await expect(page.getByText("A new version is ready")).toBeHidden();
  const table = new Table(page);
  await table.start(site.url);
  await table.play(WHOLE_GAME[0]);

  await release(folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null), { timeout: 60_000 })
    .toBe(true);
  await site.close();
  await page.reload();
  await table.enter(WHOLE_GAME[1]);
  expect(await isNewer(page)).toBe(false);
  await expect(page.getByText("A new version is ready")).toBeHidden();
  await page.evaluate("window.samePage = true");

  const home = await context.newPage();
  await home.goto(site.url);
  await expect(home.getByText("A new version is ready")).toBeVisible();
  await expectAccessible(home);
  await expectFitsEverywhere(home);
  await home.getByRole("button", { name: "Later" }).click();
  await home.getByRole("link", { name: "Settings", exact: true }).click();
  await expect(home.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await expect(home.getByText("A new version is ready")).toBeHidden();
  await home.goto(site.url);
  await Promise.all([home.waitForEvent("load"), home.getByRole("button", { name: "Update" }).click()]);
  await expect(home.getByRole("link", { name: "New game" })).toBeVisible();
  expect(await isNewer(home)).toBe(true);
  await expect(home.getByText("A new version is ready")).toBeHidden();

  // The game goes on in the old version, which still finds the parts that it had not loaded.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await table.save();
  await table.tap("Game menu");
  await expect(table.dialog.getByRole("button", { name: /^Players and seats/ })).toBeVisible();
  expect(await page.evaluate("window.samePage")).toBe(true);
  await page.reload();
  await table.expectTotals([4, 20, 22, 6]);
  expect(await isNewer(page)).toBe(true);
});

test("over plain HTTP, a game that is open can be played to its end after the server has gone", async ({
  page,
  context,
}) => {
  await actAsPlainHttp(context);
  const site = await serve();
  const table = new Table(page);
  await table.start(site.url);
  await openWhole(page, page.url());
  await site.close();
  await table.play(...WHOLE_GAME.slice(0, 2));
  await table.tap("Sheet");
  await expect(table.sheet).toBeVisible();
  await table.menu("Stop the game");
  await page.getByRole("button", { name: /^Finish/ }).click();
  await table.tap("Result");
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
  await table.tap("Play again");
  await expect(table.title).toHaveText("Deal 1");
});
