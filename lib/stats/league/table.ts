import type { Players, RankBy } from "../../records";
import { goesByRating, rankIn } from "./career";
import type { EveningGames } from "../evenings";
import { type League, leagueOf } from "./league";
import { seasonTable, type Way } from "./season";

export interface TableRow {
  id: string;
  /** From 1, shared by those who are level. Null with too few games for a season. */
  rank: number | null;
  games: number;
  wins: number;
  averagePlace: number;
  rating: number;
  /** These two only in a season. */
  fairWins?: number;
  points?: number;
}

/** The league's table or a season's, best first. */
export interface Table {
  rankedBy: RankBy;
  rows: TableRow[];
}

export function leagueTable({ ranking }: Pick<League, "ranking">): Table {
  return {
    rankedBy: goesByRating(ranking) ? "rating" : "wins",
    rows: ranking.map((career) => {
      const { id, games, wins, averagePlace, rating } = career;
      return { id, rank: rankIn(ranking, career), games, wins, averagePlace, rating };
    }),
  };
}

/** The table of these evenings, given newest first: a season's, or else the league's. */
export function tableOf(evenings: readonly EveningGames[], players: Players, season?: Way): Table {
  return season ? seasonTable(evenings, players, season) : leagueTable(leagueOf(evenings, players));
}

export function topOf({ rows }: Table): TableRow[] {
  return rows.filter(({ rank }) => rank === 1);
}
