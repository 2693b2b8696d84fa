import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { makeRules } from "../lib/hearts";
import type { Game } from "../lib/protocol";
import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { readLink } from "../lib/transfer/link/link";
import { realisticGame, valueOf } from "../lib/transfer/link/testing/link-games";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { seed } from "./support/seed";
import { CROWDED_GAME, pasted, scanScreen, stored } from "./support/sharing";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const FINISHED = testGame({ play: WHOLE_GAME });

async function openShare(page: Page, game: Game) {
  await seed(page, [game], []);
  const table = new Table(page);
  await table.open(game.id);
  await table.menu("Share");
  return page.getByRole("dialog", { name: "Share" });
}

async function downloadBy(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return download;
}

for (const [deals, game] of [
  ["15 deals", realisticGame(15)],
  [
    "15 deals of Spot Hearts for six",
    realisticGame(15, makeRules("spot", 6, { target: 9999 }), [...FOUR, "Eva", "Åke"]),
  ],
  ["40 deals, close to the limit,", realisticGame(40)],
] as const) {
  test.describe(() => {
    test.use({ deviceScaleFactor: 2, colorScheme: "dark" });

    test(`${deals} scan from a phone's screen, small or usual`, async ({ page, baseURL }) => {
      await openShare(page, game);
      const link = await scanScreen(page);
      expect(link.split("#")[0]).toBe(`${process.env.SITE_URL || baseURL}`.replace(/\/?$/, "/shared/"));
      expect(valueOf(readLink(link)).game.log).toEqual(game.log);
      await page.setViewportSize({ width: 320, height: 568 });
      expect(await scanScreen(page)).toBe(link);
    });
  });
}

test("a game moves off a dying phone and comes back, and a disagreement is asked about @journey", async ({
  page,
  browser,
}) => {
  const first = new Table(page);
  const other = await browser.newContext();
  const second = new Table(await other.newPage());
  async function move(from: Table, to: Table) {
    await from.menu("Share");
    await to.page.goto(`shared/${new URL(await scanScreen(from.page)).hash}`);
    await from.tap("Close");
    await to.tap("Continue here");
  }

  await seed(second.page, [], testPlayers(["Anna", "Eva"]));
  await first.start();
  await first.play("4 4Q 0 5", "0 3 9Q 1");
  await move(first, second);
  await second.dialog.getByRole("button", { name: "Continue here" }).click();
  await second.expectTotals([4, 20, 22, 6]);
  await second.play("3Q 5 5 0");
  const players = await stored(page, "players");

  await move(second, first);
  await first.expectTotals([20, 25, 27, 6]);
  expect(await stored(page, "players")).toEqual(players);

  await first.play("1 6Q 6 0");
  await second.play("0 8 4 1Q");
  await move(second, first);
  await expect(page.getByRole("button", { name: /^Deal 4 has different versions/ })).toBeVisible();
  expect((await stored(page, "games"))[0].log).toHaveLength(5);
  await other.close();
});

