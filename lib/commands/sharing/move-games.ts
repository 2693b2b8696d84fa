import { EVERYTHING, filed, fingerprint, FORMAT, groupOf } from "../../format";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { nameKey } from "../../names";
import { author } from "../../platform/phone";
import {
  BY_MOVE,
  type GameSummary,
  isInHistory,
  isMovedOut,
  movedTo,
  type OpenGame,
  readGame,
  type RosterPlace,
  summarise,
  withPerson,
} from "../../protocol";
import {
  type Evening,
  eveningAt,
  eveningKey,
  newPlayer,
  type Player,
  type Players,
  playersIn,
  readPlayer,
  resolvePlayerId,
} from "../../records";
import { fail, ok, type Report, type Result, successes } from "../../result";
import type { Database } from "../../storage/database";
import { mergeIn, WHERE_POSSIBLE } from "../../storage/merge-in";
import { recordsOfEvening } from "../../storage/queries/evenings";
import type { SaveError } from "../../storage/queries/games";
import { gameIdsOf } from "../../storage/queries/groups";
import { houseRulesNamed, loadHouseRules } from "../../storage/queries/house-rules";
import { loadPlayers } from "../../storage/queries/players";
import { allRepeats } from "../../storage/queries/repeats";
import { readSummaries, summariesOfEvening } from "../../storage/queries/summaries";
import { loadMembership, sharesOfGames } from "../../storage/rooms";
import { noteDeparture, putBackPlayers, putGame, putPlayer, putRoomRow, write } from "../../storage/write";
import { seatsOf } from "../../sync/policies/table-seats";
import { type Match, suggestMatches, type Tables } from "../../records/same-person";

// Each group has players of its own, so a game that moves is given the new group's.

/** Who is who, when games go to a group or to none. */
export interface PlayerMapping {
  /** Those in the games who are not of that group. */
  incoming: Pick<Player, "id" | "name">[];
  tables: Tables;
  candidates: Players;
  /** One for each of `incoming`. */
  matches: Match[];
}

/** What to ask before games move, with the likely answers: whom this phone has matched before, or else a name. */
export function mapPlayers(
  games: readonly Pick<GameSummary, "roster">[],
  players: Players,
  to: string | null,
): PlayerMapping {
  const candidates = playersIn(players, to);
  const incoming = new Map<string, PlayerMapping["incoming"][number]>();
  const tables = new Map<string, string[]>();
  for (const { roster } of games) {
    const table = roster.flatMap(({ playerId, name }) => {
      const id = playerId && resolvePlayerId(players, playerId);
      if (!id || candidates.has(id)) return [];
      incoming.set(id, { id, name: players.get(id)?.name ?? name });
      return [id];
    });
    tables.set(table.sort().join(), table);
  }
  const ids = [...incoming.keys()];
  const indices = [...tables.values()].map((table) => table.map((id) => ids.indexOf(id)));
  const everyone = playersIn(players, EVERYTHING);
  const people = new Map(
    [...candidates.keys()].map((id) => [resolvePlayerId(everyone, id), resolvePlayerId(players, id)]),
  );
  const matched = ids.map((id) => people.get(resolvePlayerId(everyone, id)));
  const free = new Map([...candidates].filter(([id]) => !matched.includes(resolvePlayerId(players, id))));
  const matches = suggestMatches([...incoming.values()], free, indices).map((match, index): Match => {
    const playerId = matched[index];
    return playerId && matched.indexOf(playerId) === index ? { kind: "known", playerId } : match;
  });
  return { incoming: [...incoming.values()], tables: indices, candidates, matches };
}

