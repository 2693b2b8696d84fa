import { placesOf } from "../hearts";
import { at, compareText, getOrInsert, groupBy } from "../lists";
import { type GameSummary, isInHistory, type Players } from "../protocol";
import { type Participant, participantsOf } from "./people";

export interface EveningGames {
  night: string;
  /** In the order in which they began. */
  games: GameSummary[];
}

export interface EveningStanding extends Participant {
  /** Finished games. */
  games: number;
  wins: number;
  /** Null without a finished game. */
  averagePlace: number | null;
  /** From 1, shared by those who are level. Null without a finished game. */
  rank: number | null;
}

export function yearOf({ night }: { night: string }): string {
  return night.slice(0, 4);
}

/** Newest first. */
export function eveningsOf(summaries: readonly GameSummary[]): EveningGames[] {
  const nights = groupBy(summaries.filter(isInHistory), (game) => game.night);
  return [...nights]
    .map(([night, games]) => ({ night, games: games.sort((a, b) => compareText(a.order, b.order)) }))
    .sort((a, b) => compareText(b.night, a.night));
}

/** Everyone who played, best first: most wins, then best average place. Those of rank 1 won the evening. */
export function standingsOf(games: readonly GameSummary[], players: Players): EveningStanding[] {
  const tallies = new Map<string, { participant: Participant; games: number; wins: number; placeSum: number }>();
  for (const game of games) {
    const places = placesOf(game.totals);
    for (const participant of participantsOf(game.roster, players)) {
      const tally = getOrInsert(tallies, participant.key, () => ({ participant, games: 0, wins: 0, placeSum: 0 }));
      if (game.status !== "finished") continue;
      tally.games += 1;
      tally.wins += Number(game.winners.includes(participant.place));
      tally.placeSum += at(places, participant.place);
    }
  }

  const rows = [...tallies.values()].map(({ participant, games, wins, placeSum }) => ({
    ...participant,
    games,
    wins,
    averagePlace: games > 0 ? placeSum / games : null,
  }));
  type Row = (typeof rows)[number];
  const last = Number.MAX_SAFE_INTEGER;
  const compare = (a: Row, b: Row): number => b.wins - a.wins || (a.averagePlace ?? last) - (b.averagePlace ?? last);
  return rows.sort(compare).map((row) => ({
    ...row,
    rank: row.games > 0 ? 1 + rows.findIndex((other) => compare(other, row) === 0) : null,
  }));
}
