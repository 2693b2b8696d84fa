"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { WithArchive } from "@/components/scores/history/archive-context";
import { LeagueScreen } from "./league-screen";
import { PlayerScreen } from "./player-screen";

export function PlayersRoute(): ReactNode {
  const id = useSearchParams().get("id");
  return <WithArchive tab="players">{id ? <PlayerScreen key={id} id={id} /> : <LeagueScreen />}</WithArchive>;
}
