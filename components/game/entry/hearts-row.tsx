import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CardMark } from "@/components/scores/art/cards";
import { SuitIcon } from "@/components/ui/suit-icon";
import { copiesWith, type Tap, tappedHearts } from "@/lib/entry";
import type { Card } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type EntryView, LOOKS } from "./entry-view";
import { entryText } from "./messages";
import { CONTROL, PlayerRow } from "./player-row";

const ROOMY = "min-[380px]:min-w-[48px]";
const HEART = <SuitIcon suit="H" className="size-[0.85em] text-heart" />;

/** Plain values alone, so that a tap draws only the buttons that it changes. */
interface RowButtonProps {
  name: string;
  place: number;
  /** Whether the row has so few buttons that they can be wider. */
  roomy: boolean;
  onTap: (tap: Tap) => void;
}

const HeartsButton = memo(function HeartsButton({
  name,
  place,
  roomy,
  onTap,
  hearts,
  inferred,
  active,
}: RowButtonProps & { hearts: number | null; inferred: boolean; active: boolean }): ReactNode {
  const text = useText(entryText);
  const look = inferred ? LOOKS.inferred : hearts === null ? "border-line bg-paper" : "border-ink bg-paper";
  return (
    <button
      type="button"
      aria-label={text.heartsButton(name, hearts, inferred)}
      aria-pressed={active}
      onClick={() => onTap({ type: "choose", place })}
      className={clsx(CONTROL, roomy && ROOMY, look)}
    >
      {hearts ?? <span className="font-medium text-muted">?</span>}
      {HEART}
    </button>
  );
});

const CardButton = memo(function CardButton({
  name,
  place,
  roomy,
  onTap,
  card,
  look,
  copies,
  repeats,
}: RowButtonProps & { card: Card; look: keyof typeof LOOKS; copies: number; repeats: boolean }): ReactNode {
  const text = useText(entryText);
  return (
    <button
      type="button"
      aria-label={text.cardTo(card, name) + (copies > 1 ? `: ${text.both}` : "")}
      data-repeats={repeats || undefined}
      aria-pressed={look !== "open"}
      onClick={() => onTap({ type: "card", card, place })}
      className={clsx(
        CONTROL,
        roomy ? ROOMY : "max-[340px]:text-sm",
        copies > 1 && "flex-col gap-0! leading-none",
        LOOKS[look],
      )}
    >
      <CardMark card={card} plain={look === "tapped"} />
      {copies > 1 && <span className="text-xs/none before:content-['×2']" />}
    </button>
  );
});

export const RestButton = memo(function RestButton({
  name,
  place,
  roomy,
  onTap,
  pressed,
}: RowButtonProps & { pressed: boolean }): ReactNode {
  const text = useText(entryText);
  return (
    <button
      type="button"
      aria-label={text.restTo(name)}
      aria-pressed={pressed}
      onClick={() => onTap({ type: "rest", place })}
      className={clsx(CONTROL, roomy && ROOMY, "text-[0.8125rem] font-semibold", LOOKS[pressed ? "tapped" : "open"])}
    >
      {text.rest}
    </button>
  );
});

export function HeartsRow({ place, withRest, ...view }: EntryView & { place: number; withRest: boolean }): ReactNode {
  const { seats, asked, draft, reading, onTap } = view;
  const gain = at(reading.points, place);
  const hearts = reading.hearts[place] ?? null;
  const counted = draft.counts[place] !== null || (hearts !== 0 && hearts === tappedHearts(draft)[place]);
  const button: RowButtonProps = {
    name: at(seats, place).name,
    place,
    roomy: withRest && asked.others.length < 2,
    onTap,
  };

  return (
    <PlayerRow {...view} place={place} gain={reading.whole || gain !== 0 ? gain : null} className="flex-wrap">
      <div
        className={clsx(
          "flex grow flex-wrap",
          asked.others.length > (withRest ? 3 : 1) ? "gap-0" : "gap-[3px] max-[340px]:gap-px",
        )}
      >
        {asked.hearts.length > 0 && (
          <HeartsButton
            {...button}
            hearts={hearts}
            inferred={hearts !== null && !counted}
            active={draft.active === place}
          />
        )}
        {asked.others.map((card) => (
          <CardButton
            key={card}
            {...button}
            card={card}
            copies={copiesWith(reading.cards, card, place)}
            repeats={asked.copies > 1}
            look={
              copiesWith(draft.cards, card, place) > 0
                ? "tapped"
                : copiesWith(reading.cards, card, place) > 0
                  ? "inferred"
                  : "open"
            }
          />
        ))}
        {withRest && <RestButton {...button} pressed={draft.rest === place} />}
      </div>
    </PlayerRow>
  );
}
