import { type ReactNode, useState } from "react";
import { KnownPlayers } from "@/components/features/players/known-players";
import { shortNames } from "@/components/scores/short-names";
import { RadioList, Segmented } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { replacePlayer, respellName } from "@/lib/commands/roster";
import { cardText } from "@/lib/i18n/cards";
import { capitalised } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, replaceAt } from "@/lib/lists";
import { isRespelling, nameKey, namesError, tidyName } from "@/lib/names";
import { distinctPlayers, GUEST, playerFor, type SeatDraft } from "@/lib/records";
import type { Saved } from "@/lib/storage/queries/games";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";

/** A misspelt name and a mistaken player look alike, but only the first should change other games. */
export function NameDialog({ place, onDone }: { place: number; onDone: () => void }): ReactNode {
  const text = useText(changeText);
  const problems = useText(problemText);
  const { game, state, seats, players } = useGame();
  const { save, problem } = useSave();
  const table = seats.map(({ playerId, name }, index): SeatDraft =>
    playerId === null ? { name: at(state.roster, index).name, pick: GUEST } : { name, pick: playerId },
  );
  const before = at(table, place);
  const [seen] = useState(before);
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

  const store = (): Saved =>
    kind === "spelling"
      ? respellName({ game, state }, place, name, current)
      : replacePlayer({ game, state }, place, sitter, players);
  const isReplacing = before.name !== seen.name && before.name !== typed;

  return (
    <FormDialog
      onClose={onDone}
      title={text.edit(at(seats, place).name)}
      problem={problem}
      onSubmit={() =>
        !error && save(store, onDone, isReplacing ? { kind: "change", now: before.name, onKeep: onDone } : null)
      }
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

interface SeatChoiceProps {
  label: string;
  /** The roster places to offer, if not those at the table now. */
  among?: readonly number[];
  value: number;
  onChange: (place: number) => void;
}

/** Picks one of the table's players. */
export function SeatChoice({ among, ...choice }: SeatChoiceProps): ReactNode {
  const { state, seats } = useGame();
  const names = shortNames(seats);
  const options = (among ?? state.position.seating).map((place) => ({ value: place, label: names[place] }));
  return <Segmented options={options} {...choice} />;
}

/** For when the table has strayed from the cycle. The cycle goes on from what is chosen. */
export function TurnDialog(): ReactNode {
  const text = useText(changeText);
  const cards = useText(cardText);
  const { state, close } = useGame();
  const { position } = state;
  const { act, problem } = useSaveGame();
  const [dealer, setDealer] = useState(position.dealer);
  const [passStep, setPassStep] = useState(position.passStep);
  const passes = position.rules.passes.map((pass, step) => ({ value: step, label: capitalised(cards.pass[pass]) }));
  const unchanged = dealer === position.dealer && passStep === position.passStep;

  return (
    <FormDialog
      onClose={close}
      title={text.turn}

      problem={problem}
      onSubmit={() => (unchanged ? close() : act({ type: "turn", dealer, passStep }, close))}
    >
      <SeatChoice label={text.nextDealer} value={dealer} onChange={setDealer} />
      {passes.length > 1 && (
        <Segmented label={text.nextPass} options={passes} value={passStep} onChange={setPassStep} />
      )}
    </FormDialog>
  );
}
