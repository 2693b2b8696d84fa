import {
  type DealError,
  isDeal,
  isOver,
  passAt,
  playRow,
  type Position,
  renumberRow,
  type Row,
  rulesError,
  type RulesError,
  type ScoredRow,
  seatedTotals,
  withPlayers,
} from "../../hearts";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { fail, ok } from "../../result";
import { isWithdrawal } from "../log/compare-entries";
import { concurrent, isInForce, type LogError, saw, type Step } from "../log/entry-order";
import { type Dispute, disputeOf, type ResolvedLine } from "../log/resolve-lines";
import { type ChangeStep, changeTable, isChange, seatedAt, type Table, tableAfter } from "../seats/table-change";
import type { Game, SeatChange, Start, TableChange } from "../types";
import { keyOf, openingOf, setupsIn } from "./opening";

interface Placed {
  id: string;
  before: Position;
  after: Position;
  /** The steps that wrote the line as it reads: more than one if several phones saved it alike. */
  writtenBy: Step[];
  dispute: Dispute | null;
  /** Set if the line cannot hold beside what another phone did. It then changes nothing. */
  misfit: ReplayError | null;
}

export type RowLine = Placed & ScoredRow & { type: "row"; row: Row };
/** `comes` and `goes` are the roster places of whoever sits down and whoever gets up. */
type SeatLine = Placed & {
  type: SeatChange["type"];
  comes: number | null;
  goes: number | null;
  /** Whether whoever sits down has sat at this table before. */
  back: boolean;
  /** What an arrival sat down on. */
  start: Start;
  /** Whether the dealer and the pass were counted from before the last people came or went. */
  resumes: boolean;
};
type ChangeLine = (Placed & TableChange) | SeatLine;
/** One line of the score sheet. A deal's number is its `after.deals`. Numbers are by place in the state's roster. */
export type Line = RowLine | ChangeLine;

export type ReplayError =
  LogError | RulesError | (DealError & { deal: number }) | { kind: "too-many-people"; max: number };

function changeLine(
  step: ChangeStep,
  after: Position,
  keys: readonly string[],
  earlier: readonly Line[],
): TableChange | Omit<SeatLine, keyof Placed> {
  const { seating, rules, dealer, passStep, totals, deals } = after;
  const numberOf = (key: string | undefined): number | null =>
    key !== undefined && keys.includes(key) ? keys.indexOf(key) : null;
  switch (step.type) {
    case "seating":
      return { type: step.type, seating };
    case "rules":
      return { type: step.type, rules };
    case "turn":
      return { type: step.type, dealer, passStep };
    case "carry":
      return { type: step.type, totals, deals, dealer, ...(step.headStart && { headStart: true }) };
    default: {
      const comes = numberOf("person" in step ? step.person.key : undefined);
      return {
        type: step.type,
        comes,
        goes: numberOf("from" in step ? step.from : undefined),
        back: earlier.some(({ before }) => before.seating.some((place) => place === comes)),
        start: step.type === "join" ? step.total : null,
        resumes: "resumes" in step && step.resumes === true,
      };
    }
  }
}

/** Plays a row at its author's table. The points of someone whose seat has been taken over go to that seat. */
function playAt(
  before: Position,
  row: Row,
  table: Table,
  keys: readonly string[],
  heirs: ReadonlyMap<number, number>,
): ReturnType<typeof playRow> & { seen?: Position } {
  const seen = seatedAt(before, table, keys);
  const heirOf = (place: number): number => {
    const heir = seen.seating.includes(place) && !before.seating.includes(place) ? heirs.get(place) : undefined;
    return heir === undefined || seen.seating.includes(heir) ? place : heir;
  };
  seen.totals = before.totals.map((_, place) => at(before.totals, heirOf(place)));
  const played = playRow(seen, row);
  if (!played.ok) return played;
  const totals = [...played.value.after.totals];
  for (const place of seen.seating) totals[heirOf(place)] = at(played.value.after.totals, place);
  const now = { rules: before.rules, seating: before.seating.map((place) => at(keys, place)) };
  const after = seatedAt({ ...played.value.after, totals }, now, keys);
  // The end is decided at the table as it now is.
  after.over = before.over || isOver(after.rules, seatedTotals(after), after.deals);
  return { ...ok({ scored: { ...played.value.scored, totals }, after }), seen };
}

/** The lines, with each arrival on the start that it was last given. */
export function withStarts(items: ResolvedLine[], steps: readonly Step[]): ResolvedLine[] {
  const starts = steps.filter((step) => step.type === "start").filter(isInForce);
  return items.map((item) => {
    const { step, versions } = item;
    if (step?.type !== "join") return item;
    const start = starts.findLast(({ target }) => at(versions, 0).firsts.some(({ id }) => id === target));
    return start ? { ...item, step: { ...step, total: start.total } } : item;
  });
}

