import { type Edited, type Filed, FORMAT, type Stamp } from "../format";
import type { Rules } from "../hearts";

export const GROUP_FIELDS = ["name"] as const;

/** A family or a club, with a history of its own. */
export interface Group extends Edited<(typeof GROUP_FIELDS)[number]> {
  format: typeof FORMAT;
  id: string;
  name: string;
}

export const COLOUR_COUNT = 10;

export const PLAYER_FIELDS = ["name", "colour", "aliasOf"] as const;

export interface Player extends Edited<(typeof PLAYER_FIELDS)[number]>, Filed {
  format: typeof FORMAT;
  id: string;
  name: string;
  /** An index into the palette. */
  colour: number;
  /** This phone's own choice, which no merge changes. */
  hidden: boolean;
  /** Also this phone's own choice. The record stays, so that an older backup does not bring the player back. */
  removed?: true;
  /** The player that this one was merged into. */
  aliasOf: string | null;
  /** The same person in another group. That is known to this phone alone. */
  sameAs?: string;
}

/** One wording of a place or a note. An edit empties the wordings that it has seen, and adds its own. */
export interface Wording {
  id: string;
  field: "place" | "note";
  text: string;
  clock: number;
  /** Null for a wording from format 1. */
  by: string | null;
}

/** Whether a player is at an evening. Each player is a field of their own, so two phones can tick different ones. */
interface Attendance extends Stamp {
  playerId: string;
  here: boolean;
}

export const NIGHT_ENDINGS = ["none", "final", "semi"] as const;

/** How a club night is to go. The rounds themselves are stored with their games, in `drawn`. */
export interface NightPlan {
  name: string;
  /** Before any final. Null is as many as there is time for. */
  rounds: number | null;
  /** The stage that follows those rounds. */
  ending: (typeof NIGHT_ENDINGS)[number];
  /** For the places at a table, from first to last. */
  points: number[];
}

export const EVENING_FIELDS = ["night", "cameWith"] as const;

export interface Evening extends Edited<(typeof EVENING_FIELDS)[number]>, Filed {
  format: typeof FORMAT;
  id: string;
  /** The date on which the evening began. */
  night: string;
  /** The game that brought it from another night, and takes it along again. */
  cameWith: string | null;
  wordings: Wording[];
  attendance?: Attendance[];
  plan?: NightPlan & Stamp;
}

export const HOUSE_RULES_FIELDS = ["name", "rules", "deleted"] as const;

export interface HouseRules extends Edited<(typeof HOUSE_RULES_FIELDS)[number]>, Filed {
  format: typeof FORMAT;
  id: string;
  name: string;
  rules: Rules;
  deleted: boolean;
}

export const RANKINGS = ["points", "wins", "averagePlace", "rating"] as const;
/** What a season's table goes by. */
export type RankBy = (typeof RANKINGS)[number];

export const SEASON_FIELDS = ["groupId", "name", "dates", "rankBy", "points", "minGames", "deleted"] as const;

export interface Season extends Edited<(typeof SEASON_FIELDS)[number]> {
  format: typeof FORMAT;
  id: string;
  groupId: string | null;
  name: string;
  /** Its first and last night. They are one field, so that no merge can put the end before the start. */
  dates: { from: string; to: string };
  rankBy: RankBy;
  /** For the places at a table, from first to last. */
  points: number[];
  /** Finished games that it takes to be ranked. */
  minGames: number;
  deleted: boolean;
}
