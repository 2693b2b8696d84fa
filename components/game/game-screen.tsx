"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { FoundGame } from "@/components/shell/found-game";
import { useLive } from "@/components/ui/use-live";
import { gameQuery } from "@/lib/storage/table";
import { GameTable } from "./game-table";

export function GameScreen(): ReactNode {
  const id = useSearchParams().get("id") ?? "";
  const live = useLive(useMemo(() => gameQuery(id), [id]));
  return <FoundGame live={live}>{(open, players) => <GameTable key={id} stored={open} players={players} />}</FoundGame>;
}
