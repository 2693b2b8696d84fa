import { EVERYTHING, isIn, type Scope } from "../format";
import { compareText } from "../lists";
import { type GameSummary, readGame, summarise } from "../protocol";
import { type Players, resolvePlayerId, type Season } from "../records";
import { ok, type Report, type Result, successes } from "../result";
import type { Career, RatedResult } from "../stats/league/career";
import { cardStatsOf, type DealStats, dealStatsOf } from "../stats/deal-stats";
import { type EveningGames, eveningsOf, yearOf } from "../stats/evenings";
import { exampleHistory } from "../stats/example";
import { factsOf, type GameFacts, type PlayedGame } from "../stats/facts";
import { type CountedGame, figuresOf, type GameFigures } from "../stats/game-figures";
import { type Highlights, highlightsOf } from "../stats/highlights";
import { type Honour, honoursOf } from "../stats/league/honours";
import { type League, leagueOf, withRatings } from "../stats/league/league";
import { attendanceIn, leaguePeople, participantsOf, type People } from "../stats/people";
import {
  type GameNews,
  type GameRecord,
  newsOf,
  type NightTitle,
  nightTitles,
  recordsOf,
  seasonTitle,
  type Title,
  yearTitles,
} from "../stats/review/record-book";
import { type Review, reviewOf } from "../stats/review/review";
import { seasonTable, type SeasonTable } from "../stats/league/season";
import { PAGE, read } from "../storage/database";
import type { StorageError } from "../storage/errors";
import { loadNotes } from "../storage/queries/evenings";
import {
  type AllSummaries,
  readAllSummaries,
  refreshSummaries,
  type Revision,
  touchedSince,
} from "../storage/queries/history";
import { loadPlayersIn } from "../storage/queries/players";
import { loadSeasons } from "../storage/queries/seasons";
import { readFigures } from "./statistics-figures";

/** A scope of the storage as of a revision, or the example as of a date. Without a scope, everything. */
export type Source = (Revision | { example: string }) & { scope?: Scope };

/** The league without its games, which would take too long to copy to the page. */
export interface LeagueOverview {
  careers: ReadonlyMap<string, Career>;
  ranking: Career[];
  players: Players;
  people: People;
  /** Finished games. */
  games: number;
  /** These go by all time, whatever the year. Years are those with a finished game, the latest first. */
  years: string[];
  yearsPlayed: ReadonlyMap<string, string[]>;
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

/** With the players and people that its ids and rosters stand for. */
export type Peopled<T> = T & { players: Players; people: People };

export interface RecordBook {
  titles: Title[];
  nights: NightTitle[];
  records: GameRecord[];
}

/** A year, or a season and the one before it. */
export type Span = { year: string } | { season: Season; previous?: Season };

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
  figures: Map<string, GameFigures | null>;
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
    games: oldestFirst(evenings),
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

async function fromFigures<T>(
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

function peopleOf({ allEvenings, players }: Pick<Period, "allEvenings" | "players">): Peopled<object> {
  return {
    players,
    people: leaguePeople(
      allEvenings.flatMap(({ games }) => games),
      players,
    ),
  };
}

const oldestFirst = (evenings: readonly EveningGames[]): GameSummary[] =>
  [...evenings].reverse().flatMap(({ games }) => games);

export const statisticsJobs = {
  async league(source: Source, year: string, report: Report): Answer<LeagueOverview> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { league, players, allEvenings, unreadable } = period.value;
    const games = allEvenings.flatMap((evening) => evening.games);
    return ok({
      careers: league.careers,
      ranking: league.ranking,
      games: period.value.games.filter(({ status }) => status === "finished").length,
      players,
      people: leaguePeople(games, players),
      ...attendanceIn(games, players),
      unreadable,
    });
  },

  async season(source: Source, season: Season, report: Report): Answer<SeasonOverview> {
    const all = await readEvenings(source, report);
    if (!all.ok) return all;
    const { allEvenings, players, unreadable } = all.value;
    return ok({ ...seasonTable(allEvenings, players, season), people: peopleOf(all.value).people, unreadable });
  },

  async results(source: Source, year: string, player: string, report: Report): Answer<RatedResult[]> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { league, games, players } = period.value;
    return ok(withRatings(player, league.results.get(player) ?? [], games, players));
  },

