import { type Author, filed, fingerprint, groupOf, lastOf, nextStamp, stampAfter } from "../format";
import type { Rules } from "../hearts";
import { at } from "../lists";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import { sharedNow } from "../platform/shared-time";
import {
  type Drawn,
  type Game,
  type GameSummary,
  isRowLine,
  newGame,
  nextGameId,
  nextGameWith,
  type OpenGame,
  type RosterPlace,
  type Stage,
  summarise,
  withDeleted,
  withGroup,
} from "../protocol";
import {
  eveningAt,
  newPlayer,
  type NightPlan,
  ownRecord,
  planIn,
  type Player,
  playerFor,
  withAttendance,
} from "../records";
import { ok, type Result } from "../result";
import { roundsSoFar } from "../seating/next-round";
import { drawOf, endOfRound, freeNumber, hasPlay } from "../seating/rounds";
import { USUAL_POINTS } from "../seating/standings";
import type { Database } from "../storage/database";
import { mergeIn } from "../storage/merge-in";
import { recordsOfEvening } from "../storage/queries/evenings";
import { loadGame, type SaveError } from "../storage/queries/games";
import { loadUsualPlan } from "../storage/queries/next-round";
import { loadPlayersIn } from "../storage/queries/players";
import { loadLiveEvening } from "../storage/queries/tonight";
import { sharesOfGames } from "../storage/rooms";
import { changeGame, eraseRecords, shareNextGame, write } from "../storage/write";
import { turnToGroup } from "./new-game";

type Done<T = void> = Promise<Result<T, SaveError>>;

async function tick(db: Database, evening: string, playerIds: string[], here: boolean, id: string, by: Author): Done {
  const record = withAttendance(await recordsOfEvening(db, evening), evening, { playerIds, here }, id, by);
  return mergeIn(db, { evenings: [record] });
}

/** Says that a player has come to an evening, or left it. `evening` is an `eveningKey`. */
export function setPresent(evening: string, playerId: string, here: boolean): Done {
  const [id, by] = [newId(), author()];
  return write((db) => tick(db, evening, [playerId], here, id, by));
}

/** Says that those with these names are here. A name that the evening's group does not know becomes a player. */
export function welcome(evening: string, names: readonly string[]): Done {
  const [id, by] = [newId(), author()];
  const { groupId } = eveningAt(evening);
  return write(async (db) => {
    const players = new Map(await loadPlayersIn(db, groupId));
    const newcomers: Player[] = [];
    const ids = names.map((name) => {
      const known = playerFor(players, { name, pick: null });
      const player = known ?? filed(newPlayer(players, name, newId(), by.now), groupId);
      if (!known) newcomers.push(player);
      players.set(player.id, player);
      return player.id;
    });
    const added = await mergeIn(db, { players: newcomers });
    return added.ok ? tick(db, evening, ids, true, id, by) : added;
  });
}

/** Changes what these games say of their round, later than anything that they say now. */
async function changeDrawn(db: Database, games: readonly GameSummary[], change: Partial<Drawn>, by: Author): Done {
  const stamp = stampAfter(
    games.flatMap(({ drawn }) => drawn ?? []),
    by.phone,
  );
  for (const { id, drawn } of games) {
    const changed =
      drawn && (await changeGame(db, id, (game) => ({ ...game, drawn: tidy({ ...drawn, ...change, ...stamp }) })));
    if (changed && !changed.ok) return changed;
  }
  return ok(undefined);
}

function tidy(drawn: Drawn): Drawn {
  return Object.fromEntries(Object.entries(drawn).filter(([, value]) => value !== undefined)) as Drawn;
}

/** What each table carries of the plan, so that its standings can be told from the games alone. */
function termsOf({ points, rounds }: Pick<NightPlan, "points" | "rounds">): Pick<Drawn, "points" | "strict"> {
  return { points, strict: rounds ? true : undefined };
}

export function savePlan(evening: string, plan: NightPlan): Done {
  const [id, by] = [newId(), author()];
  return write(async (db) => {
    const records = await recordsOfEvening(db, evening);
    const stamp = nextStamp(planIn(records).plan, by.phone);
    const saved = await mergeIn(db, {
      evenings: [{ ...ownRecord(records, evening, id, by.now), plan: { ...plan, ...stamp } }],
    });
    return saved.ok ? changeDrawn(db, (await loadLiveEvening(db, evening)).games, termsOf(plan), by) : saved;
  });
}

/** Names the champion, or takes that back. Who it is always follows from the scores. */
export function setFinished(evening: string, finished: boolean): Done {
  const by = author();
  return write(async (db) =>
    changeDrawn(db, (await loadLiveEvening(db, evening)).games, { finished: finished || undefined }, by),
  );
}

export interface RoundPlan {
  evening: string;
  /** Counted from 1. */
  round: number;
  stage?: Stage;
  cut?: Drawn["cut"];
  /** Each roster is clockwise from the first dealer. */
  tables: { roster: RosterPlace[]; rules: Rules }[];
  /** Those who wait, and have yet to be ticked. */
  unticked: string[];
  /** Tables that give way to these, unless they have got play meanwhile. */
  replaces: string[];
  /** A game whose live table goes on to one of these. */
  follow: { last: OpenGame; table: number } | null;
}

