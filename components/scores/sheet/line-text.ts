import { isDeal, isSun, passAt } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { isolated, points } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { at, range } from "@/lib/lists";
import { changedRules, type GameState, type Line, poolOf, type RowLine } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { sideSeat } from "../seats";
import { sheetText } from "./sheet-messages";

/** What a line of the sheet is called: "Deal 4", "Adjustment: revoke", "New seating: …". */
export function lineText(language: Language, line: Line, seats: readonly Seat[]): string {
  const text = sheetText[language];
  const nameOf = (place: number | null): string => isolated(seats[place ?? -1]?.name ?? "–");
  switch (line.type) {
    case "row":
      if (line.misfit) return text.misfitRow;
      if (isDeal(line.row)) return commonText[language].dealNumber(line.after.deals);
      return line.row.note ? `${text.adjustment}: ${line.row.note}` : text.adjustment;
    case "seating":
      return text.seating(line.seating.map(nameOf).join(", "));
    case "join":
      return text.joins(nameOf(line.comes), line.back);
    case "leave":
      return text.leaves(nameOf(line.goes));
    case "take-over":
      return text.takesOver(nameOf(line.comes), nameOf(line.goes));
    case "turn":
      return text.turn(at(seats, line.dealer).name, passAt(line.after));
    case "carry":
      if (line.headStart) return text.headStart;
      return line.deals === 0 && line.after.over ? text.finalTotals : text.carried(line.deals);
    case "rules": {
      const changes = changedRules(line.before.rules, line.rules).map((key) => text.ruleChange(key, line.rules));
      return text.newRules(line.after.deals + 1, [...new Set(changes)].join(", ") || "–");
    }
  }
}

/** "Anna shot the moon!", or null for any other row. */
export function moonText(language: Language, { shooter, before, row }: RowLine, seats: readonly Seat[]): string | null {
  const names = shooter === null ? null : poolOf(before, shooter).map((place) => at(seats, place).name);
  return names && sheetText[language].shot(names, isSun(row));
}

/** "Anna 48, Bo 51, …", for screen readers. */
export function totalsText(seats: readonly Seat[], totals: readonly number[], places = range(seats.length)): string {
  return places.map((place) => `${at(seats, place).name} ${points(at(totals, place))}`).join(", ");
}

/** Those who have a total to show, and what to call them: a pooled side is one. */
export function scorersOf(
  { position, seated, sides }: GameState,
  seats: readonly Seat[],
): { places: number[]; seats: readonly Seat[] } {
  if (position.rules.partners !== "pooled") return { places: seated, seats };
  return {
    places: sides.map((side) => Math.min(...side)).sort((a, b) => a - b),
    seats: seats.map((_, place) => sideSeat(seats, sides.find((side) => side.includes(place)) ?? [place])),
  };
}
