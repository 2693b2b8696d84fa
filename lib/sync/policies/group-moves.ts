import { compareStamps, groupOf, lastOf } from "../../format";
import {
  type Entry,
  type Game,
  isMovedOut,
  mergeGames,
  type Move,
  moveSchema,
  type OpenGame,
  readGame,
  withSeen,
} from "../../protocol";
import { resolvePlayerId } from "../../records";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { loadPlayers } from "../../storage/queries/players";
import { loadPending, type Room } from "../../storage/queries/room-state";
import { loadMemberships } from "../../storage/rooms";
import { noteDeparture, putPlayer, putRecords, queueFor } from "../../storage/write";
import type { Change } from "../payload";
import { follows, logWith } from "./games";

// A group hears of a move only from a phone that made it as a member, or that heard of it there: a game that is merely
// elsewhere is left alone. A move names the entries that have followed the game, and the group keeps it until all have.

/** A game as a group's room has it, still unchecked. */
export type Copy = object & { groupEdit: Move };

export const noticeOf = (move: Move): Pick<Change, "moved"> => ({ moved: { ...move, gone: undefined } });

/** The last move that some changes tell of, with all that it is said to have seen. */
export function lastMoveIn(changes: readonly Change[], known: Move | undefined): Move | undefined {
  const moves = [...changes.flatMap(({ moved }) => moveSchema.safeParse(moved).data ?? []), ...(known ? [known] : [])];
  const last = lastOf(moves);
  return last && withSeen(last, moves);
}

/** What was scored here before the news of a move from format 2 is still owed to whoever has the game now. */
export function afterMove(move: Move, { log }: Game): Pick<Change, "moved" | "log"> {
  return { ...noticeOf(move), log: log.filter(({ at }) => move.gone !== undefined && at <= move.gone) };
}

/** This phone's own players are the same people as the group's who take their seats. */
async function matchPlayers(db: Database, was: OpenGame, now: OpenGame): Promise<void> {
  const players = await loadPlayers(db);
  for (const [place, { playerId }] of was.state.roster.entries()) {
    const sameAs = now.state.roster[now.state.keys.indexOf(was.state.keys[place] ?? "")]?.playerId;
    const own = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
    if (own && sameAs && !own.groupId && !own.sameAs && sameAs !== playerId && sameAs !== own.id) {
      await putPlayer(db, { ...own, sameAs });
    }
  }
}

/** A game that comes into the group brings its deals. Its players, and a deletion made elsewhere, stay behind. */
export async function adopt(db: Database, room: Room, own: OpenGame, copy: object): Promise<boolean> {
  const open = readGame(copy);
  if (!open.ok || !mergeGames(own.game, open.value.game).ok) return false;
  await putRecords(db, "games", [open.value.game], [open.value], room.id);
  // The group that was holding it back can now let it go.
  const isHeldBack = own.game.groupEdit?.gone !== undefined && !isMovedOut(own.game);
  if (isHeldBack) await noteDeparture(db, groupOf(own.game), own.game);
  if (groupOf(own.game) === null && !own.game.visiting) await matchPlayers(db, own, open.value);
  return true;
}

/** Tells the group that entries which were scored there have followed a game that has left it. */
export async function acknowledge(db: Database, group: string, id: string, move: Move, log: Entry[]): Promise<void> {
  if (log.some((entry) => !move.seen?.includes(entry.id))) await noteDeparture(db, group, { id, groupEdit: move, log });
}

/** Of the group's copies of a game that is elsewhere on this phone, those that would bring it to the group. */
export function claimsOn(
  { game }: OpenGame,
  copies: readonly Copy[],
  changes: readonly Change[],
  departure: Move | undefined,
): Copy[] {
  const { groupEdit } = game;
  // One that stayed at a table has the stamp of a move, without knowing where that led.
  const least = groupOf(game) === null ? 0 : 1;
  if (groupEdit && groupEdit.gone === undefined)
    return copies.filter((copy) => Math.sign(compareStamps(copy.groupEdit, groupEdit)) >= least);
  // A game with no known place goes to any group that has it, unless it has left that too.
  const move = lastMoveIn(changes, undefined);
  const isHeldBack =
    move &&
    !groupEdit &&
    !departure &&
    !isMovedOut({ groupEdit: { ...move, gone: 0 }, log: logWith(undefined, changes) ?? [] });
  return copies.filter((copy) => isHeldBack || !follows(move, copy.groupEdit));
}

/** Members may have scored before they heard that a game was moved. Their entries follow it. */
export async function followGame(
  db: Database,
  room: Room,
  group: string,
  game: Game,
  changes: readonly Change[],
  departure: Move | undefined,
): Promise<void> {
  const move = lastMoveIn(changes, departure);
  if (!move) return;
  const merged = await mergeIn(db, { games: [game] }, fromRoom(room.id, WHERE_POSSIBLE));
  const { groupEdit } = game;
  if (!merged.ok || !(departure ?? (groupEdit && groupEdit.gone === undefined))) return;
  const log = logWith(undefined, changes) ?? [];
  // A phone that is restored from its own copy learns here of the moves that it made.
  if (!departure && compareStamps(move, groupEdit) === 0)
    await noteDeparture(db, group, { id: game.id, groupEdit: move, log });
  else await acknowledge(db, group, game.id, move, log);
}

/** Another group may have waited for a game that has now left this one. */
export async function wakeOtherGroups(db: Database, group: string, id: string): Promise<void> {
  for (const other of await loadMemberships(db)) {
    const [waiting] = other.id === group ? [] : await loadPending(db, other.room, [{ list: "games", id }]);
    if (waiting) await queueFor(db, other.id, "games", [id]);
  }
}
