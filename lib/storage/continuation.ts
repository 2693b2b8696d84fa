import { isInForce, localDateTime, nightOf, type OpenGame } from "../protocol";
import type { Database } from "./database";
import { loadGame } from "./games";
import { summariesOfNight } from "./summaries";

/**
 * The id of the game that took this one's totals on, if it is here. Neither game names the other, but the new one
 * was made at the moment that the old one ended, and starts from carried totals.
 */
export async function findContinuation(db: Database, { game, state }: OpenGame): Promise<string | null> {
  const ending = state.steps.filter(isInForce).findLast((step) => step.type === "end");
  if (ending?.how !== "continued") return null;
  // The old game may have been taken up on a later night, or both may have been given another date.
  for (const night of new Set([nightOf(game), nightOf(localDateTime(ending.at))])) {
    for (const { id, shelf } of await summariesOfNight(db, night)) {
      if (id === game.id || shelf === "deleted") continue;
      const other = await loadGame(db, id);
      if (!other.ok) continue;
      const { createdAt, log } = other.value.game;
      if (createdAt === ending.at && log.some((entry) => entry.type === "carry")) return id;
    }
  }
  return null;
}
