import { Redo2, Undo2, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Reminder } from "@/components/scores/rules/reminder";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { saveDeal } from "@/lib/commands/play";
import { isEmpty } from "@/lib/entry";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { phoneNameOf, type RowLine } from "@/lib/protocol";
import { isFromThisPhone, useLiveDraft } from "../draft-context";
import { useGame, useSaveGame } from "../game-context";
import { useUndo } from "../undo-buttons";
import { useReminder } from "../use-reminder";
import { DealEntry } from "./deal-entry";
import { type EntryProps, useSteady } from "./entry-view";
import { entryText } from "./messages";
import { SideButton } from "./save-bar";
import { useEcho } from "./use-echo";

const OwnReminder = onDemand(async () => (await import("../live/live-table")).OwnReminder);

/** The reminder and the entry for the deal that is being played. */
export function NextDeal(): ReactNode {
  const common = useText(commonText);
  const text = useText(entryText);
  const { game, state, seats, owner, show } = useGame();
  const { save, problem, dismiss } = useSaveGame();
  const { draft, position, placement, rival, aside, tap, takeBack, takeUp, forget } = useLiveDraft();
  const { undo, redo, undone, ...undoing } = useUndo();
  const echo = useEcho(forget);
  const begun = !isEmpty(draft);
  const disputed = rival !== null && !aside;
  // What was undone is told until the next tap.
  const [told, setTold] = useState(begun ? undone?.id : undefined);
  const props = useReminder(position);
  const reminder = useMemo(() => {
    const plain = <Reminder {...props} />;
    return owner === null ? plain : <OwnReminder {...props} owner={owner} meanwhile={plain} />;
  }, [props, owner]);

  const onUndo = useSteady(() => (takeBack ?? undo)?.());

  function savedElsewhere(line: RowLine): string {
    const by = line.writtenBy[0]?.by ?? null;
    // A format 1 entry does not say where it was made.
    const where = by === null ? "" : isFromThisPhone(line) ? text.inTab : text.onPhone(phoneNameOf(game, by));
    return text.savedElsewhere(line.after.deals, where);
  }

  function note(): EntryProps["note"] {
    if (undone && undone.id !== told) {
      return {
        text: undone.words,
        actions: (
          <>
            <Button icon={Redo2} aria-disabled={!redo} className="my-[2px]" onClick={() => redo?.()}>
              {common.redo}
            </Button>
            <IconButton icon={X} label={text.hideNote} className="-mx-[4px]" onClick={() => setTold(undone.id)} />
          </>
        ),
      };
    }
    if (!rival || !aside) return null;
    return {
      text: (
        <>
          <b className="text-ink">{savedElsewhere(rival)}</b> {text.setAside}
        </>
      ),
      actions: (
        <>
          <Button className="my-[2px]" onClick={takeUp}>
            {text.showMine}
          </Button>
          <IconButton icon={X} label={text.dropAside} className="-mx-[4px]" onClick={forget} />
        </>
      ),
    };
  }

  const dispute = disputed && (
    <Notice tone="warning" actions={<Button onClick={forget}>{text.dropMine}</Button>}>
      {savedElsewhere(rival)} {text.saveToDispute}
    </Notice>
  );

  return (
    <>
      <DealEntry
        position={position}
        seats={seats}
        draft={draft}
        onChange={(next) => {
          dismiss();
          undoing.dismiss();
          setTold(undone?.id);
          tap(next);
        }}
        saveLabel={text.saveDeal}
        onSave={(deal) => {
          const saveIt = (): void => save(() => saveDeal({ game, state }, deal, placement), forget);
          if (disputed) saveIt();
          else echo.unlessEcho(deal, saveIt);
        }}
        side={<SideButton icon={Undo2} label={common.undo} dimmed={!takeBack && !undo} onClick={onUndo} />}
        onWritten={(points) => show({ name: "written", points })}
        hints={state.deals === 0}
        banner={reminder}
        problem={problem || undoing.problem || dispute}
        note={note()}
      />
      {undoing.question}
      {echo.question}
    </>
  );
}
