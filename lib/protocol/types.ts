import { type Filed, FORMAT, type Remembering, type Stamp } from "../format";
import type { Row, Rules } from "../hearts";
import type { Drawn, Timer } from "./drawn";
import type { Sourced } from "./source";

/** People in one game over time. */
export const MAX_PEOPLE = 20;

export const ENDINGS = ["finished", "abandoned", "continued"] as const;
/** How a game was stopped early. A continued game, from format 1, handed its totals on to a new game. */
export type Ending = (typeof ENDINGS)[number];

/** One column of the sheet. A guest has no id; `name` serves when the player's own record is not at hand. */
export interface RosterPlace {
  playerId: string | null;
  name: string;
}

/** A roster place, with a key that is the same on every phone. Its number may not be, once people have joined. */
export interface Person extends RosterPlace {
  key: string;
}

/** `changed` names the rules that the entry sets, so that two phones can change different ones. Without it, all. */
interface NewRules {
  rules: Rules;
  changed?: (keyof Rules)[];
}

/** Starting totals that follow the table's, also when an earlier deal is corrected. */
export const FOLLOWING_STARTS = ["highest", "average"] as const;
/** The total that someone sits down on. Null is their own, from before they left. */
export type Start = number | (typeof FOLLOWING_STARTS)[number] | null;

interface Resizing extends NewRules {
  /** The dealer and the pass are counted from before the last people came or went, since nothing was played between. */
  resumes?: true;
}

/** People come and go by key. */
export type SeatChange =
  /** Sits down to the left of `beside`. */
  | ({ type: "join"; person: Person; beside: string; total: Start } & Resizing)
  | ({ type: "leave"; from: string } & Resizing)
  /** Takes the seat, and its total. */
  | { type: "take-over"; person: Person; from: string };

/** A change at the table that shows in the sheet, where it happened. Numbers are by roster place. */
export type TableChange =
  | { type: "seating"; seating: number[] }
  | ({ type: "rules" } & NewRules)
  | { type: "turn"; dealer: number; passStep: number }
  | { type: "carry"; totals: number[]; deals: number; dealer: number; headStart?: true };

/** How a game that follows another begins. Of two phones' set-ups, each part comes from the one that knew more of it. */
export interface Setup {
  type: "setup";
  rules: Rules;
  people: Person[];
  dealer: string;
  knew: { rules: number; people: number; dealer: number };
}

/** A `target` is the id of an earlier entry. A row keeps the id of the entry that first put it in the sheet. */
export type Action =
  | TableChange
  | SeatChange
  | Setup
  | { type: "record"; row: Row }
  /** Puts the row before its target. */
  | { type: "insert"; target: string; row: Row }
  | { type: "correct"; target: string; row: Row }
  | { type: "remove"; target: string }
  /** Gives the arrival that is its target another starting total. The last one holds. */
  | { type: "start"; target: string; total: Start }
  | { type: "end"; how: Ending }
  | { type: "reopen" }
  /** Undoing an undo is a redo. */
  | { type: "undo"; target: string }
  /** Says which entries of a dispute count. With `apart`, each version is a deal of its own. */
  | { type: "answer"; keep: string[]; drop: string[]; apart?: true }
  /** Answers a fork among format 1 entries, by naming the last entries of the branches that do not count. */
  | { type: "settle"; drops: string[] };

/** A format 1 entry follows one other, and names no phone. */
export type Format1Entry = Action & { id: string; parent: string | null; at: number };

interface EntryHeader extends Stamp {
  id: string;
  /** The latest entries that the author had seen. */
  after: string[];
  at: number;
  /** The keys that the action's numbers stand for, unless those are the opening roster's. */
  who?: string[];
  /** For a row: the roster places that were not at the table. */
  away?: number[];
}

type Format2Entry = Action & EntryHeader;
/** An entry that needs a later format. It is kept and passed on as it is. */
type NewerEntry = EntryHeader & { type: "newer"; format: number; action?: unknown };
export type Entry = Format1Entry | Format2Entry | NewerEntry;

/** A game's move into or out of a group. */
export interface Move extends Stamp {
  /** A game that began in its group has none. */
  at?: number;
  /** When this phone heard that another member had moved it to where this phone cannot follow. */
  gone?: number;
  /** The entries that are known to have arrived there. Format 2 did not say. */
  seen?: string[];
}

/** Times are milliseconds since 1970; `date` and `time` are as the table's own clock showed them. */
export interface Game extends Filed, Remembering, Sourced {
  format: typeof FORMAT;
  id: string;
  rules: Rules;
  /** In the clockwise order of the first deal. The state's roster also has those who came later. */
  roster: RosterPlace[];
  firstDealer: number;
  /** Without one the game sorts oldest, and belongs to no evening. */
  date: string | null;
  time: string | null;
  createdAt: number;
  deletedAt: number | null;
  /** When each part was made, or last edited in format 1. It decides between parts that have no stamp. */
  editedAt: { roster: number; date: number; deleted: number };
  dateEdit?: Stamp;
  /** `seen` has the ids of the entries that a deletion covers. Format 2 only counted them. */
  deletedEdit?: Stamp & { seen: string[] | number };
  /** The places that have been renamed, or given to someone else. */
  renamed?: (Person & Stamp)[];
  /** The names that phones have chosen for themselves. */
  phones?: (Stamp & { name: string })[];
  /** A game from another phone's table that is no part of this phone's history. The mark never leaves the phone. */
  visiting?: true;
  /** The last move into or out of a group. */
  groupEdit?: Move;
  drawn?: Drawn;
  timer?: Timer;
  log: Entry[];
}
