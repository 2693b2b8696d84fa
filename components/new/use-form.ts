import { useState } from "react";
import * as z from "zod/mini";
import { checkRules, RANGES, type Rules } from "@/lib/hearts";
import { isThisEvening } from "@/lib/platform/clock";
import { localValue } from "@/lib/platform/local-value";
import type { Setup, SetupSeat } from "./setup";

/** All that has been typed and chosen in New game. */
export interface Form {
  seats: SetupSeat[];
  /** Those whom a variant for fewer has no seat for. They come back with the next variant. */
  aside: SetupSeat[];
  /** Kept as chosen, so that passing through another size of table on the way loses nothing. */
  rules: Rules;
  dealerKey: number;
}

const seatsSchema = z
  .array(z.object({ key: z.int(), name: z.string(), pick: z.nullable(z.string()) }))
  .check(z.maxLength(RANGES.players.max));

const keptSchema = z.object({
  seats: seatsSchema.check(z.minLength(RANGES.players.min)),
  aside: seatsSchema,
  rules: z.unknown(),
  dealerKey: z.number(),
  /** The latest game when this was typed, and when that was. */
  after: z.nullable(z.string()),
  at: z.number(),
});

const kept = localValue<z.infer<typeof keptSchema> | null>("new-game", keptSchema, null);

/** What was typed earlier this evening, unless a game has been started since. */
function firstForm({ seats, rules, dealerKey, lastId }: Setup): Form {
  const typed = kept.get();
  if (!typed || typed.after !== lastId || !isThisEvening(typed.at)) return { seats, aside: [], rules, dealerKey };
  const checked = checkRules(typed.rules);
  return {
    seats: typed.seats,
    aside: typed.aside,
    rules: checked.ok ? checked.value : rules,
    dealerKey: typed.dealerKey,
  };
}

export function forgetForm(): void {
  kept.set(undefined);
}

/** The form, which outlasts a reload and a look at another screen. */
export function useForm(setup: Setup): [Form, (change: Partial<Form>) => void] {
  const [form, setForm] = useState(() => firstForm(setup));

  function change(changed: Partial<Form>): void {
    const next = { ...form, ...changed };
    setForm(next);
    // A half-typed target must not cost the other rules.
    const rules = [next.rules, form.rules, kept.get()?.rules].find((candidate) => checkRules(candidate).ok) ?? null;
    kept.set({ ...next, rules, after: setup.lastId, at: Date.now() });
  }

  return [form, change];
}
