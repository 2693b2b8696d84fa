import { range } from "../lists";
import { begunAt, type Drawn, type GameSummary, type Stage } from "../protocol";
import type { NightPlan, Players } from "../records";
import { seatTables, type Seating } from "./index";
import {
  currentTables,
  hasPlay,
  isPlaying,
  type Night,
  nightFrom,
  playersAt,
  presentAt,
  STAGE_TABLES,
  type TableInRound,
} from "./rounds";
import { type ClubStanding, clubStandings, STAGE_SEATS } from "./standings";

/** What is known of an evening. `games` are in the order in which they began, with those that have no deal yet. */
export interface EveningSoFar {
  games: readonly GameSummary[];
  attendance: ReadonlyMap<string, boolean>;
  players: Players;
  plan?: NightPlan;
}

export interface Wishes {
  /** Frees those who are at an unfinished game, and goes on without a round for those who are `behind`. */
  anyway?: boolean;
  /** The ids of games that give way if they have no play: what Play again began. */
  spare?: readonly string[];
  /** Games of another evening whose players are here. */
  alsoHere?: readonly GameSummary[];
}

/** What the next draw is for, and who can be seated by it. */
export interface NextDraw {
  /** The evening without the tables that give way. */
  night: Night;
  /** Tables with no play, which the draw replaces. */
  unbegun: GameSummary[];
  present: string[];
  /** Those who are here and at an unfinished game. */
  playing: string[];
  /** Those who were still playing when the last planned round was drawn, and have not had it. */
  behind: string[];
  /** Whether a cut has to wait for a table that has been played at. */
  awaitsResult: boolean;
  /** Sorted, so that every phone proposes the same tables. */
  free: string[];
  round: number;
  stage?: Stage;
  /** The numbers of the tables that the round has already. */
  taken: number[];
  /** Whether all that was planned has been drawn. */
  complete: boolean;
  /** Best first. */
  standings: ClubStanding[];
}

const FEWEST_AT_TABLE = 3;
const FEWEST_FOR_SEMIS = 2 * FEWEST_AT_TABLE;

/** What follows the rounds that there are. */
function stageAfter({ rounds }: Night, plan: NightPlan | undefined, present: number): Stage | "round" | "end" {
  const last = rounds.at(-1)?.stage;
  if (last) return last === "semi" ? "final" : "end";
  if (!plan?.rounds || rounds.length < plan.rounds) return "round";
  if (plan.ending === "none") return "end";
  return plan.ending === "semi" && present >= FEWEST_FOR_SEMIS ? "semi" : "final";
}

/** A planned night starts at its first draw. One table's games before that were a warm-up. */
export function roundsSoFar({ games, players, plan }: Omit<EveningSoFar, "attendance">): Night {
  const night = nightFrom(games, players);
  const warmUp = !night.stored && Boolean(plan?.rounds) && night.rounds.every(({ tables }) => tables.length < 2);
  return warmUp ? { ...night, rounds: [], beside: [...games] } : night;
}

function behindIn({ rounds }: Night, plan: NightPlan | undefined, players: Players): string[] {
  const [before, last] = [rounds.at(-2), rounds.at(-1)];
  if (!before || !last || last.stage || rounds.length !== plan?.rounds || isPlaying(last)) return [];
  const drawnAt = Math.min(...last.tables.map(({ game }) => begunAt(game)));
  const seated = last.tables.flatMap(({ game }) => playersAt(game, players));
  return before.tables.flatMap(({ game }) => {
    const ids = playersAt(game, players);
    // A correction makes a game look late too, but then some of its table went on.
    return game.status !== "playing" && game.playedAt > drawnAt && !ids.some((id) => seated.includes(id)) ? ids : [];
  });
}

