import * as z from "zod/mini";
import { groupOf } from "../format";
import { moment, stamp } from "../format/fields";
import { canonicalJson } from "../json";
import { type Game, isDeleted } from "../protocol";
import {
  type Group,
  type PlayerLabel,
  type Player,
  type Players,
  readGroup,
  readPlayer,
  type RecordOf,
} from "../records";
import { successes } from "../result";
import { MOST_ENTRIES, parcelFor, parcelSchema, partsOf } from "./parcel";

/** A group's records other than games. Each travels whole. */
export const BUNDLED_LISTS = ["groups", "players", "evenings", "houseRules", "seasons"] as const;
export type BundledList = (typeof BUNDLED_LISTS)[number];

const stampSchema = z.object({ ...stamp, at: z.optional(moment) });

const groupParcelSchema = z.extend(parcelSchema, {
  /** The game has left the group. Nothing is said of where it went. */
  moved: z.optional(stampSchema),
  /** The deletion of a game that its sender has since erased. */
  deletion: z.optional(z.record(z.string(), z.unknown())),
  /** Names a parcel with the whole of a game that is back from deletion, for phones that have erased it. */
  whole: z.optional(z.string().check(z.maxLength(64))),
});
export type GroupParcel = z.infer<typeof groupParcelSchema>;

const items = z.optional(z.array(z.unknown()));
// Only the wrapping, so that one bad record costs no other.
const bundleSchema = z.object({
  games: items,
  groups: items,
  players: items,
  evenings: items,
  houseRules: items,
  seasons: items,
  /** Phones that have joined, and so hold the secret. */
  phones: items,
});

/** What one phone tells a group's room in one envelope: parcels of games, and other records. */
export type Bundle = z.infer<typeof bundleSchema>;

export function readBundle(content: unknown): Bundle | null {
  return bundleSchema.safeParse(content).data ?? null;
}

export function readGroupParcel(content: unknown): GroupParcel | null {
  return groupParcelSchema.safeParse(content).data ?? null;
}

/** The inverse of `itemsOf`. In one order, so that two phones that send the same thing send the same bytes. */
export function bundleOf(listed: readonly (readonly [keyof Bundle, unknown])[]): Bundle {
  const bundle: Bundle = {};
  for (const [list, item] of listed) (bundle[list] ??= []).push(item);
  return JSON.parse(canonicalJson(bundle)) as Bundle;
}

export function itemsOf(bundles: readonly Bundle[], list: keyof Bundle): unknown[] {
  return bundles.flatMap((bundle) => bundle[list] ?? []);
}

export function groupPartsOf({ moved, whole, ...parcel }: GroupParcel): string[] {
  return [
    ...partsOf(parcel),
    ...(moved ? [`moved ${moved.clock} ${moved.by}`] : []),
    ...(whole ? [`whole ${whole}`] : []),
  ];
}

function without(record: object, ...fields: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}

/** What a group's room that holds these parts still lacks of a game, or null. `looks` are for players of no such group. */
export function groupParcelFor(
  game: Game,
  group: string,
  looks: readonly PlayerLabel[],
  parts: readonly string[],
  most = MOST_ENTRIES,
): GroupParcel | null {
  const isNews = (parcel: GroupParcel): boolean => groupPartsOf(parcel).some((part) => !parts.includes(part));
  const { id, groupEdit, deletedEdit, log } = game;
  if (groupOf(game) !== group || groupEdit?.gone !== undefined) {
    const notice = groupEdit && { game: id, log: [], moved: stampSchema.parse(groupEdit) };
    return notice && isNews(notice) ? notice : null;
  }
  const whole = deletedEdit && !isDeleted(game) && log.length <= most ? `${deletedEdit.clock} ${log.length}` : null;
  const again = whole !== null && isNews({ game: id, log: [], whole });
  const parcel = parcelFor(game, 0, looks, again ? [] : parts, most, without(game, "log", "groupId", "visiting"));
  return parcel && again ? { ...parcel, whole } : parcel;
}

/** The copies of a game that its parcels make, still unchecked: one for each cover, deletion and move. */
export function copiesFrom(
  parcels: readonly GroupParcel[],
  own: Game | undefined,
  group: string,
  now: number,
): object[] {
  const entries = [...(own?.log ?? []), ...parcels.flatMap((parcel) => parcel.log)];
  const log = [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  const covers = parcels.flatMap(({ game: id, cover }) => {
    const groupEdit = stampSchema.safeParse(cover?.record.groupEdit).data ?? { clock: 0, by: "group" };
    return cover ? [{ ...without(cover.record, "visiting"), id, groupId: group, groupEdit, log }] : [];
  });
  const base = covers.at(-1) ?? (own && { ...own, log });
  if (!base) return [];
  const notices = parcels.flatMap(({ moved, deletion }): object[] => {
    const known = own?.groupEdit?.clock === moved?.clock && own?.groupEdit?.by === moved?.by;
    if (moved) return known ? [] : [{ ...base, groupEdit: { ...moved, gone: now } }];
    if (!deletion) return [];
    const { deletedAt, deletedEdit, phones } = deletion;
    return [{ ...base, deletedAt, deletedEdit, phones }];
  });
  return [...(covers.length > 0 ? covers : [base]), ...notices];
}

/** What of a deleted game still has to reach the others. */
export function deletionOf({ deletedAt, deletedEdit, phones }: Game): Record<string, unknown> {
  return { deletedAt, deletedEdit, phones };
}

/** A player without this phone's own choices, and without any match outside their group. */
export function playerForGroup(player: Player, players: Players): Player {
  const shared = { ...without(player, "removed", "sameAs"), hidden: false } as Player;
  const other = players.get(player.aliasOf ?? "");
  if (!other || groupOf(other) === groupOf(player)) return shared;
  return { ...shared, aliasOf: null, edits: without(player.edits ?? {}, "aliasOf") };
}

/** A record as its group's room has it. The room says which group that is. */
export function recordForRoom(record: RecordOf<BundledList>, players: Players): object {
  return without("aliasOf" in record ? playerForGroup(record, players) : record, "groupId");
}

/** The inverse of `recordForRoom`, still unchecked. */
export function recordFromRoom(list: BundledList, raw: unknown, groupId: string): unknown {
  if (list === "groups" || typeof raw !== "object" || raw === null) return raw;
  return { ...without(raw, "removed", "sameAs"), groupId, ...(list === "players" && { hidden: false }) };
}

export interface GroupGlimpse {
  group: Group;
  /** Those in the room's first page. */
  players: Player[];
}

/** The group in what a room has sent, for showing before anything is stored. */
export function groupGlimpseOf(contents: readonly unknown[]): GroupGlimpse | "too-new" | null {
  const bundles = contents.flatMap((content) => readBundle(content) ?? []);
  const read = itemsOf(bundles, "groups").map(readGroup);
  const [first, ...later] = successes(read);
  if (!first) return read.some((each) => !each.ok && each.error.kind === "too-new") ? "too-new" : null;
  const players = new Map(successes(itemsOf(bundles, "players").map(readPlayer)).map((player) => [player.id, player]));
  const group = later.findLast(({ id }) => id === first.id) ?? first;
  return { group, players: [...players.values()].filter(({ aliasOf }) => aliasOf === null) };
}
