import { type Game, summarise } from "../../protocol";
import { ok } from "../../result";
import { FOUR, opened, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { type Query, read, write } from "../database";

export const NIGHT = "2026-12-18";

export async function get<T>(query: Query<T>) {
  const result = await read(query);
  if (!result.ok) throw new Error(result.error.kind);
  return result.value;
}

export const change = (work: Query<unknown>) => write(async (db) => ok(await work(db)));
export const emptyDatabase = () => change((db) => Promise.all(db.tables.map((store) => store.clear())));

export const played = (id: string, names = FOUR) => ({
  ...testGame({ id, names, play: WHOLE_GAME }),
  date: NIGHT,
  time: "19:00",
});

export const store = (games: Game[], players = testPlayers([...FOUR, "Ann"])) =>
  change(async (db) => {
    await db.games.bulkPut(games);
    await db.summaries.bulkPut(games.map((game) => summarise(opened(game))));
    await db.players.bulkPut(players);
  });
