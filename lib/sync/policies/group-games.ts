import { compareStamps, filed, groupOf } from "../../format";
import { sameJson } from "../../json";
import { type Entry, type Game, isMovedOut, type Move, moveSchema, readGame, withoutDeletion } from "../../protocol";
import { playersFrom } from "../../records";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { type Erasure, erasedIdsOf, loadErasures } from "../../storage/queries/erased";
import { gameIdsOf } from "../../storage/queries/groups";
import { loadPlayers } from "../../storage/queries/players";
import { departedIdsOf, groupOfRoom, loadDepartures, type Room } from "../../storage/queries/room-state";
import { eraseRecords, putRecords } from "../../storage/write";
import { type Change, deletionOf } from "../payload";
import { fromRoomOf } from "../scopes";
import { follows, gameForRoom, isRevived, labelsOf, logWith } from "./games";
import {
  acknowledge,
  adopt,
  afterMove,
  claimsOn,
  type Copy,
  followGame,
  lastMoveIn,
  noticeOf,
  wakeOtherGroups,
} from "./group-moves";
import type { Arrival, ListRule, Outcome } from "./policy";
import { stayAtTable } from "./table-seats";

// A group's games differ from its other records in that they can be deleted, erased and moved.

/** A marker from format 2 does not say which group its game was in. */
const wasIn = (group: string, { groupId = group }: Erasure): boolean => groupId === group;

function ofErased({ groupEdit, deletedEdit, deletion }: Erasure): Pick<Change, "moved" | "deletion"> {
  return {
    ...(groupEdit?.gone !== undefined && noticeOf(groupEdit)),
    ...(deletedEdit && { deletion: { deletedAt: Date.now(), ...deletion, deletedEdit } }),
  };
}

const outgoing: ListRule["outgoing"] = async (db, room, ids) => {
  const group = await groupOfRoom(db, room);
  if (group === null) return ids.map(() => null);
  const [stored, players] = await Promise.all([db.games.bulkGet([...ids]), loadPlayers(db)]);
  const read = stored.map((raw) => (raw === undefined ? null : readGame(raw)));
  const allHere = read.every((open) => open?.ok && groupOf(open.value.game) === group);
  const [erasures, departures] = allHere
    ? []
    : await Promise.all([loadErasures(db, ids), loadDepartures(db, group, ids)]);
  return read.map((open, index) => {
    const [erasure, departure] = [erasures?.[index], departures?.[index]];
    if (!open && erasure && wasIn(group, erasure)) return ofErased(erasure);
    if (!open?.ok) return departure ? noticeOf(departure) : null;
    const { game } = open.value;
    if (groupOf(game) !== group) return departure ? afterMove(departure, game) : null;
    const move = game.groupEdit?.gone === undefined ? undefined : game.groupEdit;
    if (move && isMovedOut(game)) return afterMove(move, game);
    // A guest at a live table may have seated someone who is known here from elsewhere.
    const labels = labelsOf(open.value, players).filter(({ id }) => groupOf(players.get(id) ?? {}) !== group);
    return {
      // With the stamp of a move out, the record would be taken for a move in.
      ...gameForRoom(move ? { ...game, groupEdit: undefined } : game, "group"),
      ...(move && noticeOf(move)),
      labels,
      ...(game.deletedEdit && { deletion: deletionOf({ ...game }) }),
    };
  });
};

/** The game as each change that carries its record has it, still unchecked. */
function copiesOf({ id, changes }: Arrival, group: string, log: Entry[]): Copy[] {
  return changes.flatMap(({ record }) => {
    if (!record) return [];
    const groupEdit = moveSchema.safeParse(record.groupEdit).data ?? { clock: 0, by: "group" };
    return [{ ...fromRoomOf("games", record, "group"), id, groupId: group, groupEdit, log }];
  });
}

/** A copy for each deletion and move that is told without the record. */
function noticesOn(base: object, changes: readonly Change[], own: Game | undefined): object[] {
  return changes.flatMap(({ record, moved, deletion }): object[] => {
    if (!moved) return deletion && !record ? [{ ...base, ...deletionOf(deletion) }] : [];
    const move = moveSchema.safeParse(moved).data;
    const isKnown = move && compareStamps(move, own?.groupEdit) === 0;
    const gone = isKnown ? own?.groupEdit?.gone : Date.now();
    return gone === undefined ? [] : [{ ...base, groupEdit: { ...moved, gone } }];
  });
}

interface Here {
  stored: unknown;
  erasure: Erasure | undefined;
  departure: Move | undefined;
}

/** A game that was erased here comes back if someone has played on in it, put it back or moved it in again. */
async function admitErased(
  db: Database,
  group: string,
  { id, changes }: Arrival,
  erasure: Erasure,
  departure: Move | undefined,
): Promise<Outcome> {
  const log = logWith(undefined, changes) ?? [];
  const isHere = wasIn(group, erasure);
  const move = isHere ? erasure.groupEdit : departure;
  const hasLeft = !isHere || move?.gone !== undefined;
  const isBack = hasLeft && changes.some(({ record }) => follows(record?.groupEdit, move));
  const isPlayedOn = isHere
    ? isRevived(erasure, changes)
    : departure && log.some((entry) => !erasure.seen.includes(entry.id));
  if (isBack || isPlayedOn) {
    await eraseRecords(db, { erased: [id] });
    return "read-again";
  }
  if (!isHere && departure) await acknowledge(db, group, id, lastMoveIn(changes, departure) ?? departure, log);
  return "applied";
}

