import { at, replaceAt } from "../lists";
import { newId } from "../platform/ids";
import {
  editTime,
  type Game,
  type Player,
  type Players,
  type RosterPlace,
  type SeatDraft,
  takeSeats,
} from "../protocol";
import { write } from "../storage/database";
import type { Saved } from "../storage/games";
import { changeGame, mergeIn } from "../storage/write";

function savePlace(gameId: string, place: number, to: RosterPlace, players: readonly Player[]): Saved {
  return write(async (db) => {
    await mergeIn(db, { players }, { onClash: "skip" });
    return changeGame(db, gameId, (game) => ({
      ...game,
      roster: replaceAt(game.roster, place, to),
      editedAt: { ...game.editedAt, roster: editTime(game.editedAt.roster, Date.now()) },
    }));
  });
}

/** Corrects a spelling: a player's in all of their games, and a guest's in this one. */
export function respellName(game: Game, place: number, name: string, player: Player | undefined): Saved {
  const renamed = player ? [{ ...player, name, editedAt: editTime(player.editedAt, Date.now()) }] : [];
  return savePlace(game.id, place, { ...at(game.roster, place), name }, renamed);
}

/** Gives a place in a game, with its scores, to someone else. */
export function replacePlayer(gameId: string, place: number, sitter: SeatDraft, players: Players): Saved {
  const { roster, newcomers } = takeSeats(players, [sitter], newId, Date.now());
  return savePlace(gameId, place, at(roster, 0), newcomers);
}
