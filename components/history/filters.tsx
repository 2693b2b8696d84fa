import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { changeQuery, yearOptions } from "@/components/features/history/navigation";
import { Select, TextField } from "@/components/ui/fields";
import { PRESET_KEYS } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import { distinctPlayers, resolvePlayerId } from "@/lib/records";
import { yearOf } from "@/lib/stats/evenings";
import type { HistoryFilter } from "@/lib/stats/filter";
import { historyText } from "./messages";
import { useHistory } from "./use-history";

export interface Filtering {
  filter: HistoryFilter;
  type: (search: string) => void;
  clear: () => void;
}

export function useFilter(): Filtering {
  const query = useSearchParams();
  // The list follows each letter, and the address a pause.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === (query.get("q") ?? "")) setTyped(null);
  const filter = useMemo(() => {
    const part = (name: string): string => query.get(name) ?? "";
    return { player: part("player"), variant: part("variant"), year: part("year"), search: typed ?? part("q") };
  }, [query, typed]);
  return {
    filter,
    type(q) {
      setTyped(q);
      changeQuery({ q }, true);
    },
    clear() {
      setTyped("");
      changeQuery({ player: "", variant: "", year: "", q: "" });
    },
  };
}

/** Each filter stays out of sight until it could leave something out. */
export function Filters({ filter, type }: Filtering): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const language = useLanguage();
  const { evenings, players } = useHistory();
  const useful = useMemo(() => {
    const games = evenings.flatMap((evening) => evening.games);
    const varies = (of: (game: GameSummary) => string): boolean => games.some((game) => of(game) !== of(at(games, 0)));
    return {
      player: varies(({ roster }) =>
        roster
          .map(({ playerId }) => playerId)
          .sort()
          .join(),
      ),
      variant: varies(({ preset }) => preset),
      year: varies(yearOf),
    };
  }, [evenings]);
  if (evenings.length < 2 && !Object.values(filter).some(Boolean)) return null;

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
        value={filter.search}
        onChange={type}
      />
      <div className="flex flex-wrap gap-2 *:flex-[1_1_5rem] empty:hidden lg:*:basis-full">
        {(["player", "variant", "year"] as const).map((part) => {
          if (!useful[part] && !filter[part]) return null;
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
