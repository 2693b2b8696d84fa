import { at, getOrInsert, groupBy, highest } from "../../lists";
import type { GameSummary } from "../../protocol";
import { eveningKey, type Notes, type Players, type RankBy, type Season } from "../../records";
import { clubStandings } from "../../seating/standings";
import { NEWS_AFTER } from "../league/career";
import { type EveningGames, eveningsOf, yearOf } from "../evenings";
import type { CountedGame } from "../game-figures";
import { finishOf } from "../highlights";
import { contendersOf, type Participant } from "../people";
import { tableOf, type TableRow, topOf } from "../league/table";

const RECORDS = ["lowest", "margin", "comeback", "streak", "moons", "highest", "longest"] as const;
export type RecordKey = (typeof RECORDS)[number];

/** Something that was done in one game, by those in these roster places. */
export interface Feat {
  game: GameSummary;
  places: number[];
  value: number;
}

export interface GameRecord extends Feat {
  key: RecordKey;
  /** The record that it beat, if there was one. */
  beat: number | null;
}

/** The kind of game that is played most, and of equals the one played first. */
function usualKind(games: readonly CountedGame[]): string | undefined {
  const kinds = groupBy(
    games.flatMap(({ figures }) => figures.kind ?? []),
    (kind) => kind,
  );
  return highest([...kinds], ([, { length }]) => length)[0]?.[0];
}

/** The records of these games, given oldest first. Whoever got there first keeps a record that is only equalled. */
export function recordsOf(all: readonly CountedGame[], players: Players): GameRecord[] {
  const games = all.filter(({ summary }) => summary.status === "finished");
  const usual = usualKind(games);
  const held = new Map<RecordKey, GameRecord & { score: number }>();
  const runs = new Map<string, { wins: number }>();

  for (const { summary: game, figures } of games) {
    function claim(key: RecordKey, places: number[], value: number, score = value): void {
      const old = held.get(key);
      if (!old || score > old.score) held.set(key, { key, game, places, value, score, beat: old?.value ?? null });
    }
    function claimMost(key: RecordKey, byPlace: readonly number[], least: number): void {
      const most = Math.max(...byPlace);
      if (most >= least)
        claim(
          key,
          [...byPlace.keys()].filter((place) => byPlace[place] === most),
          most,
        );
    }

    const streaks = game.roster.map(() => 0);
    for (const { playerId, place, rank } of contendersOf(game, players)) {
      if (playerId === null) continue;
      const run = getOrInsert(runs, playerId, () => ({ wins: 0 }));
      streaks[place] = run.wins = rank === 1 ? run.wins + 1 : 0;
    }
    claimMost("streak", streaks, 2);
    claimMost("moons", figures.moons, 1);

    // A total means little beside one from another target, deck or size of table.
    if (figures.kind !== usual) continue;
    const lowest = Math.min(...game.totals);
    const { margin } = finishOf(game, players);
    claim("lowest", game.winners, lowest, -lowest);
    claimMost("highest", game.totals, 1);
    if (margin > 0) claim("margin", game.winners, margin);
    if (figures.comeback) claim("comeback", figures.comeback.places, figures.comeback.behind);
    if (game.deals > 1) claim("longest", game.winners, game.deals);
  }
  return RECORDS.flatMap((key) => {
    const record = held.get(key);
    return record ? { key, game: record.game, places: record.places, value: record.value, beat: record.beat } : [];
  });
}

/** Who tops a year or a season. */
export interface Title {
  of: { year: string } | { season: Season };
  /** Its last night. Until that is past, the holders only lead. */
  until: string;
  rankedBy: RankBy;
  holders: TableRow[];
}

/** Each year's title, the latest first. */
export function yearTitles(evenings: readonly EveningGames[], players: Players): Title[] {
  return [...groupBy(evenings, yearOf)].flatMap(([year, ofYear]) => {
    const table = year ? tableOf(ofYear, players) : null;
    if (!table?.rows.length) return [];
    return { of: { year }, until: `${year}-12-31`, rankedBy: table.rankedBy, holders: topOf(table) };
  });
}

/** Null while nobody has a rank. */
export function seasonTitle(evenings: readonly EveningGames[], players: Players, season: Season): Title | null {
  const table = tableOf(evenings, players, season);
  const holders = topOf(table);
  return holders.length > 0 ? { of: { season }, until: season.dates.to, rankedBy: table.rankedBy, holders } : null;
}

/** The champion of a club night that has been finished. */
export interface NightTitle {
  /** Its `eveningKey`. */
  evening: string;
  name: string;
  champion: Participant;
  entrants: number;
}

export function nightTitles(evenings: readonly EveningGames[], players: Players, notes: Notes): NightTitle[] {
  return evenings.flatMap(({ games, ...when }) => {
    const [evening, club] = [eveningKey(when), clubStandings(games, players)];
    const [champion] = club?.finished ? club.rows : [];
    if (!evening || !club || !champion) return [];
    return { evening, name: notes.get(evening)?.plan?.name ?? "", champion, entrants: club.rows.length };
  });
}

export interface GameNews {
  /** Those that fell in the game. */
  records: GameRecord[];
  /** The player whom the game put alone at the top of the league. */
  leader: string | null;
}

/** What a game changed when it was played. `games` are oldest first. */
export function newsOf(id: string, games: readonly CountedGame[], players: Players): GameNews {
  const finished = games.filter(({ summary }) => summary.status === "finished");
  const earlier = finished.findIndex(({ summary }) => summary.id === id);
  if (earlier < NEWS_AFTER) return { records: [], leader: null };
  const leadersAfter = (count: number): string[] =>
    topOf(tableOf(eveningsOf(finished.slice(0, count).map(({ summary }) => summary)), players)).map((row) => row.id);
  const [before, after] = [leadersAfter(earlier), leadersAfter(earlier + 1)];
  return {
    records: recordsOf(finished.slice(0, earlier + 1), players).filter(
      ({ game, beat }) => game.id === id && beat !== null,
    ),
    leader: after.length === 1 && before.join() !== after.join() ? at(after, 0) : null,
  };
}
