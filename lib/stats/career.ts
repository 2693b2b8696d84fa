export const FIRST_RATING = 1000;

export interface GameResult {
  gameId: string;
  night: string | null;
  /** How many got a place. Partners count as one. */
  seats: number;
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

/** From 1. Equal ratings share a rank. */
export function rankIn(ranking: readonly Career[], { rating }: Career): number {
  return 1 + ranking.filter((other) => other.rating > rating).length;
}
