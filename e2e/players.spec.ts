import type { Page } from "@playwright/test";
import { range } from "../lib/lists";
import { ratePlayers } from "../lib/stats";
import { backupBytes } from "../lib/testing/backups";
import { SIX } from "../lib/testing/changing-table";
import { playerId, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { gameOn, LONG_NAMES, seedCrowd, seedFamily } from "./support/archive";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { chooseBackup, confirmRestore } from "./support/settings";
import { expect, test } from "./support/test";

const league = (page: Page) => page.getByRole("table", { name: "League table" });
const row = (page: Page, name: string) => league(page).getByRole("row", { name: new RegExp(`^\\d+ ${name} `) });
const items = (page: Page, name: string) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const button = (page: Page, name: string) => page.getByRole("button", { name });

async function edit(page: Page, name: string) {
  await page.goto(`players/?id=${playerId(name)}`);
  await button(page, "Edit player").click();
}

test("the league counts finished games, for all time or one year @journey", async ({ page }) => {
  await seedFamily(page);
  await page.goto("players/");
  await expect(row(page, "Anna").getByRole("cell")).toHaveText(["2", "1", "50%", "1.50"]);
  await expect(row(page, "Bo").getByRole("cell")).toHaveText(["3", "0", "0%", "3.00"]);
  await expect(league(page).getByRole("rowheader").first()).toHaveText("1 Ana");
  await expect(page.getByText("Most wins first, then best average place, until")).toBeVisible();
  await expect(league(page).getByRole("caption")).toHaveText("Ranked by wins");
  await expect(items(page, "Honours").last()).toContainText("Cecilia 1 moon in 11 deals");
  await expectUsable(page);

  await page.getByLabel("Sort by").selectOption("By games");
  await expect(league(page).getByRole("rowheader").first()).toContainText("Bo");
  await page.getByLabel("Period").selectOption("2024");
  await expect(league(page).getByRole("rowheader")).toHaveText(["1 Ana", "2 Åke", "3 Bo"]);
  await league(page).getByRole("link", { name: "Bo" }).click();
  await expect(page.getByText("3rd of 3 in the league")).toBeVisible();
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await expect(page).toHaveURL(/players\/\?sort=games&year=2024$/);
});

test("a player's page gives every figure with its count, and keeps card values apart", async ({ page }) => {
  await seedFamily(page);
  await page.goto(`players/?id=${playerId("Bo")}`);
  await expect(page.getByRole("link", { name: "Bo ahead in 1 game, Cecilia in 1" })).toBeVisible();
  // Four queens in the whole game, one in the unfinished and one in Black Maria. The written deals have none.
  await expect(page.getByText("6 of 12 deals")).toBeVisible();
  await expect(items(page, "Takes the queen")).toHaveText([/Bo\s+50%/, /By chance\s+26%/]);
  await expect(page.getByText("Left out here: 2 deals with points as written.")).toBeVisible();
  // (111 + 40 + 20) / 12
  await expect(items(page, "Points a deal").first()).toHaveText(/Bo 12 deals 14\.3/);
  await expect(page.getByRole("link", { name: "Best game 40" })).toBeVisible();
  await expect(items(page, "Points a deal, by pass")).toHaveText([/Left 5/, /Right 3/, /Across 2/, /No passing 2/]);
  await expectUsable(page);

  await page.getByLabel("Card values").selectOption("Black Maria");
  // (23 + 90) / 2, both times with cards from Ana, on Bo's left.
  await expect(items(page, "Points a deal, by who passed")).toHaveText([/Ana 2 deals 56\.5/]);
  await page.getByRole("link", { name: "Worst game 113" }).click();
  await page.getByRole("table", { name: "Score sheet" }).waitFor();
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Worst game/ })).toBeInViewport();

  await page.getByRole("navigation").getByRole("link", { name: "Players" }).click();
  await expect(page.getByRole("heading", { name: "Players" })).toBeInViewport();
  await page.goto("players/?id=nobody");
  await expect(page.getByRole("heading", { name: "No such player" })).toBeVisible();
});

