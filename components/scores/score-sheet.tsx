import clsx from "clsx";
import { Fragment, type ReactNode, type Ref } from "react";
import { isDeal } from "@/lib/hearts";
import { isolated, points, signed } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type GameState, hasScores, isPastEnd, isRowLine, leadersOf, type Line, type Seat } from "@/lib/protocol";
import { playerColour } from "./colours";
import { PassArrow } from "./icons";
import { lineText } from "./line-text";
import { Mark, MarkLegend, type MarkName, marksOf } from "./marks";
import { columnNames, PlayerDot } from "./seats";
import { sheetText } from "./sheet-messages";

function NoteRow({
  players,
  className,
  children,
}: {
  players: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <tr className={clsx("break-inside-avoid border-t border-line", className)}>
      <td colSpan={players + 1} className="px-3 py-1.5 text-center text-xs wrap-anywhere text-muted">
        {children}
      </td>
    </tr>
  );
}

function ScoreCell({ line, place }: { line: Line; place: number }): ReactNode {
  const row = line.type === "row" ? line : null;
  const gained = row ? at(row.points, place) : 0;
  return (
    <td className="py-1 print:py-px">
      <span data-score className="grid items-baseline justify-items-center gap-x-[3px] leading-tight whitespace-nowrap">
        {row?.counted === false ? (
          <span className="text-muted">–</span>
        ) : (
          <span className="display text-[1.1875em]">{points(at(line.after.totals, place))}</span>
        )}{" "}
        <span className="inline-flex min-h-[1.25em] items-baseline gap-px text-xs text-muted tabular-nums">
          {gained !== 0 && signed(gained)}
          {row && marksOf(row, place).map((name) => <Mark key={name} name={name} />)}
        </span>
      </span>
    </td>
  );
}

interface SheetRowProps {
  line: Line;
  seats: readonly Seat[];
  onPick?: (line: Line) => void;
}

function SheetRow({ line, seats, onPick }: SheetRowProps): ReactNode {
  const language = useLanguage();
  const name = lineText(language, line, seats);
  const change = sheetText[language].change(name);
  if (!hasScores(line)) {
    return (
      <NoteRow players={seats.length} className="bg-paper">
        {onPick ? (
          <button
            type="button"
            aria-label={change}
            onClick={() => onPick(line)}
            className="-my-1.5 min-h-[44px] w-full -outline-offset-4"
          >
            {name}
          </button>
        ) : (
          name
        )}
      </NoteRow>
    );
  }

  const deal = line.type === "row" && isDeal(line.row) ? line : null;
  const newCycle = deal && deal.before.deals > 0 && deal.before.passStep === 0 && deal.before.rules.passes.length > 1;
  const margin = deal ? (
    <>
      {deal.after.deals} <PassArrow pass={deal.pass} />
      {"written" in deal.row && <Mark name="written" />}
    </>
  ) : (
    <span role="img" aria-label={name}>
      {line.type === "carry" ? "=" : "±"}
    </span>
  );
  const marginClass =
    "flex min-h-[44px] w-full flex-wrap content-center items-center justify-center gap-x-[4px] print:min-h-0";

  return (
    <>
      {!deal && (
        <NoteRow players={seats.length} className="bg-paper">
          {name}
        </NoteRow>
      )}
      <tr
        onClick={onPick && (() => onPick(line))}
        className={clsx(
          "break-inside-avoid",
          newCycle ? "border-t-2 border-edge/60" : "border-t border-line",
          onPick && "cursor-pointer hover:bg-paper",
        )}
      >
        <th scope="row" className="border-r border-heart/35 p-0 text-[0.8125rem] font-normal text-muted tabular-nums">
          {onPick ? (
            // The row handles the click, so that a thumb may land anywhere on it.
            <button type="button" aria-label={change} className={clsx(marginClass, "-outline-offset-4")}>
              {margin}
            </button>
          ) : (
            <span className={marginClass}>{margin}</span>
          )}
        </th>
        {seats.map((_, place) => (
          <ScoreCell key={place} line={line} place={place} />
        ))}
      </tr>
    </>
  );
}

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

