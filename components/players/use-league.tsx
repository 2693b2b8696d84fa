import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use } from "react";
import { changeQuery, useAddresses, yearOptions } from "@/components/features/history/navigation";
import { Select } from "@/components/ui/fields";
import { useText } from "@/lib/i18n/use-text";
import type { LeagueOverview, Source } from "@/lib/workers/statistics-jobs";
import { leagueText } from "./league-messages";

/** The league, with the games and the year that it stands for. */
export interface ShownLeague extends LeagueOverview {
  source: Source;
  year: string;
}

export const LeagueContext = createContext<ShownLeague | undefined>(undefined);

export function useLeague(): ShownLeague {
  const league = use(LeagueContext);
  if (!league) throw new Error("useLeague needs a league above it");
  return league;
}

/** Empty for all time. */
export function useYear(): string {
  return useSearchParams().get("year") ?? "";
}

/** The address of a player's page, in the same year. */
export function usePlayerAddress(): (id: string) => string {
  const year = useYear();
  const to = useAddresses();
  return (id) => to.players({ id, year });
}

export function YearSelect(): ReactNode {
  const text = useText(leagueText);
  const year = useYear();
  const options = [{ value: "", label: text.allTime }, ...yearOptions(use(LeagueContext)?.years ?? [], year)];
  return (
    <Select
      label={text.period}
      hideLabel
      options={options}
      value={year}
      onChange={(chosen) => changeQuery({ year: chosen })}
    />
  );
}
