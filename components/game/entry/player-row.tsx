import clsx from "clsx";
import {
  type CSSProperties,
  memo,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import { CardMark } from "@/components/scores/cards";
import { playerColour, stripe } from "@/components/scores/colours";
import { Mark } from "@/components/scores/marks";
import { shortNames } from "@/components/scores/seats";
import { SuitIcon } from "@/components/ui/suit-icon";
import { copiesWith, type Tap, tappedHearts } from "@/lib/entry";
import type { Card } from "@/lib/hearts";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { leadersOf } from "@/lib/protocol";
import { type EntryView, LOOKS } from "./entry-view";
import { entryText } from "./messages";

const LONG_NAME = 16;
const HALF_ROW_NAME = 10;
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
 * A row's name, with the total and what the deal will add under it. With room, a bar shows the way to the target. Where
 * the buttons need a line of their own, or there is only one, name and total stand side by side.
 */
const PlayerScore = memo(function PlayerScore({ position, seats, place, gain, drops }: PlayerScoreProps): ReactNode {
  const { colour } = at(seats, place);
  const { seating, totals, rules } = position;
  // At a large table a name has half a row, and one line of it.
  const name = seating.length > 6 ? at(shortNames(seats, HALF_ROW_NAME), place) : at(seats, place).name;
  const total = at(totals, place);
  const leads = leadersOf(position).includes(place);
  // The same for all, so that every row breaks alike.
  const longNames = seating.length <= 6 && seating.some((other) => at(seats, other).name.length > LONG_NAME);

  return (
    <div className={clsx("@container/score min-w-0 grow-[99]", longNames ? "basis-[5.5rem]" : "basis-[4.5rem]")}>
      <div className="grid grid-cols-[1fr_auto] items-center gap-x-[8px] @wide/score:py-[4px]">
        <p
          // Beside many buttons a name gets smaller before it is broken.
          style={{ "--fit": `(100cqw - ${leads ? 1.1 : 0}rem) / ${LETTER_WIDTH * name.length}` } as CSSProperties}
          className="col-span-2 text-[clamp(0.6875rem,var(--fit),0.875rem)]/[1.1] @wide/score:col-span-1 @wide/score:text-base/[1.1]"
        >
          <bdi data-name className="font-semibold wrap-anywhere">
            {name}
          </bdi>{" "}
          {leads && (
            <span className="inline-flex align-[-0.1em] text-xs/none">
              <Mark name="leads" />
            </span>
          )}
        </p>
        <p className="flex items-baseline gap-x-[3px] leading-none @wide/score:row-span-2">
          <span
            data-total
            className="display text-[max(1.5rem,min(var(--row)*0.56,34cqw))]/none short:text-[1.625rem]/none"
          >
            {points(total)}
          </span>{" "}
          <span
            className={clsx(
              "flex text-[0.8125rem] font-bold @wide/score:min-w-[2.2em]",
              gain === null || gain > 0 ? "text-heart" : "text-good",
            )}
          >
            {gain !== null && (gain === 0 ? "+0" : signed(gain))}
            {drops && <Mark name="dropped" />}
          </span>
        </p>
        {rules.target !== null && (
          <span className="mr-[8px] hidden h-[5px] w-[36cqw] overflow-clip rounded-full bg-well @roomy/score:block @wide/score:mt-[3px]">
            <span
              className="block h-full rounded-full"
              style={{ width: `${(100 * Math.max(total, 0)) / rules.target}%`, background: playerColour(colour) }}
            />
          </span>
        )}
      </div>
    </div>
  );
});

export const CONTROL =
  "flex min-h-[44px] min-w-[44px] grow items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold -outline-offset-2 select-none";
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

/** Keeps one row of a list in view. Only the list moves: scrolling the page would take the pad from under the thumb. */
export function useRowInView(index: number): RefObject<HTMLUListElement | null> {
  const rows = useRef<HTMLUListElement>(null);
  const overflows = useRef(false);

  const reveal = useEffectEvent(() => {
    const [list, row] = [rows.current, rows.current?.children[index]];
    // Measuring forces a layout, which a tap is spared when every row shows.
    if (!overflows.current || !list || !(row instanceof HTMLElement)) return;
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop);
  });
  useLayoutEffect(() => reveal(), [index]);
  useEffect(() => {
    const list = rows.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      overflows.current = list.scrollHeight > list.clientHeight;
      reveal();
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, []);
  return rows;
}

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
        "flex content-center items-center gap-x-[4px] card py-px pr-[3px] pl-[13px] contain-content",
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
    <PlayerRow
      {...view}
      place={place}
      gain={reading.whole || gain !== 0 ? gain : null}
      className={withRest ? "flex-wrap" : "py-0! pr-px! pl-[10px]!"}
    >
      <div
        className={clsx(
          "flex grow",
          withRest && "flex-wrap",
          asked.others.length > 3 ? "gap-px" : "gap-[3px] max-[340px]:gap-[2px]",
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