test("ratings appear with the tenth game, in the table and as a chart", async ({ page }) => {
  const games = range(10).map((day) => gameOn(`2025-11-${10 + day}`, "19:00", { id: `g${day}` }));
  await seed(page, games.slice(0, 9), testPlayers());
  await page.goto(`players/?id=${playerId("Bo")}`);
  await page.getByRole("heading", { name: "Form" }).waitFor();
  await expect(page.getByText(/rating/i)).toHaveCount(0);

  await seed(page, games, testPlayers());
  const { Bo } = ratePlayers(games.map(() => ({ places: { Cecilia: 1, Anna: 2, David: 3, Bo: 4 } })));
  await page.goto("players/");
  await expect(league(page).getByRole("caption")).toHaveText("Ranked by rating");
  await expect(row(page, "Bo").getByRole("cell")).toHaveText(["10", "0", "0%", "4.00", String(Bo)]);
  await expect(page.getByText("an average player has 1000")).toBeVisible();
  await expect(page.getByLabel("Period")).toBeHidden();
  await league(page).getByRole("link", { name: "Bo" }).click();
  await expect(page.getByRole("img", { name: `Chart of the rating over 10 games: from 1000 to ${Bo}` })).toBeVisible();
  await page.getByText("Show as a table").click();
  const rows = page.getByRole("table", { name: "Rating over time" }).getByRole("row");
  await expect(rows).toHaveCount(11);
  await expect(rows.nth(1)).toHaveText(new RegExp(`19 Nov 2025\\s*4th\\s*${Bo}`));
  await expectUsable(page);
});

test("a player can be renamed, given a colour and hidden", async ({ page }) => {
  await seedFamily(page);
  await edit(page, "Åke");
  const name = page.getByRole("textbox", { name: "Name" });
  await name.fill(" ");
  await button(page, "Save").click();
  await expect(page.getByText("A player needs a name.")).toBeVisible();
  await name.fill("x".repeat(41));
  await expect(page.getByText("at most 40 characters")).toBeVisible();
  await name.fill("bo");
  await expect(page.getByText("There is another Bo.")).toBeVisible();
  await expectUsable(page);
  await name.fill(" Farbror  Åke ");
  await page.getByRole("radio", { name: "Olive" }).check();
  await page.getByRole("switch", { name: "Hide from the league" }).check();
  await button(page, "Save").click();
  await expect(page.getByText("Hidden from the league")).toBeVisible();

  await page.goto("history/");
  await expect(page.getByRole("link", { name: "Farbror Åke 30" })).toBeVisible();
  await page.goto("players/");
  await expect(league(page).getByRole("rowheader")).toHaveCount(5);
  await page.getByRole("link", { name: "Farbror Åke Hidden" }).click();
  await button(page, "Edit player").click();
  await expect(page.getByRole("radio", { name: "Olive" })).toBeChecked();
});

test("two entries merge unless they sat in one game, and come apart again", async ({ page }) => {
  await seedFamily(page);
  async function merge(other: string) {
    await button(page, "Merge with another player").click();
    await page.getByLabel("is the same person as").selectOption(other);
  }
  const confirm = () => page.getByRole("button", { name: "Merge", exact: true }).click();

  await edit(page, "Ana");
  await merge("Bo (4 games)");
  await confirm();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "Ana and Bo sat in the same game on 1 Mar 2024",
  );
  await expectUsable(page);
  await page.getByLabel("is the same person as").selectOption("Anna (3 games)");
  await expect(page.getByRole("radio", { name: "Anna" })).toBeChecked();
  await expectUsable(page);
  await confirm();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Anna");
  await button(page, "Undo").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana");

  await edit(page, "Anna");
  await merge("Ana (1 game)");
  await confirm();
  await expect(page.getByText("Ana is now part of Anna")).toBeVisible();
  await page.goto("players/");
  await expect(row(page, "Anna").getByRole("cell")).toHaveText(["3", "2", "67%", "1.33"]);
  await expect(row(page, "Ana")).toHaveCount(0);

  await edit(page, "Anna");
  await expectUsable(page);
  await button(page, "Separate Ana").click();
  await expect(page.getByText("Ana is a separate player again.")).toBeVisible();
  await page.goto("players/");
  await expect(row(page, "Ana").getByRole("cell")).toHaveText(["1", "1", "100%", "1.00"]);
});

test("a misspelt player who is renamed to a namesake and merged gets the right spelling", async ({ page }) => {
  await seedFamily(page);
  await edit(page, "Ana");
  await page.getByRole("textbox", { name: "Name" }).fill("Anna");
  await button(page, "Merge with another player").click();
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await expect(page.getByText("Ana is now part of Anna")).toBeVisible();
});

test("two who wait for their first deal cannot be merged", async ({ page }) => {
  await seed(page, [testGame()], testPlayers());
  await edit(page, "Anna");
  await button(page, "Merge with another player").click();
  await page.getByLabel("is the same person as").selectOption("Bo (0 games)");
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("that has no deal yet");
  await expect(page.getByRole("link", { name: "Open that game" })).toBeVisible();
});

