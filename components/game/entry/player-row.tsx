import clsx from "clsx";
import { type CSSProperties, memo, type ReactNode } from "react";
import { stripe } from "@/components/scores/colours";
import { shortNames } from "@/components/scores/short-names";
import { Mark } from "@/components/scores/sheet/marks";
import { points, signed } from "@/lib/i18n/format";
import { at } from "@/lib/lists";
import { leadersOf } from "@/lib/protocol";
import type { EntryView } from "./entry-view";

/** The most letters of a name in half a row, and in the little that many buttons leave. */
const LETTERS = { half: 10, tight: 7 };
/** Of an average letter, in em. */
const LETTER_WIDTH = 0.56;

interface PlayerScoreProps extends Pick<EntryView, "position" | "seats"> {
  place: number;
  /** What the deal will add, or null while that is open. */
  gain: number | null;
  /** Whether the total will land on the target and drop. */
  drops: boolean;
}

/**
 * A row's name, with the total and what the deal will add under it. Where the buttons need a line of their
 * own, or there is only one, name and total stand side by side.
 */
const PlayerScore = memo(function PlayerScore({ position, seats, place, gain, drops }: PlayerScoreProps): ReactNode {
  const { seating, totals } = position;
  // At a large table a name has half a row, and one line of it.
  const name = seating.length > 6 ? at(shortNames(seats, LETTERS.half), place) : at(seats, place).name;
  const total = at(totals, place);
  const leads = leadersOf(position).includes(place);

  return (
    // A small table has the height to give its buttons a line of their own.
    <div
      data-standing
      className={clsx("@container/score min-w-0 grow-[99]", seating.length > 3 ? "basis-[2.75rem]" : "basis-[4.5rem]")}
    >
      <div className="grid grid-cols-[1fr_auto] items-center gap-x-[8px] @wide/score:py-[4px] short:py-0!">
        <p
          // Beside many buttons a name gets smaller before it is broken.
          style={
            {
              "--fit": `(100cqw - var(--beside, 0px) - ${leads ? 1.1 : 0}rem) / ${LETTER_WIDTH * name.length}`,
            } as CSSProperties
          }
          className="col-span-2 text-[clamp(0.6875rem,var(--fit),0.875rem)]/[1.1] @max-tight/score:flex @max-tight/score:text-[0.625rem]/[1.2] @wide/score:col-span-1 @wide/score:text-base/[1.1]"
        >
          <bdi data-name className="font-semibold wrap-anywhere @max-tight/score:sr-only">
            {name}
          </bdi>
          <span
            aria-hidden
            data-short={shortNames(seats, LETTERS.tight)[place]}
            className="hidden font-semibold tracking-tight whitespace-nowrap before:content-[attr(data-short)] @max-tight/score:block"
          />{" "}
          {leads && (
            <span className="inline-flex align-[-0.1em] text-xs/none @max-tight/score:text-[0.5625rem]/none">
              <Mark name="leads" />
            </span>
          )}
        </p>
        <p className="flex items-baseline gap-x-[min(6px,3cqw)] leading-none @max-tight/score:gap-x-px">
          <span
            data-total
            className="display text-[max(1.5rem,min(var(--row)*0.56,34cqw))]/none @max-tight/score:text-xl/none! short:text-[1.625rem]/none"
          >
            {points(total)}
          </span>{" "}
          <span
            className={clsx(
              "flex text-[clamp(0.8125rem,15cqw,1.25rem)] font-bold @max-tight/score:text-[0.6875rem] @wide/score:min-w-[2.2em]",
              gain === null || gain > 0 ? "text-heart" : "text-good",
            )}
          >
            {gain !== null && (gain === 0 ? "+0" : signed(gain))}
            {drops && <Mark name="dropped" />}
          </span>
        </p>
      </div>
    </div>
  );
});

export const CONTROL =
  "flex min-h-[44px] min-w-[44px] grow items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold -outline-offset-2 select-none";

interface PlayerRowProps extends Pick<EntryView, "position" | "seats" | "draft" | "reading"> {
  place: number;
  gain: number | null;
  className?: string;
  /** The row's buttons. */
  children: ReactNode;
}

export function PlayerRow({
  position,
  seats,
  draft,
  reading,
  place,
  gain,
  className,
  children,
}: PlayerRowProps): ReactNode {
  return (
    <li
      style={stripe(at(seats, place).colour)}
      className={clsx(
        "flex content-center items-center gap-x-[4px] card py-px pr-[3px] pl-[13px] contain-content select-none",
        draft.active === place && "outline-2 -outline-offset-1 outline-ink",
        className,
      )}
    >
      <PlayerScore
        position={position}
        seats={seats}
        place={place}
        gain={gain}
        drops={reading.whole?.scored.dropped.includes(place) ?? false}
      />
      {children}
    </li>
  );
}