test("a game too big for a code says so, and its file opens on another phone", async ({ page, browser }) => {
  const game = realisticGame(80);
  const dialog = await openShare(page, game);
  await expect(dialog.getByText("too big for a QR code")).toBeVisible();
  await expect(dialog.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await expect(dialog.getByRole("button", { name: "Copy link" })).toBeVisible();
  await expectAccessible(page);
  await expectFitsEverywhere(page);
  const file = await (await downloadBy(page, "Send as a file")).path();

  const other = await browser.newPage();
  await other.goto("shared/");
  const chooser = other.waitForEvent("filechooser");
  await other.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles(file);
  await other.getByRole("button", { name: "Save to my history" }).click();
  await expect(other.getByText("Saved to your history")).toBeVisible();
  expect(await stored(other, "games")).toMatchObject([{ log: game.log }]);
  await other.close();
});

test("without a share sheet the picture is downloaded, with every player's line in its chart", async ({ page }) => {
  await seed(page, [FINISHED], testPlayers());
  await new Table(page).open("game");
  await page.getByRole("button", { name: "Share the result" }).click();
  await expect(page.getByRole("img", { name: /^Picture of the result. Cecilia wins/ })).toBeVisible();
  const download = await downloadBy(page, "Download picture");
  expect(download.suggestedFilename()).toMatch(/^svarta-maja-2026-12-1\d-\d{4}\.png$/);
  const { width, height, data } = PNG.sync.read(await readFile(await download.path()));
  expect(width).toBe(1080);
  const downTheChart = Array.from({ length: 390 }, (_, up) => ((height - 96 - up) * width + 800) * 4);
  const colours = downTheChart.map((start) => data.toString("hex", start, start + 3));
  expect(colours).toEqual(expect.arrayContaining(["1f5fa8", "a04e08", "15704f", "7d3fa6"]));
});

test("the picture and the link go through the share sheet where there is one", async ({ page }) => {
  const shared: string[] = [];
  await page.exposeFunction("noteShared", (what: string) => shared.push(what));
  await page.addInitScript(`Object.assign(navigator, {
    canShare: () => true,
    share: async ({ files, url }) => void noteShared(url ?? files[0].type),
  })`);
  const dialog = await openShare(page, FINISHED);
  await dialog.getByRole("button", { name: "Share picture" }).click();
  await dialog.getByRole("radio", { name: "Link and QR code" }).check();
  await dialog.getByRole("button", { name: "Send link" }).click();
  await expect.poll(() => shared).toEqual(["image/png", expect.stringContaining("/shared/#v2.")]);
});

test("the result is copied as text", async ({ page }) => {
  const dialog = await openShare(page, FINISHED);
  await dialog.getByRole("button", { name: "Copy as text" }).click();
  await expect(dialog.getByText("Copied")).toBeVisible();
  expect(await pasted(page)).toMatch(/^Cecilia wins\n.*\n1\. Cecilia: 48.*\n4\. Bo: 111$/s);
});

test("over plain HTTP the link is still copied, and shown if the browser refuses even that", async ({ page }) => {
  await page.addInitScript(
    "for (const api of ['clipboard', 'share', 'canShare', 'storage']) delete Navigator.prototype[api]",
  );
  const dialog = await openShare(page, testGame({ play: WHOLE_GAME.slice(0, 2) }));
  const copy = dialog.getByRole("button", { name: "Copy link" });
  await copy.click();
  await expect(dialog.getByText("Copied")).toBeVisible();
  await expect(copy).toBeFocused();

  await page.evaluate(() => (document.execCommand = () => false));
  await copy.click();
  const link = await dialog.getByRole("textbox", { name: /copy it yourself/ }).inputValue();
  expect(await pasted(page)).toBe(link);
  await page.getByRole("button", { name: "Open link" }).click();
  await expect(page.getByText("This game is saved on this device.")).toBeVisible();
});

test("BG Stats is offered for a finished game alone, and Print leads to the printout", async ({ page }) => {
  const dialog = await openShare(page, FINISHED);
  const bgStats = dialog.getByRole("link", { name: "Log in BG Stats" });
  const more = dialog.getByRole("button", { name: "More" });
  await expect(more).toHaveAttribute("aria-expanded", "false");
  await expect(bgStats.or(dialog.getByRole("button", { name: "Download as CSV" }))).toHaveCount(0);
  await more.click();
  await expect(bgStats).toBeInViewport();
  const play = JSON.parse(new URL((await bgStats.getAttribute("href")) ?? "").searchParams.get("data") ?? "");
  expect(play.players).toMatchObject([59, 111, 48, 68].map((score) => ({ score, winner: score === 48 })));

  await openShare(page, testGame({ id: "open", play: WHOLE_GAME.slice(0, 2) }));
  await expect(dialog.getByRole("link", { name: "Print the whole evening" })).toHaveAttribute(
    "href",
    "/print/?evening=2026-12-18",
  );
  await more.click();
  await expect(dialog.getByRole("button", { name: "Download as CSV" })).toBeVisible();
  await expect(bgStats).toHaveCount(0);
  await dialog.getByRole("link", { name: "Print the score sheet" }).click();
  await expect(page.getByRole("heading", { name: "Anna leads" })).toBeVisible();
});

test("both panes fit and are accessible at a crowded table", async ({ page }) => {
  const dialog = await openShare(page, CROWDED_GAME);
  for (const pane of ["Result", "Link and QR code"]) {
    await dialog.getByRole("radio", { name: pane }).check();
    await expect(dialog.getByRole("img", { name: /^(Picture|QR code)/ })).toBeVisible();
    await expectAccessible(page);
    await expectFitsEverywhere(page);
  }
});

test("the QR code keeps its size and scans in a browser without CSS round()", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  const dialog = await openShare(page, testGame({ play: WHOLE_GAME.slice(0, 2) }));
  await expect(dialog.getByRole("img", { name: "QR code of the link" })).not.toHaveAttribute("style", /round/);
  expect(await scanScreen(page)).toContain("/shared/#");
});
