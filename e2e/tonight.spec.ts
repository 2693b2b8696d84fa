import type { Page } from "@playwright/test";
import { range } from "../lib/lists";
import { FOUR, testPlayers } from "../lib/testing/games";
import { LONG_NAMES } from "./support/archive";
import { expectUsable } from "./support/checks";
import {
  addPeople,
  addResult,
  CLUB,
  finishedBy,
  here,
  namesAt,
  namesOn,
  onFridayEvening,
  tables,
} from "./support/club";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";
import { doubleTap } from "./support/thumb";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

test.beforeEach(({ page }) => onFridayEvening(page));

test("of seven at one table, those who waited longest come in", async ({ page }) => {
  await seed(page, [finishedBy(FOUR)], testPlayers(CLUB.slice(0, 6)));
  const table = new Table(page);
  await table.open("p-Anna-0");
  await link(page, /^Next game/).click();
  await expect(here(page, "Anna")).toBeChecked();
  await here(page, "Elsa").check();
  await here(page, "Filip").check();
  await addPeople(page, ["Greta"]);
  await expect.poll(() => namesAt(page, "Table 1")).toEqual(expect.arrayContaining(["Elsa", "Filip", "Greta"]));
  const waiting = await namesAt(page, "Waiting");
  table.names = await namesAt(page, "Table 1");
  expect([table.names.length, waiting.length]).toEqual([4, 3]);
  await table.begin();
  await table.play("3Q 5 5 0");
  await table.expectTotals([16, 5, 5, 0]);

  await table.menu("Finish");
  const result = page.getByRole("group", { name: "Result" });
  for (const name of waiting) await expect(result.getByText(/^Also here/)).toContainText(name);
  await link(page, /^Next game/).click();
  expect(await namesAt(page, "Table 1")).toEqual(expect.arrayContaining(waiting));
  await here(page, waiting[0]).uncheck();
  await expect.poll(() => namesAt(page, "Waiting")).toHaveLength(2);
  await page.reload();
  await expect(here(page, waiting[0])).not.toBeChecked();

  await page.goto("history/");
  // With changing players, every score has its own name over it.
  const cells = link(page, /^Game 1/)
    .locator("[aria-hidden]")
    .nth(1);
  await expect(cells).toHaveText(/^Anna10Bo30Cecilia50David100$/);
});

test("unnamed guests come along to the next game, wait their turn, and keep their results", async ({ page }) => {
  await seed(page, [finishedBy(["Anna", "Bo", "", ""])], testPlayers(["Anna", "Bo", "Elsa"]));
  const table = new Table(page);
  await table.open("p-Anna-0");
  await link(page, /^Next game/).click();
  await here(page, "Elsa").check();
  await expect.poll(() => namesAt(page, "Table 1")).toContain("Elsa");
  await page.getByLabel("Players at a table").selectOption("5");
  await page.getByRole("button", { name: /^Guest 4/ }).click();
  await table.tap("Move here: Waiting");
  table.names = await namesAt(page, "Table 1");
  expect(table.names.toSorted()).toEqual(["Anna", "Bo", "Elsa", "Guest 3"]);
  await table.begin();
  await table.play("3Q 5 5 0");
  await table.menu("Finish");
  await expect(page.getByText("Also here: Guest 4")).toBeVisible();

  await link(page, /^Next game/).click();
  await here(page, "Guest 3").uncheck();
  await expect.poll(() => namesAt(page, "Table 1")).not.toContain("Guest 3");
  expect(await namesAt(page, "Table 1")).toContain("Guest 4");
  await link(page, "Tables and standings").click();
  const standings = page.getByRole("list", { name: "The evening's standings" }).getByRole("listitem");
  await expect(standings).toHaveCount(5);
  await expect(standings.filter({ hasText: "Guest 3" })).toContainText("2 games");
});