async function giveWay(db: Database, id: string, by: Author): Promise<void> {
  const stored = await loadGame(db, id);
  if (!stored.ok) return;
  const summary = summarise(stored.value);
  if (hasPlay(summary) || stored.value.state.lines.some(isRowLine)) return;
  // Other phones have it too. A deletion reaches its group, and the mark those who scanned its code.
  const elsewhere = groupOf(stored.value.game) !== null || (await sharesOfGames(db, [id])).length > 0;
  if (!elsewhere) return eraseRecords(db, { games: [id] });
  await changeDrawn(db, [summary], { replaced: true }, by);
  await changeGame(db, id, (game) => withDeleted(game, true, by));
}

/** Takes away tables that have no play, such as those of a second draw. */
export function dropTables(ids: readonly string[]): Done {
  const by = author();
  return write(async (db) => {
    for (const id of ids) await giveWay(db, id, by);
    return ok(undefined);
  });
}

/** Gives new games their places in a round. One table that only plays on needs none. */
async function placeInRound(db: Database, games: readonly Game[], plan: RoundPlan, by: Author): Promise<Game[]> {
  const { evening, round, stage, cut } = plan;
  const live = await loadLiveEvening(db, evening);
  const night = roundsSoFar(live);
  const beside = night.rounds.find(({ number }) => number === round)?.tables ?? [];
  if (!night.stored && !live.plan && games.length + beside.length < 2) return [...games];

  const earlier = live.games.flatMap(({ drawn }) => drawn ?? []);
  const points = lastOf(earlier)?.points ?? (await loadUsualPlan(db, evening)).points ?? USUAL_POINTS;
  const terms = { ...termsOf(live.plan ?? { points, rounds: null }), ...stampAfter(earlier, by.phone) };
  // A night that goes on has no champion yet.
  await changeDrawn(
    db,
    live.games.filter(({ drawn }) => drawn?.finished),
    { finished: undefined },
    by,
  );
  // The evening's games so far become its first rounds.
  for (const { game, ...place } of night.stored ? [] : night.rounds.flatMap(({ tables }) => tables))
    await changeGame(db, game.id, (old) => ({ ...old, drawn: tidy({ ...place, draw: "earlier", ...terms }) }));

  const draw = drawOf(games.map(({ id }) => id));
  const taken = beside.map(({ table }) => table);
  const endsAt = endOfRound(beside) ?? 0;
  // A table that the round already has, from another phone's like draw, stays as it is.
  return games
    .filter(({ id }) => !beside.some(({ game }) => game.id === id))
    .map((game) => {
      const table = freeNumber(taken);
      taken.push(table);
      const timer = endsAt > sharedNow() && { timer: { endsAt, ...nextStamp(undefined, by.phone) } };
      return { ...game, drawn: tidy({ round, table, stage, cut, draw, ...terms }), ...timer };
    });
}

/** How many ids in a row are of no use: erased, or taken by a game that is not `welcome`. */
async function idsTaken(
  db: Database,
  idOf: (skipped: number) => string,
  isWelcome: (open: OpenGame) => boolean,
): Promise<number> {
  for (let skipped = 0; ; skipped++) {
    const stored = await loadGame(db, idOf(skipped));
    const usable = stored.ok ? isWelcome(stored.value) : stored.error.kind === "no-such-game";
    if (usable && !(await db.erased.get(idOf(skipped)))) return skipped;
  }
}

/** Starts a game at each table, and gives their ids. Two phones that start the same table get one game. */
export function startRound(plan: RoundPlan): Done<string[]> {
  const { evening, round, tables, unticked, replaces, follow } = plan;
  void protectStorage();
  const { groupId } = eveningAt(evening);
  turnToGroup(groupId);
  const [recordId, entry, by] = [newId(), newId(), author()];

  async function gameAt(db: Database, index: number): Promise<Game> {
    const table = at(tables, index);
    // A moment apart, so that the tables keep their numbers.
    const now = by.now + index;
    if (follow?.table === index) {
      const { last } = follow;
      const skipped = await idsTaken(
        db,
        (count) => nextGameId(last.game.id, count),
        () => false,
      );
      const id = nextGameId(last.game.id, skipped);
      await shareNextGame(db, last.game.id, id, skipped);
      return nextGameWith(last, table, { game: id, entry }, { ...by, now });
    }
    const idOf = (skipped: number): string => fingerprint([evening, round, table, skipped]);
    const id = idOf(await idsTaken(db, idOf, (open) => summarise(open).shelf === "empty"));
    return withGroup(newGame({ ...table, id, firstDealer: 0, now }), groupId, by.phone);
  }

  return write(async (db): Done<string[]> => {
    for (const id of replaces) await giveWay(db, id, by);
    const games: Game[] = [];
    for (const index of tables.keys()) games.push(await gameAt(db, index));
    const started = await mergeIn(db, { games: await placeInRound(db, games, plan, by) });
    const ticked = started.ok && unticked.length > 0 ? await tick(db, evening, unticked, true, recordId, by) : started;
    return ticked.ok ? ok(games.map(({ id }) => id)) : ticked;
  });
}
