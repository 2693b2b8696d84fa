import { type Author, idOf } from "../format";
import { compareText } from "../lists";
import { isDeleted, mergeGames, readGame, withDeleted } from "../protocol";
import { type Group, type Marker, markerOf, outlives, type Players, readGroup } from "../records";
import { successes } from "../result";
import type { Database } from "../storage/database";
import { loadMarkers } from "../storage/queries/erased";
import { deletedGameIds } from "../storage/queries/summaries";
import { loadRoom } from "../storage/queries/room-state";
import { loadMembership } from "../storage/rooms";
import type { Backup } from "../transfer/backup/backup";
import { gameLine, type GameLine } from "../transfer/backup/changes";
import {
  findImportedTwice,
  type Imported,
  importedOf,
  type ImportedTwice,
  seemsImported,
} from "../transfer/backup/imported-twice";

/** The file's games by id. Of several copies the first is the record itself, and the rest were set aside. */
export type Copies = ReadonlyMap<string, unknown>;

/** The file's games that would be new here, had this phone not imported them too. */
export async function findTwins(db: Database, copies: Copies, here: ReadonlySet<string>): Promise<ImportedTwice[]> {
  const ids = here.size > 0 ? [...copies.keys()].filter((id) => !here.has(id) && seemsImported(copies.get(id))) : [];
  const markers = await loadMarkers(db, "games", ids);
  const arriving = ids.flatMap((id, index) => {
    const marker = markers[index];
    const copy = marker && readGame(copies.get(id));
    return marker && copy?.ok && !outlives(copy.value.game, marker) ? [] : (importedOf(copies.get(id)) ?? []);
  });
  if (arriving.length === 0) return [];
  const ours: Imported[] = [];
  await db.games.each((record) => {
    const game = importedOf(record);
    // One that the file has deleted is on its way out, perhaps in favour of the very game that arrives.
    if (game && (!copies.has(game.id) || importedOf(copies.get(game.id)))) ours.push(game);
  });
  return findImportedTwice(ours, arriving);
}

/** The games to merge in so that each pair counts once, and the markers of those left out. */
export async function countOnce(
  db: Database,
  { games }: Backup,
  copies: Copies,
  twins: readonly ImportedTwice[],
  by: Author,
): Promise<{ games: unknown[]; markers: Marker[] }> {
  const markers: Marker[] = [];
  const deleted: unknown[] = [];
  for (const { ours, theirs, keep } of twins) {
    const other = readGame(keep === "theirs" ? await db.games.get(ours) : copies.get(theirs));
    if (!other.ok) continue;
    if (keep === "same") markers.push({ ...markerOf(other.value.game), twin: ours });
    else deleted.push(withDeleted(other.value.game, true, by));
  }
  const leftOut = new Set(markers.map(({ id }) => id));
  return { games: [...games.filter((raw) => !leftOut.has(idOf(raw) ?? "")), ...deleted], markers };
}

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
