import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Mark } from "@/components/sheet/marks";
import { stripe } from "@/components/ui/colours";
import { Badge } from "@/components/ui/notice";
import { CardMark, SuitIcon } from "@/components/ui/suit";
import { type Asked, type Draft, type Reading, type Tap, tappedHearts } from "@/lib/entry";
import { passAt, passReceiver, type Position } from "@/lib/hearts";
import { entryText } from "@/lib/i18n/entry";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { leadersOf, type Seat } from "@/lib/protocol";
import { shortNames } from "./short-names";

const CONTROL =
  "flex min-h-[44px] min-w-[44px] items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold select-none";
/** What the app worked out looks unlike what was tapped: that is the table's check on a miscount. */
export const LOOKS = {
  open: "border-line text-muted",
  tapped: "border-ink bg-ink text-paper",
  inferred: "border-2 border-dashed border-gold bg-gold-wash text-ink italic",
};

export interface EntryView {
  position: Position;
  seats: readonly Seat[];
  asked: Asked;
  draft: Draft;
  reading: Reading;
  onTap: (tap: Tap) => void;
}

function Standing({ position, seats, reading, place }: EntryView & { place: number }): ReactNode {
  const text = useText(entryText);
  const { name } = at(seats, place);
  const gain = at(reading.points, place);
  const receiver = passReceiver(position.seating, place, passAt(position));
  const passesTo = receiver === null ? null : at(shortNames(seats), receiver);

  return (
    <div className="@container min-w-0 flex-[1_1_6.25rem]">
      <div className="grid grid-cols-[auto_1fr] items-center gap-x-[6px] @[10.5rem]:grid-cols-[1fr_auto]">
        <p className="col-span-2 flex flex-wrap items-center gap-x-[4px] leading-tight @[10.5rem]:col-span-1">
          <b data-name className={clsx("wrap-anywhere", name.length > 16 ? "text-xs" : "text-sm @[10.5rem]:text-base")}>
            {name}
          </b>{" "}
          {leadersOf(position.totals).includes(place) && (
            <span className="flex text-xs">
              <Mark name="leads" />
            </span>
          )}
          {place === position.dealer && <Badge>{text.dealer}</Badge>}
        </p>
        <p className="flex items-baseline gap-x-[4px] leading-none @[10.5rem]:row-span-2 @[10.5rem]:flex-col @[10.5rem]:items-end">
          <span data-total className="display text-xl leading-none @[10.5rem]:text-2xl @[10.5rem]:leading-none">
            {points(at(position.totals, place))}
          </span>{" "}
          <span className={clsx("flex min-h-[1em] text-[0.8125rem] font-bold", gain > 0 ? "text-heart" : "text-good")}>
            {(gain !== 0 || reading.whole) && signed(gain)}
            {reading.whole?.scored.dropped.includes(place) && <Mark name="dropped" />}
          </span>
        </p>
        <p className="min-w-0 text-xs leading-tight text-muted">
          <span className="@max-[10.5rem]:sr-only">{passesTo === null ? text.keeps : text.passesTo(passesTo)}</span>
          {passesTo !== null && gain === 0 && !reading.whole && (
            <span aria-hidden className="flex items-center gap-px wrap-anywhere @[10.5rem]:hidden">
              <ArrowRight className="size-[11px] shrink-0" />
              {passesTo}
            </span>
          )}
        </p>
      </div>
    </div>
  );
}

export function PlayerRow(props: EntryView & { place: number }): ReactNode {
  const { seats, asked, draft, reading, place, onTap } = props;
  const text = useText(entryText);
  const { name, colour } = at(seats, place);
  const active = draft.active === place;
  const hearts = reading.hearts[place] ?? null;
  const counted = draft.counts[place] !== null || (hearts !== 0 && hearts === tappedHearts(draft)[place]);
  const inferred = hearts !== null && !counted;
  const roomy = asked.others.length < 2 && "min-[380px]:min-w-[48px]";

  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const list = row.current?.parentElement;
    // Only the list moves: scrolling the page would take the pad from under the thumb.
    if (!active || !row.current || !list) return;
    const { offsetTop, offsetHeight } = row.current;
    list.scrollTop = Math.min(Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight), offsetTop);
  }, [active]);

  return (
    <li
      ref={row}
      style={stripe(colour)}
      className={clsx(
        "flex min-h-[clamp(57px,8.9dvh,76px)] shrink-0 flex-wrap content-center items-center justify-end gap-x-[8px] card py-px pr-[4px] pl-[13px] in-data-crowded:min-h-[48px] short:min-h-[48px]",
        active && "outline-2 -outline-offset-1 outline-ink",
      )}
    >
      <Standing {...props} />
      <div className="flex flex-wrap justify-end gap-[3px] *:-outline-offset-2">
        {asked.hearts.length > 0 && (
          <button
            type="button"
            aria-label={text.heartsButton(name, hearts, inferred)}
            aria-pressed={active}
            onClick={() => onTap({ type: "choose", place })}
            className={clsx(
              CONTROL,
              roomy,
              inferred ? LOOKS.inferred : hearts === null ? "border-line bg-paper" : "border-ink bg-paper",
            )}
          >
            {hearts ?? "–"}
            <SuitIcon suit="H" className="size-[0.85em] text-heart" />
          </button>
        )}
        {asked.others.map((card) => {
          const look = draft.cards[card] === place ? "tapped" : reading.cards[card] === place ? "inferred" : "open";
          return (
            <button
              key={card}
              type="button"
              aria-label={text.cardTo(card, name)}
              aria-pressed={look !== "open"}
              onClick={() => onTap({ type: "card", card, place })}
              className={clsx(CONTROL, roomy, LOOKS[look])}
            >
              <CardMark card={card} plain={look === "tapped"} />
            </button>
          );
        })}
        <button
          type="button"
          aria-label={text.restTo(name)}
          aria-pressed={draft.rest === place}
          onClick={() => onTap({ type: "rest", place })}
          className={clsx(
            CONTROL,
            roomy,
            "text-[0.8125rem] font-semibold",
            LOOKS[draft.rest === place ? "tapped" : "open"],
          )}
        >
          {text.rest}
        </button>
      </div>
    </li>
  );
}
