import { EVERYTHING, idOf, type Scope } from "../format";
import { sortedSet } from "../lists";
import { type Game, type OpenGame, readGame } from "../protocol";
import { type Marker, type Player, readPlayer, RECORD_LISTS, type RecordList } from "../records";
import { fail, type Result, successes } from "../result";
import type { Database, StoreName } from "./database";
import { loadGame, type LookupError, type WatchOnly } from "./queries/games";
import type { Removal } from "./queries/own-copy";
import type { SetAside } from "./queries/raw-records";
import { deliveredParts, loadDepartures, loadRoom, loadRooms, type RoomRows } from "./queries/room-state";
import { isReadOnly, loadMembership, loadMemberships, type Share, shareId, sharesOfGames } from "./rooms";
import { putGame, putRoomRows, queueFor, queueGames, queueRecords, type SyncRows } from "./write-game";
import { eraseSummaries, putSummaries } from "./write-summaries";

export { write } from "./database";
export { putGame, putRoomRows, queueFor } from "./write-game";

// Every change to the database is made here, inside a command's `write`.

type Departing = Pick<Game, "id" | "groupEdit" | "log">;

/** Remembers that a game was moved out of a shared group with these entries, and tells the group so. */
export async function noteDeparture(db: Database, group: Scope, game: Departing): Promise<void> {
  if (group && (await loadMembership(db, group))) await putDeparture(db, group, game);
}

/** As `noteDeparture`, also for a group that this phone has left. It is told if the phone joins again. */
export async function putDeparture(db: Database, group: string, { id, groupEdit, log }: Departing): Promise<void> {
  if (!groupEdit) return;
  const [known] = await loadDepartures(db, group, [id]);
  const seen = sortedSet([...(known?.seen ?? []), ...(groupEdit.seen ?? []), ...log.map((entry) => entry.id)]);
  await db.departures.put({ id: `${group} ${id}`, move: { ...groupEdit, seen } });
  await queueFor(db, group, "games", [id]);
}

/** Has every open room read from its start. */
export async function readRoomsAgain(db: Database): Promise<void> {
  const rooms = (await loadRooms(db)).filter(({ stage, readAgain }) => stage === "open" && !readAgain);
  await putRoomRows(
    db,
    "rooms",
    rooms.map((room) => ({ ...room, readAgain: true })),
  );
}

/** Erases the rows whose ids begin with a room's, or a group's. */
export async function eraseRoomRows(db: Database, owner: string, stores: readonly (keyof RoomRows)[]): Promise<void> {
  for (const store of stores) await db[store].where(":id").startsWith(`${owner} `).delete();
}

export async function putRoomRow<Store extends keyof SyncRows>(
  db: Database,
  store: Store,
  row: SyncRows[Store],
): Promise<void> {
  await db[store].put(row);
}

/** Takes the table that a game is shared with on to the next game. Without `seats`, the table gets that game's own. */
export async function shareNextGame(
  db: Database,
  last: string,
  game: string,
  skipped: number,
  seats?: Share["seats"],
): Promise<void> {
  for (const share of await sharesOfGames(db, [last])) {
    const id = shareId(share.room, game);
    if (!(await db.shares.get(id)))
      await db.shares.put({ ...share, id, game, round: share.round + 1 + skipped, seats });
  }
  await queueGames(db, [game]);
}

/** As `putGame`. Hiding a player is this phone's own choice, which no merge would let in. */
export async function putPlayer(db: Database, player: Player): Promise<void> {
  await Promise.all([db.players.put(player), queueRecords(db, "players", [player])]);
}

/** Of the games that a group's open room brings, the person's own copy wants only those that it already keeps. */
async function gamesForCopy(db: Database, games: readonly Game[], from: string): Promise<readonly Game[]> {
  const [own, memberships, room] = await Promise.all([
    loadMembership(db, EVERYTHING),
    loadMemberships(db),
    loadRoom(db, from),
  ]);
  const group = memberships.find((membership) => membership.room === from)?.id;
  if (!own || !group || room?.stage !== "open") return games;
  const held = await deliveredParts(
    db,
    own.room,
    games.map(({ id }) => ({ list: "games", id })),
  );
  return games.filter(({ groupId }, index) => groupId !== group || Boolean(held[index]?.length));
}

