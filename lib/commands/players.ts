import { editedBy, groupOf, type RecordError } from "../format";
import { isThisEvening } from "../platform/clock";
import { author } from "../platform/phone";
import type { GameSummary } from "../protocol";
import { type Player, readPlayer, resolvePlayerId } from "../records";
import { fail, ok, type Result } from "../result";
import { satTogether } from "../stats/people";
import type { Database } from "../storage/database";
import type { StorageError } from "../storage/errors";
import type { WatchOnly } from "../storage/queries/games";
import { summaryPage } from "../storage/queries/history";
import { loadPlayers } from "../storage/queries/players";
import { isReadOnly } from "../storage/rooms";
import { putBackPlayers, putPlayer, write } from "../storage/write";

type Refusal = RecordError | WatchOnly;
type Change = Partial<Pick<Player, "name" | "colour" | "hidden" | "aliasOf">>;
type Edited<T> = Promise<Result<T, StorageError | Refusal>>;

async function putChange(db: Database, id: string, { hidden, ...change }: Change): Promise<Result<null, Refusal>> {
  const stored = readPlayer(await db.players.get(id));
  if (!stored.ok) return stored;
  const player = editedBy(stored.value, change, author());
  if (player !== stored.value && (await isReadOnly(db, "players", player))) return fail({ kind: "watch-only" });
  await putPlayer(db, { ...player, hidden: hidden ?? stored.value.hidden });
  return ok(null);
}

export function editPlayer(id: string, change: Omit<Change, "aliasOf">): Edited<null> {
  return write((db) => putChange(db, id, change));
}

/** A deleted game counts if it has scores, because it can be brought back. Final totals have points but no deals. */
function holdsItsPlayers(game: GameSummary): boolean {
  return game.shelf !== "deleted" || game.deals > 0 || game.totals.some(Boolean);
}

async function findGame(db: Database, test: (game: GameSummary) => boolean): Promise<GameSummary | undefined> {
  for (let after: string | null = ""; after !== null;) {
    const page = await summaryPage(db, after);
    const found = page.summaries.find((game) => holdsItsPlayers(game) && test(game));
    if (found) return found;
    after = page.next;
  }
}

/**
 * Makes `id` an alias of `into`. If the two sit in one game, nothing changes and that game is given instead.
 * Players of different groups are only matched, which no other phone hears of.
 */
export function mergePlayer(id: string, into: string): Edited<GameSummary | null> {
  return write<GameSummary | null, Refusal>(async (db) => {
    const players = await loadPlayers(db);
    const [merged, kept] = [resolvePlayerId(players, id), resolvePlayerId(players, into)];
    if (merged === kept) return ok(null);
    const shared = await findGame(db, (game) => satTogether(game.roster, players, merged, kept));
    if (shared) return ok(shared);
    const [one, other] = [players.get(merged), players.get(kept)];
    if (!one || !other || groupOf(one) === groupOf(other)) return putChange(db, merged, { aliasOf: kept });
    await putPlayer(db, { ...one, sameAs: kept });
    return ok(null);
  });
}

/** Undoes a merge. The games never named anyone but their own players, so each gets theirs back. */
export function separatePlayer(id: string): Edited<null> {
  return write(async (db) => {
    const players = await loadPlayers(db);
    const kept = resolvePlayerId(players, id);
    if (kept === id) {
      for (const { sameAs, ...player } of players.values()) {
        if (sameAs && resolvePlayerId(players, player.id) === id) await putPlayer(db, player);
      }
    }
    // Two phones can merge a pair opposite ways round, and then both links must go.
    if (players.get(kept)?.aliasOf) await putChange(db, kept, { aliasOf: null });
    return putChange(db, id, { aliasOf: null });
  });
}

/** The ids of those who were removed, or the game that prevents it. */
export type Removal = { removed: string[] } | { game: GameSummary };

/** Removes a player who has no games, with anyone who was merged into them. */
export function removePlayer(id: string): Edited<Removal> {
  return write<Removal, RecordError>(async (db) => {
    const players = await loadPlayers(db);
    const isThem = (other: string | null): boolean =>
      other !== null && resolvePlayerId(players, other) === resolvePlayerId(players, id);
    // A game that never got a deal is forgotten after its evening.
    const isRemembered = ({ shelf, playedAt }: GameSummary): boolean => shelf !== "empty" || isThisEvening(playedAt);
    const game = await findGame(
      db,
      (game) => isRemembered(game) && game.roster.some(({ playerId }) => isThem(playerId)),
    );
    if (game) return ok({ game });
    const removed = [...players.values()].filter((player) => isThem(player.id));
    for (const player of removed) await putPlayer(db, { ...player, removed: true });
    return ok({ removed: removed.map((player) => player.id) });
  });
}

export function undoRemoval(ids: readonly string[]): Edited<void> {
  return write(async (db) => ok(await putBackPlayers(db, ids)));
}
