import { type Claim, later, latestOf, type Stamp } from "../format";
import { sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { kept, withOpening } from "./game";
import { byClock, isFormat1 } from "./log/entry-order";
import { byTime } from "./log/format-1-forks";
import type { Entry, Game } from "./types";

type Filing = Pick<Game, "groupId" | "groupEdit">;

/** The later move of two copies. Of one move, the copy that knows where the game went wins. */
export function laterFiling(a: Game, b: Game): Filing {
  if (!a.groupEdit && !b.groupEdit) return {};
  const claim = ({ groupId = null, groupEdit }: Game): Claim<[boolean, Filing]> => ({
    value: [groupEdit?.gone === undefined, { groupId, groupEdit }],
    stamp: groupEdit,
    time: 0,
  });
  return later(claim(a), claim(b)).value[1];
}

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
