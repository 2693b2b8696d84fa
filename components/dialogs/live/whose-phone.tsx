import { type ReactNode, useId } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { LABEL } from "@/components/ui/choice";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameState, Seat } from "@/lib/protocol";
import { liveText } from "./messages";

export interface Owner {
  key: string;
  name: string;
}

interface WhosePhoneProps {
  state: GameState;
  seats: readonly Seat[];
  /** The owner's key. */
  value: string | null;
  onChange: (owner: Owner | null) => void;
}

export function WhosePhone({ state, seats, value, onChange }: WhosePhoneProps): ReactNode {
  const text = useText(liveText);
  const group = useId();
  const owners = state.position.seating.map((place) => ({ ...at(seats, place), key: at(state.keys, place) }));
  const chosen = owners.find(({ key }) => key === value) ?? null;
  return (
    <fieldset className="min-w-0">
      <legend className={LABEL}>{text.whose}</legend>
      <div className="flex flex-wrap gap-[6px]">
        {[...owners, null].map((owner) => (
          <label
            key={owner?.key ?? "none"}
            className="relative flex min-h-[44px] max-w-full items-center gap-[6px] card px-[10px] font-semibold has-checked:border-ink has-checked:bg-ink has-checked:text-paper has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink"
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
