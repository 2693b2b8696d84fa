import { at, compareText, groupBy } from "../lists";
import { type GameSummary, isInHistory } from "../protocol";
import { eveningKey, type Players } from "../records";
import { clubStandings } from "../seating/standings";
import { type EveningStanding, standingsByWins } from "./standings-by-wins";

export interface EveningGames {
  /** Null for the games that have no date. They are listed together, but are no evening and have no winner. */
  night: string | null;
  /** Each group has its own evening for a date. Absent for no group, and for the games that have no date. */
  groupId?: string;
  /** In the order in which they began. */
  games: GameSummary[];
}

/** Empty without a date. */
export function yearOf({ night }: Pick<EveningGames, "night">): string {
  return night?.slice(0, 4) ?? "";
}

/** Newest first, and last the games with no date. */
export function eveningsOf(summaries: readonly GameSummary[]): EveningGames[] {
  const nights = groupBy(summaries.filter(isInHistory), (game) => eveningKey(game));
  return [...nights.values()]
    .map((games) => {
      const { night, groupId } = at(
        games.sort((a, b) => compareText(a.order, b.order)),
        0,
      );
      return { night, ...(night && groupId && { groupId }), games };
    })
    .sort((a, b) => compareText(at(b.games, 0).order, at(a.games, 0).order));
}

/** Everyone who played, best first. Those of rank 1 won the evening. A club night goes by its points and its final. */
export function standingsOf(games: readonly GameSummary[], players: Players): EveningStanding[] {
  return clubStandings(games, players)?.rows ?? standingsByWins(games, players);
}
