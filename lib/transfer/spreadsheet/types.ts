import type { Rules } from "../../hearts";
import type { GameStatus, TableChange } from "../../protocol";
import type { Encoding } from "../text";

export const MAX_SPREADSHEET_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
/** Rows times columns: a few stray cells far apart must not make millions of empty ones. */
export const MAX_CELLS = 5_000_000;
export const MAX_COLUMNS = 1000;
/** The longest tested history, with a row for each player and deal, stays under it. */
export const MAX_ROWS = 300_000;

export type SpreadsheetError =
  | { kind: "empty" }
  | { kind: "too-large" | "too-large-unpacked" | "too-many-cells" | "too-many-rows" | "too-many-columns"; max: number }
  | { kind: "other-format"; format: "old-excel" | "other-zip" | "backup" | "other-json" | "other-games" | "binary" }
  | { kind: "damaged-workbook" }
  /** The app's own CSV, changed past understanding or cut off. */
  | { kind: "damaged-export"; line: number }
  | { kind: "too-new" }
  | { kind: "no-scores" }
  | { kind: "too-many-players"; players: number; max: number }
  | { kind: "too-many-deals"; max: number }
  | { kind: "name-too-long"; name: string; max: number }
  | { kind: "note-too-long"; max: number }
  | { kind: "bad-rules" };

export const READINGS = ["points", "totals", "results"] as const;
export type Reading = (typeof READINGS)[number];
export type DateOrder = "day-first" | "month-first" | "year-first";

/** A `player` column has one person's numbers. `points` go with the `name` in their row, and a `part` adds to either. */
export const COLUMN_ROLES = [
  "player",
  "name",
  "points",
  "part",
  "total",
  "deal",
  "game",
  "table",
  "date",
  "month",
  "year",
  "time",
  "dealer",
  "place",
  "note",
  "nothing",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export const ROW_ROLES = [
  "headings",
  "scores",
  "result",
  "total",
  "adjust",
  "carry",
  "title",
  "date",
  "nothing",
] as const;
export type RowRole = (typeof ROW_ROLES)[number];

export type Doubt = "other-game" | "places" | "sum";

export type Answers = Readonly<Record<string, string>>;
type Asking<Kind, Option> = { kind: Kind; id: string; options: Option[]; guess: Option };

/** Something that the spreadsheet leaves open. The games are read by `guess` until `answers[id]` says otherwise. */
export type Question =
  | (Asking<"reading", Reading> & { game: number })
  | (Asking<"date-order", DateOrder> & { written: string; dates: string[] })
  | (Asking<"column", ColumnRole> & { written: string })
  | (Asking<"row", RowRole> & { written: string })
  /**
   * `for:Bo` took Bo's seat, `is:Bo` is Bo misspelt, `joined` and `left` say when, and `played` was there all along.
   * A name in Bo's column may hold only for the deals where it stands, as `briefly:Bo`, or be a `remark`.
   */
  | (Asking<"seat", string> & { written: string; deal: number; game: number })
  /** Whether a result's winner `left`, or shared a seat as `for:Bo`. With no `remark`, their total casts the doubt. */
  | (Asking<"part-game", string> & { written: string; remark: string; game: number })
  | (Asking<"no-points", "away" | "played"> & { written: string })
  /** Rows that the game does not confirm. `written` is the first of them. */
  | (Asking<"unconfirmed", "leave-out" | "keep"> & { cause: Doubt; written: string; rows: number })
  | (Asking<"encoding", Encoding> & { written: string })
  | (Asking<"year" | "future-date" | "date-above", string> & { written: string });

export interface SpreadsheetHints {
  /** Classic unless given. They are fitted to each game's number of players. */
  rules?: Rules;
  /** By the id of a question, a column or a row. "reading" answers for every game, and "column:C" for every heading. */
  answers?: Answers;
  /** YYYY-MM-DD. Later dates are asked about, and a missing year is guessed to be the last one that fits. */
  today?: string;
  /** Looked in for a date, when the spreadsheet has none. */
  fileName?: string;
  /** Awaited between the stages of the work, with the share of it that is over. */
  breathe?: (share: number) => Promise<void> | void;
}

/** `unclear` holds the text of cells that are no plain number, and `running` the totals that the file has instead. */
export type ScoreLine = {
  type: "deal" | "adjust";
  points: number[];
  note?: string;
  unclear?: string[];
  running?: number[];
};
/** Someone comes or goes. People are numbered by column, and a total of null is the person's own. */
export type SeatMove =
  | { type: "join"; comes: number; beside: number; total: number | null; rules: Rules }
  | { type: "leave"; goes: number; rules: Rules }
  | { type: "take-over"; comes: number; goes: number };
export type SpreadsheetLine = ScoreLine | TableChange | SeatMove;

export interface SpreadsheetGame {
  /** Blank where a column has no name. Those past the number that the rules seat sit down later. */
  players: string[];
  /** Per deal and player. Totals carried over and adjustments are rows here too, so that no point goes missing. */
  points: number[][];
  /** Rows of `points`, from 1, that need a look. */
  doubtful: number[];
  /** Where the game stands in the file. It stays the same when the file is read again with other hints. */
  key: string;
  lines: SpreadsheetLine[];
  rules: Rules;
  /** Known only in the app's own CSV, whose rules are then its own too. */
  status: GameStatus | null;
  date: string | null;
  time: string | null;
  /** Where it was played. */
  place: string | null;
  firstDealer: number;
  /** How the numbers were read, and the id under which to say otherwise. Null when there is only one way. */
  reading: { id: string; as: Reading } | null;
  /** The spreadsheet's own row of totals. */
  statedTotals: number[] | null;
}

/** Rows with numbers in them that are part of no game. */
export interface Skipped {
  tab: string;
  from: number;
  to: number;
}

/** The file's own cells under one set of headings, with what each column and row was taken for. */
export interface GridView {
  tab: string;
  columns: { id: string; heading: string; role: ColumnRole }[];
  rows: { id: string; line: number; cells: string[]; role: RowRole }[];
}

export interface Spreadsheet {
  /** Empty for a file whose format leaves nothing to guess. */
  grids: GridView[];
  /** Null for a workbook, and for text that reads the same in any encoding. */
  encoding: Encoding | null;
  games: SpreadsheetGame[];
  questions: Question[];
  skipped: Skipped[];
  /** Other rules, under which far fewer deals would be doubtful. */
  betterRules: Rules | null;
}

/** A row with something in it. `line` counts from 1, and `gap` says that an empty row came before. */
export interface GridRow {
  line: number;
  cells: string[];
  gap: boolean;
  /** A note's line as it was typed, with the remarks that its cells leave out. */
  typed?: string;
}

/** A text file, or one tab of a workbook. */
export interface Grid {
  name: string;
  rows: GridRow[];
}
