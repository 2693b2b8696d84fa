import * as z from "zod/mini";
import { rowSchema, rulesSchema } from "../hearts";
import { isDate, isTime, LAST_MOMENT } from "./dates";
import { COLOUR_COUNT, ENDINGS, type Evening, FORMAT, type Game, type HouseRules, type Player } from "./records";

function whole(max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.refine((value) => Number.isInteger(value) && value >= 0 && value <= max));
}

const id = z.string().check(z.refine((text) => /^[\w-]{1,64}$/.test(text)));
const date = z.string().check(z.refine(isDate));
const moment = whole(LAST_MOMENT);
const count = whole(Number.MAX_SAFE_INTEGER);
const record = { format: z.literal(FORMAT), id };
const entry = { id, parent: z.nullable(id), at: moment };

const entrySchema = z.discriminatedUnion("type", [
  z.strictObject({ ...entry, type: z.literal("record"), row: rowSchema }),
  z.strictObject({ ...entry, type: z.enum(["insert", "correct"]), target: id, row: rowSchema }),
  z.strictObject({ ...entry, type: z.enum(["remove", "undo"]), target: id }),
  z.strictObject({ ...entry, type: z.literal("seating"), seating: z.array(count) }),
  z.strictObject({ ...entry, type: z.literal("rules"), rules: rulesSchema }),
  z.strictObject({ ...entry, type: z.literal("turn"), dealer: count, passStep: count }),
  z.strictObject({ ...entry, type: z.literal("carry"), totals: z.array(z.number()), deals: count, dealer: count }),
  z.strictObject({ ...entry, type: z.literal("end"), how: z.enum(ENDINGS) }),
  z.strictObject({ ...entry, type: z.literal("reopen") }),
  z.strictObject({ ...entry, type: z.literal("settle"), drops: z.array(id) }),
]);

export const rosterSchema = z.array(z.strictObject({ playerId: z.nullable(id), name: z.string() }));

// Strict throughout: a plain object would strip a key that it does not know, and the next write would lose it.
export const gameSchema: z.ZodMiniType<Game> = z.strictObject({
  ...record,
  rules: rulesSchema,
  roster: rosterSchema,
  firstDealer: count,
  date,
  time: z.nullable(z.string().check(z.refine(isTime))),
  eveningId: id,
  createdAt: moment,
  deletedAt: z.nullable(moment),
  editedAt: z.strictObject({ roster: moment, date: moment, deleted: moment }),
  log: z.array(entrySchema),
});

export const playerSchema: z.ZodMiniType<Player> = z.strictObject({
  ...record,
  name: z.string(),
  colour: whole(COLOUR_COUNT - 1),
  hidden: z.boolean(),
  aliasOf: z.nullable(id),
  editedAt: moment,
});

export const eveningSchema: z.ZodMiniType<Evening> = z.strictObject({
  ...record,
  night: date,
  place: z.string(),
  note: z.string(),
  editedAt: moment,
});

export const houseRulesSchema: z.ZodMiniType<HouseRules> = z.strictObject({
  ...record,
  name: z.string(),
  rules: rulesSchema,
  deleted: z.boolean(),
  editedAt: moment,
});
