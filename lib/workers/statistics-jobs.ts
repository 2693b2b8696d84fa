import { EVERYTHING, isIn } from "../format";
import { compareText } from "../lists";
import type { GameSummary } from "../protocol";
import { type Players, resolvePlayerId, type Season } from "../records";
import { ok, type Report } from "../result";
import type { Career, RatedResult } from "../stats/league/career";
import { cardStatsOf, type DealStats, dealStatsOf } from "../stats/deal-stats";
import type { EveningGames } from "../stats/evenings";
import type { GameFacts } from "../stats/facts";
import { type Highlights, highlightsOf } from "../stats/highlights";
import { type Honour, honoursOf } from "../stats/league/honours";
import { withRatings } from "../stats/league/league";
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
import { read } from "../storage/database";
import { loadNotes } from "../storage/queries/evenings";
import { loadSeasons } from "../storage/queries/seasons";
import {
  type Answer,
  fromFigures,
  type FromLogs,
  fromLogs,
  oldestFirst,
  type Period,
  readEvenings,
  readPeriod,
  type Source,
} from "./statistics-reading";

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

function peopleOf({ allEvenings, players }: Pick<Period, "allEvenings" | "players">): Peopled<object> {
  return {
    players,
    people: leaguePeople(
      allEvenings.flatMap(({ games }) => games),
      players,
    ),
  };
}

export const statisticsJobs = {
  ready: (): Answer<void> => Promise.resolve(ok(undefined)),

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
