import clsx from "clsx";
import type { ReactNode } from "react";
import { isDeal } from "@/lib/hearts";
import { points, signed } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { hasScores, type Line, type Seat } from "@/lib/protocol";
import { lineText } from "./line-text";
import { Mark, marksOf } from "./marks";
import { PassArrow } from "./pass-arrow";
import { sheetText } from "./sheet-messages";

export function NoteRow({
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
    <td className="py-1">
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

export function SheetRow({ line, seats, onPick }: SheetRowProps): ReactNode {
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
