import type { Tap } from "@/lib/entry";
import { type Card, neighbour } from "@/lib/hearts";
import type { EntryView } from "./entry-view";

/** By the English and the Swedish initial. */
const CARD_KEYS: Record<string, Card> = { q: "QS", d: "QS", k: "KS", a: "AS", e: "AS", t: "TD", j: "JD" };

/** The tap that a key stands for. Cards and Rest go to the chosen row. */
export function tapForKey({ key, code, shiftKey }: KeyboardEvent, { position, asked, draft }: EntryView): Tap | null {
  const { seating } = position;
  const place = draft.active;
  // On a French keyboard Shift is what gives the digit, so the character decides first.
  const hearts = /^\d$/.test(key)
    ? Number(key)
    : shiftKey && /^Digit[0-3]$/.test(code)
      ? 10 + Number(code.at(-1))
      : null;
  if (hearts !== null) return { type: "count", hearts };
  const card = CARD_KEYS[key.toLowerCase()];
  if (card && asked.others.includes(card)) return { type: "card", card, place };
  if (key.toLowerCase() === "r") return { type: "rest", place };
  if (key === "ArrowDown") return { type: "choose", place: neighbour(seating, place) };
  if (key === "ArrowUp") return { type: "choose", place: neighbour(seating, place, seating.length - 1) };
  return key === "Backspace" || key === "Delete" ? { type: "clear" } : null;
}
