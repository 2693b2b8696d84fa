import { fingerprint, lastOf } from "../format";
import { at, compareText, getOrInsert, highest, sum } from "../lists";
import { begunAt, type GameSummary, type Stage } from "../protocol";
import type { Players } from "../records";
import { contendersOf, leaversOf, type Participant, participantsOf } from "../stats/people";
import { type EveningStanding, standingsByWins } from "../stats/standings-by-wins";
import { fairPoints, type Finish } from "../stats/league/table-size";
import {
  currentTables,
  drawOf,
  isPlaying,
  type Night,
  nightFrom,
  type NightRound,
  roundsByTime,
  type TableInRound,
} from "./rounds";

export const USUAL_POINTS = [4, 2, 1, 0];
/** Players at a table of the semi-finals or the final. */
export const STAGE_SEATS = 4;

/** What parts players, in the order in which it is tried. */
const MEASURES = ["points", "wins", "perDeal", "lot"] as const;
type Measure = (typeof MEASURES)[number];

/** Points, wins and points a deal are those of the rounds before any semi-final or final. */
export interface ClubStanding extends EveningStanding {
  points: number;
  rounds: number;
  /** Rounds without a result, each of which gave the mean of the points. */
  satOut: number;
  /** Null unless a game's deals were counted. */
  perDeal: number | null;
  /** It comes from the player's first seat, so it stays when they are renamed or the night moves to a group. */
  lot: string;
  /** The last measure that it took to part them from a neighbour in the rounds. */
  partedBy: Measure;
  /** The furthest stage that they sat in, and their place there once its game is over. */
  reached?: { stage: Stage; place: number | null };
}

/** Whether it is the lot that has given a row its place. A stage that has been played settles that anew. */
export function isByLot({ rank, partedBy, reached }: ClubStanding): boolean {
  return rank !== null && partedBy === "lot" && !reached?.place;
}

/** Who would be seated at a stage by the scores as they are now, in place of whom. */
interface ChangedCut {
  stage: Stage;
  comes: string[];
  goes: string[];
}

export interface ClubStandings {
  /** Best first. Nobody shares a rank. */
  rows: ClubStanding[];
  points: number[];
  changedCuts: ChangedCut[];
  /** Whether the first is the champion: the night has been finished, and its final is not open again. */
  finished: boolean;
}

interface Tally extends Participant {
  lot: string;
  points: number;
  wins: number;
  rounds: number;
  satOut: number;
  penalty: number;
  deals: number;
}

/** Sums of thirds differ in their last digit, and would break a tie. */
const rounded = (figure: number): number => Number(figure.toFixed(6));

/** Whoever began a game and left it comes last there, or leaving would be a way out of losing. */
function finishesIn(game: GameSummary, players: Players): (Finish & { key: string; total: number | null })[] {
  const { began = game.roster.length } = game;
  const contenders = contendersOf(game, players);
  const of = Math.max(began, contenders.length);
  const last = Math.max(of - contenders.length, 1);
  return [
    ...contenders.map(({ key, rank, total }) => ({
      ...{ key, total, of },
      ahead: contenders.filter((other) => other.rank < rank).length,
      level: contenders.filter((other) => other.rank === rank).length,
    })),
    ...leaversOf(game, players).flatMap(({ key, place }) =>
      place < began ? { key, total: null, of, ahead: of - last, level: last } : [],
    ),
  ];
}

function talliesOf(
  everyone: readonly NightRound[],
  counted: readonly NightRound[],
  players: Players,
  points: number[],
): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { game } of everyone.flatMap(({ tables }) => tables)) {
    for (const person of participantsOf(game.roster, players)) {
      const blank = { points: 0, wins: 0, rounds: 0, satOut: 0, penalty: 0, deals: 0 };
      getOrInsert(tallies, person.key, () => ({
        ...person,
        ...blank,
        lot: fingerprint(fingerprint([person.place, game.id])),
      }));
    }
  }
  const current = currentTables({ rounds: [...everyone] }, players);
  const isCurrent = (game: GameSummary): boolean => current.some((table) => table.game === game);
  /** Those at a slow table, who may yet play the rounds that the others have. */
  const slow = new Set<string>();
  for (const round of counted) {
    const placed = new Set<string>();
    for (const { game } of round.tables) {
      if (game.status === "playing" && isCurrent(game))
        for (const { key } of contendersOf(game, players)) slow.add(key);
      for (const { key, total, ...finish } of game.status === "finished" ? finishesIn(game, players) : []) {
        const tally = tallies.get(key);
        if (!tally || placed.has(key)) continue;
        placed.add(key);
        tally.points += fairPoints(finish, points);
        tally.wins += Number(finish.ahead === 0);
        tally.rounds += 1;
        tally.penalty += game.deals > 0 ? (total ?? 0) : 0;
        tally.deals += total === null ? 0 : game.deals;
      }
    }
    if (placed.size === 0 || (isPlaying(round) && round === everyone.at(-1))) continue;
    for (const tally of tallies.values()) tally.satOut += Number(!placed.has(tally.key) && !slow.has(tally.key));
  }
  return [...tallies.values()];
}

const hasResult = ({ rounds, satOut, reached }: ClubStanding): boolean =>
  rounds + satOut > 0 || Boolean(reached?.place);

