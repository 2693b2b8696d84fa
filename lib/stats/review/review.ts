import { at, highest, sum } from "../../lists";
import type { GameSummary } from "../../protocol";
import type { Players } from "../../records";
import { type Career, type HeadToHead } from "../league/career";
import { cardStatsOf } from "../deal-stats";
import type { EveningGames } from "../evenings";
import type { CountedGame } from "../game-figures";
import { finishOf } from "../highlights";
import { rivalriesOf } from "../league/honours";
import { leagueOf } from "../league/league";
import { participantsOf } from "../people";
import type { Way } from "../league/season";
import { type Table, tableOf, type TableRow } from "../league/table";
import type { Feat } from "./record-book";

/** A year, or with `season` a season. */
export interface Period {
  /** Newest first. */
  evenings: readonly EveningGames[];
  season?: Way;
}

/** A period's table, and what it rests on. */
interface Outcome extends Table {
  games: number;
  evenings: number;
}

/** A part that the games cannot support is null or empty. */
export interface Review {
  outcome: Outcome;
  /** The period before, if a game was finished in it. */
  before: Outcome | null;
  /** The ranks at the end of each month with a finished game, as YYYY-MM. */
  race: { month: string; ranks: ReadonlyMap<string, number> }[];
  /** `value` is the margin, and 0 a shared win. */
  closest: (Feat & { seconds: number[] }) | null;
  /** `value` is how far behind they lay. */
  comeback: (Feat & { afterDeal: number; gaps: number[] }) | null;
  /** Most first. The count takes in guests and pooled sides too. */
  moons: { count: number; shooters: { id: string; times: number }[] };
  /** Most first, out of the deals in which the queen's taker is known. */
  queens: { id: string; times: number; of: number }[];
  rivalry: (HeadToHead & { ids: [string, string] }) | null;
  /** Who rose most places since the period before, if one rose more than all others. */
  climber: { id: string; from: number; to: number } | null;
  newcomers: string[];
  /** Only in a player's review. */
  player: { row: TableRow; career: Career } | null;
}

/** More than this would not fit a chart. The latest are kept. */
const MOST_MONTHS = 12;

const isFinished = ({ status }: GameSummary): boolean => status === "finished";

function outcomeOf({ evenings, season }: Period, players: Players): Outcome {
  const counts = evenings.map(({ games }) => games.filter(isFinished).length).filter(Boolean);
  const { rankedBy, rows } = tableOf(evenings, players, season);
  return { rankedBy, rows, games: sum(counts), evenings: counts.length };
}

function raceOf({ evenings, season }: Period, players: Players): Review["race"] {
  const monthOf = ({ night }: EveningGames): string => night?.slice(0, 7) ?? "";
  const months = [...new Set(evenings.filter(({ games }) => games.some(isFinished)).map(monthOf))];
  const race = months.slice(0, MOST_MONTHS).flatMap((month) => {
    const soFar = evenings.filter((evening) => monthOf(evening) <= month);
    const ranks = new Map(tableOf(soFar, players, season).rows.flatMap(({ id, rank }) => (rank ? [[id, rank]] : [])));
    return ranks.size > 0 ? { month, ranks } : [];
  });
  return race.length > 1 ? race.reverse() : [];
}

