import { type ReactNode, useState } from "react";
import { KnownPlayers } from "@/components/features/players/known-players";
import { Segmented } from "@/components/ui/choice";
import { NumberField, TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { seatComer } from "@/lib/commands/roster";
import { inRange, RANGES, seatedTotals } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at, sum } from "@/lib/lists";
import { isLonger, MAX_NAME, nameKey, tidyName } from "@/lib/names";
import { type Comer, hasScores, joining, leaving, type SeatChange, takingOver } from "@/lib/protocol";
import { distinctPlayers, GUEST, playerFor, type Seat, type SeatDraft } from "@/lib/records";
import { useGame, useSaveGame } from "../game-context";
import { changeText } from "./messages";
import { SeatChangeForm } from "./new-table";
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

type Start = "own" | "highest" | "average" | "zero";

export function JoinDialog({ returning, onDone }: StepProps & { returning: number | null }): ReactNode {
  const text = useText(seatText);
  const problems = useText(problemText);
  const { state, seats } = useGame();
  const { comer, fields, problem, save } = useArrival(returning);
  const { seating, totals } = state.position;
  const [chosenSide, chooseSide] = useState<number | null>(null);
  const [chosenStart, chooseStart] = useState<Start | { typed: number | null } | null>(null);

  const isBack = typeof comer === "number";
  const hadSeat = isBack ? state.lines.findLast(({ before }) => before.seating.includes(comer))?.before.seating : null;
  const oldSide = isBack && hadSeat ? hadSeat.at(hadSeat.indexOf(comer) - 1) : null;
  const beside = seating.find((place) => place === (chosenSide ?? oldSide)) ?? at(seating, seating.length - 1);

  const scored = state.lines.some(hasScores);
  const others = seatedTotals(state.position);
  const starts: Record<Start, number> = {
    own: isBack ? at(totals, comer) : 0,
    highest: Math.max(...others),
    // Rounding can give minus zero.
    average: Math.round(sum(others) / others.length) + 0,
    zero: 0,
  };
  const offered: Start[] = isBack ? ["own", "highest", "average"] : ["highest", "average", "zero"];
  const wish = chosenStart ?? "own";
  const start = typeof wish === "object" || offered.includes(wish) ? wish : at(offered, 0);
  const total = !scored ? 0 : typeof start === "object" ? start.typed : starts[start];
  const valid = total !== null && inRange(total, RANGES.points);
  const change = valid ? (who: Comer): SeatChange => joining(state, who, beside, start === "own" ? null : total) : null;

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
      {scored && (
        <div className="flex flex-wrap items-start gap-[6px] *:first:flex-[3_1_13rem]">
          <Segmented<typeof start>
            label={text.startsOn}
            options={offered.map((value) => ({
              value,
              label: <span className="text-[0.8125rem]">{text.starts[value]}</span>,
            }))}
            value={start}
            onChange={chooseStart}
          />
          <NumberField
            signed
            label={text.total}
            className="flex-[1_1_7rem]"
            value={total}
            error={valid ? null : problems.badNumber(RANGES.points)}
            onChange={(typed) => chooseStart({ typed })}
          />
        </div>
      )}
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
  const { state } = useGame();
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
    </SeatChangeForm>
  );
}