/** The sheet, scored from the top. `tables` has the table of each row whose author may not have seen all before it. */
export function scoreItems(
  opening: Position,
  keys: string[],
  items: readonly ResolvedLine[],
  tables: ReadonlyMap<ResolvedLine, Table>,
): Line[] {
  const lines: Line[] = [];
  const heirs = new Map<number, number>();
  let lastDealer: number | null = null;
  for (const item of items) {
    const { step, versions } = item;
    if (!step) continue;
    const before = lines.at(-1)?.after ?? opening;
    const writtenBy = at(versions, 0).firsts;
    const id = step.type === "carry" ? step.id : at(writtenBy, 0).id;
    const placed = { id, before, writtenBy, dispute: disputeOf(item), misfit: null };
    if (isChange(step)) {
      const resting = lines.findLast(({ type }) => type !== "join" && type !== "leave")?.after ?? opening;
      const after = changeTable(before, step, keys, lastDealer, resting);
      const misfit = after ? null : ({ kind: "broken-log", entry: id } as const);
      const line = { ...placed, ...changeLine(step, after ?? before, keys, lines), after: after ?? before, misfit };
      lines.push(line);
      if ("dealer" in step) lastDealer = null;
      if (after && line.type === "take-over" && line.goes !== null && line.comes !== null) {
        for (const [from, heir] of [...heirs, [line.goes, line.goes] as const])
          if (heir === line.goes) heirs.set(from, line.comes);
      }
    } else if ("row" in step) {
      const row = renumberRow(step.row, step.who, keys);
      const table = tables.get(item);
      const stale =
        table && !sameJson(table, { rules: before.rules, seating: before.seating.map((place) => keys[place]) });
      const played: ReturnType<typeof playAt> = !row
        ? fail({ kind: "bad-row" })
        : stale
          ? playAt(before, row, table, keys, heirs)
          : playRow(before, row);
      if (played.ok && row) {
        const { scored, after } = played.value;
        // Twice as quick as spreading them, which a restore does for every deal.
        lines.push(Object.assign(placed, scored, { type: "row" as const, row, before: played.seen ?? before, after }));
        if (isDeal(row)) lastDealer = before.dealer;
      } else if (!played.ok) {
        const points = keys.map(() => 0);
        const unscored = { points, shooter: null, moon: null, hauls: null, dropped: [], counted: false };
        const { totals, dealer, deals } = before;
        const misfit = { ...played.error, deal: deals + 1 };
        lines.push({
          ...placed,
          ...unscored,
          type: "row",
          row: { written: points },
          totals,
          dealer,
          pass: passAt(before),
          after: before,
          misfit,
        });
      }
    }
  }
  return lines;
}

/** The seats and rules that a row's author saw. A change that was taken back unaware of the row still holds for it. */
export function tableSeenBy(
  game: Game,
  steps: readonly Step[],
  earlier: readonly ResolvedLine[],
  { origin, versions, step }: ResolvedLine,
): Table {
  const firsts = versions[0]?.firsts ?? [];
  const author = firsts.find((first) => first === step) ?? at(firsts, 0);
  const eyes = author.type === "insert" ? origin : author;
  const { rules, people } = openingOf(
    game,
    setupsIn(steps).filter((setup) => saw(eyes, setup)),
  );
  const table = earlier.reduce<Table>(
    (table, item) => {
      const seen = item.written.filter(
        ({ first, edits }) =>
          saw(eyes, first) && edits.every((edit) => !isWithdrawal(edit) || concurrent(edit, step ?? author)),
      );
      const change = (seen.find(({ first }) => item.versions[0]?.firsts.includes(first)) ?? seen[0])?.first;
      // A version that an answer has dropped holds only for those who saw no other, and not that answer.
      const dropped = steps.some(
        (other) =>
          other.type === "answer" &&
          isInForce(other) &&
          other.drop.includes(change?.id ?? "") &&
          saw(eyes, other) &&
          !item.versions[0]?.firsts.includes(change as Step),
      );
      return (change && !dropped && isChange(change) && tableAfter(table, change)) || table;
    },
    { rules, seating: people.map(keyOf) },
  );
  // Disputed changes can hide what the author saw, so the row itself has the last word on who played.
  const { who, away = [] } = step ?? author;
  const played = who.filter((_, place) => !away.includes(place));
  const seating = [...new Set([...table.seating.filter((key) => played.includes(key)), ...played])];
  const resized = seating.length === table.seating.length ? table.rules : withPlayers(table.rules, seating.length);
  return rulesError(resized) ? table : { rules: resized, seating };
}
