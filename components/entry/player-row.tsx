import clsx from "clsx";
import type { ReactNode } from "react";
import { stripe } from "@/components/ui/colours";
import { CardMark, SuitIcon } from "@/components/ui/suit";
import { tappedHearts } from "@/lib/entry";
import { entryText } from "@/lib/i18n/entry";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type EntryView, LOOKS } from "./entry-view";
import { PlayerScore } from "./player-score";

const CONTROL =
  "flex min-h-[44px] min-w-[44px] items-center justify-center gap-[2px] rounded-xl border px-[2px] font-bold select-none";

export function PlayerRow({
  position,
  seats,
  asked,
  draft,
  reading,
  place,
  onTap,
}: EntryView & { place: number }): ReactNode {
  const text = useText(entryText);
  const { name, colour } = at(seats, place);
  const gain = at(reading.points, place);
  const active = draft.active === place;
  const hearts = reading.hearts[place] ?? null;
  const counted = draft.counts[place] !== null || (hearts !== 0 && hearts === tappedHearts(draft)[place]);
  const inferred = hearts !== null && !counted;
  const roomy = asked.others.length < 2 && "min-[380px]:min-w-[48px]";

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
