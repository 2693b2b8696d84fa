import { askedFor } from "../entry";
import {
  type ByCard,
  type CardDeal,
  isHeart,
  openingPosition,
  playRow,
  QUEEN,
  type Rules,
  scoringCards,
} from "../hearts";
import { at, range, sum } from "../lists";
import { type Action, chainOf, type Game, newGame } from "../protocol";
import type { Player } from "../records";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The Park–Miller generator: one seed always gives one history. */
export function seededRandom(seed: number): Random {
  let state = ((Math.abs(seed) + 1) * 1_234_567) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** A player's style, as weights against the others at the table. 1 is ordinary. */
export interface Character {
  player: Player;
  hearts: number;
  queen: number;
  moon: number;
}

const MOON_CHANCE = 0.045;
const DEAL_TIME = 240_000;

function weightedPick(weights: readonly number[], random: Random): number {
  let left = random() * sum(weights);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return Math.max(index, 0);
}

function inventDeal(rules: Rules, table: readonly Character[], random: Random): CardDeal {
  const pick = (style: "hearts" | "queen" | "moon"): number =>
    weightedPick(
      table.map((character) => character[style]),
      random,
    );
  const shooter = random() < MOON_CHANCE ? pick("moon") : null;
  const counted = askedFor(rules).countable;
  const hearts = table.map(() => 0);
  const cards: ByCard = {};
  let taker = pick("hearts");
  for (const card of scoringCards(rules)) {
    // Cards come home in tricks, so one often follows the last.
    if (random() < 0.42) taker = pick(card === QUEEN ? "queen" : "hearts");
    const seat = shooter ?? taker;
    if (counted && isHeart(card)) hearts[seat] = at(hearts, seat) + 1;
    else cards[card] = seat;
  }
  return { ...(counted && { hearts }), cards };
}

export interface Sitting {
  id: string;
  rules: Rules;
  table: readonly Character[];
  date: string;
  time: string;
}

/** A game played to its end, four minutes a deal. */
export function inventGame({ id, rules, table, date, time }: Sitting, random: Random): Game {
  const now = Date.parse(`${date}T${time}Z`);
  const firstDealer = Math.floor(random() * table.length);
  const actions: Action[] = [];
  for (let position = openingPosition(rules, firstDealer); !position.over;) {
    const row = inventDeal(rules, table, random);
    const played = playRow(position, row);
    if (!played.ok) throw new Error(`Invented a deal that cannot happen: ${played.error.kind}`);
    position = played.value.after;
    actions.push({ type: "record", row });
  }
  const roster = table.map(({ player }) => ({ playerId: player.id, name: player.name }));
  let entries = 0;
  const log = chainOf(actions, () => `${id}-${++entries}`, { phone: "example", now });
  return {
    ...newGame({ id, rules, roster, firstDealer, now }),
    date,
    time,
    log: log.map((entry, index) => ({ ...entry, at: now + (index + 1) * DEAL_TIME })),
  };
}

/** Who turns up, in seat order. Those first in the club come most often. */
export function inventTable(club: readonly Character[], size: number, random: Random): Character[] {
  const absent = [...club];
  return range(size).flatMap(() => {
    const keenness = absent.map((character) => 0.62 ** club.indexOf(character));
    return absent.splice(weightedPick(keenness, random), 1);
  });
}
