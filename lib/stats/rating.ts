import { ordinal, rate, rating } from "openskill";
import { at } from "../lists";

/** OpenSkill's belief about a player: a guess at their skill, and how unsure the guess is. */
export type Skill = ReturnType<typeof rating>;

export const FIRST_RATING = 1000;
export const UNKNOWN_SKILL: Skill = rating();

/** Everyone's skill after a game. Only the places matter, so games under any rules can be rated together. */
export function skillsAfter(skills: readonly Skill[], places: number[]): Skill[] {
  const teams = skills.map((skill) => [skill]);
  return rate(teams, { rank: places }).map((team) => at(team, 0));
}

/** The skill that a player almost surely has, stretched so that one game shows in whole numbers. */
export function ratingOf(skill: Skill): number {
  return Math.round(ordinal(skill, { alpha: 20, target: FIRST_RATING }));
}
