import { readRecord, type RecordError } from "../format";
import { type OpenGame, readGame } from "../protocol";
import type { Result } from "../result";
import { eveningSchema, groupSchema, houseRulesSchema, playerSchema, seasonSchema } from "./schema";
import type { Evening, Group, HouseRules, Player, Season } from "./types";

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
