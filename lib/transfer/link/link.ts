import { FORMAT } from "../../format";
import { MAX_DEALS } from "../../hearts";
import { canonicalJson } from "../../json";
import { isLonger, MAX_NAME, MAX_NOTE } from "../../names";
import { type Game, type OpenGame, readGame } from "../../protocol";
import type { Players } from "../../records";
import { fail, ok, type Result } from "../../result";
import { textOf } from "../text";
import { checksum, compress, decompress } from "./compression";
import { type SeatLabel, packGame, unpackGame } from "./content";

const LINK_FORMAT = 2;
export const MAX_LINK_BYTES = 2 ** 20;
/** Room for the longest link, in a file saved with two bytes a character. */
export const MAX_LINK_TEXT = 3 * MAX_LINK_BYTES;

export type LinkError =
  | { kind: "not-a-link" }
  | { kind: "several-links" }
  | { kind: "cut-off" }
  | { kind: "damaged" }
  | { kind: "too-new" }
  | { kind: "too-large"; megabytes: number }
  | { kind: "too-many-deals" | "name-too-long" | "note-too-long"; max: number };

export interface SharedGame extends OpenGame {
  /** The roster's players, named and coloured as on the phone that made the link. */
  players: Players;
  /** The link's own part, after the #, free of any text that came with it. */
  fragment: string;
}

const TOO_LARGE = { kind: "too-large", megabytes: MAX_LINK_BYTES / 2 ** 20 } as const;

/**
 * The part of a link after the #: `v2.<content>.<checksum>`. It ends in a letter or a digit, because chat apps leave
 * closing punctuation out of a link.
 */
export function writeLink(game: Game, labels: readonly SeatLabel[] = []): Result<string, typeof TOO_LARGE> {
  const content = new TextEncoder().encode(canonicalJson(packGame(game, labels)));
  if (content.length > MAX_LINK_BYTES) return fail(TOO_LARGE);
  const signed = `v${LINK_FORMAT}.${compress(content)}`;
  return ok(`${signed}.${checksum(signed)}`);
}

/** `site` is the address of the app's start page. */
export function linkAddress(site: string, fragment: string): string {
  return `${site.replace(/\/+$/, "")}/shared/#${fragment}`;
}

/** Undoes what mail and chat do to a link: escapes, wrapped and quoted lines, and invisible marks. */
export function mended(text: string): string {
  return text
    .replace(/%(?:25)*([2-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\s\p{Cf}\p{Cc}>\\]/gu, "");
}

function findLink(text: string): Result<{ body: string; fragment: string }, LinkError> {
  const found = [...mended(text).matchAll(/(?:^|#)(v([1-9]\d{0,3})\.([\w-]*))(?:\.([0-9a-f]{8}))?/g)].map(
    ([, signed = "", format, body = "", sum]) => ({ signed, format: Number(format), body, sum }),
  );
  if (found.length === 0) return fail({ kind: /\/shared\/?(#|$)/.test(text.trim()) ? "cut-off" : "not-a-link" });
  // A chat's preview may repeat the start of a link, so what is whole is looked for first.
  const [link, ...others] = found.filter(({ signed, sum }) => sum !== undefined && sum === checksum(signed));
  if (others.some((other) => other.signed !== link?.signed)) return fail({ kind: "several-links" });
  if (link && link.format <= LINK_FORMAT) return ok({ body: link.body, fragment: `${link.signed}.${link.sum}` });
  if (found.some(({ format }) => format > LINK_FORMAT)) return fail({ kind: "too-new" });
  return fail({ kind: found.some(({ sum }) => sum !== undefined) ? "damaged" : "cut-off" });
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function lengthError({ game, state }: OpenGame, labels: readonly Partial<SeatLabel>[]): LinkError | null {
  const { log, phones = [] } = game;
  if ([...state.roster, ...phones, ...labels].some(({ name = "" }) => isLonger(name, MAX_NAME)))
    return { kind: "name-too-long", max: MAX_NAME };
  const notes = log.map((entry) => ("row" in entry && "note" in entry.row ? (entry.row.note ?? "") : ""));
  return notes.some((note) => isLonger(note, MAX_NOTE)) ? { kind: "note-too-long", max: MAX_NOTE } : null;
}

function playersOf({ state }: OpenGame, labels: readonly Partial<SeatLabel>[]): Players {
  // Dated 0, these copies never win a merge over the records that they were made from.
  const usual = { format: FORMAT, hidden: false, aliasOf: null, editedAt: 0 } as const;
  return new Map(
    state.roster.flatMap(({ playerId: id, name }, place) => {
      const label = { name: labels[place]?.name ?? name, colour: labels[place]?.colour ?? 0 };
      return id ? [[id, { ...usual, ...label, id }] as const] : [];
    }),
  );
}

/** Reads the game out of a link, its fragment alone, or a message with the link somewhere in it. */
export function readLink(text: string): Result<SharedGame, LinkError> {
  if (text.length > MAX_LINK_TEXT) return fail(TOO_LARGE);
  const link = findLink(text);
  if (!link.ok) return link;
  const content = decompress(link.value.body, MAX_LINK_BYTES);
  if (!content.ok) return fail(content.error === "too-large" ? TOO_LARGE : { kind: "damaged" });
  const unpacked = unpackGame(parseJson(content.value));
  if (!unpacked) return fail({ kind: "damaged" });

  const open = readGame(unpacked.record);
  if (!open.ok) {
    const tooLong = open.error.kind === "damaged" && open.error.detail === "too-many-deals";
    return fail(tooLong ? { kind: "too-many-deals", max: MAX_DEALS } : { kind: open.error.kind });
  }
  const error = lengthError(open.value, unpacked.labels);
  if (error) return fail(error);
  return ok({ ...open.value, players: playersOf(open.value, unpacked.labels), fragment: link.value.fragment });
}

/** A text file with a link in it. */
export async function readLinkFile(file: Blob): Promise<Result<SharedGame, LinkError>> {
  if (file.size > MAX_LINK_TEXT) return fail(TOO_LARGE);
  return readLink((await textOf(new Uint8Array(await file.arrayBuffer()))).text);
}
