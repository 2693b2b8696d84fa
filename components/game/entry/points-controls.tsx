import clsx from "clsx";
import { memo, type ReactNode, useState } from "react";
import { CardMark } from "@/components/scores/art/cards";
import { shortNames } from "@/components/scores/short-names";
import { SuitIcon } from "@/components/ui/suit-icon";
import { PAGE_OF_POINTS } from "@/lib/entry";
import type { PointsTap, Question } from "@/lib/entry/points";
import type { Card } from "@/lib/hearts";
import { points as figure } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import { LOOKS } from "./entry-view";
import { entryText } from "./messages";
import { NIGHT_PANEL, OPTION } from "./moon-panel";
import { FACE, KEY, NumberPad } from "./pad";
import { CONTROL } from "./player-row";
import { pointsText } from "./points-messages";

interface Tapping {
  onTap: (tap: PointsTap) => void;
}

interface PointsButtonProps extends Tapping {
  name: string;
  place: number;
  points: number | null;
  /** Hearts that were counted on the other pad, while they do not settle the points. */
  hearts: number | null;
  inferred: boolean;
  active: boolean;
  /** The cards that follow from the points, in one string so that the button can be memoised. */
  cards: string;
}

export const PointsButton = memo(function PointsButton({
  name,
  place,
  points,
  hearts,
  inferred,
  active,
  cards,
  onTap,
}: PointsButtonProps): ReactNode {
  const text = useText(pointsText);
  const taken = cards ? (cards.split(",") as Card[]) : [];
  return (
    <button
      type="button"
      aria-pressed={active}
      onClick={() => onTap({ type: "choose", place })}
      className={clsx(
        CONTROL,
        "shrink-0 flex-col gap-0! leading-none @[15rem]:min-w-[72px]",
        inferred
          ? LOOKS.inferred
          : points === null
            ? "border-line bg-paper font-medium text-muted"
            : "border-ink bg-paper",
      )}
    >
      <span className="sr-only">{text.pointsButton(name, points, inferred, taken)}</span>
      <span aria-hidden>{points === null ? "?" : figure(points)}</span>
      <span aria-hidden className="flex gap-[2px] text-[0.6875rem] empty:hidden">
        {points === null && hearts !== null && (
          <span className="flex items-center">
            {hearts}
            <SuitIcon suit="H" className="size-[0.85em] text-heart" />
          </span>
        )}
        {taken.map((card, index) => (
          <CardMark key={index} card={card} />
        ))}
      </span>
    </button>
  );
});

interface PointsPadProps extends Tapping {
  /** Every key, lowest first. */
  keys: number[];
  possible: Set<number>;
  called: number | null;
  inferred: number | null;
  /** A tap on a number that the cards cannot give. */
  onRefused: (points: number) => void;
}

/** The first page runs from 0. Rules with a bonus card or more penalty cards have the other numbers on a second. */
export function PointsPad({ keys, possible, called, inferred, onTap, onRefused }: PointsPadProps): ReactNode {
  const text = useText(pointsText);
  const [turned, setTurned] = useState(false);
  const first = keys.filter((points) => points >= 0).slice(0, PAGE_OF_POINTS);
  const second = keys.filter((points) => !first.includes(points));
  const [page, other] = turned ? [second, first] : [first, second];
  const beyond = second.find((points) => points > 0);

  function call(points: number): void {
    if (!possible.has(points)) return onRefused(points);
    setTurned(false);
    onTap({ type: "call", points });
  }

  return (
    <NumberPad
      label={text.pad}
      numbers={page}
      tall
      possible={(points) => possible.has(points)}
      tapped={called}
      inferred={inferred}
      onPress={call}
    >
      {other.length > 0 && (
        <button
          type="button"
          aria-pressed={turned}
          className={clsx(KEY, "col-[-2/-1] row-[-2/-1]")}
          onClick={() => setTurned(!turned)}
        >
          <span className={clsx(FACE, "gap-[2px] border-transparent bg-well text-[min(0.75rem,3.8vw)] font-bold")}>
            <span className="sr-only">{text.otherNumbers}: </span>
            {turned ? (
              `0–${first.at(-1)}`
            ) : (
              <>
                {at(second, 0) < 0 && <span>{"< 0"}</span>}
                {beyond !== undefined && <span>{beyond}+</span>}
              </>
            )}
          </span>
        </button>
      )}
    </NumberPad>
  );
}

/** Takes the reminder's place, like the moon, so that the pad stays under a thumb that goes on to the zeros. */
export function Questions({
  questions,
  copies,
  seats,
  onTap,
}: Tapping & { questions: Question[]; copies: number; seats: readonly Seat[] }): ReactNode {
  const entry = useText(entryText);
  const text = useText(pointsText);
  const names = shortNames(seats);
  return (
    <div className={NIGHT_PANEL}>
      {questions.map(({ card, known, places, moon, answer }, index) => (
        <div key={index} className="flex flex-wrap items-center gap-[4px]">
          <h2
            className={clsx(
              "display leading-tight",
              questions.length > 1 ? "basis-[7rem] text-sm" : "basis-full text-center text-xl short:text-base",
            )}
          >
            {moon ? text.whoShot : text.whoTook({ card, known }, copies)}
          </h2>
          {places.map((place) => (
            <button
              key={place}
              type="button"
              aria-label={moon ? undefined : entry.cardTo(card, at(seats, place).name)}
              aria-pressed={answer === place}
              onClick={() => onTap({ type: "answer", card, place, known })}
              className={`${OPTION} flex-1`}
            >
              {names[place]}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
