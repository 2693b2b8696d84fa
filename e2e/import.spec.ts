import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { makeRules } from "../lib/hearts";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import {
  csv,
  GAME,
  NAMES,
  numbered,
  running,
  sample,
  SHORT_GAME,
} from "../lib/transfer/spreadsheet/testing/spreadsheets";
import { workbook } from "../lib/transfer/spreadsheet/testing/workbooks";
import { serve } from "../scripts/lib/server.js";
import { gameOn } from "./support/archive";
import { expectAccessible, expectFitsEverywhere } from "./support/checks";
import { createGroup } from "./support/groups";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const game = (page: Page, number = 1) => button(page, new RegExp(`^Game ${number} `));

async function choose(page: Page, content: Uint8Array | string, name = "hearts.csv") {
  await page.goto("import/");
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

async function paste(page: Page, rows: unknown[][]) {
  await page.goto("import/");
  await page.getByRole("textbox", { name: "Or paste cells" }).fill(csv(rows, "\t"));
  await button(page, "Read the text").click();
}

async function expectSound(page: Page) {
  // Anywhere else the sticky footer covers part of some button, which axe takes for a small target.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectAccessible(page);
  await expectFitsEverywhere(page);
}

test("a spreadsheet from Swedish Excel is previewed, matched, imported, noticed again and undone @journey", async ({
  page,
}) => {
  await seed(page, [], testPlayers(["åsa", "Nalle"]));
  await page.goto("import/");
  await expect(page.getByLabel("Choose a file")).toBeAttached();
  await expectSound(page);
  await choose(page, sample("swedish-excel.csv"));
  await expect(game(page)).toContainText(/18 December.*9 deals · Cecilia won/);
  await expect(page.getByLabel("Who is Åsa?")).toHaveValue(/^known/);
  await expect(page.getByLabel("Who is Björn?").getByRole("option", { name: /åsa/ })).toBeDisabled();
  await page.getByLabel("Who is Björn?").selectOption("Nalle");
  await page.getByLabel("Date").fill("2999-06-20");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("That date is in the future.");
  await expect(game(page)).toContainText("18 December");
  await page.getByLabel("Date").fill("2025-06-20");
  await expectSound(page);

  await button(page, "Import 1 game").click();
  await expect(page.getByRole("heading", { name: "1 game imported" })).toBeFocused();
  await expectSound(page);
  await page.getByRole("link", { name: "Open the game" }).click();
  await expect(page.getByRole("heading", { name: /20 June 2025/ })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Nalle.*111/);

  await choose(page, sample("running-totals.csv"));
  await expect(game(page)).toContainText("Already in your history");
  await expect(button(page, "No game is ticked")).toBeDisabled();
  await button(page, "Start over").click();
  await button(page, "Undo the import").click();
  await expectSound(page);
  await button(page, "Remove the games").click();
  await expect(page.getByText("The import has been undone.")).toBeVisible();
  await choose(page, sample("per-deal.csv"));
  await expect(button(page, "Import 1 game")).toBeEnabled();
  await expect(page.getByLabel("Who is David?")).toHaveValue("new");
});

test("slips are marked, and corrected or kept", async ({ page }) => {
  await choose(page, sample("with-slips.csv"));
  const slip = (deal: number) => page.getByRole("listitem", { name: `Deal ${deal}` });
  await expect(slip(2)).toContainText("The points add up to 27, but a deal has 26.");
  await expect(slip(5)).toContainText("Nobody has enough points to hold the queen.");
  await expect(slip(7)).toContainText("Björn took everything");
  await expect(page.getByText("3 marked deals are kept as written.")).toBeVisible();
  await expectSound(page);

  await button(page, "Take a look").click();
  await expect(slip(2)).toBeInViewport();
  await slip(2).getByRole("button", { name: "Correct" }).click();
  await page.getByRole("textbox", { name: "Cecilia" }).fill("22");
  await expect(page.getByRole("dialog")).toContainText("This adds up.");
  await expectSound(page);
  await button(page, "Save").click();
  await slip(5).getByRole("button", { name: "Keep as written" }).click();
  await slip(7).getByRole("button", { name: "Score the moon" }).click();
  await expect(slip(7)).toContainText("Corrected: 26 / 0 / 26 / 26");
  await expect(page.getByText("1 marked deal is kept as written.")).toBeVisible();

  await button(page, "Import 1 game").click();
  await page.getByRole("link", { name: "Open the game" }).click();
  await expect(page.getByRole("main")).toContainText(/Cecilia.*71.*Åsa.*76.*David.*86.*Björn.*105/);
});

test("pasted cells are asked about where they are ambiguous", async ({ page }) => {
  await paste(page, [["03/04/2025"], NAMES, [5, 5, 5, 5], [10, 12, 10, 10]]);
  await expect(game(page)).toContainText(/3 April 2025 · 2 deals · Abandoned.*Björn 12/);
  await expectSound(page);
  await page.getByRole("group", { name: "Which day is 03/04/2025?" }).getByLabel("4 March 2025").click();
  await expect(game(page)).toContainText("4 March 2025");
  await page.getByRole("group", { name: "Are the numbers points or totals?" }).getByLabel("Points per deal").click();
  await expect(game(page)).toContainText("Björn 17");
  await page.getByLabel("It stops short of the target").selectOption("Finished: lowest wins");
  await expect(game(page)).toContainText("Åsa, Cecilia and David won");
});

test("other rules are suggested, and any can be chosen", async ({ page }) => {
  await paste(page, [NAMES.slice(0, 3), [13, 10, 20], [3, 30, 10], [43, 0, 43]]);
  await expect(game(page)).toContainText("3 to check");
  await button(page, "Use those rules").click();
  await expect(game(page)).not.toContainText("to check");
  await button(page, "Rules: Black Maria").click();
  await expect(page.getByRole("radio", { name: /^Huse/ })).toBeDisabled();
  await page.getByRole("radio", { name: /^Classic/ }).check();
  await button(page, /^Use these/).click();
  await expect(game(page)).toContainText("3 to check");
});

test("a workbook gives a game for each tab, and one can be left out", async ({ page }) => {
  // Enough text for the library to have wanted a worker, which the content policy would refuse.
  const notes = Array.from({ length: 9000 }, (_, row) => [`Note ${row * 7919} on nothing in particular`]);
  const dated = GAME.map((row) => [new Date(Date.UTC(2025, 2, 4)), ...row]);
  const tabs = { One: [["Date", ...NAMES], ...dated], Two: [NAMES, ...running(SHORT_GAME)], Notes: notes };
  await choose(page, await workbook(tabs), "hearts.xlsx");
  await expect(game(page)).toContainText("4 March 2025");
  await expect(game(page, 2)).toContainText("3 deals");
  await page.getByRole("checkbox", { name: "Import game 2" }).uncheck();
  await button(page, "Import 1 game").click();
  await expect(page.getByRole("heading", { name: "1 game imported" })).toBeVisible();
});

test("a file that is no spreadsheet, is damaged or is too large is refused with its reason", async ({ page }) => {
  for (const [content, reason] of [
    [sample("not-a-sheet.csv"), "No Hearts scores were found."],
    [(await workbook({ One: [NAMES, ...GAME] })).subarray(0, 900), "The workbook is damaged or cut off."],
    [new Uint8Array(6 * 2 ** 20), "at most 5 MB"],
  ] as const) {
    await choose(page, content);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(reason);
  }
  await expectSound(page);
});

test("six long names, negative totals and a wrong sum fit, and a name stays text", async ({ page }) => {
  const names = ["W".repeat(40), "Anna Maria Charlotta Gyllenstierna-Berg", "<b>Bo</b>", "Cecilia", "David", "Dag"];
  const deals = [
    [26, 26, 26, 26, 26, 0],
    [0, 0, -126, 0, 0, 0],
    [13, 13, 0, 0, 0, 0],
    [120, 0, 0, 0, 0, 0],
    [1, 2, 3, 4, 3, 13],
  ];
  await paste(page, [["Deal", ...names], ...numbered(deals), ["Total", 1, 41, -97, 30, 29, 13]]);
  await expect(page.getByLabel("Who is <b>Bo</b>?")).toBeVisible();
  await expect(page.getByText("is 1, but the deals come to 160")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Count 1 deal played after the end" })).toBeChecked();
  await expectSound(page);
  await expect(page.getByText(/^New rules from deal 5/)).toBeVisible();
  await expect(button(page, /^Change: New rules/)).toHaveCount(0);
  await button(page, /^Change: Deal 5/i).click();
  await expect(page.getByRole("dialog", { name: "Deal 5" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Correct").first().click();
  await expectSound(page);
});

test("one game goes out as CSV from its Share dialog", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.goto("game/?id=game");
  await button(page, /^Share/).click();
  await button(page, "More").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
  expect(file.suggestedFilename()).toMatch(/^svarta-maja-2026-12-1\d\.csv$/);
  expect(readFileSync(await file.path(), "utf8")).toContain("Total,59,111,48,68");
});

test("a long spreadsheet lists a few games at a time, and can show only those with slips", async ({ page }) => {
  const games = Array.from({ length: 12 }, (_, index) => [[index + 1, 0, 25 - index, Number(index === 11)], GAME[1]]);
  await paste(page, [["Deal", ...NAMES], ...games.flatMap(numbered)]);
  await expect(button(page, "Show more (4 left)")).toBeVisible();
  await page.getByLabel("Games that stop short").selectOption("Finished: lowest wins");
  await page.getByLabel("Date of games that have none").fill("2024-02-29");
  await expect(game(page, 2)).toContainText(/29 February 2024.*won/);
  await expectSound(page);
  await button(page, "Take a look").click();
  await expect(game(page, 2)).toBeHidden();
  await expect(game(page, 12)).toContainText("1 to check");
  await button(page, "Import 12 games").click();
  await page.getByRole("link", { name: "See the history" }).click();
  await expect(page.getByText("1 evening · 12 games")).toBeVisible();
});

test("the history goes out as CSV for either Excel, and comes back with the same totals", async ({
  page,
  browser,
  site,
}) => {
  const names = ["=1+1", "Åsa", "Cecilia"];
  const play = [
    { hearts: [13, 0, 0], cards: { QS: 0, KS: 1, AS: 2 } },
    { adjust: [0, -30, 0], note: "Bet" },
  ];
  const games = [
    testGame({ play: WHOLE_GAME }),
    testGame({ id: "two", names, rules: makeRules("black-maria", 3), play, now: 1.8e12 }),
  ];
  await seed(page, games, [...testPlayers(), ...testPlayers(names)]);
  await page.goto("history/");
  await button(page, /^Import/).click();
  const downloaded = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await downloaded("Download all games as CSV")).toContain("Deal,'=1+1,Åsa,Cecilia");
  await expectSound(page);
  const swedish = await downloaded("Get it for Swedish Excel");
  expect(swedish).toMatch(/^\ufeff[^]*Total;59;111;48;68/);

  const other = await browser.newPage({ baseURL: site.url });
  await choose(other, swedish);
  await expect(game(other)).toContainText(/Cecilia won.*Anna 59 Bo 111 Cecilia 48 David 68/);
  await expect(game(other, 2)).toContainText(/Unfinished.*=1\+1 26 Åsa −20 Cecilia 7/);
  await button(other, "Import 2 games").click();
  await expect(other.getByRole("heading", { name: "2 games imported" })).toBeVisible();
  await other.close();
});

test("reading and storing can be cancelled, and then nothing is stored", async ({ page }) => {
  await page.goto("import/");
  await expect(page.getByLabel("Choose a file")).toBeAttached();
  // An open write holds up the worker's reading and writing, for as long as the test needs.
  const hold = () =>
    page.evaluateHandle(async () => {
      const request = indexedDB.open("svarta-maja");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const games = request.result.transaction("games", "readwrite").objectStore("games");
      const lock = { held: true };
      const keep = () => lock.held && (games.count().onsuccess = keep);
      keep();
      return lock;
    });
  async function cancel(start: () => Promise<void>, name: string) {
    const lock = await hold();
    await start();
    await expect(page.getByRole("progressbar", { name })).toBeVisible();
    await button(page, "Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await lock.evaluate((each) => (each.held = false));
  }

  await page.getByRole("textbox", { name: "Or paste cells" }).fill(csv([NAMES, ...GAME]));
  await cancel(() => button(page, "Read the text").click(), "Reading the sheet…");
  await expect(page.getByRole("main").getByRole("alert")).toBeHidden();
  await button(page, "Read the text").click();
  await expect(game(page)).toBeVisible();
  await cancel(() => button(page, "Import 1 game").click(), "Saving the games…");
  await expect(page.getByText("It was cancelled.")).toBeVisible();
  await button(page, "Start over").click();
  await button(page, "Read the text").click();
  await expect(button(page, "Import 1 game")).toBeEnabled();
});

test.describe("with the server gone", () => {
  test.use({ serviceWorkers: "allow" });

  test("a workbook is imported, and goes out as CSV", async ({ page }) => {
    const site = await serve();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    // The detector of encodings comes after the rest.
    await expect
      .poll(() =>
        page.evaluate(async () => {
          const name = (await caches.keys()).find((key) => key.includes("heavy"));
          return name ? (await (await caches.open(name)).keys()).length : 0;
        }),
      )
      .toBeGreaterThan(0);
    await site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`${site.url}import/`);
    const mac = { name: "mac.csv", mimeType: "", buffer: sample("misread/mac-roman.csv") };
    await page.getByLabel("Choose a file").setInputFiles(mac);
    await expect(page.getByLabel("Who is Göran?")).toBeVisible();
    await page.getByLabel("If the letters look wrong").selectOption("Windows");
    await expect(page.getByLabel("Who is Gšran?")).toBeVisible();
    await button(page, "Start over").click();
    const buffer = Buffer.from(await workbook({ One: [NAMES, ...GAME] }));
    await page.getByLabel("Choose a file").setInputFiles({ name: "hearts.xlsx", mimeType: "", buffer });
    await button(page, "Import 1 game").click();
    await page.getByRole("link", { name: "Open the game" }).click();
    await button(page, /^Share/).click();
    await button(page, "More").click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain("Total,59,111,48,68");
  });
});

test("a role is changed in the grid, outlasts a reload, and is remembered for the same headings", async ({ page }) => {
  const rows = [["Dag", "Vem", "Hur många"], ...NAMES.map((name, seat) => ["26/12", name, [70, 30, 90, 10][seat]])];
  await paste(page, rows);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("No Hearts scores were found.");
  await expectSound(page);
  await page.getByLabel("Role of column C").selectOption("Part of points");
  await expect(game(page)).toContainText(/No date.*Åsa 7/);
  await page.getByLabel("Which year is 26/12?").selectOption("2023");
  await page.getByLabel("Role of row 5").selectOption("Left out");
  await expect(game(page)).not.toContainText("David");
  await page.getByLabel("It stops short of the target").selectOption("Finished: lowest wins");
  await page.reload();
  await expect(game(page)).toContainText(/26 December 2023.*Björn won/);
  await expect(page.getByLabel("Which year is 26/12?")).toHaveValue("2023");
  await expectSound(page);
  await paste(page, rows);
  await expect(game(page)).toContainText("David 1");
});

test("a club's results count for wins, and never show as no deals", async ({ page }) => {
  await choose(page, sample("misread/club-name-score-pairs.csv"));
  await expect(game(page)).toContainText("2 October 2025 · Result only · Otto won");
  await button(page, "Import 4 games").click();
  await page.getByRole("link", { name: "See the history" }).click();
  await expect(page.getByText("2 evenings · 4 games")).toBeVisible();
  await page.getByRole("link", { name: /16 October/ }).click();
  await expect(page.getByText("Classic · Result only")).toHaveCount(2);
  await page
    .getByRole("link", { name: /Ruben.*29/ })
    .first()
    .click();
  await expect(page.getByText("Final totals")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("0 deals");
});

test("a game that has grown replaces its start, and a mistyped total takes one tap", async ({ page }) => {
  await paste(page, [NAMES, ...GAME.slice(0, 3)]);
  await button(page, "Import 1 game").click();
  await expect(page.getByRole("heading", { name: "1 game imported" })).toBeVisible();
  await paste(page, [NAMES, ...running(GAME).with(4, [48, 15, 36, 47])]);
  await expect(game(page)).toContainText(/Has more deals now.*1 to check/);
  await expect(page.getByRole("listitem", { name: "Deal 5" })).toContainText("48 / 15 / 36 / 47");
  await button(page, /Björn.*51, not 15/).click();
  await expect(game(page)).not.toContainText("to check");
  await button(page, "Import 1 game").click();
  await expect(page.getByRole("heading", { name: "1 game imported" })).toBeVisible();
  await page.goto("history/");
  await expect(page.getByRole("main")).toContainText(/(^|\D)1 game(?!s)/);
});

test("results go to the chosen group, among its own players", async ({ page }) => {
  const club = ["Ines", "Otto", "Petra", "Ruben"];
  const games = [
    gameOn("2025-09-04", "19:00", { id: "club", names: club }),
    gameOn("2025-09-05", "19:00", { id: "home", names: NAMES }),
  ];
  await seed(page, games, testPlayers([...club, ...NAMES]));
  await createGroup(new Table(page), "Club", { bring: "Ines" });
  await choose(page, sample("misread/club-row-per-result.csv"));
  await page.getByLabel("Import into").selectOption({ label: "No group" });
  await expect(page.getByLabel("Who is Saga?").getByRole("option", { name: /Björn/ })).toHaveCount(1);
  await page.getByLabel("Import into").selectOption({ label: "Club" });
  await expect(page.getByLabel("Who is Saga?").getByRole("option", { name: /Björn/ })).toHaveCount(0);
  await expect(page.getByLabel("Who is Ines?")).toHaveValue(/^known/);
  await button(page, "Import 4 games").click();
  await page.getByRole("link", { name: "See the history" }).click();
  await expect(page.getByRole("combobox", { name: "Group" }).getByRole("option", { selected: true })).toHaveText(
    "Club",
  );
  await expect(page.getByText("3 evenings · 5 games")).toBeVisible();
  await page.getByRole("combobox", { name: "Group" }).selectOption({ label: "Everything on this phone" });
  await expect(page.getByText("4 evenings · 6 games")).toBeVisible();
});

test("a date in the midst of a game is asked about, and the answer parts it", async ({ page }) => {
  await paste(page, [["2025-03-14"], NAMES, ...GAME.toSpliced(3, 0, ["2025-03-15"])]);
  await expect(game(page)).toContainText(/14 March 2025.*9 deals/);
  await expectSound(page);
  await page
    .getByRole("group", { name: "Does a new game begin at “2025-03-15”?" })
    .getByLabel("Yes, a new game")
    .click();
  await expect(game(page, 2)).toContainText(/15 March 2025.*6 deals/);
});

test("pasted text that gives no games is mended in place, and a stand-in is asked about", async ({ page }) => {
  await paste(page, [["Ines and Otto played"]]);
  const text = page.getByRole("textbox", { name: "Your text" });
  await expect(text).toHaveValue(/^Ines and Otto played/);
  await text.fill("Ines 4 Otto 16 Petra 1 Ruben 5\nInes 0 Otto 3 Petra 22 Ruben 1\nInes 2 Otto 19 Saga 5 Ruben 0");
  await expect(page.getByRole("heading", { name: "1 game found" })).toBeVisible();
  await expect(text).toBeFocused();
  await expect(page.getByRole("group", { name: /Whose seat did they take/ }).getByLabel(/Petra/)).toBeChecked();

  await text.fill("");
  await expect(page.getByText("The sheet is empty.")).toBeVisible();
  await expect(button(page, "Import 1 game")).toBeDisabled();
  await text.fill("14 mars 2025: Ines 54, Otto 107, Petra 99\n15 mars 2025: Ines 59, Otto 108, Petra 67");
  await button(page, "Import 2 games").click();
  await expect(page.getByRole("heading", { name: "2 games imported" })).toBeVisible();
});
