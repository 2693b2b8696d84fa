import clsx from "clsx";
import type { ReactNode } from "react";
import { stripe } from "@/components/scores/colours";
import { tappedHearts } from "@/lib/entry";
import { at } from "@/lib/lists";
import type { EntryView } from "./entry-view";
import { PlayerScore } from "./player-score";
import { CardButton, HeartsButton, RestButton, type RowButtonProps } from "./row-buttons";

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
