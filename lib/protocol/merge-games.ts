import {
  type Claim,
  compareClocks,
  compareStamps,
  fingerprint,
  lastOf,
  later,
  latestOf,
  mergeHistories,
  type Stamp,
} from "../format";
import { canonicalJson, sameJson } from "../json";
import { compareText, groupBy, sortedSet } from "../lists";
import { fail, ok, type Result } from "../result";
import { kept, withOpening } from "./game";
import { byClock, isFormat1 } from "./log/entry-order";
import { byTime } from "./log/format-1-forks";
import { mergeSources } from "./source";
import type { Entry, Game, Move } from "./types";

type Filing = Pick<Game, "groupId" | "groupEdit">;

/** A move, with every entry that some report of it has seen. */
export function withSeen(move: Move, reports: readonly (Move | undefined)[]): Move {
  const lists = reports.flatMap((report) => (report?.seen && compareStamps(report, move) === 0 ? [report.seen] : []));
  return lists.length > 0 ? { ...move, seen: sortedSet(lists.flat()) } : move;
}

/** Signs the renamings that a move makes, in place of a phone's id. */
export const BY_MOVE = "move";

/** The later move of two copies. Of one move, the copy that knows where the game went wins. */
export function laterFiling(a: Game, b: Game): Filing {
  if (!a.groupEdit && !b.groupEdit) return {};
  const claim = ({ groupId = null, groupEdit }: Game): Claim<[boolean, Filing]> => {
    const isGone = groupEdit?.gone !== undefined;
    const move = isGone ? withSeen(groupEdit, [a.groupEdit, b.groupEdit]) : groupEdit;
    return { value: [!isGone, { groupId, groupEdit: move }], stamp: groupEdit, time: 0 };
  };
  return later(claim(a), claim(b)).value[1];
}

/** Two records share an id but cannot be copies of one game. */
export type MergeError = { kind: "different-games" };

function inLogOrder(a: Entry, b: Entry): number {
  if (isFormat1(a)) return isFormat1(b) ? byTime(a, b) : -1;
  return isFormat1(b) ? 1 : byClock(a, b);
}

/** What an entry says. A save that was tried again keeps its id, but not its time. */
const contentOf = (entry: Entry): string => canonicalJson({ ...entry, at: 0 });

/** Entries that share an id. The earliest keeps it, and any that says something else gets an id from what it says. */
function toldApart(copies: Entry[]): Entry[] {
  if (copies.every((copy) => sameJson(copy, copies[0]))) return copies.slice(0, 1);
  return [...groupBy(copies, contentOf)]
    .map(([content, same]) => ({ content, entry: same.reduce((a, b) => (a.at >= b.at ? a : b)) }))
    .sort((a, b) => inLogOrder({ ...a.entry, at: 0 }, { ...b.entry, at: 0 }) || compareText(a.content, b.content))
    .map(({ content, entry }, index) => (index === 0 ? entry : { ...entry, id: `rival-${fingerprint(content)}` }));
}

/** The union of some logs, the same in whatever order they meet. */
export function mergeLogs(...logs: readonly (readonly Entry[])[]): Entry[] {
  const byId = groupBy(logs.flat(), ({ id }) => id);
  const entries = [...byId.values()].flatMap(toldApart);
  // A rival that has just got its id may be there already.
  return entries.length > byId.size ? mergeLogs(entries) : entries.sort(inLogOrder);
}

type Deletion = Pick<Game, "deletedAt" | "deletedEdit">;

/** The later of deleting and putting back. Of two that are equally late, putting back wins, and deletions add up. */
function laterDeletion(a: Game, b: Game): Deletion {
  const claim = ({ deletedAt, deletedEdit, editedAt }: Game): Claim<Deletion> => ({
    value: { deletedAt, ...(deletedEdit && { deletedEdit }) },
    stamp: deletedEdit,
    time: editedAt.deleted,
  });
  const latest = later(claim(a), claim(b)).value;
  const [one = -1, other = -1] = [a.deletedEdit?.seen, b.deletedEdit?.seen];
  if (typeof one === "number" || typeof other === "number") {
    // In format 2 the one that had counted more entries decided. One that names them is from later still.
    const rank = (seen: typeof one): number => (typeof seen === "number" ? seen : Infinity);
    return one === other ? latest : claim(rank(one) > rank(other) ? a : b).value;
  }
  if (!latest.deletedEdit || compareClocks(a.deletedEdit, b.deletedEdit) !== 0) return latest;
  if ((a.deletedAt === null) !== (b.deletedAt === null)) return claim(a.deletedAt === null ? a : b).value;
  return {
    ...latest,
    deletedEdit: { ...latest.deletedEdit, seen: [...new Set([...one, ...other])].sort(compareText) },
  };
}

/** Two copies of a game as one: the union of their logs, and the later edit of each field outside it. */
export function mergeGames(a: Game, b: Game): Result<Game, MergeError> {
  const log = mergeLogs(a.log, b.log);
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
  // A copy that belongs in the history takes the game there.
  const own = { ...(b.visiting ? a : kept(a)) };
  // What a copy remembers from before a move belongs to the group that the game has left.
  delete own.history;
  delete own.renamed;
  const filing = laterFiling(a, b);
  const sinceMove = [a, b].filter(
    ({ groupEdit }) => !filing.groupEdit?.clock || compareStamps(groupEdit, filing.groupEdit) === 0,
  );
  // So do the players that an earlier move gave it.
  const isOutdated = (game: Game): boolean => !sinceMove.includes(game);
  const renamings = [a, b].flatMap(
    (game) => game.renamed?.filter(({ by }) => by !== BY_MOVE || !isOutdated(game)) ?? [],
  );
  const renamed = latestOf(renamings, ({ key }) => key);
  const hasMoved = [a, b].some((game) => game.renamed?.some(({ by }) => by === BY_MOVE));
  const current = hasMoved && [a, b].some(isOutdated) ? sinceMove[0] : undefined;
  const [drawn, timer] = [lastOf([a.drawn, b.drawn]), lastOf([a.timer, b.timer])];
  const phones = latestOf([...(a.phones ?? []), ...(b.phones ?? [])], ({ by }) => by);

  return ok(
    withOpening({
      ...own,
      roster: current?.roster ?? a.roster.map((own, place) => latest("roster", ({ roster }) => roster[place] ?? own)),
      ...latest(
        "date",
        ({ date, time, dateEdit }) => ({ date, time, ...(dateEdit && { dateEdit }) }),
        (game) => game.dateEdit,
      ),
      ...laterDeletion(a, b),
      ...filing,
      ...mergeSources(a, b),
      ...mergeHistories(sinceMove),
      ...(renamed.length > 0 && { renamed }),
      ...(phones.length > 0 && { phones }),
      ...(drawn && { drawn }),
      ...(timer && { timer }),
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
