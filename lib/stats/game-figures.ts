import * as z from "zod/mini";
import { decidingTotals, seatedTotals, sidesOf } from "../hearts";
import { at, highest } from "../lists";
import { type GameSummary, seatedIn } from "../protocol";
import type { GameFacts } from "./facts";

/** Raise it when a figure is worked out differently, and the stored ones are made again. */
const VERSION = 1;

/** Checked as a whole, which for thousands of games is far quicker than number by number. */
const numbers = z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isFinite));

export const figuresSchema = z.object({
  id: z.string(),
  version: z.literal(VERSION),
  /** These seven are by roster place, from the deals whose cards are known. */
  deals: numbers,
  moons: numbers,
  nearMoons: numbers,
  clean: numbers,
  queenDeals: numbers,
  queens: numbers,
  expectedQueens: numbers,
  /** Every moon, also those of pooled sides. */
  gameMoons: z.number(),
  /** How far behind the leader a winner once lay, and the gap after each line of the sheet. */
  comeback: z.nullable(z.object({ places: numbers, behind: z.number(), afterDeal: z.number(), gaps: numbers })),
  /** What a deal is worth, so that variants can be compared. */
  penaltySum: z.number(),
  /** The same for games whose totals can be set side by side. Null if this one's cannot. */
  kind: z.nullable(z.string()),
});

/** A game's facts summed up, small enough to be kept beside its summary. They name nobody. */
export type GameFigures = z.infer<typeof figuresSchema>;

export interface CountedGame {
  summary: GameSummary;
  figures: GameFigures;
}

/** Of equal gaps, the first. */
function comebackOf(summary: GameSummary, { race }: GameFacts): GameFigures["comeback"] {
  const comebacks = (summary.status === "finished" ? summary.winners : []).flatMap((winner) => {
    const steps = race.filter(({ seating }) => seating.includes(winner));
    const gaps = steps.map((step) => {
      const totals = decidingTotals(summary, step.totals, sidesOf(summary, step.seating));
      return at(totals, winner) - Math.min(...seatedTotals({ ...step, totals }));
    });
    const behind = Math.max(0, ...gaps);
    const places = summary.sides?.find((side) => side.includes(winner)) ?? [winner];
    return behind > 0 ? { places, behind, afterDeal: at(steps, gaps.indexOf(behind)).deals, gaps } : [];
  });
  return highest(comebacks, ({ behind }) => behind)[0] ?? null;
}

export function figuresOf(summary: GameSummary, facts: GameFacts): GameFigures {
  type Cards = NonNullable<GameFacts["deals"][number]["cards"]>;
  const each = (count: (cards: Cards, place: number, seats: number) => number | boolean): number[] =>
    summary.roster.map((_, place) =>
      facts.deals.reduce(
        (sum, { cards, seating }) =>
          cards && seating.includes(place) ? sum + Number(count(cards, place, seating.length)) : sum,
        0,
      ),
    );
  const { preset, changes, penaltySum } = facts.scoring;
  const seats = seatedIn(summary).length;
  const sameTable = seats === summary.roster.length && facts.race.every(({ seating }) => seating.length === seats);
  return {
    id: summary.id,
    version: VERSION,
    deals: each(() => 1),
    moons: each(({ shooter }, place) => shooter === place),
    nearMoons: each(({ nearMoon }, place) => nearMoon === place),
    clean: each(({ clean }, place) => clean.includes(place)),
    queenDeals: each(({ queens }) => queens.length > 0),
    queens: each(({ queens }, place) => queens.filter((taker) => taker === place).length),
    expectedQueens: each(({ queens }, _, atTable) => queens.length / atTable),
    gameMoons: facts.moons.length,
    comeback: comebackOf(summary, facts),
    penaltySum,
    kind: facts.whole && sameTable && !summary.partners ? [preset, seats, facts.ending, ...changes].join() : null,
  };
}
