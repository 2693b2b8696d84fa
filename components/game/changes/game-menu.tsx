import {
  BookOpen,
  CalendarDays,
  Diff,
  Eraser,
  FastForward,
  Flag,
  Heart,
  NotebookPen,
  Pencil,
  PenLine,
  Presentation,
  Radio,
  RefreshCw,
  RotateCcw,
  Share2,
  Smartphone,
  Timer,
  Users,
  UsersRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { ReadAloudSwitch } from "@/components/scores/speech/read-aloud";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { asEntered, askedFor } from "@/lib/entry";
import { readPoints } from "@/lib/entry/points";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { countedDeals, isBegun, isResultAlone, isRowLine } from "@/lib/protocol";
import { useLiveDraft } from "../draft-context";
import { showBigTotals, useGame, useSaveGame } from "../game-context";
import { gameText } from "../messages";
import { UndoButtons } from "../undo-buttons";
import { EarlierTableItem } from "./earlier-table";
import { DeleteItem } from "./ending-dialogs";
import { changeText } from "./messages";

function GroupItem(): ReactNode {
  const text = useText(changeText);
  const { game, show } = useGame();
  const groups = useGroups() ?? [];
  const own = groups.find(({ id }) => id === game.groupId);
  if (game.visiting || own?.watching || groups.every(({ watching }) => watching)) return null;
  return (
    <MenuItem
      icon={UsersRound}
      label={text.moveGame}
      hint={own ? text.inGroup(own.name) : text.inNoGroup}
      onClick={() => show({ name: "group" })}
    />
  );
}

/** Turns the pad to the thirteen hearts, for this deal. */
function WhichHeartsItem(): ReactNode {
  const text = useText(changeText);
  const { close } = useGame();
  const { draft, position, change } = useLiveDraft();
  if (!askedFor(position.rules).nameable) return null;

  function name(): void {
    const { called } = draft;
    change({ ...(called ? readPoints(asEntered(position), { ...draft, called }).asCards : draft), naming: true });
    close();
  }
  return <MenuItem icon={Heart} label={text.whichHearts} hint={text.whichHeartsHint} onClick={name} />;
}

export function GameMenu(): ReactNode {
  const words = useText(gameText);
  const text = useText(changeText);
  const { game, state, seats, share, show, close } = useGame();
  const editable = !share?.watching;
  const { act, problem } = useSaveGame();
  const settled = state.branches.length === 0;
  const playing = settled && state.status === "playing";
  const begun = !settled || isBegun(state);
  // Totals that went on to a new table would count in two games.
  const mayGoOn = settled && state.status !== "continued";

  return (
    <Dialog title={words.menu} onClose={close} footer={problem}>
      <Menu>
        {editable && (
          <MenuItem
            icon={Eraser}
            label={text.corrections}
            hint={playing ? text.correctionsHint : text.laterCorrectionsHint}
            onClick={() => show({ name: "corrections" })}
          />
        )}
        {editable && settled && (
          <MenuItem
            icon={Users}
            label={text.playersAndSeats}
            hint={playing && text.playersAndSeatsHint}
            onClick={() => show({ name: "seats" })}
          />
        )}
        <MenuItem
          icon={BookOpen}
          label={text.ourRules}
          hint={editable && playing && text.ourRulesHint}
          onClick={() => show({ name: "summary" })}
        />
        {editable && playing && <WhichHeartsItem />}
      </Menu>
      {(playing || begun || share) && (
        <Menu>
          {(editable || !share?.group) && (
            <MenuItem
              icon={Radio}
              label={text.otherPhones}
              hint={share && !share.group ? text.sharedHint : text.otherPhonesHint}
              onClick={() => show({ name: "live" })}
            />
          )}
          {playing && share?.group && (
            <MenuItem icon={Smartphone} label={text.whichOne} onClick={() => show({ name: "owner" })} />
          )}
          {playing && (
            <MenuItem
              icon={Presentation}
              label={words.bigTotals}
              hint={text.bigTotalsHint}
              onClick={() => showBigTotals(game.id)}
            />
          )}
          {begun && <MenuItem icon={Share2} label={text.share} onClick={() => show({ name: "share" })} />}
          <EarlierTableItem />
        </Menu>
      )}
      {playing && <ReadAloudSwitch state={state} seats={seats} />}
      {editable && (
        <Menu>
          <GroupItem />
          {mayGoOn && state.position.over && (
            <MenuItem
              icon={FastForward}
              label={text.playOn}
              hint={text.playOnHint}
              onClick={() => show({ name: "play-on" })}
            />
          )}
          {mayGoOn && state.ending && !state.position.over && (
            <MenuItem icon={RotateCcw} label={words.reopen} onClick={() => act({ type: "reopen" }, close)} />
          )}
          {playing && <MenuItem icon={Timer} label={text.clock} onClick={() => show({ name: "clock" })} />}
          {playing ? (
            <MenuItem
              icon={Flag}
              label={text.stop}
              hint={begun && text.stopHint}
              onClick={() => show({ name: "stop" })}
            />
          ) : (
            <DeleteItem />
          )}
        </Menu>
      )}
    </Dialog>
  );
}

/** One level down from the game menu, with the way back up. */
function Submenu({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const common = useText(commonText);
  const { show, close } = useGame();
  const back = (
    <Button look="quiet" onClick={() => show({ name: "menu" })}>
      {common.back}
    </Button>
  );
  return (
    <Dialog title={title} onClose={close} footer={back}>
      {children}
    </Dialog>
  );
}

export function CorrectionsMenu(): ReactNode {
  const text = useText(changeText);
  const { state, show, close } = useGame();
  const settled = state.branches.length === 0;
  const last = countedDeals(state).at(-1);

  return (
    <Submenu title={text.corrections}>
      {settled && <UndoButtons then={close} />}
      <Menu>
        {settled && last && (
          <MenuItem
            icon={Pencil}
            label={text.correctLast}
            hint={text.correctLastHint}
            onClick={() => show({ name: "line", line: last })}
          />
        )}
        {settled && isResultAlone(state) && (
          <MenuItem icon={Pencil} label={text.correctResult} onClick={() => show({ name: "paper" })} />
        )}
        {settled && state.status === "playing" && (
          <>
            <MenuItem icon={Diff} label={text.adjust} onClick={() => show({ name: "adjust" })} />
            <MenuItem icon={RefreshCw} label={text.turn} onClick={() => show({ name: "turn" })} />
            <MenuItem icon={PenLine} label={text.written} onClick={() => show({ name: "written" })} />
            {!state.lines.some(isRowLine) && (
              <MenuItem icon={NotebookPen} label={text.paper} onClick={() => show({ name: "paper" })} />
            )}
          </>
        )}
        <MenuItem icon={CalendarDays} label={text.date} onClick={() => show({ name: "date" })} />
      </Menu>
    </Submenu>
  );
}
