import { dateOf } from "../dates";
import { getOrInsert } from "../lists";
import type { GameSummary } from "../protocol";
import { eveningKey, type Notes, type Players, resolvePlayerId } from "../records";
import { type EveningGames, yearOf } from "./evenings";
import { searchKey, type Term, termsOf } from "./search";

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

/** Every word of the search must stand somewhere in a game's names or date, or in its evening's place or note. */
export function filterEvenings(
  evenings: readonly EveningGames[],
  { player, variant, year, search }: HistoryFilter,
  { players, notes }: { players: Players; notes: Notes },
  swedish = true,
): FoundEvening[] {
  const wanted = resolvePlayerId(players, player);
  const terms = termsOf(search, swedish);
  const spellings = new Map<string, string>();

  // Someone is found by today's name, and by the one that they went by in that game.
  function namesIn(game: GameSummary): string[] {
    return game.roster.map(({ playerId, name }) =>
      getOrInsert(spellings, `${playerId} ${name}`, () => {
        const current = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
        return searchKey(`${name} ${current?.name ?? ""}`);
      }),
    );
  }

  function passes(game: GameSummary, missing: readonly Term[]): boolean {
    if (variant && game.preset !== variant) return false;
    if (player && !game.roster.some(({ playerId }) => playerId && resolvePlayerId(players, playerId) === wanted)) {
      return false;
    }
    // A game in the small hours is found by its own date as well as by its evening's.
    return missing.every(({ isIn, isOn }) => namesIn(game).some(isIn) || isOn(dateOf(game)));
  }

  return evenings.flatMap((evening) => {
    if (year && yearOf(evening) !== year) return [];
    const written = terms.length > 0 ? notes.get(eveningKey(evening) ?? "") : undefined;
    const text = written ? searchKey(`${written.place} ${written.note}`) : "";
    const missing = terms.filter(({ isIn, isOn }) => !isIn(text) && !isOn(evening.night));
    const found = evening.games.filter((game) => passes(game, missing));
    return found.length > 0 ? [{ ...evening, found }] : [];
  });
}
