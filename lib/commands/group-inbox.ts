import { filed, type Filed, FORMAT, groupOf, idOf } from "../format";
import { at, groupBy } from "../lists";
import { thisPhone } from "../platform/phone";
import { type Game, isDeleted, laterFiling, readGame } from "../protocol";
import { type Marker, playersFrom } from "../records";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { mergeIn, fromRoom, WHERE_POSSIBLE } from "../storage/merge-in";
import { loadMarkers } from "../storage/queries/erased";
import { type Letter, letterTo, loadRoom, type Membership } from "../storage/rooms";
import { eraseRecords, putRoomRow, write } from "../storage/write";
import {
  type Bundle,
  BUNDLED_LISTS,
  type BundledList,
  copiesFrom,
  type GroupParcel,
  groupPartsOf,
  itemsOf,
  readBundle,
  readGroupParcel,
  recordFromRoom,
} from "../transfer/bundle";
import { nameOf } from "../transfer/parcel";
import { membershipOfRoom, MOST_LETTERS, noteParts, settleLetters } from "./group-outbox";
import { MOST_EARLY, type Post } from "./post";

// From a group's room to the database. A room reaches only its own group's records, and games that move into it.

/** What could not be taken in. */
interface Leftovers {
  /** It came before its game did, or needs a newer version of the app. */
  early: Bundle[];
  skipped: number;
}

const isTooNew = (record: unknown): boolean => Number((record as { format?: unknown } | null)?.format) > FORMAT;

async function takeRecords(
  db: Database,
  { id: group, room, watching }: Membership,
  list: BundledList,
  items: readonly unknown[],
  left: Leftovers,
): Promise<void> {
  const stored = (await db[list].bulkGet(items.map((raw) => idOf(raw) ?? ""))) as (Filed | undefined)[];
  const known = new Set<string>();
  const admitted = items.filter((raw, index) => {
    const [id, own] = [idOf(raw), stored[index]];
    // A player may have been met at a table or in a link before this phone joined.
    const isFree = !own || groupOf(own) === group || (list === "players" && groupOf(own) === null);
    if (id === undefined || (list === "groups" ? id !== group : !isFree)) return void left.skipped++;
    if (isTooNew(raw)) return void left.early.push({ [list]: [raw] });
    if (own) known.add(id);
    return true;
  });
  const copies = admitted.map((raw) => recordFromRoom(list, raw, group));
  await mergeIn(db, { [list]: copies }, fromRoom(room, WHERE_POSSIBLE), {
    onChange: ({ kind }) => void (kind === "skipped" && left.skipped++),
  });
  const copiesOf = groupBy(admitted, (raw) => letterTo(room, list, idOf(raw) ?? "").id);
  await noteParts(db, room, new Map([...copiesOf].map(([id, same]) => [id, same.map(nameOf)])));
  if (!watching)
    await settleLetters(
      db,
      group,
      [...known].map((id) => letterTo(room, list, id)),
    );
}

/** Another member's putting a game back is a wish that outweighs this phone's having erased it. */
function isPutBack(copy: object, { deletedEdit }: Marker): boolean {
  const open = readGame(copy);
  return (
    open.ok && !isDeleted(open.value.game) && (open.value.game.deletedEdit?.clock ?? 0) > (deletedEdit?.clock ?? 0)
  );
}

