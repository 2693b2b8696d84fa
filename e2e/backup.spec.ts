import { truncateSync, writeFileSync } from "node:fs";
import { backupBytes, FROZEN_BACKUP } from "../lib/testing/backups";
import { deletedGame, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { testHistory } from "../lib/testing/history";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { failWrites, storedRecords } from "./support/faults";
import { openWhole } from "./support/loading";
import { seed } from "./support/seed";
import { chooseBackup, confirmRestore, downloadBackup, eraseAll } from "./support/settings";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("a backup brings everything back to an erased phone, and a second restore adds nothing @journey", async ({
  page,
}) => {
  const table = new Table(page);
  await page.goto("settings/");
  await expect(page.getByText("No backup yet")).toBeVisible();
  await chooseBackup(page, FROZEN_BACKUP);
  await expect(table.dialog.getByRole("listitem")).toHaveText([
    "5 new games",
    "1 game under Recently deleted",
    /^1 game where the copies disagree/,
    "5 new players",
    "Place or note for 1 evening",
    "1 set of house rules",
    /^Language, theme and screen/,
  ]);
  expect((await storedRecords(page)).games).toEqual([]);
  await confirmRestore(page);
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await table.tap("Done");
  const before = await storedRecords(page);

  const { name, buffer } = await downloadBackup(page);
  expect(name).toMatch(/^svarta-maja-\d{4}-\d\d-\d\d\.json$/);
  await page.reload();
  await expect(page.getByText(/Last backup: \w+day/)).toBeVisible();
  await eraseAll(page);
  await expect(page.getByText("No backup yet")).toBeVisible();

  await chooseBackup(page, buffer);
  await confirmRestore(page);
  await table.tap("Done");
  expect(await storedRecords(page)).toEqual(before);
  await chooseBackup(page, buffer);
  await expect(table.dialog).toContainText("Everything in this backup is already here");

  await table.open("whole");
  await table.expectTotals([59, 111, 48, 68]);
  await table.open("forked");
  await expect(page.getByRole("heading", { name: "Which is right?" })).toBeVisible();
});

test("players of the same name from another phone are offered as one", async ({ page }) => {
  const names = ["Anna", "Bo", "W".repeat(40), "Maria Magdalena Josefina af Silfverstolpe".slice(0, 40), "Elsa", "Åke"];
  await seed(page, [], testPlayers(names));
  await page.goto("settings/");
  const theirs = testPlayers(names).map((player, index) => ({ ...player, id: `z-${index}` }));
  await chooseBackup(page, await backupBytes({ players: theirs }));
  await expect(page.getByRole("switch", { name: "Anna is one person" })).toBeChecked();
  await page.getByRole("switch", { name: "Bo is one person" }).uncheck();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await confirmRestore(page);
  const { players } = await storedRecords(page);
  expect(
    players
      .filter(({ aliasOf }) => !aliasOf)
      .map(({ name }) => name)
      .sort(),
  ).toEqual([...names, "Bo"].sort());
});

test("a wrong, cut-off, too large or too new file gets its own message and changes nothing", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.goto("settings/");
  const before = await storedRecords(page);
  const file = test.info().outputPath("backup.json");
  const text = FROZEN_BACKUP.toString();

  for (const [content, message, size] of [
    ["Anna,Bo\n3,23", "not a Svarta Maja backup"],
    ["", "The file is empty"],
    [text.slice(0, 5000), "cut off"],
    [text.replace('"log":', '"log"'), "damaged"],
    [text.replace('"format":1', '"format":99'), "newer version"],
    [text, "at most 50 MB", 51 * 1024 * 1024],
  ] as const) {
    await page.keyboard.press("Escape");
    writeFileSync(file, content);
    if (size) truncateSync(file, size);
    await page.getByLabel("Restore from a backup").setInputFiles(file);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(message);
  }
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  expect(await storedRecords(page)).toEqual(before);
});

test("a long restore shows progress, stores nothing if it fails, and can be tried again", async ({ page }) => {
  await page.goto("settings/");
  await chooseBackup(page, await backupBytes(testHistory(300)));
  await expect(page.getByText("300 new games")).toBeVisible();
  await failWrites(page, "QuotaExceededError");
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("storage is full");
  expect((await storedRecords(page)).games).toEqual([]);

  await failWrites(page, "slow");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("progressbar", { name: "Restoring" })).toHaveAttribute("aria-valuenow", "100");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeDisabled();
  // It runs on, and says how it went, after the dialog is closed.
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await failWrites(page, null);
  await expect(page.getByRole("status")).toHaveText("The backup has been restored");
  expect((await storedRecords(page)).games).toHaveLength(300);
});

