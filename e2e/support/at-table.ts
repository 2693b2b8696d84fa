import type { Page } from "@playwright/test";
import { FOUR, testGame, testPlayers } from "../../lib/testing/games";
import { seed } from "./seed";
import { Table } from "./table";

/** Opens a game that has been played as far as `game.play` says. */
export async function atTable(page: Page, game: Parameters<typeof testGame>[0] = {}) {
  const names = game.names ?? FOUR;
  await seed(page, [testGame(game)], testPlayers(names));
  const table = new Table(page, names);
  await table.open(game.id ?? "game");
  return table;
}
