import type { Game } from "../../protocol";
import type { Database } from "../database";
import { loadMembership, type Membership, rowId } from "../rooms";
import { gameIdsOf, type KnownGroup, loadGroups } from "./groups";
import { isUnsent, loadRoom, type Room } from "./room-state";
import { idsAtStage } from "./summaries";

/** How a group stands with the relay. */
export interface GroupSafety extends KnownGroup {
  /** As History counts them: none that is deleted, is a repeat, or has no deal. */
  games: number;
  /** Null for a group that is on this phone alone. */
  membership: Membership | null;
  room: Room | null;
  /** Games and other records that the relay may lack something of. */
  waiting: { games: number; all: number };
}

export async function loadGroupSafety(db: Database): Promise<GroupSafety[]> {
  const groups = await loadGroups(db);
  if (groups.length === 0) return [];
  const uncounted = new Set(
    (await Promise.all((["deleted", "empty", "repeat"] as const).map((stage) => idsAtStage(db, stage)))).flat(),
  );
  return Promise.all(
    groups.map(async (group) => {
      const membership = await loadMembership(db, group.id);
      const id = membership?.room ?? "";
      const [ids, room, games, all] = await Promise.all([
        gameIdsOf(db, group.id),
        loadRoom(db, id),
        db.outbox
          .where(":id")
          .startsWith(rowId(id, { list: "games", id: "" }))
          .count(),
        db.outbox.where("room").equals(id).count(),
      ]);
      return {
        ...group,
        games: ids.filter((game) => !uncounted.has(game)).length,
        membership,
        room,
        waiting: { games, all },
      };
    }),
  );
}

/** Whether all of a game would come back from its group's room if this phone were lost. */
export async function isSafeInGroup(db: Database, { id, groupId }: Pick<Game, "id" | "groupId">): Promise<boolean> {
  const membership = await loadMembership(db, groupId);
  // The relay's copy cannot be read without the secret, so it is no use unless a second phone has that.
  if (!membership?.elsewhere) return false;
  const [room, unsent] = await Promise.all([loadRoom(db, membership.room), isUnsent(db, membership.room, id)]);
  return room?.stage === "open" && !unsent;
}
