import { filed, groupOf } from "../../format";
import { sameJson } from "../../json";
import { range } from "../../lists";
import { thisPhone } from "../../platform/phone";
import { type Entry, isMovedOut, kept, nextGameId, type OpenGame, readGame } from "../../protocol";
import { type PlayerLabel, type Players, playersFrom } from "../../records";
import { successes } from "../../result";
import type { Database } from "../../storage/database";
import { fromRoom, mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { loadErasures } from "../../storage/queries/erased";
import { loadGame } from "../../storage/queries/games";
import { loadPlayers } from "../../storage/queries/players";
import { hasUnsentEntries, type Room } from "../../storage/queries/room-state";
import { type Share, shareId, sharesOfGames, sharesOfRoom } from "../../storage/rooms";
import { changeGame, eraseRecords, putRoomRow } from "../../storage/write";
import { introduce, introductionsFor } from "../../transfer/link/receiving";
import { suggestMatches } from "../../records/same-person";
import type { Change } from "../payload";
import { fromRoomOf } from "../scopes";
import { gameForRoom, isRevived, labelsOf, logWith, mergeLabels } from "./games";
import type { Arrival, ListRule, Outcome, Policy } from "./policy";
import { atTable, filedLike, followMove, mergeRenamings, seatedAsHere, seatsOf } from "./table-seats";

// A table holds the games that are played at it. Another phone may change their logs and seats, and no other record.

/** How many ids Play again may have skipped. */
const MOST_SKIPPED = 20;

/** The host names the players. A guest names only those whom nobody has, and as the game itself does. */
function labelsFor(players: Players, room: Room, open: OpenGame, share: Share): PlayerLabel[] {
  const seatOf = (id: string): { name: string } | undefined => open.state.roster.find((seat) => seat.playerId === id);
  const own = labelsOf(open, players);
  const told = room.host ? own : own.map(({ id, colour }) => ({ id, colour, name: seatOf(id)?.name ?? "" }));
  return mergeLabels(share.labels, told).filter(({ id }) => seatOf(id));
}

const outgoing: ListRule["outgoing"] = async (db, room, ids) => {
  const [shares, players, games] = await Promise.all([
    sharesOfRoom(db, room.id),
    loadPlayers(db),
    db.games.bulkGet([...ids]),
  ]);
  return ids.map((id, index) => {
    const [share, stored] = [shares.find(({ game }) => game === id), readGame(games[index])];
    if (!share || !stored.ok) return null;
    const open = atTable(stored.value, share);
    const game = { ...open.game, editedAt: { ...open.game.editedAt, deleted: 0 } };
    return { ...gameForRoom(game, "table"), round: share.round, labels: labelsFor(players, room, open, share) };
  });
};

/** Makes known whoever has sat down since the game was kept. As in New game, a known name means that player. */
export async function meetPlayers(db: Database, open: OpenGame, { labels }: Share): Promise<void> {
  if (labels.length === 0 || open.game.visiting || isMovedOut(open.game)) return;
  const known = await loadPlayers(db);
  const met = introductionsFor(open, playersFrom(labels), known);
  const strangers = met.strangers.filter(({ id }) => !known.has(id));
  const matches = suggestMatches(strangers, met.candidates);
  const players = introduce(strangers, matches, known, thisPhone()).map((player) => filed(player, groupOf(open.game)));
  await mergeIn(db, { players }, WHERE_POSSIBLE);
}

/** The game as each of these changes has it. Null if one of them is damaged. */
export function tableCopies(id: string, changes: readonly Change[], log: Entry[]): OpenGame[] | null {
  const read = changes.flatMap(({ record }) =>
    record ? [readGame({ ...fromRoomOf("games", record, "table"), id, log })] : [],
  );
  return read.every(({ ok }) => ok) ? successes(read) : null;
}

function isNext(id: string, shares: readonly Share[]): boolean {
  return shares.some(({ game }) => range(MOST_SKIPPED).some((skipped) => nextGameId(game, skipped) === id));
}

/** The next game is kept if the last one was, and goes to the same group. */
async function firstCopy(db: Database, room: Room, copy: OpenGame, shares: readonly Share[]): Promise<object> {
  for (const share of shares.toReversed()) {
    const last = await loadGame(db, share.game);
    if (!last.ok) continue;
    if (last.value.game.visiting) return { ...copy.game, visiting: true };
    const game = filedLike(copy, last.value, share);
    await followMove(db, last.value.game, game);
    return game;
  }
  return room.host ? copy.game : { ...copy.game, visiting: true };
}

async function takeGame(db: Database, room: Room, { id, changes }: Arrival): Promise<Outcome> {
  const [stored, shares] = await Promise.all([loadGame(db, id), sharesOfRoom(db, room.id)]);
  if (!stored.ok && stored.error.kind === "too-new") return "too-new";
  const own = stored.ok ? stored.value : undefined;
  const old = shares.find(({ game }) => game === id);
  // Only a person who joins lets a table at a game that was here before, unless it is the table's next.
  if (own && !old && !isNext(id, shares)) return "elsewhere";
  const [erasure] = own ? [] : await loadErasures(db, [id]);
  if (erasure) {
    if (!isRevived(erasure, changes)) return "applied";
    await eraseRecords(db, { erased: [id] });
    return "read-again";
  }

  const log = logWith(own?.game, changes);
  const copies = log && tableCopies(id, changes, log);
  if (!log || !copies) return "damaged";
  const [first] = copies;
  // The table's next game may have gone on to another table since.
  if (!first && !(own && old)) return own ? "elsewhere" : "incomplete";
  const games = own
    ? [...copies.map(({ game }) => seatedAsHere(game, own, old)), { ...own.game, log }].map((game) => ({
        ...game,
        ...(own.game.visiting && { visiting: true }),
      }))
    : await Promise.all(copies.map((copy) => firstCopy(db, room, copy, shares)));
  let open = own;
  const merged = await mergeIn(db, { games }, fromRoom(room.id), {
    onChange: (change) => void (change.kind === "game" && (open = change.now)),
  });
  if (!merged.ok || !open) return "damaged";

  const seats = old?.seats ?? (first && seatsOf(first.game));
  const renamed = mergeRenamings(seats?.renamed ?? [], ...copies.map(({ game }) => game.renamed ?? []));
  const labels = changes.flatMap((change) => change.labels ?? []);
  const share: Share = {
    id: shareId(room.id, id),
    room: room.id,
    game: id,
    round: changes.reduce((most, { round = 0 }) => Math.max(most, round), old?.round ?? 0),
    watching: room.invitation.role === "watch",
    labels: mergeLabels(old?.labels ?? [], labels),
    ...(seats && { seats: { ...seats, renamed } }),
    ...((old ? old.parted : room.stage !== "open") && { parted: true }),
  };
  if (!old && !share.parted) await leaveOtherTables(db, share);
  if (!sameJson(share, old)) await putRoomRow(db, "shares", share);
  if (labels.length > 0 || !sameJson(open.state.roster, own?.state.roster)) await meetPlayers(db, open, share);
  return "applied";
}

/** A game is at one table at a time. */
export async function leaveOtherTables(db: Database, { id, game }: Pick<Share, "id" | "game">): Promise<void> {
  const others = (await sharesOfGames(db, [game])).filter((share) => share.id !== id);
  await eraseRecords(db, { shares: others.map((share) => share.id) });
}

/** Games that were only visited are erased, unless they hold a deal that no other phone has got. */
async function release(db: Database, room: Room): Promise<void> {
  for (const { id, game } of await sharesOfRoom(db, room.id)) {
    const [open, unsent] = await Promise.all([loadGame(db, game), hasUnsentEntries(db, room.id, game)]);
    await eraseRecords(db, { shares: [id] });
    if (!open.ok || !open.value.game.visiting || (await sharesOfGames(db, [game])).length > 0) continue;
    if (unsent) await changeGame(db, game, kept);
    else await eraseRecords(db, { games: [game] });
  }
}

const games: ListRule = {
  ids: async (db, room) => (await sharesOfRoom(db, room.id)).map(({ game }) => game),
  outgoing,
  async take(db, room, arrivals) {
    const outcomes: Outcome[] = [];
    for (const arrival of arrivals) outcomes.push(await takeGame(db, room, arrival));
    return outcomes;
  },
};

export const TABLE: Policy = { lists: new Map([["games", games]]), lifetime: 30 * 24 * 3_600_000, release };
