import { at, compareText, getOrInsert, sum } from "../../lists";
import type { Players, RankBy, Season } from "../../records";
import { goesByRating } from "./career";
import type { EveningGames } from "../evenings";
import { leagueOf } from "./league";
import { contendersOf } from "../people";
import { fairPlace, fairPoints, fairWin } from "./table-size";

/** Places and points are as at a table of four. */
export interface SeasonRow {
  id: string;
  games: number;
  wins: number;
  /** What the wins are worth at a table of four. It is these that rank. */
  fairWins: number;
  averagePlace: number;
  points: number;
  rating: number;
  /** From 1, shared by those who are level. Null with too few games. */
  rank: number | null;
}

export interface SeasonTable {
  /** The ranked first. Hidden players and guests have no row. */
  rows: SeasonRow[];
  /** A season that asks for the rating goes by wins until that means something. */
  rankedBy: RankBy;
  games: number;
  evenings: number;
}

export type Way = Pick<Season, "dates" | "rankBy" | "points" | "minGames">;

/** Each ranking, and then what parts those who are level. */
const ORDERS: Record<RankBy, ("points" | "fairWins" | "averagePlace" | "rating")[]> = {
  points: ["points", "fairWins", "averagePlace"],
  wins: ["fairWins", "averagePlace"],
  averagePlace: ["averagePlace", "fairWins"],
  rating: ["rating"],
};

/** Sums of thirds differ in their last digit, and would break a tie. */
const rounded = (figure: number): number => Number(figure.toFixed(6));

/** The table of a season, from evenings of any dates, given newest first. */
export function seasonTable(all: readonly EveningGames[], players: Players, season: Way): SeasonTable {
  const { from, to } = season.dates;
  const evenings = all
    .filter(({ night }) => night !== null && night >= from && night <= to)
    .map((evening) => ({ ...evening, games: evening.games.filter(({ status }) => status === "finished") }))
    .filter(({ games }) => games.length > 0);

  const sums = new Map<string, { wins: number; places: number; points: number }>();
  for (const game of evenings.flatMap(({ games }) => games)) {
    const contenders = contendersOf(game, players);
    for (const { key, rank } of contenders) {
      const ahead = contenders.filter((other) => other.rank < rank).length;
      const finish = { ahead, level: contenders.filter((other) => other.rank === rank).length, of: contenders.length };
      const own = getOrInsert(sums, key, () => ({ wins: 0, places: 0, points: 0 }));
      own.wins += fairWin(finish);
      own.places += fairPlace(finish);
      own.points += fairPoints(finish, season.points);
    }
  }

  const rows = leagueOf(evenings, players).ranking.flatMap(({ id, games, wins, rating }) => {
    const own = sums.get(id);
    if (!own) return [];
    const figures = {
      fairWins: rounded(own.wins),
      averagePlace: rounded(own.places / games),
      points: rounded(own.points),
    };
    return [{ id, games, wins, rating, ...figures }];
  });
  const rankedBy = season.rankBy === "rating" && !goesByRating(rows) ? "wins" : season.rankBy;
  type Row = (typeof rows)[number];
  const isShort = (row: Row): boolean => row.games < season.minGames;
  const compare = (a: Row, b: Row): number =>
    ORDERS[rankedBy].map((by) => (by === "averagePlace" ? a[by] - b[by] : b[by] - a[by])).find(Boolean) ?? 0;
  rows.sort((a, b) => Number(isShort(a)) - Number(isShort(b)) || compare(a, b) || compareText(a.id, b.id));

  let rank = 0;
  return {
    rows: rows.map((row, index) => {
      if (index === 0 || compare(at(rows, index - 1), row) !== 0) rank = index + 1;
      return { ...row, rank: isShort(row) ? null : rank };
    }),
    rankedBy,
    games: sum(evenings.map(({ games }) => games.length)),
    evenings: evenings.length,
  };
}
