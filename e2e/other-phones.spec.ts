import { joining, leaving, takingOver } from "../lib/protocol";
import { withFormat1Log } from "../lib/protocol/testing/format-1";
import { merged, onPhone, played, playOn } from "../lib/protocol/testing/play";
import { testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { expectUsable } from "./support/checks";
import { seed } from "./support/seed";
import { Table } from "./support/table";
import { expect, test } from "./support/test";

const EVA = { playerId: null, name: "Eva" };

/** Opens the game as it stands after whatever has been merged into it. */
async function open(page, game) {
  await seed(page, [game], testPlayers());
  const table = new Table(page);
  await table.open("game");
  return table;
}

for (const deals of [1, 3]) {
  test(`a half-entered deal never hides a game that came back ${deals} further on`, async ({ page }) => {
    const sent = played(WHOLE_GAME.slice(0, 1));
    const table = await open(page, sent.game);
    await table.tap(9);
    await open(page, onPhone("other", sent, ...WHOLE_GAME.slice(1, 1 + deals)).game);
    await expect(table.title).toHaveText(`Deal ${2 + deals}`);
    await expect(table.entry).toContainText("Deal 2 was saved differently on another phone.");
    await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna");
    await expectUsable(page);

    await table.tap("Show mine");
    await expect(table.title).toHaveText("Deal 2");
    await expect(table.button("Hearts for Anna")).toHaveAccessibleName("Hearts for Anna: 9");
    await expect(table.entry).not.toContainText("tab.");
    await table.tap("Drop this one");
    await table.play("1Q 1 1 10");
    await expect(table.title).toHaveText(`Deal ${3 + deals}`);
  });
}

test("a merge that only reorders the log leaves a half-entered deal alone", async ({ page }) => {
  const sent = played(WHOLE_GAME.slice(0, 1));
  const here = playOn(sent, ...WHOLE_GAME.slice(1, 3));
  const table = await open(page, here.game);
  await table.tap(9);
  await open(page, merged(here, onPhone("another", sent, { type: "record", row: { adjust: [5, 0, 0, 0] } })).game);
  await expect(table.title).toHaveText("Deal 4");
  await table.tap(1, 1, "Queen of spades to Bo");
  await table.save();
  await table.expectTotals([44, 60, 23, 34]);
});

test("a half-entered deal that the first release stored still opens", async ({ page }) => {
  const table = await open(page, withFormat1Log(played(WHOLE_GAME.slice(0, 2)).game));
  const hold = (seen) =>
    page.evaluate((seen) => {
      const draft = {
        counts: [9, null, null, null],
        cards: {},
        rest: null,
        active: 1,
        naming: false,
        moon: null,
        sun: false,
      };
      localStorage.setItem("svarta-maja:draft:game", JSON.stringify({ draft, id: "held", seen }));
    }, seen);
  await hold(1);
  await page.reload();
  await expect(table.title).toHaveText("Deal 3");
  await expect(table.entry).toContainText("Deal 2 was saved differently.");
  await hold(2);
  await page.reload();
  await table.tap(1, 1, "Queen of spades to Bo");
  await table.save();
  await table.expectTotals([13, 34, 23, 8]);
});

test("Undo takes back this phone's own step, and asks first when another phone has played on", async ({ page }) => {
  const table = await open(page, onPhone("other", played(WHOLE_GAME.slice(0, 1)), WHOLE_GAME[1]).game);
  await table.tap("Undo");
  await expect(table.dialog).toContainText("This phone's last step: Deal 1 Anna +4, Bo +17, David +5");
  await expectUsable(page);
  await table.tap("Cancel");
  await table.expectTotals([4, 20, 22, 6]);
  await table.tap("Undo", "Undo it anyway");
  await table.expectTotals([0, 3, 22, 1]);
  await expect(table.entry).toContainText("Undone: Deal 1");
});

test("the very deal that another phone has just saved is asked about", async ({ page }) => {
  const { game } = onPhone("other", played([]), "3Q 5 5 0");
  const savedAgo = (time) => ({ ...game, log: game.log.map((entry) => ({ ...entry, at: Date.now() - time })) });
  const table = await open(page, savedAgo(0));
  await table.enter("3Q 5 5 0");
  await table.tap("Save deal");
  await expect(table.dialog).toContainText("The very same deal was saved on another phone a moment ago, as deal 1.");
  await table.tap("Yes, it is the same deal");
  await expect(table.button("Clear")).toBeDisabled();
  await table.enter("3Q 5 5 0");
  await table.tap("Save deal", "No, save it as a new deal");
  await table.expectTotals([32, 10, 10, 0]);

  await open(page, savedAgo(61_000));
  await table.play("3Q 5 5 0");
});

test("deals are entered and corrected among those who sat at the table", async ({ page }) => {
  const begun = played(["3Q 5 5 0"]);
  const table = await open(page, playOn(begun, takingOver(begun.state, EVA, 1)).game);
  table.names = ["Anna", "Eva", "Cecilia", "David"];
  await table.play("1 2Q 3 7");
  await table.expectTotals([17, 20, 8, 7]);
  await table.pick("Deal 1");
  await table.tap("Correct this deal", 1, 2, 3);
  await expect(table.button("Hearts for Eva")).toBeHidden();
  await table.tap("Queen of spades to Bo", "See the new totals", "Save the change", "Deal");
  await table.expectTotals([2, 30, 6, 14]);
});

for (const play of [[], ["3Q 5 5 0"]]) {
  test(`Undo names arrivals and leavings after ${play.length} deals`, async ({ page }) => {
    const begun = played(play);
    const joined = playOn(begun, joining(begun.state, EVA, 0, 0));
    const table = await open(page, playOn(joined, leaving(joined.state, joined.state.keys.indexOf("1"))).game);
    await table.tap("Undo");
    await expect(table.entry).toContainText(/Undone: Bo leaves the table/);
    await table.tap("Undo");
    await expect(table.entry).toContainText(/Undone: Eva sits down/);
    await expect(table.entry.getByRole("listitem")).toHaveCount(4);
  });
}
