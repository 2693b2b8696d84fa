import * as z from "zod/mini";
import type { Stamp } from "../format";
import {
  count,
  date,
  filed,
  history,
  id,
  moment,
  placePoints,
  record,
  stamp,
  stampSchema,
  whole,
} from "../format/fields";
import { rulesSchema } from "../hearts";
import {
  COLOUR_COUNT,
  type Evening,
  EVENING_FIELDS,
  type Group,
  GROUP_FIELDS,
  HOUSE_RULES_FIELDS,
  type HouseRules,
  NIGHT_ENDINGS,
  type Player,
  PLAYER_FIELDS,
  RANKINGS,
  type Season,
  SEASON_FIELDS,
} from "./types";

function edited<Field extends string>(
  fields: readonly [Field, ...Field[]],
): {
  editedAt: typeof moment;
  history: typeof history;
  edits: z.ZodMiniOptional<z.ZodMiniType<Partial<Record<Field, Stamp>>>>;
} {
  return { editedAt: moment, history, edits: z.optional(z.partialRecord(z.enum(fields), stampSchema)) };
}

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
  plan: z.optional(
    z.strictObject({
      name: z.string(),
      rounds: z.nullable(count),
      ending: z.enum(NIGHT_ENDINGS),
      points: placePoints,
      ...stamp,
    }),
  ),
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
  points: placePoints,
  minGames: count,
  deleted: z.boolean(),
  ...edited(SEASON_FIELDS),
});
