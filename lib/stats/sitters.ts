import { nameKey, type Players, resolvePlayerId, type RosterPlace } from "../protocol";

/** Whoever sat in a roster place, after any merge. */
export interface Sitter extends RosterPlace {
  /** A player's id. A guest's key holds for one evening: the same name, or else the same column of the sheet. */
  key: string;
  place: number;
}

export function sittersOf(roster: readonly RosterPlace[], players: Players): Sitter[] {
  const taken = new Set<string>();
  return roster.map(({ playerId, name }, place) => {
    const id = playerId === null ? null : resolvePlayerId(players, playerId);
    const key = id ?? `guest:${nameKey(name)}`;
    // A merge made on another phone can seat one player twice. The second seat then counts as a guest's.
    if (key === "guest:" || taken.has(key)) return { key: `seat:${place}`, playerId: null, name, place };
    taken.add(key);
    return { key, playerId: id, name, place };
  });
}

/** Whether both players, or anyone merged into them, sat in this roster. */
export function satTogether(roster: readonly RosterPlace[], players: Players, a: string, b: string): boolean {
  const seated = sittersOf(roster, players).map((sitter) => sitter.playerId);
  return [a, b].every((id) => seated.includes(resolvePlayerId(players, id)));
}

export function isHidden(players: Players, id: string): boolean {
  return players.get(id)?.hidden ?? false;
}
