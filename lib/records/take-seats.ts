import { filed } from "../format";
import { nameKey, tidyName } from "../names";
import type { RosterPlace } from "../protocol";
import { newPlayer, type Players, playersNamed } from "./players";
import type { Player } from "./types";

/** Not an id: those have no spaces. */
export const SOMEONE_NEW = "someone new";
/** Keeps a guest a guest, though an import or a link has given them a name. */
export const GUEST = "a guest";

/** A seat while a table is being set up. */
export interface SeatDraft {
  name: string;
  /** The id of the player who was picked, `SOMEONE_NEW` or `GUEST`. Null leaves it to the name. */
  pick: string | null;
}

/** The known player that a seat's draft stands for, if any. */
export function playerFor(players: Players, { name, pick }: SeatDraft): Player | undefined {
  if (pick !== null) return players.get(pick);
  const named = playersNamed(players, name);
  return named.find((player) => !player.hidden) ?? named[0];
}

/** The players worth offering for one seat: those not at the table, narrowed by what has been typed there. */
export function suggestionsFor(
  players: Players,
  offered: readonly Player[],
  table: readonly SeatDraft[],
  seat: number | null,
): Player[] {
  const typing = seat === null || table[seat]?.pick !== null ? undefined : table[seat];
  const seated = table.filter((draft) => draft !== typing).map((draft) => playerFor(players, draft));
  const typed = nameKey(typing?.name ?? "");
  const fits = (player: Player): boolean =>
    player.hidden ? nameKey(player.name) === typed : ` ${nameKey(player.name)}`.includes(` ${typed}`);
  return offered.filter((player) => fits(player) && !seated.includes(player));
}

/** The roster for a table, and the players who are new with it. A blank name is a guest. */
export function takeSeats(
  players: Players,
  table: readonly SeatDraft[],
  newId: () => string,
  now: number,
): { roster: RosterPlace[]; newcomers: Player[] } {
  const known = new Map(players);
  const roster = table.map((draft): RosterPlace => {
    const name = tidyName(draft.name);
    if (name === "" || draft.pick === GUEST) return { playerId: null, name };
    const player = playerFor(players, draft) ?? newPlayer(known, draft.name, newId(), now);
    known.set(player.id, player);
    return { playerId: player.id, name: player.name };
  });
  return { roster, newcomers: [...known.values()].filter((player) => !players.has(player.id)) };
}

/** The roster and the players as they will be once this table has sat down, so that a form looks like its game. */
export function previewSeats(
  players: Players,
  table: readonly SeatDraft[],
  groupId: string | null,
): { roster: RosterPlace[]; players: Players } {
  let made = 0;
  const { roster, newcomers } = takeSeats(players, table, () => `new ${++made}`, 0);
  return {
    roster,
    players: new Map([...players, ...newcomers.map((player) => [player.id, filed(player, groupId)] as const)]),
  };
}
