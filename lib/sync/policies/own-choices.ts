import * as z from "zod/mini";
import { EVERYTHING } from "../../format";
import { canonicalJson, sameJson } from "../../json";
import { localNames, localValue } from "../../platform/local-value";
import { readPlayer } from "../../records";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import {
  type Choice,
  choiceId,
  choiceSchema,
  erasedFrom,
  loadChoices,
  loadOwnRoom,
} from "../../storage/queries/own-copy";
import { departureSchema, type Room } from "../../storage/queries/room-state";
import { readable } from "../../storage/rooms";
import { eraseRecords, putRecords, putRoomRow, queueFor } from "../../storage/write";
import { groupSecrets, tableSecrets } from "./own-secrets";
import type { ChoiceKind, ListRule } from "./policy";

// What a person's own copy holds besides records. No command has to report a choice: it is noted by comparing what
// the phone has with what it had.

/** Not drafts, what has been said on this device, or the phone's id. */
const TRAVELS =
  /^(language|theme|keep-awake|read-aloud|points-pad|phone-name|last-group|shown-group|known-apart|seat:.+)$/;
const setting = (name: string): ReturnType<typeof localValue<unknown>> => localValue(name, z.unknown(), null);

export function settingsToCopy(): Map<string, unknown> {
  return new Map(
    localNames()
      .filter((name) => TRAVELS.test(name))
      .sort()
      .map((name) => [name, setting(name).get()]),
  );
}

const settings: ChoiceKind = {
  current: () => Promise.resolve(settingsToCopy()),
  apply(_, __, name, value) {
    if (TRAVELS.test(name)) setting(name).set(value ?? undefined);
    return Promise.resolve(TRAVELS.test(name));
  },
};

const playerChoiceSchema = z.object({
  hidden: z.boolean(),
  removed: z.optional(z.literal(true)),
  sameAs: z.optional(z.string()),
});

const players: ChoiceKind = {
  async current(db) {
    const all = successes((await db.players.toArray()).map(readPlayer));
    const chosen = all.filter(({ hidden, removed, sameAs }) => hidden || removed || sameAs);
    return new Map(chosen.map((player) => [player.id, playerChoiceSchema.parse(player)]));
  },
  async apply(db, room, id, value) {
    const [own, chosen] = [
      readPlayer(await db.players.get(id)),
      playerChoiceSchema.safeParse(value ?? { hidden: false }),
    ];
    if (!own.ok || !chosen.success) return false;
    const player = readPlayer(
      JSON.parse(JSON.stringify({ ...own.value, removed: undefined, sameAs: undefined, ...chosen.data })),
    );
    if (player.ok) await putRecords(db, "players", [player.value], [], room.id);
    return player.ok;
  },
};

/** A group may not have heard of a move when the phone that made it is lost. */
const departures: ChoiceKind = {
  async current(db) {
    const rows = readable(departureSchema, await db.departures.toArray());
    return new Map(rows.map(({ id, move }) => [id.replace(" ", "/"), move]));
  },
  async apply(db, _, key, value) {
    const id = key.replace("/", " ");
    const [group = "", game = ""] = id.split(" ");
    const row = departureSchema.safeParse({ id, move: value }).data;
    if (row) await putRoomRow(db, "departures", row);
    else await eraseRecords(db, { departures: [id] });
    await queueFor(db, group, "games", [game]);
    return true;
  },
};

const KINDS = new Map([
  ["setting", settings],
  ["player", players],
  ["group", groupSecrets],
  ["table", tableSecrets],
  ["departure", departures],
]);

/** The choice that says which copy took a room's place. Only that room is told. */
export const movedFrom = (room: string): string => `moved-from ${room}`;

/** Such a choice outlasts the phone's copy, since its room may have yet to hear it. */
export const isForOneRoom = (name: string): boolean =>
  [movedFrom(""), erasedFrom("")].some((start) => name.startsWith(start));

