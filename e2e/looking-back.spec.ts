import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { playerId, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { gameOn, seedFamily } from "./support/archive";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const button = (page: Page, name: string) => page.getByRole("button", { name });
const items = (page: Page, name: string) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const result = (date: string, written: number[]) => gameOn(date, "19:00", { id: `g${date}`, play: [{ written }] });

/** The history that lib/stats/review/review.test.ts works through. */
const YEARS = [
  result("2025-03-07", [70, 20, 50, 100]),
  gameOn("2026-01-09", "19:00", { id: "whole" }),
  result("2026-02-06", [40, 42, 60, 120]),
  result("2026-02-20", [15, 101, 60, 70]),
];

/** Takes the open dialog's picture and text, and closes it. */
async function shared(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download picture").click()]);
  const { width, height } = PNG.sync.read(await readFile(await file.path()));
  await button(page, "Copy as text").click();
  await page.getByText("Copied").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Close").click();
  return { name: file.suggestedFilename(), width, height, text };
}

test("an evening, the league and a player's card are shared as a picture and as text", async ({ page }) => {
  await seedFamily(page);
  await page.goto("history/?evening=2025-11-07");
  await page.getByRole("list", { name: "Highlights" }).waitFor();
  await button(page, "Share the evening").click();
  await page.getByRole("img", { name: /^Picture. Anna won the evening/ }).waitFor();
  await expectUsable(page);
  const evening = await shared(page);
  expect(evening).toMatchObject({ name: "svarta-maja-2025-11-07.png", width: 1080 });
  expect(evening.text).toContain("1. Anna: 1 win · Average place 1.50 in 2 games\n2. Cecilia: 1 win");
  expect(evening.text).toContain("The moon: Cecilia");

  await page.goto("players/?year=2024");
  await button(page, "Share the table").click();
  expect((await shared(page)).text).toMatch(
    /^Ana won\nSvarta Maja · The league 2024\nRanked by wins · 1 game\n\n1. Ana: 1 win/,
  );

  await page.goto(`players/?id=${playerId("Anna")}`);
  await button(page, "Share the card").click();
  expect(await shared(page)).toMatchObject({ height: 1350, text: expect.stringContaining("Games: 2\nWins: 1") });
});

test("a result without deals has no chart in its picture", async ({ page }) => {
  const totals = { type: "carry" as const, totals: [59, 111, 48, 68], deals: 0, dealer: 0 };
  await seed(
    page,
    [testGame({ id: "dealt", play: WHOLE_GAME }), testGame({ id: "bare", play: [totals] })],
    testPlayers(),
  );
  const heights = [];
  for (const id of ["dealt", "bare"]) {
    await new Table(page).open(id);
    await button(page, "Share the result").click();
    heights.push((await shared(page)).height);
  }
  expect(heights[0] - heights[1]).toBe(390);
});

test("Home shows the league, and around New Year offers the year in review", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date("2027-02-01T12:00:00Z"));
  await seed(page, YEARS, testPlayers());
  await page.goto("./");
  await expect(items(page, "The league")).toHaveText([/1 Anna 2 wins/, /2 Cecilia 1 win/, /3 Bo 1 win/]);
  await expect(link(page, "in review")).toBeHidden();
  await context.clock.setFixedTime(new Date("2027-01-02T12:00:00Z"));
  await page.reload();
  await link(page, "2026 in review").waitFor();
  await expectUsable(page);
  await link(page, "2026 in review").click();

  await expect(items(page, "Cards")).toHaveText([
    /^The championAnna/,
    /^The year in figures3 games/,
    /^Month by monthThe lead changed once/,
    /^The closest finish2 pointsAnna wonAhead of Bo/,
    /^The greatest comebackCecilia18 points behind after deal 2/,
    /^The moons1 moonShot by Cecilia/,
    /^The queen's favouriteBoTook her 4 times/,
    /^The rivalry of the yearAnna against Cecilia/,
    /^Since 2025Anna took over from BoAnna climbed from 3rd to 1st/,
  ]);
  await expectUsable(page);
  await button(page, "Next card").click();
  await expect(page.getByText("2 of 9", { exact: true })).toBeVisible();
  await items(page, "Cards").nth(1).getByRole("button", { name: "Share" }).click();
  expect(await shared(page)).toMatchObject({ name: "svarta-maja-2026-figures.png", width: 1080, height: 1350 });

  await page.getByLabel("Whose review").selectOption("David");
  // His places of 3, 4 and 3 are level with Bo's 4, 2 and 4.
  await expect(items(page, "Cards").first()).toHaveText(/^My yearDavid3rd.of.4/);
  await page.goto("players/?view=review&year=2025");
  await expect(items(page, "Cards")).toHaveText([/^The championBo/, /^The year in figures1 game/]);
  await page.goto("players/?view=review&year=soon");
  await expect(page.getByRole("heading", { name: "Nothing to look back on" })).toBeVisible();
});

test("a result tells of a record and a new leader, and the record book leads to the game", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(new Date("2026-12-18T22:00:00+01:00"));
  const play = [{ written: [0, 90, 50, 60] }];
  await seed(page, [...YEARS.slice(0, 3), gameOn("2026-12-18", "19:00", { id: "now", play })], testPlayers());
  const table = new Table(page);
  await table.open("now");
  await table.play("0 13Q 0 0", "0 12Q 1 0");
  const news = link(page, "New record!");
  await expect(news).toHaveText(/^Anna is the league's new leader. New record! Biggest win: Anna, 51 points clear.$/);
  await expectUsable(page);
  await news.click();
  await expect(items(page, "Champions")).toHaveText([/2026 Anna Leads so far · 2 wins/, /2025 Bo 1 win/]);
  await expectUsable(page);
  await items(page, "All-time records").filter({ hasText: "Greatest comeback" }).getByRole("link").click();
  await expect(page).toHaveURL(/game\/\?id=whole/);
});
