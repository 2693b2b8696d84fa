import { editedBy, filed, groupOf } from "../format";
import { at } from "../lists";
import { newId } from "../platform/ids";
import { author } from "../platform/phone";
import {
  BY_MOVE,
  type Comer,
  entryFor,
  type OpenGame,
  type RosterPlace,
  type SeatChange,
  withPerson,
  withPlaceChanged,
} from "../protocol";
import { type Player, type Players, type SeatDraft, takeSeats } from "../records";
import { write } from "../storage/database";
import { mergeIn, WHERE_POSSIBLE } from "../storage/merge-in";
import type { Saved } from "../storage/queries/games";
import { changeGame } from "../storage/write";
import { addEntry } from "./play";

function savePlace({ game, state }: OpenGame, place: number, to: RosterPlace, players: readonly Player[]): Saved {
  return write(async (db) => {
    await mergeIn(db, { players }, WHERE_POSSIBLE);
    const was = { ...at(state.roster, place), key: at(state.keys, place) };
    return changeGame(db, game.id, (stored) => {
      const moved = stored.renamed?.find(({ key, by }) => key === was.key && by === BY_MOVE);
      // A player who got the place by a move is the group's, and stays unknown to a live table under any spelling.
      return moved?.playerId && moved.playerId === to.playerId
        ? withPerson(stored, { ...to, key: was.key }, { ...author(), phone: BY_MOVE })
        : withPlaceChanged(stored, was, to, author());
    });
  });
}

/** Corrects a spelling: a player's in all of their games, and a guest's in this one. */
export function respellName(open: OpenGame, place: number, name: string, player: Player | undefined): Saved {
  const renamed = player ? [editedBy(player, { name }, author())] : [];
  return savePlace(open, place, { ...at(open.state.roster, place), name }, renamed);
}

/** Gives a place in a game, with its scores, to someone else. */
export function replacePlayer(open: OpenGame, place: number, sitter: SeatDraft, players: Players): Saved {
  const { roster, newcomers } = takeSeats(players, [sitter], newId, Date.now());
  return savePlace(
    open,
    place,
    at(roster, 0),
    newcomers.map((player) => filed(player, groupOf(open.game))),
  );
}

/** Seats someone new, or the roster place of someone who comes back. A new player is stored with the change, or not at all. */
export function seatComer(
  seen: OpenGame,
  players: Players,
  sitter: SeatDraft | number,
  change: (comer: Comer) => SeatChange,
): Saved {
  const by = author();
  const { roster, newcomers } = takeSeats(players, typeof sitter === "number" ? [] : [sitter], newId, by.now);
  const entry = entryFor(seen, change(typeof sitter === "number" ? sitter : at(roster, 0)), newId(), by);
  return write(async (db) => {
    await mergeIn(db, { players: newcomers.map((player) => filed(player, groupOf(seen.game))) }, WHERE_POSSIBLE);
    return addEntry(db, seen.game.id, entry, by);
  });
}
