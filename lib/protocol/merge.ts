import { sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { byTime } from "./branches";
import { type Claim, later, latestOf, mergeFields } from "./edits";
import { isDeleted, kept, withDeleted, withOpening } from "./game";
import { laterFiling } from "./groups";
import { mergeEvenings } from "./notes";
import { recordText } from "./raw-records";
import { type OpenGame, readGame, readRecordOf, type RecordError, type RecordList, type RecordOf } from "./read-record";
import {
  type Author,
  type Entry,
  type Game,
  GROUP_FIELDS,
  HOUSE_RULES_FIELDS,
  type Player,
  PLAYER_FIELDS,
  SEASON_FIELDS,
  type Stamp,
} from "./records";
import { byClock, isFormat1 } from "./steps";

/** Two records share an id but cannot be copies of one game. */
export type MergeError = { kind: "different-games" };

function inLogOrder(a: Entry, b: Entry): number {
  if (isFormat1(a)) return isFormat1(b) ? byTime(a, b) : -1;
  return isFormat1(b) ? 1 : byClock(a, b);
}

/** Two copies of a game as one: the union of their logs, and the later edit of each field outside it. */
export function mergeGames(a: Game, b: Game): Result<Game, MergeError> {
  const entries = new Map(a.log.map((entry) => [entry.id, entry]));
  for (const entry of b.log) {
    const known = entries.get(entry.id) ?? entry;
    // A save that was tried again keeps its id, but not its time.
    if (known !== entry && !sameJson({ ...known, at: 0 }, { ...entry, at: 0 }))
      return fail({ kind: "different-games" });
    entries.set(entry.id, known.at >= entry.at ? known : entry);
  }
  const log = [...entries.values()].sort(inLogOrder);
  // A game that follows another is set up in its log, where two phones may differ.
  const setUp = log.some((entry) => entry.type === "setup");
  if (a.id !== b.id || (!setUp && (a.firstDealer !== b.firstDealer || !sameJson(a.rules, b.rules)))) {
    return fail({ kind: "different-games" });
  }

  function latest<T>(
    part: keyof Game["editedAt"],
    valueOf: (game: Game) => T,
    stampOf?: (game: Game) => Stamp | undefined,
  ): T {
    const claim = (game: Game): Claim<T> => ({
      value: valueOf(game),
      stamp: stampOf?.(game),
      time: game.editedAt[part],
    });
    return later(claim(a), claim(b)).value;
  }
  const deletion = ({ deletedAt, deletedEdit }: Game): Partial<Game> => ({
    deletedAt,
    ...(deletedEdit && { deletedEdit }),
  });
  // Of two deletions, the one that saw more of the game decides.
  const sawMore = (a.deletedEdit?.seen ?? -1) - (b.deletedEdit?.seen ?? -1);
  const renamed = latestOf([...(a.renamed ?? []), ...(b.renamed ?? [])], ({ key }) => key);
  const phones = latestOf([...(a.phones ?? []), ...(b.phones ?? [])], ({ by }) => by);

  return ok(
    withOpening({
      // A copy that belongs in the history takes the game there.
      ...(b.visiting ? a : kept(a)),
      roster: a.roster.map((own, place) => latest("roster", ({ roster }) => roster[place] ?? own)),
      ...latest(
        "date",
        ({ date, time, dateEdit }) => ({ date, time, ...(dateEdit && { dateEdit }) }),
        (game) => game.dateEdit,
      ),
      ...(sawMore === 0 ? latest("deleted", deletion, (game) => game.deletedEdit) : deletion(sawMore > 0 ? a : b)),
      ...laterFiling(a, b),
      ...(renamed.length > 0 && { renamed }),
      ...(phones.length > 0 && { phones }),
      createdAt: Math.max(a.createdAt, b.createdAt),
      editedAt: {
        roster: Math.max(a.editedAt.roster, b.editedAt.roster),
        date: Math.max(a.editedAt.date, b.editedAt.date),
        deleted: Math.max(a.editedAt.deleted, b.editedAt.deleted),
      },
      log,
    }),
  );
}

/** Whether the player is hidden stays as it is on this phone. */
export function mergePlayers(own: Player, other: Player): Player {
  if (!own.groupId === !other.groupId) return mergeFields(own, other, PLAYER_FIELDS);
  // A group's player who was first met at a table or in a link. Whom they were taken for stays on this phone.
  const [member, met] = own.groupId ? [own, other] : [other, own];
  const sameAs = own.sameAs ?? met.aliasOf;
  const { name, edits } = met;
  const merged = mergeFields(member, { ...member, name, edits, editedAt: met.editedAt }, ["name"]);
  return { ...merged, hidden: own.hidden, ...(sameAs && { sameAs }) };
}

/** What becomes of a copy, given the record that is stored under its id. */
export type Merge<T> =
  | { kind: "same" }
  | { kind: "changed"; now: T; was?: T }
  | { kind: "copy-unreadable"; error: RecordError }
  | { kind: "stored-unreadable"; error: RecordError; copy: T }
  | { kind: "different-games"; error: MergeError | RecordError; copy: OpenGame };

type Merger<T> = (own: T, other: T, reviver?: Author) => Merge<T>;

const mergeOpenGames: Merger<OpenGame> = (was, copy, reviver) => {
  const union = mergeGames(was.game, copy.game);
  const wanted = reviver && union.ok && isDeleted(union.value) && !isDeleted(copy.game);
  const merged = wanted ? ok(withDeleted(union.value, false, reviver)) : union;
  // Merging also sorts the log, which alone is no change.
  if (sameJson(merged, mergeGames(was.game, was.game))) return { kind: "same" };
  const now = merged.ok ? readGame(merged.value) : merged;
  return now.ok ? { kind: "changed", now: now.value, was } : { kind: "different-games", error: now.error, copy };
};

function mergerOf<T>(merge: (own: T, other: T) => T): Merger<T> {
  return (was, copy) => {
    const now = merge(was, copy);
    return sameJson(now, merge(was, was)) ? { kind: "same" } : { kind: "changed", now, was };
  };
}

const MERGERS: { [List in RecordList]: Merger<RecordOf<List>> } = {
  games: mergeOpenGames,
  players: mergerOf(mergePlayers),
  groups: mergerOf((own, other) => mergeFields(own, other, GROUP_FIELDS)),
  evenings: mergerOf(mergeEvenings),
  houseRules: mergerOf((own, other) => mergeFields(own, other, HOUSE_RULES_FIELDS)),
  seasons: mergerOf((own, other) => mergeFields(own, other, SEASON_FIELDS)),
};

/**
 * The one policy for every copy that arrives. `stored` is undefined if the id is free.
 * `reviver` brings back a game that is deleted here but not in the copy.
 */
export function mergeCopy<List extends RecordList>(
  list: List,
  stored: unknown,
  raw: unknown,
  reviver?: Author,
): Merge<RecordOf<List>> {
  // The usual case on the phone that made a backup, and far cheaper than reading both.
  if (stored !== undefined && recordText(stored) === recordText(raw)) return { kind: "same" };
  // In this order, since the stored game is often the one last read, and the copy what the merge gives.
  const was = stored === undefined ? null : readRecordOf(list, stored);
  const copy = readRecordOf(list, raw);
  if (!copy.ok) return { kind: "copy-unreadable", error: copy.error };
  if (!was) return { kind: "changed", now: copy.value };
  return was.ok
    ? MERGERS[list](was.value, copy.value, reviver)
    : { kind: "stored-unreadable", error: was.error, copy: copy.value };
}
