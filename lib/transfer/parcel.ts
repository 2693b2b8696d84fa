import * as z from "zod/mini";
import { compareStamps, fingerprint, type Stamp } from "../format";
import { canonicalJson } from "../json";
import { type Game, kept, type OpenGame } from "../protocol";
import {
  type PlayerLabel,
  playerLabelSchema,
  mergeCopy,
  type Player,
  type Players,
  playersFrom,
  resolvePlayerId,
} from "../records";

/** Entries in one parcel. A long game goes in several. */
export const MOST_ENTRIES = 500;

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const count = z.int().check(z.nonnegative());

// Only the wrapping. What comes out of it is checked as a stored game is.
export const parcelSchema = z.object({
  game: id,
  /** The game without its log, and its place among the table's games. */
  cover: z.optional(z.object({ round: count, record: z.record(z.string(), z.unknown()) })),
  log: z.array(z.looseObject({ id })),
  looks: z.optional(z.array(playerLabelSchema).check(z.maxLength(100))),
});

/** What one phone tells a room of one game: the parts that the room lacked. For a deal, that is one entry. */
export type Parcel = z.infer<typeof parcelSchema>;

export function readParcel(content: unknown): Parcel | null {
  return parcelSchema.safeParse(content).data ?? null;
}

/** A record without what is each phone's own business: whether the game is deleted or kept, and its group. */
function common(record: object): Record<string, unknown> {
  const { editedAt } = record as Partial<Game>;
  const shared: Record<string, unknown> = { ...record, deletedAt: null, editedAt: { ...editedAt, deleted: 0 } };
  delete shared.deletedEdit;
  delete shared.visiting;
  delete shared.groupId;
  delete shared.groupEdit;
  delete shared.log;
  delete shared.history;
  return shared;
}

export const nameOf = (part: unknown): string => `#${fingerprint(canonicalJson(part))}`;

/** Names that are the same on every phone, by which each remembers what the room holds. */
export function partsOf({ cover, log, looks = [] }: Parcel): string[] {
  return [...(cover ? [nameOf(cover)] : []), ...looks.map(nameOf), ...log.map((entry) => entry.id)];
}

/** What a room that holds these parts still lacks of a game, or null. */
export function parcelFor(
  game: Game,
  round: number,
  looks: readonly PlayerLabel[],
  parts: readonly string[],
  most = MOST_ENTRIES,
  record = common(game),
): Parcel | null {
  const held = new Set(parts);
  const cover = { round, record };
  const newLooks = looks.filter((look) => !held.has(nameOf(look)));
  const parcel = {
    game: game.id,
    ...(!held.has(nameOf(cover)) && { cover }),
    ...(newLooks.length > 0 && { looks: newLooks }),
    log: game.log.filter((entry) => !held.has(entry.id)).slice(0, most),
  };
  // In one order, so that two tabs or phones that send the same thing send the same bytes.
  return parcel.cover || parcel.looks || parcel.log.length > 0 ? (JSON.parse(canonicalJson(parcel)) as Parcel) : null;
}

/** A parcel as a whole copy of its game, still unchecked. Null if neither it nor this phone has the game's cover. */
export function copyFrom({ game, cover, log }: Parcel, own: Game | undefined, visiting: boolean): object | null {
  const record = cover ? common(cover.record) : own && kept(own);
  const brought = new Set(log.map((entry) => entry.id));
  const rest = own?.log.filter((entry) => !brought.has(entry.id)) ?? [];
  return record ? { ...record, id: game, ...(visiting && { visiting }), log: [...rest, ...log] } : null;
}

function isLater(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return compareStamps(a, b) > 0;
}

/** A player keeps the colour that was first heard of, and takes the latest name. */
export function mergeLooks(known: readonly PlayerLabel[], news: readonly PlayerLabel[]): PlayerLabel[] {
  const all = new Map(known.map((look) => [look.id, look]));
  for (const look of news) {
    const old = all.get(look.id);
    if (!old || isLater(look.named, old.named)) all.set(look.id, { ...look, colour: (old ?? look).colour });
  }
  return [...all.values()];
}

/** How a game's players look on this phone. Whom they have been matched or merged with is not told. */
export function looksOf({ state }: OpenGame, players: Players): PlayerLabel[] {
  return state.roster.flatMap(({ playerId: id }) => {
    const player = id === null ? undefined : players.get(resolvePlayerId(players, id));
    if (id === null || !player) return [];
    const named = player.id === id && player.edits?.name;
    return [{ id, name: player.name, colour: player.colour, ...(named && { named }) }];
  });
}

/** Those of this phone's players whom the table has renamed since. */
export function renamedBy(looks: readonly PlayerLabel[], players: Players): Player[] {
  return looks.flatMap(({ id, name, named }) => {
    const player = players.get(id);
    if (!player || !named || !isLater(named, player.edits?.name)) return [];
    return [{ ...player, name, edits: { ...player.edits, name: named } }];
  });
}

export interface Glimpse {
  open: OpenGame;
  players: Players;
}

/** The latest game in what a room has sent, for showing before anything is stored. */
export function glimpseOf(contents: readonly unknown[]): Glimpse | "too-new" | null {
  const parcels = contents.flatMap((content) => readParcel(content) ?? []);
  const covers = parcels.filter((parcel) => parcel.cover).sort((a, b) => (a.cover?.round ?? 0) - (b.cover?.round ?? 0));
  const own = parcels.filter((parcel) => parcel.game === covers.at(-1)?.game);
  let open: OpenGame | undefined;
  for (const parcel of [...own.filter(({ cover }) => cover), ...own.filter(({ cover }) => !cover)]) {
    const merge = mergeCopy("games", open?.game, copyFrom(parcel, open?.game, false));
    if (merge.kind === "changed") open = merge.now;
    else if (!open && "error" in merge && merge.error.kind === "too-new") return "too-new";
  }
  const looks = own.flatMap((parcel) => parcel.looks ?? []);
  return open ? { open, players: playersFrom(mergeLooks([], looks)) } : null;
}
