import { EVERYTHING, type Filed, type Scope } from "../format";
import { groupBy } from "../lists";
import type { OpenGame } from "../protocol";
import type { RecordList } from "../records";
import type { Database } from "./database";
import type { Choice, Removal } from "./queries/own-copy";
import type { RoomRows } from "./queries/room-state";
import { loadMembership, outboxRow, type Share, sharesOfGames } from "./rooms";
import { putSummaries } from "./write-summaries";

// The part of `write.ts` that saving a deal needs: the game, and its rows in the outbox.

export interface SyncRows extends RoomRows {
  choices: Choice;
  removals: Removal;
}

export async function putRoomRows<Store extends keyof SyncRows>(
  db: Database,
  store: Store,
  rows: readonly SyncRows[Store][],
): Promise<void> {
  if (rows.length > 0) await db[store].bulkPut(rows);
}

function queueShares(db: Database, shares: readonly Share[], from?: string): Promise<void> {
  const scored = shares.filter(({ room, watching }) => !watching && room !== from);
  return putRoomRows(
    db,
    "outbox",
    scored.map(({ room, game }) => outboxRow(room, { list: "games", id: game })),
  );
}

/** Puts changed games in the outbox of every table that this phone scores them at, but the one they came `from`. */
export async function queueGames(db: Database, ids: readonly string[], from?: string): Promise<void> {
  if (ids.length > 0) await queueShares(db, await sharesOfGames(db, ids), from);
}

/** Puts changed records in the outbox of a group's room, or that of `EVERYTHING`, if this phone may write there. */
export async function queueFor(
  db: Database,
  scope: Scope,
  list: string,
  ids: readonly string[],
  from?: string,
): Promise<void> {
  const membership = ids.length > 0 ? await loadMembership(db, scope) : null;
  if (!membership || membership.watching || membership.room === from) return;
  await db.outbox.bulkPut(ids.map((id) => outboxRow(membership.room, { list, id })));
}

/** `forCopy` are those of the records that the person's own copy may want. */
export async function queueRecords(
  db: Database,
  list: RecordList,
  records: readonly unknown[],
  from?: string,
  forCopy = records,
): Promise<void> {
  const filed = records as readonly (Filed & { id: string })[];
  const byGroup = groupBy(filed, (record) => (list === "groups" ? record.id : record.groupId));
  await Promise.all(
    [...byGroup, [EVERYTHING, forCopy as typeof filed] as const].map(([scope, changed]) => {
      const ids = changed.map(({ id }) => id);
      return queueFor(db, typeof scope === "string" ? scope : null, list, ids, from);
    }),
  );
}

/** Stores a game that was made from the stored one, in the same transaction, and has been replayed. */
export async function putGame(db: Database, open: OpenGame, shares?: Share[]): Promise<void> {
  await Promise.all([
    db.games.put(open.game),
    putSummaries(db, [open]),
    shares ? queueShares(db, shares) : queueGames(db, [open.game.id]),
    queueRecords(db, "games", [open.game]),
  ]);
}
