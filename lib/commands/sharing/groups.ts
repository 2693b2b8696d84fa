import { editedBy, EVERYTHING, FORMAT } from "../../format";
import { tidyName } from "../../names";
import { protectStorage } from "../../platform/device";
import { newId } from "../../platform/ids";
import { author } from "../../platform/phone";
import { type Group, readGroup } from "../../records";
import { ok, type Report, type Result } from "../../result";
import { mergeIn } from "../../storage/merge-in";
import { erasureOf } from "../../storage/queries/erased";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { gameIdsOf, GROUP_LISTS, lastGroup, recordIdsOf, shownGroup } from "../../storage/queries/groups";
import { sharesOfGames } from "../../storage/rooms";
import { eraseRecords, putMarkers, write } from "../../storage/write";
import { leaveRooms } from "./membership";
import { type PlayerMapping, moveGamesIn, takeGamesOut } from "./move-games";
import { turnToGroup } from "../new-game";

type Done<T = void> = Promise<Result<T, SaveError>>;

/** Makes a group on this phone, with the games that are brought to it, and gives its id. */
export async function createGroup(
  name: string,
  games: readonly string[],
  mapping: PlayerMapping,
  report?: Report,
): Done<string> {
  void protectStorage();
  const group: Group = { format: FORMAT, id: newId(), name: tidyName(name), editedAt: Date.now() };
  const made = await write(async (db): Done => {
    const merged = await mergeIn(db, { groups: [group] });
    return merged.ok ? moveGamesIn(db, games, group.id, mapping, report) : merged;
  });
  if (!made.ok) return made;
  turnToGroup(group.id);
  return ok(group.id);
}

export function renameGroup(id: string, name: string): Done {
  return write(async (db): Done => {
    const stored = readGroup(await db.groups.get(id));
    return stored.ok
      ? mergeIn(db, { groups: [editedBy(stored.value, { name: tidyName(name) }, author(), id)] })
      : stored;
  });
}

/** What stays of a group that is left: all of it as it stands, its games in no group, or nothing. */
export type Kept = "group" | "games" | "nothing";

/** Leaves a group. The other members hear nothing, and no marker keeps this phone from joining again. */
export async function leaveGroup(id: string, keep: Kept): Done {
  const left = await write(async (db): Done => {
    await leaveRooms(db, id);
    if (keep === "group") return ok(undefined);
    // A move that still holds was made as a member, so the group is told of it if this phone joins again.
    await eraseRecords(db, { departures: (await gameIdsOf(db, id)).map((game) => `${id} ${game}`) });
    if (keep === "games") await takeGamesOut(db, id);
    const games = await gameIdsOf(db, id);
    // A live table may play on in one of them, which then has to come back whole.
    for (const { game } of await sharesOfGames(db, games)) {
      const open = await loadGame(db, game);
      if (open.ok) await putMarkers(db, [erasureOf({ ...open.value.game, groupId: null })]);
    }
    await eraseRecords(db, { games });
    for (const list of GROUP_LISTS) await eraseRecords(db, { [list]: await recordIdsOf(db, list, id) });
    return ok(undefined);
  });
  if (!left.ok) return left;
  if (lastGroup.get() === id) lastGroup.set(undefined);
  if (keep !== "group" && shownGroup.get() === id) shownGroup.set(EVERYTHING);
  return left;
}
