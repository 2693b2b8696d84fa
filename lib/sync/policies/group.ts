import { type Filed, fingerprint, groupOf } from "../../format";
import { at } from "../../lists";
import { isLonger, MAX_NAME } from "../../names";
import { phoneName, thisPhone } from "../../platform/phone";
import { markerId, readPlayer, readRecordOf, type RecordList } from "../../records";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { GROUP_LISTS, recordIdsOf } from "../../storage/queries/groups";
import { loadPlayers } from "../../storage/queries/players";
import { groupOfRoom, type Room } from "../../storage/queries/room-state";
import { loadMembership } from "../../storage/rooms";
import { eraseRecords, putPlayer, putRecords, putRoomRow } from "../../storage/write";
import { forRoom, fromRoomOf, keptFrom, playerForGroup } from "../scopes";
import { groupGames } from "./group-games";
import type { Arrival, ListRule, Outcome, Policy } from "./policy";

// A group holds its own records, and a member may change any of them. It reaches nothing else on the phone.

type WholeList = Exclude<RecordList, "games">;

const groupOfRecord = (list: WholeList, record: unknown): unknown =>
  list === "groups" ? (record as { id: string }).id : groupOf(record as Filed);

/**
 * Readies a player who was met at a table or in a link to become the group's. What this phone has called them stays
 * here, in a player of its own who is the same person.
 */
async function handOver(db: Database, room: Room, stored: unknown, copy: unknown): Promise<void> {
  const [own, theirs] = [readPlayer(stored), readPlayer(copy)];
  if (!own.ok || !theirs.ok) return;
  const { id, name, colour, aliasOf, hidden, removed, format, editedAt } = own.value;
  const double = { format, id: fingerprint([null, id]), name, colour, aliasOf, hidden, editedAt, sameAs: id };
  if (aliasOf === null && !hidden && !removed && !(await db.players.get(double.id))) await putPlayer(db, double);
  const sameAs = own.value.sameAs ?? aliasOf;
  await putRecords(db, "players", [{ ...theirs.value, hidden, ...(sameAs && { sameAs }) }], [], room.id);
}

/** Puts the group's own version of each record in place of the one that is here. This phone's choices stay. */
function takeGroupsVersions(list: WholeList): ListRule["giveWay"] {
  return async (db, room, arrivals) => {
    const [group, stored] = await Promise.all([groupOfRoom(db, room), db[list].bulkGet(arrivals.map(({ id }) => id))]);
    const versions = arrivals.flatMap(({ id, changes }, index) => {
      const own = readRecordOf(list, stored[index]);
      if (!own.ok || groupOfRecord(list, own.value) !== group) return [];
      return readRecordOf(list, {
        ...fromRoomOf(list, changes[0]?.record ?? {}, "group"),
        ...keptFrom(list, own.value, "group"),
        id,
      });
    });
    await putRecords(db, list, successes(versions), [], room.id);
  };
}

/** A list whose records travel whole. */
function wholeRecords(list: WholeList): ListRule {
  return {
    ...(list === "groups" && { leads: true }),
    // An evening's notes add up, as a game's deals do.
    ...(list !== "evenings" && { giveWay: takeGroupsVersions(list) }),

    async ids(db, room) {
      const group = await groupOfRoom(db, room);
      return group === null ? [] : recordIdsOf(db, list, group);
    },

    async outgoing(db, room, ids) {
      const [group, stored] = await Promise.all([groupOfRoom(db, room), db[list].bulkGet([...ids])]);
      const players = list === "players" ? await loadPlayers(db) : new Map<string, never>();
      return stored.map((raw) => {
        const read = readRecordOf(list, raw);
        if (!read.ok || group === null || groupOfRecord(list, read.value) !== group) return null;
        const { value } = read;
        return { record: "aliasOf" in value ? playerForGroup(value, players) : forRoom(list, value, "group") };
      });
    },

    async take(db, room, arrivals) {
      const [group, stored] = await Promise.all([
        groupOfRoom(db, room),
        db[list].bulkGet(arrivals.map(({ id }) => id)),
      ]);
      if (group === null) return arrivals.map(() => "elsewhere");
      const filing = list === "groups" ? {} : { groupId: group };
      const copies: object[] = [];
      const outcomes = new Map<string, Outcome>();
      for (const [index, { id, changes }] of arrivals.entries()) {
        const own = stored[index];
        const made = changes.map(({ record = {} }) => ({ ...fromRoomOf(list, record, "group"), id, ...filing }));
        const home: unknown = list === "groups" ? id : own ? groupOfRecord(list, own) : group;
        const isMet = list === "players" && home === null;
        if (isMet) await handOver(db, room, own, at(made, 0));
        if (home === group || isMet) copies.push(...made);
        else outcomes.set(id, "elsewhere");
      }
      // An evening that was erased here while this phone was no member is still the group's.
      const missing = list === "evenings" ? arrivals.filter((_, index) => !stored[index]) : [];
      await eraseRecords(db, { erased: missing.map(({ id }) => markerId("evenings", id)) });
      await mergeIn(db, { [list]: copies }, fromRoom(room.id, WHERE_POSSIBLE), {
        onChange: (change) => void (change.kind === "skipped" && outcomes.set(change.id, "damaged")),
      });
      return arrivals.map(({ id }) => outcomes.get(id) ?? "applied");
    },
  };
}

/** Notes that a second phone has the room's secret, which would then outlive this one. */
async function noteSecondPhone(db: Database, room: Room): Promise<void> {
  const membership = await loadMembership(db, await groupOfRoom(db, room));
  if (membership?.room === room.id && !membership.elsewhere) {
    await putRoomRow(db, "memberships", { ...membership, elsewhere: true });
  }
}

/** Far more than a club has, and few enough that a faulty phone cannot swell the row. */
const MOST_MEMBERS = 500;

async function noteMembers(db: Database, room: Room, arrivals: readonly Arrival[]): Promise<void> {
  const membership = await loadMembership(db, await groupOfRoom(db, room));
  if (membership?.room !== room.id) return;
  const heard = arrivals.map(({ id, changes }) => {
    const name = changes.at(-1)?.record?.name;
    return { id, name: typeof name === "string" && !isLonger(name, MAX_NAME) ? name : "" };
  });
  const members = new Map([...(membership.members ?? []), ...heard].map((member) => [member.id, member]));
  await putRoomRow(db, "memberships", { ...membership, members: [...members.values()].slice(0, MOST_MEMBERS) });
}

/** Each phone that joins says so, and by what name. */
const phones: ListRule = {
  ids: () => Promise.resolve([thisPhone()]),
  outgoing(_, __, ids) {
    const record = { id: thisPhone(), ...(phoneName.get() && { name: phoneName.get() }) };
    return Promise.resolve(ids.map((id) => (id === record.id ? { record } : null)));
  },
  async take(db, room, arrivals) {
    const others = arrivals.filter(({ id }) => id !== thisPhone());
    if (others.length > 0) {
      await noteSecondPhone(db, room);
      await noteMembers(db, room, others);
    }
    return arrivals.map(() => "applied");
  },
};

export const GROUP: Policy = {
  lists: new Map([
    ...GROUP_LISTS.map((list) => [list, wholeRecords(list)] as const),
    ["games", groupGames],
    ["phones", phones],
  ]),
  lifetime: Infinity,
  notePeer: noteSecondPhone,
};
