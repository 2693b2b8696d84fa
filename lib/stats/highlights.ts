import { decidingTotals, seatedTotals, sidesOf } from "../hearts";
import { at, getOrInsert, highest } from "../lists";
import type { Players } from "../records";
import type { PlayedGame } from "./facts";
import { contendersOf, participantsOf } from "./people";

/** People are given by their `Participant` key. What a side did has a `partner`. */
export interface Highlights {
  moons: { gameId: string; deal: number; who: string; partner?: string }[];
  /** Out of `deals`, those in which the queen's taker is known. */
  queens: { who: string[]; times: number; deals: number } | null;
  /** How far behind the leader a winner once lay. */
  comeback: { gameId: string; who: string; partner?: string; behind: number; afterDeal: number } | null;
  /** A margin of 0 is a shared win, which has no `seconds`. */
  closest: { gameId: string; winners: string[]; seconds: string[]; margin: number } | null;
}

/** Of equal comebacks or finishes, the first is chosen. */
export function highlightsOf(games: readonly PlayedGame[], players: Players): Highlights {
  const moons: Highlights["moons"] = [];
  const queens = new Map<string, { times: number }>();
  let queenDeals = 0;
  // Points are weighed against what a deal is worth, so that Spot Hearts does not always have the biggest comeback.
  let comeback = { size: 0, value: null as Highlights["comeback"] };
  let closest = { size: Infinity, value: null as Highlights["closest"] };

  for (const { summary, facts } of games) {
    const { id: gameId, winners } = summary;
    const keys = participantsOf(summary.roster, players).map((participant) => participant.key);
    const credit = ([who = 0, partner]: readonly number[]): { who: string; partner?: string } => ({
      who: at(keys, who),
      ...(partner !== undefined && { partner: at(keys, partner) }),
    });
    moons.push(...facts.moons.map(({ deal, places }) => ({ gameId, deal, ...credit(places) })));
    for (const { cards } of facts.deals) {
      if (!cards?.queens.length) continue;
      for (const taker of cards.queens) getOrInsert(queens, at(keys, taker), () => ({ times: 0 })).times += 1;
      queenDeals += 1;
    }
    if (summary.status !== "finished") continue;

    for (const step of facts.race) {
      const sides = sidesOf(summary, step.seating);
      const totals = decidingTotals(summary, step.totals, sides);
      for (const winner of winners.filter((place) => step.seating.includes(place))) {
        const behind = at(totals, winner) - Math.min(...seatedTotals({ ...step, totals }));
        const size = behind / facts.scoring.penaltySum;
        if (size <= comeback.size) continue;
        const side = summary.sides?.find((places) => places.includes(winner)) ?? [winner];
        comeback = { size, value: { gameId, ...credit(side), behind, afterDeal: step.deals } };
      }
    }

    const contenders = contendersOf(summary, players);
    const sorted = [...new Map(contenders.map(({ side, sideTotal }) => [side, sideTotal])).values()].sort(
      (a, b) => a - b,
    );
    const margin = at(sorted, 1) - at(sorted, 0);
    const size = margin / facts.scoring.penaltySum;
    if (size >= closest.size) continue;
    const seconds =
      margin === 0 ? [] : contenders.filter(({ sideTotal }) => sideTotal === sorted[1]).map(({ key }) => key);
    closest = { size, value: { gameId, winners: winners.map((place) => at(keys, place)), seconds, margin } };
  }

  const most = highest([...queens], ([, { times }]) => times);
  return {
    moons,
    queens: most[0] ? { who: most.map(([key]) => key), times: most[0][1].times, deals: queenDeals } : null,
    comeback: comeback.value,
    closest: closest.value,
  };
}
