import { at, compareText, getOrInsert, groupBy } from "../lists";
import { type GameSummary, isInHistory } from "../protocol";
import { eveningKey, type Players } from "../records";
import { contendersOf, type Participant, participantsOf } from "./people";

export interface EveningGames {
  /** Null for the games that have no date. They are listed together, but are no evening and have no winner. */
  night: string | null;
  /** Each group has its own evening for a date. Absent for no group, and for the games that have no date. */
  groupId?: string;
  /** In the order in which they began. */
  games: GameSummary[];
}

export interface EveningStanding extends Participant {
  /** Finished games in which they got a place. */
  games: number;
  wins: number;
  /** Null without a finished game. */
  averagePlace: number | null;
  /** From 1, shared by those who are level. Null without a finished game. */
  rank: number | null;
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

interface Tally {
  participant: Participant;
  games: number;
  wins: number;
  placeSum: number;
}

/** Everyone who played, best first: most wins, then best average place. Those of rank 1 won the evening. */
export function standingsOf(games: readonly GameSummary[], players: Players): EveningStanding[] {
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
