import { at, compareText, getOrInsert } from "../lists";
import { type GameSummary, seatedIn } from "../protocol";
import type { Players } from "../records";
import { type Career, FIRST_RATING, type GameResult, leagueOrder } from "./career";
import { type EveningGames, standingsOf } from "./evenings";
import { contendersOf, isHidden } from "./people";
import { ratingOf, type Skill, skillsAfter, skillsAfterSides, UNKNOWN_SKILL } from "./rating";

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
  skill: Skill;
  placeSum: number;
  dry: number;
}

function blankTally(id: string): Tally {
  const figures = { games: 0, wins: 0, winRate: 0, averagePlace: 0, rating: FIRST_RATING, eveningsWon: 0 };
  const streaks = { current: 0, longest: 0, drought: 0 };
  return {
    career: { id, ...figures, streaks, rivals: new Map(), partners: new Map() },
    results: [],
    skill: UNKNOWN_SKILL,
    placeSum: 0,
    dry: 0,
  };
}

function addResult(tally: Tally, game: GameSummary, place: number, skill: Skill): void {
  const { career } = tally;
  const { streaks } = career;
  const won = place === 1;
  tally.skill = skill;
  tally.placeSum += place;
  tally.dry = won ? 0 : tally.dry + 1;
  career.rating = ratingOf(skill);
  tally.results.push({
    gameId: game.id,
    night: game.night,
    seats: (game.sides ?? seatedIn(game)).length,
    place,
    rating: career.rating,
  });
  career.games += 1;
  career.wins += Number(won);
  career.winRate = career.wins / career.games;
  career.averagePlace = tally.placeSum / career.games;
  streaks.current = won ? streaks.current + 1 : 0;
  streaks.longest = Math.max(streaks.longest, streaks.current);
  streaks.drought = Math.max(streaks.drought, tally.dry);
}

function addGame(tallies: Map<string, Tally>, game: GameSummary, players: Players): void {
  const contenders = contendersOf(game, players);
  const places = contenders.map(({ rank }) => rank);
  const ids = contenders.map(({ playerId }) => playerId);
  const seated = ids.map((id) => (id === null ? null : getOrInsert(tallies, id, () => blankTally(id))));
  // A guest is rated as a stranger every time: beating one counts, and nothing is remembered about them.
  const before = seated.map((tally) => tally?.skill ?? UNKNOWN_SKILL);
  const sides = contenders.map(({ side }) => side);
  const after = game.sides ? skillsAfterSides(before, places, sides) : skillsAfter(before, places);
  for (const [seat, tally] of seated.entries()) {
    if (!tally) continue;
    addResult(tally, game, at(places, seat), at(after, seat));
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

/** The league of these evenings, given newest first. Every rating starts afresh at the oldest of them. */
export function leagueOf(evenings: readonly EveningGames[], players: Players): League {
  const tallies = new Map<string, Tally>();
  for (const evening of [...evenings].reverse()) {
    for (const game of evening.games) {
      if (game.status === "finished") addGame(tallies, game, players);
    }
    if (evening.night === null) continue;
    for (const { key, rank } of standingsOf(evening.games, players)) {
      const winner = rank === 1 ? tallies.get(key) : undefined;
      if (winner) winner.career.eveningsWon += 1;
    }
  }

  const careers = new Map([...tallies].map(([id, { career }]) => [id, career]));
  const ranking = [...careers.values()].filter((career) => !isHidden(players, career.id));
  const order = leagueOrder(ranking);
  ranking.sort((a, b) => order(a, b) || b.wins - a.wins || compareText(a.id, b.id));
  return { careers, ranking, results: new Map([...tallies].map(([id, { results }]) => [id, results])) };
}
