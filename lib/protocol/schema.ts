import * as z from "zod/mini";
import { rowSchema, rulesSchema } from "../hearts";
import { at } from "../lists";
import { isDate, isTime, LAST_MOMENT } from "./dates";
import {
  COLOUR_COUNT,
  ENDINGS,
  type Entry,
  type Evening,
  EVENING_FIELDS,
  FORMAT,
  type Game,
  type Group,
  GROUP_FIELDS,
  HOUSE_RULES_FIELDS,
  type HouseRules,
  type Player,
  PLAYER_FIELDS,
  RANKINGS,
  type Season,
  SEASON_FIELDS,
  type Stamp,
} from "./records";

function whole(max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.refine((value) => Number.isInteger(value) && value >= 0 && value <= max));
}

const id = z.string().check(z.refine((text) => /^[\w-]{1,64}$/.test(text)));
const date = z.string().check(z.refine(isDate));
const moment = whole(LAST_MOMENT);
const count = whole(Number.MAX_SAFE_INTEGER);
const record = { format: z.literal(FORMAT), id };
const filed = { ...record, groupId: z.optional(z.nullable(id)) };
const stamp = { clock: count, by: id };
const stampSchema = z.strictObject(stamp);
const ids = z.array(id);
const place = { playerId: z.nullable(id), name: z.string() };
const person = z.strictObject({ ...place, key: id });
const newRules = { rules: rulesSchema, changed: z.optional(z.array(z.string())) };
const envelope = { id, ...stamp, after: ids, at: moment, who: z.optional(ids), away: z.optional(z.array(count)) };

const FORMAT_1_ACTIONS = [
  { type: z.literal("record"), row: rowSchema },
  { type: z.enum(["insert", "correct"]), target: id, row: rowSchema },
  { type: z.enum(["remove", "undo"]), target: id },
  { type: z.literal("seating"), seating: z.array(count) },
  { type: z.literal("rules"), ...newRules },
  { type: z.literal("turn"), dealer: count, passStep: count },
  { type: z.literal("carry"), totals: z.array(z.number()), deals: count, dealer: count },
  { type: z.literal("end"), how: z.enum(ENDINGS) },
  { type: z.literal("reopen") },
  { type: z.literal("settle"), drops: ids },
];

const FORMAT_2_ACTIONS = [
  ...FORMAT_1_ACTIONS.slice(0, -1),
  { type: z.literal("join"), person, beside: id, total: z.nullable(z.number()), ...newRules },
  { type: z.literal("leave"), from: id, ...newRules },
  { type: z.literal("take-over"), person, from: id },
  { type: z.literal("answer"), keep: ids, drop: ids, apart: z.optional(z.literal(true)) },
  {
    type: z.literal("setup"),
    rules: rulesSchema,
    people: z.array(person),
    dealer: id,
    knew: z.strictObject({ rules: count, people: count, dealer: count }),
  },
  { type: z.literal("newer"), format: count, action: z.optional(z.unknown()) },
];

function entriesOf(around: z.core.$ZodLooseShape, actions: readonly z.core.$ZodLooseShape[]): z.ZodMiniType {
  const shapes = actions.map((action) => z.strictObject({ ...around, ...action }));
  return z.discriminatedUnion("type", [at(shapes, 0), ...shapes.slice(1)]);
}

const format1Entry = entriesOf({ id, parent: z.nullable(id), at: moment }, FORMAT_1_ACTIONS);
const format2Entry = entriesOf(envelope, FORMAT_2_ACTIONS);
// Not a union, which would try every entry of a long history against the wrong format first.
const entrySchema = z.custom<Entry>(
  (entry) => ("parent" in Object(entry) ? format1Entry : format2Entry).safeParse(entry).success,
);

export const rosterSchema = z.array(z.strictObject(place));

function edited<Field extends string>(
  fields: readonly [Field, ...Field[]],
): { editedAt: typeof moment; edits: z.ZodMiniOptional<z.ZodMiniType<Partial<Record<Field, Stamp>>>> } {
  return { editedAt: moment, edits: z.optional(z.partialRecord(z.enum(fields), stampSchema)) };
}

// Strict throughout: a plain object would strip a key that it does not know, and the next write would lose it.
export const gameSchema: z.ZodMiniType<Game> = z.strictObject({
  ...filed,
  rules: rulesSchema,
  roster: rosterSchema,
  firstDealer: count,
  date: z.nullable(date),
  time: z.nullable(z.string().check(z.refine(isTime))),
  createdAt: moment,
  deletedAt: z.nullable(moment),
  editedAt: z.strictObject({ roster: moment, date: moment, deleted: moment }),
  dateEdit: z.optional(stampSchema),
  deletedEdit: z.optional(z.strictObject({ ...stamp, seen: count })),
  renamed: z.optional(z.array(z.strictObject({ ...place, key: id, ...stamp }))),
  phones: z.optional(z.array(z.strictObject({ ...stamp, name: z.string() }))),
  visiting: z.optional(z.literal(true)),
  groupEdit: z.optional(z.strictObject({ ...stamp, gone: z.optional(moment) })),
  log: z.array(entrySchema),
});

export const groupSchema: z.ZodMiniType<Group> = z.strictObject({
  ...record,
  name: z.string(),
  ...edited(GROUP_FIELDS),
});

export const playerSchema: z.ZodMiniType<Player> = z.strictObject({
  ...filed,
  name: z.string(),
  colour: whole(COLOUR_COUNT - 1),
  hidden: z.boolean(),
  removed: z.optional(z.literal(true)),
  aliasOf: z.nullable(id),
  sameAs: z.optional(id),
  ...edited(PLAYER_FIELDS),
});

export const eveningSchema: z.ZodMiniType<Evening> = z.strictObject({
  ...filed,
  night: date,
  cameWith: z.nullable(id),
  wordings: z.array(
    z.strictObject({ id, field: z.enum(["place", "note"]), text: z.string(), clock: count, by: z.nullable(id) }),
  ),
  attendance: z.optional(z.array(z.strictObject({ playerId: id, here: z.boolean(), ...stamp }))),
  ...edited(EVENING_FIELDS),
});

export const houseRulesSchema: z.ZodMiniType<HouseRules> = z.strictObject({
  ...filed,
  name: z.string(),
  rules: rulesSchema,
  deleted: z.boolean(),
  ...edited(HOUSE_RULES_FIELDS),
});

export const seasonSchema: z.ZodMiniType<Season> = z.strictObject({
  ...record,
  groupId: z.nullable(id),
  name: z.string(),
  dates: z.strictObject({ from: date, to: date }).check(z.refine(({ from, to }) => from <= to)),
  rankBy: z.enum(RANKINGS),
  points: z.array(z.number()).check(z.refine(({ length }) => length >= 2)),
  minGames: count,
  deleted: z.boolean(),
  ...edited(SEASON_FIELDS),
});
