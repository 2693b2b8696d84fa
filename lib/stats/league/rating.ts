import { at, getOrInsert } from "../../lists";
import { AVERAGE_RATING } from "./career";

// A Bradley–Terry model, fitted to all the games at once. docs/reference/statistics.md has the method.

/** The precision of the prior on a skill. It weighs as much as eleven middling games at a table of four. */
const PRIOR = 5;
/** As in chess, a lead of 400 means ten to one to finish ahead. */
const SCALE = 400 / Math.LN10;
const TOLERANCE = 1e-6;
const MOST_STEPS = 50;

interface Finisher {
  /** Null for a guest, who is taken to be average. */
  playerId: string | null;
  /** From 1, and shared by those who are level. */
  rank: number;
  /** The same number for partners, and otherwise each player's own. */
  side: number;
}

type Share = [player: number, share: number];

/** All the meetings of two sides. The first side's lead in skill is the sum of each player's skill times their share. */
interface Pairing {
  shares: Share[];
  games: number;
  ahead: number;
}

/** A player, or partners. It keeps its pairings with the sides that have a higher number. */
interface Side {
  number: number;
  shares: Share[];
  pairings: Map<Side, Pairing>;
}

const leadIn = ({ shares }: Pairing, skills: Float64Array): number =>
  shares.reduce((lead, [player, share]) => lead + share * (skills[player] ?? 0), 0);

function spread({ shares }: Pairing, amount: number, over: Float64Array): void {
  for (const [player, share] of shares) over[player] = (over[player] ?? 0) + share * amount;
}

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, x, index) => sum + x * (b[index] ?? 0), 0);

const plus = (a: Float64Array, times: number, b: Float64Array): Float64Array =>
  a.map((x, index) => x + times * (b[index] ?? 0));

/** Newton's step towards the likeliest skills, by conjugate gradients, which need no matrix of every pair. */
function stepFrom(skills: Float64Array, pairings: readonly Pairing[]): Float64Array {
  let rest: Float64Array = skills.map((skill) => -PRIOR * skill);
  const curvatures = pairings.map((pairing) => {
    const chance = 1 / (1 + Math.exp(-leadIn(pairing, skills)));
    spread(pairing, pairing.ahead - pairing.games * chance, rest);
    return pairing.games * chance * (1 - chance);
  });
  let step: Float64Array = new Float64Array(skills.length);
  let direction = rest;
  for (let left = dot(rest, rest), turn = 0; left > TOLERANCE ** 2 && turn < MOST_STEPS; turn++) {
    const bent = direction.map((x) => PRIOR * x);
    pairings.forEach((pairing, index) => spread(pairing, at(curvatures, index) * leadIn(pairing, direction), bent));
    const length = left / dot(direction, bent);
    step = plus(step, length, direction);
    rest = plus(rest, -length, bent);
    const before = left;
    left = dot(rest, rest);
    direction = plus(rest, left / before, direction);
  }
  return step;
}

export interface Ratings {
  add: (game: readonly Finisher[]) => void;
  /** Everyone's rating from the games added so far, whatever their order. */
  fit: () => Map<string, number>;
}

export function newRatings(): Ratings {
  const indexes = new Map<string, number>();
  const sides = new Map<string, Side>();
  const all: Pairing[] = [];
  let skills: Float64Array = new Float64Array();

  function sideOf(members: readonly Finisher[]): Side {
    const ids = members.map(({ playerId }) => playerId ?? "");
    return getOrInsert(sides, ids.length === 1 ? at(ids, 0) : ids.sort().join("\n"), () => ({
      number: sides.size,
      shares: ids.filter(Boolean).map((id) => [getOrInsert(indexes, id, () => indexes.size), 1 / ids.length]),
      pairings: new Map(),
    }));
  }

  function newPairing(first: Side, second: Side): Pairing {
    const against = second.shares.map(([player, share]): Share => [player, -share]);
    const pairing = { shares: [...first.shares, ...against], games: 0, ahead: 0 };
    first.pairings.set(second, pairing);
    all.push(pairing);
    return pairing;
  }

  function add(game: readonly Finisher[]): void {
    const table: { side: Side; rank: number }[] = [];
    for (const finisher of game) {
      const members = game.filter(({ side }) => side === finisher.side);
      if (members[0] === finisher) table.push({ side: sideOf(members), rank: finisher.rank });
    }
    // The pairs at one table share their luck, so each tells less than a game for two would.
    const weight = 3 / (table.length + 1);
    for (const first of table) {
      for (const second of table) {
        if (first.side.number >= second.side.number) continue;
        const pairing = first.side.pairings.get(second.side) ?? newPairing(first.side, second.side);
        pairing.games += weight;
        pairing.ahead += (weight * (1 + Math.sign(second.rank - first.rank))) / 2;
      }
    }
  }

  function fit(): Map<string, number> {
    // The last fit is close, which keeps a rating after every game cheap.
    skills = Float64Array.from({ length: indexes.size }, (_, player) => skills[player] ?? 0);
    for (let size = 1, turn = 0; size > TOLERANCE && turn < MOST_STEPS; turn++) {
      const step = stepFrom(skills, all);
      size = step.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
      // A long step can overshoot.
      skills = plus(skills, 1 / Math.max(1, size), step);
    }
    return new Map(
      [...indexes].map(([id, player]) => [id, Math.round(AVERAGE_RATING + SCALE * (skills[player] ?? 0))]),
    );
  }

  return { add, fit };
}

export interface RatedGame {
  /** As YYYY-MM-DD. Old games count as much as new ones. */
  date?: string | null;
  /** By player, from 1. Those who are level share a place. */
  places: Record<string, number>;
  /** Those who played as one side. */
  partners?: readonly (readonly string[])[];
}

/** Each player's rating from these games. An average player has 1000. */
export function ratePlayers(results: readonly RatedGame[]): Record<string, number> {
  const ratings = newRatings();
  for (const { places, partners = [] } of results) {
    ratings.add(
      Object.entries(places).map(([playerId, rank], seat) => {
        if (!Number.isFinite(rank)) throw new RangeError(`The place of ${playerId} is not a number`);
        const side = partners.findIndex((ids) => ids.includes(playerId));
        return { playerId, rank, side: side < 0 ? partners.length + seat : side };
      }),
    );
  }
  return Object.fromEntries(ratings.fit());
}
