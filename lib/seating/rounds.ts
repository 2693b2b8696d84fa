import { fingerprint } from "../format";
import { at, compareText, groupBy } from "../lists";
import { begunAt, type Drawn, type GameSummary, seatedIn, type Stage } from "../protocol";
import { type Players, resolvePlayerId } from "../records";

/** Both are counted from 1. */
export interface TableInRound {
  game: GameSummary;
  round: number;
  table: number;
  stage?: Stage;
}

export interface NightRound {
  number: number;
  stage?: Stage;
  tables: TableInRound[];
}

export interface Night {
  rounds: NightRound[];
  /** False for a table that only plays on, and for an evening from format 1 or 2: their rounds follow from the times. */
  stored: boolean;
  /** Games that were begun outside the rounds. */
  beside: GameSummary[];
  /** Tables from a second draw of a round, whose players sit elsewhere in it. */
  rivals: TableInRound[];
}

type DrawnGame = GameSummary & { drawn: Drawn };

/** The ids of those who sit at a table, or sat there at the end. Guests have none. */
export function playersAt(game: GameSummary, players: Players): string[] {
  const ids = seatedIn(game).flatMap((place) => at(game.roster, place).playerId ?? []);
  return ids.map((id) => resolvePlayerId(players, id));
}

/** What the games that are drawn together have in common. */
export function drawOf(ids: readonly string[]): string {
  return fingerprint(ids);
}

/** A penalty before the first deal is play too. */
export function hasPlay({ shelf, totals }: GameSummary): boolean {
  return shelf !== "empty" || totals.some(Boolean);
}

export function isPlaying({ tables }: NightRound): boolean {
  return tables.some(({ game }) => game.status === "playing");
}

/** When the clock of the tables that are playing runs out, if they have one. */
export function endOfRound(tables: readonly TableInRound[]): number | undefined {
  const ends = tables.flatMap(({ game }) => (game.status === "playing" ? (game.endsAt ?? []) : []));
  return ends.length > 0 ? Math.min(...ends) : undefined;
}

/** Games that were never drawn, in the order in which they began. A round is tables that play side by side. */
export function roundsByTime(games: readonly GameSummary[], players: Players): NightRound[] {
  const rounds: GameSummary[][] = [];
  for (const game of games) {
    const round = rounds.at(-1) ?? [];
    const taken = new Set(round.flatMap((other) => playersAt(other, players)));
    const atOnce = round.some((other) => other.status === "playing" || other.playedAt > begunAt(game));
    const seated = playersAt(game, players);
    if (atOnce && seated.length > 0 && !seated.some((id) => taken.has(id))) round.push(game);
    else rounds.push([game]);
  }
  return rounds.map((round, index) => ({
    number: index + 1,
    tables: round.map((game, table) => ({ game, round: index + 1, table: table + 1 })),
  }));
}

/**
 * A round's tables in the order of their claim to their players: those with play, and then by draw. The draw with the
 * most play is first, then one from the phone that drew the round before, then the earliest.
 */
function byClaim(games: readonly DrawnGame[], organiser: string | undefined): DrawnGame[] {
  const draws = [...groupBy(games, ({ drawn }) => drawn.draw)].map(([id, tables]) => ({
    id,
    tables: tables.sort((a, b) => a.drawn.table - b.drawn.table || compareText(a.id, b.id)),
    played: tables.filter(hasPlay).length,
    usual: Number(tables.some(({ drawn }) => drawn.by === organiser)),
    time: Math.min(...tables.map(begunAt)),
  }));
  draws.sort((a, b) => b.played - a.played || b.usual - a.usual || a.time - b.time || compareText(a.id, b.id));
  const all = draws.flatMap(({ tables }) => tables);
  return [...all.filter(hasPlay), ...all.filter((game) => !hasPlay(game))];
}

/** The lowest table number that is not among these. */
export function freeNumber(taken: readonly number[]): number {
  for (let number = 1; ; number++) if (!taken.includes(number)) return number;
}

/** The most tables that a stage has. */
export const STAGE_TABLES: Record<Stage, number> = { semi: 2, final: 1 };

function settle(claims: readonly DrawnGame[], players: Players): { round: NightRound; rivals: TableInRound[] } {
  const { round, stage } = at(claims, 0).drawn;
  const seated = new Set<string>();
  const [tables, rivals]: [TableInRound[], TableInRound[]] = [[], []];
  for (const game of claims) {
    const ids = playersAt(game, players);
    const fits = game.drawn.stage === stage && !(stage && tables.length === STAGE_TABLES[stage]);
    const stands = fits && !ids.some((id) => seated.has(id));
    (stands ? tables : rivals).push({ game, round, table: game.drawn.table, stage: game.drawn.stage });
    if (stands) for (const id of ids) seated.add(id);
  }
  // Two phones may each have added a table under one number. The later keeps its place, under a free one.
  const numbers = (): number[] => tables.map(({ table }) => table);
  for (const table of [...tables].sort(
    (a, b) => begunAt(b.game) - begunAt(a.game) || compareText(a.game.id, b.game.id),
  ))
    if (tables.some((other) => other !== table && other.table === table.table)) table.table = freeNumber(numbers());
  return { round: { number: round, stage, tables: tables.sort((a, b) => a.table - b.table) }, rivals };
}

/** An evening's games as rounds. It follows from the games alone, so every phone that has them finds the same. */
export function nightFrom(games: readonly GameSummary[], players: Players): Night {
  const drawn = games.filter((game): game is DrawnGame => game.drawn !== undefined);
  if (drawn.length === 0) return { rounds: roundsByTime(games, players), stored: false, beside: [], rivals: [] };
  const night: Night = { rounds: [], stored: true, beside: games.filter((game) => !game.drawn), rivals: [] };
  const standing = drawn.filter((game) => hasPlay(game) || !game.drawn.replaced);
  for (const [, tables] of [...groupBy(standing, (game) => game.drawn.round)].sort(([a], [b]) => a - b)) {
    const { round, rivals } = settle(byClaim(tables, night.rounds.at(-1)?.tables[0]?.game.drawn?.by), players);
    night.rounds.push(round);
    night.rivals.push(...rivals);
  }
  return night;
}

/** Those who have been ticked, and those who have played and not been unticked. */
export function presentAt(
  games: readonly GameSummary[],
  attendance: ReadonlyMap<string, boolean>,
  players: Players,
): string[] {
  const known = new Set([...games.flatMap((game) => playersAt(game, players)), ...attendance.keys()]);
  return [...known].filter((id) => players.has(id) && attendance.get(id) !== false);
}

/** The latest round, and any earlier table that is still playing, unless its players have moved on. */
export function currentTables({ rounds }: Pick<Night, "rounds">, players: Players): TableInRound[] {
  const tables = rounds.flatMap((round) => round.tables);
  const lastOf = new Map(tables.flatMap(({ game }) => playersAt(game, players).map((id) => [id, game] as const)));
  const goesOn = (game: GameSummary): boolean =>
    game.status === "playing" && playersAt(game, players).every((id) => lastOf.get(id) === game);
  return tables.filter(({ game, round }) => round === rounds.at(-1)?.number || goesOn(game));
}
