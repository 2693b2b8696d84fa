import { testGame, testPlayers } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { failWrites, spyOnDatabase, storedRecords } from "./support/faults";
import { putRecords, seed } from "./support/seed";
import { downloadBackup } from "./support/settings";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const DEAL = "3Q 5 5 0";
const POINTS = [16, 5, 5, 0];

async function storedLog(page) {
  return (await storedRecords(page)).games[0].log;
}

test("a deal shows as saved only once a strict commit has ended", async ({ page }) => {
  await spyOnDatabase(page);
  const table = new Table(page);
  await table.start();
  await table.enter(DEAL);
  await failWrites(page, "slow");
  await table.saveButton.click();
  await expect.poll(() => page.evaluate("durabilities")).toEqual(["strict", "strict"]);
  // Long enough for a write that was shown too early to reach the screen.
  await page.waitForTimeout(500);
  await expect(table.title).toHaveText("Deal 1");
  await failWrites(page, null);
  await expect(table.title).toHaveText("Deal 2");
  await table.expectTotals(POINTS);
});

for (const [fault, cause] of [
  ["QuotaExceededError", "storage is full"],
  ["UnknownError", "lost its connection to the storage (UnknownError)"],
  ["abort", "lost its connection"],
  ["lost-answer", "lost its connection"],
] as const) {
  test(`a save that meets ${fault} keeps the entry, names the cause, and is stored once on a retry`, async ({
    page,
  }) => {
    const table = new Table(page);
    await table.start();
    await table.enter(DEAL);
    await failWrites(page, fault);
    await table.saveButton.click();
    await expect(page.getByRole("alert").filter({ hasText: "Not saved." })).toContainText(cause);
    await expect(table.title).toHaveText("Deal 1");
    await expect(table.button("Queen of spades to Anna")).toHaveAttribute("aria-pressed", "true");
    expect(await storedLog(page)).toHaveLength(fault === "lost-answer" ? 1 : 0);

    await failWrites(page, null);
    await table.save();
    await table.expectTotals(POINTS);
    await expect(page.getByText("Not saved.")).toBeHidden();
    expect(await storedLog(page)).toHaveLength(1);
  });
}

test("the browser's own quota is reported as a full storage", async ({ page, context, baseURL }) => {
  const table = new Table(page);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await table.seat();
  await table.tap("Start game");
  await expect(page.getByRole("alert").filter({ hasText: "Not saved." })).toContainText("storage is full");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await table.begin();
  expect((await storedRecords(page)).games).toHaveLength(1);
});

test("the reload that a failed save offers keeps the entry", async ({ page }) => {
  const table = new Table(page);
  await table.start();
  await table.enter(DEAL);
  await failWrites(page, "UnknownError");
  await table.saveButton.click();
  await expect(page.getByText("Not saved.")).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await Promise.all([page.waitForEvent("load"), table.tap("Reload")]);
  await table.save();
  await table.expectTotals(POINTS);
});

test("a database that was closed under the game is opened again", async ({ page }) => {
  await spyOnDatabase(page);
  const table = new Table(page);
  await table.start();
  await table.enter(DEAL);
  await page.evaluate("connections.forEach((connection) => connection.close())");
  await table.save();
  await table.expectTotals(POINTS);
  expect(await page.evaluate("connections.size")).toBe(2);
});

for (const [what, script, cause] of [
  ["is refused", `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }`, "SecurityError"],
  ["is missing", `Object.defineProperty(window, "indexedDB", { value: undefined })`, "MissingAPIError"],
  ["never answers", "IDBFactory.prototype.open = () => ({})", "TimeoutError"],
]) {
  test(`the app says so when IndexedDB ${what}`, async ({ page }) => {
    await page.addInitScript(script);
    const routes = what === "is refused" ? ["new/", "history/", "players/", "settings/"] : [];
    for (const route of ["./", "game/?id=any", ...routes]) {
      await page.goto(route);
      await expect(page.getByRole("alert").filter({ hasText: "cannot be opened" }), route).toContainText(cause);
    }
  });
}

