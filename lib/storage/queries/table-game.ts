import { isThisEvening } from "../../platform/clock";
import { disputesIn, isBegun, isDeleted, lastPlayedAt, nextGameId, type OpenGame } from "../../protocol";
import type { Database } from "../database";
import { sharesOfGames, sharesOfRoom } from "../rooms";
import { loadGame } from "./games";
import { hasUnsentEntries, loadRooms } from "./room-state";
import { latestAtStage } from "./summaries";

// A table is in one game at a time. An earlier game that is no longer over goes before the one that followed it.

export interface Unsettled {
  id: string;
  why: "reopened" | "disputed";
}

/** Games further back are history, and hold no table up. */
const MOST_EARLIER = 3;
/** More than a club's evening has. */
const MOST_RECENT = 40;

function unsettled({ game, state }: OpenGame): Unsettled | null {
  if (isDeleted(game) || !isBegun(state)) return null;
  if (state.status === "playing") return { id: game.id, why: "reopened" };
  return disputesIn(state) > 0 ? { id: game.id, why: "disputed" } : null;
}

/** The games before this one: at its live table, or else the one that Play again was tapped in. */
async function earlierGames(db: Database, game: string): Promise<string[]> {
  const [share] = await sharesOfGames(db, [game]);
  if (share) {
    const ids = (await sharesOfRoom(db, share.room)).map((each) => each.game);
    return ids.slice(0, ids.indexOf(game)).slice(-MOST_EARLIER);
  }
  const stages = (["open", "past"] as const).map((stage) => latestAtStage(db, stage, "playedAt", MOST_RECENT));
  return (await Promise.all(stages)).flat().flatMap(({ id }) => (nextGameId(id, 0) === game ? [id] : []));
}

/** The first of tonight's earlier games at this game's table that has been reopened, or has a deal in dispute. */
export async function unsettledAtTable(db: Database, game: string): Promise<Unsettled | null> {
  for (const id of await earlierGames(db, game)) {
    const open = await loadGame(db, id);
    const found = open.ok && isThisEvening(lastPlayedAt(open.value.game)) && unsettled(open.value);
    if (found) return found;
  }
  return null;
}

/** The games with deals that were saved too late for their table. */
export async function strandedGames(db: Database): Promise<string[]> {
  const stranded: string[] = [];
  for (const { id, stage } of await loadRooms(db)) {
    if (stage !== "closed" && stage !== "expired") continue;
    for (const { game } of await sharesOfRoom(db, id)) if (await hasUnsentEntries(db, id, game)) stranded.push(game);
  }
  return stranded;
}
