import { nightOf } from "../dates";
import { type Author, fingerprint, idOf, type RecordError } from "../format";
import { isThisEvening } from "../platform/clock";
import { type Game, type MergeError, type OpenGame } from "../protocol";
import {
  type Marker,
  markerId,
  type Merge,
  mergeCopy,
  outlives,
  readEvening,
  RECORD_LISTS,
  type RecordList,
  type RecordOf,
  unerased,
} from "../records";
import { fail, ok, type Report, type Result, successes } from "../result";
import { type Database, PAGE } from "./database";
import { loadMarkers } from "./queries/erased";
import { loadGame, type LookupError, type WatchOnly } from "./queries/games";
import type { SetAside } from "./queries/raw-records";
import { isReadOnly } from "./rooms";
import { eraseRecords, putBackPlayers, putRecords, putSetAside } from "./write";
import { listingOf } from "./write-summaries";

export type Records = Partial<Record<RecordList, readonly unknown[]>>;

/** One thing that `mergeIn` did. A `separate` game shared its id with another, and got a new one. */
export type Change =
  | { kind: "game"; now: OpenGame; was?: OpenGame; separate: boolean; erased: boolean }
  | { kind: "record"; now: RecordOf<Exclude<RecordList, "games">> }
  | { kind: "skipped"; id: string }
  | { kind: "unreadable" };

/** How copies are taken in. Use one of the named policies below. */
interface MergePolicy {
  /** When a copy cannot join the stored record: stop with the cause, leave the stored one, or keep the two apart. */
  onClash: "refuse" | "skip" | "keep-both";
  /** In whose name a game that is deleted or erased here comes back, if it does. */
  reviver?: (gameId: string) => Author | undefined;
  /** The room that the records came from. It is not sent them back, and a watcher may take them in. */
  from?: string;
  preview?: true;
}

/** What a person does here: a clash stops it, with the cause. */
export const OWN_EDIT: MergePolicy = { onClash: "refuse" };

/** Records that only accompany something else: a clash leaves the stored one as it is. */
export const WHERE_POSSIBLE: MergePolicy = { onClash: "skip" };

/** A game that a person asks for, though it may be deleted or erased here. */
export function wantedBack(by: Author): MergePolicy {
  return { ...OWN_EDIT, reviver: () => by };
}

/** Nothing in a backup is thrown away, and only the chosen games come back from deletion. */
export function fromBackup(by: Author, bringBack: readonly string[]): MergePolicy {
  const chosen = new Set(bringBack);
  return { onClash: "keep-both", reviver: (id) => (chosen.has(id) ? by : undefined) };
}

export function fromRoom(room: string, policy = OWN_EDIT): MergePolicy {
  return { ...policy, from: room };
}

/** Stores nothing, so that a preview and the real thing cannot disagree. */
export function previewOnly(policy: MergePolicy): MergePolicy {
  return { ...policy, preview: true };
}

interface MergeListener {
  onChange?: (change: Change) => void;
  report?: Report;
}

/** A game that never got a deal is forgotten after its evening, and then needs nobody. */
function playersNeededBy(open: OpenGame): string[] {
  const { summary, isBegun } = listingOf(open);
  const matters = isBegun || (summary.shelf !== "deleted" && isThisEvening(summary.playedAt));
  return matters ? summary.roster.flatMap(({ playerId }) => playerId ?? []) : [];
}

/** What is erased here comes back only by new play or a wish, and an evening also with a game of its night. */
function readmitted(
  copy: RecordOf,
  marker: Marker,
  nights: ReadonlySet<string | null>,
  reviver?: Author,
): RecordOf | undefined {
  if (!("game" in copy))
    return !("night" in copy) || outlives(copy, marker) || nights.has(copy.night) ? copy : undefined;
  if (reviver) return { ...copy, game: unerased(copy.game, marker, reviver) };
  return outlives(copy.game, marker) ? copy : undefined;
}

