import {
  appendEntry,
  editTime,
  type Entry,
  type Game,
  lastPlayedAt,
  type OpenGame,
  type Player,
  type RosterPlace,
  summarise,
  withEntry,
} from "../protocol";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import { loadGame, type Saved, type SaveError } from "../storage/games";
import { changeGame, eraseRecords, mergeIn, mergeInGame, write } from "../storage/write";

/** Stores a game together with those of its players who are new. */
export function addGame(game: Game, players: readonly Player[]): Saved {
  return write((db) => mergeInGame(db, game, players));
}

async function addEntry(db: Database, id: string, entry: Entry): Saved {
  const grown = await changeGame(db, id, (game) => appendEntry(game, entry));
  const stored = grown.ok ? null : await loadGame(db, id);
  // Reading it back only says "damaged". The replay says what is wrong with the entry.
  const replayed = stored?.ok ? withEntry(stored.value.game, entry) : null;
  return replayed?.ok === false ? replayed : grown;
}

export function saveEntry(id: string, entry: Entry): Saved {
  return write((db) => addEntry(db, id, entry));
}

/** Moves a game to the recently deleted, or back. */
export function setDeleted(id: string, deleted: boolean, now = Date.now()): Saved {
  return write((db) =>
    changeGame(db, id, (game) => {
      const time = editTime(Math.max(game.editedAt.deleted, lastPlayedAt(game)), now);
      return { ...game, deletedAt: deleted ? time : null, editedAt: { ...game.editedAt, deleted: time } };
    }),
  );
}

/** Puts someone else in a roster place, or the same player under a better spelling. */
export function saveRosterPlace(id: string, place: number, to: RosterPlace, player: Player | null, now: number): Saved {
  return write(async (db) => {
    if (player) await mergeIn(db, { players: [player] }, { onClash: "skip" });
    return changeGame(db, id, (game) => ({
      ...game,
      roster: game.roster.map((old, index) => (index === place ? to : old)),
      editedAt: { ...game.editedAt, roster: editTime(game.editedAt.roster, now) },
    }));
  });
}

/** Ends one game and starts the one that carries its totals on, both or neither. */
export function handOver(fromId: string, ending: Entry, next: Game, players: readonly Player[]): Saved {
  return write<OpenGame, SaveError>(async (db) => {
    const ended = await addEntry(db, fromId, ending);
    return ended.ok ? mergeInGame(db, next, players) : ended;
  });
}

/** Drops a game that never had a deal. One that has just got a deal, from another tab, is left alone. */
export function dropIfEmpty(id: string): Promise<Result<void, SaveError>> {
  return write(async (db) => {
    const stored = await loadGame(db, id);
    if (stored.ok && summarise(stored.value).shelf === "empty") await eraseRecords(db, { games: [id] });
    return ok(undefined);
  });
}
