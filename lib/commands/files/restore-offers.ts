import { compareText } from "../../lists";
import { isDeleted, mergeGames, readGame } from "../../protocol";
import { type Group, outlives, type Players, readGroup } from "../../records";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import { loadMarkers } from "../../storage/queries/erased";
import { deletedGameIds } from "../../storage/queries/summaries";
import { loadRoom } from "../../storage/queries/room-state";
import { loadMembership } from "../../storage/rooms";
import type { Backup } from "../../transfer/backup/backup";
import { gameLine, type GameLine } from "../../transfer/backup/changes";

/** The file's games by id. Of several copies the first is the record itself, and the rest were set aside. */
export type Copies = ReadonlyMap<string, unknown>;

/** The file's games that stay deleted or erased here unless they are wanted back, the newest first. */
export async function findLost(
  db: Database,
  copies: Copies,
  here: ReadonlySet<string>,
  players: Players,
): Promise<GameLine[]> {
  const erased = (await db.erased.toCollection().primaryKeys()).filter((id) => copies.has(id));
  const lost: GameLine[] = [];
  for (const marker of await loadMarkers(db, "games", erased)) {
    if (!marker || here.has(marker.twin ?? "")) continue;
    const copy = readGame(copies.get(marker.id));
    if (copy.ok && !outlives(copy.value.game, marker)) lost.push(gameLine(copy.value, players));
  }
  for (const id of (await deletedGameIds(db)).filter((id) => copies.has(id))) {
    const [copy, stored] = [readGame(copies.get(id)), readGame(await db.games.get(id))];
    if (!copy.ok || !stored.ok || isDeleted(copy.value.game)) continue;
    const merged = mergeGames(stored.value.game, copy.value.game);
    if (merged.ok && isDeleted(merged.value)) lost.push(gameLine(stored.value, players));
  }
  return lost.sort((a, b) => compareText(`${b.night} ${b.time ?? ""}`, `${a.night} ${a.time ?? ""}`));
}

/** A group that a backup holds the secret of. */
export interface Invited {
  group: Group;
  fragment: string;
}

/** The file's invitations to groups that this phone is not in, or has been shut out of since. */
export async function findInvited(db: Database, { groups, invitations = [] }: Backup): Promise<Invited[]> {
  const invited: Invited[] = [];
  for (const group of new Map(successes(groups.map(readGroup)).map((each) => [each.id, each])).values()) {
    const fragment = invitations.find((each) => each.group === group.id)?.fragment;
    const room = await loadRoom(db, (await loadMembership(db, group.id))?.room ?? "");
    if (fragment && room?.stage !== "open" && room?.invitation.fragment !== fragment) invited.push({ group, fragment });
  }
  return invited;
}
