import { at, range, sum } from "../lists";
import { seededRandom } from "../stats/invent-game";

export const MAX_PRESENT = 60;

/** The players at each table, clockwise. */
export type Round = readonly (readonly string[])[];

export interface SeatingWish {
  /** The ids of those present. */
  players: readonly string[];
  /** The sizes wanted. Left out, everyone is seated, in fours where that is possible. */
  tables?: readonly number[];
  /** Tonight's rounds so far. */
  earlier?: readonly Round[];
  seed?: number | string;
  /** Ids, best first. With it, the leaders share the first table, and so on down. Those who are not in it come last. */
  standing?: readonly string[];
}

export interface Seating {
  tables: string[][];
  waiting: string[];
}

type Random = () => number;

/** As many tables of four as leave nobody out, and the rest of three or five. */
export function tableSizes(people: number): number[] {
  if (people < 6) return people < 2 ? [] : [people];
  const odd = at([[], [5], [3, 3], [3]], people % 4);
  return [...range((people - sum(odd)) / 4).map(() => 4), ...odd];
}

/** With too few for the wanted tables, the largest shrink, down to three. Past that, the last table is given up. */
function fittedSizes(wanted: readonly number[], people: number): number[] {
  const sizes = [...wanted];
  while (sum(sizes) > people) {
    const largest = Math.max(...sizes);
    if (largest <= 3) return wanted.length > 1 ? fittedSizes(wanted.slice(0, -1), people) : tableSizes(people);
    sizes[sizes.lastIndexOf(largest)] = largest - 1;
  }
  return sizes;
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const drawn = items.map((item) => ({ item, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

/** Those who have waited longest first, then those who have played least. */
function inTurn(players: readonly string[], earlier: readonly Round[]): string[] {
  const rounds = earlier.map((round) => new Set(round.flat()));
  const queue = players.map((id) => ({
    id,
    last: rounds.findLastIndex((round) => round.has(id)),
    played: rounds.filter((round) => round.has(id)).length,
  }));
  return queue.sort((a, b) => a.last - b.last || a.played - b.played).map(({ id }) => id);
}

/** A repeat meeting weighs more than any number of rounds at the odd table. */
const MEETING = 100;
const SWAPS = 400;

/** A tabu search over swaps between tables, for the seating with the fewest repeat meetings. */
function drawTables(
  players: readonly string[],
  sizes: number[],
  earlier: readonly Round[],
  random: Random,
): string[][] {
  const everyone = range(players.length);
  const met = everyone.map(() => everyone.map(() => 0));
  const satOdd = everyone.map(() => 0);
  for (const table of earlier.flat()) {
    const present = table.map((id) => players.indexOf(id)).filter((player) => player >= 0);
    for (const player of present) {
      if (table.length !== 4) satOdd[player] = at(satOdd, player) + 1;
      for (const other of present) if (other !== player) at(met, player)[other] = at(at(met, player), other) + 1;
    }
  }
  // Squared, so that a third meeting is worse than two second ones.
  const clash = met.map((row) => row.map((times) => MEETING * times ** 2));
  const tableOf = sizes.flatMap((size, table) => range(size).map(() => table));
  /** What each player would cost at each table, as the others sit now. */
  const costs = clash.map((row, player) =>
    sizes.map(
      (size, table) => sum(row.filter((_, other) => tableOf[other] === table)) + (size === 4 ? 0 : at(satOdd, player)),
    ),
  );

  function move(player: number, from: number, to: number): void {
    tableOf[player] = to;
    costs.forEach((cost, other) => {
      const weight = at(at(clash, other), player);
      cost[from] = at(cost, from) - weight;
      cost[to] = at(cost, to) + weight;
    });
  }

  const restsUntil = everyone.map(() => 0);
  let best = { cost: 0, tableOf: [...tableOf] };
  for (let turn = 0, cost = 0; turn < SWAPS; turn++) {
    const free = everyone.filter((player) => at(restsUntil, player) <= turn);
    const unhappy = free.filter((player) => at(at(costs, player), at(tableOf, player)) > 0);
    let swap = null;
    for (const a of shuffled(unhappy, random).slice(0, 8)) {
      for (const b of free) {
        const [from, to, own, other] = [at(tableOf, a), at(tableOf, b), at(costs, a), at(costs, b)];
        if (from === to) continue;
        const change = at(own, to) - at(own, from) + at(other, from) - at(other, to) - 2 * at(at(clash, a), b);
        const score = change + random() / 2;
        if (!swap || score < swap.score) swap = { a, b, from, to, change, score };
      }
    }
    if (!swap) continue;
    move(swap.a, swap.from, swap.to);
    move(swap.b, swap.to, swap.from);
    for (const player of [swap.a, swap.b]) restsUntil[player] = turn + 2 + Math.floor(random() * 2);
    cost += swap.change;
    if (cost < best.cost) best = { cost, tableOf: [...tableOf] };
  }
  return sizes.map((_, table) => players.filter((_, player) => best.tableOf[player] === table));
}

/** The first table is the leaders'. Among the others it is still the turn that says who waits. */
function seatByStanding(
  ranked: readonly string[],
  sizes: number[],
  earlier: readonly Round[],
  random: Random,
): Seating {
  const [leaders = 0] = sizes;
  const waiting = inTurn(ranked.slice(leaders), earlier).slice(sum(sizes) - leaders);
  const seated = ranked.filter((id) => !waiting.includes(id));
  return { tables: sizes.map((size) => shuffled(seated.splice(0, size), random)), waiting };
}

/** The next round: who sits where, and who waits. The same wish and seed give the same seating. */
export function seatTables({ players, tables, earlier = [], seed = 0, standing }: SeatingWish): Seating {
  // Mixed with the round, so that one seed serves a whole evening.
  const lot = [...`${seed} ${earlier.length}`].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  const random = seededRandom(lot);
  const queue = inTurn(shuffled([...new Set(players)], random), earlier);
  const sizes = tables ? fittedSizes(tables, queue.length) : tableSizes(queue.length);
  if (standing) {
    const ranked = new Set([...standing.filter((id) => queue.includes(id)), ...queue]);
    return seatByStanding([...ranked], sizes, earlier, random);
  }
  const seated = shuffled(queue.slice(0, sum(sizes)), random);
  return { tables: drawTables(seated, sizes, earlier, random), waiting: queue.slice(sum(sizes)) };
}
