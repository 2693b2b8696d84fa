// What a phone and the relay say to each other: JSON, over one WebSocket a room. Both sides import this file.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import { fail, ok, type Result } from "../../result";

/** A room with an owner needs version 2. A phone names the lowest version that its room needs. */
const VERSIONS = [1, 2] as const;
/** The heartbeat is bare text, which Cloudflare answers without waking the room. */
export const PING = "ping";
export const PONG = "pong";
/** What the health check answers, and how the app tells a relay from any other server. */
export const HEALTH = { relay: "svarta-maja", version: 1 };
/** A long message from the relay comes in parts, each marked by its first character, so a slow phone sees it move. */
export const PART = "+";
export const LAST_PART = "=";

/** Sealed sizes. A presence must fit in the 2 KB that Cloudflare keeps with a sleeping socket. */
export const MAX_PRESENCE = 1024;
export const MAX_DRAFT = 16 * 1024;

const ROOM_KINDS = ["table", "group", "own"] as const;
const ROLES = ["score", "watch"] as const;
/** Why a room was closed for good. */
export const CLOSINGS = ["stopped", "renewed", "deleted"] as const;
/** Trying again would not help. */
export const FINAL = [...CLOSINGS, "wrong-token", "copies-off", "app-too-old", "relay-too-old"] as const;
/** The socket stays open, and reading goes on. */
const NOT_STORED = ["watch-only", "not-owner", "too-large", "room-full", "relay-full", "too-many-rooms"] as const;
const REFUSALS = [...FINAL, ...NOT_STORED, "crowded", "too-fast", "too-slow", "junk"] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];
export type Role = (typeof ROLES)[number];
export type Closing = (typeof CLOSINGS)[number];
export type Refusal = (typeof REFUSALS)[number];

/** 128 bits of SHA-256, in hexadecimal. */
export function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);
}

/** The id proves the tokens, so the relay keeps none, and nobody can claim a room that is empty. */
export function roomIdOf(kind: RoomKind, scorersHash: string, watchHash: string): string {
  return digest(`${kind} ${scorersHash} ${watchHash}`);
}

/** What a room's id says of those who may write. In a room with no owner's hash, every scorer is an owner. */
export function scorersHashOf(scoreHash: string, ownerHash: string | undefined): string {
  return ownerHash ? digest(`${scoreHash} ${ownerHash}`) : scoreHash;
}

const hex = z.string().check(z.regex(/^[0-9a-f]{32}$/));
const sealed = z.string().check(z.regex(/^[A-Za-z0-9+/=]+$/));
const presence = sealed.check(z.maxLength(MAX_PRESENCE));
const count = z.int().check(z.nonnegative());
const positive = z.number().check(z.positive());
/** An envelope's number, and the random mark that the relay gave it. A relay that has lost it cannot show the mark. */
const cursor = z.nullable(z.string().check(z.regex(/^\d{1,15}\.[0-9a-f]{16}$/)));
const peer = z.object({ id: hex, role: z.enum(ROLES), here: z.nullable(presence) });

/** The scoring token's hash, then the closing token. Only an owner has it, until the room is closed. */
const proof = z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/)));

/** How a room ended. With it, any phone can close the room again on a relay that has forgotten. */
const closureSchema = z.object({ why: z.enum(CLOSINGS), proof });
export type Closure = z.infer<typeof closureSchema>;

const anyHello = z.object({ type: z.literal("hello"), version: z.int() });

const phoneMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("hello"),
    version: z.literal(VERSIONS),
    kind: z.enum(ROOM_KINDS),
    role: z.enum(ROLES),
    token: hex,
    /** The hash of the other role's token. */
    other: hex,
    /** From a scorer: the hash of the closing token. */
    owner: z.optional(hex),
    /** A secret of this connection's. Others know it by the hash, so only it can replace its own dead socket. */
    self: hex,
    cursor,
    /** Read from the first envelope. The cursor is still checked. */
    fromStart: z.optional(z.boolean()),
    closure: z.optional(closureSchema),
    takesParts: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal("put"), id: hex, body: sealed }),
  z.object({ type: z.literal("more") }),
  z.object({ type: z.literal("here"), body: presence }),
  z.object({ type: z.literal("draft"), body: sealed.check(z.maxLength(MAX_DRAFT)) }),
  // It is ignored if the room has more than `read` envelopes.
  z.object({ type: z.literal("close"), why: z.enum(CLOSINGS), proof, read: z.optional(count) }),
]);

const relayMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("welcome"),
    lost: z.boolean(),
    peers: z.array(peer),
    limits: z.object({ envelopeBytes: positive, messagesPerSecond: positive, burst: positive }),
    /** The relay's time, which a game's clock goes by. The relay of format 2 gave none. */
    now: z.optional(count),
  }),
  z.object({
    type: z.literal("page"),
    // Any text will do here: a damaged envelope must not cost the rest of its page.
    envelopes: z.array(z.object({ id: z.string(), body: z.string() })),
    cursor,
    left: count,
    /** The room is closed, and says so after its last page. */
    closed: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal("stored"), id: hex, number: count }),
  z.object({ type: z.literal("peer"), peer }),
  z.object({ type: z.literal("gone"), id: hex }),
  z.object({ type: z.literal("draft"), from: hex, body: z.string() }),
  z.object({ type: z.literal("refused"), reason: z.enum(REFUSALS), id: z.optional(hex), proof }),
]);

export type PhoneMessage = z.infer<typeof phoneMessage>;
export type RelayMessage = z.infer<typeof relayMessage>;
export type Message<Type> = Extract<PhoneMessage | RelayMessage, { type: Type }>;

/** A page repeats its origin in this header when it asks its own host about the cookie. */
export const ORIGIN_HEADER = "svarta-maja-origin";
/** Without a secret it only asks. The change is made if the cookie holds `replaces`; null stands for no secret. */
export const secretChangeSchema = z.partial(
  z.object({
    secret: z.nullable(hex),
    replaces: z.nullable(hex),
    /** The chosen language and theme, for the first paint after the browser has erased them. */
    appearance: z.string().check(z.regex(/^(auto|sv|en)\.(auto|light|dark)$/)),
  }),
);
export const secretAnswerSchema = z.object({ secret: z.nullable(hex), copies: z.boolean() });
export type SecretChange = z.infer<typeof secretChangeSchema>;
export type SecretAnswer = z.infer<typeof secretAnswerSchema>;

export function parseJson(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function readPhoneMessage(text: unknown): Result<PhoneMessage, Refusal> {
  const json = parseJson(text);
  const { data } = phoneMessage.safeParse(json);
  if (data) return ok(data);
  const version = anyHello.safeParse(json).data?.version ?? VERSIONS[0];
  return fail(version < VERSIONS[0] ? "app-too-old" : version > Math.max(...VERSIONS) ? "relay-too-old" : "junk");
}

export function readRelayMessage(text: unknown): RelayMessage | undefined {
  return relayMessage.safeParse(parseJson(text)).data;
}

/** How many envelopes lie at or before a cursor. */
export function numberAt(place: string | null): number {
  return place ? parseInt(place, 10) : 0;
}

/** A bucket of messages that fills at a steady rate. It is plain data, so it can be kept with a sleeping socket. */
export interface Allowance {
  left: number;
  at: number;
}

export function refilled({ left, at }: Allowance, now: number, perSecond: number, most: number): Allowance {
  return { left: Math.min(most, left + (Math.max(now - at, 0) / 1000) * perSecond), at: now };
}
