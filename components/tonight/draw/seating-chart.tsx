import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { Badge } from "@/components/ui/notice";
import { RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import type { Seating } from "@/lib/seating";
import { moved, swapped } from "@/lib/seating/by-hand";
import { type People, personOf } from "@/lib/stats/people";
import { drawText } from "./messages";

interface SeatingChartProps {
  seating: Seating;
  people: People;
  /** What a table is called, by its index. With null, those who have no seat. */
  titleOf: (table: number | null) => string;
  onChange: (seating: Seating) => void;
}

/** The tables and those who wait. A tap picks someone up, and the next says where they go. */
export function SeatingChart({ seating, people, titleOf, onChange }: SeatingChartProps): ReactNode {
  const text = useText(drawText);
  const [tapped, setTapped] = useState<string | null>(null);
  const picked = [...seating.tables.flat(), ...seating.waiting].find((id) => id === tapped);

  function change(next: Seating): void {
    setTapped(null);
    onChange(next);
  }

  function tap(id: string): void {
    if (picked === undefined || picked === id) setTapped(picked === id ? null : id);
    else change(swapped(seating, picked, id));
  }

  /** With no table, those who wait. */
  function card(ids: string[], table: number | null): ReactNode {
    const title = titleOf(table);
    const hasRoom =
      picked !== undefined && !ids.includes(picked) && (table === null || ids.length < RANGES.players.max);
    return (
      <div
        key={table}
        role="group"
        aria-label={title}
        className={clsx("min-w-0 overflow-hidden card", table === null && "border-dashed border-edge bg-transparent")}
      >
        <div
          className={clsx(
            "flex min-h-[44px] flex-wrap items-center justify-between pl-[10px]",
            table !== null && "bg-felt text-on-felt",
          )}
        >
          <h3 className="display">{title}</h3>
          {hasRoom && (
            <button
              type="button"
              aria-label={`${text.moveHere}: ${title}`}
              className={clsx(
                "min-h-[44px] px-[6px] text-xs link -outline-offset-4 outline-current",
                table !== null && "text-felt-gold",
              )}
              onClick={() => change(moved(seating, picked, table))}
            >
              {text.moveHere}
            </button>
          )}
        </div>
        {ids.map((id, seat) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === picked}
            onClick={() => tap(id)}
            className="flex min-h-[44px] w-full items-center gap-[6px] border-t border-line px-[8px] py-1 text-left text-sm font-semibold -outline-offset-4 aria-pressed:bg-gold-wash aria-pressed:inset-ring-2 aria-pressed:inset-ring-gold"
          >
            <PlayerDot seat={personOf(people, id)} className="size-[24px] text-[11px]" />
            <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-1">
              <span className="min-w-0 leading-tight">{personOf(people, id).name}</span>{" "}
              {table !== null && seat === 0 && <Badge>{text.deals}</Badge>}
            </span>
          </button>
        ))}
      </div>
    );
  }

  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(8.5rem,100%),1fr))] items-start gap-2">
        {seating.tables.map(card)}
        {card(seating.waiting, null)}
      </div>
      <p role="status" className="help text-xs">
        {picked === undefined ? text.byHand : text.picked(personOf(people, picked).name)}
      </p>
    </>
  );
}
