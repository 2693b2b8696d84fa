import { makeRules } from "../lib/hearts";
import { WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

test("the save button says what is missing, and the app says what it worked out", async ({ page }) => {
  const table = await atTable(page);
  await table.tap(3, 5);
  await expect(table.saveButton).toHaveText("5 hearts and the queen still to place");
  await expect(table.button("6")).toBeDisabled();
  await table.saveButton.click({ force: true });
  await table.tap(1);
  await expect(table.saveButton).toHaveText("The queen still to place");
  await expect(table.button("Hearts for David")).toHaveAccessibleName("Hearts for David: 4, worked out");
  await table.tap("Rest to David");
  await expect(page.getByText("David should have 4 hearts and the queen")).toBeVisible();
  await expect(table.entry.getByRole("listitem").last()).toContainText("+17");
  await table.tap("Clear");
  await expect(table.saveButton).toBeDisabled();
  await expect(table.title).toHaveText("Deal 1");
});

test("a double tap saves once, also on the deal that ends the game", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 7) });
  await table.enter(WHOLE_GAME[7]);
  await table.saveButton.dblclick();
  await expect(table.title).toHaveText("Deal 9");
  await table.enter(WHOLE_GAME[8]);
  await table.saveButton.dblclick({ delay: 60 });
  await expect(page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await expect(table.dialog).toBeHidden();
  await table.expectTotals([59, 111, 48, 68]);
});

test("a saved deal is typed over as it was entered, and any count can be raised", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  await table.pick("Deal 1");
  await table.tap("Correct this deal", 9);
  await expect(table.button("See the new totals")).toHaveText("6 hearts too many");
  await table.tap("Hearts for Anna", 1, 2, 3, "See the new totals", "Save the change", "Deal");
  await table.expectTotals([14, 2, 3, 7]);
});

test("the totals are the largest thing in the rows, and the target shows", async ({ page }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 2) });
  await expect(table.entry).toContainText("To 100");
  const sizes = await table.entry
    .getByRole("listitem")
    .first()
    .evaluate((row) =>
      ["[data-total]", "[data-name]", "button"].map((part) =>
        parseFloat(getComputedStyle(row.querySelector(part)).fontSize),
      ),
    );
  expect(sizes[0]).toBeGreaterThan(1.5 * Math.max(sizes[1], sizes[2]));
});

test("a right-to-left name stays ahead of its number", async ({ page }) => {
  const table = await atTable(page, { names: ["سارة", "דוד", "Bo"], play: ["3Q 5 5"] });
  await table.tap("Undo");
  const lefts = await table.entry
    .locator("[aria-live]")
    .filter({ hasText: "Undone" })
    .evaluate((note) => {
      const range = document.createRange();
      const parts = [...note.lastElementChild.childNodes].filter((part) => /^\+|\p{L}/u.test(part.textContent));
      return parts.map((part) => (range.selectNode(part), range.getBoundingClientRect().left));
    });
  expect(lefts).toHaveLength(6);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test("hearts can be named one by one", async ({ page }) => {
  const table = await atTable(page);
  await table.menu("Which hearts");
  await table.tap("4 of hearts", "Jack of hearts", "Hearts for Bo", "Ace of hearts", "Rest to David");
  await expect(table.button("2 of hearts")).toHaveAccessibleName("2 of hearts: David");
  await table.save();
  await table.expectTotals([2, 1, 0, 23]);
});

test("when nobody knows, the points are saved as written and marked", async ({ page }) => {
  const table = await atTable(page);
  await table.tap(3, 5, "Queen of spades to Anna");
  await table.menu("Points as written");
  await table.dialog.getByRole("textbox", { name: "Cecilia" }).fill("4");
  await expect(table.dialog).toContainText("These add up to 25. A deal usually adds up to 26.");
  await table.tap("Save as written");
  await expect(table.title).toHaveText("Deal 2");
  await table.expectTotals([16, 5, 4, 0]);
  await expect(table.button("Clear")).toBeDisabled();
  await table.tap("Sheet");
  await expect(table.sheet.getByRole("img", { name: "points as written" })).toBeVisible();
});

test("a shooter who may choose sees both outcomes", async ({ page }) => {
  const table = await atTable(page, { rules: makeRules("classic", 4, { moon: "choose" }), play: ["3Q 5 5 0"] });
  await table.tap("Rest to Bo");
  await expect(table.saveButton).toHaveText("Choose how the moon counts");
  await expect(page.getByRole("button", { name: "Others +26 42 · 5 · 31 · 26" })).toBeVisible();
  await page.getByRole("button", { name: "Shooter −26 16 · −21 · 5 · 0" }).click();
  await table.save();
  await table.expectTotals([16, -21, 5, 0]);
});

test("a whole game by keyboard alone, with each deal read aloud", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (target) => {
    await target.waitFor();
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  const table = new Table(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./");
  await tabTo(page.getByRole("link", { name: "New game" }));
  await keyboard.press("Enter");
  await tabTo(page.getByLabel("Player 1"));
  await keyboard.type("Anna\nBo\nCecilia\nDavid\n\n");
  await expect(table.title).toHaveText("Deal 1");
  await table.saveButton.waitFor();

  const deals = [
    ["1", "q", "Shift+Digit2"],
    ["3", "5", "1", "r"],
    ["ArrowUp", "r"],
    ["ArrowUp", "r"],
    ["ArrowUp", "r"],
  ];
  for (const [index, keys] of deals.entries()) {
    for (const key of [...keys, "Enter"]) await keyboard.press(key);
    await expect(page.getByRole("status").filter({ hasText: `Deal ${index + 1} saved.` })).toBeAttached();
    if (index === 0) {
      await expect(page.getByRole("status").first()).toHaveText(
        "Deal 1 saved. Totals: Anna 1, Bo 25, Cecilia 0, David 0. Deal 2 is next: Bo deals, pass 3 right.",
      );
    }
  }
  await table.expectTotals([82, 108, 79, 17]);
  await expect(page.getByRole("heading", { name: "David wins" })).toBeFocused();
  await tabTo(table.button("Play again"));
  await keyboard.press("Enter");
  await expect(table.title).toHaveText("Deal 1");
});

test("a sun is read aloud as a sun", async ({ page }) => {
  const table = await atTable(page, { rules: makeRules("classic", 4, { sun: true }) });
  await table.tap("Rest to Bo", "Every trick", "Save deal");
  await expect(page.getByRole("status").first()).toContainText("Bo shot the sun!");
});

test("the table view offers a new game when there is none to show", async ({ page }) => {
  await page.goto("table/");
  await expect(page.getByRole("heading", { name: "No game to show yet" })).toBeVisible();
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByLabel("Player 1")).toBeVisible();
});

test("two tabs stay in step, and the table view follows into the next game", async ({ page, context }) => {
  const table = await atTable(page, { play: WHOLE_GAME.slice(0, 7) });
  const other = new Table(await context.newPage());
  await other.open("game");
  await table.play(WHOLE_GAME[7]);
  await other.expectTotals([53, 96, 48, 63]);

  await other.menu("Big totals");
  await expect(other.page.getByRole("listitem")).toHaveText([/Anna.*53/, /Bo.*96/, /Cecilia.*48/, /David.*63/]);
  await expect(other.page.getByRole("heading", { name: "Pass 3 left" })).toBeVisible();
  await table.play(WHOLE_GAME[8]);
  await expect(other.page.getByRole("heading", { name: "Cecilia wins" })).toBeVisible();
  await table.tap("Play again");
  await expect(other.title).toHaveText("Deal 1 · to 100");
});
