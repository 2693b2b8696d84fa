import type { Browser, Page } from "@playwright/test";
import { type Game, leaving, takingOver } from "../lib/protocol";
import { played as playedInRelease, playOn as playOnInRelease } from "../lib/protocol/testing/format-1";
import { merged, onPhone, played } from "../lib/protocol/testing/play";
import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { scanScreen, stored } from "./support/sharing";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

/** Anna 4, Bo 20, Cecilia 22, David 6. */
const TWO_DEALS = WHOLE_GAME.slice(0, 2);

async function phoneWith(page: Page, game: Game) {
  await seed(page, [game], testPlayers());
  const table = new Table(page);
  await table.open(game.id);
  return table;
}

/** Two phones that hold the same game. The second has given itself a name. */
async function twoPhones(page: Page, browser: Browser, play: string[]) {
  const context = await browser.newContext();
  await context.addInitScript(() => {
    localStorage.setItem("svarta-maja:phone", '"second-phone"');
    localStorage.setItem("svarta-maja:phone-name", '"Bo’s phone"');
  });
  const game = testGame({ play });
  return [await phoneWith(page, game), await phoneWith(await context.newPage(), game)] as const;
}

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

/** One phone shows its QR code, and the other scans it and goes on with the game. */
async function send(from: Table, to: Table) {
  await from.menu("Share");
  await to.page.goto(`shared/${new URL(await scanScreen(from.page)).hash}`);
  await from.tap("Close");
  await to.tap("Continue here");
  await to.button("Game menu").waitFor();
}

const question = (table: Table) => table.page.getByRole("button", { name: /different versions/ });
const version = (table: Table, whose: string) => table.dialog.getByRole("region", { name: whose });

test("a correction on one phone and a new deal on the other both hold", async ({ page, browser }) => {
  const [first, second] = await twoPhones(page, browser, TWO_DEALS);
  await first.pick("Deal 1");
  await first.tap("Correct this deal", "Queen of spades to Anna", "See the new totals", "Save the change", "Deal");
  await second.play("3Q 5 5 0");
  await send(first, second);
  await send(second, first);
  for (const table of [first, second]) {
    await table.expectTotals([33, 12, 27, 6]);
    await expect(question(table)).toHaveCount(0);
  }
});

test("a deal that was saved differently is asked about, play goes on, and one answer holds on both", async ({
  page,
  browser,
}) => {
  const [first, second] = await twoPhones(page, browser, TWO_DEALS);
  await first.play("3Q 5 5 0");
  await second.play("0 8 4 1Q");
  await send(second, first);
  await expect(question(first)).toContainText("Deal 3 has different versions");
  await first.play("1 6Q 6 0");
  await expectUsable(page);

  await question(first).click();
  await expect(version(first, "This phone").getByRole("listitem")).toHaveText([/16/, /5/, /5/, /0/]);
  await expect(version(first, "Bo’s phone").getByRole("listitem")).toHaveText([/0/, /8/, /4/, /14/]);
  await expectUsable(page);
  await version(first, "Bo’s phone").getByRole("button").click();
  await send(first, second);
  for (const table of [first, second]) {
    await table.expectTotals([5, 47, 32, 20]);
    await expect(question(table)).toHaveCount(0);
  }
});

test("Big totals says when its totals rest on a disputed deal, and leads to the question", async ({ page }) => {
  const start = played(TWO_DEALS);
  const table = await phoneWith(
    page,
    merged(onPhone("one", start, "3Q 5 5 0"), onPhone("two", start, "0 8 4 1Q")).game,
  );
  await table.tap("Big totals");
  const mark = page.getByRole("status").filter({ hasText: "A deal is disputed, so the totals may change." });
  await mark.getByRole("link").click();
  await expect(question(table)).toContainText("Deal 3 has different versions");
});

test("Play again on both phones gives one game", async ({ page, browser }) => {
  const [first, second] = await twoPhones(page, browser, WHOLE_GAME);
  for (const table of [first, second]) {
    await table.tap("Play again");
    await expect(table.title).toHaveText("Deal 1");
  }
  await first.play("3Q 5 5 0");
  await send(first, second);
  await second.expectTotals([16, 5, 5, 0]);
  expect(second.gameId).toBe(first.gameId);
  expect(await stored(second.page, "games")).toHaveLength(2);
});

test("from the marked row, two versions become two deals, and the answer can be undone", async ({ page }) => {
  const start = played(TWO_DEALS);
  const table = await phoneWith(page, merged(onPhone("a", start, "3Q 5 5 0"), onPhone("b", start, "0 8 4 1Q")).game);
  await table.tap("Sheet");
  await page.getByRole("button", { name: /^Change: Deal 3/ }).click();
  await expect(version(table, "Another phone")).toHaveCount(2);
  await table.tap("They are two separate deals", "Deal");
  await table.expectTotals([20, 33, 31, 20]);
  await expect(table.title).toHaveText("Deal 5");
  await table.menu("Undo");
  await expect(question(table)).toBeVisible();
});

test("two newcomers to one seat are asked about by name", async ({ page }) => {
  const start = played(TWO_DEALS);
  const copies = ["Erik", "Frida"].map((name) =>
    onPhone(name, start, takingOver(start.state, { playerId: null, name }, 1)),
  );
  const table = await phoneWith(page, merged(...copies).game);
  await question(table).click();
  await table.dialog.getByRole("region").filter({ hasText: "Erik" }).getByRole("button").click();
  await expect(table.entry.getByRole("listitem")).toHaveText([/^Anna/, /^Erik/, /^Cecilia/, /^David/]);
});

test("a change that no longer fits is pointed out, and can be removed", async ({ page }) => {
  const start = played(["3Q 5 5"], { names: ["Anna", "Bo", "Cecilia"] });
  const copies = [0, 1].map((place) => onPhone(`phone-${place}`, start, leaving(start.state, place)));
  const table = await phoneWith(page, merged(...copies).game);
  const notice = page.getByRole("button", { name: /^1 line does not fit/ });
  await notice.click();
  await table.tap("Remove from the sheet", "Save the change");
  await expect(notice).toHaveCount(0);
});

for (const [words, entry] of [
  ["1 change waits for an earlier one", { type: "reopen", after: ["not-here"] }],
  ["come from a newer version of the app", { type: "newer", format: 4, after: ["game-2"] }],
] as const) {
  test(`the game goes on under the notice "${words}"`, async ({ page }) => {
    const game = testGame({ play: TWO_DEALS });
    const log = [...game.log, { ...entry, id: "later", by: "other", clock: 9, at: game.createdAt }];
    const table = await phoneWith(page, { ...game, log } as Game);
    await table.play("3Q 5 5 0");
    await table.expectTotals([20, 25, 27, 6]);
    await expect(page.getByText(words)).toBeVisible();
  });
}

test("a fork from the release keeps its question", async ({ page }) => {
  const start = playedInRelease(TWO_DEALS);
  const table = await phoneWith(
    page,
    merged(playOnInRelease(start, "3Q 5 5 0"), playOnInRelease(start, "0 8 4 1Q")).game,
  );
  await expect(page.getByRole("heading", { name: "Which is right?" })).toBeVisible();
  await table.tap("Version 1 is right");
  await expect(table.title).toHaveText("Deal 4");
});
