import { localDateTime } from "../dates";
import { type Author, FORMAT, groupOf, latestOf, nextStamp, type PastEdit, remembering, stampAfter } from "../format";
import { type Rules, withPlayers } from "../hearts";
import { sameJson } from "../json";
import { compareText, range } from "../lists";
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
  const stamp = stampAfter(
    game.log.flatMap((entry) => (isFormat1(entry) ? [] : [entry])),
    phone,
  );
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
    ...stamp,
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
  const { deletedAt, deletedEdit, log } = game;
  if (game.groupEdit?.gone !== undefined) return true;
  if (deletedAt === null) return false;
  if (!deletedEdit) return log.every(isFormat1) && deletedAt >= lastPlayedAt(game);
  const { seen, by } = deletedEdit;
  if (typeof seen !== "number") {
    const covered = new Set(seen);
    return log.every(({ id }) => covered.has(id));
  }
  // A count that is too high took in entries that never arrived, so only the time can tell what it missed.
  const missed = (entry: Entry): boolean => !isFormat1(entry) && entry.by !== by && entry.at > deletedAt;
  return log.length === seen || (log.length < seen && !log.some(missed));
}

/** Only a group's game remembers its edits, since only there can someone else want one back. */
function noted(game: Game, edit: Omit<PastEdit, "at" | "name">, author: Author): Game {
  return game.groupId && !sameJson(edit.was, edit.to) ? remembering(game, edit, author) : game;
}

/** The game in the recently deleted, or back from there. */
export function withDeleted(game: Game, deleted: boolean, author: Author): Game {
  const stamp = nextStamp(game.deletedEdit, author.phone);
  const seen = deleted ? game.log.map(({ id }) => id).sort(compareText) : [];
  const now = signed({ ...game, deletedAt: deleted ? author.now : null, deletedEdit: { ...stamp, seen } }, author);
  return noted(now, { ...stamp, field: "deleted", was: isDeleted(game), to: deleted }, author);
}

/** The game as part of this phone's history, and no longer a visit. */
export function kept(game: Game): Game {
  const own = { ...game };
  delete own.visiting;
  return own;
}

export function withDate(game: Game, { date, time }: Pick<Game, "date" | "time">, author: Author): Game {
  if (date === game.date && time === game.time) return game;
  const dateEdit = nextStamp(game.dateEdit, author.phone);
  const edit = { ...dateEdit, field: "date", was: { date: game.date, time: game.time }, to: { date, time } };
  return noted({ ...game, date, time, dateEdit }, edit, author);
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

/** `withPerson`, as someone's correction of who played. */
export function withPlaceChanged(game: Game, { key, ...was }: Person, to: RosterPlace, author: Author): Game {
  const stamp = nextStamp(
    game.renamed?.find((person) => person.key === key),
    author.phone,
  );
  return noted(withPerson(game, { ...to, key }, author), { ...stamp, field: `place ${key}`, was, to }, author);
}

/** The game with its rules, roster and first dealer as its set-ups and renamings have them. */
export function withOpening(game: Game): Game {
  const setups = game.log.flatMap((entry) => (entry.type === "setup" && !isFormat1(entry) ? [entry] : []));
  const { people, ...opening } = openingOf(game, setups.sort(byClock));
  return { ...game, ...opening, roster: people.map((person) => placeOf(game, person)) };
}

/** The game in another group, or in none. Its players are the caller's business. */
export function withGroup(game: Game, groupId: string | null, phone: string): Game {
  if (groupId === groupOf(game)) return game;
  const filed = { ...game, groupId, groupEdit: nextStamp(game.groupEdit, phone) };
  // It has the names of the group that is left.
  delete filed.history;
  return filed;
}

/** `withGroup`, for a game that was played before it came there. */
export function movedTo(game: Game, groupId: string | null, author: Author): Game {
  if (groupId === groupOf(game)) return game;
  const groupEdit = { ...nextStamp(game.groupEdit, author.phone), at: author.now };
  return signed({ ...withGroup(game, groupId, author.phone), groupEdit }, author);
}
