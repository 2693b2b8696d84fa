import * as z from "zod/mini";
import { isTime } from "../dates";
import { count, date, filed, history, id, moment, stamp, stampSchema } from "../format/fields";
import { rowSchema, rulesSchema } from "../hearts";
import { at } from "../lists";
import { drawnSchema, timerSchema } from "./drawn";
import { ENDINGS, type Entry, FOLLOWING_STARTS, type Game } from "./types";
import { repeatAnswersSchema, sourceSchema } from "./source";

const ids = z.array(id);
const place = { playerId: z.nullable(id), name: z.string() };
const person = z.strictObject({ ...place, key: id });
const newRules = { rules: rulesSchema, changed: z.optional(z.array(z.string())) };
const mark = z.optional(z.literal(true));
const start = z.nullable(z.union([z.number(), z.enum(FOLLOWING_STARTS)]));
const header = { id, ...stamp, after: ids, at: moment, who: z.optional(ids), away: z.optional(z.array(count)) };

const FORMAT_1_ACTIONS = [
  { type: z.literal("record"), row: rowSchema },
  { type: z.enum(["insert", "correct"]), target: id, row: rowSchema },
  { type: z.enum(["remove", "undo"]), target: id },
  { type: z.literal("seating"), seating: z.array(count) },
  { type: z.literal("rules"), ...newRules },
  { type: z.literal("turn"), dealer: count, passStep: count },
  { type: z.literal("carry"), totals: z.array(z.number()), deals: count, dealer: count, headStart: mark },
  { type: z.literal("end"), how: z.enum(ENDINGS) },
  { type: z.literal("reopen") },
  { type: z.literal("settle"), drops: ids },
];

const FORMAT_2_ACTIONS = [
  ...FORMAT_1_ACTIONS.slice(0, -1),
  { type: z.literal("join"), person, beside: id, total: start, resumes: mark, ...newRules },
  { type: z.literal("start"), target: id, total: start },
  { type: z.literal("leave"), from: id, resumes: mark, ...newRules },
  { type: z.literal("take-over"), person, from: id },
  { type: z.literal("answer"), keep: ids, drop: ids, apart: mark },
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
const format2Entry = entriesOf(header, FORMAT_2_ACTIONS);
// Not a union, which would try every entry of a long history against the wrong format first.
export const entrySchema = z.custom<Entry>(
  (entry) => ("parent" in Object(entry) ? format1Entry : format2Entry).safeParse(entry).success,
);

export const deletionSchema = z.strictObject({ ...stamp, seen: z.union([ids, count]) });
export const moveSchema = z.strictObject({
  ...stamp,
  at: z.optional(moment),
  gone: z.optional(moment),
  seen: z.optional(ids),
});
export const rosterSchema = z.array(z.strictObject(place));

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
  deletedEdit: z.optional(deletionSchema),
  renamed: z.optional(z.array(z.strictObject({ ...place, key: id, ...stamp }))),
  phones: z.optional(z.array(z.strictObject({ ...stamp, name: z.string() }))),
  visiting: z.optional(z.literal(true)),
  groupEdit: z.optional(moveSchema),
  history,
  source: z.optional(sourceSchema),
  repeatAnswers: z.optional(repeatAnswersSchema),
  drawn: z.optional(drawnSchema),
  timer: z.optional(timerSchema),
  log: z.array(entrySchema),
});
