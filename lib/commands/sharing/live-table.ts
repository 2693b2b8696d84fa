import { author } from "../../platform/phone";
import { isDeleted, kept, type OpenGame, withDeleted } from "../../protocol";
import type { Player, Players } from "../../records";
import { fail, ok, type Result } from "../../result";
import type { Database } from "../../storage/database";
import { mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { loadPlayers } from "../../storage/queries/players";
import { loadOutbox, loadRoom, type Room } from "../../storage/queries/room-state";
import { isReadOnly, latestAtTable, shareId, sharesOfGames, sharesOfRoom } from "../../storage/rooms";
import { changeGame, eraseRecords, putPlayer, putRoomRow, putRoomRows, write } from "../../storage/write";
import { type Delivery, takeDelivery } from "../../sync/inbox";
import { enterRoom, forgetRoom } from "../../sync/lifecycle";
import { readPayloads } from "../../sync/payload";
import { leaveOtherTables, meetPlayers } from "../../sync/policies/table";
import { atTable, seatsOf, stayAtTable } from "../../sync/policies/table-seats";
import { type Invitation, isOwner, stronger } from "../../sync/transport/invitation";
import { introduce, type Introductions, introductionsFor } from "../../transfer/link/receiving";
import type { Match } from "../../records/same-person";
import { setDeletedIn } from "../game";

type Done<T = void> = Promise<Result<T, SaveError>>;

/** A person's wish to have a table's games in their history, and who its players are here. */
export interface Keeping {
  strangers: readonly Player[];
  matches: readonly Match[];
}

/** Shares a game in a new room, unless another tap or tab already has. It needs no network. */
export function shareGame(game: string, invitation: Invitation): Done {
  return write(async (db): Done => {
    const [[old], open] = await Promise.all([sharesOfGames(db, [game]), loadGame(db, game)]);
    if (!open.ok) return open;
    if (await isReadOnly(db, "games", open.value.game)) return fail({ kind: "watch-only" });
    if (old && (await loadRoom(db, old.room))?.stage === "open") return ok(undefined);
    const { roomId: room } = invitation;
    const seats = seatsOf(atTable(open.value, old).game);
    const share = { id: shareId(room, game), room, game, round: 0, watching: false, labels: old?.labels ?? [], seats };
    await leaveOtherTables(db, share);
    await putRoomRow(db, "shares", share);
    await enterRoom(db, invitation, { host: true });
    return ok(undefined);
  });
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

/** Lets a table at its games, also those that were here before, or have been erased. */
async function admitGames(db: Database, { roomId: room, role }: Invitation, { contents }: Delivery): Promise<void> {
  const known = await sharesOfRoom(db, room);
  const named = readPayloads(contents).changes.filter(({ list, record }) => list === "games" && record);
  for (const game of new Set([...known.map((share) => share.game), ...named.map(({ id }) => id)])) {
    const round = named.find(({ id }) => id === game)?.round ?? 0;
    const share = known.find((each) => each.game === game) ?? {
      id: shareId(room, game),
      room,
      game,
      round,
      labels: [],
    };
    await leaveOtherTables(db, share);
    await putRoomRow(db, "shares", { ...share, watching: role === "watch", parted: undefined });
    await eraseRecords(db, { erased: [game] });
    await stayAtTable(db, game);
  }
}

/** Sits down at a table, with what its room has sent so far. Gives the id of the game that is being played. */
export function joinTable(invitation: Invitation, delivery: Delivery, keeping: Keeping | null): Done<string> {
  return write(async (db): Done<string> => {
    const old = await loadRoom(db, invitation.roomId);
    if (old?.stage === "closing" || old?.stage === "closed") return fail({ kind: "room-closed" });
    // Nobody loses a role by opening the link for a lesser one.
    const best = old ? stronger(old.invitation, invitation) : invitation;
    await admitGames(db, best, delivery);
    const room = await enterRoom(db, best, { ...old, invitation: best, stage: "open", activeAt: Date.now() });
    await takeDelivery(db, room, delivery);
    if (keeping) await keepGames(db, room.id, keeping);

    const open = await loadGame(db, (await sharesOfRoom(db, room.id)).at(-1)?.game ?? "");
    if (!open.ok) return open;
    const { game } = open.value;
    if (isDeleted(game)) await changeGame(db, game.id, (stored) => withDeleted(stored, false, author()));
    return ok(game.id);
  });
}

/** The table's games are this phone's own again at once. The engine finishes with the room. */
async function part(db: Database, room: Room, stage: "leaving" | "closing"): Promise<void> {
  const isOver = room.stage === "closed" || room.stage === "expired";
  if (isOver || (stage === "leaving" && (await loadOutbox(db, room.id, 1)).length === 0)) return forgetRoom(db, room);
  const shares = (await sharesOfRoom(db, room.id)).map((share) => ({ ...share, parted: true as const }));
  await putRoomRows(db, "shares", shares);
  await putRoomRow(db, "rooms", { ...room, stage });
}

/** Leaves a table, which plays on. What has been saved here is sent first, however long that takes. */
export function leaveTable(id: string): Done {
  return write(async (db) => {
    const room = await loadRoom(db, id);
    return ok(room && room.stage !== "closing" ? await part(db, room, "leaving") : undefined);
  });
}

/** Ends the sharing for everyone, once this phone has sent all that it has and read all that is there. */
export function stopSharing(id: string): Done {
  return write(async (db): Done => {
    const room = await loadRoom(db, id);
    if (room && !isOwner(room.invitation)) return fail({ kind: "not-owner" });
    return ok(room ? await part(db, room, "closing") : undefined);
  });
}

/**
 * Moves a game to the recently deleted, and says what became of its table. The host stops it and anyone else leaves it,
 * unless it has gone on to another game.
 */
export function deleteAtTable(game: string): Done<"stop" | "leave" | "stay"> {
  return write(async (db): Done<"stop" | "leave" | "stay"> => {
    const [share] = await sharesOfGames(db, [game]);
    const room = share && (await latestAtTable(db, game)) === game ? await loadRoom(db, share.room) : null;
    // A visit would be erased on leaving, and could not be put back.
    const own = await changeGame(db, game, kept);
    const deleted = own.ok ? await setDeletedIn(db, game, true, author()) : own;
    if (room) await part(db, room, room.host ? "closing" : "leaving");
    return deleted.ok ? ok(!room ? "stay" : room.host ? "stop" : "leave") : deleted;
  });
}
