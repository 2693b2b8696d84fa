import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { fail, ok, type Result } from "../../result";
import { checksum } from "../../transfer/link/compression";
import { mended } from "../../transfer/link/link";
import { digest, type Role, roomIdOf, type RoomKind, scorersHashOf } from "./messages";

/** Format 1 has no owner's secret: every scorer in such a room is an owner. */
const FORMAT = 2;
const SECRET_DIGITS = 32;
const MAX_TEXT = 100_000;

/** Plain data, fit to be stored. */
export interface Invitation {
  kind: RoomKind;
  /** An owner scores too: see `isOwner`. */
  role: Role;
  /** The same for every role, and no secret. */
  roomId: string;
  /** The secret part, after the #: `v2.table.score.<secret>.<checksum>`. `readInvitation` makes the rest from it. */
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
  /** The hash of the closing token, which scorers know. */
  owner?: string;
  /** What closes the room, which owners know. */
  proof?: string;
  sealing: Uint8Array;
  naming: Uint8Array;
}

/** What a fragment says. */
interface Pass {
  format: number;
  kind: RoomKind;
  level: Role | "owner";
  /** The level's own secret. Below the highest level, a hash follows that stands for the level above. */
  secret: string;
}

/** Every start that an invitation can have, and the digits that follow it. */
const FORMS = new Map<string, number>([
  ...["table", "group"].flatMap((kind): [string, number][] => [
    [`v1.${kind}.score.`, SECRET_DIGITS],
    [`v1.${kind}.watch.`, 2 * SECRET_DIGITS],
    [`v2.${kind}.owner.`, SECRET_DIGITS],
    [`v2.${kind}.score.`, 2 * SECRET_DIGITS],
    [`v2.${kind}.watch.`, 2 * SECRET_DIGITS],
  ]),
  ["v2.own.owner.", SECRET_DIGITS],
]);

function passIn(fragment: string): Pass {
  const [version = "", kind, level, secret = ""] = fragment.split(".");
  return { format: Number(version.slice(1)), kind: kind as RoomKind, level: level as Pass["level"], secret };
}

function derive({ secret }: Pass, purpose: string, bytes: number): Uint8Array {
  const label = utf8ToBytes(`svarta-maja v1 ${purpose}`);
  return hkdf(sha256, hexToBytes(secret.slice(0, SECRET_DIGITS)), undefined, label, bytes);
}

function deriveHex(pass: Pass, purpose: string): string {
  return bytesToHex(derive(pass, purpose, SECRET_DIGITS / 2));
}

function hashIn({ secret }: Pass): string | undefined {
  return secret.slice(SECRET_DIGITS) || undefined;
}

/** What a member is given: the scoring secret, then the closing token's hash. Neither leads back. */
function toScoring(pass: Pass): Pass {
  if (pass.level !== "owner") return pass;
  const secret = deriveHex(pass, "score secret") + digest(deriveHex(pass, "closing token"));
  return { ...pass, level: "score", secret };
}

/** What a watcher is given: the watching secret, then the scorers' hash. */
function toWatching(pass: Pass): Pass {
  if (pass.level === "watch") return pass;
  const scoring = toScoring(pass);
  const scorersHash = scorersHashOf(digest(deriveHex(scoring, "score token")), hashIn(scoring));
  return { ...pass, level: "watch", secret: deriveHex(scoring, "watch secret") + scorersHash };
}

function keysFrom(pass: Pass): Keys {
  const scoring = toScoring(pass);
  const watching = toWatching(scoring);
  const [watchToken, scorersHash = ""] = [deriveHex(watching, "watch token"), hashIn(watching)];
  const shared = {
    roomId: roomIdOf(pass.kind, scorersHash, digest(watchToken)),
    sealing: derive(watching, "sealing key", 32),
    naming: derive(watching, "naming key", 32),
  };
  if (pass.level === "watch") return { ...shared, token: watchToken, other: scorersHash };
  const token = deriveHex(scoring, "score token");
  const proof = pass.level === "owner" ? digest(token) + deriveHex(pass, "closing token") : undefined;
  return { ...shared, token, other: digest(watchToken), owner: hashIn(scoring), proof };
}

