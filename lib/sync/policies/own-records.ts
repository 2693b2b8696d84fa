import { compareStamps, type Filed, groupOf } from "../../format";
import { deletionSchema, type Game, laterFiling, type OpenGame, readGame, withoutDeletion } from "../../protocol";
import { markerId, type Player, type RecordList, type RecordOf, readRecordOf } from "../../records";
import type { Outline } from "../../records/repeats/outline";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { loadGame } from "../../storage/queries/games";
import { loadOwnRoom, loadRemovals, type Removal, removalSchema } from "../../storage/queries/own-copy";
import { deliveredParts, type Room, sharedGroups } from "../../storage/queries/room-state";
import { entryIdsIn, eraseRecords, noteDeparture, putMarkers, putRecords, putRoomRow } from "../../storage/write";
import type { Change, Fields } from "../payload";
import { forRoom, fromRoomOf } from "../scopes";
import { follows, gameForRoom, logWith } from "./games";
import type { Arrival, ListRule, Outcome } from "./policy";

// The records in a person's own copy. Unlike a group, it follows what is removed for good, or that would come back
// with the copy. A record can be made again under its id, so removals are counted.

const isGone = (count: number): boolean => count % 2 === 1;

/** A record that is here in spite of its removal has come back. */
function countOf(removal: Removal | undefined, isHere: boolean): number {
  const count = removal?.count ?? 0;
  return isGone(count) && isHere ? count + 1 : count;
}

const markerIdOf = (list: RecordList, id: string): string | null =>
  list === "games" || list === "evenings" ? markerId(list, id) : null;

function forCopy(list: RecordList, record: RecordOf): Pick<Change, "record" | "log"> {
  if ("game" in record) return gameForRoom(record.game, "own");
  // Hiding and matching a player have no stamps, so they go as choices.
  const unchosen = list === "players" && { hidden: false, removed: undefined, sameAs: undefined };
  return { record: { ...forRoom(list, record, "own"), ...unchosen } };
}

async function outgoing(
  db: Database,
  room: Room,
  list: RecordList,
  ids: readonly string[],
): ReturnType<ListRule["outgoing"]> {
  if ((await loadOwnRoom(db))?.id !== room.id) return ids.map(() => null);
  const keys = ids.map((id) => ({ list, id }));
  const [stored, removals, held, shared] = await Promise.all([
    db[list].bulkGet([...ids]),
    loadRemovals(db, list, ids),
    deliveredParts(db, room.id, keys),
    sharedGroups(db),
  ]);
  return Promise.all(
    ids.map(async (id, index) => {
      const [raw, removal] = [stored[index], removals[index]];
      const count = countOf(removal, raw !== undefined);
      if (removal && isGone(count)) {
        const marker = await db.erased.get(markerIdOf(list, id) ?? "");
        return { moved: { count, at: removal.at, seen: removal.seen, marker } };
      }
      const back = count > 0 && { moved: { count, at: 0, seen: [] } };
      const group = list === "groups" ? id : (raw as Filed | undefined)?.groupId;
      // What the copy has begun to keep it goes on keeping, so that it never gives back an outdated record.
      const isKept = raw !== undefined && (!shared.has(group ?? "") || Boolean(held[index]?.length));
      const read = isKept ? readRecordOf(list, raw) : null;
      return { ...(read?.ok && forCopy(list, read.value)), ...back };
    }),
  );
}

/** Whether a game has been taken out of the recently deleted here, since the deletion that its erasure went by. */
function isPutBack(stored: unknown, marker: Fields | undefined): boolean {
  const game = stored as Partial<Game> | undefined;
  const deletion = deletionSchema.safeParse(marker?.deletedEdit).data;
  return deletion !== undefined && game?.deletedAt === null && follows(game.deletedEdit, deletion);
}

/** Those who have been seated here, and not only imported. */
async function seatedPlayers(db: Database): Promise<Set<string | null>> {
  const played = ((await db.outlines.toArray()) as Partial<Outline>[]).filter(({ source }) => !source);
  return new Set(played.flatMap(({ people = [] }) => people.map(({ playerId }) => playerId)));
}

