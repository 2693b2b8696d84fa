import { groupOf } from "../format";
import type { Game } from "../protocol";
import type { Player, Players, RecordList, RecordOf } from "../records";
import type { Fields } from "./payload";

/** How far a field travels. Each scope also reaches the rooms of those before it. */
const SCOPES = ["phone", "own", "group", "table"] as const;
export type FieldScope = (typeof SCOPES)[number];

type Stored<List extends RecordList> = List extends "games" ? Game : RecordOf<List>;

const SHARED = { format: "group", id: "group", editedAt: "group", edits: "group", history: "group" } as const;
/** A group's room says itself which group its records are in. */
const FILED = { ...SHARED, groupId: "own" } as const;

/** Every field of every record. A new field does not compile until it is here, and a new list likewise. */
const FIELDS: { [List in RecordList]: Record<keyof Stored<List>, FieldScope> } = {
  games: {
    format: "table",
    id: "table",
    rules: "table",
    roster: "table",
    firstDealer: "table",
    date: "table",
    time: "table",
    dateEdit: "table",
    createdAt: "table",
    editedAt: "table",
    renamed: "table",
    phones: "table",
    drawn: "table",
    timer: "table",
    log: "table",
    deletedAt: "group",
    deletedEdit: "group",
    groupEdit: "group",
    history: "group",
    source: "group",
    repeatAnswers: "group",
    groupId: "own",
    visiting: "own",
  },
  players: { ...FILED, name: "group", colour: "group", aliasOf: "group", hidden: "own", removed: "own", sameAs: "own" },
  evenings: { ...FILED, night: "group", cameWith: "group", wordings: "group", attendance: "group", plan: "group" },
  houseRules: { ...FILED, name: "group", rules: "group", deleted: "group" },
  seasons: {
    ...FILED,
    name: "group",
    dates: "group",
    rankBy: "group",
    points: "group",
    minGames: "group",
    deleted: "group",
  },
  groups: { ...SHARED, name: "group" },
};

/** What stands in for a field that a record must have, where that field does not travel. */
const BLANKS: Partial<Record<RecordList, Fields>> = { games: { deletedAt: null }, players: { hidden: false } };

function travelsTo(list: RecordList, scope: FieldScope, undeclared: FieldScope): (field: [string, unknown]) => boolean {
  const declared = new Map<string, FieldScope>(Object.entries(FIELDS[list]));
  return ([field]) => SCOPES.indexOf(declared.get(field) ?? undeclared) >= SCOPES.indexOf(scope);
}

function cut(list: RecordList, record: object, scope: FieldScope, undeclared: FieldScope): Fields {
  const travels = travelsTo(list, scope, undeclared);
  return { ...BLANKS[list], ...Object.fromEntries(Object.entries(record).filter(travels)) };
}

/** A record as a room of this scope may have it. A field that declares nothing stays on the phone. */
export function forRoom(list: RecordList, record: object, scope: FieldScope): Fields {
  return cut(list, record, scope, "phone");
}

/** A record that has arrived, without what such a room has no say in. A field that is unknown is left to its reader. */
export function fromRoomOf(list: RecordList, record: object, scope: FieldScope): Fields {
  return cut(list, record, scope, scope);
}

/** The fields of a record that a room of this scope never gets. */
export function keptFrom(list: RecordList, record: object, scope: FieldScope): Fields {
  const travels = travelsTo(list, scope, scope);
  return Object.fromEntries(Object.entries(record).filter((field) => !travels(field)));
}

/** A player without this phone's own choices, and without any match outside their group. */
export function playerForGroup(player: Player, players: Players): Fields {
  const shared = forRoom("players", player, "group");
  const other = players.get(player.aliasOf ?? "");
  if (!other || groupOf(other) === groupOf(player)) return shared;
  return { ...shared, aliasOf: null, edits: { ...player.edits, aliasOf: undefined } };
}
