import type { Row, Rules } from "../hearts";

/** The version of every stored record. Raising it needs a step in `MIGRATIONS`. */
export const FORMAT = 1;

export const ENDINGS = ["finished", "abandoned", "continued"] as const;
/** How a game was stopped early. A continued game handed its totals on to a new table. */
export type Ending = (typeof ENDINGS)[number];

/** A change at the table that shows in the sheet, where it happened. Numbers are by roster place. */
export type TableChange =
  | { type: "seating"; seating: number[] }
  | { type: "rules"; rules: Rules }
  | { type: "turn"; dealer: number; passStep: number }
  | { type: "carry"; totals: number[]; deals: number; dealer: number };

/** A `target` is the id of an earlier entry. A row keeps the id of the entry that first put it in the sheet. */
export type Action =
  | TableChange
  | { type: "record"; row: Row }
  /** Puts the row before its target. */
  | { type: "insert"; target: string; row: Row }
  | { type: "correct"; target: string; row: Row }
  | { type: "remove"; target: string }
  | { type: "end"; how: Ending }
  | { type: "reopen" }
  /** Undoing an undo is a redo. */
  | { type: "undo"; target: string }
  /** Answers a fork by naming the last entries of the branches that do not count. */
  | { type: "settle"; drops: string[] };

export type Entry = Action & { id: string; parent: string | null; at: number };

/** One column of the sheet. A guest has no id; `name` serves when the player's own record is not at hand. */
export interface RosterPlace {
  playerId: string | null;
  name: string;
}

/** Times are milliseconds since 1970; `date` and `time` are as the table's own clock showed them. */
export interface Game {
  format: typeof FORMAT;
  id: string;
  rules: Rules;
  /** In the clockwise order of the first deal. */
  roster: RosterPlace[];
  firstDealer: number;
  date: string;
  time: string | null;
  /** The format asks for it, but nothing reads it: evenings go by date. */
  eveningId: string;
  createdAt: number;
  deletedAt: number | null;
  /** When each part outside the log last changed: the later edit wins a merge. */
  editedAt: { roster: number; date: number; deleted: number };
  log: Entry[];
}

export const COLOUR_COUNT = 8;

export interface Player {
  format: typeof FORMAT;
  id: string;
  name: string;
  /** An index into the palette. */
  colour: number;
  hidden: boolean;
  /** The player that this one was merged into. */
  aliasOf: string | null;
  editedAt: number;
}

export interface Evening {
  format: typeof FORMAT;
  id: string;
  /** The date on which the evening began. */
  night: string;
  place: string;
  note: string;
  editedAt: number;
}

export interface HouseRules {
  format: typeof FORMAT;
  id: string;
  name: string;
  rules: Rules;
  deleted: boolean;
  editedAt: number;
}
