import type { Page } from "@playwright/test";
import { csv, GAME, NAMES, SHORT_GAME } from "../lib/transfer/spreadsheet/testing/spreadsheets";
import { expectAccessible } from "./support/checks";
import { createGroup, openGroup } from "./support/groups";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function paste(page: Page, rows: unknown[][]) {
  await page.goto("import/");
  await page.getByRole("textbox", { name: "Or paste cells" }).fill(csv(rows, "\t"));
  await button(page, "Read the text").click();
}

async function typeDown(page: Page, cells: unknown[]) {
  for (const cell of cells) {
    await page.keyboard.type(String(cell));
    await page.keyboard.press("Enter");
  }
}

test("a pad's games are typed in one after another, and one that is typed twice counts once", async ({ page }) => {
  await page.goto("history/");
  await button(page, "Add a result").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Date").fill("1998-12-24");
  await dialog.getByLabel("Player 1").focus();
  await typeDown(page, [...NAMES, 54, 107, 32, 14]);
  await expect(dialog).toContainText("The totals add up to 207");
  await dialog.getByLabel("Total for David").fill("41");
  await button(page, "Save the result").dblclick();
  await expect(dialog.getByRole("status")).toContainText(/Saved: .?Cecilia.? won/);
  await expect(dialog.getByLabel("Total for Åsa")).toBeFocused();
  await expectAccessible(page);

  await typeDown(page, [54, 107, 32, 41]);
  await expect(dialog.getByRole("status")).toContainText("counts once");
  await button(page, "Undo").click();
  await expect(dialog.getByLabel("Total for Björn")).toHaveValue("107");

  await dialog.getByRole("radio", { name: "Points per deal" }).check();
  await dialog.getByLabel("Points for Åsa in deal 1").focus();
  await typeDown(page, SHORT_GAME.flat());
  await expect(dialog.getByRole("row", { name: /^Total/ })).toHaveText("Total18162816");
  await expectAccessible(page);
  await button(page, "Save the result").click();
  await expect(dialog.getByRole("status")).toContainText(/Björn.* and .*David.* won/);
  await button(page, "Close").click();
  await expect(page.getByRole("main")).toContainText("1 evening · 2 games");
});

test("a typed name that is near a player's is asked about, and a result can be corrected as one", async ({ page }) => {
  await page.goto("history/");
  await button(page, "Add a result").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Player 1").focus();
  await typeDown(page, [...NAMES, 54, 107, 32, 41]);
  await expect(dialog.getByRole("status")).toContainText("Saved");
  await dialog.getByLabel("Player 3").fill("Cecillia");
  await dialog.getByLabel("Total for Åsa").focus();
  await typeDown(page, [27, 21, 100, 8]);
  await dialog
    .getByRole("group", { name: /Cecillia.*Cecilia/ })
    .getByRole("button", { name: "Yes" })
    .click();
  await expect(dialog.getByLabel("Player 3")).toHaveValue("Cecilia");
  await button(page, "Save the result").click();
  await expect(dialog.getByRole("status")).toContainText(/David.? won/);
  await button(page, "Close").click();

  await page.goto("./");
  await page.getByRole("link", { name: /100/ }).first().click();
  await button(page, "Game menu").click();
  await dialog.getByRole("button", { name: /^Corrections/ }).click();
  await button(page, "Correct the result").click();
  await expect(dialog.getByLabel("David", { exact: true })).toHaveValue("8");
  await expect(dialog.getByText("Who deals next")).toHaveCount(0);
  await dialog.getByLabel("David", { exact: true }).fill("34");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("heading", { name: /Björn.? wins/ })).toBeVisible();
});

test("a game that is moved, deleted and put back with its copy is listed as one", async ({ page }) => {
  const table = new Table(page);
  await page.goto("history/");
  await table.tap("Add a result");
  await table.dialog.getByLabel("Date").fill("1998-12-24");
  await table.dialog.getByLabel("Player 1").focus();
  await typeDown(page, [...NAMES, 54, 107, 32, 41]);
  await expect(table.dialog.getByRole("status")).toContainText("Saved");
  await typeDown(page, [54, 107, 32, 41]);
  await expect(table.dialog.getByRole("status")).toContainText("counts once");
  await createGroup(table, "Family", { bring: true });
  await button(page, "Undo: Brought a game to the group").click();
  await expect(table.dialog).toContainText("1 game leaves the group");

  await page.goto("./");
  await page.getByRole("link", { name: /107/ }).first().click();
  await table.menu("Delete");
  await expect(page.getByText("The game was deleted.")).toBeVisible();
  await openGroup(table, "Family");
  await expect(button(page, "Undo: Deleted a game")).toBeVisible();
  await page.goto("settings/");
  await button(page, /^Recently deleted 1 game/).click();
  await expect(table.dialog.getByRole("listitem")).toHaveCount(1);
  await button(page, /^Put it back/).click();
  await expect(table.dialog.getByRole("listitem")).toHaveCount(0);
  await openGroup(table, "Family");
  await expect(button(page, "Undo: Put back a game")).toBeVisible();
});

test("a grown sheet shows what is new first, and a mended cell is a question until it is answered", async ({
  page,
}) => {
  const first = [["2025-03-14"], NAMES, ...GAME.with(1, [0, 3, 23, 1]), []];
  const second = [["2025-03-21"], NAMES, ...SHORT_GAME, []];
  await paste(page, [...second, ...first]);
  await button(page, "Import 2 games").click();
  await expect(page.getByRole("heading", { name: "2 games imported" })).toBeVisible();

  const third = [["2025-03-28"], NAMES.with(1, "Bjorn"), ...GAME.slice(4)];
  await paste(page, [...second, ["2025-03-14"], NAMES, ...GAME, [], ...third]);
  await expect(button(page, /^Game \d /)).toContainText([/Game 2.*Nearly the same/, /Game 3/, /Game 1.*Already in/]);
  await expect(page.getByRole("group", { name: "Which is right?" }).locator("mark")).toHaveText([
    "23",
    "49",
    "22",
    "48",
  ]);
  await page
    .getByRole("group", { name: "Is Bjorn the same person as Björn?" })
    .getByRole("button", { name: "Yes" })
    .click();
  await button(page, "Import 2 games").click();
  await page.getByRole("link", { name: "See the history" }).click();
  await expect(page.getByRole("main")).toContainText("3 evenings · 3 games");

  await button(page, "Compare them").click();
  await expect(page.getByRole("dialog").getByRole("table")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "This one is right: Counts for now").click();
  await expect(button(page, "Compare them")).toBeHidden();
  await button(page, "1 copy not counted").click();
  await button(page, "These are two games").click();
  await expect(page.getByRole("main")).toContainText("3 evenings · 4 games");
});
