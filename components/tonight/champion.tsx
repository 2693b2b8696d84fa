import type { ReactNode } from "react";
import { nightText } from "@/components/features/rounds/messages";
import { PlayerCard } from "@/components/scores/art/felt";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";

interface ChampionProps {
  person: Seat;
  isTieBroken: boolean;
  cardWidth: number;
}

/** Stands on felt, and takes its size from the text around it. */
export function Champion({ person, isTieBroken, cardWidth }: ChampionProps): ReactNode {
  const text = useText(nightText);
  return (
    <div className="flex flex-col items-center gap-[0.7em] py-[0.5em] text-center">
      <PlayerCard person={person} index="1" crowned width={cardWidth} tilt={-5} />
      <h2 className="max-w-full display text-[1.7em] leading-tight text-felt-gold">{text.isChampion(person.name)}</h2>
      {isTieBroken && <p className="-mt-[0.4em] text-[0.85em]">{text.tieBroken}</p>}
    </div>
  );
}
