import clsx from "clsx";
import { type ReactNode, useCallback } from "react";
import { resultWords } from "@/components/scores/result-words";
import { ScoreSheet } from "@/components/scores/score-sheet";
import { Standings } from "@/components/scores/standings";
import { TotalsChart } from "@/components/scores/totals-chart";
import { useSeats } from "@/components/scores/use-seats";
import { problemText } from "@/components/ui/problem-messages";
import { useLive } from "@/components/ui/use-live";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { GameState, OpenGame, Players, Seat } from "@/lib/protocol";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/games";
import { loadPlayers } from "@/lib/storage/players";
import { NothingToPrint, NotLoaded, Paper, SmallPrint } from "./paper";

/** The sheet, with standings and chart beside it, or under it if it has many columns. */
export function GameFigures({ state, seats }: { state: GameState; seats: readonly Seat[] }): ReactNode {
  const beside = seats.length <= 4;
  return (
    <div className={clsx("grid grid-cols-1 items-start gap-3", beside && "@xl:grid-cols-[3fr_2fr]")}>
      <ScoreSheet state={state} seats={seats} />
      <div className={clsx("grid min-w-0 break-inside-avoid grid-cols-1 gap-3", !beside && "@xl:grid-cols-2")}>
        <Standings state={state} seats={seats} />
        <TotalsChart state={state} seats={seats} className="min-h-[170px]" />
      </div>
    </div>
  );
}

function GamePaper({ open, players }: { open: OpenGame; players: Players }): ReactNode {
  const { game, state } = open;
  const seats = useSeats(game.roster, players);
  const { headline, day, facts } = resultWords(useLanguage(), open, seats);
  return (
    <Paper back={`/game/?id=${game.id}`} heading={headline} subheading={`${day} · ${facts}`}>
      <GameFigures state={state} seats={seats} />
      <SmallPrint rules={state.position.rules} topics={["points", "moon", "end"]} />
    </Paper>
  );
}

export function PrintedGame({ id }: { id: string }): ReactNode {
  const problems = useText(problemText);
  const live = useLive(useCallback((db: Database) => Promise.all([loadGame(db, id), loadPlayers(db)]), [id]));
  if (!live?.ok) return <NotLoaded live={live} />;
  const [open, players] = live.value;
  return open.ok ? (
    <GamePaper open={open.value} players={players} />
  ) : (
    <NothingToPrint why={problems.save(open.error)} />
  );
}
