import { cutToDepth, idOf, readRecord, type RecordError, recordText } from "../format";
import { sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { isFormat1 } from "./log/entry-order";
import { type GameState, replay } from "./replay/replay";
import { entrySchema, gameSchema } from "./schema";
import type { Entry, Game } from "./types";

/** A game that has been checked, with the state that its log gives. */
export interface OpenGame {
  game: Game;
  state: GameState;
}

/** In characters. The longest that the app writes, a set-up with ten people, takes about 2,000. */
const MAX_ENTRY_SIZE = 20_000;

/** An entry that arrives without its game, or null if no game could hold it. */
export function readEntry(raw: unknown): Entry | null {
  // Cut as it would be in its place in a game's log.
  const [entry] = (cutToDepth({ log: [raw] }) as { log: unknown[] }).log;
  return recordText(entry).length > MAX_ENTRY_SIZE ? null : (entrySchema.safeParse(entry).data ?? null);
}

/** The games last read, by id. A save, or an envelope's worth of games, is met several times and replayed once. */
const recent = new Map<string | undefined, OpenGame>();
const MOST_RECENT = 32;

/** The games that frozen records have been read as. Their states are not kept: thousands would fill a phone's memory. */
const checked = new WeakMap<object, Game>();

/** A game that is known to be sound, and is replayed only if its state is asked for. */
function unreplayed(game: Game): OpenGame {
  let replayed: ReturnType<typeof replay> | undefined;
  return {
    game,
    get state() {
      replayed ??= replay(game);
      if (!replayed.ok) throw new Error("A checked game has changed");
      return replayed.value;
    },
  };
}

export function readGame(raw: unknown): Result<OpenGame, RecordError> {
  const latest = recent.get(idOf(raw));
  if (latest && sameJson(raw, latest.game)) return ok(latest);
  const known = checked.get(raw as object);
  if (known) return ok(unreplayed(known));
  const game = readRecord("game", gameSchema, raw);
  if (!game.ok) return game;
  const state = replay(game.value);
  if (!state.ok) return fail({ kind: "damaged", detail: state.error.kind });
  if (Object.isFrozen(raw)) checked.set(raw as object, game.value);
  const open = { game: game.value, state: state.value };
  recent.delete(open.game.id);
  recent.set(open.game.id, open);
  if (recent.size > MOST_RECENT) recent.delete(recent.keys().next().value);
  return ok(open);
}

export function lastPlayedAt(game: Game): number {
  return game.log.reduce((latest, entry) => Math.max(latest, entry.at), game.createdAt);
}

function covers(seen: readonly string[], log: Game["log"]): boolean {
  const covered = new Set(seen);
  return log.every(({ id }) => covered.has(id));
}

/** Whether another member has moved a game out of its group. It stays until they have every entry, or a deal could be lost. */
export function isMovedOut({ groupEdit, log }: Pick<Game, "groupEdit" | "log">): boolean {
  return groupEdit?.gone !== undefined && (!groupEdit.seen || covers(groupEdit.seen, log));
}

/** A deletion covers the entries that it saw, so a game that was played on elsewhere stays. */
export function isDeleted(game: Game): boolean {
  const { deletedAt, deletedEdit, log } = game;
  if (isMovedOut(game)) return true;
  if (deletedAt === null) return false;
  if (!deletedEdit) return log.every(isFormat1) && deletedAt >= lastPlayedAt(game);
  const { seen, by } = deletedEdit;
  if (typeof seen !== "number") return covers(seen, log);
  // A count that is too high took in entries that never arrived, so only the time can tell what it missed.
  const missed = (entry: Entry): boolean => !isFormat1(entry) && entry.by !== by && entry.at > deletedAt;
  return log.length === seen || (log.length < seen && !log.some(missed));
}
