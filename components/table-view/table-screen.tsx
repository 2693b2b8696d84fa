"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { FoundGame } from "@/components/game/found-game";
import { followQuery } from "@/lib/storage/table";
import { useLive } from "@/lib/storage/use-live";
import { Scoreboard } from "./scoreboard";

export function TableScreen(): ReactNode {
  const id = useSearchParams().get("id");
  const live = useLive(useMemo(() => followQuery(id), [id]));
  return (
    <FoundGame live={live}>
      {(open, players) => <Scoreboard key={open.game.id} open={open} players={players} />}
    </FoundGame>
  );
}
