import { localDateTime, nightOf } from "../../dates";
import { type Game, isInForce, type OpenGame } from "../../protocol";
import type { Database } from "../database";
import { loadGame } from "./games";
import { continuedSince, summariesOfNight } from "./summaries";

function handedOnAt({ steps }: OpenGame["state"]): number | null {
  const ending = steps.filter(isInForce).findLast((step) => step.type === "end");
  return ending?.how === "continued" ? ending.at : null;
}

/**
 * The id of the game that took this one's totals on, if it is here. Neither game names the other, but the new one
 * was made at the moment that the old one ended, and starts from carried totals.
 */
export async function findContinuation(db: Database, { game, state }: OpenGame): Promise<string | null> {
  const moment = handedOnAt(state);
  if (moment === null) return null;
  // The old game may have been taken up on a later night, or both may have been given another date.
  for (const night of new Set([nightOf(game), nightOf(localDateTime(moment))])) {
    for (const { id, shelf } of await summariesOfNight(db, night)) {
      if (id === game.id || shelf === "deleted" || shelf === "repeat") continue;
      const other = await loadGame(db, id);
      if (!other.ok) continue;
      const { createdAt, log } = other.value.game;
      if (createdAt === moment && log.some((entry) => entry.type === "carry")) return id;
    }
  }
  return null;
}

/** The other way round: the id of the game that handed its totals on to this one, if it is here. */
export async function findEarlierTable(db: Database, game: Game): Promise<string | null> {
  if (!game.log.some((entry) => entry.type === "carry")) return null;
  for (const id of await continuedSince(db, game.createdAt)) {
    const other = await loadGame(db, id);
    if (id !== game.id && other.ok && handedOnAt(other.value.state) === game.createdAt) return id;
  }
  return null;
}
