import type { Pass, RuleOptions } from "../../../hearts";
import type { GameStatus } from "../../../protocol";
import { tidyCell } from "../cells/cells";

/** Where a spreadsheet would start a formula: first in a cell, or after another country's separator. */
const FORMULA_START = String.raw`(^|[,;] ?"*)`;
const FORMULA = String.raw`(?='*[=+\-@＝＋－＠])`;
const NEEDS_GUARD = new RegExp(FORMULA_START + FORMULA, "g");
const GUARDED = new RegExp(`${FORMULA_START}'${FORMULA}`, "g");
const NUMBER_LIKE = /^'*\d[\d .,:/e-]*$/i;

/** Text that a spreadsheet will show, rather than run or turn into a number. */
export function guardText(raw: string): string {
  const text = tidyCell(raw);
  return NUMBER_LIKE.test(text) ? `'${text}` : text.replace(NEEDS_GUARD, "$1'");
}

export function unguardText(cell: string): string {
  return NUMBER_LIKE.test(cell) ? cell.replace(/^'/, "") : cell.replace(GUARDED, "$1");
}

/** The first cell of the app's own CSV. The second is the version. */
export const CSV_MARK = "Svarta Maja CSV";
/** Version 2 adds people who come and go, and more rules. */
export const CSV_VERSION = 2;

/** A file names only the options that depart from its preset, so what the presets first had holds for good. */
export const CSV_ASSUMES: RuleOptions = { pointsOnFirstTrick: false };

export type CsvLanguage = "en" | "sv";

/** These words are part of the format: files that people have saved hold them. Add new ones; never change one. */
export const CSV_WORDS = {
  game: { en: "Game", sv: "Parti" },
  date: { en: "Date", sv: "Datum" },
  undated: { en: "No date", sv: "Utan datum" },
  rules: { en: "Rules", sv: "Regler" },
  status: { en: "Status", sv: "Status" },
  deal: { en: "Deal", sv: "Giv" },
  dealer: { en: "Dealer", sv: "Givare" },
  pass: { en: "Pass", sv: "Skicka" },
  note: { en: "Note", sv: "Anteckning" },
  adjust: { en: "Adjustment", sv: "Justering" },
  carry: { en: "Carried over", sv: "Överfört" },
  seating: { en: "Seats", sv: "Platser" },
  join: { en: "Sits down", sv: "Sätter sig" },
  leave: { en: "Leaves", sv: "Lämnar" },
  "take-over": { en: "Takes over", sv: "Tar över" },
  goes: { en: "gets up", sv: "reser sig" },
  beside: { en: "on their right", sv: "sitter till höger" },
  turn: { en: "Turn", sv: "Tur" },
  drop: { en: "On the target", sv: "Exakt på målet" },
  uncounted: { en: "Not counted", sv: "Räknas inte" },
  uncountedAdjust: { en: "Adjustment not counted", sv: "Justering räknas inte" },
  moon: { en: "Moon", sv: "Månen" },
  total: { en: "Total", sv: "Summa" },
  playing: { en: "Unfinished", sv: "Oavslutat" },
  finished: { en: "Finished", sv: "Färdigspelat" },
  abandoned: { en: "Abandoned", sv: "Avbrutet" },
  continued: { en: "Continued", sv: "Fortsatte" },
  left: { en: "left", sv: "vänster" },
  right: { en: "right", sv: "höger" },
  across: { en: "across", sv: "mittemot" },
  "second-left": { en: "second left", sv: "två åt vänster" },
  "second-right": { en: "second right", sv: "två åt höger" },
  hold: { en: "hold", sv: "inga" },
  scatter: { en: "scatter", sv: "ett till varje" },
  "dealer-calls": { en: "dealer calls", sv: "givaren väljer" },
  middle: { en: "to the middle", sv: "till mitten" },
} satisfies Record<string, Record<CsvLanguage, string>> & Record<Pass | GameStatus, unknown>;

export type CsvWord = keyof typeof CSV_WORDS;

const MEANINGS = new Map(
  Object.entries(CSV_WORDS).flatMap(([key, words]) =>
    Object.values(words).map((word) => [word.toLowerCase(), key as CsvWord]),
  ),
);

export function csvWord(cell: string | undefined): CsvWord | undefined {
  return MEANINGS.get(cell?.toLowerCase() ?? "");
}