test.describe("two tabs", () => {
  async function twoTables(page, context) {
    const [first, second] = [new Table(page), new Table(await context.newPage())];
    await first.start();
    await second.open(first.gameId);
    return [first, second];
  }

  /** Both tap Save before either has heard of the other. */
  async function saveAtOnce(first: Table, second: Table) {
    await failWrites(first.page, "slow");
    await first.saveButton.click();
    await second.saveButton.click();
    await failWrites(first.page, null);
  }

  test("that save the same deal give one deal", async ({ page, context }) => {
    const [first, second] = await twoTables(page, context);
    await first.enter(DEAL);
    await second.enter(DEAL);
    await saveAtOnce(first, second);
    await expect.poll(() => storedLog(page)).toHaveLength(2);
    await second.page.reload();
    for (const table of [first, second]) {
      await expect(table.title).toHaveText("Deal 2");
      await table.expectTotals(POINTS);
    }
  });

  test("that save it differently are asked which is right, and both follow the answer", async ({ page, context }) => {
    const [first, second] = await twoTables(page, context);
    await first.enter(DEAL);
    await second.enter("1 4Q 4 4");
    await saveAtOnce(first, second);
    for (const { page } of [first, second]) await page.getByRole("button", { name: /different versions/ }).click();
    await first.dialog.getByRole("region").filter({ hasText: "Bo 17" }).getByRole("button").click();
    await expect(second.dialog).toBeHidden();
    for (const table of [first, second]) {
      await expect(table.title).toHaveText("Deal 2");
      await table.expectTotals([1, 17, 4, 4]);
    }
    expect((await storedLog(page)).filter((entry) => entry.type === "record")).toHaveLength(2);
  });

  test("an old one stops writing after an upgrade, and can still make a backup", async ({ page, context }) => {
    const table = new Table(page);
    await table.start();
    await table.enter(DEAL);
    const newer = await context.newPage();
    await newer.goto("manifest.webmanifest");
    await newer.evaluate(
      () => new Promise((resolve) => (indexedDB.open("svarta-maja", 40).onsuccess = () => resolve(0))),
    );

    await table.saveButton.click();
    await expect(page.getByRole("alert").filter({ hasText: "Not saved." })).toContainText("A newer version");
    expect(await storedLog(page)).toEqual([]);
    await page.goto("settings/");
    expect(JSON.parse((await downloadBackup(page)).buffer.toString()).games).toHaveLength(1);
  });
});

test("damaged and newer records are reported, kept and backed up, and the rest still opens", async ({ page }) => {
  const [damaged, fine, newer] = ["damaged", "fine", "newer"].map((id) => testGame({ id, play: [DEAL] }));
  const stored = [{ ...damaged, log: [{ type: "record" }] }, fine, { ...newer, format: 4, novelty: "kept" }];
  await seed(page, [damaged, fine, newer], testPlayers());
  await putRecords(page, { games: stored, players: [{ id: "nobody" }] });

  const table = new Table(page);
  await table.open("fine");
  await table.expectTotals(POINTS);
  await table.open("damaged");
  await expect(page.getByText("What was saved is damaged")).toBeVisible();
  await table.open("newer");
  await expect(page.getByText("saved by a newer version")).toBeVisible();

  await page.goto("./");
  await expect(page.getByText("3 saved items cannot be opened")).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await page.getByRole("link", { name: "Details" }).click();
  await expect(page.getByRole("listitem")).toHaveText([
    /^Game: 2026-12-18, Anna, Bo, Cecilia, David\s*Damaged/,
    /^Game: .*From a newer version/,
    /^Player\s*Damaged/,
  ]);
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  expect(JSON.parse((await downloadBackup(page)).buffer.toString()).games).toEqual(stored);
  expect((await storedRecords(page)).games).toEqual(stored);
});
