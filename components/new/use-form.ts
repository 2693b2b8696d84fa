import { useState } from "react";
import { keepForm } from "@/lib/commands/new-game";
import { checkRules, type Rules } from "@/lib/hearts";
import { isThisEvening } from "@/lib/platform/clock";
import { keptForm } from "@/lib/storage/new-game-form";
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

/** What was typed earlier this evening, unless a game has been started since. */
function firstForm({ seats, rules, lastId, groupId }: Setup): Form {
  const typed = keptForm.get();
  if (!typed || typed.after !== (lastId ?? groupId) || !isThisEvening(typed.at))
    return { seats, aside: [], rules, dealerKey: 0 };
  const checked = checkRules(typed.rules);
  return {
    seats: typed.seats,
    aside: typed.aside,
    rules: checked.ok ? checked.value : rules,
    dealerKey: typed.dealerKey,
  };
}

/** The form, which outlasts a reload and a look at another screen. */
export function useForm(setup: Setup): [Form, (change: Partial<Form>) => void] {
  const [form, setForm] = useState(() => firstForm(setup));

  function change(changed: Partial<Form>): void {
    const next = { ...form, ...changed };
    setForm(next);
    // A half-typed target must not cost the other rules.
    const rules = [next.rules, form.rules, keptForm.get()?.rules].find((candidate) => checkRules(candidate).ok) ?? null;
    keepForm({ ...next, rules, after: setup.lastId ?? setup.groupId });
  }

  return [form, change];
}
