import { sum } from "../../lists";

export const AVERAGE_RATING = 1000;
/** A rating from fewer games than this is mostly luck, and is marked. */
export const RATED_GAMES = 10;
/** In the first few games everything is a record, and nobody is told. */
export const NEWS_AFTER = 3;

export interface GameResult {
  gameId: string;
  night: string | null;
  /** How many got a place. Partners count as one. */
  seats: number;
  place: number;
}

export interface RatedResult extends GameResult {
  /** From all the games up to this one. */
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
  games: number;
  wins: number;
  winRate: number;
  averagePlace: number;
  rating: number;
  eveningsWon: number;
  /** Runs of the player's own games: wins up to the latest, most wins in a row, and most in a row without one. */
  streaks: { current: number; longest: number; drought: number };
  /** By the rival's id. Guests and hidden players are nobody's rivals. */
  rivals: Map<string, HeadToHead>;
  /** The games on one side, by the partner's id. They are no part of the head to head. */
  partners: Map<string, { games: number; wins: number }>;
}

export function meetings({ ahead, level, behind }: HeadToHead): number {
  return ahead + level + behind;
}

type Played = Pick<Career, "games">;

export function isRated({ games }: Played): boolean {
  return games >= RATED_GAMES;
}

/** Whether at least half of all results are those of rated players. So passing guests never unseat a club's rating. */
export function goesByRating(table: readonly Played[]): boolean {
  const results = (players: readonly Played[]): number => sum(players.map(({ games }) => games));
  return table.length > 0 && 2 * results(table.filter(isRated)) >= results(table);
}

/**
 * Sorts a league best first: by rating once that means something, and until then by wins and average place.
 * A visitor's lucky evening wins no league, so those with few games come after the rest.
 */
export function leagueOrder(table: readonly Career[]): (a: Career, b: Career) => number {
  return goesByRating(table)
    ? (a, b) => Number(isRated(b)) - Number(isRated(a)) || b.rating - a.rating
    : (a, b) => b.wins - a.wins || a.averagePlace - b.averagePlace;
}

/** From 1. Those who are level share a rank. */
export function rankIn(ranking: readonly Career[], career: Career): number {
  const order = leagueOrder(ranking);
  return 1 + ranking.filter((other) => order(other, career) < 0).length;
}
