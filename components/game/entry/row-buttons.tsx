import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { CardMark, SuitIcon } from "@/components/ui/suit";
import type { Tap } from "@/lib/entry";
import type { Card } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { LOOKS } from "./entry-view";
import { entryText } from "./messages";

const CONTROL =
  "flex min-h-[44px] min-w-[44px] items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold -outline-offset-2 select-none";
const ROOMY = "min-[380px]:min-w-[48px]";
const HEART = <SuitIcon suit="H" className="size-[0.85em] text-heart" />;

/** Plain values alone, so that a tap draws only the buttons that it changes. */
export interface RowButtonProps {
  name: string;
  place: number;
  /** Whether the row has so few buttons that they can be wider. */
  roomy: boolean;
  onTap: (tap: Tap) => void;
}

export const HeartsButton = memo(function HeartsButton({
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
      {hearts ?? "–"}
      {HEART}
    </button>
  );
});

export const CardButton = memo(function CardButton({
  name,
  place,
  roomy,
  onTap,
  card,
  look,
}: RowButtonProps & { card: Card; look: keyof typeof LOOKS }): ReactNode {
  const text = useText(entryText);
  return (
    <button
      type="button"
      aria-label={text.cardTo(card, name)}
      aria-pressed={look !== "open"}
      onClick={() => onTap({ type: "card", card, place })}
      className={clsx(CONTROL, roomy ? ROOMY : "max-[340px]:text-sm", LOOKS[look])}
    >
      <CardMark card={card} plain={look === "tapped"} />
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
