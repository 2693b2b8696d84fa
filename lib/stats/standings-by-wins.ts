import { getOrInsert } from "../lists";
import type { GameSummary } from "../protocol";
import type { Players } from "../records";
import { contendersOf, type Participant, participantsOf } from "./people";

export interface EveningStanding extends Participant {
  /** Finished games in which they got a place. */
  games: number;
  wins: number;
  /** Null without a finished game. */
  averagePlace: number | null;
  /** From 1, shared by those who are level. Null without a finished game. */
  rank: number | null;
}

interface Tally {
  participant: Participant;
  games: number;
  wins: number;
  placeSum: number;
}

/** Everyone who played, best first: most wins, then best average place. */
export function standingsByWins(games: readonly GameSummary[], players: Players): EveningStanding[] {
  const tallies = new Map<string, Tally>();
  const tallyOf = (participant: Participant): Tally =>
    getOrInsert(tallies, participant.key, () => ({ participant, games: 0, wins: 0, placeSum: 0 }));
  for (const game of games) {
    participantsOf(game.roster, players).forEach(tallyOf);
    if (game.status !== "finished") continue;
    for (const contender of contendersOf(game, players)) {
      const tally = tallyOf(contender);
      tally.games += 1;
      tally.wins += Number(contender.rank === 1);
      tally.placeSum += contender.rank;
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
