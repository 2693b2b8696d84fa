import { cardEntries, cardValue, isCardDeal, type Pass, QUEEN, type Rules, valueOfCards } from "../hearts";
import { at, getOrInsert } from "../lists";
import {
  countedDeals,
  type GameState,
  type GameSummary,
  hasScores,
  poolOf,
  queenTakers,
  type RowLine,
} from "../protocol";
import { type Scoring, scoringOf } from "./scoring";

/** A near moon lacks at most this many penalty cards. */
const NEAR = 2;

/** Who did what in a deal whose cards are known, by roster place. */
interface CardFacts {
  /** The taker of each queen of spades. Empty where she costs nothing. */
  queens: number[];
  shooter: number | null;
  nearMoon: number | null;
  clean: number[];
}

export interface DealFacts {
  number: number;
  scoring: Scoring;
  pass: Pass;
  seating: number[];
  points: number[];
  /** Null for points written by hand. */
  cards: CardFacts | null;
}

/** What statistics need from a game's log. It names nobody, so it outlasts a renaming or a merge. */
export interface GameFacts {
  /** Those that were each player's own. Pooled partners' cards and points belong to neither of them. */
  deals: DealFacts[];
  /** Each with its shooter, or the pooled side that shot it. */
  moons: { deal: number; places: number[] }[];
  /** Each line that counts: who sat at the table, the totals before and after it, and the deals played by then. */
  race: { deals: number; seating: number[]; from: number[]; totals: number[] }[];
  /** The card values at the end. */
  scoring: Scoring;
  /** The target and the number of deals that it was played to. */
  ending: [number | null, number | null];
  /** Whether its totals can be set beside other games': they are each player's own, and it ran to its end under one set of card values. */
  whole: boolean;
}

export interface PlayedGame {
  summary: GameSummary;
  facts: GameFacts;
}

function nearMoonOf({ row, hauls, before: { rules } }: RowLine, { penaltyCards }: Scoring): number | null {
  if (!hauls || !isCardDeal(row) || rules.moon === "off") return null;
  const penalties = cardEntries(row.cards ?? {}).filter(([card]) => cardValue(rules, card) > 0);
  const near = hauls.findIndex(({ penalty }, place) => {
    const named = penalties.filter(([, taker]) => taker === place).map(([card]) => card);
    // Counted hearts are penalty cards only if they cost something.
    const taken = named.length + (penalty > valueOfCards(rules, named) ? (row.hearts?.[place] ?? 0) : 0);
    const missed = penaltyCards - taken;
    return missed > 0 && missed <= NEAR && taken > missed;
  });
  return near < 0 ? null : near;
}

function cardFactsOf(line: RowLine, scoring: Scoring): CardFacts | null {
  const { hauls, shooter, row, before } = line;
  if (!hauls) return null;
  return {
    queens: cardValue(before.rules, QUEEN) > 0 ? queenTakers(row) : [],
    shooter,
    nearMoon: nearMoonOf(line, scoring),
    // Taking nothing is no feat when it hands someone the moon.
    clean: shooter === null ? before.seating.filter((place) => at(hauls, place).penalty === 0) : [],
  };
}

function isVoid({ row }: RowLine): boolean {
  return "written" in row && row.written.every((points) => points === 0);
}

export function factsOf(state: GameState): GameFacts {
  const scorings = new Map<Rules, Scoring>();
  const scoringAt = (rules: Rules): Scoring => getOrInsert(scorings, rules, () => scoringOf(rules));
  const deals = countedDeals(state)
    .filter((line) => !isVoid(line) && line.before.rules.partners !== "pooled")
    .map((line): DealFacts => {
      const { pass, points, before, after } = line;
      const scoring = scoringAt(before.rules);
      return { number: after.deals, scoring, pass, seating: before.seating, points, cards: cardFactsOf(line, scoring) };
    });
  const moons = countedDeals(state).flatMap(({ shooter, before, after }) =>
    shooter === null ? [] : { deal: after.deals, places: poolOf(before, shooter) },
  );
  const race = state.lines
    .filter((line) => hasScores(line) && !line.before.over)
    .map(({ before, after }) => ({
      deals: after.deals,
      seating: after.seating,
      from: before.totals,
      totals: after.totals,
    }));
  const scoring = deals.at(-1)?.scoring ?? scoringAt(state.position.rules);
  const ranToEnd = state.status === "finished" && state.position.over;
  const own = state.position.rules.partners !== "pooled";
  const { target, maxDeals } = state.position.rules;
  const whole = ranToEnd && own && deals.every((deal) => deal.scoring === scoring);
  return { deals, moons, race, scoring, ending: [target, maxDeals], whole };
}