/** Follows a record's removal or return. Gives an outcome if that leaves nothing to merge. */
async function followRemoval(
  db: Database,
  list: RecordList,
  { id, changes }: Arrival,
  stored: unknown,
  known: Removal | undefined,
  seated: ReadonlySet<string | null>,
): Promise<Outcome | undefined> {
  const notices = changes.flatMap(({ moved }) => {
    const notice = removalSchema.safeParse(moved).data;
    return notice ? [{ ...notice, marker: moved?.marker as Fields | undefined }] : [];
  });
  const was = countOf(known, stored !== undefined);
  const count = Math.max(was, ...notices.map((notice) => notice.count));
  if (count === 0) return undefined;
  const news = notices.findLast((notice) => notice.count === count && count > was);
  const seen = [...new Set([known, ...notices].flatMap((each) => each?.seen ?? []))];
  const entries = [stored, ...changes, ...changes.map(({ record }) => record)].flatMap(entryIdsIn);
  const isBrought = stored !== undefined && news !== undefined && (known?.broughtAt ?? 0) > news.at;
  // A removal covers only what it saw: a deal that another device has added keeps the game.
  const isUnseen = entries.some((entry) => !seen.includes(entry)) || isPutBack(stored, news?.marker);
  // Another device may have undone the import that brought a player who has played here since.
  const hasPlayed = stored !== undefined && groupOf(stored as Filed) === null && seated.has(id);
  const stays = !isGone(count) || isBrought || isUnseen || hasPlayed;
  if (!stays && stored !== undefined) await eraseRecords(db, { [list]: [id] });
  const removal = { ...known, id: `${list} ${id}`, seen, at: news?.at ?? known?.at ?? 0 };
  await putRoomRow(db, "removals", { ...removal, count: stays && isGone(count) ? count + 1 : count });

  if (!stays) {
    const markerKey = markerIdOf(list, id);
    if (markerKey && news?.marker) await putMarkers(db, [{ ...news.marker, id: markerKey, seen }]);
    return "applied";
  }
  const here = entryIdsIn(stored);
  const isWhole = stored !== undefined && seen.every((entry) => here.includes(entry));
  if (!isGone(known?.count ?? 0) || isWhole) return undefined;
  return "read-again";
}

/** Of a game's copies, only those in its latest group count: that group's players are not another's. */
function latestGames(
  { id, changes }: Arrival,
  own: OpenGame | undefined,
): { copies: OpenGame[]; replaces: boolean } | Outcome {
  const log = logWith(own?.game, changes);
  const read = changes.flatMap(({ record }) =>
    record ? readGame({ ...fromRoomOf("games", record, "own"), id, log }) : [],
  );
  if (!log || read.some(({ ok }) => !ok)) return "damaged";
  const continued = own && readGame({ ...own.game, log });
  const all = [...(continued?.ok ? [continued.value] : []), ...successes(read)];
  if (all.length === 0) return own ? "damaged" : log.length > 0 ? "incomplete" : "applied";
  const filing = all.map(({ game }) => game).reduce((a, b) => ({ ...a, ...laterFiling(a, b) }));
  const isLatest = (game: Game): boolean =>
    groupOf(game) === groupOf(filing) || compareStamps(game.groupEdit, filing.groupEdit) === 0;
  return { copies: all.filter(({ game }) => isLatest(game)), replaces: own !== undefined && !isLatest(own.game) };
}

/** A player who has become a group's is that from then on, under the group's name for them. */
function latestPlayers(copies: Player[], own: Player | undefined): { copies: Player[]; replaces: boolean } {
  if (![own, ...copies].some((player) => player?.groupId)) return { copies, replaces: false };
  const members = copies.filter(({ groupId }) => groupId);
  if (!own || own.groupId) return { copies: members, replaces: false };
  return { copies: members.map((copy) => ({ ...copy, hidden: own.hidden, sameAs: own.sameAs })), replaces: true };
}

