import { UserPlus } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { TextField } from "@/components/ui/fields";
import { commonText } from "@/lib/i18n/common";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import {
  initialsAmong,
  type Player,
  playerFor,
  type Players,
  type SeatDraft,
  SOMEONE_NEW,
  suggestionsFor,
} from "@/lib/records";

const knownText = defineMessages({
  en: {
    known: "Earlier players",
    another: (name: string) => `Another ${name}`,
  },
  sv: {
    known: "Tidigare spelare",
    another: (name) => `En annan ${name}`,
  },
});

const MOST_OFFERED = 12;
const CHIP =
  "flex min-h-[44px] shrink-0 items-center gap-[6px] rounded-full border border-line bg-card pr-[14px] pl-[8px] text-sm font-semibold -outline-offset-2 hover:border-edge";

type SeatNameProps = { seat: number } & Omit<ComponentProps<typeof TextField>, "label">;

/** Where a seat's name is typed. Left empty, the seat is a guest's. */
export function SeatNameField({ seat, ...field }: SeatNameProps): ReactNode {
  const common = useText(commonText);
  return (
    <TextField
      hideLabel
      label={common.playerNumber(seat + 1)}
      placeholder={common.guest(seat + 1)}
      autoCapitalize="words"
      spellCheck={false}
      enterKeyHint="next"
      className="flex-1"
      {...field}
    />
  );
}

interface KnownPlayersProps {
  players: Players;
  /** In the order to offer them. */
  offered: readonly Player[];
  table: readonly SeatDraft[];
  /** The seat whose name is being typed. */
  seat: number | null;
  onPick: (sitter: SeatDraft) => void;
}

/** Earlier players, one tap each. The row keeps its height, so that nothing moves under a thumb. */
export function KnownPlayers({ players, offered, table, seat, onPick }: KnownPlayersProps): ReactNode {
  const text = useText(knownText);
  const suggestions = suggestionsFor(players, offered, table, seat).slice(0, MOST_OFFERED);
  const typing = seat === null ? undefined : table[seat];
  const namesake = typing?.pick === null ? playerFor(players, typing) : undefined;

  return (
    <div
      role="group"
      aria-label={text.known}
      data-scrolls
      className="flex min-h-[44px] min-w-0 flex-1 [scrollbar-width:thin] gap-[6px] overflow-x-auto empty:min-h-0"
    >
      {suggestions.map((player) => (
        <button
          key={player.id}
          type="button"
          className={CHIP}
          onClick={() => onPick({ name: player.name, pick: player.id })}
        >
          <PlayerDot seat={{ colour: player.colour, initials: initialsAmong(players, [player]).join() }} />
          {player.name}
        </button>
      ))}
      {namesake && (
        <button
          type="button"
          className={`${CHIP} text-muted`}
          onClick={() => onPick({ name: namesake.name, pick: SOMEONE_NEW })}
        >
          <UserPlus className="ml-1 size-[18px]" />
          {text.another(namesake.name)}
        </button>
      )}
    </div>
  );
}
