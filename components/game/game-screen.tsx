"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { gameQuery } from "@/lib/storage/table";
import { useLive } from "@/lib/storage/use-live";
import { FoundGame } from "./found-game";
import { GameTable } from "./game-table";

export function GameScreen(): ReactNode {
  const id = useSearchParams().get("id") ?? "";
  const live = useLive(useMemo(() => gameQuery(id), [id]));
  return <FoundGame live={live}>{(open, players) => <GameTable key={id} stored={open} players={players} />}</FoundGame>;
}