test("a fresh Home leads to the draw, which takes a list, and tells two of one first name apart", async ({ page }) => {
  await page.goto("./");
  await link(page, /^Many tonight/).click();
  const field = page.getByRole("textbox", { name: "Add someone" });
  await field.fill("Christopher\tAndersson\nChristopher\tBergström");
  await field.press("Enter");
  await page.getByRole("button", { name: "One person a line" }).click();
  await field.fill("Anna, Bo, Cecilia, David, Elsa and Filip");
  await field.press("Enter");
  await expect.poll(() => namesAt(page, "Table 2")).toHaveLength(4);
  const seated = [await namesAt(page, "Table 1"), await namesAt(page, "Table 2")];
  const together = seated.findIndex((names) => names.filter((name) => name.startsWith("Chris")).length === 2);
  for (const name of together < 0 ? [] : ["Christopher Andersson", seated[1 - together][0]])
    await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await page.getByRole("button", { name: "Start 2 tables" }).click();
  const shown = [...(await namesOn(page, "Table 1")), ...(await namesOn(page, "Table 2"))];
  expect(shown.filter((name) => name.startsWith("Chris")).sort()).toEqual(["Christopher A.", "Christopher B."]);
});

test("a single game's clock makes the deal in play the last", async ({ page }) => {
  const table = new Table(page);
  await table.start();
  await table.menu("Clock");
  await page.getByLabel("Minutes from now").fill("2");
  await table.tap("Start the clock");
  await expect(page.getByRole("timer")).toHaveText(/^(2:00|[01]:\d\d)$/);
  await page.clock.fastForward("02:01");
  await expect(page.getByText("Time is up: last deal")).toBeVisible();
  await expectUsable(page);
  await table.play("3Q 5 5 0");
  await expect(page.getByRole("group", { name: "Result" })).toContainText("David");
  await expect(table.button("Play again")).toBeVisible();
});

test("a club of 14 is seated, changed by hand, and followed on the night's page", async ({ page }) => {
  await seed(page, [], testPlayers(CLUB));
  const table = new Table(page);
  await page.reload();
  await link(page, /^Many tonight/).click();
  await expect(table.button("Tick at least two players")).toBeDisabled();
  for (const name of CLUB) await here(page, name).check();
  await expect.poll(() => namesAt(page, "Table 4")).toHaveLength(3);
  const [first, second, third] = [
    await namesAt(page, "Table 1"),
    await namesAt(page, "Table 2"),
    await namesAt(page, "Table 3"),
  ];
  const seat = (name: string) => page.getByRole("button", { name: new RegExp(`^${name}( deals)?$`) });
  await seat(first[0]).click();
  await seat(second[1]).click();
  await seat(third[0]).click();
  // Or the button at the bottom lies over part of another.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectUsable(page);
  await table.tap("Move here: Waiting");
  await seat(third[1]).click();
  await table.tap("Move here: Table 2");
  await expect(
    page.getByRole("alert").filter({ hasText: "Table 3: A table needs at least two players." }),
  ).toBeVisible();
  await seat(third[2]).click();
  await table.tap("Move here: Waiting");
  expect(await namesAt(page, "Table 1")).toEqual([second[1], ...first.slice(1)]);
  expect(await namesAt(page, "Table 2")).toHaveLength(5);
  await doubleTap(table.button("Start 3 tables"), 120, 0.5);

  await expect(tables(page)).toHaveCount(3);
  await expect(page.getByText(/^Waiting:/).locator("..")).toContainText(third[0]);
  await expectUsable(page);
  await link(page, /^Table 1/).click();
  table.names = [second[1], ...first.slice(1)];
  await table.play("3Q 5 5 0");
  await page.goto("./");
  await link(page, "Tonight's tables and standings").click();
  await expect(tables(page).first()).toContainText(new RegExp(`1 deal ${second[1]}\\s+16`));

  // A change of mind replaces the tables that have no deal yet, and never one that has.
  await link(page, "Seat the next round").click();
  await expect(page.getByText("12 players are at a game that is not finished.")).toBeVisible();
  await page.getByRole("switch", { name: /^Seat them too/ }).check();
  await table.tap("Start 4 tables");
  await expect(tables(page)).toHaveCount(4);
  await page.goto("./");
  await expect(link(page, /Continue with deal/)).toHaveCount(5);
});

