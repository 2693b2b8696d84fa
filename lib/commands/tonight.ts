import { type Author, filed, fingerprint, groupOf } from "../format";
import type { Rules } from "../hearts";
import { at } from "../lists";
import { protectStorage } from "../platform/device";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import {
  type Game,
  newGame,
  nextGameId,
  nextGameWith,
  type OpenGame,
  type RosterPlace,
  summarise,
  withDeleted,
  withGroup,
} from "../protocol";
import { eveningAt, newPlayer, type Players, withAttendance } from "../records";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import { mergeIn } from "../storage/merge-in";
import { recordsOfEvening } from "../storage/queries/evenings";
import { loadGame, type SaveError } from "../storage/queries/games";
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

/** Adds a player to the evening's group, as one who is here. */
export function welcome(evening: string, players: Players, name: string): Done {
  const [id, by] = [newId(), author()];
  const player = filed(newPlayer(players, name, newId(), by.now), eveningAt(evening).groupId);
  return write(async (db) => {
    const added = await mergeIn(db, { players: [player] });
    return added.ok ? tick(db, evening, [player.id], true, id, by) : added;
  });
}

export interface RoundPlan {
  evening: string;
  /** Counted from 1. */
  round: number;
  /** Each roster is clockwise from the first dealer. */
  tables: { roster: RosterPlace[]; rules: Rules }[];
  /** Those who wait, and have yet to be ticked. */
  unticked: string[];
  /** Tables that give way to these, unless they have got a deal meanwhile. */
  replaces: string[];
  /** A game whose live table goes on to one of these. */
  follow: { last: OpenGame; table: number } | null;
}

async function giveWay(db: Database, id: string, by: Author): Promise<void> {
  const stored = await loadGame(db, id);
  if (!stored.ok || summarise(stored.value).shelf !== "empty") return;
  // Other phones have it too, and only a deletion reaches them.
  const elsewhere = groupOf(stored.value.game) !== null || (await sharesOfGames(db, [id])).length > 0;
  if (elsewhere) await changeGame(db, id, (game) => withDeleted(game, true, by));
  else await eraseRecords(db, { games: [id] });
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
export function startRound({ evening, round, tables, unticked, replaces, follow }: RoundPlan): Done<string[]> {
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
    const started = await mergeIn(db, { games });
    const ticked = started.ok && unticked.length > 0 ? await tick(db, evening, unticked, true, recordId, by) : started;
    return ticked.ok ? ok(games.map(({ id }) => id)) : ticked;
  });
}
