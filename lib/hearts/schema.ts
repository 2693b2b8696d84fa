import * as z from "zod/mini";
import { DECK } from "./cards";
import { MOON_CHOICES, type Row } from "./deal";
import { PASSES } from "./passing";
import {
  BONUS_CARDS,
  EXACT_TARGETS,
  KITTIES,
  LEADS,
  MOON_RULES,
  PARTNERSHIPS,
  PRESET_KEYS,
  type Rules,
  TIE_RULES,
} from "./rules";

// Shapes only. What the numbers may be is for `checkRules` and `readDeal`, which can say why.
const card = z.enum(DECK);
const byCard = z.partialRecord(card, z.number());
const numbers = z.array(z.number());

export const rulesSchema: z.ZodMiniType<Rules> = z.strictObject({
  preset: z.enum(PRESET_KEYS),
  players: z.number(),
  values: byCard,
  bonus: z.nullable(z.enum(BONUS_CARDS)),
  moon: z.enum(MOON_RULES),
  moonValue: z.number(),
  sun: z.boolean(),
  target: z.nullable(z.number()),
  maxDeals: z.nullable(z.number()),
  exactTarget: z.enum(EXACT_TARGETS),
  ties: z.enum(TIE_RULES),
  passes: z.array(z.enum(PASSES)),
  passCount: z.number(),
  removed: z.array(card),
  lead: z.enum(LEADS),
  pointsOnFirstTrick: z.boolean(),
  queenBreaksHearts: z.boolean(),
  heartsMustBreak: z.boolean(),
  dummy: z.boolean(),
  blind: z.number(),
  decks: z.optional(z.literal(2)),
  partners: z.nullish(z.enum(PARTNERSHIPS)),
  moonNeedsBonus: z.optional(z.boolean()),
  kitty: z.nullish(z.enum(KITTIES)),
  stake: z.nullish(z.number()),
  stakeUnit: z.nullish(z.string()),
});

export const rowSchema: z.ZodMiniType<Row> = z.union([
  z.strictObject({
    hearts: z.optional(numbers),
    cards: z.optional(z.partialRecord(card, z.union([z.number(), numbers]))),
    moon: z.optional(z.enum(MOON_CHOICES)),
    sun: z.optional(z.boolean()),
  }),
  z.strictObject({ written: numbers }),
  z.strictObject({ adjust: numbers, note: z.optional(z.string()) }),
]);
