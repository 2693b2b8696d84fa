import { type ReactNode, useId } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { LABEL } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { claimSeat } from "@/lib/commands/live-table";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { liveText } from "./messages";

export interface Owner {
  key: string;
  name: string;
}

interface WhosePhoneProps {
  state: GameState;
  seats: readonly Seat[];
  /** What each place goes by, if not by the game's own keys. One with none cannot be chosen. */
  keys?: readonly (string | null)[];
  hideLabel?: boolean;
  /** The owner's key. */
  value: string | null;
  onChange: (owner: Owner | null) => void;
}

export function WhosePhone({
  state,
  seats,
  keys = state.keys,
  hideLabel,
  value,
  onChange,
}: WhosePhoneProps): ReactNode {
  const text = useText(liveText);
  const group = useId();
  const owners = state.position.seating.flatMap((place) => {
    const key = keys[place];
    return key ? [{ ...at(seats, place), key }] : [];
  });
  const chosen = owners.find(({ key }) => key === value) ?? null;
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? "sr-only" : LABEL}>{text.whose}</legend>
      <div className="flex flex-wrap gap-[6px]">
        {[...owners, null].map((owner) => (
          <label
            key={owner?.key ?? "none"}
            data-checked={owner === chosen || undefined}
            className="relative flex min-h-[44px] max-w-full items-center gap-[6px] card px-[10px] font-semibold has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink data-checked:border-ink data-checked:bg-ink data-checked:text-paper"
          >
            <input
              type="radio"
              name={group}
              checked={owner === chosen}
              onChange={() => onChange(owner)}
              className="absolute -inset-px cursor-pointer appearance-none opacity-0"
            />
            {owner && <PlayerDot seat={owner} className="size-[22px] text-[10px]" />}
            <bdi className="min-w-0 wrap-anywhere">{owner?.name ?? text.nobodys}</bdi>
          </label>
        ))}
      </div>
      <p className="help pt-1">{text.whoseHint}</p>
    </fieldset>
  );
}

interface OwnerDialogProps extends Pick<WhosePhoneProps, "state" | "seats"> {
  group: string;
  /** The owner's place in this game. */
  owner: number | null;
  onClose: () => void;
}

/** In a group the answer is a player, so that it holds at whatever table they sit down. */
export function OwnerDialog({ group, owner, onClose, ...table }: OwnerDialogProps): ReactNode {
  const text = useText(liveText);
  const keys = table.state.roster.map(({ playerId }) => playerId);
  return (
    <Dialog title={text.whose} onClose={onClose}>
      <WhosePhone
        {...table}
        hideLabel
        keys={keys}
        value={owner === null ? null : at(keys, owner)}
        onChange={(chosen) => claimSeat(group, chosen)}
      />
    </Dialog>
  );
}
