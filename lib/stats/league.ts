import { placesOf } from "../hearts";
import { at, compareText, getOrInsert } from "../lists";
import type { GameSummary, Players } from "../protocol";
import { type EveningGames, standingsOf } from "./evenings";
import { FIRST_RATING, ratingOf, type Skill, skillsAfter, UNKNOWN_SKILL } from "./rating";
import { isHidden, sittersOf } from "./sitters";
import type { Work } from "./work";

export interface GameResult {
  game: GameSummary;
  place: number;
  /** After the game. */
  rating: number;
}

/** The finished games that two players shared, as the first of them sees it. */
export interface HeadToHead {
  ahead: number;
  level: number;
  behind: number;
}

/** A player's finished games. Everyone with a career has at least one. */
export interface Career {
  id: string;
  /** Oldest first. */
  results: GameResult[];
  wins: number;
  winRate: number;
  averagePlace: number;
  rating: number;
  eveningsWon: number;
  /** Runs of the player's own games: wins up to the latest, most wins in a row, and most in a row without one. */
  streaks: { current: number; longest: number; drought: number };
  /** By the rival's id. Guests and hidden players are nobody's rivals. */
  rivals: Map<string, HeadToHead>;
}

export interface League {
  /** Everyone's, hidden or not. */
  careers: ReadonlyMap<string, Career>;
  /** Those who are not hidden, by rating. */
  table: Career[];
}

interface Tally {
  career: Career;
  skill: Skill;
  placeSum: number;
  dry: number;
}

function blankTally(id: string): Tally {
  const figures = { wins: 0, winRate: 0, averagePlace: 0, rating: FIRST_RATING, eveningsWon: 0 };
  const streaks = { current: 0, longest: 0, drought: 0 };
  return {
    career: { id, results: [], ...figures, streaks, rivals: new Map() },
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
  career.results.push({ game, place, rating: career.rating });
  career.wins += Number(won);
  career.winRate = career.wins / career.results.length;
  career.averagePlace = tally.placeSum / career.results.length;
  streaks.current = won ? streaks.current + 1 : 0;
  streaks.longest = Math.max(streaks.longest, streaks.current);
  streaks.drought = Math.max(streaks.drought, tally.dry);
}

function addGame(tallies: Map<string, Tally>, game: GameSummary, players: Players): void {
  const places = placesOf(game.totals);
  const ids = sittersOf(game.roster, players).map((sitter) => sitter.playerId);
  const seated = ids.map((id) => (id === null ? null : getOrInsert(tallies, id, () => blankTally(id))));
  // A guest is rated as a stranger every time: beating one counts, and nothing is remembered about them.
  const before = seated.map((tally) => tally?.skill ?? UNKNOWN_SKILL);
  const after = skillsAfter(before, places);
  for (const [seat, tally] of seated.entries()) {
    if (!tally) continue;
    addResult(tally, game, at(places, seat), at(after, seat));
    for (const [other, rival] of ids.entries()) {
      if (rival === null || other === seat || isHidden(players, rival)) continue;
      const lead = at(places, other) - at(places, seat);
      const record = getOrInsert(tally.career.rivals, rival, () => ({ ahead: 0, level: 0, behind: 0 }));
      record[lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"] += 1;
    }
  }
}

/** The league of these evenings, given newest first. Every rating starts afresh at the oldest of them. */
export function* leagueOf(evenings: readonly EveningGames[], players: Players): Work<League> {
  const tallies = new Map<string, Tally>();
  for (const [done, evening] of [...evenings].reverse().entries()) {
    for (const game of evening.games) {
      if (game.status !== "finished") continue;
      addGame(tallies, game, players);
      yield done / evenings.length;
    }
    for (const { key, rank } of standingsOf(evening.games, players)) {
      const winner = rank === 1 ? tallies.get(key) : undefined;
      if (winner) winner.career.eveningsWon += 1;
    }
  }

  const careers = new Map([...tallies].map(([id, { career }]) => [id, career]));
  const table = [...careers.values()]
    .filter((career) => !isHidden(players, career.id))
    .sort((a, b) => b.rating - a.rating || b.wins - a.wins || compareText(a.id, b.id));
  return { careers, table };
}

export function meetings({ ahead, level, behind }: HeadToHead): number {
  return ahead + level + behind;
}

/** From 1. Equal ratings share a rank. */
export function rankIn(table: readonly Career[], { rating }: Career): number {
  return 1 + table.filter((other) => other.rating > rating).length;
}
