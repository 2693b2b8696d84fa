import { range } from "../../lib/lists";
import { MAX_PRESENT, type Round, seatTables } from "../../lib/seating";
import { type Figure, slowest } from "./figures";
import type { Bench } from "./phone";

/** Far more than an evening has. Each round is harder than the last, since more people have met. */
const ROUNDS = 10;

/** The draw alone, in Node. */
export function measureSeating({ runs = 5 }: Pick<Bench, "runs">): Promise<Figure[]> {
  const players = range(MAX_PRESENT).map((number) => `player-${number}`);
  const times = range(runs).flatMap((seed) => {
    const earlier: Round[] = [];
    return range(ROUNDS).map(() => {
      const start = performance.now();
      earlier.push(seatTables({ players, earlier, seed }).tables);
      return performance.now() - start;
    });
  });
  return Promise.resolve([slowest(`Seating ${MAX_PRESENT} people over ${ROUNDS} rounds, in Node`, times, 100)]);
}
