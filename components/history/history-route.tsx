"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { WithHistory } from "./use-history";
import { EveningScreen } from "./evening-screen";
import { ExampleGame } from "./example-game";
import { HistoryScreen } from "./history-screen";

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
