import { compareText, getOrInsert } from "../../lists";
import type { GameSummary } from "../../protocol";
import type { Players } from "../../records";
import { type Career, AVERAGE_RATING, type GameResult, type HeadToHead, leagueOrder, type RatedResult } from "./career";
import { type EveningGames, standingsOf } from "../evenings";
import { type Contender, contendersOf, isHidden } from "../people";
import { newRatings } from "./rating";

export interface League {
  /** Everyone's, hidden or not. */
  careers: ReadonlyMap<string, Career>;
  /** Those who are not hidden, best first. */
  ranking: Career[];
  /** Each player's games, oldest first. */
  results: ReadonlyMap<string, GameResult[]>;
}

interface Tally {
  career: Career;
  results: GameResult[];
  placeSum: number;
  dry: number;
}

function blankTally(id: string): Tally {
  const figures = { games: 0, wins: 0, winRate: 0, averagePlace: 0, rating: AVERAGE_RATING, eveningsWon: 0 };
  const streaks = { current: 0, longest: 0, drought: 0 };
  return {
    career: { id, ...figures, streaks, rivals: new Map(), partners: new Map() },
    results: [],
    placeSum: 0,
    dry: 0,
  };
}

function addResult(tally: Tally, game: GameSummary, place: number): void {
  const { career } = tally;
  const { streaks } = career;
  const won = place === 1;
  tally.placeSum += place;
  tally.dry = won ? 0 : tally.dry + 1;
  tally.results.push({
    gameId: game.id,
    night: game.night,
    seats: (game.sides ?? game.seated ?? game.roster).length,
    place,
  });
  career.games += 1;
  career.wins += Number(won);
  career.winRate = career.wins / career.games;
  career.averagePlace = tally.placeSum / career.games;
  streaks.current = won ? streaks.current + 1 : 0;
  streaks.longest = Math.max(streaks.longest, streaks.current);
  streaks.drought = Math.max(streaks.drought, tally.dry);
}

const noGames = (): { games: number; wins: number } => ({ games: 0, wins: 0 });
const noMeetings = (): HeadToHead => ({ ahead: 0, level: 0, behind: 0 });

function addGame(tallies: Map<string, Tally>, game: GameSummary, contenders: Contender[], players: Players): void {
  const rivals = contenders.filter(({ playerId }) => playerId !== null && !isHidden(players, playerId));
  for (const own of contenders) {
    const id = own.playerId;
    if (id === null) continue;
    const tally = getOrInsert(tallies, id, () => blankTally(id));
    addResult(tally, game, own.rank);
    for (const other of rivals) {
      if (other === own) continue;
      if (other.side === own.side) {
        const together = getOrInsert(tally.career.partners, other.key, noGames);
        together.games += 1;
        together.wins += Number(own.rank === 1);
        continue;
      }
      const record = getOrInsert(tally.career.rivals, other.key, noMeetings);
      if (other.rank > own.rank) record.ahead += 1;
      else if (other.rank < own.rank) record.behind += 1;
      else record.level += 1;
    }
  }
}

/** The league of these evenings, given newest first. Ratings rest on these games alone. */
export function leagueOf(evenings: readonly EveningGames[], players: Players): League {
  const tallies = new Map<string, Tally>();
  const ratings = newRatings();
  for (const evening of [...evenings].reverse()) {
    for (const game of evening.games) {
      if (game.status !== "finished") continue;
      const contenders = contendersOf(game, players);
      addGame(tallies, game, contenders, players);
      ratings.add(contenders);
    }
    if (evening.night === null) continue;
    for (const { key, rank } of standingsOf(evening.games, players)) {
      const winner = rank === 1 ? tallies.get(key) : undefined;
      if (winner) winner.career.eveningsWon += 1;
    }
  }

  const rated = ratings.fit();
  const careers = new Map(
    [...tallies].map(([id, { career }]) => [id, { ...career, rating: rated.get(id) ?? AVERAGE_RATING }]),
  );
  const ranking = [...careers.values()].filter((career) => !isHidden(players, career.id));
  const order = leagueOrder(ranking);
  ranking.sort((a, b) => order(a, b) || b.wins - a.wins || compareText(a.id, b.id));
  return { careers, ranking, results: new Map([...tallies].map(([id, { results }]) => [id, results])) };
}

/** A player's results, each with the rating that the league showed just after it. `games` are oldest first. */
export function withRatings(
  id: string,
  results: readonly GameResult[],
  games: readonly GameSummary[],
  players: Players,
): RatedResult[] {
  const ratings = newRatings();
  const rated: RatedResult[] = [];
  for (const game of games) {
    if (game.status !== "finished") continue;
    ratings.add(contendersOf(game, players));
    const result = results[rated.length];
    if (result?.gameId === game.id) rated.push({ ...result, rating: ratings.fit().get(id) ?? AVERAGE_RATING });
  }
  return rated;
}