/** `batches` has each game's parcels. They are merged as one, since a month away brings every deal by itself. */
async function takeGames(
  db: Database,
  membership: Membership,
  batches: readonly (readonly GroupParcel[])[],
  left: Leftovers,
): Promise<void> {
  const { id: group, room, watching } = membership;
  const ids = batches.map((parcels) => at(parcels, 0).game);
  const [stored, markers] = await Promise.all([db.games.bulkGet(ids), loadMarkers(db, "games", ids)]);
  const copies: object[] = [];
  const wishedBack: string[] = [];
  const taken = new Map<string, readonly GroupParcel[]>();

  for (const [index, id] of ids.entries()) {
    const [parcels, marker] = [at(batches, index), markers[index]];
    const read = stored[index] === undefined ? null : readGame(stored[index]);
    const own = read?.ok ? read.value.game : undefined;
    const made = copiesFrom(parcels, own, group, Date.now());
    const isWaiting =
      made.length === 0 ? !marker : made.some(isTooNew) || (read?.ok === false && read.error.kind === "too-new");
    if (isWaiting) {
      left.early.push({ games: [...parcels] });
      continue;
    }
    taken.set(id, parcels);
    // A game that is elsewhere on this phone comes only by a later move, and is otherwise left alone.
    const moves = (copy: object): boolean => {
      const { groupId, groupEdit } = laterFiling(own as Game, copy as Game);
      return groupId === group && groupEdit?.gone === undefined;
    };
    if (own && groupOf(own) !== group && !made.some(moves)) continue;
    if (marker && made.some((copy) => isPutBack(copy, marker))) wishedBack.push(id);
    copies.push(...made);
  }

  if (wishedBack.length > 0) await eraseRecords(db, { erased: wishedBack });
  const refused = new Set<string>();
  await mergeIn(db, { games: copies }, fromRoom(room, WHERE_POSSIBLE), {
    onChange: (change) => void (change.kind === "skipped" && refused.add(change.id)),
  });
  for (const id of refused) {
    const parcels = taken.get(id) ?? [];
    taken.delete(id);
    // One bad parcel must not cost the game its others.
    if (parcels.length === 1) left.skipped++;
    else for (const parcel of parcels) await takeGames(db, membership, [[parcel]], left);
  }

  const looks = [...playersFrom([...taken.values()].flat().flatMap((parcel) => parcel.looks ?? [])).values()];
  if (looks.length > 0) {
    const known = await db.players.bulkGet(looks.map(({ id }) => id));
    const players = looks.filter((_, index) => !known[index]).map((player) => filed(player, group));
    await mergeIn(db, { players }, fromRoom(room, WHERE_POSSIBLE));
  }
  const letterOf = (id: string): Letter => letterTo(room, "games", id);
  await noteParts(
    db,
    room,
    new Map([...taken].map(([id, parcels]) => [letterOf(id).id, parcels.flatMap(groupPartsOf)])),
  );
  const wereHere = ids.filter((id, index) => stored[index] !== undefined && taken.has(id));
  if (!watching) await settleLetters(db, group, wereHere.map(letterOf));
}

async function takeBundles(
  db: Database,
  membership: Membership,
  bundles: readonly Bundle[],
  left: Leftovers,
): Promise<void> {
  for (const list of BUNDLED_LISTS) {
    const items = itemsOf(bundles, list);
    if (items.length > 0) await takeRecords(db, membership, list, items, left);
  }
  const parcels = itemsOf(bundles, "games").flatMap((item) => readGroupParcel(item) ?? (left.skipped++, []));
  const batches = [...groupBy(parcels, ({ game }) => game).values()];
  for (let start = 0; start < batches.length; start += MOST_LETTERS) {
    await takeGames(db, membership, batches.slice(start, start + MOST_LETTERS), left);
  }
  if (!membership.elsewhere && itemsOf(bundles, "phones").some((phone) => phone !== thisPhone())) {
    await putRoomRow(db, "memberships", { ...membership, elsewhere: true });
  }
}

/** A save waits for one transaction at most, so a long page is stored in several. */
const MOST_AT_ONCE = 100;

function inPortions(bundles: readonly Bundle[]): Bundle[][] {
  const portions: Bundle[][] = [[]];
  const games = new Set<unknown>();
  for (const bundle of bundles) {
    if (games.size >= MOST_AT_ONCE) {
      portions.push([]);
      games.clear();
    }
    at(portions, portions.length - 1).push(bundle);
    for (const parcel of bundle.games ?? []) games.add((parcel as Partial<GroupParcel> | null)?.game);
  }
  return portions;
}

/**
 * Merges what a group's room sent. The cursor moves with the last of it, and `onStored` hears how many envelopes each
 * transaction held. Without a post, tries what was early.
 */
export async function receiveForGroup(
  roomId: string,
  post?: Post,
  onStored?: (envelopes: number) => void,
): Promise<Result<void, StorageError>> {
  const bundles = (post?.contents ?? []).flatMap((content) => readBundle(content) ?? []);
  const unread = post ? post.skipped + post.contents.length - bundles.length : 0;
  const portions = inPortions(bundles);
  for (const portion of portions) {
    const isLast = portion === portions.at(-1);
    const stored = await write(async (db) => {
      const [room, membership] = await Promise.all([loadRoom(db, roomId), membershipOfRoom(db, roomId)]);
      if (room?.stage !== "open" || !membership) return ok(undefined);
      const left: Leftovers = { early: [], skipped: isLast ? unread : 0 };
      await takeBundles(db, membership, [...room.early.flatMap((early) => readBundle(early) ?? []), ...portion], left);
      await putRoomRow(db, "rooms", {
        ...room,
        ...(post && isLast && { cursor: post.cursor, activeAt: Date.now() }),
        early: left.early.slice(0, MOST_EARLY),
        skipped: room.skipped + left.skipped + Math.max(left.early.length - MOST_EARLY, 0),
      });
      return ok(undefined);
    });
    if (!stored.ok) return stored;
    onStored?.(portion.length);
  }
  return ok(undefined);
}