/** Makes the new players, and remembers on this phone who is who. Gives each incoming player's place in the group. */
async function crossPlayers(
  db: Database,
  { incoming, matches }: PlayerMapping,
  to: string | null,
): Promise<Map<string, RosterPlace>> {
  const players = new Map(await loadPlayers(db));
  const places = new Map<string, RosterPlace>();
  async function put(player: Player): Promise<void> {
    players.set(player.id, player);
    await putPlayer(db, player);
  }

  /** One who came this way before, and was then removed here. The other members still have them. */
  async function takeBack(id: string): Promise<Player | undefined> {
    await putBackPlayers(db, [id]);
    const stored = readPlayer(await db.players.get(id));
    if (stored.ok) players.set(id, stored.value);
    return players.get(id);
  }

  for (const [index, { id, name }] of incoming.entries()) {
    const [match, source] = [at(matches, index), players.get(id)];
    if (match.kind === "guest") {
      places.set(id, { playerId: null, name });
      continue;
    }
    // Two members who bring the same game make the same player.
    let copyId = fingerprint([to, id]);
    while (players.has(copyId)) copyId = fingerprint([copyId]);
    const known = match.kind === "known" ? players.get(match.playerId) : await takeBack(copyId);
    const fresh = newPlayer(playersIn(players, to), name, copyId, source?.editedAt ?? 0);
    const target =
      known ?? filed({ ...fresh, colour: source?.colour ?? fresh.colour, hidden: source?.hidden ?? false }, to);
    if (!known) await put(target);
    places.set(id, { playerId: target.id, name: target.name });

    const everyone = playersIn(players, EVERYTHING);
    if (!source || resolvePlayerId(everyone, id) === resolvePlayerId(everyone, target.id)) continue;
    // With everything shown, a group's player stands for both.
    const [one, other] = source.sameAs || to === null ? [target, source] : [source, target];
    await put(one.sameAs ? { ...other, sameAs: one.id } : { ...one, sameAs: other.id });
  }
  return places;
}

/** An evening's note follows its last game, though never from one group to another. */
async function bringNotes(db: Database, evenings: Iterable<string>, to: string | null): Promise<void> {
  for (const evening of evenings) {
    if (to !== null && eveningAt(evening).groupId !== null) continue;
    // Nor by way of no group, for as long as the group that wrote it is on this phone.
    const others = (await db.evenings.where("night").equals(eveningAt(evening).night).toArray()) as Evening[];
    const theirs = others.flatMap(({ id, groupId }) =>
      to !== null && groupId && groupId !== to ? fingerprint([null, id]) : [],
    );
    const records = (await recordsOfEvening(db, evening)).filter(({ id }) => !theirs.includes(id));
    if (records.length === 0 || (await summariesOfEvening(db, evening)).some(isInHistory)) continue;
    const copies = records.map(({ id, night, cameWith, wordings, plan, editedAt }) =>
      filed<Evening>(
        { format: FORMAT, id: fingerprint([to, id]), night, cameWith, wordings, ...(plan && { plan }), editedAt },
        to,
      ),
    );
    await mergeIn(db, { evenings: copies }, WHERE_POSSIBLE);
  }
}

/** The phone's own saved rules come along if a game was played by them. */
async function bringHouseRules(db: Database, played: readonly unknown[], to: string): Promise<void> {
  const [own, theirs] = await Promise.all([loadHouseRules(db, null), loadHouseRules(db, to)]);
  const wanted = own.filter(
    ({ name, rules }) => !houseRulesNamed(theirs, name) && played.some((each) => sameJson(each, rules)),
  );
  const houseRules = wanted.map((saved) => filed({ ...saved, id: fingerprint([to, saved.id]) }, to));
  await mergeIn(db, { houseRules }, WHERE_POSSIBLE);
}

const AT_ONCE = 20;

