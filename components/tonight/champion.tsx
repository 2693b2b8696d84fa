import type { ReactNode } from "react";
import { nightText } from "@/components/features/rounds/messages";
import { PlayerCard } from "@/components/scores/art/felt";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";

/** Stands on felt, and takes its size from the text around it. */
export function Champion({ person, cardWidth }: { person: Seat; cardWidth: number }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-[0.7em] py-[0.5em] text-center">
      <PlayerCard person={person} index="1" crowned width={cardWidth} tilt={-5} />
      <h2 className="max-w-full display text-[1.7em] leading-tight text-felt-gold">
        {useText(nightText).isChampion(person.name)}
      </h2>
    </div>
  );
}
