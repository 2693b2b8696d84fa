import clsx from "clsx";
import { LogIn, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { isDeal } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points, signed } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { hasScores, type Line } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { PassArrow } from "../art/icons";
import { lineText } from "./line-text";
import { Mark, marksOf } from "./marks";
import { sheetText } from "./sheet-messages";

/** Words across the whole sheet. They stay in view while its columns scroll sideways. */
export function NoteRow({
  players,
  className,
  onClick,
  children,
}: {
  players: number;
  className?: string;
  onClick?: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <tr onClick={onClick} className={clsx("break-inside-avoid border-t border-line", className)}>
      <td colSpan={players + 1} className="px-0 py-1.5 text-center text-xs wrap-anywhere text-muted print:py-0.5">
        <div className="sticky left-0 max-w-[100cqw] px-3">{children}</div>
      </td>
    </tr>
  );
}

function ScoreCell({ line, place }: { line: Line; place: number }): ReactNode {
  if (!line.before.seating.includes(place)) return <td className="bg-well/50" />;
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

/** A line without scores. Where someone comes or goes it has their total, which no cell may show. */
function noteOf(language: Language, line: Line, name: string): ReactNode {
  if (line.misfit) return line.type === "row" ? name : <s>{name}</s>;
  if (!("comes" in line)) return name;
  const Icon = line.comes === null ? LogOut : LogIn;
  const { rules, totals } = line.after;
  const variant = rules.preset !== line.before.rules.preset && ` · ${commonText[language].preset[rules.preset]}`;
  return (
    <span className="text-ink">
      <Icon className="mr-1 inline size-[1.15em] align-[-0.2em]" />
      {name} {sheetText[language].onTotal(at(totals, line.comes ?? line.goes ?? 0))}
      {variant}
    </span>
  );
}

interface SheetRowProps {
  line: Line;
  seats: readonly Seat[];
  /** The roster place of each column. */
  columns: readonly number[];
  onPick?: (line: Line) => void;
}

export function SheetRow({ line, seats, columns, onPick }: SheetRowProps): ReactNode {
  const language = useLanguage();
  const text = sheetText[language];
  const name = lineText(language, line, seats);
  const doubt = line.dispute ? "disputed" : line.misfit ? "misfit" : null;
  const pick = onPick && ((): void => onPick(line));
  const warning = doubt && (
    <span className="block font-semibold text-ink *:mr-1 *:align-[-0.2em]">
      <Mark name={doubt} />
      {doubt === "misfit" ? text.misfitHelp : text.disputeHelp(pick !== undefined)}
    </span>
  );

  if (!hasScores(line) || line.misfit) {
    const note = (
      <>
        {noteOf(language, line, name)} {warning}
      </>
    );
    return (
      <NoteRow players={columns.length} className={doubt ? "bg-gold-wash" : "bg-paper"}>
        {pick ? (
          <button type="button" onClick={pick} className="-my-1.5 min-h-[44px] w-full py-1 -outline-offset-4">
            <span className="sr-only">{text.change("")}</span>
            {note}
          </button>
        ) : (
          note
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
  const change = text.change(doubt ? `${name}: ${text[doubt]}` : name);
  const marginClass =
    "flex min-h-[44px] w-full flex-wrap content-center items-center justify-center gap-x-[4px] print:min-h-0";

  return (
    <>
      {!deal && (
        <NoteRow players={columns.length} className="break-after-avoid bg-paper">
          {name}
        </NoteRow>
      )}
      <tr
        onClick={pick}
        className={clsx(
          "break-inside-avoid",
          newCycle ? "border-t-2 border-edge/60" : "border-t border-line",
          doubt ? "break-after-avoid bg-gold-wash" : "bg-card",
          pick && "cursor-pointer hover:bg-paper",
        )}
      >
        <th
          scope="row"
          className="sticky left-0 bg-inherit p-0 text-[0.8125rem] font-normal text-muted tabular-nums shadow-[inset_-1px_0] shadow-heart/35 print:static"
        >
          {pick ? (
            // The row handles the click, so that a thumb may land anywhere on it.
            <button type="button" aria-label={change} className={clsx(marginClass, "-outline-offset-4")}>
              {margin}
            </button>
          ) : (
            <span className={marginClass}>{margin}</span>
          )}
        </th>
        {columns.map((place) => (
          <ScoreCell key={place} line={line} place={place} />
        ))}
      </tr>
      {warning && (
        <NoteRow
          players={columns.length}
          onClick={pick}
          className={clsx("border-none bg-gold-wash", pick && "cursor-pointer")}
        >
          {warning}
        </NoteRow>
      )}
    </>
  );
}