/** Call it inside `write`. */
export async function choose(db: Database, name: string, value: unknown): Promise<void> {
  const id = choiceId(name);
  const [old] = await loadChoices(db, [id]);
  const next = old ? old.clock + 1 : 0;
  const clock = partsOf(name).kind?.yields?.(value) ? next : Math.max(Date.now(), next);
  await putRoomRow(db, "choices", { id, name, value, clock, local: value });
  await queueFor(db, EVERYTHING, "choices", [id]);
}

function partsOf(name: string): { kind: ChoiceKind | undefined; key: string } {
  const [kind = "", key = ""] = name.split(" ");
  return { kind: KINDS.get(kind), key };
}

/** Applies the choices that have come from another device. One whose player is not here yet stays due. */
async function applyDue(db: Database, room: Room, rows: readonly Choice[]): Promise<void> {
  for (const row of rows.filter(({ local }) => local === undefined)) {
    const { kind, key } = partsOf(row.name);
    if (!kind || !(await kind.apply(db, room, key, row.value ?? null))) continue;
    await putRoomRow(db, "choices", { ...row, local: (await kind.current(db)).get(key) ?? null });
  }
}

/** Call it inside `write`. Notes what has been chosen here since the last time. */
export async function noteChoices(db: Database, room: Room): Promise<void> {
  await applyDue(db, room, await loadChoices(db));
  const rows = new Map((await loadChoices(db)).map((row) => [row.name, row]));
  for (const [prefix, kind] of KINDS) {
    const current = new Map([...(await kind.current(db))].map(([key, value]) => [`${prefix} ${key}`, value]));
    for (const name of new Set([
      ...current.keys(),
      ...[...rows.keys()].filter((each) => partsOf(each).kind === kind),
    ])) {
      const [row, value] = [rows.get(name), current.get(name) ?? null];
      const isDue = row !== undefined && row.local === undefined;
      if (!isDue && !sameJson(value, row?.local ?? null)) await choose(db, name, value);
    }
  }
}

type Dated = z.infer<typeof choiceSchema>;
const isLater = (a: Dated, b: Dated): boolean =>
  a.clock === b.clock ? canonicalJson(a.value ?? null) > canonicalJson(b.value ?? null) : a.clock > b.clock;

export const choices: ListRule = {
  ids: (db) => db.choices.toCollection().primaryKeys(),

  async outgoing(db, room, ids) {
    const [own, rows] = await Promise.all([loadOwnRoom(db), loadChoices(db, ids)]);
    const belongs = ({ name }: Choice): boolean =>
      name === erasedFrom(room.id) || (own?.id === room.id ? !isForOneRoom(name) : name === movedFrom(room.id));
    return ids.map((id) => {
      const row = rows.find((each) => each.id === id);
      return row && belongs(row) ? { record: choiceSchema.parse(row) } : null;
    });
  },

  async take(db, room, arrivals) {
    const known = await loadChoices(
      db,
      arrivals.map(({ id }) => id),
    );
    const read = arrivals.map(({ changes }) => changes.map(({ record }) => choiceSchema.safeParse(record).data));
    const news = arrivals.flatMap(({ id }, index): Choice[] => {
      const old = known.find((row) => row.id === id);
      const copies = (read[index] ?? []).flatMap((copy) => (copy && choiceId(copy.name) === id ? copy : []));
      const latest = copies.reduce<Dated | undefined>((a, b) => (a && !isLater(b, a) ? a : b), old);
      if (!latest) return [];
      const { outranks } = partsOf(latest.name).kind ?? {};
      const best = [old ?? [], ...copies].flat().reduce((a, b) => (outranks?.(b.value, a.value) ? b : a), latest);
      if (best !== latest) return [{ id, name: best.name, value: best.value, clock: latest.clock + 1 }];
      return latest === old ? [] : [{ ...latest, id }];
    });
    for (const row of news) await putRoomRow(db, "choices", row);
    await queueFor(
      db,
      EVERYTHING,
      "choices",
      news.map(({ id }) => id),
      room.id,
    );
    await applyDue(db, room, news);
    return read.map((copies) => (copies.includes(undefined) ? "damaged" : "applied"));
  },
};
