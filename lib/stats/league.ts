import { at, compareText, getOrInsert } from "../lists";
import { type GameSummary, seatedIn } from "../protocol";
import type { Players } from "../records";
import { type Career, AVERAGE_RATING, type GameResult, leagueOrder, type RatedResult } from "./career";
import { type EveningGames, standingsOf } from "./evenings";
import { type Contender, contendersOf, isHidden } from "./people";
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
    seats: (game.sides ?? seatedIn(game)).length,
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

function addGame(tallies: Map<string, Tally>, game: GameSummary, contenders: Contender[], players: Players): void {
  const places = contenders.map(({ rank }) => rank);
  const ids = contenders.map(({ playerId }) => playerId);
  const seated = ids.map((id) => (id === null ? null : getOrInsert(tallies, id, () => blankTally(id))));
  const sides = contenders.map(({ side }) => side);
  for (const [seat, tally] of seated.entries()) {
    if (!tally) continue;
    addResult(tally, game, at(places, seat));
    for (const [other, rival] of ids.entries()) {
      if (rival === null || other === seat || isHidden(players, rival)) continue;
      if (sides[other] === sides[seat]) {
        const together = getOrInsert(tally.career.partners, rival, () => ({ games: 0, wins: 0 }));
        together.games += 1;
        together.wins += Number(places[seat] === 1);
        continue;
      }
      const lead = at(places, other) - at(places, seat);
      const record = getOrInsert(tally.career.rivals, rival, () => ({ ahead: 0, level: 0, behind: 0 }));
      record[lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"] += 1;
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