export function nextDraw(evening: EveningSoFar, { anyway = false, spare = [], alsoHere = [] }: Wishes = {}): NextDraw {
  const { games, attendance, players, plan } = evening;
  const present = presentAt([...alsoHere, ...games], attendance, players);
  const without = (gone: readonly GameSummary[]): GameSummary[] => games.filter((game) => !gone.includes(game));
  const whole = roundsSoFar(evening);

  // A table that has lost a player before its first deal is seated again, in the same round.
  const isShort = (game: GameSummary): boolean =>
    Boolean(game.drawn) && playersAt(game, players).some((id) => attendance.get(id) === false);
  const short = currentTables(whole, players).filter(({ game }) => !hasPlay(game) && isShort(game));
  const idle = [...whole.rivals, ...short].map(({ game }) => game);
  const loose = games.filter((game) => !hasPlay(game) && (idle.includes(game) || spare.includes(game.id)));
  const unbegun = anyway ? games.filter((game) => !hasPlay(game)) : loose;
  const playing = currentTables(roundsSoFar({ ...evening, games: without(loose) }), players)
    .flatMap(({ game }) => (game.status === "playing" ? playersAt(game, players) : []))
    .filter((id) => present.includes(id));

  const night = roundsSoFar({ ...evening, games: without(unbegun) });
  const latest = night.rounds.at(-1);
  const inLatest = latest?.tables.flatMap(({ game }) => playersAt(game, players)) ?? [];
  const idleNow = present.filter((id) => anyway || !playing.includes(id)).sort();
  const emptied = anyway ? whole.rounds.at(-1)?.tables.filter(({ game }) => latest?.stage && !hasPlay(game)) : short;
  const mends = emptied?.some(({ round }) => round === latest?.number) ?? false;
  // Those from a slow table, and latecomers, get the round that the others are playing.
  const catchesUp = latest && !latest.stage && isPlaying(latest) && !idleNow.some((id) => inLatest.includes(id));
  const late = behindIn(night, plan, players).filter((id) => present.includes(id));
  const behind = late.length < FEWEST_AT_TABLE ? [] : late;
  const joins = latest && (mends || catchesUp || (behind.length > 0 && !anyway)) ? latest : null;

  const next = joins ? (joins.stage ?? "round") : stageAfter(night, plan, present.length);
  const stage = next === "semi" || next === "final" ? next : undefined;
  // A cut needs every result.
  const isUnfinished = ({ game }: TableInRound): boolean =>
    game.status === "playing" && hasPlay(game) && playersAt(game, players).some((id) => playing.includes(id));
  const isCut = stage !== undefined && !joins;
  const awaitsResult = isCut && currentTables(night, players).some(isUnfinished);
  const waits = next === "end" || awaitsResult || (isCut && playing.length > 0 && !anyway);
  return {
    night,
    unbegun,
    present,
    playing,
    behind,
    awaitsResult,
    free: waits ? [] : idleNow.filter((id) => !(joins && inLatest.includes(id))),
    round: joins?.number ?? (latest?.number ?? 0) + 1,
    stage,
    taken: joins?.tables.map(({ table }) => table) ?? [],
    complete: next === "end",
    standings: clubStandings(without(unbegun), players)?.rows ?? [],
  };
}

/** The best of those who are free. Two semi-finals are 1, 4, 5 and 8 against 2, 3, 6 and 7. */
function seatStage({ free, standings, taken }: NextDraw, stage: Stage): Seating {
  const ranked = new Set([...standings.map(({ key }) => key).filter((id) => free.includes(id)), ...free]);
  const tables = STAGE_TABLES[stage] - taken.length;
  const through = ranked.size < 2 ? [] : [...ranked].slice(0, tables * STAGE_SEATS);
  const tableOf = (seed: number): number => Math.ceil(seed / 2) % tables;
  return {
    tables: range(through.length > 0 ? tables : 0).map((table) => through.filter((_, seed) => tableOf(seed) === table)),
    waiting: [...ranked].slice(through.length),
  };
}

export interface DrawChoice {
  /** The sizes wanted. */
  tables?: number[];
  byStanding?: boolean;
  seed: string;
}

export function drawRound(draw: NextDraw, players: Players, { tables, byStanding, seed }: DrawChoice): Seating {
  if (draw.stage) return seatStage(draw, draw.stage);
  const earlier = draw.night.rounds.map((round) => round.tables.map(({ game }) => playersAt(game, players)));
  const standing = byStanding ? draw.standings.map(({ key }) => key) : undefined;
  return seatTables({ players: draw.free, tables, earlier, seed, standing });
}

/** Who went through to a stage, and who was out of the running, having gone home or been passed over by hand. */
export function cutOf(
  { standings, present, night, round }: NextDraw,
  seated: string[],
  players: Players,
): Drawn["cut"] {
  const already = night.rounds.find(({ number }) => number === round)?.tables ?? [];
  const through = [...seated, ...already.flatMap(({ game }) => playersAt(game, players))];
  const last = standings.findLastIndex(({ key }) => through.includes(key));
  const isOut = ({ key }: ClubStanding, index: number): boolean =>
    !through.includes(key) && (index < last || !present.includes(key));
  return {
    through: standings.filter(({ key }) => through.includes(key)).map(({ lot }) => lot),
    out: standings.filter(isOut).map(({ lot }) => lot),
  };
}
