import * as z from "zod/mini";
import { localValue } from "../platform/local-value";
import { author, phoneName } from "../platform/phone";
import { isDeleted, kept, type OpenGame, withDeleted } from "../protocol";
import type { Player, Players } from "../records";
import { fail, ok, type Result } from "../result";
import { type Database, read } from "../storage/database";
import { mergeIn, WHERE_POSSIBLE } from "../storage/merge-in";
import { loadGame, type SaveError } from "../storage/queries/games";
import { loadPlayers } from "../storage/queries/players";
import {
  inRooms,
  isReadOnly,
  loadOutbox,
  loadRoom,
  loadRooms,
  ownSeat,
  type Room,
  shareId,
  sharesOfGames,
  sharesOfRoom,
} from "../storage/rooms";
import { changeGame, eraseRecords, putPlayer, putRoomRow, queueGames, write } from "../storage/write";
import { introduce, type Introductions, introductionsFor } from "../transfer/link/receiving";
import type { Match } from "../transfer/player-match";
import { meetPlayers, type Post, storePost, TABLE_LIFE } from "./post";

type Done<T = void> = Promise<Result<T, SaveError>>;

/** A person's wish to have a table's games in their history, and who its players are here. */
export interface Keeping {
  strangers: readonly Player[];
  matches: readonly Match[];
}

export function newRoom(invitation: Room["invitation"], host: boolean): Room {
  const { roomId: id } = invitation;
  return { id, invitation, host, cursor: null, activeAt: Date.now(), stage: "open", early: [], skipped: 0 };
}

/** Shares a game in a new room, unless another tap or tab already has. It needs no network. */
export function shareGame(game: string, invitation: Room["invitation"]): Done {
  inRooms.set(true);
  return write(async (db): Done => {
    const [[old], open] = await Promise.all([sharesOfGames(db, [game]), loadGame(db, game)]);
    if (open.ok && (await isReadOnly(db, "games", open.value.game))) return fail({ kind: "watch-only" });
    if (old && (await loadRoom(db, old.room))?.stage === "open") return ok(undefined);
    const room = newRoom(invitation, true);
    const share = { id: shareId(room.id, game), room: room.id, game, round: 0, watching: false };
    if (old) await eraseRecords(db, { shares: [old.id] });
    await putRoomRow(db, "rooms", room);
    await putRoomRow(db, "shares", { ...share, looks: old?.looks ?? [] });
    await queueGames(db, [game]);
    return ok(undefined);
  });
}

/** The name that this phone took from its owner's seat. */
const seatName = localValue("seat-name", z.string(), "");

/** Says whose phone this is. It goes by that person's name, unless it has been given one of its own. */
export function claimSeat(roomOrGroup: string, owner: { key: string; name: string } | null): void {
  ownSeat(roomOrGroup).set(owner?.key);
  if (phoneName.get() !== "" && phoneName.get() !== seatName.get()) return;
  phoneName.set(owner?.name);
  seatName.set(owner?.name);
}

async function keepGames(db: Database, room: string, { strangers, matches }: Keeping): Promise<void> {
  const known = await loadPlayers(db);
  const players = introduce(strangers, matches, known, author().phone);
  for (const player of players) if (known.has(player.id)) await putPlayer(db, player);
  await mergeIn(db, { players }, WHERE_POSSIBLE);
  for (const share of await sharesOfRoom(db, room)) {
    const open = await changeGame(db, share.game, kept);
    if (open.ok) await meetPlayers(db, open.value, share);
  }
}

/** Who is to be asked about before a table's game is kept, and whom they may be. */
export async function strangersIn(db: Database, open: OpenGame, players: Players): Promise<Introductions> {
  return introductionsFor(open, players, await loadPlayers(db));
}

/** Takes a table's games into this phone's history, those to come too. */
export function keepTable(room: string, keeping: Keeping): Done {
  return write(async (db) => ok(await keepGames(db, room, keeping)));
}

