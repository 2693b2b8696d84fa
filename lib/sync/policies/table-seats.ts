import { compareClocks, compareStamps, groupOf, latestOf, type Stamp } from "../../format";
import { thisPhone } from "../../platform/phone";
import { BY_MOVE, type Game, isMovedOut, type OpenGame, readGame, withOpening } from "../../protocol";
import type { Database } from "../../storage/database";
import { loadGame } from "../../storage/queries/games";
import { groupsDepartedBy, loadDepartures } from "../../storage/queries/room-state";
import { type Share, sharesOfGames } from "../../storage/rooms";
import { noteDeparture, putDeparture, putGame } from "../../storage/write";

// A game that moves to a group is given that group's players. That is one phone's business, so a table goes on with
// the players that it had, which its share remembers.

export type Seats = NonNullable<Share["seats"]>;
type Renaming = Seats["renamed"][number];

export function seatsOf({ roster, renamed = [] }: Game): Seats {
  return { roster, renamed };
}

export function mergeRenamings(...lists: (readonly Renaming[])[]): Renaming[] {
  return latestOf(lists.flat(), ({ key }) => key);
}

function withSeats(game: Game, { roster, renamed }: Seats): Game {
  const seated: Game = { ...game, roster, renamed };
  if (renamed.length === 0) delete seated.renamed;
  return withOpening(seated);
}

/** The game with the players that its table knows. */
export function atTable(open: OpenGame, share: Share | undefined): OpenGame {
  if (!share?.seats) return open;
  const byHand = (open.game.renamed ?? []).filter(({ by }) => by !== BY_MOVE);
  const renamed = mergeRenamings(share.seats.renamed, byHand);
  const seen = readGame(withSeats(open.game, { roster: share.seats.roster, renamed }));
  return seen.ok ? seen.value : open;
}

function playerAt({ state }: OpenGame, key: string): string | null | undefined {
  return state.roster[state.keys.indexOf(key)]?.playerId;
}

/** The table's copy of a game that is here, with only those renamings that are this phone's concern. */
export function seatedAsHere(copy: Game, own: OpenGame, share: Share | undefined): Game {
  const before = atTable(own, share);
  const concerns = ({ key, playerId, by }: Renaming): boolean =>
    by !== BY_MOVE && (playerId !== playerAt(before, key) || playerId === playerAt(own, key));
  const { roster, renamed } = seatsOf(own.game);
  return withSeats(copy, { roster, renamed: mergeRenamings(renamed, (copy.renamed ?? []).filter(concerns)) });
}

/** As late as the last game's, so that the next game follows it into another group. */
function filingStamp({ groupEdit }: Game): Stamp {
  const first = { clock: 1, by: thisPhone() };
  return groupEdit && compareClocks(groupEdit, first) > 0 ? { ...first, clock: groupEdit.clock } : first;
}

/** A table's next game as this phone files it: in the last game's group, and with the players that it has there. */
export function filedLike(next: OpenGame, last: OpenGame, share: Share | undefined): Game {
  const before = atTable(last, share);
  const carried = (last.game.renamed ?? []).filter(
    ({ key, by }) => by === BY_MOVE && next.state.keys.includes(key) && playerAt(next, key) === playerAt(before, key),
  );
  const { roster, renamed } = seatsOf(next.game);
  const others = renamed.filter(({ key }) => !carried.some((each) => each.key === key));
  const game = withSeats(next.game, { roster, renamed: mergeRenamings(others, carried) });
  const { groupEdit } = last.game;
  // A game that has been moved out of its group leads no other there.
  const groupId = isMovedOut(last.game) ? null : groupOf(last.game);
  return groupEdit ? { ...game, groupId, groupEdit: filingStamp(last.game) } : game;
}

/** A member who has not heard that the last game has moved may start the next in the group that it left. */
export async function followMove(db: Database, last: Game, next: Game): Promise<void> {
  for (const group of last.groupEdit && last.groupEdit.clock > 1 ? await groupsDepartedBy(db, last.id) : []) {
    const [move] = await loadDepartures(db, group, [last.id]);
    // It names no entry, since the group has none that was made here.
    if (move && compareStamps(move, last.groupEdit) === 0) await putDeparture(db, group, { ...next, log: [] });
  }
}

/** A game that a member has moved out of its group goes on at this phone's table, as a game in no group. */
export async function stayAtTable(db: Database, id: string): Promise<void> {
  const open = (await sharesOfGames(db, [id])).length > 0 ? await loadGame(db, id) : null;
  if (!open?.ok || open.value.game.groupEdit?.gone === undefined) return;
  const { game, state } = open.value;
  const groupEdit = { ...open.value.game.groupEdit };
  delete groupEdit.gone;
  delete groupEdit.seen;
  await noteDeparture(db, groupOf(game), game);
  await putGame(db, { game: { ...game, groupId: null, groupEdit }, state });
}
