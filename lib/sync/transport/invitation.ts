import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { fail, ok, type Result } from "../../result";
import { checksum } from "../../transfer/link/compression";
import { mended } from "../../transfer/link/link";
import { digest, type Role, roomIdOf, type RoomKind } from "./messages";

const FORMAT = 1;
const SECRET_DIGITS = 32;
const MAX_TEXT = 100_000;

/** Plain data, fit to be stored. */
export interface Invitation {
  kind: RoomKind;
  role: Role;
  /** The same for both roles, and no secret. */
  roomId: string;
  /** The secret part, after the #: `v1.table.score.<secret>.<checksum>`. `readInvitation` makes the rest from it. */
  fragment: string;
}

/** `wrong` has been mistyped or altered. `snapshot` is a link to a copy of a game, which `readLink` reads. */
export interface InvitationError {
  kind: "not-an-invitation" | "snapshot" | "cut-off" | "wrong" | "too-new";
}

export interface Keys {
  roomId: string;
  token: string;
  /** The hash of the other role's token. */
  other: string;
  sealing: Uint8Array;
  naming: Uint8Array;
}

function derive(secret: string, purpose: string, bytes: number): Uint8Array {
  return hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes(`svarta-maja v${FORMAT} ${purpose}`), bytes);
}

function tokenOf(secret: string, role: Role): string {
  return bytesToHex(derive(secret, `${role} token`, 16));
}

/** What a watcher is given: the watching secret, then the scoring token's hash. Neither leads back. */
function watchingPart(role: Role, secret: string): string {
  return role === "watch" ? secret : bytesToHex(derive(secret, "watch secret", 16)) + digest(tokenOf(secret, "score"));
}

function keysFrom(kind: RoomKind, role: Role, secret: string): Keys {
  const part = watchingPart(role, secret);
  const [watching, scoreHash] = [part.slice(0, SECRET_DIGITS), part.slice(SECRET_DIGITS)];
  const watchHash = digest(tokenOf(watching, "watch"));
  return {
    roomId: roomIdOf(kind, scoreHash, watchHash),
    token: tokenOf(role === "score" ? secret : watching, role),
    other: role === "score" ? watchHash : scoreHash,
    sealing: derive(watching, "sealing key", 32),
    naming: derive(watching, "naming key", 32),
  };
}

function secretIn({ fragment }: Invitation): string {
  return fragment.split(".")[3] ?? "";
}

export function keysOf(invitation: Invitation): Keys {
  return keysFrom(invitation.kind, invitation.role, secretIn(invitation));
}

function invitationTo(kind: RoomKind, role: Role, secret: string): Invitation {
  const signed = `v${FORMAT}.${kind}.${role}.${secret}`;
  return { kind, role, roomId: keysFrom(kind, role, secret).roomId, fragment: `${signed}.${checksum(signed)}` };
}

/** A scoring invitation to a new room. The relay learns of the room when something is sent to it. */
export function newInvitation(kind: RoomKind): Invitation {
  return invitationTo(kind, "score", bytesToHex(randomBytes(SECRET_DIGITS / 2)));
}

/** The invitation to the same room that can only watch. */
export function watchOnly(invitation: Invitation): Invitation {
  return invitationTo(invitation.kind, "watch", watchingPart(invitation.role, secretIn(invitation)));
}

/** `site` is the address of the app's start page. */
export function invitationAddress(site: string, { fragment }: Invitation): string {
  return `${site.replace(/\/+$/, "")}/join/#${fragment}`;
}

const WHOLE = /(v1\.(table|group)\.(?:score\.([0-9a-f]{32})|watch\.([0-9a-f]{64})))\.([0-9a-f]{8})/g;

function faultIn(text: string): InvitationError["kind"] {
  if (/\/shared\/?#/.test(text)) return "snapshot";
  const fragment = /(?:^#?(?=v\d)|\/join\/?(?:\?[^#]{0,500})?(?:#|$))([\w.-]*)/.exec(text)?.[1];
  if (fragment === undefined) return "not-an-invitation";
  const [version = "", kind = "", role, secret = "", sum = "", ...rest] = fragment.split(".");
  if (role === checksum(`${version}.${kind}`)) return "snapshot";
  if (Number(/^v(\d+)$/.exec(version)?.[1]) > FORMAT) return "too-new";
  const starts = ["v1.table.score.", "v1.table.watch.", "v1.group.score.", "v1.group.watch."];
  const digits = role === "score" ? SECRET_DIGITS : 2 * SECRET_DIGITS;
  const startsWell = starts.some((start) => start.startsWith(fragment) || fragment.startsWith(start));
  return startsWell && sum.length < 8 && rest.length === 0 && secret.length <= digits ? "cut-off" : "wrong";
}

/** Reads an invitation out of its link, its fragment alone, or a message with the link somewhere in it. */
export function readInvitation(pasted: string): Result<Invitation, InvitationError> {
  const text = mended(pasted.slice(0, MAX_TEXT));
  for (const [, signed = "", kind, scoring, watching = "", sum] of text.matchAll(WHOLE)) {
    if (sum !== checksum(signed)) continue;
    return ok(invitationTo(kind as RoomKind, scoring ? "score" : "watch", scoring ?? watching));
  }
  return fail({ kind: faultIn(text) });
}
