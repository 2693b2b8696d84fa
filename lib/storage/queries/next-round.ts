import { daysBefore } from "../../dates";
import { groupOf, isIn, lastOf } from "../../format";
import { makeRules, type Rules } from "../../hearts";
import { begunAt, type GameSummary, nextSetup } from "../../protocol";
import { eveningAt, eveningKey, type NightPlan } from "../../records";
import type { Database, Query } from "../database";
import { sharesOfGames } from "../rooms";
import { eveningRecords } from "./evenings";
import { loadGame } from "./games";
import { type LastTable, lastTableQuery } from "./latest-games";
import { loadSeasons } from "./seasons";
import { type LiveEvening, loadLiveEvening } from "./tonight";

export interface NextRound extends LiveEvening, LastTable {
  /** Those last played. */
  rules: Rules;
  /** Whether `last` is the game that was asked for. */
  follows: boolean;
  /** Whether that game is at a live table which this phone may take on to the next. A round's code is for that game alone. */
  shared: boolean;
}

/** Tables that are started together begin within this many milliseconds. */
const TOGETHER = 1000;

/** A table of three or five may have had to do without a rule, so one of four that began with it says more. */
async function lastRules(db: Database, { last }: LastTable, { games }: LiveEvening): Promise<Rules> {
  if (!last) return makeRules("classic", 4);
  const isModel = (game: GameSummary): boolean =>
    game.roster.length === 4 && Math.abs(begunAt(game) - last.game.createdAt) < TOGETHER;
  const model = last.game.roster.length === 4 ? undefined : games.find(isModel);
  const open = model && (await loadGame(db, model.id));
  return nextSetup(open?.ok ? open.value : last).rules;
}

/** What the next round is seated from: after the game `afterId`, or else in the group that is `chosen` or was last used. */
export function nextRoundQuery(night: string, afterId: string | null, chosen?: string | null): Query<NextRound> {
  return async (db) => {
    const table = await lastTableQuery(afterId, chosen)(db);
    const follows = table.last?.game.id === afterId;
    const [liveEvening, shares] = await Promise.all([
      loadLiveEvening(db, eveningKey({ night, groupId: table.groupId })),
      follows && afterId !== null ? sharesOfGames(db, [afterId]) : [],
    ]);
    const rules = await lastRules(db, table, liveEvening);
    return {
      ...liveEvening,
      ...table,
      rules,
      follows,
      shared: !table.last?.game.drawn && shares.some(({ watching }) => !watching),
    };
  };
}

/** How far back a club's last plan is looked for, in days. */
const REMEMBERED = 400;

/** How the club usually plays: as its last planned night, with the points of a season that is under way. */
export async function loadUsualPlan(db: Database, evening: string): Promise<Partial<NightPlan>> {
  const { night, groupId } = eveningAt(evening);
  const [records, seasons] = await Promise.all([
    eveningRecords(db, daysBefore(night, REMEMBERED), daysBefore(night, 1)),
    loadSeasons(db),
  ]);
  const planned = records.filter((record) => record.plan && isIn(groupId, record));
  const last = lastOf(planned.map((record) => (record.night === planned.at(-1)?.night ? record.plan : undefined)));
  const season = seasons.find(
    ({ dates, deleted, rankBy, ...filed }) =>
      !deleted && rankBy === "points" && groupOf(filed) === groupId && dates.from <= night && night <= dates.to,
  );
  return {
    ...(last && { rounds: last.rounds, ending: last.ending, points: last.points }),
    ...(season && { points: season.points }),
  };
}
