import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { changeQuery, useAddresses, yearOptions } from "@/components/features/history/navigation";
import { Select } from "@/components/ui/fields";
import type { Scope } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import { yearToReview } from "@/lib/stats/review/review";
import type { LeagueOverview } from "@/lib/workers/statistics-jobs";
import type { Source } from "@/lib/workers/statistics-reading";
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

/** What a picture is of: a period, and the group if it is one group's. */
export function useAbout(period: string, scope: Scope | undefined): string {
  return [period, useGroups()?.find(({ id }) => id === scope)?.name].filter(Boolean).join(" · ");
}

/** Out of sight until there is more than one year to choose. */
export function YearSelect(): ReactNode {
  const text = useText(leagueText);
  const year = useYear();
  const options = [{ value: "", label: text.allTime }, ...yearOptions(use(LeagueContext)?.years ?? [], year)];
  if (options.length < 3 && !year) return null;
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

/** The year that a review opens on: in January the last one, and otherwise the latest with games. */
export function reviewedYear(years: readonly string[]): string | undefined {
  return years.find((year) => year === yearToReview(today())) ?? years[0];
}
