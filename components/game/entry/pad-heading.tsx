import type { ReactNode } from "react";
import { shortNames } from "@/components/scores/short-names";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { EntryView } from "./entry-view";
import { entryText } from "./messages";

export const PAD_LINK = "link min-h-[44px] min-w-[44px] shrink-0 px-[4px] text-[0.8125rem] text-muted";

/** Whose hearts the pad takes, and what the app has worked out, for the table to check against the cards. */
export function PadHeading({
  seats,
  asked,
  draft,
  reading,
  onTap,
  children,
}: EntryView & { children: ReactNode }): ReactNode {
  const text = useText(entryText);
  const names = shortNames(seats);
  const { receiver } = reading;
  const hasHearts = asked.hearts.length > 0;

  return (
    <div className="flex min-h-[44px] flex-wrap items-center justify-end gap-x-[8px] pl-[4px]">
      <p aria-live="polite" className="min-w-0 flex-[1_1_7rem] text-[0.8125rem] leading-tight text-muted">
        {hasHearts && (
          <span className="block text-sm leading-tight">
            {text.heartsFor} <b className="text-ink">{names[draft.active]}</b>
          </span>
        )}{" "}
        {receiver === null ? (
          hasHearts && reading.untapped >= 0 && text.remain(reading.untapped)
        ) : (
          <i className="font-medium text-gold">
            {text.shouldHave(
              at(names, receiver),
              hasHearts ? (reading.hearts[receiver] ?? 0) : null,
              asked.others.filter((card) => reading.cards[card] === receiver),
            )}
          </i>
        )}
      </p>
      {children}
      {asked.countable && (
        <button type="button" onClick={() => onTap({ type: "naming" })} className={PAD_LINK}>
          {draft.naming ? text.howMany : text.whichHearts}
        </button>
      )}
    </div>
  );
}
