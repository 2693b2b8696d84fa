import type { ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { initialsAmong, type Player } from "@/lib/records";

const MOST_FACES = 8;

interface BannerProps {
  name: string;
  players: readonly Player[];
  children: ReactNode;
}

/** A group on the felt: its people, its name and a line about it. */
export function GroupBanner({ name, players, children }: BannerProps): ReactNode {
  const language = useLanguage();
  const faces = [...players].sort((a, b) => a.name.localeCompare(b.name, language)).slice(0, MOST_FACES);
  const initials = initialsAmong(new Map(players.map((player) => [player.id, player])), faces);
  return (
    <div className="flex flex-col items-center gap-1 rounded-card felt px-[16px] py-4 text-center">
      <div aria-hidden className="flex min-h-[32px] flex-wrap items-center justify-center gap-[4px]">
        {faces.length === 0 && <SuitIcon suit="S" className="size-[32px] text-felt-gold" />}
        {faces.map(({ id, colour }, index) => (
          <PlayerDot
            key={id}
            seat={{ colour, initials: at(initials, index) }}
            className="size-[28px] text-[12px] ring-1 ring-on-felt/70"
          />
        ))}
        {players.length > MOST_FACES && <span className="text-sm">+{players.length - MOST_FACES}</span>}
      </div>
      <h2 className="max-w-full display text-2xl leading-tight text-balance wrap-anywhere">{name}</h2>
      <p className="max-w-full text-sm">{children}</p>
    </div>
  );
}
