import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { atTable } from "./support/at-table";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const UNSAVED = "Your changes are not saved yet.";
const tapOutside = (page) => page.touchscreen.tap(20, 4);

test("a note outlasts taps outside its dialog, and is then saved", async ({ page }) => {
  await seed(page, [testGame({ play: WHOLE_GAME })], testPlayers());
  await page.goto("history/?evening=2026-12-18");
  const table = new Table(page);
  await table.tap("Add a place or a note");
  const note = page.getByRole("textbox", { name: "Note" });
  await note.fill("Bo brought buns");
  await tapOutside(page);
  await expect(table.dialog).toContainText(UNSAVED);
  await expectUsable(page);
  await tapOutside(page);
  await table.tap("Keep editing");
  await expect(note).toBeFocused();
  await table.tap("Save");
  await expect(table.dialog).toBeHidden();
  await expect(page.getByText("Bo brought buns")).toBeVisible();
});

test("each of a game's dialogs asks before it drops what was typed, and only then", async ({ page }) => {
  const table = await atTable(page, { play: ["3Q 5 5 0"] });
  for (const [item, typed] of [
    ["Penalty or adjustment", "7"],
    ["Points as written", "7"],
    ["Change the date", "2026-01-02"],
    ["Change the rules", "Cabin"],
  ]) {
    await table.menu(item);
    await page.getByRole("dialog", { name: item === "Change the rules" ? "House rules" : item }).waitFor();
    const field = table.dialog.getByRole("textbox").first();
    const before = await field.inputValue();
    await field.fill(typed);
    await page.keyboard.press("Escape");
    await expect(table.dialog).toContainText(UNSAVED);
    await expect(field).toHaveValue(typed);
    await field.fill(before);
    await table.tap("Close");
    await expect(table.dialog).toBeHidden();
  }
  await table.menu("Penalty or adjustment");
  await table.dialog.getByRole("textbox", { name: "Points" }).fill("7");
  await table.tap("Close", "Discard");
  await expect(table.dialog).toBeHidden();
  await table.expectTotals([16, 5, 5, 0]);
});

test("rules saved under a name are used on closing, but a game under way asks", async ({ page }) => {
  const table = new Table(page);
  async function saveAs(variant, name) {
    await table.dialog.getByRole("radio", { name: variant }).check();
    await page.getByLabel("Name of these rules").fill(name);
    await table.tap("Save");
    await page.getByText(`Saved as “${name}”.`).waitFor();
    await table.tap("Close");
  }
  await table.seat();
  await table.tap("House rules");
  await saveAs("Black Maria", "Cabin");
  await expect(table.dialog).toBeHidden();
  await expect(page.getByRole("radio", { name: "Black Maria" })).toBeChecked();
  await table.begin();
  await table.menu("Change the rules");
  await saveAs("Spot Hearts", "Boat");
  await expect(table.dialog).toContainText("“Boat” is saved, but this game does not use it yet.");
});

test("a variant says what it replaced, and a name that was only typed is saved with the rules", async ({ page }) => {
  const table = new Table(page);
  await page.goto("new/");
  await table.tap("House rules");
  await page.getByRole("button", { name: /^Card values/ }).click();
  const queen = page.getByRole("textbox", { name: "Value of the queen of spades" });
  await queen.fill("20");
  await table.dialog.getByRole("radio", { name: "Black Maria" }).check();
  await expect(table.dialog).toContainText("Black Maria has replaced your own rules under: Card values.");
  await table.tap("Undo");
  await expect(queen).toHaveValue("20");
  await page.getByLabel("Name of these rules").fill("Cabin");
  await table.tap("Use these rules");
  await expect(table.dialog).toBeHidden();
  await table.tap("House rules");
  await expect(page.getByRole("button", { name: /^Cabin/ })).toHaveAttribute("aria-pressed", "true");
});

test("a name typed in Edit player goes with it into Merge", async ({ page }) => {
  const other = ["Ana", "Bo", "Cecilia", "David"];
  const games = [testGame({ play: WHOLE_GAME }), testGame({ id: "other", names: other, play: WHOLE_GAME })];
  await seed(page, games, testPlayers(["Anna", ...other]));
  await page.goto("players/?id=p-Anna");
  const table = new Table(page);
  await table.tap("Edit player");
  await page.getByRole("textbox", { name: "Name" }).fill("Anna K");
  await page.getByRole("button", { name: /^Merge with/ }).click();
  await table.dialog.getByRole("combobox").selectOption("p-Ana");
  await expect(page.getByRole("radio", { name: /^Anna K/ })).toBeChecked();
  await table.dialog.locator("[type=submit]").click();
  await expect(table.dialog).toBeHidden();
  await expect(table.title).toHaveText("Anna K");
});
