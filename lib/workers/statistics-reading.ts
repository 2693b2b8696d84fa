import { EVERYTHING, isIn, type Scope } from "../format";
import { type GameSummary, readGame, summarise } from "../protocol";
import type { Players } from "../records";
import { ok, type Report, type Result, successes } from "../result";
import { type EveningGames, eveningsOf, yearOf } from "../stats/evenings";
import { exampleHistory } from "../stats/example";
import { factsOf, type GameFacts, type PlayedGame } from "../stats/facts";
import { type CountedGame, figuresOf, type GameFigures } from "../stats/game-figures";
import { type League, leagueOf } from "../stats/league/league";
import { onceAcrossGroups } from "../stats/people";
import { PAGE, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import {
  type AllSummaries,
  readAllSummaries,
  refreshSummaries,
  type Revision,
  touchedSince,
} from "../storage/queries/history";
import { loadPlayersIn } from "../storage/queries/players";
import { readFigures } from "./statistics-figures";

// What the statistics read from storage, remembered from one job to the next.

/** A scope of the storage as of a revision, or the example as of a date. Without a scope, everything. */
export type Source = (Revision | { example: string }) & { scope?: Scope };

/** What the logs say, and how many of them could not be read. */
export interface FromLogs<T> {
  figures: T;
  unreadable: number;
}

export type Answer<T> = Promise<Result<T, StorageError>>;

/** What has been read and worked out for one source, for the next job to use. */
interface Memory {
  source: string;
  /** How many writes to games the source counts. */
  games?: number;
  all?: AllSummaries;
  /** The games in `all` that have changed since it was read. */
  stale?: string[];
  /** Null for a game that cannot be read. */
  facts: Map<string, GameFacts | null>;
  figures: Map<string, GameFigures | null>;
  examplePlayers?: Players;
  league?: { key: string; value: League };
}

/** Counting takes the rest of the progress bar. */
const READING = 0.9;
/** No tap waits for a worker, so it asks the database fewer times than a page does. */
const SUMMARIES_AT_ONCE = 1500;

let latest: Memory | undefined;

function memoryOf(from: Source): Memory {
  const source = JSON.stringify({ ...from, scope: null });
  if (latest?.source === source) return latest;
  const old = latest;
  latest = { source, facts: new Map(), figures: new Map(), ...("games" in from && { games: from.games }) };
  const touched = "games" in from && old?.games !== undefined && touchedSince(old.games, from);
  if (touched && !old.all?.unreadable) {
    latest.facts = new Map(old.facts);
    latest.figures = new Map(old.figures);
    for (const id of touched) for (const known of [latest.facts, latest.figures]) known.delete(id);
    Object.assign(latest, { all: old.all, stale: [...(old.stale ?? []), ...touched] });
  }
  if ("example" in from) {
    const { games, players } = exampleHistory(from.example);
    const opened = successes(games.map(readGame));
    latest.all = { summaries: opened.map(summarise), unreadable: 0 };
    latest.facts = new Map(opened.map(({ game, state }) => [game.id, factsOf(state)]));
    latest.figures = new Map(opened.map((open) => [open.game.id, figuresOf(summarise(open), factsOf(open.state))]));
    latest.examplePlayers = new Map(players.map((player) => [player.id, player]));
  }
  return latest;
}

async function refreshed(all: AllSummaries, stale: readonly string[] = []): Answer<AllSummaries> {
  return stale.length > 0 ? refreshSummaries(all, stale) : ok(all);
}

export interface Period {
  league: League;
  players: Players;
  /** Newest first. */
  allEvenings: EveningGames[];
  /** The year's, oldest first. */
  games: GameSummary[];
  unreadable: number;
}

export async function readEvenings(source: Source, report: Report): Answer<Omit<Period, "league" | "games">> {
  const memory = memoryOf(source);
  const { scope = EVERYTHING } = source;
  const all = memory.all
    ? await refreshed(memory.all, memory.stale)
    : await readAllSummaries((share) => (void report(READING * share), true), SUMMARIES_AT_ONCE);
  if (!all.ok) return all;
  Object.assign(memory, { all: all.value, stale: [] });
  const players = memory.examplePlayers ? ok(memory.examplePlayers) : await read((db) => loadPlayersIn(db, scope));
  if (!players.ok) return players;

  const games = all.value.summaries.filter((game) => isIn(scope, game));
  const allEvenings = eveningsOf(scope === EVERYTHING ? onceAcrossGroups(games, players.value) : games);
  return ok({ allEvenings, players: players.value, unreadable: all.value.unreadable });
}

/** An empty year is all time. */
export async function readPeriod(source: Source, year: string, report: Report): Answer<Period> {
  const all = await readEvenings(source, report);
  if (!all.ok) return all;
  const memory = memoryOf(source);
  const { allEvenings, players } = all.value;
  const evenings = allEvenings.filter((evening) => !year || yearOf(evening) === year);
  const key = JSON.stringify([year, source.scope, ...players.values()]);
  if (memory.league?.key !== key) memory.league = { key, value: leagueOf(evenings, players) };
  return ok({
    ...all.value,
    league: memory.league.value,
    games: oldestFirst(evenings),
  });
}

export async function fromLogs<T>(
  source: Source,
  games: readonly GameSummary[],
  report: Report,
  count: (played: PlayedGame[]) => T,
): Answer<FromLogs<T>> {
  const known = memoryOf(source).facts;
  const wanted = games.map(({ id }) => id).filter((id) => !known.has(id));
  for (let done = 0; done < wanted.length; done += PAGE) {
    if (done > 0) void report((READING * done) / wanted.length);
    const ids = wanted.slice(done, done + PAGE);
    const records = await read((db) => db.games.bulkGet(ids));
    if (!records.ok) return records;
    for (const [index, id] of ids.entries()) {
      const open = readGame(records.value[index]);
      known.set(id, open.ok ? factsOf(open.value.state) : null);
    }
  }
  const played = games.flatMap((summary) => {
    const facts = known.get(summary.id);
    return facts ? { summary, facts } : [];
  });
  return ok({ figures: count(played), unreadable: games.length - played.length });
}

export async function fromFigures<T>(
  source: Source,
  games: readonly GameSummary[],
  report: Report,
  count: (counted: CountedGame[]) => T,
): Answer<FromLogs<T>> {
  const known = memoryOf(source).figures;
  const done = await readFigures(games, known, (share) => void report(READING * share));
  if (!done.ok) return done;
  const counted = games.flatMap((summary) => {
    const figures = known.get(summary.id);
    return figures ? { summary, figures } : [];
  });
  return ok({ figures: count(counted), unreadable: games.length - counted.length });
}

export const oldestFirst = (evenings: readonly EveningGames[]): GameSummary[] =>
  [...evenings].reverse().flatMap(({ games }) => games);
