import type { ReactNode } from "react";
import { shortNames } from "@/components/scores/short-names";
import { Segmented } from "@/components/ui/choice";
import { useTable } from "../table";

/** Picks one of the table's players. */
export function SeatChoice(props: { label: string; value: number; onChange: (place: number) => void }): ReactNode {
  const { state, seats } = useTable();
  const names = shortNames(seats);
  return (
    <Segmented options={state.position.seating.map((place) => ({ value: place, label: names[place] }))} {...props} />
  );
}