/** The copies of a record to merge. With `replaces`, the first takes the stored one's place. */
function copiesOf(
  list: RecordList,
  arrival: Arrival,
  stored: unknown,
): { copies: RecordOf[]; replaces: boolean } | Outcome {
  const here = stored === undefined ? undefined : readRecordOf(list, stored);
  if (here && !here.ok && here.error.kind === "too-new") return "too-new";
  const own = here?.ok ? here.value : undefined;
  if (list === "games") return latestGames(arrival, own as OpenGame | undefined);
  const read = arrival.changes.flatMap(({ record }) =>
    record ? readRecordOf(list, { ...fromRoomOf(list, record, "own"), id: arrival.id }) : [],
  );
  if (read.some(({ ok }) => !ok)) return "damaged";
  const copies = successes(read);
  return list === "players"
    ? latestPlayers(copies as Player[], own as Player | undefined)
    : { copies, replaces: false };
}

/**
 * A shared group's room says what is deleted there and what things are called. The copy may still hold what was done
 * while its person was no member, which must not reach the others by this way.
 */
function withoutGroupEdits(list: RecordList, copies: RecordOf[], shared: ReadonlySet<string>): RecordOf[] {
  return copies.flatMap((copy): RecordOf[] => {
    const group = "game" in copy ? copy.game.groupId : list === "groups" ? copy.id : (copy as Filed).groupId;
    if (!shared.has(group ?? "") || list === "evenings") return [copy];
    return "game" in copy ? [{ game: withoutDeletion(copy.game), state: copy.state }] : [];
  });
}

/** A group that held a game back can let it go, once the copy has brought it to where this person had moved it. */
async function tellOfArrivals(db: Database, before: readonly unknown[]): Promise<void> {
  for (const was of before as (Partial<Game> | undefined)[]) {
    const now = was?.id && was.groupEdit?.gone !== undefined ? await loadGame(db, was.id) : null;
    if (was && now?.ok && groupOf(now.value.game) !== groupOf(was))
      await noteDeparture(db, groupOf(was), now.value.game);
  }
}

async function take(db: Database, room: Room, list: RecordList, arrivals: readonly Arrival[]): Promise<Outcome[]> {
  const ids = arrivals.map(({ id }) => id);
  const [stored, removals, shared] = await Promise.all([
    db[list].bulkGet(ids),
    loadRemovals(db, list, ids),
    sharedGroups(db),
  ]);
  const outcomes = new Map<string, Outcome>();
  const records: unknown[] = [];
  const markers: string[] = [];
  const isPlain = arrivals.map(({ changes }, index) => !removals[index]?.count && !changes.some(({ moved }) => moved));
  const seated = list === "players" && isPlain.includes(false) ? await seatedPlayers(db) : new Set<string>();
  for (const [index, arrival] of arrivals.entries()) {
    const settled = isPlain[index]
      ? undefined
      : await followRemoval(db, list, arrival, stored[index], removals[index], seated);
    const taken = settled ?? copiesOf(list, arrival, stored[index]);
    if (typeof taken === "string") {
      outcomes.set(arrival.id, taken);
      continue;
    }
    const isNew = stored[index] === undefined || (taken.replaces && list !== "games");
    const copies = isNew ? taken.copies : withoutGroupEdits(list, taken.copies, shared);
    const games = copies.filter((copy) => "game" in copy);
    const raw = copies.map((copy) => ("game" in copy ? copy.game : copy));
    if (taken.replaces) await putRecords(db, list, raw.slice(0, 1), games.slice(0, 1), room.id);
    if (stored[index] === undefined) markers.push(markerIdOf(list, arrival.id) ?? "");
    records.push(...raw);
  }
  // The copy knows what the person has erased since it began, and outranks an older marker.
  if (markers.some(Boolean) && (await db.erased.count()) > 0) await eraseRecords(db, { erased: markers });
  await mergeIn(db, { [list]: records }, fromRoom(room.id, WHERE_POSSIBLE), {
    onChange: (change) => void (change.kind === "skipped" && outcomes.set(change.id, "damaged")),
  });
  if (list === "games") await tellOfArrivals(db, stored);
  return ids.map((id) => outcomes.get(id) ?? "applied");
}

export function ownRecords(list: RecordList): ListRule {
  return {
    async ids(db) {
      const removed = await db.removals.where(":id").startsWith(`${list} `).primaryKeys();
      const here = await db[list].toCollection().primaryKeys();
      return [...new Set([...here, ...removed.map((id) => id.slice(list.length + 1))])];
    },
    outgoing: (db, room, ids) => outgoing(db, room, list, ids),
    take: (db, room, arrivals) => take(db, room, list, arrivals),
  };
}
