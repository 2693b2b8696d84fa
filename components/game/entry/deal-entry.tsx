import clsx from "clsx";
import { NotebookPen, PenLine, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Reminder } from "@/components/scores/reminder";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { saveDeal } from "@/lib/commands/game";
import { askedFor, type Draft, isEmpty, readDraft, type Tap } from "@/lib/entry";
import type { CardDeal, Position } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { thisPhone } from "@/lib/platform/phone";
import { countedDeals, type Seat, undoSteps } from "@/lib/protocol";
import { useLiveDraft } from "../draft-context";
import { useGame, useSaveGame } from "../game-context";
import { gameText } from "../messages";
import { type EntryView, useSteady } from "./entry-view";
import { useKeyboard } from "./keyboard";
import { entryText } from "./messages";
import { MoonPanel } from "./moon-panel";
import { CardPad, clickOnLift, CountPad, PAD_LINK, PadHeading } from "./pad";
import { PlayerRow, useRowInView } from "./player-row";
import { SaveBar, type SideAction } from "./save-bar";

/** The reminder and the entry for the deal that is being played. */
export function NextDeal(): ReactNode {
  const common = useText(commonText);
  const entry = useText(entryText);
  const text = useText(gameText);
  const { game, state, seats, show } = useGame();
  const { save, act, problem, dismiss } = useSaveGame();
  const { draft, position, slot, disputed, tap, forget } = useLiveDraft();
  const { undo, redo } = useMemo(() => undoSteps(state, thisPhone()), [state]);
  const reminder = useMemo(
    () => <Reminder position={position} seats={seats} first={countedDeals(state).length === 0} />,
    [position, seats, state],
  );

  // Totals that were carried over are corrected rather than undone: one stray tap would wipe them.
  const side: SideAction =
    undo && undo.step.type !== "carry"
      ? { icon: Undo2, label: common.undo, onClick: () => act({ type: "undo", target: undo.target }) }
      : {
          icon: NotebookPen,
          label: undo ? entry.startingTotals : entry.fromPaper,
          onClick: () => show({ name: "paper" }),
        };
  const link = redo && (
    <button type="button" className={PAD_LINK} onClick={() => act({ type: "undo", target: redo.target })}>
      {common.redo}
    </button>
  );
  const dispute = disputed && (
    <Notice tone="warning" actions={<Button onClick={forget}>{text.dropMine}</Button>}>
      {text.savedElsewhere(position.deals + 1)}
    </Notice>
  );

  return (
    <DealEntry
      position={position}
      seats={seats}
      draft={draft}
      onTap={(tapped) => {
        dismiss();
        tap(tapped);
      }}
      saveLabel={entry.saveDeal}
      onSave={(deal) => save(() => saveDeal({ game, state }, deal, slot), forget)}
      onWrite={(points) => show({ name: "written", points })}
      banner={reminder}
      problem={problem || dispute}
      idle={{ side, link }}
    />
  );
}

/** By the number of players: how the screen's height is shared between the reminder and the rows. */
const HEIGHTS: Record<number, string> = {
  2: "[--banner:26dvh] [--row:12dvh]",
  3: "[--banner:20dvh] [--row:10.5dvh]",
  4: "[--banner:clamp(106px,15.5dvh,136px)] [--row:clamp(57px,8.9dvh,76px)]",
  5: "[--banner:clamp(106px,15dvh,136px)] [--row:clamp(48px,7.8dvh,68px)]",
  6: "[--banner:clamp(90px,13dvh,136px)] [--row:clamp(48px,7.2dvh,62px)]",
};

interface DealEntryProps {
  position: Position;
  seats: readonly Seat[];
  draft: Draft;
  onTap: (tap: Tap) => void;
  saveLabel: string;
  onSave: (deal: CardDeal) => void;
  /** The quiet way out, with the points as far as they are known. */
  onWrite: (points: number[]) => void;
  /** Stands above the rows until the cards show a moon. */
  banner?: ReactNode;
  /** Takes the banner's place. */
  problem?: ReactNode;
  /** Offered while nothing is tapped: beside the save button, and above the pad. */
  idle?: { side?: SideAction; link?: ReactNode };
}

/** Who took what in one deal: a row for each player, one shared pad, and the save button. */
export function DealEntry({
  position,
  seats,
  draft,
  onTap,
  saveLabel,
  onSave,
  onWrite,
  banner,
  problem,
  idle,
}: DealEntryProps): ReactNode {
  const text = useText(entryText);
  const rows = useRowInView(position.seating.indexOf(draft.active));
  const asked = askedFor(position.rules);
  const reading = readDraft(position, draft);
  const { moon, whole } = reading;
  const view: EntryView = { position, seats, asked, draft, reading, onTap: useSteady(onTap) };
  const written: SideAction = { icon: PenLine, label: text.asWritten, onClick: () => onWrite(reading.points) };
  const panel = moon ? <MoonPanel {...view} moon={moon} scored={whole?.scored.moon ?? null} /> : !problem && banner;

  function save(): void {
    if (whole) onSave(whole.deal);
  }
  const root = useKeyboard(view, save);

  return (
    <section
      ref={root}
      aria-label={text.entry}
      tabIndex={-1}
      data-takes-focus
      data-crowded={seats.length > 4 || undefined}
      onMouseDown={(event) => {
        // A clicked button would keep the focus, and Enter would press it again instead of saving.
        event.preventDefault();
        root.current?.focus({ preventScroll: true });
      }}
      className={clsx(
        "flex min-h-0 flex-1 flex-col outline-none flat:grid flat:grid-cols-2 flat:grid-rows-[1fr_auto] flat:gap-x-[14px]",
        HEIGHTS[seats.length],
      )}
    >
      {(problem || panel) && (
        <div
          className={clsx(
            "mb-[6px] flex min-h-(--banner) shrink-0 flex-col gap-[4px] contain-content short:mb-[4px] short:min-h-[82px] flat:col-start-2 flat:mb-0",
          )}
        >
          {problem}
          {panel}
        </div>
      )}
      <ul
        ref={rows}
        className="relative -m-px flex min-h-[6.5rem] flex-[0_1_auto] flex-col gap-[6px] overflow-y-auto overscroll-contain p-px in-data-crowded:gap-[3px] short:gap-[4px] flat:col-start-1 flat:row-span-2 flat:row-start-1"
      >
        {position.seating.map((place) => (
          <PlayerRow key={place} {...view} place={place} />
        ))}
      </ul>
      <div ref={clickOnLift} className="mt-auto flat:col-start-2 flat:row-start-2">
        <PadHeading {...view}>{isEmpty(draft) && idle?.link}</PadHeading>
        {asked.countable && !draft.naming ? <CountPad {...view} /> : <CardPad {...view} />}
        <SaveBar {...view} label={saveLabel} side={(isEmpty(draft) && idle?.side) || written} onSave={save} />
        <p className="mt-2 hidden text-center text-xs text-muted md:pointer-fine:[@media(min-height:700px)]:block">
          {text.keys}
        </p>
      </div>
    </section>
  );
}