export function keysOf({ fragment }: Invitation): Keys {
  return keysFrom(passIn(fragment));
}

/** The version of the messages that this invitation's room needs. */
export function versionFor({ fragment }: Invitation): 1 | 2 {
  return passIn(fragment).format === 1 ? 1 : 2;
}

function invitationFrom(pass: Pass): Invitation {
  const { format, kind, level, secret } = pass;
  const signed = `v${format}.${kind}.${level}.${secret}`;
  const role = level === "watch" ? "watch" : "score";
  return { kind, role, roomId: keysFrom(pass).roomId, fragment: `${signed}.${checksum(signed)}` };
}

/** An owner's invitation to a new room. The relay learns of the room when something is sent to it. */
export function newInvitation(kind: RoomKind): Invitation {
  return invitationFrom({ format: FORMAT, kind, level: "owner", secret: bytesToHex(randomBytes(SECRET_DIGITS / 2)) });
}

/** The room of a person's own copy. Its secret is 32 hexadecimal digits, as a cookie or a passkey keeps it. */
export function ownCopy(secret: string): Invitation {
  return invitationFrom({ format: FORMAT, kind: "own", level: "owner", secret });
}

export function secretOf({ fragment }: Invitation): string {
  return passIn(fragment).secret;
}

/** Whether its holder may stop, renew and delete. */
export function isOwner({ fragment }: Invitation): boolean {
  const { format, level } = passIn(fragment);
  return level === (format === 1 ? "score" : "owner");
}

/** The usual invitation to the same room. A person's own copy has no members, so its invitation stays as it is. */
export function asMember(invitation: Invitation): Invitation {
  return invitation.kind === "own" ? invitation : invitationFrom(toScoring(passIn(invitation.fragment)));
}

/** The invitation to the same table or group that can only watch. */
export function watchOnly({ fragment }: Invitation): Invitation {
  return invitationFrom(toWatching(passIn(fragment)));
}

/** Of two invitations to one room, the one that allows more. */
export function stronger(one: Invitation, another: Invitation): Invitation {
  return isOwner(one) || another.role === "watch" ? one : another;
}

/** `site` is the address of the app's start page. Ownership is given away only when that is asked for. */
export function invitationAddress(site: string, invitation: Invitation, as: "member" | "owner" = "member"): string {
  return `${site.replace(/\/+$/, "")}/join/#${(as === "owner" ? invitation : asMember(invitation)).fragment}`;
}

const WHOLE = /((v\d\.[a-z]{3,5}\.[a-z]{5}\.)([0-9a-f]{32,64}))\.([0-9a-f]{8})/g;

function faultIn(text: string): InvitationError["kind"] {
  if (/\/shared\/?#/.test(text)) return "snapshot";
  const fragment = /(?:^#?(?=v\d)|\/join\/?(?:\?[^#]{0,500})?(?:#|$))([\w.-]*)/.exec(text)?.[1];
  if (fragment === undefined) return "not-an-invitation";
  const [version = "", kind = "", role, secret = "", sum = "", ...rest] = fragment.split(".");
  if (role === checksum(`${version}.${kind}`)) return "snapshot";
  if (Number(/^v(\d+)$/.exec(version)?.[1]) > FORMAT) return "too-new";
  const startsWell = [...FORMS].some(
    ([start, digits]) => start.startsWith(fragment) || (fragment.startsWith(start) && secret.length <= digits),
  );
  return startsWell && sum.length < 8 && rest.length === 0 ? "cut-off" : "wrong";
}

/** Reads an invitation out of its link, its fragment alone, or a message with the link somewhere in it. */
export function readInvitation(pasted: string): Result<Invitation, InvitationError> {
  const text = mended(pasted.slice(0, MAX_TEXT));
  for (const [, signed = "", start = "", secret = "", sum] of text.matchAll(WHOLE)) {
    if (secret.length === FORMS.get(start) && sum === checksum(signed)) return ok(invitationFrom(passIn(signed)));
  }
  return fail({ kind: faultIn(text) });
}
