import type { Rules } from "../../hearts";
import { findDate } from "./dates";
import type { Grid, Reading } from "./types";
import { labelledDeal, labelRole } from "./words";

/** One row of scores with the players across, whichever way the file had it. */
export interface Entry {
  line: number;
  kind: "deal" | "total" | "adjust" | "carry" | "other";
  /** One for each name. */
  cells: string[];
  number: number | null;
  /** Words beside the scores that are not a deal's number. */
  label: string;
  game: string;
  date: string;
  dealer: string;
  gap: boolean;
  /** The lines of text just above. */
  captions: string[];
}

/** Any number of games under one row of names. */
export interface Section {
  key: string;
  names: string[];
  entries: Entry[];
  /** Whether a heading calls the rows deals. */
  headed: boolean;
  /** What the headings say that the numbers are. */
  says: Reading | null;
}

/** One way in which people lay a spreadsheet out. */
export type Layout = (grid: Grid, rules: Rules) => Generator<Section>;

type Beside = Partial<Pick<Entry, "game" | "date" | "dealer" | "gap" | "captions">> & {
  deal?: string;
  note?: string;
  /** Cells that may say what kind of row this is. */
  labels?: string[];
};

export function entryOf(line: number, cells: string[], { deal = "", note = "", labels = [], ...rest }: Beside): Entry {
  const entry: Entry = {
    line,
    kind: "deal",
    cells,
    number: null,
    label: "",
    game: "",
    date: "",
    dealer: "",
    gap: false,
    captions: [],
    ...rest,
  };
  if (findDate(deal)) entry.date ||= deal;
  else if (labelRole(deal) === "game") entry.game ||= deal;
  else entry.number = labelledDeal(deal);
  // A sum dragged across the whole row adds up the deals' numbers too.
  if (labels.some((label) => /^(totalt?|sum|summa):?$/i.test(label))) return { ...entry, kind: "total", number: null };
  if (entry.number !== null) return entry;

  for (const label of [deal, ...labels]) {
    const role = labelRole(label);
    if (role === "game") entry.game ||= label;
    else if (role === "total" || role === "points") return { ...entry, kind: "total" };
    else if (role === "adjust" || role === "carry") return { ...entry, kind: role, label: note || label };
    else if (role === "other" && !/^(moon|månen?)\W*$/i.test(label)) return { ...entry, kind: "other", label };
    else if (role === null && /\p{L}/u.test(label) && !findDate(label)) entry.label ||= label;
  }
  return labelRole(note) === "adjust" ? { ...entry, kind: "adjust", label: note } : entry;
}

/** Whether the numbers go 1, 2, 3, perhaps starting over. */
export function countsUp(numbers: readonly (number | null)[], atLeast: number): boolean {
  const given = numbers.filter((number) => number !== null);
  const steps = given.filter((number, index) => number === (given[index - 1] ?? 0) + 1).length;
  const restarts = given.filter((number, index) => number === 1 && (given[index - 1] ?? 0) > 1).length;
  return steps >= atLeast && steps + restarts >= given.length * 0.9;
}

/** How often a column takes a new value. Blanks repeat the value above, as merged cells do. */
export function changesIn(cells: readonly string[]): number {
  return cells.filter(Boolean).filter((cell, index, given) => cell !== given[index - 1]).length;
}
