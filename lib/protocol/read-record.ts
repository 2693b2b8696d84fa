import type { ZodMiniType } from "zod/mini";
import { sameJson } from "../json";
import { fail, ok, type Result } from "../result";
import { fingerprint } from "./raw-records";
import { type Evening, FORMAT, type Game, type Group, type HouseRules, type Player, type Season } from "./records";
import { type GameState, replay } from "./replay";
import { eveningSchema, gameSchema, groupSchema, houseRulesSchema, playerSchema, seasonSchema } from "./schema";

export type RecordKind = "game" | "player" | "evening" | "houseRules" | "season" | "group";
export type Migration = (record: object, kind: RecordKind) => object;

/** Nothing but the record goes in, so every phone gets the same bytes. Entries stay as they are. */
function fromFormat1(record: object, kind: RecordKind): object {
  const migrated: Record<string, unknown> = { ...record, format: 2 };
  if (kind === "game") delete migrated.eveningId;
  if (kind !== "evening") return migrated;
  const { place, note, ...evening } = migrated;
  const wordings = Object.entries({ note, place })
    .filter(([, text]) => text !== "")
    .map(([field, text]) => ({ id: `${field}-${fingerprint(text)}`, field, text, clock: 0, by: null }));
  return { ...evening, cameWith: null, wordings };
}

/** The first step takes a record from format 1 to 2, the second from 2 to 3. */
export const MIGRATIONS: readonly Migration[] = [fromFormat1];

export type RecordError = { kind: "too-new"; format: number } | { kind: "damaged"; detail: string };

/** A game that has been checked, with the state that its log gives. */
export interface OpenGame {
  game: Game;
  state: GameState;
}

/** The one door for stored and imported records: envelope, version, migration, shape. */
function readRecord<T>(kind: RecordKind, schema: ZodMiniType<T>, raw: unknown): Result<T, RecordError> {
  if (typeof raw !== "object" || raw === null || !("format" in raw)) return fail({ kind: "damaged", detail: "format" });
  const { format } = raw;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    return fail({ kind: "damaged", detail: "format" });
  }
  if (format > FORMAT) return fail({ kind: "too-new", format });
  const current = MIGRATIONS.slice(format - 1).reduce<object>((record, migrate) => migrate(record, kind), raw);
  const parsed = schema.safeParse(current);
  if (parsed.success) return ok(parsed.data);
  return fail({ kind: "damaged", detail: parsed.error.issues[0]?.path.join(".") || kind });
}

/** The game last read. A save or a merge meets the same game several times, and replays it once. */
let latest: OpenGame | undefined;

export function readGame(raw: unknown): Result<OpenGame, RecordError> {
  if (latest && sameJson(raw, latest.game)) return ok(latest);
  const game = readRecord("game", gameSchema, raw);
  if (!game.ok) return game;
  const state = replay(game.value);
  if (!state.ok) return fail({ kind: "damaged", detail: state.error.kind });
  latest = { game: game.value, state: state.value };
  return ok(latest);
}

export function readGroup(raw: unknown): Result<Group, RecordError> {
  return readRecord("group", groupSchema, raw);
}

export function readPlayer(raw: unknown): Result<Player, RecordError> {
  return readRecord("player", playerSchema, raw);
}

export function readEvening(raw: unknown): Result<Evening, RecordError> {
  return readRecord("evening", eveningSchema, raw);
}

export function readHouseRules(raw: unknown): Result<HouseRules, RecordError> {
  return readRecord("houseRules", houseRulesSchema, raw);
}

export function readSeason(raw: unknown): Result<Season, RecordError> {
  return readRecord("season", seasonSchema, raw);
}

/** Games come first, so that a backup made while another tab plays on holds every player that its games name. */
export const RECORD_LISTS = ["games", "players", "evenings", "houseRules", "seasons", "groups"] as const;
export type RecordList = (typeof RECORD_LISTS)[number];

interface RecordTypes {
  games: OpenGame;
  players: Player;
  groups: Group;
  evenings: Evening;
  houseRules: HouseRules;
  seasons: Season;
}
export type RecordOf<List extends RecordList = RecordList> = RecordTypes[List];

const READERS: { [List in RecordList]: (raw: unknown) => Result<RecordOf<List>, RecordError> } = {
  games: readGame,
  players: readPlayer,
  groups: readGroup,
  evenings: readEvening,
  houseRules: readHouseRules,
  seasons: readSeason,
};

export function readRecordOf<List extends RecordList>(list: List, raw: unknown): Result<RecordOf<List>, RecordError> {
  return READERS[list](raw);
}

/** A game of any released format in today's, unchecked. */
export function migratedGame(game: { format: number }): Game {
  return MIGRATIONS.slice(game.format - 1).reduce<object>((record, migrate) => migrate(record, "game"), game) as Game;
}