/** Stores records of one list that have been merged. `games` are those among them that were replayed. */
export async function putRecords(
  db: Database,
  list: RecordList,
  records: readonly unknown[],
  games: readonly OpenGame[],
  from?: string,
): Promise<void> {
  if (records.length === 0) return;
  const ids = games.map(({ game }) => game.id);
  const forCopy = list === "games" && from ? await gamesForCopy(db, records as Game[], from) : records;
  await Promise.all([
    db[list].bulkPut([...records]),
    games.length > 0 && putSummaries(db, games),
    queueRecords(db, list, records, from, forCopy),
    queueGames(db, ids, from),
  ]);
}

export async function putSetAside(db: Database, copies: readonly SetAside[]): Promise<void> {
  await db.setAside.bulkPut(copies);
}

/** Brings back those of these players who have been removed. */
export async function putBackPlayers(db: Database, ids: readonly string[]): Promise<void> {
  for (const { removed, ...player } of successes((await db.players.bulkGet([...ids])).map(readPlayer))) {
    // A game may name someone who was merged into another, and removed with them.
    if (removed) await putPlayer(db, player).then(() => putBackPlayers(db, player.aliasOf ? [player.aliasOf] : []));
  }
}

/** Changes the stored game, which another tab may have moved on since this one read it. It must still read back. */
export async function changeGame(
  db: Database,
  id: string,
  change: (game: Game) => Game,
): Promise<Result<OpenGame, LookupError | WatchOnly>> {
  const stored = await loadGame(db, id);
  if (stored.ok && (await isReadOnly(db, "games", stored.value.game))) return fail({ kind: "watch-only" });
  const changed = stored.ok ? readGame(change(stored.value.game)) : stored;
  if (changed.ok) await putGame(db, changed.value);
  return changed;
}

/** Writes these games' summaries anew. One whose game is unreadable stays, so that the game is still listed. */
export async function rebuildSummaries(db: Database, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    const record = await db.games.get(id);
    const open = readGame(record);
    if (open.ok) await putSummaries(db, [open.value]);
    else if (record === undefined) await eraseSummaries(db, [id]);
  }
}

/** The ids of a game's entries or an evening's wordings, whether or not the record can be read. */
export function entryIdsIn(record: unknown): string[] {
  const { log, wordings } = (record ?? {}) as Partial<Record<string, unknown>>;
  return [log ?? wordings].flat().flatMap((entry) => idOf(entry) ?? []);
}

/** Tells the person's own copy of records that are about to be removed, or it would bring them back. */
async function noteRemovals(db: Database, list: RecordList, ids: string[] = []): Promise<void> {
  if (ids.length === 0 || !(await loadMembership(db, EVERYTHING))) return;
  const keys = ids.map((id) => `${list} ${id}`);
  const [stored, known] = await Promise.all([db[list].bulkGet(ids), db.removals.bulkGet(keys)]);
  const rows = keys.flatMap((id, index) => {
    const { count = 0, seen = [] } = (known[index] ?? {}) as Partial<Removal>;
    const all = [...new Set([...seen, ...entryIdsIn(stored[index])])];
    return stored[index] ? { id, count: count + 1 + (count % 2), at: Date.now(), seen: all } : [];
  });
  await Promise.all([putRoomRows(db, "removals", rows), queueFor(db, EVERYTHING, list, ids)]);
}

/** Removes records for good, by id. An erased game leaves its tables and its group, which hear nothing of it. */
export async function eraseRecords(db: Database, ids: Partial<Record<StoreName, string[]>>): Promise<void> {
  for (const list of RECORD_LISTS) await noteRemovals(db, list, ids[list]);
  const unshared = ids.games && { shares: (await sharesOfGames(db, ids.games)).map(({ id }) => id) };
  for (const [store, doomed] of Object.entries({ ...ids, ...unshared })) {
    if (doomed.length > 0) await db[store as StoreName].bulkDelete(doomed);
  }
  if (ids.games) await eraseSummaries(db, ids.games);
}

export async function putMarkers(db: Database, markers: readonly Marker[]): Promise<void> {
  await db.erased.bulkPut(markers);
}

export async function eraseAllRecords(db: Database): Promise<void> {
  for (const store of db.tables) await store.clear();
}
