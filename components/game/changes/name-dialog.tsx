import { type ReactNode, useState } from "react";
import { KnownPlayers } from "@/components/dialogs/known-players";
import { RadioList } from "@/components/ui/choice";
import { TextField } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { useText } from "@/lib/i18n/use-text";
import { at, replaceAt } from "@/lib/lists";
import { newId } from "@/lib/platform/ids";
import {
  distinctPlayers,
  editTime,
  GUEST,
  isRespelling,
  nameKey,
  namesError,
  playerFor,
  type SeatDraft,
  takeSeats,
  tidyName,
} from "@/lib/protocol";
import type { Saved } from "@/lib/storage/games";
import { saveRosterPlace } from "@/lib/storage/table";
import { useTable } from "../table";
import { changeText } from "./messages";

/** A misspelt name and a mistaken player look alike, but only the first should change other games. */
export function NameDialog({ place, onDone }: { place: number; onDone: () => void }): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { game, seats, players } = useTable();
  const { save, problem } = useSave();
  const table = seats.map(({ playerId, name }, index): SeatDraft =>
    playerId === null ? { name: at(game.roster, index).name, pick: GUEST } : { name, pick: playerId },
  );
  const before = at(table, place);
  const current = players.get(at(seats, place).playerId ?? "");
  const [sitter, setSitter] = useState<SeatDraft>(before.pick === GUEST ? { ...before, pick: null } : before);
  const [chosen, choose] = useState<"spelling" | "other" | null>(null);

  const meant = playerFor(players, sitter);
  const name = tidyName(sitter.name);
  const hasName = current !== undefined || (before.pick === GUEST && before.name !== "");
  const untouched = name === before.name && sitter.pick === null;
  // A new spelling reaches into every game, so it is only assumed for a name that is nearly the same.
  const respelt = untouched || ((meant ?? current) === current && isRespelling(before.name, name));
  const kind = hasName ? (chosen ?? (respelt ? "spelling" : "other")) : "other";
  const typed = (kind === "other" && meant?.name) || name;
  // An import can leave two others with one name, which is no fault of this seat.
  const clash = namesError(
    table.map((each, index) => (index === place ? typed : nameKey(each.name) === nameKey(typed) ? each.name : "")),
  );
  const error = clash ? problems.name(clash) : kind === "spelling" && name === "" ? text.needsName : null;

  function store(now: number): Saved {
    if (kind === "spelling") {
      const renamed = current && { ...current, name, editedAt: editTime(current.editedAt, now) };
      return saveRosterPlace(game.id, place, { ...at(game.roster, place), name }, renamed ?? null, now);
    }
    const { roster, newcomers } = takeSeats(players, [sitter], newId, now);
    return saveRosterPlace(game.id, place, at(roster, 0), newcomers[0] ?? null, now);
  }

  return (
    <FormDialog
      onClose={onDone}
      title={text.edit(at(seats, place).name)}
      problem={problem}
      onSubmit={() => !error && save(() => store(Date.now()), onDone)}
    >
      <TextField
        label={text.name}
        autoCapitalize="words"
        value={sitter.name}
        error={error}
        onChange={(typed) => setSitter({ name: typed, pick: null })}
      />
      {hasName && (
        <RadioList
          label={text.whatHappened}
          value={kind}
          onChange={choose}
          options={[
            { value: "spelling", label: text.spelling, hint: current ? text.spellingHint : text.guestSpellingHint },
            { value: "other", label: text.someoneElse, hint: text.someoneElseHint },
          ]}
        />
      )}
      {kind === "other" && (
        <KnownPlayers
          players={players}
          offered={distinctPlayers(players)}
          table={replaceAt(table, place, sitter)}
          seat={place}
          onPick={setSitter}
        />
      )}
    </FormDialog>
  );
}
