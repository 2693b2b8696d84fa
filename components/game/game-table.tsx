import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useMemo, useState } from "react";
import { Announcer } from "@/components/scores/announcer";
import { Celebration } from "@/components/scores/celebration";
import { useSeats } from "@/components/scores/use-seats";
import { KeepAwake } from "@/components/shell/keep-awake";
import { useMedia } from "@/lib/platform/use-media";
import type { OpenGame, Players } from "@/lib/protocol";
import { DraftProvider } from "./draft-context";
import { GameHeader } from "./game-header";
import { ForkQuestion, Panels, ResultView, SheetView, useLaterParts } from "./later-parts";
import { NextDeal } from "./next-deal";
import { type Panel, TableContext } from "./table";
import { useLanding } from "./use-landing";

export function GameTable({ stored, players }: { stored: OpenGame; players: Players }): ReactNode {
  const [saved, onSaved] = useState(stored);
  const open = saved.game.log.length > stored.game.log.length ? saved : stored;
  const { game, state } = open;
  const seats = useSeats(game.roster, players);
  const [panel, show] = useState<Panel | null>(null);
  const [sheetChosen, chooseSheet] = useState(useSearchParams().get("view") === "sheet");
  const wide = useMedia("(min-width: 768px) and (min-height: 521px)");
  const onSheet = sheetChosen && !wide;
  const playing = state.status === "playing";
  const forked = state.branches.length > 0;
  const table = useMemo(
    () => ({ game, state, seats, players, show, close: () => show(null), onSaved }),
    [game, state, seats, players],
  );

  useLanding(state.head);
  useLaterParts();

  return (
    <TableContext value={table}>
      <DraftProvider>
        {/* With large text the page grows and scrolls, rather than squeezing the rows away. */}
        <div className="@container">
          <div
            className={clsx(
              "mx-auto flex h-dvh max-h-[60rem] min-h-[32rem] flex-col gutter pb-safe @max-[17rem]:h-auto @max-[17rem]:max-h-none flat:min-h-[20rem] flat:max-w-none",
              wide ? "max-w-7xl px-6! pt-2 pb-6!" : "max-w-xl",
            )}
          >
            <GameHeader onSheet={onSheet} onSwitch={wide || forked ? null : chooseSheet} />
            <main className="flex min-h-0 flex-1 gap-4">
              {forked ? (
                <Suspense>
                  <ForkQuestion />
                </Suspense>
              ) : (
                <>
                  {!onSheet && (
                    <div className={clsx("flex min-w-0 flex-col", wide ? "w-[min(400px,50%)] shrink-0" : "flex-1")}>
                      {playing ? (
                        <NextDeal />
                      ) : (
                        <Suspense>
                          <ResultView onSheet={wide ? null : () => chooseSheet(true)} />
                        </Suspense>
                      )}
                    </div>
                  )}
                  <Suspense>{(onSheet || wide) && <SheetView withUndo={onSheet || !playing} />}</Suspense>
                </>
              )}
              <Announcer state={state} seats={seats} />
            </main>
          </div>
        </div>
        <Celebration state={state} seats={seats} />
        {playing && <KeepAwake />}
        <Suspense>{panel && <Panels key={panel.name} panel={panel} />}</Suspense>
      </DraftProvider>
    </TableContext>
  );
}
