import { filed, groupOf } from "../format";
import { sameJson } from "../json";
import { range } from "../lists";
import { author, thisPhone } from "../platform/phone";
import { type Game, nextGameId, type OpenGame, withGroup } from "../protocol";
import { playersFrom } from "../records";
import { ok, type Result } from "../result";
import { type Database, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { mergeIn, fromRoom, wantedBack, WHERE_POSSIBLE } from "../storage/merge-in";
import { loadGame } from "../storage/queries/games";
import { loadPlayers } from "../storage/queries/players";
import {
  deliveredParts,
  loadOutbox,
  loadRoom,
  type Room,
  type Share,
  shareId,
  sharesOfGames,
  sharesOfRoom,
} from "../storage/rooms";
import { eraseRecords, putRoomRow, queueGames, write } from "../storage/write";
import { introduce, introductionsFor } from "../transfer/link/receiving";
import {
  copyFrom,
  looksOf,
  mergeLooks,
  type Parcel,
  parcelFor,
  partsOf,
  readParcel,
  renamedBy,
} from "../transfer/parcel";
import { suggestMatches } from "../transfer/player-match";

// Between the database and a room. A phone remembers which parts of a game the room holds, and sends the rest. So
// nothing that arrives goes back, and forgetting what the room holds refills it.

type Done = Promise<Result<void, StorageError>>;

/** A table that has been idle for this long is not refilled: the relay has let it go on purpose. */
export const TABLE_LIFE = 30 * 24 * 3_600_000;
export const MOST_EARLY = 500;
/** How many ids Play again may have skipped. */
const MOST_SKIPPED = 20;

async function unsent(db: Database, room: string, game: string, most?: number): Promise<Parcel | null> {
  const [open, shares, parts, players] = await Promise.all([
    loadGame(db, game),
    sharesOfGames(db, [game]),
    deliveredParts(db, shareId(room, game)),
    loadPlayers(db),
  ]);
  const share = shares.find((each) => each.room === room);
  if (!open.ok || !share || share.watching) return null;
  const looks = mergeLooks(share.looks, looksOf(open.value, players));
  const present = looks.filter(({ id }) => open.value.state.roster.some(({ playerId }) => playerId === id));
  return parcelFor(open.value.game, share.round, present, parts, most);
}

/** The next thing to send of a game in the outbox, with at most so many entries. */
export function nextParcel(room: string, game: string, most: number): Promise<Result<Parcel | null, StorageError>> {
  return read((db) => unsent(db, room, game, most));
}

async function noteDelivered(db: Database, room: string, parcel: Parcel): Promise<void> {
  const id = shareId(room, parcel.game);
  const parts = new Set([...(await deliveredParts(db, id)), ...partsOf(parcel)]);
  await putRoomRow(db, "delivered", { id, room, parts: [...parts] });
}

/** Notes that the relay has a parcel on disk. The game leaves the outbox, unless it has changed since. */
export function markSent(
  roomId: string,
  game: string,
  parcel: Parcel | null,
): Promise<Result<"all" | "some", StorageError>> {
  return write(async (db) => {
    const shared = (await sharesOfGames(db, [game])).some((share) => share.room === roomId);
    if (shared && parcel) await noteDelivered(db, roomId, parcel);
    if (await unsent(db, roomId, game)) return ok("some" as const);
    await eraseRecords(db, { outbox: [shareId(roomId, game)] });
    return ok("all" as const);
  });
}

/** Makes known whoever has sat down since the game was kept. As in New game, a known name means that player. */
export async function meetPlayers(db: Database, open: OpenGame, { looks }: Share): Promise<void> {
  if (looks.length === 0) return;
  const known = await loadPlayers(db);
  const met = introductionsFor(open, playersFrom(open.game.visiting ? [] : looks), known);
  const strangers = met.strangers.filter(({ id }) => !known.has(id));
  const seated = looks.filter(({ id }) => open.state.roster.some(({ playerId }) => playerId === id));
  const groupId = groupOf(open.game);
  const matches = suggestMatches(strangers, met.candidates);
  const added = introduce(strangers, matches, known, thisPhone()).map((player) => filed(player, groupId));
  await mergeIn(db, { players: [...added, ...renamedBy(seated, known)] }, WHERE_POSSIBLE);
}

/** Only a person who is `joining` lets a room at a game that was here before, unless it is the table's next. */
async function takeIn(
  db: Database,
  room: Room,
  parcel: Parcel,
  joining: boolean,
): Promise<"new" | "taken" | "early" | "skipped"> {
  const { game, cover } = parcel;
  const [stored, shares] = await Promise.all([loadGame(db, game), sharesOfRoom(db, room.id)]);
  const own = stored.ok ? stored.value.game : undefined;
  const old = shares.find((share) => share.game === game);
  if (!old && !cover) return "early";
  if (!old && own && !joining) {
    const next = shares.flatMap((share) => range(MOST_SKIPPED).map((skipped) => nextGameId(share.game, skipped)));
    if (!next.includes(game)) return "skipped";
  }

  // The next game is kept if the last one was, and goes to the same group.
  const last = own ? null : await loadGame(db, shares.at(-1)?.game ?? "");
  const visiting = own ? own.visiting === true : !last?.ok || last.value.game.visiting === true;
  const groupId = last?.ok ? groupOf(last.value.game) : null;
  const copy = copyFrom(parcel, own, visiting);
  let open = stored.ok ? stored.value : undefined;
  const merged = await mergeIn(
    db,
    { games: [copy && groupId ? withGroup(copy as Game, groupId, thisPhone()) : copy] },
    fromRoom(room.id, joining && !own ? wantedBack(author()) : undefined),
    { onChange: (change) => void (change.kind === "game" && (open = change.now)) },
  );
  if (!merged.ok || !open) return !merged.ok && merged.error.kind === "too-new" ? "early" : "skipped";

  const share: Share = {
    id: shareId(room.id, game),
    room: room.id,
    game,
    round: Math.max(old?.round ?? 0, cover?.round ?? 0),
    watching: room.invitation.role === "watch",
    looks: mergeLooks(old?.looks ?? [], parcel.looks ?? []),
  };
  if (!sameJson(share, old)) await putRoomRow(db, "shares", share);
  // A game is at one table at a time.
  if (!old) await leaveOtherTables(db, share);
  if (!joining && (parcel.looks || parcel.log.some((entry) => entry.type !== "record"))) {
    await meetPlayers(db, open, share);
  }
  await noteDelivered(db, room.id, parcel);
  return old ? "taken" : "new";
}

async function leaveOtherTables(db: Database, { id, game }: Share): Promise<void> {
  const others = (await sharesOfGames(db, [game])).filter((share) => share.id !== id);
  await eraseRecords(db, { shares: others.map((share) => share.id) });
}

export interface Post {
  contents: readonly unknown[];
  /** Envelopes that could not be opened. */
  skipped: number;
  cursor: string | null;
}

/** Call it inside `write`. Whatever is of no use is counted, and stops nothing else. */
export async function storePost(db: Database, room: Room, post: Post, joining = false): Promise<void> {
  let { skipped } = post;
  let waiting = [...post.contents, ...room.early];
  const newGames: string[] = [];
  // Each round may bring the game that an early parcel waited for.
  for (let before = Infinity; waiting.length > 0 && waiting.length < before;) {
    const contents = waiting;
    [before, waiting] = [contents.length, []];
    for (const content of contents) {
      const parcel = readParcel(content);
      const outcome = parcel ? await takeIn(db, room, parcel, joining) : "skipped";
      if (outcome === "early") waiting.push(content);
      else if (outcome === "skipped" || !parcel) skipped++;
      else if (outcome === "new") newGames.push(parcel.game);
    }
  }
  // This phone may have had more of a game than the room has.
  for (const game of newGames) if (await unsent(db, room.id, game)) await queueGames(db, [game]);
  await putRoomRow(db, "rooms", {
    ...room,
    cursor: post.cursor,
    early: waiting.slice(0, MOST_EARLY),
    skipped: room.skipped + skipped + Math.max(waiting.length - MOST_EARLY, 0),
    activeAt: post.cursor === room.cursor ? room.activeAt : Date.now(),
  });
}

/** Merges what a room sent, and moves the cursor in the same transaction. Without a post, tries the early parcels. */
export function receive(roomId: string, post?: Post): Done {
  return write(async (db) => {
    const room = await loadRoom(db, roomId);
    if (room?.stage === "open") await storePost(db, room, post ?? { contents: [], skipped: 0, cursor: room.cursor });
    return ok(undefined);
  });
}

/** The relay has lost the room, or part of it: everything is sent again. */
export function refill(roomId: string): Done {
  return write(async (db) => {
    const room = await loadRoom(db, roomId);
    if (room?.stage !== "open") return ok(undefined);
    const idle = Date.now() - room.activeAt > TABLE_LIFE && (await loadOutbox(db, roomId)).length === 0;
    const shares = await sharesOfRoom(db, roomId);
    await putRoomRow(db, "rooms", { ...room, cursor: null, stage: idle ? "expired" : "open" });
    await eraseRecords(db, { delivered: shares.map(({ id }) => id) });
    if (!idle)
      await queueGames(
        db,
        shares.map(({ game }) => game),
      );
    return ok(undefined);
  });
}

/** Sends a game again in full, for a phone that could not read a part of it. */
export function sendAgain({ id, game }: Share): Done {
  return write(async (db) => {
    await eraseRecords(db, { delivered: [id] });
    return ok(await queueGames(db, [game]));
  });
}
