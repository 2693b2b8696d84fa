import { useMemo, useState } from "react";
import { sameJson } from "@/lib/json";
import { at } from "@/lib/lists";
import { today } from "@/lib/platform/clock";
import type { GameStatus, Players } from "@/lib/protocol";
import { type Incoming, type Match, suggestMatches } from "@/lib/transfer/player-match";
import { type Choices, USUAL_SHORT } from "@/lib/transfer/spreadsheet/plan";
import { type ImportDraft, type Preview, slipsLeft } from "@/lib/transfer/spreadsheet/preview";

/** For the games that have no choice of their own. */
interface Defaults {
  date: string | null;
  short: GameStatus;
}

export interface DraftEditor {
  draft: ImportDraft;
  /** For each game, how many rows that cannot have happened it would bring in. */
  slips: number[];
  defaults: Defaults;
  setDefaults: (defaults: Defaults) => void;
  setMatches: (matches: Match[]) => void;
  choose: (key: string, choices: Choices) => void;
}

/** Everything that the person has changed in the preview. It outlasts reading the file again. */
export function useDraft({ games, people }: Preview, players: Players): DraftEditor {
  const [defaults, setDefaults] = useState<Defaults>(() => ({ date: today(), short: USUAL_SHORT }));
  const [own, setOwn] = useState<Record<string, Choices>>({});
  const [matched, setMatched] = useState<{ incoming: Incoming[]; matches: Match[] }>();

  const suggested = useMemo(() => suggestMatches(people.incoming, players, people.tables), [people, players]);
  const matches = matched && sameJson(matched.incoming, people.incoming) ? matched.matches : suggested;
  const choices = games.map(({ key, repeat, date, status }) => ({
    include: !repeat,
    // Only the app's own file gives a status, and there a missing date is meant.
    date: date ?? (status === null ? defaults.date : null),
    short: status ?? defaults.short,
    ...own[key],
  }));

  return {
    draft: { games, people, choices, matches },
    slips: choices.map((choice, index) => (choice.include ? slipsLeft(at(games, index), choice) : 0)),
    defaults,
    setDefaults,
    setMatches: (changed) => setMatched({ incoming: people.incoming, matches: changed }),
    choose: (key, changed) => setOwn((old) => ({ ...old, [key]: { ...old[key], ...changed } })),
  };
}
