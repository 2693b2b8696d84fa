import { useMemo, useState } from "react";
import { sameJson } from "@/lib/json";
import { at } from "@/lib/lists";
import type { GameStatus, Players } from "@/lib/protocol";
import { type Incoming, type Match, suggestMatches } from "@/lib/transfer/player-match";
import { type Choices, slipsLeft, USUAL_SHORT } from "@/lib/transfer/spreadsheet/plan";
import type { Import } from "@/lib/transfer/spreadsheet/records";
import type { SpreadsheetGame } from "@/lib/transfer/spreadsheet/types";
import type { OpenSheet } from "./use-sheet";

/** For the games that have no choice of their own. */
interface Usual {
  date: string;
  short: GameStatus;
}

export interface Chosen extends Import {
  /** For each game, how many rows that cannot have happened it would bring in. */
  slips: number[];
  usual: Usual;
  setUsual: (usual: Usual) => void;
  setMatches: (matches: Match[]) => void;
  choose: (game: SpreadsheetGame, choices: Choices) => void;
}

/** Choices for one reading of a game's numbers do not fit another. */
function keyOf({ key, reading, lines, players }: SpreadsheetGame): string {
  return [key, reading?.as, lines.length, players.length].join();
}

/** Everything that the person has changed in the preview. It outlasts reading the file again. */
export function useChoices({ sheet: { games }, today, repeats, people }: OpenSheet, players: Players): Chosen {
  const [usual, setUsual] = useState<Usual>({ date: today, short: USUAL_SHORT });
  const [own, setOwn] = useState<Record<string, Choices>>({});
  const [matched, setMatched] = useState<{ incoming: Incoming[]; matches: Match[] }>();

  const suggested = useMemo(() => suggestMatches(people.incoming, players, people.tables), [people, players]);
  const choices = useMemo(
    () =>
      games.map((game, index) => ({
        include: !repeats[index],
        date: game.date ?? usual.date,
        short: game.status ?? usual.short,
        ...own[keyOf(game)],
      })),
    [games, repeats, usual, own],
  );

  const slips = useMemo(
    () => choices.map((chosen, index) => (chosen.include ? slipsLeft(at(games, index), chosen) : 0)),
    [games, choices],
  );

  return {
    games,
    slips,
    players,
    people,
    choices,
    matches: matched && sameJson(matched.incoming, people.incoming) ? matched.matches : suggested,
    usual,
    setUsual,
    setMatches: (matches) => setMatched({ incoming: people.incoming, matches }),
    choose: (game, changed) => setOwn((old) => ({ ...old, [keyOf(game)]: { ...old[keyOf(game)], ...changed } })),
  };
}
