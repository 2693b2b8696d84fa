import { type ReactNode, useCallback, useEffect, useId, useMemo } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { Button } from "@/components/ui/button";
import { LABEL } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { useLive } from "@/components/ui/use-live";
import { type Candidate, claimSeat } from "@/lib/commands/sharing/membership";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { at, compareText } from "@/lib/lists";
import { nameKey } from "@/lib/names";
import { useLocal } from "@/lib/platform/local-value";
import { phoneName } from "@/lib/platform/phone";
import type { GameState } from "@/lib/protocol";
import { distinctPlayers, initialsAmong, type Player, type Seat } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { loadPlayersIn } from "@/lib/storage/queries/players";
import { ownSeat } from "@/lib/storage/rooms";
import { liveText } from "./messages";

type Person = Candidate & Pick<Seat, "colour" | "initials">;

export function peopleAtTable({ position, keys }: GameState, seats: readonly Seat[]): Person[] {
  return position.seating.map((place) => ({ ...at(seats, place), key: at(keys, place) }));
}

export function peopleInGroup(players: readonly Player[]): Person[] {
  const sorted = players.filter(({ hidden }) => !hidden).sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
  const initials = initialsAmong(new Map(players.map((player) => [player.id, player])), sorted);
  return sorted.map(({ id, name, colour }, index) => ({ key: id, name, colour, initials: at(initials, index) }));
}

/** The answer that was given here, or else the one person with the name that was given elsewhere. Null if neither. */
export function useKnownAnswer(roomOrGroup: string, people: readonly Person[]): string | null {
  const given = useLocal(useMemo(() => ownSeat(roomOrGroup), [roomOrGroup]));
  const own = nameKey(useLocal(phoneName));
  if (given === "" || people.some(({ key }) => key === given)) return given;
  const [namesake, another] = people.filter(({ name }) => nameKey(name) === own);
  return namesake && !another ? namesake.key : null;
}

interface WhichOneProps {
  people: readonly Person[];
  hideLabel?: boolean;
  /** A person's key, blank for none of them, or null before any answer. */
  value: string | null;
  onChange: (key: string) => void;
}

export function WhichOne({ people, hideLabel, value, onChange }: WhichOneProps): ReactNode {
  const text = useText(liveText);
  const group = useId();
  if (people.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? "sr-only" : LABEL}>{text.whichOne}</legend>
      <div className="flex flex-wrap gap-[6px]">
        {[...people, null].map((person) => {
          const key = person?.key ?? "";
          return (
            <label
              key={key}
              data-checked={key === value || undefined}
              className="relative flex min-h-[44px] max-w-full items-center gap-[6px] card px-[10px] font-semibold has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink data-checked:border-ink data-checked:bg-ink data-checked:text-paper"
            >
              <input
                type="radio"
                name={group}
                checked={key === value}
                onChange={() => onChange(key)}
                className="absolute -inset-px cursor-pointer appearance-none opacity-0"
              />
              {person && <PlayerDot seat={person} className="size-[22px] text-[10px]" />}
              <bdi className="min-w-0 wrap-anywhere">{person?.name ?? text.noneOfThem}</bdi>
            </label>
          );
        })}
      </div>
      <p className="help pt-1">{text.whichOneHint}</p>
    </fieldset>
  );
}

type ClaimProps = Pick<WhichOneProps, "people" | "hideLabel"> & { roomOrGroup: string };

/** `useKnownAnswer` for a table or a group that this phone is in, where the answer is then kept. */
export function useKeptAnswer(roomOrGroup: string, people: readonly Person[]): string | null {
  const known = useKnownAnswer(roomOrGroup, people);
  useEffect(() => {
    if (known && ownSeat(roomOrGroup).get() === null) claimSeat(roomOrGroup, known, people);
  }, [known, roomOrGroup, people]);
  return known;
}

/** The question, with each answer kept at once. */
export function ClaimSeat({ roomOrGroup, ...question }: ClaimProps): ReactNode {
  const known = useKeptAnswer(roomOrGroup, question.people);
  return <WhichOne {...question} value={known} onChange={(key) => claimSeat(roomOrGroup, key, question.people)} />;
}

/** In a group the answer is a player, so that it holds at whatever table they sit down. */
export function WhichOneDialog({ group, onClose }: { group: string; onClose: () => void }): ReactNode {
  const { whichOne } = useText(liveText);
  const { done } = useText(commonText);
  const live = useLive(useCallback((db: Database) => loadPlayersIn(db, group), [group]));
  return (
    live?.ok && (
      <Dialog title={whichOne} onClose={onClose} footer={<Button onClick={onClose}>{done}</Button>}>
        <ClaimSeat roomOrGroup={group} people={peopleInGroup(distinctPlayers(live.value))} hideLabel />
      </Dialog>
    )
  );
}
