import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";
import { doubleTap } from "./support/thumb";

const TWO_DEALS = ["3Q 5 5 0", "1 2Q 3 7"];

async function countsOnce(control, apart = 200, across = 0.5) {
  expect(await doubleTap(control, apart, across)).toHaveLength(1);
}

for (const apart of [120, 300]) {
  test.describe(`a double tap, ${apart} ms apart,`, () => {
    test("on a dialog's button leaves the Undo under it alone", async ({ page }) => {
      const table = await atTable(page, { play: TWO_DEALS });
      await table.tap("Sheet");
      await table.menu("Penalty or adjustment");
      await table.dialog.getByRole("textbox", { name: "Points" }).fill("10");
      await countsOnce(table.button("Save"), apart, 0.1);
      await expect(table.dialog).toBeHidden();
      await table.menu("Players and seats");
      await countsOnce(table.button("Done"), apart, 0.1);
      await table.open("game");
      await table.expectTotals([27, 20, 8, 7]);
    });

    test("on Use these rules starts no game", async ({ page }) => {
      const table = new Table(page);
      await page.goto("new/");
      await countsOnce(table.button("House rules"), apart);
      await countsOnce(table.button("Use these rules"), apart);
      await expect(table.dialog).toBeHidden();
      await expect(table.title).toHaveText("New game");
    });

    test("on the last Save and on Play again enters nothing", async ({ page }) => {
      const table = await atTable(page, { play: WHOLE_GAME.slice(0, 8) });
      await table.enter(WHOLE_GAME[8]);
      await countsOnce(table.saveButton, apart);
      await countsOnce(table.button("Play again"), apart);
      await expect(table.title).toHaveText("Deal 1");
      await expect(table.button("Hearts for Anna")).toHaveAttribute("aria-pressed", "true");
    });

    test("on Put it back restores one game", async ({ page }) => {
      const table = new Table(page);
      const ids = ["a", "b", "c"];
      const games = ids.map((id) => testGame({ id, play: TWO_DEALS }));
      await seed(page, games, testPlayers());
      for (const id of ids) {
        await table.open(id);
        await table.menu("Delete the game");
        await expect(table.title).toHaveText("Svarta Maja");
      }
      await page.goto("settings/");
      await page.getByRole("button", { name: /^Recently deleted/ }).click();
      const putBack = page.getByRole("button", { name: /^Put it back/ });
      await countsOnce(putBack.first(), apart);
      await expect(putBack).toHaveCount(2);
    });

    test("on Undo takes back one deal", async ({ page }) => {
      const table = await atTable(page, { play: TWO_DEALS });
      await countsOnce(table.button("Undo"), apart);
      await table.expectTotals([16, 5, 5, 0]);
    });

    test("on a key of the pad is two players' hearts", async ({ page }) => {
      const table = await atTable(page);
      await doubleTap(table.button("4"), apart);
      await table.tap(2, "Queen of spades to David");
      await table.save();
      await table.expectTotals([4, 4, 2, 16]);
    });
  });
}

test("links and lists that move count a double tap once", async ({ page }) => {
  const table = new Table(page);
  await page.goto("./");
  await countsOnce(page.getByRole("link", { name: "New game" }));
  const seats = page.getByRole("textbox", { name: /^Player \d/ });
  await countsOnce(table.button("Add a player"));
  await expect(seats).toHaveCount(5);
  await countsOnce(table.button("Remove Guest 2"));
  await expect(seats).toHaveCount(4);
  await countsOnce(table.button("Start game"));
  await expect(table.title).toHaveText("Deal 1");
});

/** Where dialogs are opened: a page, and the names of the buttons that lead to one. */
const DIALOGS: [string, ...RegExp[]][] = [
  ...[
    [/^Our rules/, /^Change the rules/],
    [/^Players and seats/],
    [/^Share/],
    [/^Corrections/, /^Penalty or adjustment/],
    [/^Corrections/, /^Points as written/],
    [/^Corrections/, /^Correct the dealer/],
    [/^Corrections/, /^Change the date/],
    [/^Stop the game/],
  ].map((items): [string, ...RegExp[]] => ["game/?id=game", /^Game menu/, ...items]),
  ["game/?id=game", /^Sheet/, /^Change: Deal 1/, /^Correct/],
  ["game/?id=game", /^Sheet/, /^Change: Deal 1/, /^Remove/],
  ["history/?evening=2026-12-18", /place|note/i],
  ["players/?id=p-Anna", /^Edit player/, /^Merge/],
  ["players/", /^New season/],
  ["tonight/", /^House rules/],
  ["settings/", /^Recently deleted/],
  ["settings/", /^Erase all data/],
];

for (const [index, [path, ...names]] of DIALOGS.entries()) {
  test(`a double tap counts once into and out of ${path} ${names.map(({ source }) => source).join(" ")}`, async ({
    page,
  }) => {
    const apart = 120 + (index % 4) * 60;
    await seed(page, [testGame({ play: TWO_DEALS }), testGame({ id: "old", play: WHOLE_GAME })], testPlayers());
    await page.goto(path);
    for (const name of names) await countsOnce(page.getByRole("button", { name }).last(), apart);
    const dialog = page.getByRole("dialog");
    await countsOnce(dialog.getByRole("button", { name: "Close", exact: true }), apart);
  });
}

test("a keyboard and a screen reader are never held up, nor is a tap somewhere else", async ({ page }) => {
  const table = await atTable(page, { play: TWO_DEALS });
  // With the clock stopped, the shield stays for as long as the test needs.
  await table.tap("Game menu", "Close");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const queen = table.button("Queen of spades to Bo");
  await queen.tap();
  await expect(queen).toHaveAttribute("aria-pressed", "true");
  await queen.dispatchEvent("click");
  await expect(queen).toHaveAttribute("aria-pressed", "false");
  await queen.press("Space");
  await expect(queen).toHaveAttribute("aria-pressed", "true");
  await table.button("3").tap();
  await queen.tap();
  await expect(queen).toHaveAttribute("aria-pressed", "false");
});
