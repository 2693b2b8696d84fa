import { type Author, fingerprint, groupOf } from "../../format";
import { at } from "../../lists";
import { type GameSetup, newGame, withGroup } from "../game";
import type { OpenGame } from "../read-game";
import type { Game } from "../types";
import { followingLog } from "./next-game";

/** A game that follows another with other players, dealt first by the first of them. Those who stay keep their keys. */
export function nextGameWith(
  last: OpenGame,
  table: Pick<GameSetup, "rules" | "roster">,
  ids: { game: string; entry: string },
  author: Author,
): Game {
  const { keys, roster, steps } = last.state;
  const taken = new Set(keys);
  function freeKey(seed: string): string {
    const key = fingerprint(seed);
    return taken.has(key) ? freeKey(key) : key;
  }
  const people = table.roster.map((place, column) => {
    const { playerId, name } = place;
    // A guest is known by name, or with none by column.
    const before = roster.findIndex(
      (old, index) =>
        old.playerId === playerId && (playerId !== null || (old.name === name && (name !== "" || index === column))),
    );
    const key = keys[before] ?? freeKey(playerId ?? name);
    taken.add(key);
    return { ...place, key };
  });
  // It was chosen by hand, so it beats a Play again on another phone.
  const knew = { rules: steps.length + 1, people: steps.length + 1, dealer: steps.length + 1 };
  const action = { type: "setup", rules: table.rules, people, dealer: at(people, 0).key, knew } as const;
  const game = newGame({ ...table, firstDealer: 0, id: ids.game, now: author.now });
  return {
    ...withGroup(game, groupOf(last.game), author.phone),
    log: followingLog(last.state, action, ids.entry, author),
  };
}