/** The one way in for whole records: from a command, a link, a backup, a spreadsheet or another phone. */
export async function mergeIn(
  db: Database,
  records: Records,
  { onClash, reviver: reviverOf, from, preview }: MergePolicy = OWN_EDIT,
  { onChange, report }: MergeListener = {},
): Promise<Result<void, RecordError | MergeError | WatchOnly>> {
  const total = RECORD_LISTS.reduce((count, list) => count + (records[list]?.length ?? 0), 0);
  const aside = new Map<string, SetAside>();
  const seated = new Set<string>();
  /** Nights that are known to have a game. */
  const nights = new Set<string | null>();
  let done = 0;

  for (const list of RECORD_LISTS) {
    const queue = [...(records[list] ?? [])];
    const given = queue.length;
    const marked = (list === "games" || list === "evenings") && given > 0 && (await db.erased.count()) > 0;
    /** What each id now stands for, where the database does not say so yet. */
    const pending = new Map<string, unknown>();

    // Most of a long list is usually new, and asking for each of those costs more than listing what is here.
    const here = given > PAGE ? new Set(await db[list].toCollection().primaryKeys()) : null;

    function setAside(record: unknown): void {
      // Its id comes from its content, so it is kept once however often it arrives.
      const id = `${list}-${fingerprint(record)}`;
      aside.set(id, { id, list, record });
    }

    /** Gives the copy if it is to take the stored record's place. */
    function keepBoth(clash: Merge<RecordOf>, stored: unknown, raw: unknown): RecordOf | undefined {
      const id = idOf(raw);
      if (clash.kind === "different-games") {
        // It joins the queue, to meet whatever an earlier restore stored under its new id.
        queue.push({ ...clash.copy.game, id: `copy-${fingerprint(clash.copy.game)}` });
      } else if (clash.kind === "stored-unreadable" && clash.error.kind === "damaged") {
        setAside(stored);
        return clash.copy;
      } else if (clash.kind === "copy-unreadable" && clash.error.kind === "too-new" && !stored && id !== undefined) {
        pending.set(id, raw);
        onChange?.({ kind: "unreadable" });
      } else setAside(raw);
    }

    for (let start = 0; start < queue.length;) {
      const page = queue.slice(start, start + PAGE);
      const ids = page.map((raw) => idOf(raw) ?? "");
      const found = !here || ids.some((id) => here.has(id)) ? await db[list].bulkGet(ids) : [];
      for (const id of ids) here?.add(id);
      const markers = marked ? await loadMarkers(db, list, ids) : [];
      if (list === "evenings" && markers.some(Boolean)) {
        const asked = successes(page.map(readEvening)).map(({ night }) => night);
        for (const night of await db.summaries.where("night").anyOf(asked).keys()) nights.add(night as string);
      }
      const games: OpenGame[] = [];
      for (const [index, raw] of page.entries()) {
        const id = idOf(raw) ?? "";
        const stored = pending.get(id) ?? found[index];
        const marker = stored === undefined ? markers[index] : undefined;
        const reviver = reviverOf?.(id);
        const merge = mergeCopy(list, stored, raw, reviver);
        if ("error" in merge && onClash === "skip") onChange?.({ kind: "skipped", id });
        if (merge.kind === "same" || ("error" in merge && onClash === "skip")) continue;
        if ("error" in merge && onClash === "refuse") return fail(merge.error);
        const [copy, was] = merge.kind === "changed" ? [merge.now, merge.was] : [keepBoth(merge, stored, raw)];
        const now = copy && marker ? readmitted(copy, marker, nights, reviver) : copy;
        if (!now) continue;
        const record = "game" in now ? now.game : now;
        const inGroup = list === "groups" || "groupId" in record;
        if (onClash === "refuse" && !from && inGroup && (await isReadOnly(db, list, record)))
          return fail({ kind: "watch-only" });
        pending.set(id, record);
        if ("game" in now) {
          games.push(now);
          for (const id of playersNeededBy(now)) seated.add(id);
          nights.add(nightOf(now.game));
          const separate = start + index >= given;
          onChange?.({ kind: "game", now, was: was as OpenGame | undefined, separate, erased: marker !== undefined });
        } else onChange?.({ kind: "record", now });
      }
      start += page.length;
      // Only the commit completes it.
      void report?.(Math.min((done += page.length) / total, 0.99));
      if (preview) continue;
      await putRecords(db, list, [...pending.values()], games, from);
      if (marked) await eraseRecords(db, { erased: [...pending.keys()].map((id) => markerId(list, id)) });
      pending.clear();
    }
  }

  if (!preview) await putBackPlayers(db, [...seated]);
  if (aside.size === 0) return ok(undefined);
  const known = await db.setAside.bulkGet([...aside.keys()]);
  const fresh = [...aside.values()].filter((_, index) => known[index] === undefined);
  fresh.forEach(() => onChange?.({ kind: "unreadable" }));
  if (!preview) await putSetAside(db, fresh);
  return ok(undefined);
}

/** `mergeIn` for one game and the players who come with it. A player who cannot be read here is left as they are. */
export async function mergeInGame(
  db: Database,
  game: Game,
  players: readonly unknown[],
  policy?: MergePolicy,
): Promise<Result<OpenGame, LookupError | MergeError | WatchOnly>> {
  await mergeIn(db, { players }, WHERE_POSSIBLE);
  const merged = await mergeIn(db, { games: [game] }, policy);
  return merged.ok ? loadGame(db, game.id) : merged;
}
