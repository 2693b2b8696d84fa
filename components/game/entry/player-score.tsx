import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Mark } from "@/components/scores/marks";
import { shortNames } from "@/components/scores/short-names";
import { Badge } from "@/components/ui/notice";
import { passAt, passReceiver } from "@/lib/hearts";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { leadersOf } from "@/lib/protocol";
import type { EntryView } from "./entry-view";
import { entryText } from "./messages";

const LONG_NAME = 16;
const ARROW = <ArrowRight className="size-[11px] shrink-0" />;

interface PlayerScoreProps extends Pick<EntryView, "position" | "seats"> {
  place: number;
  /** What the deal will add, or null while that is open. */
  gain: number | null;
  /** Whether the total will land on the target and drop. */
  drops: boolean;
  /** How many card buttons share the row. */
  cards: number;
}

/**
 * A row's name, total and what the deal will add. With room, the total stands to the right of the name (`@roomy`).
 * Beside many card buttons it flows under it, and where those need the whole width all of it goes on a line above them.
 */
export const PlayerScore = memo(function PlayerScore({
  position,
  seats,
  place,
  gain,
  drops,
  cards,
}: PlayerScoreProps): ReactNode {
  const text = useText(entryText);
  const { name } = at(seats, place);
  const manyCards = cards > 2;
  // From this width the buttons leave room beside them, and the total goes under the name.
  const stacked = cards > 3 ? "min-[420px]:basis-full" : "min-[360px]:basis-full";
  const receiver = passReceiver(position.seating, place, passAt(position));
  const passesTo = receiver === null ? null : at(shortNames(seats), receiver);

  return (
    <div
      className={clsx(
        "min-w-0 grow",
        name.length > LONG_NAME ? "basis-[8rem]" : "basis-[4.75rem]",
        !manyCards && "@container/score",
      )}
    >
      <div className="flex grid-cols-[1fr_auto] flex-wrap items-center gap-x-[6px] @roomy/score:grid">
        <p
          className={clsx(
            "flex flex-wrap items-center gap-x-[4px] leading-tight",
            manyCards ? name.length <= LONG_NAME && stacked : "basis-full",
          )}
        >
          <b
            data-name
            className={clsx("wrap-anywhere", name.length > LONG_NAME ? "text-xs" : "text-sm @roomy/score:text-base")}
          >
            {name}
          </b>{" "}
          {leadersOf(position.totals).includes(place) && (
            <span className="flex text-xs">
              <Mark name="leads" />
            </span>
          )}
          {place === position.dealer && <Badge>{text.dealer}</Badge>}
        </p>
        <p className="row-span-2 flex items-baseline gap-x-[4px] leading-none @roomy/score:flex-col @roomy/score:items-end">
          <span data-total className="display text-xl/none @roomy/score:text-2xl/none">
            {points(at(position.totals, place))}
          </span>{" "}
          <span
            className={clsx(
              "flex min-h-[1em] text-[0.8125rem] font-bold",
              gain === null || gain > 0 ? "text-heart" : "text-good",
            )}
          >
            {gain !== null && (gain === 0 ? "+0" : signed(gain))}
            {drops && <Mark name="dropped" />}
          </span>
        </p>
        <p className="min-w-0 flex-1 text-xs leading-tight text-muted">
          <span className="sr-only @roomy/score:not-sr-only">
            {passesTo === null ? text.keeps : text.passesTo(passesTo)}
          </span>
          {passesTo !== null && (
            <span aria-hidden hidden={gain !== null} className="flex items-center gap-px @roomy/score:hidden">
              {ARROW}
              {manyCards || passesTo.length > 7 ? at(seats, receiver ?? place).initials : passesTo}
            </span>
          )}
        </p>
      </div>
    </div>
  );
});