/** Sits down at a table, with what its room has sent so far. Gives the id of the game that is being played. */
export function joinTable(invitation: Room["invitation"], post: Post, keeping: Keeping | null): Done<string> {
  inRooms.set(true);
  return write(async (db): Done<string> => {
    const old = await loadRoom(db, invitation.roomId);
    // Whoever may score does not lose that by opening the link for watchers.
    const best = old?.invitation.role === "score" ? old.invitation : invitation;
    const room: Room = { ...(old ?? newRoom(best, false)), invitation: best };
    if (room.stage === "closing") return fail({ kind: "no-such-game" });
    await storePost(db, { ...room, stage: "open" }, post, true);

    const shares = await sharesOfRoom(db, room.id);
    for (const share of shares) await putRoomRow(db, "shares", { ...share, watching: best.role === "watch" });
    if (keeping) await keepGames(db, room.id, keeping);
    for (const share of shares) {
      const each = await loadGame(db, share.game);
      if (each.ok) await meetPlayers(db, each.value, share);
    }
    const open = await loadGame(db, shares.at(-1)?.game ?? "");
    if (!open.ok) return open;
    const { game } = open.value;
    if (isDeleted(game)) await changeGame(db, game.id, (stored) => withDeleted(stored, false, author()));
    await queueGames(
      db,
      shares.map((share) => share.game),
    );
    return ok(game.id);
  });
}

/** Takes a room's games out of it. Those that were only visited are erased, and the others stay as this phone's own. */
async function vacate(db: Database, room: string): Promise<void> {
  const shares = await sharesOfRoom(db, room);
  await eraseRecords(db, { shares: shares.map(({ id }) => id) });
  for (const { game } of shares) {
    const open = await loadGame(db, game);
    if (open.ok && open.value.game.visiting) await eraseRecords(db, { games: [game] });
  }
}

async function forget(db: Database, room: string): Promise<void> {
  await vacate(db, room);
  await eraseRecords(db, { rooms: [room], outbox: [room] });
}

/** Leaves a table, which plays on. */
export function leaveTable(room: string): Done {
  return write(async (db) => ok(await forget(db, room)));
}

/** Ends the sharing for everyone. The wish waits in the outbox until the relay has heard it. */
export function stopSharing(id: string): Done {
  return write(async (db) => {
    const room = await loadRoom(db, id);
    if (!room) return ok(undefined);
    await vacate(db, id);
    await putRoomRow(db, "rooms", { ...room, stage: "closing" });
    await putRoomRow(db, "outbox", { id, room: id, game: null });
    return ok(undefined);
  });
}

/** The relay says that the room is closed. Its games stay here as they are. */
export function noteClosed(id: string, why?: Room["why"]): Done {
  return write(async (db) => {
    const room = await loadRoom(db, id);
    if (room?.stage === "closing") await forget(db, id);
    else if (room) await putRoomRow(db, "rooms", { ...room, stage: "closed", why });
    return ok(undefined);
  });
}

/** The rooms to be in whichever screen is open: every group's, and those that something is waiting to be sent to. */
export async function roomsWithPost(db: Database): Promise<string[]> {
  const rooms = (await loadRooms(db)).filter(({ stage }) => stage === "open" || stage === "closing");
  const busy = await Promise.all(
    rooms.map(async ({ id, invitation }) => invitation.kind === "group" || (await loadOutbox(db, id, 1)).length > 0),
  );
  return rooms.filter((_, index) => busy[index]).map(({ id }) => id);
}

async function staleRooms(db: Database): Promise<string[]> {
  const [rooms, busy] = await Promise.all([loadRooms(db), roomsWithPost(db)]);
  // Twice the relay's time, since the others may have played on for a while.
  return rooms
    .filter(({ invitation }) => invitation.kind === "table")
    .filter(({ id, activeAt }) => !busy.includes(id) && Date.now() - activeAt > 2 * TABLE_LIFE)
    .map(({ id }) => id);
}

/** Forgets the tables that are long over, with their secrets. */
export async function forgetOldTables(): Promise<void> {
  const stale = await read(staleRooms);
  if (!stale.ok || stale.value.length === 0) return;
  await write(async (db) => {
    for (const room of await staleRooms(db)) await forget(db, room);
    return ok(undefined);
  });
}
