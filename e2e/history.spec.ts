import type { Page } from "@playwright/test";
import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { testHistory } from "../lib/testing/history";
import { gameOn, seedCrowd, seedFamily } from "./support/archive";
import { expectUsable } from "./support/checks";
import { putRecords, seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const NOVEMBER = /Friday,? 7 November 2025/;
const MARCH = /Friday,? 1 March 2024/;
const days = (page: Page) => page.getByRole("article").getByRole("heading");
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const button = (page: Page, name: string) => page.getByRole("button", { name });
const back = (page: Page) => page.getByRole("link", { name: "Back", exact: true }).click();

test("games group into evenings, and open to their sheet or go on @journey", async ({ page }) => {
  await seedFamily(page);
  await link(page, "History").last().click();
  await expect(days(page)).toHaveText([NOVEMBER, MARCH]);
  // One win each, and Anna's places of 2 and 1 beat Cecilia's 1 and 3.
  await expect(page.getByRole("article", { name: NOVEMBER })).toContainText("Anna won the evening");
  await expect(link(page, "Game 2: Anna 10, Bo 40, Cecilia 50, David 100. Anna won")).toBeVisible();
  await expectUsable(page);

  await link(page, "Game 1: Anna 59, Bo 111, Cecilia 48, David 68. Cecilia won").click();
  await expect(page.getByRole("table", { name: "Score sheet" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Chart of the totals/ })).toBeVisible();
  await back(page);
  await link(page, /Unfinished\. Continue$/).click();
  await expect(page.getByRole("heading", { name: "Deal 3" })).toBeVisible();
});

test("an evening has highlights, and a place and a note that can be searched for", async ({ page }) => {
  await seedFamily(page);
  await page.goto("history/");
  await link(page, NOVEMBER).click();
  await expect(page.getByRole("list", { name: "Highlights" }).getByRole("listitem")).toHaveText([
    /The moon\s*Cecilia Game 1, deal 3/,
    /Took the queen most\s*Bo 4 times in 9 deals/,
    /Biggest comeback\s*Cecilia 18 points behind after deal 2, and still won game 1/,
    /Closest finish\s*Cecilia 11 points ahead of Anna in game 1/,
  ]);
  await expect(link(page, "Print the evening")).toHaveAttribute("href", "/print/?evening=2025-11-07");

  await button(page, "Add a place or a note").click();
  await page.getByLabel("Place", { exact: true }).fill("x".repeat(41));
  await page.getByLabel("Note", { exact: true }).fill("x".repeat(2001));
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText([/at most 40/, /at most 2000/]);
  await expectUsable(page);
  await page.getByLabel("Place", { exact: true }).fill(" Sjöstugan ");
  await page.getByLabel("Note", { exact: true }).fill("<i>Snow</i> all night");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("<i>Snow</i> all night")).toBeVisible();
  await expectUsable(page);

  await page.reload();
  await back(page);
  await page.getByRole("searchbox").pressSequentially("SJÖSTUGAN snow");
  await expect(days(page)).toHaveText([NOVEMBER]);
  await expect(page.getByRole("searchbox")).toHaveValue("SJÖSTUGAN snow");
});

test("a search finds dates in either language, and words without their accents", async ({ page }) => {
  await seedFamily(page);
  const note = { format: 1, id: "note", night: "2024-03-01", place: "Café Linné", note: "", editedAt: 1 };
  await putRecords(page, { evenings: [note] });
  await page.goto("history/");
  for (const [search, day] of [
    ["7 november", NOVEMBER],
    ["1 mars", MARCH],
    ["7/11 2025", NOVEMBER],
    ["cafe", MARCH],
  ] as const) {
    await page.getByRole("searchbox").fill(search);
    await expect(days(page)).toHaveText([day]);
  }
});

test("typing changes the address once, however fast, and a link does not outrun it", async ({ page }) => {
  await seedFamily(page);
  await page.goto("history/");
  const search = page.getByRole("searchbox");
  await search.waitFor();
  // Safari throws at the hundredth.
  const calls = await page.evaluateHandle(() => {
    const [replace, calls] = [history.replaceState.bind(history), []];
    history.replaceState = (...given) => (calls.push(given), replace(...given));
    return calls;
  });
  const typed = `${"Åke, Ana och Bo, ".repeat(6)}1/3 -24`;
  await search.pressSequentially(typed);
  await expect(days(page)).toHaveText([MARCH]);
  await link(page, MARCH).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARCH);
  expect(await calls.evaluate(({ length }) => length)).toBeLessThan(50);
  await page.goBack();
  await expect(search).toHaveValue(typed);
});

test("the search and each filter stay out of sight until they could leave something out", async ({ page }) => {
  const games = ["2025-11-07", "2025-11-14"].map((date) => gameOn(date, "19:00", { id: `g${date}` }));
  await seed(page, games.slice(0, 1), testPlayers());
  await page.goto("history/");
  await expect(page.getByText("1 evening · 1 game")).toBeVisible();
  await expect(page.getByRole("search")).toBeHidden();
  await seed(page, games, testPlayers());
  await page.goto("history/");
  await expect(page.getByRole("searchbox")).toBeVisible();
  await expect(page.getByRole("combobox")).toHaveCount(0);
});

