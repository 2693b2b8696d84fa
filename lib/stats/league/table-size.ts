import { sum } from "../../lists";

// What a finish is worth, so that a player of average luck earns the same at a table of any size.

/** How a player finished: so many were `ahead`, and so many `level`, the player included, `of` all at the table. */
export interface Finish {
  ahead: number;
  level: number;
  of: number;
}

const USUAL_TABLE = 4;

/** 1 among four, 0.75 among three and 1.25 among five. Those who share a win split it. */
export function fairWin({ ahead, level, of }: Finish): number {
  return ahead === 0 ? of / USUAL_TABLE / level : 0;
}

/** From 1 for the winner to 4 for the last, in even steps. Those who are level get the mean of their places. */
export function fairPlace({ ahead, level, of }: Finish): number {
  return of < 2 ? 1 : 1 + ((USUAL_TABLE - 1) * (ahead + (level - 1) / 2)) / (of - 1);
}

/** The points are spread evenly along the field, from first to last, and a player gets the mean over their stretch of it. */
export function fairPoints({ ahead, level, of }: Finish, points: readonly number[]): number {
  const [from, to] = [(ahead * points.length) / of, ((ahead + level) * points.length) / of];
  const covered = (place: number): number => Math.max(0, Math.min(to, place + 1) - Math.max(from, place));
  return sum(points.map((worth, place) => worth * covered(place))) / (to - from);
}