test("a player with no games can be removed, and an older backup does not bring them back", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers(SIX));
  await edit(page, "Eva");
  await button(page, "Remove player").waitFor();
  await expectUsable(page);
  await button(page, "Remove player").click();
  const eva = page.getByRole("link", { name: /^Eva/ });
  await expect(page.getByRole("link", { name: /^Filip/ })).toBeVisible();
  await expect(eva).toBeHidden();
  await button(page, "Undo").click();
  await eva.click();
  await button(page, "Edit player").click();
  await button(page, "Remove player").click();
  await expect(page.getByText("Eva was removed")).toBeVisible();

  await page.goto("settings/");
  await chooseBackup(page, await backupBytes({ players: testPlayers([...SIX, "Gun"]) }));
  await confirmRestore(page);
  await page.goto("players/");
  await expect(page.getByRole("link", { name: /^Gun/ })).toBeVisible();
  await expect(eva).toBeHidden();
  await edit(page, "Anna");
  await page.getByText("2nd of 4 in the league").waitFor();
  await expect(button(page, "Remove player")).toHaveCount(0);
});

test("one long name makes only its own row of the league taller", async ({ page }) => {
  const names = ["Anna", "Bo", "Ann-Charlotte Lindqvist", "Christopher"];
  await seed(page, [testGame({ names, play: WHOLE_GAME })], testPlayers(names));
  await page.goto("players/");
  const [short, long] = [row(page, "Anna"), row(page, names[2])];
  expect((await short.boundingBox()).height).toBeLessThan(50);
  expect((await row(page, "Christopher").boundingBox()).height).toBeLessThan(50);
  expect((await long.boundingBox()).height).toBeLessThan(70);
  const firstFigure = async (line) => (await line.getByRole("cell").first().boundingBox()).x;
  expect(await firstFigure(long)).toBe(await firstFigure(short));
  expect(await league(page).evaluate(({ parentElement: card }) => card.scrollWidth - card.clientWidth)).toBe(0);
});

test("six players with long names and wide totals fit", async ({ page }) => {
  await seedCrowd(page);
  await page.goto("players/");
  await page.getByRole("list", { name: "Honours" }).waitFor();
  await expect(league(page).getByRole("link", { name: "<b>Åke</b>" })).toBeVisible();
  await expectUsable(page);
  await league(page).getByRole("link", { name: LONG_NAMES[0] }).click();
  await expect(page.getByRole("link", { name: "Best game −125" })).toBeVisible();
  await expectUsable(page);
  await button(page, "Edit player").click();
  await button(page, "Merge with another player").click();
  await page.getByLabel("is the same person as").selectOption({ index: 6 });
  await expectUsable(page);
  await page.goto(`players/?id=${playerId("X".repeat(40))}`);
  await expect(page.getByText("No finished game in this period")).toBeVisible();
  await expectUsable(page);
});

test.describe("in Swedish", () => {
  test.use({ locale: "sv-SE" });

  test("the words and the figures are Swedish, and fit", async ({ page }) => {
    await seedFamily(page);
    await page.goto("players/");
    const anna = page.getByRole("table", { name: "Tabell" }).getByRole("row", { name: /^2 Anna/ });
    await expect(anna.getByRole("cell")).toHaveText(["2", "1", "50 %", "1,50"]);
    await expectUsable(page);
    await anna.getByRole("link").click();
    await page.getByRole("heading", { name: "Tar damen" }).waitFor();
    await expectUsable(page);
    await page.goto("history/?evening=2025-11-07");
    await page.getByRole("heading", { name: "Största upphämtningen" }).waitFor();
    await expectUsable(page);
  });
});

for (const locale of ["en-GB", "sv-SE"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("no label on a player's page breaks within a word", async ({ page }) => {
      await seedFamily(page);
      await page.goto(`players/?id=${playerId("Bo")}`);
      await page.getByText(/^(Near moons|Nästan månen)$/).waitFor();
      for (const [width, fontSize] of [
        [320, ""],
        [390, "200%"],
        [320, "200%"],
      ] as const) {
        await page.setViewportSize({ width, height: 568 });
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
        const broken = await page.getByRole("term").evaluateAll((terms) =>
          terms.flatMap((term) =>
            [...term.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
              const range = new Range();
              range.setStart(term.firstChild, index);
              range.setEnd(term.firstChild, index + word.length);
              return range.getClientRects().length > 1 ? [word] : [];
            }),
          ),
        );
        expect.soft(broken, `${width} px ${fontSize}`).toEqual([]);
      }
    });
  });
}

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the statistics are counted offline", async ({ page, context }) => {
    await seedFamily(page);
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    await page.goto("players/");
    await expect(page.getByRole("list", { name: "Honours" })).toContainText("Life of the party");
  });
});
