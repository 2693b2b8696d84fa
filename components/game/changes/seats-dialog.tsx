import { ArrowLeftRight, ArrowUp, ArrowUpDown, Pencil, UserMinus, UserPlus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { PlayerDot, sideName } from "@/components/scores/seats";
import { Button, IconButton } from "@/components/ui/button";
import { LABEL } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { RANGES, sidesAreSet, sidesOf } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useLanguage } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { at, movedUp, range } from "@/lib/lists";
import { hasScores, leaving, previewAction } from "@/lib/protocol";
import { useGame, useSaveGame } from "../game-context";
import { JoinDialog, LeaveDialog, TakeOverDialog } from "./come-and-go";
import { changeText } from "./messages";
import { seatRefusal } from "./new-table";
import { NameDialog } from "./seat-dialogs";
import { seatText } from "./seat-messages";

/** People are held by key, since their places are numbered afresh when a change arrives from another phone. */
type Step = { name: "join" | "take-over" | "leave" } | { name: "name" | "back"; key: string };

const ROW = "flex items-center gap-[2px] py-[2px] pl-[12px]";

/** Who sits where, and everyone who comes or goes. */
export function SeatsDialog(): ReactNode {
  const language = useLanguage();
  const [common, words, text] = [commonText[language], changeText[language], seatText[language]];
  const { game, state, seats, close } = useGame();
  const { act, problem } = useSaveGame();
  const [step, setStep] = useState<Step | null>(null);
  const [refusal, refuse] = useState<string | null>(null);
  const [order, setOrder] = useState<string[] | null>(null);

  const { keys, position } = state;
  const ordered = order?.map((key) => keys.indexOf(key)).filter((place) => position.seating.includes(place));
  const seating = ordered?.length === position.seating.length ? ordered : position.seating;
  const reorder = (places: number[]): void => setOrder(places.map((place) => at(keys, place)));
  const moved = !sameJson(seating, position.seating);
  const playing = state.status === "playing";
  const scored = state.lines.some(hasScores);
  const fixedSides = !!position.rules.partners && sidesAreSet(position);
  const away = range(seats.length).filter((place) => !seating.includes(place));
  const { min, max } = RANGES.players;

  /** The order on screen is saved first, so that the next step starts from the table that is shown. */
  function withOrderSaved(then: () => void): void {
    if (!moved) return then();
    act({ type: "seating", seating }, () => {
      setOrder(null);
      then();
    });
  }

  function open(next: Step, limit: string | false): void {
    refuse(limit || null);
    if (!limit) withOrderSaved(() => setStep(next));
  }

  function remove(place: number): void {
    const change = leaving(state, place);
    const preview = previewAction({ game, state }, change);
    refuse(preview.ok ? null : seatRefusal(language, state, change, preview.error));
    if (preview.ok) act(change);
  }

  // A change that ends the game goes straight to the result.
  const [openedInPlay] = useState(playing);
  useEffect(() => {
    if (openedInPlay && !playing) close();
  }, [openedInPlay, playing, close]);

  const back = (): void => setStep(null);
  const picked = step && "key" in step ? keys.indexOf(step.key) : -1;
  if (step?.name === "name" && picked >= 0) return <NameDialog place={picked} onDone={back} />;
  if (playing && step?.name === "back" && picked >= 0) return <JoinDialog returning={picked} onDone={back} />;
  if (playing && step?.name === "join") return <JoinDialog returning={null} onDone={back} />;
  if (playing && step?.name === "take-over") return <TakeOverDialog onDone={back} />;
  if (playing && step?.name === "leave") return <LeaveDialog onDone={back} />;

  const four = !!position.rules.partners && (fixedSides ? text.fourStay : text.fourOrAlone);
  const full = four || (seating.length >= max && text.full(max));
  const person = (place: number): ReactNode => (
    <>
      <PlayerDot seat={at(seats, place)} />
      <span className="ml-[8px] min-w-0 flex-1 leading-tight">
        <bdi className="font-semibold">{at(seats, place).name}</bdi>{" "}
        {scored && <span className="ml-1 text-sm text-muted tabular-nums">{points(at(position.totals, place))}</span>}
      </span>
      <IconButton
        icon={Pencil}
        label={words.edit(at(seats, place).name)}
        onClick={() => setStep({ name: "name", key: at(keys, place) })}
      />
    </>
  );

  return (
    <FormDialog
      onClose={close}
      unsaved={moved}
      title={words.playersAndSeats}
      help={fixedSides ? text.sidesStay : words.seatsHelp}
      action={moved ? words.saveSeats : common.done}
      problem={problem || (refusal && <Notice tone="error">{refusal}</Notice>)}
      onSubmit={() => withOrderSaved(close)}
    >
      <ol className="divide-y divide-line card">
        {seating.map((place, index) => (
          <li key={keys[place]} className={ROW}>
            {person(place)}
            {playing && fixedSides && (
              <IconButton
                icon={ArrowUpDown}
                label={text.swap(at(seats, place).name, at(seats, at(seating, (index + 2) % 4)).name)}
                onClick={() =>
                  reorder(seating.map((own, seat) => (seat % 2 === index % 2 ? at(seating, (seat + 2) % 4) : own)))
                }
              />
            )}
            {playing && !fixedSides && (
              <IconButton
                icon={ArrowUp}
                label={common.moveUp(at(seats, place).name)}
                onClick={() => reorder(movedUp(seating, index))}
              />
            )}
            {playing && !scored && (
              <IconButton icon={UserMinus} label={text.remove(at(seats, place).name)} onClick={() => remove(place)} />
            )}
          </li>
        ))}
      </ol>
      {position.rules.partners && (
        <p className="text-center text-sm font-semibold">
          {sidesOf(position.rules, seating)
            .map((side) => sideName(seats, side))
            .join(common.against)}
        </p>
      )}
      {playing && (
        <Menu>
          <MenuItem icon={UserPlus} label={text.add} onClick={() => open({ name: "join" }, full)} />
          {scored && (
            <>
              <MenuItem
                icon={ArrowLeftRight}
                label={text.takeOver}
                onClick={() => open({ name: "take-over" }, false)}
              />
              <MenuItem
                icon={UserMinus}
                label={text.leave}
                onClick={() => open({ name: "leave" }, four || (seating.length <= min && text.tooFew(min)))}
              />
            </>
          )}
        </Menu>
      )}
      {away.length > 0 && (
        <div>
          <h3 className={LABEL}>{text.away}</h3>
          <ul className="divide-y divide-line card">
            {away.map((place) => (
              <li key={keys[place]} className={`${ROW} flex-wrap justify-end pr-[2px] *:nth-2:basis-16`}>
                {person(place)}
                {playing && (
                  <Button
                    aria-label={text.comingBack(at(seats, place).name)}
                    className="px-[10px]! text-sm!"
                    onClick={() => open({ name: "back", key: at(keys, place) }, full)}
                  >
                    {text.comesBack}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
    </FormDialog>
  );
}
