import { at, getOrInsert, highest } from "../lists";
import type { GameSummary } from "../protocol";
import type { Players } from "../records";
import type { PlayedGame } from "./facts";
import { figuresOf } from "./game-figures";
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

/** What a finished game was won by, and the roster places of those who came second. A shared win has a margin of 0. */
export function finishOf(game: GameSummary, players: Players): { margin: number; seconds: number[] } {
  const contenders = contendersOf(game, players);
  const [best = 0, next = best] = [
    ...new Map(contenders.map(({ side, sideTotal }) => [side, sideTotal])).values(),
  ].sort((a, b) => a - b);
  const seconds = next === best ? [] : contenders.filter(({ sideTotal }) => sideTotal === next);
  return { margin: next - best, seconds: seconds.map(({ place }) => place) };
}

/** In deals' worth of points. An evening's only finish must be this close to be worth a word. */
const CLOSE = 0.5;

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

    const { comeback: back, penaltySum } = figuresOf(summary, facts);
    if (back && back.behind / penaltySum > comeback.size) {
      const { places, behind, afterDeal } = back;
      comeback = { size: behind / penaltySum, value: { gameId, ...credit(places), behind, afterDeal } };
    }

    const { margin, seconds } = finishOf(summary, players);
    if (margin / penaltySum >= closest.size) continue;
    const keysOf = (places: number[]): string[] => places.map((place) => at(keys, place));
    closest = {
      size: margin / penaltySum,
      value: { gameId, winners: keysOf(winners), seconds: keysOf(seconds), margin },
    };
  }

  const isOnlyFinish = games.filter(({ summary }) => summary.status === "finished").length === 1;
  const most = highest([...queens], ([, { times }]) => times);
  return {
    moons,
    queens: most[0] ? { who: most.map(([key]) => key), times: most[0][1].times, deals: queenDeals } : null,
    comeback: comeback.value,
    closest: isOnlyFinish && closest.size > CLOSE ? null : closest.value,
  };
}
