import clsx from "clsx";
import type { ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";
import { leagueText } from "./league-messages";

// The league's table and a season's: a player to a row, with figures in columns.

/** A longer name does not fit beside the figures on a phone, so it gets a line above them, in its own row only. */
const LONGEST_BESIDE = 11;
/** The margin takes back the width, so that the name widens no column. */
const ABOVE = "max-sm:-mr-[100cqw] max-sm:w-[100cqw] max-sm:pr-[10px] max-sm:pb-[calc(1.25rem+6px)]";
const CELL =
  "pl-[8px] text-right whitespace-nowrap last:pr-[10px] min-[380px]:pl-[11px] sm:pl-[20px] sm:last:pr-[14px]";

interface Columns<Column> {
  columns: readonly Column[];
  /** The column that the rows are in the order of. */
  by: Column;
}

interface TableProps<Column extends string> extends Columns<Column> {
  words: { table: string; columns: Record<Column, string>; short: Record<Column, string> };
  /** What the ranks go by. */
  caption: string;
  /** One `tbody` or more. */
  children: ReactNode;
}

export function RankingTable<Column extends string>({
  columns,
  by,
  words,
  caption,
  children,
}: TableProps<Column>): ReactNode {
  const { player } = useText(leagueText);
  const order = by === "averagePlace" ? "ascending" : "descending";
  return (
    <div data-scrolls className="@container relative overflow-x-auto card print:overflow-visible">
      <table aria-label={words.table} className="w-full text-[0.8125rem] tabular-nums sm:text-[0.9375rem]">
        <caption className="border-b border-line px-[10px] py-[6px] text-left text-xs font-semibold text-gold">
          {caption}
        </caption>
        <thead>
          <tr className="text-[0.6875rem] whitespace-nowrap text-muted *:py-[8px] sm:text-xs">
            <th scope="col" className="w-full pl-[10px] text-left font-medium">
              {player}
            </th>
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                aria-sort={column === by ? order : undefined}
                className={clsx(CELL, column === by ? "font-bold text-ink" : "font-medium")}
              >
                <span aria-hidden className="sm:hidden">
                  {words.short[column]}
                </span>
                <span className="max-sm:sr-only">{words.columns[column]}</span>
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </div>
  );
}

interface RowProps<Column> extends Columns<Column> {
  person: Seat;
  rank: number | null;
  href: string;
  figure: (column: Column) => string;
}

export function RankingRow<Column extends string>({
  columns,
  by,
  person,
  rank,
  href,
  figure,
}: RowProps<Column>): ReactNode {
  const above = person.name.length > LONGEST_BESIDE;
  return (
    <tr className="break-inside-avoid border-t border-line hover:bg-paper">
      <th scope="row" className="p-0 text-left">
        <AppLink
          href={href}
          className={clsx(
            "flex min-h-[46px] items-center gap-[6px] py-[8px] pl-[10px] -outline-offset-4 sm:gap-[10px] print:min-h-0 print:py-[6px]",
            above && ABOVE,
          )}
        >
          <span className="-mx-[2px] min-w-[1.2em] shrink-0 text-center display text-muted">{rank}</span>{" "}
          <PlayerDot seat={person} className="size-[24px] text-[11px] max-[359px]:hidden" />
          <span
            className={clsx(
              "min-w-[3.4rem] leading-tight min-[380px]:text-[0.9375rem]",
              // The first column's heading is wider than its figures, which leaves the name that room.
              above ? "wrap-anywhere" : "wrap-normal max-sm:-mr-[20px]",
            )}
          >
            {person.name}
          </span>
        </AppLink>
      </th>
      {columns.map((column) => (
        <td
          key={column}
          className={clsx(CELL, column === by && "font-bold", above && "max-sm:pb-[8px] max-sm:align-bottom")}
        >
          {figure(column)}
        </td>
      ))}
    </tr>
  );
}
