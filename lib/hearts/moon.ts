import { at } from "../lists";
import { fail, ok, type Result } from "../result";
import type { CardDeal, DealError, Haul, MoonChoice } from "./deal";
import { addPoints, meetsEnd, winnersOf } from "./ending";
import type { Rules } from "./rules";

export interface DealPoints {
  points: number[];
  shooter: number | null;
  /** Which way the moon was scored. */
  moon: MoonChoice | null;
}

interface ScoreSoFar {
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

/** Whoever has shot the moon, if the table plays it. Pooled partners' hauls are pooled first. */
export function shooterOf(rules: Rules, hauls: readonly Haul[]): number | null {
  const taker = rules.moon === "off" ? null : soleTaker(hauls);
  return taker !== null && rules.moonNeedsBonus && !couldBeSun(hauls, taker) ? null : taker;
}

/** The two sides' hauls. */
export function pooledHauls(hauls: readonly Haul[]): Haul[] {
  return [0, 1].map((side) => {
    const [own, partner] = [at(hauls, side), at(hauls, side + 2)];
    return {
      hearts: own.hearts + partner.hearts,
      penalty: own.penalty + partner.penalty,
      bonus: own.bonus + partner.bonus,
    };
  });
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

function safeChoice(rules: Rules, before: ScoreSoFar, added: number[], shooter: number): MoonChoice {
  const totals = addPoints(rules, before.totals, added);
  return meetsEnd(rules, totals, before.deals + 1) && !winnersOf(rules, totals).includes(shooter) ? "subtract" : "add";
}

function sunError(rules: Rules, hauls: readonly Haul[], shooter: number | null): DealError | null {
  if (!rules.sun) return { kind: "sun-not-played" };
  if (shooter === null) return { kind: "sun-without-moon" };
  return couldBeSun(hauls, shooter) ? null : { kind: "sun-bonus-lost" };
}

/** A deal's points after the moon rule. With partners, the numbers go by seat, clockwise. */
export function dealPoints(
  rules: Rules,
  before: ScoreSoFar,
  deal: CardDeal,
  hauls: readonly Haul[],
): Result<DealPoints, DealError> {
  if (rules.partners === "pooled") {
    const sides = { ...before, totals: before.totals.slice(0, 2) };
    const scored = dealPoints({ ...rules, partners: null }, sides, deal, pooledHauls(hauls));
    return scored.ok ? ok({ ...scored.value, points: [...scored.value.points, ...scored.value.points] }) : scored;
  }
  const error = deal.sun ? sunError(rules, hauls, soleTaker(hauls)) : null;
  if (error) return fail(error);
  const shooter = shooterOf(rules, hauls);
  if (shooter === null || rules.moon === "off") {
    return ok({ points: hauls.map((haul) => haul.penalty + haul.bonus), shooter: null, moon: null });
  }

  const value = moonValueOf(rules, deal.sun);
  const rule = deal.moon ?? rules.moon;
  if (rule === "choose") return fail({ kind: "moon-choice", shooter });
  const moon = rule === "safe" ? safeChoice(rules, before, moonPoints(hauls, shooter, "add", value), shooter) : rule;
  return ok({ points: moonPoints(hauls, shooter, moon, value), shooter, moon });
}
