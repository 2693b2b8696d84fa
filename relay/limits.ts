import { MAX_DRAFT, type RoomKind } from "../lib/sync/transport/messages";

const [KB, MB, GB] = [2 ** 10, 2 ** 20, 2 ** 30];

export const LIMITS = {
  envelopeBytes: 256 * KB,
  roomBytes: 100 * MB,
  /** Of all rooms together, on a Node host. */
  totalBytes: 5 * GB,
  socketsPerRoom: 100,
  messagesPerSecond: 20,
  burst: 200,
  newRoomsPerHour: 60,
  /** Counted apart from tables and groups, since every phone at a club night makes one. */
  newCopiesPerHour: 300,
  tokenSeconds: 5,
  /** How long a table is kept after its last write. */
  tableDays: 30,
  /** How long a stopped or renewed room can be read to its end. */
  stoppedDays: 30,
  /** How long a person's own copy is kept after its last visit: five years, and the slack in noting a visit. */
  copyDays: 1830,
};

export type Limits = typeof LIMITS;

/** The host changes `roomBytes` with `RELAY_ROOM_BYTES`, and so on. Throws for a value that is no positive number. */
export function readLimits(settings: Record<string, unknown>): Limits {
  const limits = { ...LIMITS };
  for (const key of Object.keys(limits) as (keyof Limits)[]) {
    const name = `RELAY_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const given = settings[name];
    if (given === undefined || given === "") continue;
    limits[key] = Number(given);
    if (limits[key] > 0 && Number.isFinite(limits[key])) continue;
    throw new RangeError(`${name} must be a number above 0, not ${JSON.stringify(given)}.`);
  }
  return limits;
}

/** `RELAY_COPIES=off` turns people's own copies off for the whole site. Throws for anything but `on` and `off`. */
export function keepsCopies({ RELAY_COPIES: given }: Record<string, unknown>): boolean {
  if (given === undefined || given === "" || given === "on" || given === "off") return given !== "off";
  throw new RangeError(`RELAY_COPIES must be on or off, not ${JSON.stringify(given)}.`);
}

/** Anything longer is not even parsed. */
export function longestMessage(limits: Limits): number {
  return limits.envelopeBytes + 2 * MAX_DRAFT;
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** The limit that a new room counts against. */
export type Quota = "newRoomsPerHour" | "newCopiesPerHour";

export function quotaFor(kind: RoomKind): Quota {
  return kind === "own" ? "newCopiesPerHour" : "newRoomsPerHour";
}

/** The times at which an address made rooms in the last hour, with one more now. Undefined if that is too many. */
export function withNewRoom(times: readonly number[], now: number, most: number): number[] | undefined {
  const recent = times.filter((time) => now - time < HOUR);
  return recent.length < most ? [...recent, now] : undefined;
}

/** One household has a whole /64 of IPv6 addresses, so those count as one. */
export function householdOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(8 - head.length - tail.length, 0)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
