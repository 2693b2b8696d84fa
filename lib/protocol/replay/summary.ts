import * as z from "zod/mini";
import { isDate, localDateTime, nightOf } from "../../dates";
import { PARTNERSHIPS, PRESET_KEYS } from "../../hearts";
import { drawnSchema } from "../drawn";
import { isDeleted, isMovedOut, lastPlayedAt, type OpenGame } from "../read-game";
import { rosterSchema } from "../schema";
import { ENDINGS, type Game } from "../types";
import { isBegun, variantsOf } from "./sheet-facts";

const numbers = z.array(z.number());

export const summarySchema = z.object({
  id: z.string(),
  /**
   * Which list shows the game. An empty one has no deals yet, a visit is another phone's, and a repeat is a copy of a
   * game that counts, which only storage can tell. The key is in the database's indexes, so it keeps its stored name.
   */
  shelf: z.enum(["empty", "open", "past", "deleted", "visit", "repeat"]),
  /** Sorts games by evening, and within it by when they began. With no date it starts with a space, and comes first. */
  order: z.string(),
  night: z.nullable(z.string().check(z.refine(isDate))),
  time: z.nullable(z.string()),
  groupId: z.optional(z.string()),
  /** The variant that it was last played as. */
  preset: z.enum(PRESET_KEYS),
  roster: rosterSchema,
  /** The roster places that get a place in the result. Absent if that is all of them. */
  seated: z.optional(numbers),
  /** How many began it, which are the first in the roster. Absent unless someone sat down later. */
  began: z.optional(z.number()),
  /** Absent unless it was played with partners. */
  partners: z.optional(z.enum(PARTNERSHIPS)),
  sides: z.optional(z.array(numbers)),
  /** Absent unless it was played for a stake. */
  stake: z.optional(z.number()),
  stakeUnit: z.optional(z.string()),
  drawn: z.optional(drawnSchema),
  /** When its clock runs out, if it has one. */
  endsAt: z.optional(z.number()),
  totals: numbers,
  winners: numbers,
  status: z.enum(["playing", ...ENDINGS]),
  forked: z.boolean(),
  deals: z.number(),
  playedAt: z.number(),
  deletedAt: z.nullable(z.number()),
});

/** What a list needs to know of a game. It can always be made again from the log. */
export type GameSummary = z.infer<typeof summarySchema>;

function stageOf({ game, state }: OpenGame): GameSummary["shelf"] {
  if (isDeleted(game)) return "deleted";
  if (game.visiting) return "visit";
  if (!isBegun(state) && state.branches.length === 0) return "empty";
  return state.status === "playing" ? "open" : "past";
}

export function summarise(open: OpenGame): GameSummary {
  const { game, state } = open;
  const night = nightOf(game);
  const { partners, stake, stakeUnit } = state.position.rules;
  return {
    id: game.id,
    shelf: stageOf(open),
    order: [night, game.date, sortingTime(game), String(game.createdAt).padStart(15, "0"), game.id].join(" "),
    night,
    time: game.time,
    ...(game.groupId && { groupId: game.groupId }),
    preset: variantsOf(state).at(-1) ?? state.position.rules.preset,
    roster: state.roster,
    ...(state.seated.length < state.roster.length && { seated: state.seated }),
    ...(state.opening.seating.length < state.roster.length && { began: state.opening.seating.length }),
    ...(partners && { partners, sides: state.sides }),
    ...(stake && { stake, ...(stakeUnit && { stakeUnit }) }),
    ...(game.drawn && { drawn: game.drawn }),
    ...(game.timer?.endsAt && { endsAt: game.timer.endsAt }),
    totals: state.position.totals,
    winners: state.winners,
    status: state.status,
    forked: state.branches.length > 0,
    deals: state.deals,
    playedAt: lastPlayedAt(game),
    deletedAt: isMovedOut(game) ? (game.groupEdit?.gone ?? null) : isDeleted(game) ? game.deletedAt : null,
  };
}

/** Deleted games, visits, repeats and games without a deal are no part of the history. */
export function isInHistory(game: GameSummary): boolean {
  return game.shelf === "open" || game.shelf === "past";
}

/** The roster places of those who sit at the table, or sat there at the end. */
export function seatedIn({ seated, roster }: GameSummary): number[] {
  return seated ?? [...roster.keys()];
}

/** When the game was set up. */
export function begunAt({ order }: GameSummary): number {
  return Number(order.split(" ").at(-2));
}

/** A start time for sorting. When the clocks go back an hour comes twice, and the second follows all of the first. */
function sortingTime({ date, time, createdAt }: Game): string {
  if (time === null) return "00:00";
  const created = localDateTime(createdAt);
  // A time that comes twice is parsed as the first of the two.
  const again = created.date === date && created.time === time && createdAt - Date.parse(`${date}T${time}`) >= 60_000;
  return again ? `${time.slice(0, 2)}:60` : time;
}
