import clsx from "clsx";
import { Fragment, type ReactNode, type Ref } from "react";
import { isolated, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { type GameState, isPastEnd, isRowLine, leadersOf, type Line } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { playerColour } from "../colours";
import { sideTotals } from "../rules/reminder";
import { PlayerDot } from "../seats";
import { columnNames } from "../short-names";
import { scorersOf } from "./line-text";
import { Mark, MarkLegend, type MarkName, marksOf } from "./marks";
import { sheetText } from "./sheet-messages";
import { NoteRow, SheetRow } from "./sheet-row";

/** By the width that the sheet needs for it, in rem: a deal's points stand beside the total, rather than under it. */
const ROOMY: [number, string][] = [
  [14, "@[14rem]:roomy-cells"],
  [18, "@[18rem]:roomy-cells"],
  [21, "@[21rem]:roomy-cells"],
  [22.5, "@[22.5rem]:roomy-cells"],
  [25, "@[25rem]:roomy-cells"],
  [28, "@[28rem]:roomy-cells"],
  [33, "@[33rem]:roomy-cells"],
  [38, "@[38rem]:roomy-cells"],
  [46, "@[46rem]:roomy-cells"],
];
/** In rem: a figure of a total, a figure of a deal's points, a mark, the spaces in a cell, and the sheet's margin. */
const WIDTH = { total: 0.76, gain: 0.48, mark: 0.8, spaces: 0.39, margin: 2.82 };
/** Of a bold letter in a name, in em. */
const LETTER_WIDTH = 0.58;

/** The room for the widest total and the widest points, in rem. The rules set the least, so that it seldom changes. */
function cellWidths({ lines, position: { rules, totals } }: GameState): { total: number; gain: number } {
  const gainWidth = (gained: number, marks: number): number => signed(gained).length * WIDTH.gain + marks * WIDTH.mark;
  const all = [rules.target ?? 100, ...totals, ...lines.flatMap((line) => line.after.totals)];
  const gains = lines
    .filter(isRowLine)
    .flatMap((line) => line.points.map((gained, place) => gainWidth(gained, marksOf(line, place).length)));
  return {
    total: Math.max(...all.map((total) => String(total).length)) * WIDTH.total,
    gain: Math.max(gainWidth(rules.moonValue, 1), ...gains),
  };
}

/** About as many letters of the usual size as fit across a phone. */
const LETTERS_ACROSS = 30;

/** The most columns that fit across a phone, and across paper with their names upright. */
const COLUMNS_ACROSS = { phone: 6, paper: 10 };
/** In rem: the width of a column in a sheet that scrolls sideways. */
const SCROLLING_COLUMN = 3.55;
/** How much of its width a column keeps at a large table, where the small figures are smaller still. */
const SQUEEZE = 0.84;

/** Everyone in the order in which they came. If a phone cannot show them all, those at the table come first. */
function columnsOf({ roster, seated }: GameState): number[] {
  const all = range(roster.length);
  return all.length > COLUMNS_ACROSS.phone ? [...seated, ...all.filter((place) => !seated.includes(place))] : all;
}

function marksUsed({ lines, seated }: GameState, seats: readonly Seat[]): MarkName[] {
  const rows = lines.filter(isRowLine).filter((line) => !line.misfit);
  const marks = rows.flatMap((line) => seats.flatMap((_, place) => marksOf(line, place)));
  if (rows.some((line) => "written" in line.row)) marks.push("written");
  if (seated.length < seats.length) marks.push("left");
  return [...new Set(marks)];
}

/** A name that has room in its column. A wide sheet, paper and screen readers get it whole. */
function ColumnName({ seat, short, narrow }: { seat: Seat; short: string | null; narrow: boolean }): ReactNode {
  if (short === isolated(seat.name)) return seat.name;
  return (
    <>
      <span aria-hidden className={clsx("print:hidden", !narrow && "@xl:hidden")}>
        {short}
      </span>
      <span className={clsx("sr-only print:not-sr-only", !narrow && "@xl:not-sr-only")}>{seat.name}</span>
    </>
  );
}

interface ScoreSheetProps {
  state: GameState;
  seats: readonly Seat[];
  /** Makes each line a button. */
  onPick?: (line: Line) => void;
  /** Which lines get a button, if not all. */
  canPick?: (line: Line) => boolean;
  /** Given a height, the sheet scrolls under its heading. */
  className?: string;
  ref?: Ref<HTMLDivElement>;
}

export function ScoreSheet({ state, seats: people, onPick, canPick, className, ref }: ScoreSheetProps): ReactNode {
  const text = useText(sheetText);
  const leaders = leadersOf(state.position, state.sides);
  // Pooled partners share a column, unless a seat has changed hands: then each shows when they played.
  const { places: columns, seats } =
    state.seated.length === people.length ? scorersOf(state, people) : { places: columnsOf(state), seats: people };
  // A large table is squeezed in, so that nobody who plays is out of sight. Those who have left may be.
  const squeezed = columns.length > COLUMNS_ACROSS.phone && state.seated.length === columns.length;
  const scrolls = columns.length > COLUMNS_ACROSS.phone && !squeezed;
  const many = columns.length > COLUMNS_ACROSS.paper;
  const crowded = scrolls || squeezed || seats.some((seat) => seat.name.length * columns.length > LETTERS_ACROSS);
  const short = columnNames(seats, columns.length, squeezed ? 1 : undefined);
  const letters = Math.max(1, ...columns.map((place) => short[place]?.length ?? 0));
  const firstUncounted = state.lines.find((line) => isPastEnd(line) && !line.misfit);
  const { total, gain } = cellWidths(state);
  const roomy = ROOMY.find(([width]) => width >= WIDTH.margin + columns.length * (total + gain + WIDTH.spaces));
  const narrowest =
    Math.max(total * (columns.length > 4 ? 0.85 : 1) + 0.15, gain, scrolls ? SCROLLING_COLUMN : 0) *
    (squeezed ? SQUEEZE : 1);
  const widths = {
    minWidth: `calc(45px + ${columns.length * narrowest}rem)`,
    "--cell": `${total}rem ${gain}rem`,
    // Where the columns are narrow, their names get smaller rather than break.
    "--name": scrolls || squeezed ? "1rem" : `(100cqw - 45px) / ${columns.length * letters * LETTER_WIDTH}`,
  };

  return (
    <div
      ref={ref}
      role="group"
      aria-label={text.allDeals}
      tabIndex={0}
      data-scrolls
      className={clsx(
        "@container relative scroll-pt-16 overflow-auto card box-decoration-clone print:overflow-clip",
        className,
      )}
    >
      <table
        aria-label={text.scoreSheet}
        style={widths}
        className={clsx(
          "w-full table-fixed print:min-w-0!",
          many && "print:text-[0.75rem] print:[--text-xs:0.625rem]",
          columns.length > 4 && "@max-[24rem]:text-[0.8125rem]",
          squeezed && "@max-[30rem]:text-[0.8125rem] @max-[30rem]:[--text-xs:0.625rem]",
          roomy?.[1],
        )}
      >
        <thead className="sticky top-0 z-1 bg-card shadow-[0_1px_var(--color-line)] print:static">
          <tr>
            <th
              scope="col"
              className="sticky left-0 z-1 w-[45px] bg-card text-[12px] font-normal text-muted print:static print:w-[58px]"
            >
              {text.dealColumn}
            </th>
            {columns.map((place) => (
              <th
                key={place}
                scope="col"
                title={at(seats, place).name}
                style={{ color: playerColour(at(seats, place).colour) }}
                className={clsx(
                  "px-px pb-2 font-bold",
                  crowded
                    ? "pt-2 align-top text-[clamp(0.5625rem,var(--name),0.6875rem)]"
                    : "relative pt-3.5 text-[min(0.875rem,5.5cqw)]",
                )}
              >
                <span className="flex flex-col">
                  <span
                    className={clsx(
                      "leading-tight wrap-anywhere",
                      crowded && "order-last pt-0.5",
                      // A few wide letters may take a pixel from the neighbours.
                      squeezed && "not-print:@max-xl:self-center not-print:@max-xl:whitespace-nowrap",
                      many && "print:max-h-[8em] print:self-center print:text-left print:[writing-mode:vertical-rl]",
                    )}
                  >
                    {crowded ? (
                      <ColumnName seat={at(seats, place)} short={at(short, place)} narrow={scrolls} />
                    ) : (
                      at(seats, place).name
                    )}
                  </span>{" "}
                  <span
                    className={clsx(
                      "flex justify-center gap-px text-xs",
                      squeezed && "-space-x-[5px] *:nth-2:self-start",
                      !crowded && "absolute inset-x-0 top-[3px]",
                    )}
                  >
                    {crowded && (
                      <PlayerDot
                        seat={at(seats, place)}
                        className={clsx("size-[24px] text-[11px]", many && "print:size-[17px] print:text-[9px]")}
                      />
                    )}
                    {leaders.includes(place) && <Mark name="leads" />}
                    {!state.seated.includes(place) && <Mark name="left" />}
                  </span>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {state.lines.map((line) => (
            <Fragment key={line.id}>
              {line === firstUncounted && (
                <NoteRow players={columns.length} className="bg-gold-wash *:font-semibold *:text-ink">
                  {text.notCounted}
                </NoteRow>
              )}
              <SheetRow
                line={line}
                seats={people}
                columns={columns}
                onPick={canPick?.(line) === false ? undefined : onPick}
              />
            </Fragment>
          ))}
          {state.lines.length === 0 && (
            <NoteRow players={columns.length} className="*:py-6 *:text-sm">
              {text.noDeals}
            </NoteRow>
          )}
          {state.position.rules.partners === "separate" && (
            <NoteRow players={columns.length} className="bg-paper *:text-sm *:font-semibold *:text-ink">
              {sideTotals(state.position, people)}
            </NoteRow>
          )}
          {state.ending && !state.position.over && (
            <NoteRow players={columns.length} className="bg-paper">
              {text.ending[state.ending]}
            </NoteRow>
          )}
        </tbody>
      </table>
      <MarkLegend names={marksUsed(state, seats)} />
      {scrolls && state.seated.length < columns.length && (
        <p className="sticky left-0 px-2 pb-1.5 text-center text-xs text-muted print:hidden">{text.furtherRight}</p>
      )}
    </div>
  );
}
