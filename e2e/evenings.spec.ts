import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { changingTable, SIX } from "../lib/testing/changing-table";
import { playerId, testPlayers } from "../lib/testing/games";
import { gameOn } from "./support/archive";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { chooseBackup, confirmRestore, downloadBackup, eraseAll } from "./support/settings";
import { expect, test } from "./support/test";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const [FIRST, SECOND] = ["2025-11-07", "2025-11-14"];
const GAMES = [gameOn(FIRST, "19:00", { id: "first" }), gameOn(SECOND, "20:00", { id: "second" })];

async function write(page: Page, night: string, fields: { Place?: string; Note?: string }) {
  await page.goto(`history/?evening=${night}`);
  await page.getByRole("button", { name: /place or (a )?note/ }).click();
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function backUp(page: Page) {
  await page.goto("settings/");
  return (await downloadBackup(page)).buffer;
}

async function restore(page: Page, backup: Buffer) {
  await page.goto("settings/");
  await chooseBackup(page, backup);
  await confirmRestore(page);
}

async function moveFirstGame(page: Page, date: string) {
  await button(page, "Change the date of game 1").click();
  await page.getByLabel("Date", { exact: true }).fill(date);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a game in which people came and went is one game, with places for those who stayed", async ({ page }) => {
  await seed(page, [changingTable()], testPlayers(SIX));
  await page.goto("./");
  await expect(link(page, /^Eva won .* Anna 108 Cecilia 22 Eva 18 Filip 43$/)).toBeVisible();
  await page.goto("history/");
  await expect(page.getByText("1 evening · 1 game")).toBeVisible();
  await expect(
    link(page, "Game 1: Anna 108, Cecilia 22, Eva 18, Filip 43. Bo and David played part of the game. Eva won"),
  ).toBeVisible();
  await expectUsable(page);

  await link(page, /Eva won the evening/).click();
  await expect(page.getByRole("list", { name: "Highlights" })).toContainText("4 points ahead of Cecilia");
  await expect(link(page, "Game 1: Eva winner 18 Cecilia 22 Filip 43 Anna 108 Bo and David played")).toBeVisible();
  await expectUsable(page);
  await link(page, /^Bo No finished game/).click();
  await expect(page.getByText("0 of 4 deals").first()).toBeVisible();
  await page.goto(`players/?id=${playerId("Eva")}`);
  await expect(link(page, /^1st of 4/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Points a deal", exact: true })).toContainText("Eva 3 deals 1.7");
  await expectUsable(page);
});

test("two phones' notes both show, once each, and a new place erases neither", async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL })).newPage();
  for (const phone of [page, other]) await seed(phone, GAMES, testPlayers());
  await write(page, FIRST, { Place: "Grandmother's kitchen in Uppsala", Note: "Buns" });
  await write(other, FIRST, { Place: "The summer house", Note: "Snow" });
  await restore(page, await backUp(other));
  // The two places are too long together, which must not stop an edit of the note.
  await write(page, FIRST, { Note: "Buns\n\nSnow\n\nTea" });
  await restore(other, await backUp(page));

  await write(page, FIRST, { Note: "Buns\n\nSnow\n\nTea and cake" });
  await write(other, FIRST, { Place: "Attic" });
  await write(other, FIRST, {});
  await restore(page, await backUp(other));
  await page.goto(`history/?evening=${FIRST}`);
  await expect(page.getByText("Attic", { exact: true })).toBeVisible();
  await expect(page.getByText("Buns")).toHaveText("Buns Snow Tea and cake");
  await other.context().close();
});

test("an evening's only game takes its note to another evening, and back", async ({ page }) => {
  await seed(page, GAMES, testPlayers());
  await write(page, SECOND, { Note: "Snow" });
  await write(page, FIRST, { Note: "Buns" });
  await moveFirstGame(page, SECOND);
  await expect(page.getByText("Buns")).toHaveText("Snow Buns");
  await moveFirstGame(page, FIRST);
  await page.goto("history/");
  await expect(page.getByRole("article").getByText(/Buns|Snow/)).toHaveText(["Snow", "Buns"]);
});

test("a game with no date is listed last, and stays so through a backup and a CSV file", async ({ page }) => {
  async function expectUndated() {
    await page.goto("history/");
    await expect(page.getByRole("article").getByRole("heading")).toHaveText([/7 November/, "No date"]);
    await expect(page.getByText("1 evening · 2 games")).toBeVisible();
  }
  await seed(
    page,
    [GAMES[0], gameOn(SECOND, "20:00", { id: "old", play: ["4Q 4 5 0", { type: "end", how: "finished" }] })],
    testPlayers(),
  );
  await page.goto(`history/?evening=${SECOND}`);
  await button(page, "Change the date of game 1").click();
  await button(page, "No date").click();
  await expectUsable(page);
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No date");
  await expectUsable(page);
  await page.goto("./");
  await link(page, /^David won No date/).click();
  await expect(page.getByRole("heading", { name: "David wins" })).toBeVisible();
  await expectUndated();
  await expect(page.getByRole("article", { name: "No date" })).not.toContainText("evening");

  await button(page, "Import and export").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /CSV/ }).click();
  const csv = {
    name: (await download).suggestedFilename(),
    mimeType: "",
    buffer: await readFile(await (await download).path()),
  };
  const backup = await backUp(page);
  await eraseAll(page);
  await expect(page.getByText("No backup yet")).toBeVisible();
  await page.goto("import/");
  await page.locator("[type=file]").setInputFiles(csv);
  await page.getByRole("button", { name: /^Import 2 games/ }).click();
  await page.getByRole("heading", { name: /imported/i }).waitFor();
  await expectUndated();

  await page.goto("settings/");
  await eraseAll(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await restore(page, backup);
  await expectUndated();
  await link(page, "No date").click();
  await moveFirstGame(page, SECOND);
  await expect(page.getByRole("heading", { name: "David won the evening" })).toBeVisible();
});
