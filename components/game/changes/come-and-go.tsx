import { type ReactNode, useState } from "react";
import { KnownPlayers } from "@/components/features/players/known-players";
import { Segmented } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { seatComer } from "@/lib/commands/roster";
import { isEmpty } from "@/lib/entry";
import { inRange, type Position, RANGES } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { isLonger, MAX_NAME, nameKey, tidyName } from "@/lib/names";
import {
  type Comer,
  hasScores,
  joining,
  leaving,
  type Line,
  type SeatChange,
  type Start,
  startingTotal,
  takingOver,
} from "@/lib/protocol";
import { distinctPlayers, GUEST, playerFor, type Seat, type SeatDraft } from "@/lib/records";
import { useLiveDraft } from "../draft-context";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";
import { SeatChangeForm } from "./new-table";
import { Outcome } from "./outcome";
import { SeatChoice } from "./seat-dialogs";
import { seatText } from "./seat-messages";

function draftOf({ name, playerId }: Seat): SeatDraft {
  return { name, pick: playerId ?? GUEST };
}

interface Arrival {
  comer: Comer;
  /** The name field, with earlier players one tap away. */
  fields: ReactNode;
  problem: ReactNode;
  save: (change: ((comer: Comer) => SeatChange) | null, then: () => void) => void;
}

/** Who is coming. The name of someone who has left means that they come back. */
function useArrival(returning: number | null): Arrival {
  const text = useText(seatText);
  const words = useText(changeText);
  const problems = useText(problemText);
  const { game, state, seats, players } = useGame();
  const { save, problem } = useSaveGame();
  const [sitter, setSitter] = useState(returning === null ? { name: "", pick: null } : draftOf(at(seats, returning)));
  const [tried, setTried] = useState(false);
  const { seating } = state.position;

  const player = playerFor(players, sitter);
  const name = player?.name ?? tidyName(sitter.name);
  const namesakes = seats.flatMap((seat, place) => (nameKey(seat.name) === nameKey(name) ? [place] : []));
  const meant = (place: number): boolean => sitter.pick === null || sitter.pick === draftOf(at(seats, place)).pick;
  const back = namesakes.find((place) => !seating.includes(place) && meant(place));
  const taken = back === undefined && namesakes.length > 0;
  const tooLong = isLonger(name, MAX_NAME);
  // "Ann" is on the way to "Anna", so a clash is only pointed out once saving is tried.
  const error = tooLong
    ? problems.name({ kind: "name-too-long", seat: 0, max: MAX_NAME })
    : taken && tried
      ? text.seated(name)
      : null;
  const ok = !taken && !tooLong;
  const hasPlayed = (id: string): number => Number(seats.some((seat) => seat.playerId === id));

  return {
    comer: back ?? { playerId: ok ? (player?.id ?? null) : null, name: ok ? name : "" },
    problem,
    fields: returning === null && (
      <>
        <TextField
          label={words.name}
          placeholder={text.guest}
          autoCapitalize="words"
          value={sitter.name}
          error={error}
          onChange={(typed) => setSitter({ name: typed, pick: null })}
        />
        <KnownPlayers
          players={players}
          offered={distinctPlayers(players).sort((a, b) => hasPlayed(b.id) - hasPlayed(a.id))}
          table={[...seating.map((place) => draftOf(at(seats, place))), sitter]}
          seat={seating.length}
          onPick={setSitter}
        />
      </>
    ),
    save(change, then) {
      setTried(true);
      if (ok && change) save(() => seatComer({ game, state }, players, back ?? sitter, change), then);
    },
  };
}

interface StepProps {
  /** Called when it is saved, and when it is not. */
  onDone: () => void;
}

/** One of the offered starts, or a number as it is being typed. */
type StartChoice = Start | { typed: number | null };

/** Undefined while the number is no total. */
function startOf(choice: StartChoice): Start | undefined {
  if (choice === null || typeof choice !== "object") return choice;
  return choice.typed !== null && inRange(choice.typed, RANGES.points) ? choice.typed : undefined;
}

interface StartFieldsProps {
  /** The table that they sit down at. */
  position: Position;
  /** The total of someone who comes back. */
  own: number | null;
  value: StartChoice;
  onChange: (value: StartChoice) => void;
}

