import clsx from "clsx";
import { memo, type MouseEvent, type ReactNode } from "react";
import { playerColour } from "@/components/scores/colours";
import { CardMark } from "@/components/ui/suit";
import { mostHearts } from "@/lib/entry";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { type EntryView, LOOKS } from "./entry-view";
import { entryText } from "./messages";

// Seven keys of 44 px only just fit a 320 px screen, so the gaps between them are part of each key.
const GRID = "-mx-[2px] contain-content grid grid-cols-7 max-[340px]:-mx-[6px]";
const KEY =
  "group flex min-h-[clamp(52px,7.4dvh,62px)] p-[2px] select-none -outline-offset-2 short:min-h-[46px] in-data-crowded:min-h-[46px]";
const FACE =
  "flex flex-1 flex-col items-center justify-center rounded-xl border leading-none  contain-strict group-active:border-ink";

const CountKey = memo(function CountKey({
  hearts,
  disabled,
  look,
}: {
  hearts: number;
  disabled: boolean;
  look: string;
}): ReactNode {
  return (
    <button type="button" value={hearts} aria-disabled={disabled} className={KEY}>
      <span
        className={clsx(
          FACE,
          "display text-[min(1.3125rem,7.5vw)]",
          disabled ? "border-line/50 bg-card/40 text-ink/30" : look,
        )}
      >
        {hearts}
      </span>
    </button>
  );
});

/** One pad serves every player, and moves on clockwise. */
export function CountPad({ position, asked, draft, reading, onTap }: EntryView): ReactNode {
  const text = useText(entryText);
  const most = mostHearts(position, draft);
  const tapped = draft.counts[draft.active] ?? null;
  const inferred = tapped === null ? reading.hearts[draft.active] : null;

  // One handler for all keys, so that a tap draws only the keys that change.
  function press({ target }: MouseEvent): void {
    const key = (target as Element).closest("button");
    if (key) onTap({ type: "count", hearts: Number(key.value) });
  }

  return (
    <div role="group" aria-label={text.pad} className={GRID} onClick={press}>
      {range(asked.hearts.length + 1).map((hearts) => (
        <CountKey
          key={hearts}
          hearts={hearts}
          disabled={hearts > most}
          look={hearts === tapped ? LOOKS.tapped : hearts === inferred ? LOOKS.inferred : "border-line bg-card"}
        />
      ))}
    </div>
  );
}

/** The hearts one by one. A tap gives the card to the chosen player, or takes it back. */
export function CardPad({ seats, asked, draft, reading, onTap }: EntryView): ReactNode {
  const text = useText(entryText);
  return (
    <div role="group" aria-label={text.cards} className={GRID}>
      {asked.hearts.map((card) => {
        const taker = reading.cards[card];
        const seat = taker === undefined ? undefined : at(seats, taker);
        const tapped = seat && draft.cards[card] !== undefined;
        return (
          <button
            key={card}
            type="button"
            aria-label={text.takenBy(card, seat?.name)}
            aria-pressed={taker === draft.active}
            onClick={() => onTap({ type: "card", card, place: draft.active })}
            className={KEY}
          >
            <span
              style={tapped ? { background: playerColour(seat.colour) } : undefined}
              className={clsx(
                FACE,
                "gap-[2px] text-[min(0.9375rem,4.6vw)] font-bold",
                tapped ? "border-transparent text-card" : seat ? LOOKS.inferred : "border-line bg-card",
              )}
            >
              <CardMark card={card} plain={tapped} />
              {seat && (
                <span data-initials={seat.initials} className="text-[0.75em] before:content-[attr(data-initials)]" />
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
