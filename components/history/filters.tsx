import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { changeQuery, yearOptions } from "@/components/features/history/navigation";
import { Select, TextField } from "@/components/ui/fields";
import { PRESET_KEYS } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { distinctPlayers, resolvePlayerId } from "@/lib/records";
import { yearOf } from "@/lib/stats/evenings";
import type { HistoryFilter } from "@/lib/stats/filter";
import { historyText } from "./messages";
import { useHistory } from "./use-history";

export function useFilter(): HistoryFilter {
  const query = useSearchParams();
  return useMemo(() => {
    const part = (name: string): string => query.get(name) ?? "";
    return { player: part("player"), variant: part("variant"), year: part("year"), search: part("q") };
  }, [query]);
}

export function clearFilter(): void {
  changeQuery({ player: "", variant: "", year: "", q: "" });
}

export function Filters({ filter }: { filter: HistoryFilter }): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const language = useLanguage();
  const { evenings, players } = useHistory();
  // The address follows a moment later, and must not take back a letter typed meanwhile.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === filter.search) setTyped(null);

  const player = resolvePlayerId(players, filter.player);
  const choices = {
    player: distinctPlayers(players)
      .filter(({ id, hidden }) => !hidden || id === player)
      .sort((a, b) => a.name.localeCompare(b.name, language))
      .map(({ id, name }) => ({ value: id, label: name })),
    variant: PRESET_KEYS.map((key): { value: string; label: string } => ({ value: key, label: common.preset[key] })),
    year: yearOptions(evenings.map(yearOf), filter.year),
  };

  return (
    <div role="search" className="flex flex-col gap-2">
      <TextField
        label={text.search}
        hideLabel
        type="search"
        enterKeyHint="search"
        placeholder={text.searchHint}
        value={typed ?? filter.search}
        onBlur={() => setTyped(null)}
        onChange={(q) => {
          setTyped(q);
          changeQuery({ q });
        }}
      />
      <div className="flex flex-wrap gap-2 *:flex-[1_1_5rem] lg:*:basis-full">
        {(["player", "variant", "year"] as const).map((part) => {
          const value = part === "player" ? player : filter[part];
          const options = [{ value: "", label: text.all }, ...choices[part]];
          if (!options.some((option) => option.value === value)) options.push({ value, label: text.unknown });
          return (
            <Select
              key={part}
              label={text[part]}
              options={options}
              value={value}
              onChange={(chosen) => changeQuery({ [part]: chosen })}
            />
          );
        })}
      </div>
    </div>
  );
}