test("an installed iPhone app gives every file to the share sheet, and never says Downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { userAgent: { value: "iPhone" }, standalone: { value: true } });
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      // Safari refuses the first, as it does when the tap is too long ago.
      if (window.sent.push(files[0].name.split(".").at(-1)) === 1) throw new DOMException("", "NotAllowedError");
    };
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.goto("history/");
  await page.getByRole("button", { name: "Import and export" }).click();
  await page.getByRole("button", { name: "Download all games as CSV" }).click();
  await page.getByRole("button", { name: "Save or share it" }).click();
  await expect(page.getByText(".csv has been shared")).toBeVisible();
  expect(await page.evaluate("window.sent")).toEqual(["csv", "csv"]);
  await page.goto("settings/");
  await page.getByRole("button", { name: "Erase all data" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Download backup" }).click();
  await page.getByRole("button", { name: "Save or share it" }).click();
  await expect(page.getByText("The backup has been shared")).toBeVisible();
  await expect(page.getByText("Downloaded")).toHaveCount(0);
  expect([await page.evaluate("window.sent"), downloads]).toEqual([["json", "json"], []]);
});

test("a backup goes through the share sheet, and counts only if it was sent", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.opened = (window.opened ?? 0) + 1;
      if (window.opened === 1) throw new DOMException("", "AbortError");
      window.sent = await files[0].text();
    };
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
  });
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.goto("settings/");
  await page.getByRole("button", { name: "Share backup" }).click();
  await page.waitForFunction(() => window.opened === 1);
  await expect(page.getByText("No backup yet")).toBeVisible();

  // As when making the backup has outlasted the tap.
  await page.evaluate("navigator.userActivation.isActive = false");
  await page.getByRole("button", { name: "Share backup" }).click();
  await page.getByRole("button", { name: "Save or share it" }).click();
  await expect(page.getByText("Last backup:")).toBeVisible();
  expect(JSON.parse(await page.evaluate("window.sent")).games).toHaveLength(1);
});

test("a finished game suggests a backup, until the evening has one", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME, now: Date.now() - 3_600_000 })], testPlayers());
  await new Table(page).open("game");
  expect(JSON.parse((await downloadBackup(page, /^Save a backup/)).buffer.toString()).games).toHaveLength(1);
  await expectAccessible(page);
  await openWhole(page, page.url(), "Cecilia wins");
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Save a backup" })).toBeHidden();
});

test("a restore that is cancelled stores nothing, and can be started again", async ({ page }) => {
  await page.goto("settings/");
  await chooseBackup(page, await backupBytes(testHistory(300)));
  await expect(page.getByText("300 new games")).toBeVisible();
  await failWrites(page, "stuck");
  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByRole("progressbar", { name: "Restoring" })).toHaveAttribute("aria-valuenow", /^[1-9]/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("It was cancelled.");
  expect((await storedRecords(page)).games).toEqual([]);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "The backup has been restored" })).toBeVisible();
  expect((await storedRecords(page)).games).toHaveLength(300);
});

test("a restore offers the deleted and erased games that the file holds, and says all that will change", async ({
  page,
}) => {
  const games = ["erased", "deleted"].map((id, day) =>
    testGame({ id, play: WHOLE_GAME, now: Date.UTC(2025, 0, 10 + day, 18) }),
  );
  const [anna, ...others] = testPlayers();
  await seed(
    page,
    games.map((game) => deletedGame(game)),
    testPlayers(),
  );
  await page.goto("settings/");
  const table = new Table(page);
  await page.getByRole("button", { name: /^Recently deleted/ }).click();
  await page.getByRole("button", { name: /^Put it back.*Saturday/ }).click();
  await expect(page.getByText("The game is back.")).toBeVisible();
  await table.tap("Empty the list");
  await table.tap("Erase for good");
  await expect(table.dialog).toContainText("No deleted games");
  await table.open("deleted");
  await table.menu("Delete the game");
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();

  await page.goto("settings/");
  await chooseBackup(page, await backupBytes({ games }));
  await expect(table.dialog).toContainText("2 games that you have deleted or erased");
  await expect(page.getByRole("button", { name: "Restore", exact: true })).toBeDisabled();
  await page.keyboard.press("Escape");

  const renamed = { ...anna, name: "Annie", edits: { name: { clock: 1, by: "other" } } };
  await chooseBackup(page, await backupBytes({ games, players: [renamed, ...others] }));
  await page.getByRole("switch", { name: /^Friday,? 10 January/ }).check();
  await expect(table.dialog.getByRole("listitem")).toHaveText([/^1 game back in the history/, /Anna is renamed Annie/]);
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  await confirmRestore(page);
  const { summaries, erased } = await storedRecords(page);
  expect([summaries.map(({ shelf }) => shelf), erased]).toEqual([["deleted", "past"], []]);
});
