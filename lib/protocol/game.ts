import { localDateTime } from "../dates";
import { type Author, FORMAT, groupOf, latestOf, nextStamp } from "../format";
import { type Rules, withPlayers } from "../hearts";
import { sameJson } from "../json";
import { range } from "../lists";
import { fail, ok, type Result } from "../result";
import { byClock, isFormat1, openingKeys } from "./log/entry-order";
import type { OpenGame } from "./read-game";
import { openingOf, placeOf, setupsIn } from "./replay/opening";
import { type GameState, replay } from "./replay/replay";
import type { ReplayError } from "./replay/score-sheet";
import { changedRules, dealsSince } from "./replay/sheet-facts";
import type { Action, Entry, Game, Person, RosterPlace } from "./types";

export interface GameSetup {
  id: string;
  rules: Rules;
  roster: RosterPlace[];
  firstDealer: number;
  now: number;
}

export function newGame({ now, ...setup }: GameSetup): Game {
  return {
    format: FORMAT,
    ...setup,
    ...localDateTime(now),
    createdAt: now,
    deletedAt: null,
    editedAt: { roster: now, date: now, deleted: now },
    log: [],
  };
}

/** A log in which each action follows the one before it. */
export function chainOf(
  actions: readonly Action[],
  newId: () => string,
  { phone, now }: Omit<Author, "phoneName">,
): Entry[] {
  const log: Entry[] = [];
  for (const action of actions) {
    log.push({
      ...action,
      id: newId(),
      by: phone,
      clock: log.length + 1,
      after: log.slice(-1).map(({ id }) => id),
      at: now,
    });
  }
  return log;
}

/** An action as its author writes it down: after all that they have seen, unless `after` names an earlier point. */
export function entryFor(
  { game, state }: OpenGame,
  action: Action,
  id: string,
  { phone, now }: Author,
  after = state.heads,
): Entry {
  // A fork among format 1 entries is answered among them.
  if (action.type === "settle") return { ...action, id, parent: after[0] ?? null, at: now };
  const clock = 1 + Math.max(0, ...game.log.map((entry) => (isFormat1(entry) ? 0 : entry.clock)));
  const numbered = "row" in action || ["seating", "turn", "carry"].includes(action.type);
  const usual = sameJson(state.keys, openingKeys(game)) && setupsIn(state.steps).length === 0;
  const { seating } =
    ("target" in action && state.lines.find((line) => line.id === action.target)?.before) ||
    (after !== state.heads && dealsSince(state, after)[0]?.before) ||
    state.position;
  const away = "row" in action ? range(state.keys.length).filter((place) => !seating.includes(place)) : [];
  // Replay first fits the rules to the new size of table, so the changes are counted from there.
  const changed = action.type !== "setup" &&
    "rules" in action && {
      changed: changedRules(withPlayers(state.position.rules, action.rules.players), action.rules),
    };
  return {
    ...action,
    ...changed,
    id,
    by: phone,
    clock,
    after,
    at: now,
    ...(numbered && !usual && { who: state.keys }),
    ...(away.length > 0 && { away }),
  };
}

/** The game with the name that a phone goes by, if that is news. */
function signed(game: Game, { phone, phoneName }: Author): Game {
  const known = game.phones?.find(({ by }) => by === phone);
  if ((known?.name ?? "") === phoneName) return game;
  const own = { ...nextStamp(known, phone), name: phoneName };
  return { ...game, phones: latestOf([...(game.phones ?? []), own], ({ by }) => by) };
}

/** The name that a phone has chosen, or null. */
export function phoneNameOf(game: Game, phone: string | null): string | null {
  return game.phones?.find(({ by }) => by === phone)?.name || null;
}

/** The game with one more entry. An entry that is already there, from a retry, is not added again. */
export function appendEntry(game: Game, entry: Entry, author: Author): Game {
  return game.log.some((old) => old.id === entry.id) ? game : signed({ ...game, log: [...game.log, entry] }, author);
}

/** Why a line that fitted before, or is new, does not fit now. Only a merge may leave such a line. */
export function newMisfit(before: GameState, after: GameState): ReplayError | null {
  const known = before.lines.filter((line) => line.misfit).map((line) => line.id);
  return after.lines.find((line) => line.misfit && !known.includes(line.id))?.misfit ?? null;
}

/** `appendEntry`, replayed. */
export function withEntry(
  { game, state: before }: OpenGame,
  entry: Entry,
  author: Author,
): Result<OpenGame, ReplayError> {
  const grown = appendEntry(game, entry, author);
  const state = replay(grown);
  if (!state.ok) return state;
  const misfit = newMisfit(before, state.value);
  return misfit ? fail(misfit) : ok({ game: grown, state: state.value });
}

/** What the game would be after an action, for showing before it is saved. */
export function previewAction(open: OpenGame, action: Action, after?: string[]): Result<OpenGame, ReplayError> {
  const author = { phone: "preview", phoneName: "", now: lastPlayedAt(open.game) };
  return withEntry(open, entryFor(open, action, `preview-${open.game.log.length}`, author, after), author);
}

export function lastPlayedAt(game: Game): number {
  return game.log.reduce((latest, entry) => Math.max(latest, entry.at), game.createdAt);
}

/** A deletion covers the entries that it saw, so a game that was played on elsewhere stays. */
export function isDeleted(game: Game): boolean {
  if (game.groupEdit?.gone !== undefined) return true;
  if (game.deletedAt === null) return false;
  if (game.deletedEdit) return game.log.length <= game.deletedEdit.seen;
  return game.log.every(isFormat1) && game.deletedAt >= lastPlayedAt(game);
}

/** The game in the recently deleted, or back from there. */
export function withDeleted(game: Game, deleted: boolean, author: Author): Game {
  const seen = Math.max(game.log.length, game.deletedEdit?.seen ?? 0);
  const deletedEdit = { ...nextStamp(game.deletedEdit, author.phone), seen };
  return signed({ ...game, deletedAt: deleted ? author.now : null, deletedEdit }, author);
}

/** The game as part of this phone's history, and no longer a visit. */
export function kept(game: Game): Game {
  const own = { ...game };
  delete own.visiting;
  return own;
}

export function withDate(game: Game, { date, time }: Pick<Game, "date" | "time">, { phone }: Author): Game {
  return date === game.date && time === game.time
    ? game
    : { ...game, date, time, dateEdit: nextStamp(game.dateEdit, phone) };
}

/** The game with another name, or another player, in the place that has this key. */
export function withPerson(game: Game, person: Person, { phone }: Author): Game {
  const edit = {
    ...person,
    ...nextStamp(
      game.renamed?.find(({ key }) => key === person.key),
      phone,
    ),
  };
  return withOpening({ ...game, renamed: latestOf([...(game.renamed ?? []), edit], ({ key }) => key) });
}

/** The game with its rules, roster and first dealer as its set-ups and renamings have them. */
export function withOpening(game: Game): Game {
  const setups = game.log.flatMap((entry) => (entry.type === "setup" && !isFormat1(entry) ? [entry] : []));
  const { people, ...opening } = openingOf(game, setups.sort(byClock));
  return { ...game, ...opening, roster: people.map((person) => placeOf(game, person)) };
}

/** The game in another group, or in none. Its players are the caller's business. */
export function withGroup(game: Game, groupId: string | null, phone: string): Game {
  return groupId === groupOf(game) ? game : { ...game, groupId, groupEdit: nextStamp(game.groupEdit, phone) };
}
