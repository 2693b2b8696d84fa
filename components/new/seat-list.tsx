import { ArrowUp, Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { KnownPlayers, SeatNameField } from "@/components/features/players/known-players";
import { PlayerDot } from "@/components/scores/seats";
import { Button, IconButton } from "@/components/ui/button";
import { LABEL } from "@/components/ui/choice";
import { problemText } from "@/components/ui/problem-messages";
import { RANGES } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at, movedUp, replaceAt } from "@/lib/lists";
import type { NameError } from "@/lib/names";
import type { Seat, SeatDraft } from "@/lib/records";
import { newGameText } from "./messages";
import type { Setup, SetupSeat } from "./setup";

interface SeatListProps {
  setup: Setup;
  seats: SetupSeat[];
  /** How the seats will look in the game. */
  looks: Seat[];
  error: NameError | null;
  onChange: (seats: SetupSeat[]) => void;
}

/** Enter goes on to the next name. After the last it puts the keyboard away and goes to the start button. */
function nextName(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const next = event.currentTarget.closest("li")?.nextElementSibling?.querySelector("input");
  (next ?? document.querySelector<HTMLElement>("button[type=submit]"))?.focus();
}

function isBlank(seat: SetupSeat): boolean {
  return seat.name.trim() === "";
}

export function SeatList({ setup, seats, looks, error, onChange }: SeatListProps): ReactNode {
  const common = useText(commonText);
  const text = useText(newGameText);
  const problems = useText(problemText);
  const [focusedKey, setFocusedKey] = useState<number | null>(null);
  const [addedKeys, setAddedKeys] = useState<number[]>([]);
  const full = seats.length >= RANGES.players.max;
  const added = seats.findIndex((seat) => addedKeys.includes(seat.key) && isBlank(seat));
  // While a new seat waits, a seat that was only touched keeps its player.
  const focused = seats.findIndex((seat) => seat.key === focusedKey && (added < 0 || seat.pick === null));

  function add(): void {
    const grown = withSeat(seats);
    setAddedKeys([...addedKeys, at(grown, seats.length).key]);
    rearrange(grown);
  }

  function rearrange(next: SetupSeat[]): void {
    setFocusedKey(null);
    onChange(next);
  }

  /** Into the seat last touched, else one that was just added, else the first empty one, else one more. */
  function pick(sitter: SeatDraft): void {
    const index = [focused, added, seats.findIndex(isBlank)].find((found) => found >= 0);
    if (index !== undefined) rearrange(replaceAt(seats, index, { key: at(seats, index).key, ...sitter }));
    else if (!full) rearrange(withSeat(seats, sitter));
  }

  return (
    <fieldset className="min-w-0">
      {/* A group's picker needs the room, and its members know how to sit. */}
      <legend className={setup.groups.length > 0 ? "sr-only" : LABEL}>{text.clockwise}</legend>
      <ol className="flex flex-col gap-[3px]">
        {seats.map((seat, index) => (
          <li key={seat.key} className="-mr-[6px] flex items-start">
            <PlayerDot seat={at(looks, index)} className="mt-[6px] mr-[8px] size-[32px] text-[13px]" />
            <SeatNameField
              seat={index}
              value={seat.name}
              error={error?.seat === index ? problems.name(error) : null}
              onChange={(name) => {
                // On iOS a field keeps the focus while buttons are tapped, so typing may go on without a new one.
                setFocusedKey(seat.key);
                onChange(replaceAt(seats, index, { ...seat, name, pick: null }));
              }}
              onFocus={() => setFocusedKey(seat.key)}
              onKeyDown={nextName}
            />
            <IconButton
              icon={ArrowUp}
              label={common.moveUp(at(looks, index).name)}
              onClick={() => rearrange(movedUp(seats, index))}
            />
            <IconButton
              icon={X}
              label={text.remove(at(looks, index).name)}
              disabled={seats.length <= RANGES.players.min}
              onClick={() => rearrange(seats.filter((other) => other !== seat))}
            />
          </li>
        ))}
      </ol>
      <div className="mt-[3px] flex flex-wrap gap-[6px] *:last:basis-32">
        {!full && (
          <Button look="quiet" icon={Plus} className="px-[6px]!" onClick={add}>
            {text.addPlayer}
          </Button>
        )}
        <KnownPlayers
          players={setup.players}
          offered={setup.offered}
          table={seats}
          seat={focused >= 0 ? focused : null}
          onPick={pick}
        />
      </div>
    </fieldset>
  );
}

/** One more seat at the table. */
export function withSeat(seats: readonly SetupSeat[], sitter: SeatDraft = { name: "", pick: null }): SetupSeat[] {
  const key = Math.max(...seats.map((seat) => seat.key)) + 1;
  return [...seats, { ...sitter, key }];
}