test("a desktop shows Home and History side by side, and Back keeps its place there too", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const { games, players } = testHistory(200);
  await seed(page, games, players);
  await page.goto("./");
  const [start, latest] = [link(page, "New game"), page.getByRole("heading", { name: "Latest games" })];
  const { x, width } = await start.boundingBox();
  expect((await latest.boundingBox()).x).toBeGreaterThan(x + width);

  await page.goto("history/");
  await expect(page.getByText(/evenings · 200 games/)).toBeVisible();
  const [first, second] = await Promise.all([0, 1].map((nth) => page.getByRole("article").nth(nth).boundingBox()));
  expect([second.y, second.x > first.x + first.width]).toEqual([first.y, true]);
  await page.evaluate(() => scrollTo(0, 4000));
  await expect(days(page).first()).not.toHaveText(/December/);
  await expect(page.getByRole("searchbox")).toBeInViewport();
  const evening = page.getByRole("article", { name: await days(page).nth(5).innerText() });
  await evening.evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 100));
  await evening.getByRole("link").first().click();
  await page.getByRole("heading", { name: "Highlights" }).waitFor();
  await page.goBack();
  await expect(evening).toBeInViewport();
});

test("filters live in the address", async ({ page }) => {
  await seedFamily(page);
  await page.goto("history/");
  await page.getByLabel("Player", { exact: true }).selectOption("Åke");
  await page.getByLabel("Variant").selectOption("Black Maria");
  await page.getByLabel("Year").selectOption("2024");
  await page.getByRole("searchbox").fill("åKE");
  await expect(page).toHaveURL(/player=p-197ke&variant=black-maria&year=2024&q=%C3%A5KE$/);
  await page.reload();
  await expect(page.getByText("1 evening · 1 game")).toBeVisible();
  await link(page, "All 2 games of the evening").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARCH);
  await back(page);
  await expect(page.getByRole("searchbox")).toHaveValue("åKE");

  await page.getByLabel("Year").selectOption("2025");
  await expect(page.getByRole("heading", { name: "No evening matches" })).toBeVisible();
  await expectUsable(page);
  await button(page, "Clear the filters").click();
  await expect(days(page)).toHaveText([NOVEMBER, MARCH]);
  await expect(page).toHaveURL(/history\/$/);

  await page.goto("history/?player=nobody&variant=constructor&year=soon");
  await expect(page.getByRole("heading", { name: "No evening matches" })).toBeVisible();
  await page.goto("history/?evening=never");
  await expect(page.getByRole("heading", { name: "No games that evening" })).toBeVisible();
  await back(page);
  await expect(days(page)).toHaveCount(2);
});

test("a long history keeps few evenings in the page, and Back returns to the same place", async ({ page }) => {
  const { games, players } = testHistory(600);
  await seed(page, games, players);
  await page.goto("history/");
  await expect(page.getByText(/evenings · 600 games/)).toBeVisible();
  await page.evaluate(() => scrollTo(0, 30_000));
  await expect(days(page).first()).not.toHaveText(/December/);
  expect(await days(page).count()).toBeLessThan(12);

  const evening = page.getByRole("article", { name: await days(page).nth(3).innerText() });
  await evening.evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 100));
  const expectSamePlace = () =>
    expect.poll(async () => Math.abs(((await evening.boundingBox())?.y ?? 0) - 100)).toBeLessThan(3);
  await expectSamePlace();

  await evening.getByRole("link", { name: /^Game 1/ }).click();
  await page.getByRole("table", { name: "Score sheet" }).waitFor();
  await page.goBack();
  await expectSamePlace();

  await evening.getByRole("link").first().click();
  await expect(page.getByRole("heading", { name: "Highlights" })).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // Nothing is left in memory after this, so the list must be read that far again.
  await page.reload();
  await back(page);
  await expectSamePlace();

  await page.getByRole("navigation").getByRole("link", { name: "Players" }).click();
  await page.getByRole("table", { name: "League table" }).waitFor();
  await page.goBack();
  await expectSamePlace();

  await page.goForward();
  await page.getByRole("navigation").getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("searchbox")).toBeInViewport();
});

test("a corrected date moves a game to another evening", async ({ page }) => {
  await seedFamily(page);
  await page.goto("history/?evening=2025-11-07");
  await button(page, "Change the date of game 2").click();
  const [date, time] = [page.getByLabel("Date", { exact: true }), page.getByLabel("Start time")];
  await expect(date).toHaveValue("2025-11-08");
  await date.fill("");
  await button(page, "Save").click();
  await expect(page.getByText("Choose a day, a month and a year")).toBeVisible();
  await expectUsable(page);
  await date.fill("2999-01-01");
  await button(page, "Save").click();
  await expect(page.getByText("That date is in the future.")).toBeVisible();
  await date.fill("2024-03-02");
  await time.fill("04:59");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(MARCH);
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Cecilia won the evening" })).toBeVisible();

  await button(page, "Change the date of game 1").click();
  await date.fill("2025-06-20");
  await button(page, "No time").click();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/20 June 2025/);
  await back(page);
  await expect(days(page)).toHaveText([/20 June 2025/, MARCH]);
  await expect(link(page, /^Game 3: .* Anna won$/)).toBeVisible();
});

