import { makeRules } from "../../lib/hearts";
import { at, range } from "../../lib/lists";
import { chainOf, type Game, replay } from "../../lib/protocol";
import { dealtBy, testGame } from "../../lib/testing/games";
import { type Figure, inTurns, median } from "./figures";
import type { Bench } from "./phone";

const PHONES = 5;
const RULES = makeRules("classic", 4, { target: null, maxDeals: 500 });

let chance = 1;
const anySeat = (): number => (chance = Math.imul(chance, 1664525) + 1013904223) >>> 30;
const DEALS = range(1000 * PHONES).map(() => dealtBy(RULES, anySeat));

/** Which of the deals a phone wrote on a line, or null if it missed that one. */
const WAYS: Record<string, (phone: number, line: number) => number | null> = {
  "the same deals": (_, line) => line,
  "with slips and gaps": (phone, line) => (line % 15 === phone ? null : line % 15 === phone + 7 ? 1000 + line : line),
  "three deals over and over": (phone, line) => (line + phone) % 3,
  "no deal alike": (phone, line) => 1000 * phone + line,
};

function scoredApart(deals: number, dealOn: (typeof WAYS)[string]): Game {
  const log = range(PHONES).flatMap((phone) => {
    const written = range(deals).flatMap((line) => dealOn(phone, line) ?? []);
    const actions = written.map((index) => ({ type: "record", row: at(DEALS, index) }) as const);
    let count = 0;
    return chainOf(actions, () => `${phone}-${++count}`, { phone: `phone-${phone}`, now: 0 });
  });
  return { ...testGame({ rules: RULES }), log };
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds of processor time for one replay. Short games are repeated, so that every sample takes about as long. */
function timeOf(game: Game): Promise<number> {
  const times = Math.ceil(5000 / game.log.length);
  const start = processorTime();
  for (let time = 0; time < times; time++) if (!replay(game).ok) throw new Error("The game does not replay");
  return Promise.resolve((processorTime() - start) / times);
}

/** Replay alone, in Node, of one game that five phones each scored out of reach of the others. */
export async function measureReplay({ runs = 7 }: Pick<Bench, "runs">): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [way, dealOn] of Object.entries(WAYS)) {
    for (const deals of [15, 45]) {
      const [few, many] = await inTurns([scoredApart(deals, dealOn), scoredApart(10 * deals, dealOn)], runs, timeOf);
      const [short, long] = [median(few), median(many)];
      figures.push({
        measure: `Replaying five phones, ${way}: ${10 * deals} deals against ${deals}`,
        result: `${(long / short).toFixed(1)}× (${long.toFixed(1)} / ${short.toFixed(1)} ms)`,
        target: "≤ 15×",
        met: long / short <= 15,
      });
    }
  }
  return figures;
}