/** Points are weighed against what a deal is worth. Of equals the first is chosen. */
function featsIn(
  games: readonly CountedGame[],
  players: Players,
  player?: string,
): Pick<Review, "closest" | "comeback"> {
  const finished = games.filter(({ summary }) => isFinished(summary));
  const tookPart = (game: GameSummary, places: number[]): boolean =>
    !player || participantsOf(game.roster, players).some(({ key, place }) => key === player && places.includes(place));
  const finishes = finished.flatMap(({ summary: game, figures }) => {
    const { margin, seconds } = finishOf(game, players);
    const feat = { game, places: game.winners, value: margin, seconds };
    return tookPart(game, [...game.winners, ...seconds]) ? { feat, size: margin / figures.penaltySum } : [];
  });
  const comebacks = finished.flatMap(({ summary: game, figures: { comeback, penaltySum } }) => {
    if (!comeback || !tookPart(game, comeback.places)) return [];
    const { places, behind, afterDeal, gaps } = comeback;
    return { feat: { game, places, value: behind, afterDeal, gaps }, size: behind / penaltySum };
  });
  return {
    // The only finish is not the closest.
    closest:
      finishes.length > 1
        ? at(
            highest(finishes, ({ size }) => -size),
            0,
          ).feat
        : null,
    comeback: highest(comebacks, ({ size }) => size)[0]?.feat ?? null,
  };
}

function changesSince(before: Table | null, now: Table): Pick<Review, "climber" | "newcomers"> {
  if (!before) return { climber: null, newcomers: [] };
  const ranks = new Map(before.rows.map(({ id, rank }) => [id, rank]));
  const climbs = now.rows.flatMap(({ id, rank: to }) => {
    const from = ranks.get(id);
    return from && to && to < from ? { id, from, to } : [];
  });
  const [climber = null, equal] = highest(climbs, ({ from, to }) => from - to);
  return { climber: equal ? null : climber, newcomers: now.rows.map(({ id }) => id).filter((id) => !ranks.has(id)) };
}

function rivalryOf(ranking: readonly Career[], player?: string): Review["rivalry"] {
  // A pair in which one has never been ahead is no rivalry.
  const rivalry = rivalriesOf(ranking).find(({ ids, behind }) => behind > 0 && (!player || ids.includes(player)));
  if (!rivalry || rivalry.ids[1] !== player) return rivalry ?? null;
  return { ids: [player, rivalry.ids[0]], ahead: rivalry.behind, level: rivalry.level, behind: rivalry.ahead };
}

/** A period in review, for everyone or for one player. `games` are its own, oldest first. Null with no result to tell. */
export function reviewOf(
  period: Period,
  previous: Period | null,
  games: readonly CountedGame[],
  players: Players,
  player?: string,
): Review | null {
  const outcome = outcomeOf(period, players);
  const { ranking, careers } = leagueOf(period.evenings, players);
  const [row, career] = [outcome.rows.find(({ id }) => id === player), careers.get(player ?? "")];
  if (outcome.rows.length === 0 || (player && !row)) return null;

  const earlier = previous && outcomeOf(previous, players);
  const before = earlier?.rows.length ? earlier : null;
  const cards = cardStatsOf(games, players);
  const counted = outcome.rows.flatMap(({ id }) => {
    const own = !player || id === player ? cards.get(id)?.cards : undefined;
    return own ? { id, ...own } : [];
  });
  const mostFirst = <T extends { times: number }>(all: T[]): T[] => all.sort((a, b) => b.times - a.times);
  const shooters = mostFirst(counted.filter(({ moons }) => moons > 0).map(({ id, moons }) => ({ id, times: moons })));
  return {
    outcome,
    before,
    race: raceOf(period, players),
    ...featsIn(games, players, player),
    moons: {
      count: sum(player ? shooters.map(({ times }) => times) : games.map(({ figures }) => figures.gameMoons)),
      shooters,
    },
    queens: mostFirst(
      counted
        .filter(({ queen }) => queen.deals > 0)
        .map(({ id, queen }) => ({ id, times: queen.taken, of: queen.deals })),
    ),
    rivalry: rivalryOf(ranking, player),
    ...changesSince(before, outcome),
    player: row && career ? { row, career } : null,
  };
}

/** The year that New Year looks back on, from the middle of December to the end of January. */
export function yearToReview(today: string): string | null {
  const [year, day] = [today.slice(0, 4), today.slice(5)];
  return day >= "12-15" ? year : day <= "01-31" ? String(Number(year) - 1) : null;
}
