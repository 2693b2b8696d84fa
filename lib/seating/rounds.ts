import { at } from "../lists";
import { begunAt, type GameSummary, seatedIn } from "../protocol";
import { type Players, resolvePlayerId } from "../records";

/** The ids of those who sit at a table, or sat there at the end. Guests have none. */
export function playersAt(game: GameSummary, players: Players): string[] {
  const ids = seatedIn(game).flatMap((place) => at(game.roster, place).playerId ?? []);
  return ids.map((id) => resolvePlayerId(players, id));
}

/** An evening's games, given in the order in which they began. A round is tables that play side by side. */
export function roundsOf(games: readonly GameSummary[], players: Players): GameSummary[][] {
  const rounds: GameSummary[][] = [];
  for (const game of games) {
    const round = rounds.at(-1) ?? [];
    const taken = new Set(round.flatMap((other) => playersAt(other, players)));
    const atOnce = round.some((other) => other.status === "playing" || other.playedAt > begunAt(game));
    const seated = playersAt(game, players);
    if (atOnce && seated.length > 0 && !seated.some((id) => taken.has(id))) round.push(game);
    else rounds.push([game]);
  }
  return rounds;
}

/** Those who have been ticked, and those who have played and not been unticked. */
export function presentAt(
  games: readonly GameSummary[],
  attendance: ReadonlyMap<string, boolean>,
  players: Players,
): string[] {
  const known = new Set([...games.flatMap((game) => playersAt(game, players)), ...attendance.keys()]);
  return [...known].filter((id) => players.has(id) && attendance.get(id) !== false);
}

/** Both are counted from 1. */
export interface TableInRound {
  game: GameSummary;
  round: number;
  table: number;
}

export function numberedTables(rounds: readonly GameSummary[][]): TableInRound[] {
  return rounds.flatMap((games, round) => games.map((game, table) => ({ game, round: round + 1, table: table + 1 })));
}

/** The latest round, and any earlier table that is still playing, unless its players have moved on. */
export function currentTables(rounds: readonly GameSummary[][], players: Players): TableInRound[] {
  const tables = numberedTables(rounds);
  const lastOf = new Map(tables.flatMap(({ game }) => playersAt(game, players).map((id) => [id, game] as const)));
  const goesOn = (game: GameSummary): boolean =>
    game.status === "playing" && playersAt(game, players).every((id) => lastOf.get(id) === game);
  return tables.filter(({ game, round }) => round === rounds.length || goesOn(game));
}
