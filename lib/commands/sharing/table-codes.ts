import { nightOf } from "../../dates";
import { tonight } from "../../platform/clock";
import { ok, type Result } from "../../result";
import { type Database, read } from "../../storage/database";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { loadRooms } from "../../storage/queries/room-state";
import { sharesOfRoom } from "../../storage/rooms";
import { newInvitation } from "../../sync";
import { shareGame, stopSharing } from "./live-table";

/** The rooms that this phone opened for the finished tables of earlier club nights. */
async function earlierRooms(db: Database): Promise<string[]> {
  const found: string[] = [];
  for (const { id, host, stage, invitation } of await loadRooms(db)) {
    const last = host && stage === "open" && invitation.kind === "table" && (await sharesOfRoom(db, id)).at(-1);
    const open = last && (await loadGame(db, last.game));
    if (!open || !open.ok || !open.value.game.drawn || open.value.state.status === "playing") continue;
    if ((nightOf(open.value.game) ?? "") < tonight()) found.push(id);
  }
  return found;
}

/**
 * Shares each game at a table of its own, so that its code opens neither the group nor the next round. Earlier nights'
 * codes stop working, or the organiser's phone would follow a month of tables.
 */
export async function makeCodes(games: readonly string[]): Promise<Result<void, SaveError>> {
  for (const game of games) {
    const shared = await shareGame(game, newInvitation("table"));
    if (!shared.ok) return shared;
  }
  const earlier = await read(earlierRooms);
  for (const room of earlier.ok ? earlier.value : []) await stopSharing(room);
  return ok(undefined);
}
