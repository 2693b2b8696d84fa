import { placesOf } from "../hearts";
import { at, compareText, getOrInsert, groupBy } from "../lists";
import { type Evening, type GameSummary, isInHistory, type Players } from "../protocol";
import { type Sitter, sittersOf } from "./sitters";

export interface EveningGames {
  night: string;
  /** In the order in which they began. */
  games: GameSummary[];
}

export interface EveningStanding extends Sitter {
  /** Finished games. */
  games: number;
  wins: number;
  /** Null without a finished game. */
  averagePlace: number | null;
  /** From 1, shared by those who are level. Null without a finished game. */
  rank: number | null;
}

export type EveningNote = Pick<Evening, "place" | "note">;
/** By night. */
export type Notes = ReadonlyMap<string, EveningNote>;

export function yearOf({ night }: { night: string }): string {
  return night.slice(0, 4);
}

/** Newest first. */
export function eveningsOf(summaries: readonly GameSummary[]): EveningGames[] {
  const nights = groupBy(summaries.filter(isInHistory), (game) => game.night);
  return [...nights]
    .map(([night, games]) => ({ night, games: games.sort((a, b) => compareText(a.order, b.order)) }))
    .sort((a, b) => compareText(b.night, a.night));
}

/** Everyone who played, best first: most wins, then best average place. Those of rank 1 won the evening. */
export function standingsOf(games: readonly GameSummary[], players: Players): EveningStanding[] {
  const tallies = new Map<string, { sitter: Sitter; games: number; wins: number; placeSum: number }>();
  for (const game of games) {
    const places = placesOf(game.totals);
    for (const sitter of sittersOf(game.roster, players)) {
      const tally = getOrInsert(tallies, sitter.key, () => ({ sitter, games: 0, wins: 0, placeSum: 0 }));
      if (game.status !== "finished") continue;
      tally.games += 1;
      tally.wins += Number(game.winners.includes(sitter.place));
      tally.placeSum += at(places, sitter.place);
    }
  }

  const rows = [...tallies.values()].map(({ sitter, games, wins, placeSum }) => ({
    ...sitter,
    games,
    wins,
    averagePlace: games > 0 ? placeSum / games : null,
  }));
  type Row = (typeof rows)[number];
  const last = Number.MAX_SAFE_INTEGER;
  const compare = (a: Row, b: Row): number => b.wins - a.wins || (a.averagePlace ?? last) - (b.averagePlace ?? last);
  return rows.sort(compare).map((row) => ({
    ...row,
    rank: row.games > 0 ? 1 + rows.findIndex((other) => compare(other, row) === 0) : null,
  }));
}

/** Two phones may each have written about one night. Both texts are shown, so that neither is lost. */
export function notesOf(records: readonly Evening[]): Notes {
  const sorted = [...records].sort((a, b) => a.editedAt - b.editedAt || compareText(a.id, b.id));
  const join = (texts: string[], between: string): string => [...new Set(texts)].filter(Boolean).join(between);
  return new Map(
    [...groupBy(sorted, (record) => record.night)].map(([night, same]) => {
      const [places, notes] = [same.map((record) => record.place), same.map((record) => record.note)];
      return [night, { place: join(places, " / "), note: join(notes, "\n\n") }];
    }),
  );
}
