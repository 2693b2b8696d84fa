import { useSearchParams } from "next/navigation";
import { useAddresses } from "@/components/scores/history/addresses";
import { useArchive } from "@/components/scores/history/archive-context";
import { getOrInsert } from "@/lib/lists";
import { type EveningGames, yearOf } from "@/lib/stats/evenings";
import { leaguePeople, type People } from "@/lib/stats/people";
import type { Archive } from "@/lib/storage/archive";

const directories = new WeakMap<Archive, People>();

export function usePeople(): People {
  const archive = useArchive();
  return getOrInsert(directories, archive, () => leaguePeople(archive.evenings, archive.players));
}

/** Empty for all time. */
export function useYear(): string {
  return useSearchParams().get("year") ?? "";
}

export function usePeriod(): { year: string; evenings: EveningGames[] } {
  const year = useYear();
  const { evenings } = useArchive();
  return { year, evenings: year ? evenings.filter((evening) => yearOf(evening) === year) : evenings };
}

/** The address of a player's page, in the same period. */
export function usePlayerAddress(): (id: string) => string {
  const year = useYear();
  const to = useAddresses();
  return (id) => to.players({ id, year });
}
