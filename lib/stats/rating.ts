import { ordinal, rate, rating } from "openskill";
import { at, groupBy, range, sum } from "../lists";
import { FIRST_RATING } from "./career";

/** OpenSkill's belief about a player: a guess at their skill, and how unsure the guess is. */
export type Skill = ReturnType<typeof rating>;

export const UNKNOWN_SKILL: Skill = rating();

/** OpenSkill's default for the luck in one game. */
const BETA = 25 / 6;

function waysToPick(from: number, picked: number): number {
  return range(picked).reduce((ways, index) => (ways * (from - index)) / (index + 1), 1);
}

/**
 * Plackett–Luce, averaged over every order of those who share a place. The library's own treatment of a tie rates
 * shared winners below third place. Each place is a draw among those still unplaced, and depends only on who they
 * are, so ten level players take 2¹⁰ sets rather than 10! orders.
 */
function sharingPlaces(skills: readonly Skill[], places: readonly number[]): Skill[] {
  const spread = Math.sqrt(sum(skills.map(({ sigma }) => sigma ** 2 + BETA ** 2)));
  const players = skills.map((skill, seat) => ({
    ...skill,
    place: at(places, seat),
    strength: Math.exp(skill.mu / spread),
    expected: 0,
    learnt: 0,
  }));
  for (const [place, level] of groupBy(players, (player) => player.place)) {
    const behind = players.filter((player) => player.place > place);
    const ways = range(level.length + 1).map((size) => waysToPick(level.length, size));
    for (let set = 1; set < 2 ** level.length; set++) {
      const unplaced = level.filter((_, index) => set & (1 << index));
      const share = 1 / at(ways, unplaced.length);
      const field = unplaced.concat(behind);
      const strength = field.reduce((total, player) => total + player.strength, 0);
      for (const player of field) {
        const chance = player.strength / strength;
        player.expected += share * chance;
        player.learnt += share * chance * (1 - chance);
      }
    }
  }
  return players.map(({ mu, sigma, expected, learnt }) => ({
    mu: mu + ((1 - expected) * sigma ** 2) / spread,
    sigma: sigma * Math.sqrt(1 - learnt * (sigma / spread) ** 3),
  }));
}

/** Everyone's skill after a game. Only the places matter, so games under any rules can be rated together. */
export function skillsAfter(skills: readonly Skill[], places: number[]): Skill[] {
  const alone = (all: readonly Skill[]): Skill[][] => all.map((skill) => [skill]);
  // The model is handed the players in the order of their places.
  const inOrder = [...places].sort((a, b) => a - b);
  const model = (teams: Skill[][]): Skill[][] => alone(sharingPlaces(teams.flat(), inOrder));
  const tied = new Set(places).size < places.length;
  return rate(alone(skills), { rank: places, ...(tied && { model }) }).flat();
}

/** The skill that a player almost surely has, stretched so that one game shows in whole numbers. */
export function ratingOf(skill: Skill): number {
  return Math.round(ordinal(skill, { alpha: 20, target: FIRST_RATING }));
}

/** The same for partners: each side is rated as a team, and the less sure of its two ratings moves the more. */
export function skillsAfterSides(skills: readonly Skill[], places: number[], sides: readonly number[]): Skill[] {
  const teams = [...groupBy(range(skills.length), (seat) => at(sides, seat)).values()];
  const rated = rate(
    teams.map((team) => team.map((seat) => at(skills, seat))),
    { rank: teams.map((team) => at(places, at(team, 0))) },
  ).flat();
  return skills.map((_, seat) => at(rated, teams.flat().indexOf(seat)));
}
