import { getOrInsert } from "../lists";
import { type GameSummary, nameKey, type Notes, type Players, resolvePlayerId } from "../protocol";
import { type EveningGames, yearOf } from "./evenings";

/** An empty part lets everything through. */
export interface HistoryFilter {
  player: string;
  variant: string;
  year: string;
  search: string;
}

export interface FoundEvening extends EveningGames {
  /** The games that the filter lets through. Who won the evening still goes by all of them. */
  found: GameSummary[];
}

/** Every word of the search must stand somewhere in a game's names, or in its evening's place or note. */
export function filterEvenings(
  evenings: readonly EveningGames[],
  { player, variant, year, search }: HistoryFilter,
  { players, notes }: { players: Players; notes: Notes },
): FoundEvening[] {
  const wanted = resolvePlayerId(players, player);
  const words = nameKey(search).split(" ").filter(Boolean);
  const spellings = new Map<string, string>();

  // Someone is found by today's name, and by the one that they went by in that game.
  function namesIn(game: GameSummary): string[] {
    return game.roster.map(({ playerId, name }) =>
      getOrInsert(spellings, `${playerId} ${name}`, () => {
        const current = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
        return nameKey(`${name} ${current?.name ?? ""}`);
      }),
    );
  }

  function passes(game: GameSummary, names: readonly string[]): boolean {
    if (variant && game.preset !== variant) return false;
    if (player && !game.roster.some(({ playerId }) => playerId && resolvePlayerId(players, playerId) === wanted)) {
      return false;
    }
    return names.every((word) => namesIn(game).some((name) => name.includes(word)));
  }

  return evenings.flatMap((evening) => {
    if (year && yearOf(evening) !== year) return [];
    const written = words.length > 0 ? notes.get(evening.night) : undefined;
    const text = written ? nameKey(`${written.place} ${written.note}`) : "";
    const names = words.filter((word) => !text.includes(word));
    const found = evening.games.filter((game) => passes(game, names));
    return found.length > 0 ? [{ ...evening, found }] : [];
  });
}
