import { fail, ok, type Result } from "../result";
import type { CardDeal, DealError, Haul, MoonChoice } from "./deal";
import { addPoints, lowestSeats, meetsEnd } from "./ending";
import type { Rules } from "./rules";

export interface DealPoints {
  points: number[];
  shooter: number | null;
  /** Which way the moon was scored. */
  moon: MoonChoice | null;
}

interface Standing {
  totals: readonly number[];
  deals: number;
}

/** The one player who took every penalty card. The cards decide this, never a sum. */
export function soleTaker(hauls: readonly Haul[]): number | null {
  const [first = null, ...others] = hauls.flatMap((haul, seat) => (haul.penalty > 0 ? [seat] : []));
  return others.length === 0 ? first : null;
}

/** Taking every trick means taking the bonus cards too. */
export function couldBeSun(hauls: readonly Haul[], shooter: number): boolean {
  return hauls.every((haul, seat) => seat === shooter || haul.bonus === 0);
}

export function moonValueOf(rules: Rules, sun = false): number {
  return rules.moonValue * (sun ? 2 : 1);
}

function moonPoints(hauls: readonly Haul[], shooter: number, moon: MoonChoice, value: number): number[] {
  return hauls.map(({ bonus }, seat) => {
    if (moon === "add") return seat === shooter ? bonus : bonus + value;
    return seat === shooter ? bonus - value : bonus;
  });
}

function safeChoice(rules: Rules, before: Standing, added: number[], shooter: number): MoonChoice {
  const totals = addPoints(rules, before.totals, added);
  return meetsEnd(rules, totals, before.deals + 1) && !lowestSeats(totals).includes(shooter) ? "subtract" : "add";
}

function sunError(rules: Rules, hauls: readonly Haul[], shooter: number | null): DealError | null {
  if (!rules.sun) return { kind: "sun-not-played" };
  if (shooter === null) return { kind: "sun-without-moon" };
  return couldBeSun(hauls, shooter) ? null : { kind: "sun-bonus-lost" };
}

/** A deal's points after the moon rule. */
export function dealPoints(
  rules: Rules,
  before: Standing,
  deal: CardDeal,
  hauls: readonly Haul[],
): Result<DealPoints, DealError> {
  const shooter = soleTaker(hauls);
  const error = deal.sun ? sunError(rules, hauls, shooter) : null;
  if (error) return fail(error);
  if (shooter === null || rules.moon === "off") {
    return ok({ points: hauls.map((haul) => haul.penalty + haul.bonus), shooter: null, moon: null });
  }

  const value = moonValueOf(rules, deal.sun);
  const rule = deal.moon ?? rules.moon;
  if (rule === "choose") return fail({ kind: "moon-choice", shooter });
  const moon = rule === "safe" ? safeChoice(rules, before, moonPoints(hauls, shooter, "add", value), shooter) : rule;
  return ok({ points: moonPoints(hauls, shooter, moon, value), shooter, moon });
}
