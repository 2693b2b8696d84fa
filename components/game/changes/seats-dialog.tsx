import { ArrowUp, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { newGameText } from "@/components/new/messages";
import { PlayerDot } from "@/components/scores/player-dot";
import { IconButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form-dialog";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { at, movedUp } from "@/lib/lists";
import { useAct, useTable } from "../table";
import { changeText } from "./messages";
import { NameDialog } from "./name-dialog";

export function SeatsDialog(): ReactNode {
  const common = useText(commonText);
  const text = useText(changeText);
  const { moveUp } = useText(newGameText);
  const { state, seats, close } = useTable();
  const { act, problem } = useAct();
  const [seating, setSeating] = useState(state.position.seating);
  const [editing, setEditing] = useState<number | null>(null);
  const moved = !sameJson(seating, state.position.seating);

  if (editing !== null) return <NameDialog place={editing} onDone={() => setEditing(null)} />;
  return (
    <FormDialog
      onClose={close}
      title={text.playersAndSeats}
      help={text.seatsHelp}
      action={moved ? text.saveSeats : common.done}
      problem={problem}
      onSubmit={() => (moved ? act({ type: "seating", seating }, close) : close())}
    >
      <ol className="divide-y divide-line card">
        {seating.map((place, index) => {
          const seat = at(seats, place);
          return (
            <li key={place} className="flex items-center gap-[4px] py-1 pl-[12px]">
              <PlayerDot seat={seat} />
              <b className="ml-[6px] min-w-0 flex-1 font-semibold">{seat.name}</b>
              <IconButton icon={Pencil} label={text.edit(seat.name)} onClick={() => setEditing(place)} />
              {state.status === "playing" && (
                <IconButton
                  icon={ArrowUp}
                  label={moveUp(seat.name)}
                  onClick={() => setSeating(movedUp(seating, index))}
                />
              )}
            </li>
          );
        })}
      </ol>
    </FormDialog>
  );
}
