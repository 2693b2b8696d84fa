import { type Pass, passReceiver } from "../hearts";
import { at, getOrInsert, sum } from "../lists";
import { type GameSummary, seatedIn } from "../protocol";
import type { Players } from "../records";
import type { DealFacts, PlayedGame } from "./facts";
import { type CountedGame, figuresOf, type GameFigures } from "./game-figures";
import { isHidden, participantsOf } from "./people";
import type { Scoring } from "./scoring";

export interface Average {
  points: number;
  deals: number;
}

export interface FinalTotal {
  game: GameSummary;
  total: number;
}

/** A player's points under one set of card values. */
export interface PointStats {
  scoring: Scoring;
  own: Average;
  /** What the average player at the table got in the same deals. */
  table: Average;
  byPass: Map<Pass, Average>;
  /** By the id of whoever passed to the player. Null stands for guests and hidden players. */
  byGiver: Map<string | null, Average>;
  /** The lowest and highest totals, among this many whole games. */
  games: number;
  best: FinalTotal | null;
  worst: FinalTotal | null;
}

/** From the deals whose cards are known. */
export interface CardStats {
  deals: number;
  moons: number;
  nearMoons: number;
  clean: number;
  /** `expected` is what chance would give in those deals: one in as many as sat at the table. */
  queen: { deals: number; taken: number; expected: number };
}

export interface DealStats {
  cards: CardStats;
  /** Deals whose points were written by hand. */
  written: number;
  points: Map<Scoring, PointStats>;
}

const noPoints = (): Average => ({ points: 0, deals: 0 });

export function perDeal({ points, deals }: Average): number {
  return points / deals;
}

function addTo(average: Average, points: number): void {
  average.points += points;
  average.deals += 1;
}

function noCards(): CardStats {
  return { deals: 0, moons: 0, nearMoons: 0, clean: 0, queen: { deals: 0, taken: 0, expected: 0 } };
}

function blankStats(): DealStats {
  return { cards: noCards(), written: 0, points: new Map() };
}

function pointsUnder(stats: DealStats, scoring: Scoring): PointStats {
  return getOrInsert(stats.points, scoring, () => ({
    scoring,
    own: noPoints(),
    table: noPoints(),
    byPass: new Map(),
    byGiver: new Map(),
    games: 0,
    best: null,
    worst: null,
  }));
}

function addCards(own: CardStats, figures: GameFigures, place: number): void {
  own.deals += figures.deals[place] ?? 0;
  own.moons += figures.moons[place] ?? 0;
  own.nearMoons += figures.nearMoons[place] ?? 0;
  own.clean += figures.clean[place] ?? 0;
  own.queen.deals += figures.queenDeals[place] ?? 0;
  own.queen.taken += figures.queens[place] ?? 0;
  own.queen.expected += figures.expectedQueens[place] ?? 0;
}

/** Every player's cards in these games, which takes no log. */
export function cardStatsOf(games: readonly CountedGame[], players: Players): Map<string, Pick<DealStats, "cards">> {
  const everyone = new Map<string, Pick<DealStats, "cards">>();
  for (const { summary, figures } of games) {
    for (const { playerId, place } of participantsOf(summary.roster, players)) {
      if (playerId !== null) addCards(getOrInsert(everyone, playerId, blankStats).cards, figures, place);
    }
  }
  return everyone;
}

function addPoints(stats: PointStats, deal: DealFacts, place: number, givers: readonly (string | null)[]): void {
  const { pass, seating } = deal;
  const points = at(deal.points, place);
  addTo(stats.own, points);
  addTo(stats.table, sum(deal.points) / seating.length);
  addTo(getOrInsert(stats.byPass, pass, noPoints), points);
  const giver = seating.find((other) => passReceiver(seating, other, pass) === place);
  if (giver !== undefined) addTo(getOrInsert(stats.byGiver, at(givers, giver), noPoints), points);
}

function addTotal(stats: PointStats, result: FinalTotal): void {
  stats.games += 1;
  if (!stats.best || result.total < stats.best.total) stats.best = result;
  if (!stats.worst || result.total > stats.worst.total) stats.worst = result;
}

/** Every player's deals in these games, given oldest first. A deal counts for those who played it, however its game ended. */
export function dealStatsOf(games: readonly PlayedGame[], players: Players): Map<string, DealStats> {
  const everyone = new Map<string, DealStats>();
  for (const { summary, facts } of games) {
    const ids = participantsOf(summary.roster, players).map((participant) => participant.playerId);
    const givers = ids.map((id) => (id === null || isHidden(players, id) ? null : id));
    const figures = figuresOf(summary, facts);
    for (const [place, id] of ids.entries()) {
      if (id === null) continue;
      const stats = getOrInsert(everyone, id, blankStats);
      addCards(stats.cards, figures, place);
      for (const deal of facts.deals) {
        if (!deal.seating.includes(place)) continue;
        stats.written += Number(!deal.cards);
        addPoints(pointsUnder(stats, deal.scoring), deal, place, givers);
      }
      // A total that was taken over, picked by the table or missed some deals is nobody's best or worst.
      const throughout =
        seatedIn(summary).includes(place) && facts.race.every(({ seating }) => seating.includes(place));
      if (facts.whole && throughout)
        addTotal(pointsUnder(stats, facts.scoring), { game: summary, total: at(summary.totals, place) });
    }
  }
  return everyone;
}

/** Whether the queen comes to a player more or less often than chance would explain: two standard deviations. */
export function queenVerdict({ deals, taken, expected }: CardStats["queen"]): "more" | "fewer" | "chance" {
  const spread = Math.sqrt(expected * (1 - expected / deals));
  // Below five expected queens the measure itself is unsound.
  if (expected < 5 || Math.abs(taken - expected) <= 2 * spread) return "chance";
  return taken > expected ? "more" : "fewer";
}
