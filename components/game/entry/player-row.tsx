import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { memo, type ReactNode, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { CardMark } from "@/components/scores/cards";
import { stripe } from "@/components/scores/colours";
import { Mark } from "@/components/scores/marks";
import { shortNames } from "@/components/scores/seats";
import { sheetText } from "@/components/scores/sheet-messages";
import { Badge } from "@/components/ui/notice";
import { SuitIcon } from "@/components/ui/suit-icon";
import { type Tap, tappedHearts } from "@/lib/entry";
import { type Card, passAt, passReceiver } from "@/lib/hearts";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { leadersOf } from "@/lib/protocol";
import { type EntryView, LOOKS } from "./entry-view";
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
const PlayerScore = memo(function PlayerScore({
  position,
  seats,
  place,
  gain,
  drops,
  cards,
}: PlayerScoreProps): ReactNode {
  const text = useText(entryText);
  const sheet = useText(sheetText);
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
          {place === position.dealer && <Badge>{sheet.dealer}</Badge>}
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

const CONTROL =
  "flex min-h-[44px] min-w-[44px] items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold -outline-offset-2 select-none";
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
      {hearts ?? "–"}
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

const RestButton = memo(function RestButton({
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

export function PlayerRow({
  position,
  seats,
  asked,
  draft,
  reading,
  place,
  onTap,
}: EntryView & { place: number }): ReactNode {
  const { name, colour } = at(seats, place);
  const gain = at(reading.points, place);
  const active = draft.active === place;
  const hearts = reading.hearts[place] ?? null;
  const counted = draft.counts[place] !== null || (hearts !== 0 && hearts === tappedHearts(draft)[place]);
  const button: RowButtonProps = { name, place, roomy: asked.others.length < 2, onTap };

  return (
    <li
      style={stripe(colour)}
      className={clsx(
        "flex min-h-(--row) shrink-0 flex-wrap content-center items-center justify-end gap-x-[8px] card py-px pr-[4px] pl-[13px] contain-content short:min-h-[48px]",
        active && "outline-2 -outline-offset-1 outline-ink",
      )}
    >
      <PlayerScore
        position={position}
        seats={seats}
        place={place}
        gain={reading.whole || gain !== 0 ? gain : null}
        drops={reading.whole?.scored.dropped.includes(place) ?? false}
        cards={asked.others.length}
      />
      <div className="flex flex-wrap justify-end gap-[3px] max-[340px]:gap-[2px]">
        {asked.hearts.length > 0 && (
          <HeartsButton {...button} hearts={hearts} inferred={hearts !== null && !counted} active={active} />
        )}
        {asked.others.map((card) => (
          <CardButton
            key={card}
            {...button}
            card={card}
            look={draft.cards[card] === place ? "tapped" : reading.cards[card] === place ? "inferred" : "open"}
          />
        ))}
        <RestButton {...button} pressed={draft.rest === place} />
      </div>
    </li>
  );
}
