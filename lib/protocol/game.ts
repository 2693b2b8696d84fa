import { localDateTime } from "../dates";
import { type Author, FORMAT, groupOf, latestOf, nextStamp, type PastEdit, remembering } from "../format";
import type { Rules } from "../hearts";
import { sameJson } from "../json";
import { compareText } from "../lists";
import { signed } from "./append";
import { byClock, isFormat1 } from "./log/entry-order";
import { isDeleted } from "./read-game";
import { openingOf, placeOf } from "./replay/opening";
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

/** The game as if nobody had deleted it or put it back, so that another copy decides. A format 1 deletion stays. */
export function withoutDeletion(game: Game): Game {
  const { deletedEdit, history = [], phones = [], ...rest } = game;
  if (!deletedEdit) return game;
  const edits = history.filter(({ field }) => field !== "deleted");
  const scorers = phones.filter(({ by }) => game.log.some((entry) => !isFormat1(entry) && entry.by === by));
  return {
    ...rest,
    deletedAt: null,
    ...(edits.length > 0 && { history: edits }),
    ...(scorers.length > 0 && { phones: scorers }),
  };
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
