import { compareStamps, filed, groupOf } from "../../format";
import { type Entry, type Game, mergeGames, moveSchema, type OpenGame, readGame } from "../../protocol";
import { playersFrom, resolvePlayerId } from "../../records";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { type Erasure, erasedIdsOf, loadErasures } from "../../storage/queries/erased";
import { gameIdsOf } from "../../storage/queries/groups";
import { loadPlayers } from "../../storage/queries/players";
import { departedIdsOf, groupOfRoom, loadDepartures, loadPending, type Room } from "../../storage/queries/room-state";
import { loadMemberships } from "../../storage/rooms";
import { eraseRecords, noteDeparture, putPlayer, putRecords, queueFor } from "../../storage/write";
import { type Change, deletionOf } from "../payload";
import { fromRoomOf } from "../scopes";
import { follows, gameForRoom, isRevived, labelsOf, logWith } from "./games";
import type { Arrival, ListRule, Outcome } from "./policy";
import { stayAtTable } from "./table-seats";

// A group's games differ from its other records in that they can be deleted, erased and moved. A room hears of a move
// only from a phone that made it as a member, or that heard of it there: a game that is merely elsewhere is left alone.

type Move = NonNullable<Game["groupEdit"]>;

const noticeOf = (move: Move): Pick<Change, "moved"> => ({ moved: { ...move, gone: undefined } });

/** What was scored here before the news of another member's move is still owed to whoever has the game now. */
function afterMove(move: Move, { log }: Game): Pick<Change, "moved" | "log"> {
  return { ...noticeOf(move), log: log.filter(({ at }) => move.gone !== undefined && at <= move.gone) };
}

/** A marker from format 2 does not say which group its game was in. */
const wasIn = (group: string, { groupId = group }: Erasure): boolean => groupId === group;

function ofErased({ groupEdit, deletedEdit, deletion }: Erasure): Pick<Change, "moved" | "deletion"> | null {
  if (groupEdit?.gone !== undefined) return noticeOf(groupEdit);
  return deletedEdit ? { deletion: { deletedAt: Date.now(), ...deletion, deletedEdit } } : null;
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
    if (game.groupEdit?.gone !== undefined) return afterMove(game.groupEdit, game);
    // A guest at a live table may have seated someone who is known here from elsewhere.
    const labels = labelsOf(open.value, players).filter(({ id }) => groupOf(players.get(id) ?? {}) !== group);
    return { ...gameForRoom(game, "group"), labels, ...(game.deletedEdit && { deletion: deletionOf({ ...game }) }) };
  });
};

/** The game as each change that carries its record has it, still unchecked. */
function copiesOf({ id, changes }: Arrival, group: string, log: Entry[]): (object & { groupEdit: Move })[] {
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
    return isKnown ? [] : [{ ...base, groupEdit: { ...moved, gone: Date.now() } }];
  });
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
async function adopt(db: Database, room: Room, own: OpenGame, copy: object): Promise<boolean> {
  const open = readGame(copy);
  if (!open.ok || !mergeGames(own.game, open.value.game).ok) return false;
  await putRecords(db, "games", [open.value.game], [open.value], room.id);
  if (groupOf(own.game) === null && !own.game.visiting) await matchPlayers(db, own, open.value);
  return true;
}

interface Here {
  stored: unknown;
  erasure: Erasure | undefined;
  departure: Move | undefined;
}

/** The copies to merge, or else why there are none. */
async function admit(
  db: Database,
  room: Room,
  group: string,
  arrival: Arrival,
  here: Here,
): Promise<object[] | Outcome> {
  const { id, changes } = arrival;
  const { stored, erasure, departure } = here;
  const read = stored === undefined ? null : readGame(stored);
  if (read && !read.ok) return read.error.kind === "too-new" ? "too-new" : "damaged";
  const own = read?.value;

  if (!own && erasure) {
    const { groupEdit } = erasure;
    const isBack = (since: Move | undefined): boolean =>
      changes.some(({ record }) => follows(record?.groupEdit, since));
    const wanted = !wasIn(group, erasure)
      ? isBack(departure)
      : groupEdit?.gone !== undefined
        ? isBack(groupEdit)
        : isRevived(erasure, changes);
    if (!wanted) return "applied";
    // What came for it earlier was not kept.
    await eraseRecords(db, { erased: [id] });
    return "read-again";
  }

  const log = logWith(own?.game, changes);
  if (!log) return "damaged";
  let copies = copiesOf(arrival, group, log);
  if (own && groupOf(own.game) !== group) {
    const { groupEdit } = own.game;
    // A game with no known place goes to any group that has it, unless it has left that too.
    const isAdrift = !groupEdit || groupEdit.gone !== undefined;
    // One that stayed at a table has the stamp of a move, without knowing where that led.
    const least = groupOf(own.game) === null ? 0 : 1;
    const isCurrent = ({ groupEdit: since }: { groupEdit: Move }): boolean =>
      isAdrift
        ? !changes.some(({ moved }) => follows(moved, since))
        : Math.sign(compareStamps(since, groupEdit)) >= least;
    copies = copies.filter(isCurrent);
    if (!copies[0]) {
      const moves = changes.flatMap(({ moved }) => moveSchema.safeParse(moved).data ?? []);
      // A phone that is restored from its own copy learns here of the moves that it made.
      if (!departure && !isAdrift && moves.some((move) => compareStamps(move, groupEdit) === 0))
        await noteDeparture(db, group, own.game);
      // Members may have scored before they heard of the move.
      if (departure || moves.length > 0)
        await mergeIn(db, { games: [{ ...own.game, log }] }, fromRoom(room.id, WHERE_POSSIBLE));
      return "elsewhere";
    }
    if (!(await adopt(db, room, own, copies[0]))) return "damaged";
  }
  const base = copies.at(-1) ?? (own && { ...own.game, log });
  if (!base) return changes.some((each) => each.moved ?? each.deletion) ? "elsewhere" : "incomplete";
  return [...(copies.length > 0 ? copies : [base]), ...noticesOn(base, changes, own?.game)];
}

/** Another group may have waited for a game that has now left this one. */
async function wakeOtherGroups(db: Database, group: string, id: string): Promise<void> {
  for (const other of await loadMemberships(db)) {
    const [waiting] = other.id === group ? [] : await loadPending(db, other.room, [{ list: "games", id }]);
    if (waiting) await queueFor(db, other.id, "games", [id]);
  }
}

const take: ListRule["take"] = async (db, room, arrivals) => {
  const group = await groupOfRoom(db, room);
  if (group === null) return arrivals.map(() => "elsewhere");
  const ids = arrivals.map(({ id }) => id);
  const stored = await db.games.bulkGet(ids);
  const erasures = stored.includes(undefined) ? await loadErasures(db, ids) : [];
  const isAway = (raw: unknown, index: number): boolean => (raw ? groupOf(raw) !== group : Boolean(erasures[index]));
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

export const groupGames: ListRule = {
  async ids(db, room) {
    const group = await groupOfRoom(db, room);
    if (group === null) return [];
    return (await Promise.all([gameIdsOf(db, group), erasedIdsOf(db, group), departedIdsOf(db, group)])).flat();
  },
  outgoing,
  take,
};
