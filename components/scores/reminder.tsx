import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { entryText } from "@/components/game/entry/messages";
import { outlookOf } from "@/lib/entry";
import { passAt, type Position } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/protocol";
import { DealerLine, DeckLine } from "./dealing";
import { PassDiagram } from "./pass-diagram";
import { shortNames } from "./short-names";

/** The warning that the game may end, or null when it cannot. */
export function useEndWarning(position: Position, seats: readonly Seat[]): string | null {
  const text = useText(entryText);
  const outlook = outlookOf(position);
  if (outlook?.kind === "near-target")
    return text.couldEnd(outlook.places.map((place) => at(shortNames(seats), place)));
  return outlook && (outlook.kind === "last-deal" ? text.lastDeal : text.tieBreak);
}

/** What the table needs before it deals. `first` adds how to prepare the deck. */
export function Reminder({
  position,
  seats,
  first,
}: {
  position: Position;
  seats: readonly Seat[];
  first: boolean;
}): ReactNode {
  const text = useText(entryText);
  const warning = useEndWarning(position, seats);
  const { rules } = position;
  const headline = text.pass(rules.passCount, passAt(position));

  return (
    <div className="@container flex flex-1 items-center gap-[8px] rounded-2xl felt py-[4px] pr-[10px] pl-[16px] short:pl-[12px]">
      <div className="min-w-0 flex-1 text-[0.8125rem] leading-snug short:text-xs">
        <h2
          className={clsx(
            "display leading-[1.1]",
            headline.length > 15 ? "text-[max(1.125rem,6.6cqw)]" : "text-[max(1.375rem,8.8cqw)]",
          )}
        >
          {headline}
        </h2>
        <p className="mt-0.5">
          <DealerLine position={position} names={shortNames(seats)} />
        </p>
        {first && (
          <p className="text-on-felt/85">
            <DeckLine rules={rules} />
          </p>
        )}
        {warning ? (
          <p className="font-semibold text-moonlight">
            <TriangleAlert className="inline size-[1em] align-[-0.1em]" /> {warning}
          </p>
        ) : (
          !first && rules.passes.length > 1 && <p className="text-on-felt/85">{text.nextPass(passAt(position, 1))}</p>
        )}
      </div>
      <PassDiagram
        position={position}
        seats={seats}
        className="size-[min(var(--banner)-10px,34cqw)] shrink-0 short:size-[72px]"
      />
    </div>
  );
}
