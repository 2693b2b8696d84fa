"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { BlankSheet } from "./blank-sheet";
import { PrintedEvening } from "./printed-evening";
import { PrintedGame } from "./printed-game";

export function PrintScreen(): ReactNode {
  const search = useSearchParams();
  const id = search.get("game");
  const night = search.get("evening");
  if (id !== null) return <PrintedGame id={id} />;
  return night === null ? <BlankSheet /> : <PrintedEvening night={night} />;
}
