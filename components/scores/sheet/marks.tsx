import { CircleQuestionMark, Crown, LogOut, PenLine, TrendingDown, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { SuitIcon } from "@/components/ui/suit-icon";
import { isSun } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { poolOf, queenTakers, type RowLine } from "@/lib/protocol";
import { MoonIcon } from "../art/icons";
import { sheetText } from "./sheet-messages";

const ICONS = {
  leads: <Crown className="size-[1.05em] fill-current text-gilt" />,
  queen: <SuitIcon suit="S" className="size-[0.95em]" />,
  queens: (
    <span className="flex -space-x-[0.4em]">
      <SuitIcon suit="S" className="size-[0.95em] opacity-60" />
      <SuitIcon suit="S" className="size-[0.95em]" />
    </span>
  ),
  bonus: <SuitIcon suit="D" className="size-[0.95em] text-heart" />,
  moon: <MoonIcon className="size-[1.15em] text-gilt" />,
  sun: <MoonIcon sun className="size-[1.25em] text-gilt" />,
  written: <PenLine className="size-[1em]" />,
  left: <LogOut className="size-[1.05em] text-muted" />,
  disputed: <CircleQuestionMark className="size-[1.2em]" />,
  misfit: <TriangleAlert className="size-[1.2em]" />,
  dropped: <TrendingDown className="size-[1.15em] text-good" />,
};

export type MarkName = keyof typeof ICONS;

/** The marks beside one player's points in a row. */
export function marksOf({ row, shooter, hauls, dropped, before }: RowLine, place: number): MarkName[] {
  const pool = poolOf(before, place);
  const queens = queenTakers(row).filter((taker) => pool.includes(taker)).length;
  const marks: MarkName[] = [];
  if (shooter !== null && pool.includes(shooter)) marks.push(isSun(row) ? "sun" : "moon");
  else if (queens > 0) marks.push(queens > 1 ? "queens" : "queen");
  if (pool.some((own) => hauls?.[own]?.bonus)) marks.push("bonus");
  if (dropped.includes(place)) marks.push("dropped");
  return marks;
}

export function Mark({ name }: { name: MarkName }): ReactNode {
  const text = useText(sheetText);
  return (
    <span role="img" aria-label={text[name]} title={text[name]} className="inline-flex shrink-0 self-center">
      {ICONS[name]}
    </span>
  );
}

/** Explains the marks that a sheet uses. Screen readers hear each mark by name where it stands. */
export function MarkLegend({ names }: { names: MarkName[] }): ReactNode {
  const text = useText(sheetText);
  return (
    <p
      aria-hidden
      className="sticky left-0 flex flex-wrap justify-center gap-x-3 px-2 py-1.5 text-xs text-muted empty:hidden"
    >
      {names.map((name) => (
        <span key={name} className="inline-flex items-center gap-1">
          {ICONS[name]} {text[name]}
        </span>
      ))}
    </p>
  );
}
