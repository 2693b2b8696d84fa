import { MAX_DRAFT } from "../lib/sync/transport/messages";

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
  tokenSeconds: 5,
  /** How long a table is kept after its last write. */
  tableDays: 30,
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

/** Anything longer is not even parsed. */
export function longestMessage(limits: Limits): number {
  return limits.envelopeBytes + 2 * MAX_DRAFT;
}

export const HOUR = 3_600_000;

/** The times at which an address made rooms in the last hour, with one more now. Undefined if that is too many. */
export function withNewRoom(times: readonly number[], now: number, limits: Limits): number[] | undefined {
  const recent = times.filter((time) => now - time < HOUR);
  return recent.length < limits.newRoomsPerHour ? [...recent, now] : undefined;
}

/** One household has a whole /64 of IPv6 addresses, so those count as one. */
export function householdOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(8 - head.length - tail.length, 0)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
