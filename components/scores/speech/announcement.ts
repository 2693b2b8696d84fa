import { passAt } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import type { Language } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { reminderText } from "../rules/reminder-messages";
import { lineText, moonText, scorersOf, totalsText } from "../sheet/line-text";
import { sheetText } from "../sheet/sheet-messages";

/** Where the game goes from here, as a sentence. */
export function nextText(language: Language, { position, status, winners }: GameState, seats: readonly Seat[]): string {
  if (status === "finished") return `${commonText[language].wins(winners.map((place) => at(seats, place).name))}.`;
  if (status !== "playing") return `${commonText[language].status[status]}.`;
  const pass = reminderText[language].pass(position.rules.passCount, passAt(position)).toLowerCase();
  return sheetText[language].next(position.deals + 1, at(seats, position.dealer).name, pass);
}

/** The saved deal, the totals and the next pass. */
export function Announcement({ state, seats }: { state: GameState; seats: readonly Seat[] }): string {
  const language = useLanguage();
  const text = sheetText[language];
  const last = state.lines.at(-1);
  const saved = last?.type === "row" && last.id === state.head ? last : null;
  const scorers = scorersOf(state, seats);
  const parts = [
    saved && text.saved(lineText(language, saved, seats)),
    saved && moonText(language, saved, seats),
    text.totals(totalsText(scorers.seats, state.position.totals, scorers.places)),
    nextText(language, state, seats),
  ];
  return parts.filter(Boolean).join(" ");
}