/** Call it inside `write`. A game that cannot be read, or that a member has moved away, stays as it is. */
export async function moveGamesIn(
  db: Database,
  ids: readonly string[],
  to: string | null,
  mapping: PlayerMapping,
  report?: Report,
): Promise<Result<void, SaveError>> {
  if ((await loadMembership(db, to))?.watching) return fail({ kind: "watch-only" });
  const by = author();
  const places = await crossPlayers(db, mapping, to);
  const players = await loadPlayers(db);
  const evenings = new Set<string>();
  const played = new Map<string, unknown>();
  // A copy that stayed behind would begin to count there. Its players go by name where nobody was asked about them.
  const asked = new Set(ids);
  const copies = new Set(
    (await allRepeats(db)).flatMap(({ counted, copy }) =>
      asked.has(counted.id) && !asked.has(copy.id) && copy.groupId === counted.groupId ? copy.id : [],
    ),
  );
  const byName = new Map([...places.values()].map((place) => [nameKey(place.name), place]));

  /** Someone from a table or a link who was matched here with one of the group's. Its other phones know only that one. */
  function memberFor(id: string): RosterPlace | undefined {
    const member = players.get(resolvePlayerId(players, id));
    const isMatched = to !== null && member?.groupId === to && players.get(id)?.groupId !== to;
    return isMatched ? { playerId: member.id, name: member.name } : undefined;
  }

  async function move(open: OpenGame): Promise<boolean> {
    const { game, state } = open;
    const old = await loadMembership(db, game.groupId);
    if (old?.watching) return false;
    const moved = state.roster.reduce(
      (changed, { playerId, name }, index) => {
        const namesake = copies.has(game.id) ? byName.get(nameKey(name)) : undefined;
        const place = playerId && (places.get(resolvePlayerId(players, playerId)) ?? namesake ?? memberFor(playerId));
        return place
          ? withPerson(changed, { ...place, key: at(state.keys, index) }, { ...by, phone: BY_MOVE })
          : changed;
      },
      movedTo(game, to, by),
    );
    const now = readGame(moved);
    const shares = await sharesOfGames(db, [game.id]);
    for (const share of shares) if (!share.seats) await putRoomRow(db, "shares", { ...share, seats: seatsOf(game) });
    if (now.ok) await putGame(db, now.value, shares);
    await noteDeparture(db, groupOf(game), moved);
    const evening = eveningKey(summarise(open));
    if (evening) evenings.add(evening);
    if (groupOf(game) === null) played.set(JSON.stringify(game.rules), game.rules);
    return true;
  }

  const all = [...ids, ...copies];
  for (let start = 0; start < all.length; start += AT_ONCE) {
    const games = successes((await db.games.bulkGet(all.slice(start, start + AT_ONCE))).map(readGame));
    const moved = await Promise.all(games.filter(({ game }) => groupOf(game) !== to && !isMovedOut(game)).map(move));
    if (moved.includes(false)) return fail({ kind: "watch-only" });
    void report?.(start / all.length);
  }
  await bringNotes(db, evenings, to);
  if (to !== null) await bringHouseRules(db, [...played.values()], to);
  return ok(undefined);
}

/** Moves games into a group, or with null out of theirs: all of them or none. */
export function moveGames(
  ids: readonly string[],
  to: string | null,
  mapping: PlayerMapping,
  report?: Report,
): Promise<Result<void, SaveError>> {
  return write((db) => moveGamesIn(db, ids, to, mapping, report));
}

function unfiled<T extends object>(record: T): T {
  const filing = ["groupId", "groupEdit", "history"];
  return Object.fromEntries(Object.entries(record).filter(([field]) => !filing.includes(field))) as T;
}

/**
 * Call it inside `write`. Makes a group's games and their players this phone's own, as if they had been kept from a
 * table. That is no move, so the group never hears of it, and joining again brings them back.
 */
export async function takeGamesOut(db: Database, group: string): Promise<void> {
  const ids = await gameIdsOf(db, group);
  const [summaries, players] = await Promise.all([db.summaries.bulkGet(ids), loadPlayers(db)]);
  const games = await readSummaries(db, summaries);
  const { incoming, matches } = mapPlayers(games, players, null);
  for (const player of players.values()) {
    const match = matches[incoming.findIndex(({ id }) => id === resolvePlayerId(players, player.id))];
    if (groupOf(player) !== group || !match) continue;
    const aliasOf = player.aliasOf ?? (match.kind === "known" ? match.playerId : null);
    await putPlayer(db, { ...unfiled(player), aliasOf });
  }
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    for (const { game, state } of successes(
      (await db.games.bulkGet(ids.slice(start, start + AT_ONCE))).map(readGame),
    )) {
      if (!isMovedOut(game)) await putGame(db, { game: unfiled(game), state });
    }
  }
  await bringNotes(db, new Set(games.flatMap((game) => eveningKey(game) ?? [])), null);
}