/** The copies to merge, or else why there are none. */
async function admit(
  db: Database,
  room: Room,
  group: string,
  arrival: Arrival,
  { stored, erasure, departure }: Here,
): Promise<object[] | Outcome> {
  const { id, changes } = arrival;
  const read = stored === undefined ? null : readGame(stored);
  if (read && !read.ok) return read.error.kind === "too-new" ? "too-new" : "damaged";
  const own = read?.value;
  if (!own && erasure) return admitErased(db, group, arrival, erasure, departure);

  const log = logWith(own?.game, changes);
  if (!log) return "damaged";
  let copies = copiesOf(arrival, group, log);
  if (own && groupOf(own.game) !== group) {
    copies = claimsOn(own, copies, changes, departure);
    if (!copies[0]) {
      await followGame(db, room, group, { ...own.game, log }, changes, departure);
      return "elsewhere";
    }
    if (!(await adopt(db, room, own, copies[0]))) return "damaged";
  }
  if (!own && departure?.seen && log.some((entry) => !departure.seen?.includes(entry.id))) {
    // This phone has since let go of the game that it moved, so the group keeps it.
    await eraseRecords(db, { departures: [`${group} ${id}`] });
    return "read-again";
  }
  const base = copies.at(-1) ?? (own && { ...own.game, log });
  // No record is on its way for a game that is known to have left.
  if (!base) return departure || changes.some((each) => each.moved ?? each.deletion) ? "elsewhere" : "incomplete";
  return [...(copies.length > 0 ? copies : [base]), ...noticesOn(base, changes, own?.game)];
}

const take: ListRule["take"] = async (db, room, arrivals) => {
  const group = await groupOfRoom(db, room);
  if (group === null) return arrivals.map(() => "elsewhere");
  const ids = arrivals.map(({ id }) => id);
  const stored = await db.games.bulkGet(ids);
  const erasures = stored.includes(undefined) ? await loadErasures(db, ids) : [];
  const isAway = (raw: unknown): boolean => !raw || groupOf(raw) !== group;
  const departures = stored.some(isAway) ? await loadDepartures(db, group, ids) : [];
  const outcomes = new Map<string, Outcome>();
  const games: object[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const here = { stored: stored[index], erasure: erasures[index], departure: departures[index] };
    const admitted = await admit(db, room, group, arrival, here);
    if (typeof admitted === "string") outcomes.set(arrival.id, admitted);
    else games.push(...admitted);
  }
  await mergeIn(db, { games }, fromRoom(room.id, WHERE_POSSIBLE), {
    onChange: (change) => void (change.kind === "skipped" && outcomes.set(change.id, "damaged")),
  });

  const left = arrivals.filter(({ id, changes }) => !outcomes.has(id) && changes.some(({ moved }) => moved));
  for (const { id } of left) {
    await stayAtTable(db, id);
    await wakeOtherGroups(db, group, id);
  }

  const taken = arrivals.filter(({ id }) => !outcomes.has(id)).flatMap(({ changes }) => changes);
  const outsiders = [...playersFrom(taken.flatMap(({ labels = [] }) => labels)).values()];
  if (outsiders.length > 0) {
    const known = await db.players.bulkGet(outsiders.map(({ id }) => id));
    const players = outsiders.filter((_, index) => !known[index]).map((player) => filed(player, group));
    await mergeIn(db, { players }, fromRoom(room.id, WHERE_POSSIBLE));
  }
  return ids.map((id) => outcomes.get(id) ?? "applied");
};

/** Deals and corrections are the game's wherever they were made, but only a member deletes it for everyone. */
const giveWay: ListRule["giveWay"] = async (db, room, arrivals) => {
  const ids = arrivals.map(({ id }) => id);
  const [group, stored, erasures] = await Promise.all([
    groupOfRoom(db, room),
    db.games.bulkGet(ids),
    loadErasures(db, ids),
  ]);
  const games = successes(stored.filter(Boolean).map(readGame))
    .filter(({ game }) => game.deletedEdit && groupOf(game) === group)
    .map(({ game, state }) => ({ game: withoutDeletion(game), state }));
  await putRecords(
    db,
    "games",
    games.map(({ game }) => game),
    games,
    room.id,
  );

  const revived = arrivals.filter(({ changes }, index) => {
    const { groupId, groupEdit, deletedEdit } = erasures[index] ?? {};
    const isTold = changes.some(({ deletion }) => sameJson(deletion?.deletedEdit, deletedEdit));
    return deletedEdit && groupId === group && groupEdit?.gone === undefined && !isTold;
  });
  await eraseRecords(db, { erased: revived.map(({ id }) => id) });
};

export const groupGames: ListRule = {
  async ids(db, room) {
    const group = await groupOfRoom(db, room);
    if (group === null) return [];
    return (await Promise.all([gameIdsOf(db, group), erasedIdsOf(db, group), departedIdsOf(db, group)])).flat();
  },
  outgoing,
  take,
  giveWay,
};
