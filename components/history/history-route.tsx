"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { UNDATED, useAddresses } from "@/components/features/history/navigation";
import { TotalsChart } from "@/components/scores/charts/totals-chart";
import { useSeats } from "@/components/scores/seats";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { Standings } from "@/components/scores/standings";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { nightOf } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { OpenGame } from "@/lib/protocol";
import { eveningText } from "./evening-messages";
import { EveningScreen, NotInHistory } from "./evening-screen";
import { HistoryScreen } from "./history-screen";
import { useHistory, WithHistory } from "./use-history";

function ExampleSheet({ game, state }: OpenGame): ReactNode {
  const common = useText(commonText);
  const seats = useSeats(state.roster, useHistory().players);
  const night = nightOf(game);
  return (
    <StatisticsScreen
      title={dayName(useLanguage(), night)}
      tab="history"
      back={useAddresses().history({ evening: night ?? UNDATED })}
      wide
    >
      <h2 className="px-1 display text-2xl">{common.won(state.winners.map((place) => at(seats, place).name))}</h2>
      <div className="grid items-start gap-3 *:min-w-0 md:grid-cols-2">
        <ScoreSheet state={state} seats={seats} />
        <div className="flex flex-col gap-3">
          <TotalsChart state={state} seats={seats} />
          <Standings state={state} seats={seats} />
        </div>
      </div>
    </StatisticsScreen>
  );
}

/** The game screen reads the storage, so the example's games have a read-only one of their own. */
function ExampleGame({ id }: { id: string }): ReactNode {
  const text = useText(eveningText);
  const open = useHistory().exampleGames?.get(id);
  return open ? <ExampleSheet {...open} /> : <NotInHistory title={text.noSuchGame} />;
}

export function HistoryRoute(): ReactNode {
  const query = useSearchParams();
  const night = query.get("evening");
  const game = query.get("example") ? query.get("game") : null;
  return (
    <WithHistory>
      {game ? <ExampleGame id={game} /> : night ? <EveningScreen key={night} night={night} /> : <HistoryScreen />}
    </WithHistory>
  );
}
