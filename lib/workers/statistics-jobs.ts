import { EVERYTHING, isIn, type Scope } from "../format";
import { type GameSummary, readGame, summarise } from "../protocol";
import type { Players, Season } from "../records";
import { ok, type Report, type Result, successes } from "../result";
import type { Career, GameResult } from "../stats/career";
import { type DealStats, dealStatsOf } from "../stats/deal-stats";
import { type EveningGames, eveningsOf, yearOf } from "../stats/evenings";
import { exampleHistory } from "../stats/example";
import { factsOf, type GameFacts, type PlayedGame } from "../stats/facts";
import { type Highlights, highlightsOf } from "../stats/highlights";
import { type Honour, honoursOf } from "../stats/honours";
import { type League, leagueOf } from "../stats/league";
import { gamesByPlayer, leaguePeople, participantsOf, type People } from "../stats/people";
import { seasonTable, type SeasonTable } from "../stats/season";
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

/** A scope of the storage as of a revision, or the example as of a date. Without a scope, everything. */
export type Source = (Revision | { example: string }) & { scope?: Scope };

/** The league without its games, which would take too long to copy to the page. */
export interface LeagueOverview {
  careers: ReadonlyMap<string, Career>;
  ranking: Career[];
  players: Players;
  people: People;
  /** These three go by all time, whatever the year. */
  years: string[];
  gamesPlayed: ReadonlyMap<string, number>;
  unreadable: number;
}

export interface SeasonOverview extends SeasonTable {
  people: People;
  unreadable: number;
}

/** What the logs say, and how many of them could not be read. */
export interface FromLogs<T> {
  figures: T;
  unreadable: number;
}

export interface EveningFigures extends Highlights {
  races: ReadonlyMap<string, GameFacts["race"]>;
}

type Answer<T> = Promise<Result<T, StorageError>>;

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
  examplePlayers?: Players;
  league?: { key: string; value: League };
}

/** Counting takes the rest of the progress bar. */
const READING = 0.9;

let latest: Memory | undefined;

function memoryOf(from: Source): Memory {
  const source = JSON.stringify({ ...from, scope: null });
  if (latest?.source === source) return latest;
  const old = latest;
  latest = { source, facts: new Map(), ...("games" in from && { games: from.games }) };
  const touched = "games" in from && old?.games !== undefined && touchedSince(old.games, from);
  if (touched && !old.all?.unreadable) {
    latest.facts = new Map(old.facts);
    for (const id of touched) latest.facts.delete(id);
    Object.assign(latest, { all: old.all, stale: [...(old.stale ?? []), ...touched] });
  }
  if ("example" in from) {
    const { games, players } = exampleHistory(from.example);
    const opened = successes(games.map(readGame));
    latest.all = { summaries: opened.map(summarise), unreadable: 0 };
    latest.facts = new Map(opened.map(({ game, state }) => [game.id, factsOf(state)]));
    latest.examplePlayers = new Map(players.map((player) => [player.id, player]));
  }
  return latest;
}

async function refreshed(all: AllSummaries, stale: readonly string[] = []): Answer<AllSummaries> {
  return stale.length > 0 ? refreshSummaries(all, stale) : ok(all);
}

interface Period {
  league: League;
  players: Players;
  /** Newest first. */
  allEvenings: EveningGames[];
  /** The year's, oldest first. */
  games: GameSummary[];
  unreadable: number;
}

async function readEvenings(source: Source, report: Report): Answer<Omit<Period, "league" | "games">> {
  const memory = memoryOf(source);
  const { scope = EVERYTHING } = source;
  const all = memory.all
    ? await refreshed(memory.all, memory.stale)
    : await readAllSummaries((share) => (void report(READING * share), true));
  if (!all.ok) return all;
  Object.assign(memory, { all: all.value, stale: [] });
  const players = memory.examplePlayers ? ok(memory.examplePlayers) : await read((db) => loadPlayersIn(db, scope));
  if (!players.ok) return players;

  const allEvenings = eveningsOf(all.value.summaries.filter((game) => isIn(scope, game)));
  return ok({ allEvenings, players: players.value, unreadable: all.value.unreadable });
}

/** An empty year is all time. */
async function readPeriod(source: Source, year: string, report: Report): Answer<Period> {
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
    games: evenings.reverse().flatMap((evening) => evening.games),
  });
}

async function fromLogs<T>(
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

export const statisticsJobs = {
  async league(source: Source, year: string, report: Report): Answer<LeagueOverview> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { league, players, allEvenings, unreadable } = period.value;
    const games = allEvenings.flatMap((evening) => evening.games);
    return ok({
      careers: league.careers,
      ranking: league.ranking,
      players,
      people: leaguePeople(games, players),
      years: [...new Set(allEvenings.map(yearOf))].filter(Boolean),
      gamesPlayed: gamesByPlayer(games, players),
      unreadable,
    });
  },

  async season(source: Source, season: Season, report: Report): Answer<SeasonOverview> {
    const all = await readEvenings(source, report);
    if (!all.ok) return all;
    const { allEvenings, players, unreadable } = all.value;
    const games = allEvenings.flatMap((evening) => evening.games);
    return ok({ ...seasonTable(allEvenings, players, season), people: leaguePeople(games, players), unreadable });
  },

  async results(source: Source, year: string, player: string, report: Report): Answer<GameResult[]> {
    const period = await readPeriod(source, year, report);
    return period.ok ? ok(period.value.league.results.get(player) ?? []) : period;
  },

  async honours(source: Source, year: string, report: Report): Answer<FromLogs<Honour[]>> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { league, players, games } = period.value;
    return fromLogs(source, games, report, (played) => honoursOf(league.ranking, dealStatsOf(played, players)));
  },

  async deals(source: Source, year: string, player: string, report: Report): Answer<FromLogs<DealStats | undefined>> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { players, games } = period.value;
    const own = games.filter((game) => participantsOf(game.roster, players).some(({ key }) => key === player));
    return fromLogs(source, own, report, (played) => dealStatsOf(played, players).get(player));
  },

  evening(source: Source, games: GameSummary[], players: Players, report: Report): Answer<FromLogs<EveningFigures>> {
    return fromLogs(source, games, report, (played) => ({
      ...highlightsOf(played, players),
      races: new Map(played.map(({ summary, facts }) => [summary.id, facts.race])),
    }));
  },
};
