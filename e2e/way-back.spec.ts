import { testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectUsable } from "./support/checks";
import { createGroup, expectSays, invitation, joinGroup, openGroup } from "./support/groups";
import { type Phone, test } from "./support/phones";
import { seed } from "./support/seed";
import { chooseBackup, confirmRestore, downloadBackup } from "./support/settings";
import { expect } from "./support/test";

const NAMES = ["Anna", "Bo", "Cecilia", "David"];
/** After the first four deals. */
const TOTALS = [32, 46, 31, 47];

async function family(anna: Phone, bo: Phone) {
  const game = testGame({ play: WHOLE_GAME.slice(0, 4), now: Date.now() - 3_600_000 });
  await seed(anna.page, [game], testPlayers());
  await createGroup(anna, "Family", { bring: true, as: "Anna" });
  const link = await invitation(anna);
  await joinGroup(bo, link, "Bo");
  await expectSays(bo, "1 game · 4 players");
  return link;
}

async function removeFirstDeal(phone: Phone) {
  await phone.pick("Deal 1");
  await phone.tap("Remove from the sheet", "Save the change");
  await expect(phone.dialog).toBeHidden();
}

async function rename({ page }: Phone, name: string, to: string) {
  await page.goto("players/");
  await page
    .getByRole("link", { name: new RegExp(name) })
    .first()
    .click();
  await page.getByRole("button", { name: /^Edit/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(to);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("one member renames everyone and removes three deals, and a later member undoes it all", async ({ newPhone }) => {
  test.slow();
  const [anna, bo, late] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await family(anna, bo);
  await anna.page.goto("settings/");
  const backup = await downloadBackup(anna.page);
  for (const [index, name] of NAMES.entries()) await rename(bo, name, `Fool ${index}`);
  await bo.open("game");
  for (let removed = 0; removed < 3; removed++) await removeFirstDeal(bo);

  await joinGroup(late, link, "Fool 2");
  await expectSays(late, "7 changes");
  await expect(late.page.getByText(/^Deal 1 \(.*\) removed/)).toHaveCount(3);
  await expectUsable(late.page);
  await late.tap("Undo: Renamed David to Fool 3");
  await expectSays(late, "Renamed Fool 3 to David");
  await late.tap("Undo several: Bo");
  await expectUsable(late.page);
  await late.tap("Undo 7 changes");
  await expectSays(late, "Undid “Deal 1 (4, 17, 0, 5) removed”");
  await anna.open("game");
  await anna.expectTotals(TOTALS);

  // The undoing is undone, and then an earlier backup puts it right again.
  await openGroup(bo, "Family");
  await expectSays(bo, "Undid “Deal 1 (4, 17, 0, 5) removed”");
  await bo.tap("Undo several: Fool 2", "Undo 7 changes");
  await expectSays(anna, "Fool 3");
  await anna.page.goto("settings/");
  await chooseBackup(anna.page, backup.buffer);
  await expect(anna.page.getByRole("switch", { name: /3 new deals/ })).not.toBeChecked();
  await anna.tap("Choose all");
  await expectUsable(anna.page);
  await confirmRestore(anna.page);
  await bo.open("game");
  await bo.expectTotals(TOTALS);
});

test("an open dialog asks before it replaces another phone's change, or repeats its penalty", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  await family(anna, bo);
  for (const [phone, taker] of [
    [anna, "Anna"],
    [bo, "David"],
  ] as const) {
    await phone.open("game");
    await phone.pick("Deal 1");
    await phone.tap("Correct this deal", `Queen of spades to ${taker}`, "See the new totals");
  }
  await bo.tap("Save the change", "Deal");
  await expect(anna.dialog.getByRole("row", { name: /David/ })).toContainText("60");
  await anna.tap("Save the change");
  await expectSays(anna, "This was changed on “Bo” while you had it open.");
  await expectUsable(anna.page);
  await anna.tap("No, keep that change", "Deal");
  await anna.expectTotals([32, 33, 31, 60]);

  async function givePenalty(phone: Phone) {
    await phone.menu("Penalty or adjustment");
    await phone.page.getByRole("textbox", { name: "Points" }).fill("5");
    await phone.tap("Save");
  }
  await givePenalty(bo);
  await anna.expectTotals([37, 33, 31, 60]);
  await givePenalty(anna);
  await anna.tap("Yes, count it once");
  await expect(anna.page.getByRole("dialog")).toHaveCount(0);
  await anna.expectTotals([37, 33, 31, 60]);
  await givePenalty(anna);
  await anna.tap("No, save mine too");
  await bo.expectTotals([42, 33, 31, 60]);
});

test("what someone deletes and renames after leaving does not reach the group when they join again", async ({
  newPhone,
}) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const link = await family(anna, bo);
  await bo.tap("Leave the group", "Leave");
  await expectSays(bo, "On this phone only.");
  await rename(bo, "Cecilia", "Private");
  await bo.open("game");
  await bo.menu("Delete");
  await expect(bo.page).not.toHaveURL(/\/game\//);

  await joinGroup(bo, link);
  await expectSays(bo, "Shared and up to date: 1 game.");
  for (const phone of [bo, anna]) {
    await phone.open("game");
    await phone.expectTotals(TOTALS);
    await expectSays(phone, "Cecilia");
  }
});
