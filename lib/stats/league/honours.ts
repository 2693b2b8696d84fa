import { highest } from "../../lists";
import { type Career, type HeadToHead, meetings } from "./career";
import type { DealStats } from "../deal-stats";

const HONOURS = ["evenings", "streak", "moons", "queen", "dodger", "clean"] as const;
export type HonourKey = (typeof HONOURS)[number];

/** An honour that rests on a share needs this many deals behind it. */
const HONOUR_DEALS = 20;
const RIVALRY_GAMES = 3;

export interface Honour {
  key: HonourKey;
  /** More than one if they tie. `of` is the number of games or deals that `times` comes from. */
  holders: { id: string; times: number; of: number }[];
}

type Cards = Pick<DealStats, "cards">;

/** A claim with the highest score takes the honour. */
type Claim = { times: number; of: number; score: number } | null;

function counted(times: number, of: number, least = 1): Claim {
  return times >= least ? { times, of, score: times } : null;
}

function claimsOf({ eveningsWon, streaks, games }: Career, stats: Cards | undefined): Record<HonourKey, Claim> {
  const cards = stats?.cards;
  const queen = cards && cards.queen.deals >= HONOUR_DEALS ? cards.queen : null;
  // Rounded, because sums of thirds differ in their last digit and would break a tie.
  const luck = queen ? Number((queen.taken / queen.expected).toFixed(6)) : 1;
  return {
    evenings: counted(eveningsWon, games),
    streak: counted(streaks.longest, games, 2),
    moons: cards ? counted(cards.moons, cards.deals) : null,
    queen: queen && luck > 1 ? { times: queen.taken, of: queen.deals, score: luck } : null,
    dodger: queen && luck < 1 ? { times: queen.taken, of: queen.deals, score: -luck } : null,
    clean:
      cards && cards.deals >= HONOUR_DEALS && cards.clean > 0
        ? { times: cards.clean, of: cards.deals, score: cards.clean / cards.deals }
        : null,
  };
}

/** The honours that someone in the ranking has earned. */
export function honoursOf(ranking: readonly Career[], deals: ReadonlyMap<string, Cards>): Honour[] {
  const everyone = ranking.map((career) => ({ id: career.id, claims: claimsOf(career, deals.get(career.id)) }));
  return HONOURS.flatMap((key) => {
    const claims = everyone.flatMap(({ id, claims }) => (claims[key] ? [{ id, ...claims[key] }] : []));
    const holders = highest(claims, (claim) => claim.score).map(({ id, times, of }) => ({ id, times, of }));
    return holders.length > 0 ? [{ key, holders }] : [];
  });
}

export interface Rivalry extends HeadToHead {
  /** `ahead` counts for the first of them, who is not behind overall. */
  ids: [string, string];
}

/** The trailing player's games ahead, scaled down by how lopsided the score is: 20–20 gives 20, and 40–20 gives 10. */
function heat({ ahead, behind }: HeadToHead): number {
  return (behind * behind) / Math.max(ahead, 1);
}

/** The fiercest first: many games, evenly split. */
export function rivalriesOf(ranking: readonly Career[]): Rivalry[] {
  return ranking
    .flatMap(({ id, rivals }) => [...rivals].map(([rival, record]): Rivalry => ({ ids: [id, rival], ...record })))
    .filter(({ ids, ahead, behind }) => ahead > behind || (ahead === behind && ids[0] < ids[1]))
    .filter((rivalry) => meetings(rivalry) >= RIVALRY_GAMES)
    .sort((a, b) => heat(b) - heat(a));
}

/** The rivals whom a player trails most and leads most, by games behind or ahead. Null where nobody stands out. */
export function extremesOf({ rivals }: Career): { nemesis: string | null; favourite: string | null } {
  const met = [...rivals].filter(([, record]) => meetings(record) >= RIVALRY_GAMES);
  function furthest(sign: 1 | -1): string | null {
    const leads = met.map(([id, { ahead, behind }]) => ({ id, lead: sign * (ahead - behind) }));
    const [first, second] = highest(leads, ({ lead }) => lead);
    return first && !second && first.lead > 0 ? first.id : null;
  }
  return { nemesis: furthest(-1), favourite: furthest(1) };
}