  async honours(source: Source, year: string, report: Report): Answer<FromLogs<Honour[]>> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { league, players, games } = period.value;
    return fromFigures(source, games, report, (counted) => honoursOf(league.ranking, cardStatsOf(counted, players)));
  },

  async deals(source: Source, year: string, player: string, report: Report): Answer<FromLogs<DealStats | undefined>> {
    const period = await readPeriod(source, year, report);
    if (!period.ok) return period;
    const { players, games } = period.value;
    const own = games.filter((game) => participantsOf(game.roster, players).some(({ key }) => key === player));
    return fromLogs(source, own, report, (played) => dealStatsOf(played, players).get(player));
  },

  async review(
    source: Source,
    span: Span,
    player: string,
    report: Report,
  ): Answer<FromLogs<Peopled<{ review: Review | null }>>> {
    const all = await readEvenings(source, report);
    if (!all.ok) return all;
    const { allEvenings, players } = all.value;
    const between = (from: string, to: string): EveningGames[] =>
      allEvenings.filter(({ night }) => night !== null && night >= from && night <= to);
    const ofYear = (year: number): { evenings: EveningGames[] } => ({
      evenings: between(`${year}-01-01`, `${year}-12-31`),
    });
    const ofSeason = (season: Season): { evenings: EveningGames[]; season: Season } => ({
      evenings: between(season.dates.from, season.dates.to),
      season,
    });
    const period = "year" in span ? ofYear(Number(span.year)) : ofSeason(span.season);
    const previous = "year" in span ? ofYear(Number(span.year) - 1) : span.previous ? ofSeason(span.previous) : null;
    const id = player ? resolvePlayerId(players, player) : undefined;
    return fromFigures(source, oldestFirst(period.evenings), report, (counted) => ({
      ...peopleOf(all.value),
      review: reviewOf(period, previous, counted, players, id),
    }));
  },

  async recordBook(source: Source, report: Report): Answer<FromLogs<Peopled<RecordBook>>> {
    const all = await readEvenings(source, report);
    if (!all.ok) return all;
    const seasons = "example" in source ? ok([]) : await read(loadSeasons);
    if (!seasons.ok) return seasons;
    const { allEvenings, players } = all.value;
    const people = new Map(peopleOf(all.value).people);
    const titles = yearTitles(allEvenings, players);
    for (const season of seasons.value.filter((each) => !each.deleted && isIn(source.scope ?? EVERYTHING, each))) {
      // A season counts its own group's games, whatever is being shown.
      const own = await readEvenings({ ...source, scope: season.groupId ?? EVERYTHING }, report);
      if (!own.ok) return own;
      const title = seasonTitle(own.value.allEvenings, own.value.players, season);
      if (title) titles.push(title);
      for (const [id, person] of peopleOf(own.value).people) if (!people.has(id)) people.set(id, person);
    }
    const notes = "example" in source ? ok(new Map()) : await read((db) => loadNotes(db, "0", "~"));
    if (!notes.ok) return notes;
    titles.sort((a, b) => compareText(b.until, a.until));
    return fromFigures(source, oldestFirst(allEvenings), report, (counted) => ({
      players,
      people,
      titles,
      nights: nightTitles(allEvenings, players, notes.value),
      records: recordsOf(counted, players),
    }));
  },

  async news(source: Source, game: string, report: Report): Answer<FromLogs<Peopled<GameNews>>> {
    const all = await readEvenings(source, report);
    if (!all.ok) return all;
    return fromFigures(source, oldestFirst(all.value.allEvenings), report, (counted) => ({
      ...peopleOf(all.value),
      ...newsOf(game, counted, all.value.players),
    }));
  },

  evening(source: Source, games: GameSummary[], players: Players, report: Report): Answer<FromLogs<EveningFigures>> {
    return fromLogs(source, games, report, (played) => ({
      ...highlightsOf(played, players),
      races: new Map(played.map(({ summary, facts }) => [summary.id, facts.race])),
    }));
  },
};