/** Everyone by the rounds alone. */
function byRounds(
  tallies: readonly Tally[],
  games: readonly GameSummary[],
  players: Players,
  points: number[],
): ClubStanding[] {
  const plain = new Map(standingsByWins(games, players).map((row) => [row.key, row]));
  // A result without its number of deals is neither better nor worse than the field's.
  const usual = sum(tallies.map(({ penalty }) => penalty)) / (sum(tallies.map(({ deals }) => deals)) || 1);
  const rows = tallies.map(({ key, playerId, name, place, lot, wins, rounds, satOut, ...tally }): ClubStanding => ({
    ...{ key, playerId, name, place, lot, wins, rounds, satOut },
    games: plain.get(key)?.games ?? 0,
    averagePlace: plain.get(key)?.averagePlace ?? null,
    points: rounded(tally.points + (satOut * sum(points)) / points.length),
    perDeal: tally.deals > 0 ? rounded(tally.penalty / tally.deals) : null,
    partedBy: "points",
    rank: null,
  }));
  const differences = (a: ClubStanding, b: ClubStanding): number[] => [
    b.points - a.points,
    b.wins - a.wins,
    (a.perDeal ?? rounded(usual)) - (b.perDeal ?? rounded(usual)),
    compareText(a.lot, b.lot) || compareText(a.key, b.key),
  ];
  rows.sort((a, b) => differences(a, b).find(Boolean) ?? 0);
  const gaps = rows.map((row, index) => {
    const above = rows[index - 1];
    return above && hasResult(above) && hasResult(row) ? differences(above, row).findIndex(Boolean) : 0;
  });
  return rows.map((row, index) => ({
    ...row,
    partedBy: at(MEASURES, Math.max(at(gaps, index), gaps[index + 1] ?? 0)),
  }));
}

/** Those who sat at a stage come first, by their place there. A tie at the table goes to whoever came in ahead. */
function afterStage(
  rows: readonly ClubStanding[],
  { tables }: NightRound,
  stage: Stage,
  players: Players,
): ClubStanding[] {
  const seeds = rows.map(({ key }) => key);
  const places = new Map<string, number | null>();
  for (const { game } of tables) {
    const over = game.status === "finished";
    const stayed = contendersOf(game, players);
    const ranks = participantsOf(game.roster, players)
      .map(({ key }) => ({ key, rank: stayed.find((each) => each.key === key)?.rank ?? game.roster.length + 1 }))
      .sort((a, b) => a.rank - b.rank || seeds.indexOf(a.key) - seeds.indexOf(b.key));
    ranks.forEach(({ key }, index) => places.set(key, over ? index + 1 : null));
  }
  // While a table plays on, its players stand between those who go through and those who do not.
  const placeOf = ({ key }: ClubStanding): number => places.get(key) ?? 2.5;
  const seated = rows.filter(({ key }) => places.has(key)).sort((a, b) => placeOf(a) - placeOf(b));
  return [
    ...seated.map((row) => ({ ...row, reached: { stage, place: places.get(row.key) ?? null } })),
    ...rows.filter(({ key }) => !places.has(key)),
  ];
}

function changedCut(
  rows: readonly ClubStanding[],
  { tables }: NightRound,
  stage: Stage,
  players: Players,
): ChangedCut[] {
  const seated = tables.flatMap(({ game }) => participantsOf(game.roster, players));
  const cut = highest(tables, ({ game }) => begunAt(game))[0]?.game.drawn?.cut;
  if (!cut) return [];
  const due = rows.filter(({ lot }) => !cut.out.includes(lot)).slice(0, cut.through.length);
  const comes = due.filter(({ key, lot }) => !cut.through.includes(lot) && !seated.some((each) => each.key === key));
  const goes = rows.filter((row) => cut.through.includes(row.lot) && !due.includes(row));
  const keysOf = (some: ClubStanding[]): string[] => some.map(({ key }) => key);
  return comes.length > 0 && goes.length > 0 ? [{ stage, comes: keysOf(comes), goes: keysOf(goes) }] : [];
}

/** The rounds that give points. Games beside them count too, unless the night has a set number of rounds. */
function countedRounds({ rounds, beside }: Night, strict: boolean, players: Players): NightRound[] {
  const finished = strict ? [] : beside.filter(({ status }) => status === "finished");
  return [...rounds.filter(({ stage }) => !stage), ...roundsByTime(finished, players)];
}

/** Whether these are stray tables of someone else's night, kept or moved among an evening's own games. */
function isFragment({ rounds, beside }: Night): boolean {
  const hadOthers = ({ game }: TableInRound): boolean => game.drawn?.draw !== drawOf([game.id]);
  return (
    beside.length > 0 &&
    rounds.every(({ tables }) => tables.length === 1) &&
    rounds.some(({ tables }) => tables.some(hadOthers))
  );
}

/** A club night's order. Null for an evening that has no drawn rounds of its own. */
export function clubStandings(games: readonly GameSummary[], players: Players): ClubStandings | null {
  const latest = lastOf(games.map(({ drawn }) => drawn));
  if (!latest) return null;
  const { points, strict = false } = latest;
  const night = nightFrom(games, players);
  if (isFragment(night)) return null;
  const counted = countedRounds(night, strict, players);
  const everyone = [...counted.filter((round) => !night.rounds.includes(round)), ...night.rounds];
  const played = everyone.flatMap(({ tables }) => tables.map(({ game }) => game));

  let rows = byRounds(talliesOf(everyone, counted, players, points), played, players, points);
  const changedCuts: ChangedCut[] = [];
  for (const round of night.rounds) {
    if (!round.stage) continue;
    changedCuts.push(...changedCut(rows, round, round.stage, players));
    rows = afterStage(rows, round, round.stage, players);
  }
  const ranked = rows.filter(hasResult);
  return {
    rows: [
      ...ranked.map((row, index) => ({ ...row, rank: index + 1 })),
      ...rows.filter((row) => !ranked.includes(row)),
    ],
    points,
    changedCuts,
    finished:
      games.some(({ drawn }) => drawn?.finished) && !night.rounds.some((round) => round.stage && isPlaying(round)),
  };
}