test("the second round meets new people, and the large screen shows it all", async ({ page }) => {
  const firstRound = [CLUB.slice(0, 4), CLUB.slice(4, 8), CLUB.slice(8, 11), CLUB.slice(11)];
  await seed(
    page,
    firstRound.map((names) => finishedBy(names)),
    testPlayers(CLUB),
  );
  await page.goto("tonight/");
  for (const number of range(4)) {
    const names = await namesAt(page, `Table ${number + 1}`);
    expect(new Set(names.map((name) => firstRound.findIndex((old) => old.includes(name)))).size).toBe(names.length);
  }
  await page.getByRole("button", { name: "Start 4 tables" }).click();
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await page.getByText("Earlier rounds").click();
  await expect(page.getByText(/^Round 1, table 4/)).toBeVisible();
  await link(page, "Large screen").click();
  await link(page, "Close").waitFor();
  await expect(page.getByRole("list", { name: "The evening's standings" }).getByRole("listitem")).toHaveCount(14);
  await expectUsable(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expect(tables(page).last()).toBeInViewport({ ratio: 1 });
});

test("long names fit, and a 61st person is refused", async ({ page }) => {
  const names = [...LONG_NAMES, ...range(54).map((number) => `Member ${number}`)];
  const games = range(10).map((number) => ({
    ...finishedBy(names.slice(6 * number, 6 * number + 6)),
    id: `g${number}`,
  }));
  await seed(page, games, testPlayers(names));
  await page.goto("tonight/");
  await expect(page.getByRole("button", { name: "Start 15 tables" })).toBeEnabled();
  const field = page.getByRole("textbox", { name: "Add someone" });
  for (const [name, why] of [
    ["bo", "Bo is here already."],
    ["Olle", "An evening has room for 60 people."],
  ]) {
    await field.fill(name);
    await field.press("Enter");
    await expect(page.getByText(why)).toBeVisible();
  }
  // Or the button at the bottom lies over part of another.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectUsable(page);
});

test("History shows a game that was played beside a night's rounds, by people who sat in none", async ({ page }) => {
  const drawn = { clock: 1, by: "one", round: 1, table: 1, draw: "draw", points: [4, 2, 1, 0], strict: true };
  const tables = [FOUR, CLUB.slice(4, 8)].map((names, index) => ({
    ...finishedBy(names),
    drawn: { ...drawn, table: index + 1 },
  }));
  await seed(page, [...tables, finishedBy(CLUB.slice(7, 11), 2)], testPlayers(CLUB));
  await page.goto("history/");
  await expect(link(page, /^Game 3: .*Karin 100/)).toBeVisible();
  await link(page, /18 December/).click();
  await expect(page.getByRole("list", { name: "The evening's standings" }).getByRole("listitem")).toHaveCount(8);
  await expect(page.getByText("Karin").first()).toBeVisible();
});

test("a winner's long name stays on one line of its table's card on a small phone", async ({ page }) => {
  const names = ["Maximiliana", ...CLUB.slice(1, 8)];
  await seed(page, [], testPlayers(names));
  await page.goto("tonight/");
  for (const name of names) await here(page, name).check();
  await new Table(page).tap("Start 2 tables");
  const title = (await namesOn(page, "Table 1")).includes(names[0]) ? "Table 1" : "Table 2";
  const others = [40, 44, 100];
  await addResult(page, title, others.toSpliced((await namesOn(page, title)).indexOf(names[0]), 0, 24));
  await page.setViewportSize({ width: 320, height: 568 });
  await tables(page).getByRole("img").waitFor();
  const heightOf = async (name: string) => (await tables(page).getByText(name, { exact: true }).boundingBox())?.height;
  await expect.poll(() => heightOf("Maximiliana")).toBe(await heightOf("Bo"));
});
