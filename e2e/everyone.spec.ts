import { makeRules } from "../lib/hearts";
import { FOUR, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { expect, test } from "./support/test";

const LONG = ["Maximiliana Wilhelmina Gyllenstierna-Ekh", "W".repeat(40), "Maria", "Marie", "Bo", "Åsa"];

const TABLES = {
  "four players": { names: FOUR, play: WHOLE_GAME.slice(0, 7) },
  "six long names and wide totals": {
    names: LONG,
    rules: makeRules("black-maria", 6, { target: 500, bonus: "JD", moon: "choose", sun: true }),
    play: [
      { written: [120, -126, 480, 7, -4, 333] },
      { written: [0, 0, 0, 0, 0, 43] },
      { adjust: [0, -10, 0, 0, 0, 0], note: "x".repeat(90) },
    ],
  },
};

test("a first visit is usable", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "New game" }).waitFor();
  await expectUsable(page);
  await page.goto("game/?id=nothing");
  await page.getByRole("heading", { name: "This game is not here" }).waitFor();
  await expectUsable(page);
});

for (const [name, game] of Object.entries(TABLES)) {
  test(`the screens are usable with ${name}`, async ({ page }) => {
    const table = await atTable(page, game);
    await expectUsable(page);
    await table.menu("Which hearts");
    await table.tap("Ace of hearts", `Rest to ${game.names[0]}`);
    if (game.rules) await table.tap("Jack of diamonds to Bo");
    await expectUsable(page);
    await table.tap("Sheet");
    await table.sheet.waitFor();
    await expectUsable(page);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expectUsable(page);
    await page.setViewportSize({ width: 390, height: 664 });

    for (const [path, heading] of [
      ["./", "Svarta Maja"],
      ["new/", "New game"],
      ["table/", /^Deal/],
      ["history/", "History"],
    ] as const) {
      await page.goto(path);
      await expect(table.title).toHaveText(heading);
      await page.getByRole("main").getByText("Bo").filter({ visible: true }).first().waitFor();
      await expectUsable(page);
    }

    await table.open("game");
    await table.menu("Stop the game");
    await page.getByRole("button", { name: /^Finish/ }).click();
    await table.button("Play again").waitFor();
    await expectUsable(page);
  });

  test(`the game's dialogs are usable with ${name}`, async ({ page }) => {
    const table = await atTable(page, game);
    const check = async () => {
      await table.dialog.waitFor();
      await expectUsable(page);
    };
    await table.tap("Game menu");
    await check();
    await expect(page.locator("html")).toHaveCSS("overflow", "hidden");
    await page.keyboard.press("Escape");
    await expect(page.locator("html")).toHaveCSS("overflow", "visible");
    await expect(table.button("Game menu")).toBeFocused();
    for (const item of [
      "Our rules",
      "Penalty or adjustment",
      "Points as written",
      "Correct the dealer",
      "Stop the game",
      "Players and seats",
    ]) {
      await table.menu(item);
      await page.getByRole("dialog", { name: item }).waitFor();
      await check();
      if (item !== "Players and seats") await table.tap("Close");
    }
    await table.tap(`Change ${game.names[1]}`);
    await check();
    await table.tap("Close", "Close");

    await table.pick("Deal 2");
    await check();
    await table.tap("Insert a deal before this", 1, "Rest to Bo");
    if (game.rules) await table.tap("Jack of diamonds to Bo");
    await check();
    await table.tap("See the new totals");
    await check();
  });
}

test("the dialogs for a game's start and end are usable", async ({ page }) => {
  const table = await atTable(page, { names: LONG, rules: makeRules("classic", 6, { maxDeals: 1 }) });
  await table.menu("Join a game begun on paper");
  await table.dialog.waitFor();
  await expectUsable(page);
  await table.tap("Close", "Rest to Bo");
  await table.save();
  await table.menu("Play on");
  await page.getByLabel("Deals in all").waitFor();
  await expectUsable(page);
});

test("players who share an initial are told apart", async ({ page }) => {
  await atTable(page, { names: ["Maria", "Marie", "Mats", "Bo"] });
  await expect(page.getByRole("img", { name: /^Maria to Marie/ }).locator("text")).toHaveText(["Ma", "Me", "Mt", "B"]);
});

test("with reduced motion, a moon is greeted without movement", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const table = await atTable(page);
  await table.tap("Rest to Bo", "Save deal");
  await page.getByText("Bo shot the moon!", { exact: true }).waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("in forced colours, what was tapped still stands out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const table = await atTable(page);
  await table.tap("Queen of spades to Bo");
  await expect(table.button("Queen of spades to Bo")).toHaveCSS("outline-style", "solid");
  await expect(table.button("Queen of spades to Anna")).toHaveCSS("outline-style", "none");
});
