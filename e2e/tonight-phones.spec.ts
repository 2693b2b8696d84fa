import { FOUR, testGame, testPlayers, WHOLE_GAME } from "../lib/testing/games";
import { here, namesAt } from "./support/club";
import { test } from "./support/phones";
import { seed } from "./support/seed";
import { expect } from "./support/test";

test("a shared table follows into the next game only if the scorer leaves that on", async ({ newPhone }) => {
  const [anna, bo] = [await newPhone(), await newPhone()];
  const game = testGame({ play: WHOLE_GAME.slice(0, 8), now: Date.now() - 3_600_000 });
  await seed(anna.page, [game], testPlayers([...FOUR, "Elsa", "Filip"]));
  await anna.open("game");
  await bo.join(await anna.invite());
  await anna.play(WHOLE_GAME[8]);

  async function nextGame(newcomer: string, follow: boolean) {
    await anna.page.getByRole("link", { name: /^Next game/ }).click();
    await here(anna.page, newcomer).check();
    await expect.poll(() => namesAt(anna.page, "Table 1")).toContain(newcomer);
    const choice = anna.page.getByRole("switch", { name: /^Keep showing it/ });
    await expect(choice).toBeChecked();
    await choice.setChecked(follow);
    anna.names = await namesAt(anna.page, "Table 1");
    await anna.begin();
    await anna.play("3Q 5 5 0");
  }

  await nextGame("Elsa", true);
  bo.names = anna.names;
  await bo.expectTotals([16, 5, 5, 0]);
  const followed = anna.gameId;
  expect(bo.gameId).toBe(followed);

  await anna.menu("Finish");
  await nextGame("Filip", false);
  await expect(anna.mark).toBeHidden();
  // Whatever the new game had sent would have come before this.
  await anna.open(followed);
  await anna.menu("Reopen the game");
  await expect(bo.title).toHaveText("Deal 2");
  expect(bo.gameId).toBe(followed);
  await bo.page.goto("./");
  await expect(bo.page.getByRole("link", { name: /Continue with deal/ })).toHaveCount(1);
});