function StartFields({ position, own, value, onChange }: StartFieldsProps): ReactNode {
  const text = useText(seatText);
  const problems = useText(problemText);
  const offered: [Start, string][] = [
    ["highest", text.starts.highest],
    ["average", text.starts.average],
  ];
  if (own === null) offered.push([0, text.starts.zero]);
  else offered.unshift([null, text.starts.own]);
  return (
    <div className="flex flex-wrap items-start gap-[6px] *:first:flex-[3_1_13rem]">
      <Segmented<StartChoice>
        label={text.startsOn}
        options={offered.map(([start, label]) => ({
          value: start,
          label: <span className="text-[0.8125rem]">{label}</span>,
        }))}
        value={value}
        onChange={onChange}
      />
      <NumberField
        signed
        label={text.total}
        className="flex-[1_1_7rem]"
        value={value !== null && typeof value === "object" ? value.typed : (startingTotal(position, value) ?? own)}
        error={startOf(value) === undefined ? problems.badNumber(RANGES.points) : null}
        onChange={(typed) => onChange({ typed })}
      />
    </div>
  );
}

/** Gives someone who sat down another starting total, also after the end. */
export function StartDialog({ line }: { line: Extract<Line, { comes: unknown }> }): ReactNode {
  const words = useText(changeText);
  const { close } = useGame();
  const { act, problem } = useSaveGame();
  const [choice, choose] = useState<StartChoice>(line.start);
  const total = startOf(choice);
  const action = total === undefined ? null : ({ type: "start", target: line.id, total } as const);
  const own = line.back ? at(line.before.totals, line.comes ?? 0) : null;
  return (
    <FormDialog
      title={words.changeStart}
      problem={problem}
      onSubmit={() => (total === line.start ? close() : action && act(action, close))}
      onClose={close}
    >
      <StartFields position={line.before} own={own} value={choice} onChange={choose} />
      {action && <Outcome action={action} />}
    </FormDialog>
  );
}

export function JoinDialog({ returning, onDone }: StepProps & { returning: number | null }): ReactNode {
  const text = useText(seatText);
  const { state, seats } = useGame();
  const { comer, fields, problem, save } = useArrival(returning);
  const { seating, totals } = state.position;
  const [chosenSide, chooseSide] = useState<number | null>(null);
  const [chosenStart, chooseStart] = useState<StartChoice>(null);

  const isBack = typeof comer === "number";
  const hadSeat = isBack ? state.lines.findLast(({ before }) => before.seating.includes(comer))?.before.seating : null;
  const oldSide = isBack && hadSeat ? hadSeat.at(hadSeat.indexOf(comer) - 1) : null;
  const beside = seating.find((place) => place === (chosenSide ?? oldSide)) ?? at(seating, seating.length - 1);

  const scored = state.lines.some(hasScores);
  const own = isBack ? at(totals, comer) : null;
  // Only someone who comes back has a total of their own.
  const choice = chosenStart ?? (isBack ? null : "highest");
  const start = scored ? startOf(choice) : 0;
  const change = start === undefined ? null : (who: Comer): SeatChange => joining(state, who, beside, start);

  return (
    <SeatChangeForm
      title={returning === null ? text.add : text.comingBack(at(seats, returning).name)}
      change={change && change(comer)}
      problem={problem}
      onSubmit={() => save(change, onDone)}
      onClose={onDone}
    >
      {fields}
      <SeatChoice label={text.beside} value={beside} onChange={chooseSide} />
      {scored && <StartFields position={state.position} own={own} value={choice} onChange={chooseStart} />}
    </SeatChangeForm>
  );
}

export function TakeOverDialog({ onDone }: StepProps): ReactNode {
  const text = useText(seatText);
  const { state } = useGame();
  const { comer, fields, problem, save } = useArrival(null);
  const [place, setPlace] = useState(at(state.position.seating, 0));
  const change = (who: Comer): SeatChange => takingOver(state, who, place);
  return (
    <SeatChangeForm
      title={text.takeOver}
      change={change(comer)}
      problem={problem}
      onSubmit={() => save(change, onDone)}
      onClose={onDone}
    >
      <SeatChoice label={text.whoseSeat} value={place} onChange={setPlace} />
      {fields}
    </SeatChangeForm>
  );
}

export function LeaveDialog({ onDone }: StepProps): ReactNode {
  const text = useText(seatText);
  const { state, seats } = useGame();
  const { draft } = useLiveDraft();
  const { act, problem } = useSaveGame();
  const [place, setPlace] = useState(at(state.position.seating, 0));
  const change = leaving(state, place);
  return (
    <SeatChangeForm
      title={text.leave}
      help={text.leaveHelp}
      change={change}
      problem={problem}
      onSubmit={() => act(change, onDone)}
      onClose={onDone}
    >
      <SeatChoice label={text.whoLeaves} value={place} onChange={setPlace} />
      {!isEmpty(draft) && (
        <Notice tone="warning">{text.halfEntered(state.position.deals + 1, at(seats, place).name)}</Notice>
      )}
    </SeatChangeForm>
  );
}