function marksUsed({ lines }: GameState, seats: readonly Seat[]): MarkName[] {
  const rows = lines.filter(isRowLine);
  const marks = rows.flatMap((line) => seats.flatMap((_, place) => marksOf(line, place)));
  if (rows.some((line) => "written" in line.row)) marks.push("written");
  return [...new Set(marks)];
}

/** A name that has room in its column. A wide sheet, paper and screen readers get it whole. */
function ColumnName({ seat, short }: { seat: Seat; short: string | null }): ReactNode {
  if (short === isolated(seat.name)) return seat.name;
  return (
    <>
      <span aria-hidden className="@xl:hidden print:hidden">
        {short}
      </span>
      <span className="sr-only @xl:not-sr-only print:not-sr-only">{seat.name}</span>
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

export function ScoreSheet({ state, seats, onPick, canPick, className, ref }: ScoreSheetProps): ReactNode {
  const text = useText(sheetText);
  const leaders = leadersOf(state.position.totals);
  const crowded = seats.some((seat) => seat.name.length * seats.length > LETTERS_ACROSS);
  const short = columnNames(seats);
  const firstUncounted = state.lines.find(isPastEnd);
  const { total, gain } = cellWidths(state);
  const roomy = ROOMY.find(([width]) => width >= WIDTH.margin + seats.length * (total + gain + WIDTH.spaces));
  const widths = {
    minWidth: `calc(45px + ${seats.length * Math.max(total * (seats.length > 4 ? 0.85 : 1) + 0.15, gain)}rem)`,
    "--cell": `${total}rem ${gain}rem`,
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
        className={clsx("w-full table-fixed", seats.length > 4 && "@max-[24rem]:text-[0.8125rem]", roomy?.[1])}
      >
        <thead className="sticky top-0 z-1 bg-card shadow-[0_1px_var(--color-line)] print:static">
          <tr>
            <th scope="col" className="w-[45px] text-[12px] font-normal text-muted">
              {text.dealColumn}
            </th>
            {seats.map((seat, place) => (
              <th
                key={place}
                scope="col"
                title={seat.name}
                style={{ color: playerColour(seat.colour) }}
                className={clsx(
                  "px-px pb-2 font-bold",
                  crowded ? "pt-2 align-top text-[0.6875rem]" : "relative pt-3.5 text-[min(0.875rem,5.5cqw)]",
                )}
              >
                <span className="flex flex-col">
                  <span className={clsx("leading-tight wrap-anywhere", crowded && "order-last pt-0.5")}>
                    <ColumnName seat={seat} short={crowded ? at(short, place) : isolated(seat.name)} />
                  </span>{" "}
                  <span
                    className={clsx("flex justify-center gap-px text-xs", !crowded && "absolute inset-x-0 top-[3px]")}
                  >
                    {crowded && <PlayerDot seat={seat} className="size-[24px] text-[11px]" />}
                    {leaders.includes(place) && <Mark name="leads" />}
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
                <NoteRow players={seats.length} className="bg-gold-wash *:font-semibold *:text-ink">
                  {text.notCounted}
                </NoteRow>
              )}
              <SheetRow line={line} seats={seats} onPick={canPick?.(line) === false ? undefined : onPick} />
            </Fragment>
          ))}
          {state.lines.length === 0 && (
            <NoteRow players={seats.length} className="*:py-6 *:text-sm">
              {text.noDeals}
            </NoteRow>
          )}
          {state.ending && !state.position.over && (
            <NoteRow players={seats.length} className="bg-paper">
              {text.ending[state.ending]}
            </NoteRow>
          )}
        </tbody>
      </table>
      <MarkLegend names={marksUsed(state, seats)} />
    </div>
  );
}
