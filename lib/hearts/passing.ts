import { at } from "../lists";

const DIRECTIONS = ["left", "right", "across", "second-left", "second-right"] as const;
export const PASSES = [...DIRECTIONS, "hold", "scatter", "dealer-calls", "middle"] as const;
export type Pass = (typeof PASSES)[number];

function hasDirection(pass: Pass): boolean {
  return DIRECTIONS.some((direction) => direction === pass);
}

/** How many seats clockwise the cards travel, or 0 if they go to no one player that is known beforehand. */
export function passDistance(pass: Pass, players: number): number {
  const distances: Record<Pass, number> = {
    left: 1,
    right: players - 1,
    across: players / 2,
    "second-left": 2,
    "second-right": players - 2,
    hold: 0,
    scatter: 0,
    "dealer-calls": 0,
    middle: 0,
  };
  return distances[pass];
}

/** An odd table has nobody across, and two seats on from one of two players is that player again. */
export function tableHasPass(pass: Pass, players: number): boolean {
  const distance = passDistance(pass, players);
  return !hasDirection(pass) || (Number.isInteger(distance) && distance % players !== 0);
}

/** The player who sits `distance` seats clockwise from `player`. */
export function neighbour(seating: readonly number[], player: number, distance = 1): number {
  return at(seating, (seating.indexOf(player) + distance) % seating.length);
}

export function passReceiver(seating: readonly number[], giver: number, pass: Pass): number | null {
  return hasDirection(pass) ? neighbour(seating, giver, passDistance(pass, seating.length)) : null;
}
