import type { Page } from "@playwright/test";
import { deletedGame, FRIDAY_EVENING, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { putRecords, seed } from "./support/seed";
import { CROWDED_GAME, LONG_NAMES } from "./support/sharing";
import { expect, test } from "./support/test";

const HOUR = 3_600_000;

async function pagesOn(page: Page, format: "A4" | "Letter") {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;
}

async function expectOnePage(page: Page) {
  expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")]).toEqual([1, 1]);
}

test("a game prints on one page, dark on white and without controls, from the dark theme too", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("print/?game=game");
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await expect(page.getByRole("table", { name: "Score sheet" }).getByRole("row").last()).toContainText(
    /59.*111.*48.*68/,
  );
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await page.getByRole("button", { name: "Print or save as PDF" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
  await expectOnePage(page);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("html")).toHaveCSS("color", "rgb(29, 26, 22)");
});

test("an evening prints its place, note, standings and games, without those deleted or of another night", async ({
  page,
}) => {
  const game = (id: string, hours: number, play = WHOLE_GAME) =>
    testGame({ id, play, now: FRIDAY_EVENING + hours * HOUR });
  const deleted = deletedGame(game("deleted", 2));
  await seed(
    page,
    [game("late", 7, WHOLE_GAME.slice(0, 2)), game("first", 0), deleted, game("next", 24)],
    testPlayers(),
  );
  const evening = { format: 1, id: "e", night: "2026-12-18", place: "The cabin", note: "Bo baked.", editedAt: 1 };
  await putRecords(page, { evenings: [evening] });
  await page.goto("print/?evening=2026-12-18");
  await expect(page.getByText("The cabin · 2 games · Cecilia won the evening")).toBeVisible();
  await expect(page.getByText("Bo baked.")).toBeVisible();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Game 1: Cecilia wins", "Game 2: Anna leads"]);
  const standings = page.getByRole("table", { name: "The evening's standings" });
  await expect(standings.getByRole("rowheader")).toHaveText(["1. Cecilia", "2. Anna", "3. David", "4. Bo"]);
});

test("a blank sheet gives the passes of its table, on one page", async ({ page }) => {
  const expectPasses = async (cycle: string[]) => {
    const passes = page.getByRole("table", { name: "Blank sheet" }).getByRole("cell", { name: /\w/ });
    await expect(passes).toHaveText(Array.from({ length: 20 }, (_, deal) => cycle[deal % cycle.length] ?? ""));
    await expectOnePage(page);
  };
  await page.goto("print/");
  await expectPasses(["left", "right", "across", "no passing"]);
  await page.getByRole("radio", { name: "5" }).check();
  await expectPasses(["left", "right", "no passing"]);
  await page.getByRole("button", { name: "Variant and house rules" }).click();
  await page.getByRole("radio", { name: /^Black Maria/ }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Use these rules" }).click();
  await expectPasses(["right"]);
  await page.getByRole("radio", { name: "6" }).check();
  await expect(page.getByRole("columnheader", { name: "Player 6" })).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
});

test("crowded printouts, and the page for nothing to print, fit and are accessible", async ({ page }) => {
  await seed(page, [CROWDED_GAME, testGame({ play: WHOLE_GAME })], testPlayers(LONG_NAMES.filter(Boolean)));
  for (const [query, words] of [
    ["game=crowded", "Adjustment: Revoke"],
    ["evening=2026-12-18", "and Cecilia shared the evening"],
    ["game=gone", "The game is not on this device."],
    ["evening=never", "There are no games from that evening"],
  ] as const) {
    await page.goto(`print/?${query}`);
    await expect(page.getByText(words)).toBeVisible();
    await expectAccessible(page);
    await expectFitsEverywhere(page);
  }
});

test("a blank sheet keeps its variant through a size of table that the variant does not seat", async ({ page }) => {
  await page.goto("print/");
  await page.getByRole("button", { name: "Variant and house rules" }).click();
  await page.getByRole("radio", { name: /^Spot Hearts/ }).check();
  await page.getByRole("button", { name: "Use these rules" }).click();
  await page.getByRole("radio", { name: "2" }).check();
  await expect(page.getByText("Spot Hearts")).toBeHidden();
  await page.getByRole("radio", { name: "4" }).check();
  await expect(page.getByText("Spot Hearts")).toBeVisible();
});

test("a printout whose storage will not open says so, under a header with a way back", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  for (const query of ["game=game", "evening=2026-12-18"]) {
    await page.goto(`print/?${query}`);
    await expect(page.getByRole("main").getByRole("button", { name: "Reload" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Back", exact: true })).toBeVisible();
  }
});

test("the chart's names follow their lines when the paper gives it another height than the screen did", async ({
  page,
}) => {
  const names = ["Ann-Charlotte", "Christopher", "Christina", "Bo", "Eva", "Åke"];
  await seed(page, [testGame({ names, play: [{ written: [5, 25, 45, 60, 80, 95] }] })], testPlayers(names));
  await page.goto("print/?game=game");
  const chart = page.getByRole("img", { name: /^Chart/ });
  await expect(chart).toContainText("Ann-C.ChristopherChristina");
  // In one go, since no script runs between laying a page out for paper and printing it.
  const misses = await chart.evaluate((box) => {
    box.style.height = "500px";
    const labels = [...box.querySelectorAll(".grid > span")].map((label) => label.getBoundingClientRect());
    return [...box.querySelectorAll("polyline")].map((line, place) => {
      const end = line.points.getItem(1).matrixTransform(line.getScreenCTM() ?? undefined);
      return Math.abs(Math.round(end.y - (labels[place].top + labels[place].bottom) / 2));
    });
  });
  expect(misses).toEqual([0, 0, 0, 0, 0, 0]);
});

test("twenty deals for six players print on one page", async ({ page }) => {
  const names = ["Anna", "Bo", "Cecilia", "David", "Eva", "Åke"];
  const play = Array.from({ length: 20 }, () => ({ written: [4, 4, 4, 4, 5, 5] }));
  await seed(page, [testGame({ names, play })], testPlayers(names));
  await page.goto("print/?game=game");
  await page.getByRole("table", { name: "Score sheet" }).waitFor();
  await expectOnePage(page);
});
