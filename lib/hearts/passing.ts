import { at } from "../lists";

export const PASSES = ["left", "right", "across", "second-left", "second-right", "hold", "scatter"] as const;
export type Pass = (typeof PASSES)[number];

/** How many seats clockwise the cards travel. A scatter, with a card to each other player, has no one distance. */
export function passDistance(pass: Pass, players: number): number {
  const distances: Record<Pass, number> = {
    left: 1,
    right: players - 1,
    across: players / 2,
    "second-left": 2,
    "second-right": players - 2,
    hold: 0,
    scatter: 0,
  };
  return distances[pass];
}

/** An odd table has nobody across, and two seats on from one of two players is that player again. */
export function tableHasPass(pass: Pass, players: number): boolean {
  const distance = passDistance(pass, players);
  return pass === "hold" || pass === "scatter" || (Number.isInteger(distance) && distance % players !== 0);
}

/** The player who sits `distance` seats clockwise from `player`. */
export function neighbour(seating: readonly number[], player: number, distance = 1): number {
  return at(seating, (seating.indexOf(player) + distance) % seating.length);
}

export function passReceiver(seating: readonly number[], giver: number, pass: Pass): number | null {
  return pass === "hold" || pass === "scatter" ? null : neighbour(seating, giver, passDistance(pass, seating.length));
}