test("the result screen shows how tonight stands, and an open History follows", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date("2026-12-18T22:00:00+01:00"));
  const games = [
    gameOn("2026-12-18", "19:00", { id: "earlier", play: [{ written: [10, 40, 50, 100] }] }),
    gameOn("2026-12-18", "20:00", { id: "now", play: WHOLE_GAME.slice(0, -1) }),
  ];
  await seed(page, games, testPlayers());
  const other = await context.newPage();
  await other.goto("history/");
  await expect(link(other, /Continue$/)).toBeVisible();

  const table = new Table(page);
  await table.open("now");
  await table.play(...WHOLE_GAME.slice(-1));
  const tonight = link(page, "Tonight: Anna 1 win · Cecilia 1 win");
  await expect(tonight).toContainText("Anna leads the evening");
  await expect(link(other, /^Game 2: .* Cecilia won$/)).toBeVisible();
  await tonight.click();
  await expect(page.getByRole("heading", { name: "Anna leads the evening" })).toBeVisible();
});

test("a game that cannot be read is reported, and hides nothing else", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers(FOUR.slice(1)));
  await putRecords(page, { games: [{ id: "broken", format: 1 }], evenings: [{ id: "x", night: "2026-12-18" }] });
  await page.goto("history/");
  await expect(page.getByText("1 game could not be read")).toBeVisible();
  await expect(link(page, /^Game 1: Anna 59/)).toBeVisible();
  await page.goto("players/");
  await expect(page.getByRole("table", { name: "League table" }).getByRole("rowheader")).toHaveText([
    /Cecilia/,
    /Anna/,
    /David/,
    /Bo/,
  ]);
});

test("six players with long names and wide totals fit", async ({ page }) => {
  await seedCrowd(page);
  await page.goto("history/");
  await expect(link(page, /^Game 4: .*Continued at a new table$/)).toBeVisible();
  await expect(link(page, /^Game 5: W+ 16, Guest 2 5, Guest 3 5/)).toBeVisible();
  await expectUsable(page);
  await button(page, "Import and export").click();
  await expect(link(page, "Import old score sheets")).toHaveAttribute("href", "/import/");
  await expectUsable(page);
  await page.goto("history/?evening=2025-09-24");
  await page.getByRole("list", { name: "Highlights" }).waitFor();
  await expectUsable(page);
});

test("the example is marked on every screen, cannot be edited, and leaves nothing behind", async ({ page }) => {
  const marked = () => expect(page.getByText("Made-up players and games")).toBeVisible();
  await page.goto("history/");
  await page.getByRole("heading", { name: "No evenings yet" }).waitFor();
  await expectUsable(page);
  await link(page, "Look around in an example").click();
  await marked();
  await page.getByRole("searchbox").fill("candlelight");
  await expect(days(page)).toHaveCount(1);
  await expectUsable(page);
  await days(page).click();
  await page.getByRole("list", { name: "Highlights" }).waitFor();
  await marked();
  await expect(page.getByRole("button")).toHaveText(["Share the evening"]);

  await link(page, /^Game 1:/).click();
  await expect(page.getByRole("table", { name: "Score sheet" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Chart of the totals/ })).toBeVisible();
  await marked();
  await expectUsable(page);

  await page.getByRole("main").getByRole("link", { name: "Players" }).click();
  await page.getByRole("table", { name: "League table" }).getByRole("link", { name: "Maja" }).click();
  await expect(page.getByRole("heading", { name: "Takes the queen" })).toBeVisible();
  await marked();
  await expect(button(page, "Edit player")).toHaveCount(0);
  await link(page, "Leave the example").click();
  await expect(page.getByRole("heading", { name: "No players yet" })).toBeVisible();

  await seedFamily(page);
  await page.goto("history/");
  await expect(page.getByText("2 evenings · 4 games")).toBeVisible();
  await page.goto("history/?example=1&q=cecilia");
  await expect(page.getByRole("heading", { name: "No evening matches" })).toBeVisible();
});

test("back arrows climb from a game that was opened from outside, and never lead down again", async ({ page }) => {
  await seedFamily(page);
  await page.goto("game/?id=first&from=history");
  await back(page);
  await expect(page).toHaveURL(/history\/$/);

  await page.goto("history/?example=1");
  await link(page, /^Game 1:/)
    .first()
    .click();
  await expect(page).toHaveURL(/game=/);
  const game = page.url();
  await page.goto("about:blank");
  await page.goto(game);
  await back(page);
  await expect(page).toHaveURL(/evening=/);
  await page.getByRole("heading", { name: "The evening's standings" }).waitFor();
  await back(page);
  await expect(page).toHaveURL(/history\/\?example=1$/);
});
