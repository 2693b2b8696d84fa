import { fail, ok, type Result } from "../result";

const SLICE = 128 * 1024;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\[]{}', (sign) =>
  sign.charCodeAt(0),
);
/** How deep a record lies: in a list, in the backup. */
const RECORD_DEPTH = 3;
/** No record comes near this, and far deeper ones overflow the stack of whatever copies them. */
const MAX_DEPTH = 100;

/** Told how far the work has come, from 0 to 1. The work waits for it, so it can let the screen paint. */
export type Pace = (share: number) => Promise<void> | void;

/**
 * `JSON.parse` for UTF-8 too long to parse in one go. Each record is cut out and parsed alone, and leaves `[n]` in its
 * place in the outline around it. Only brackets and quotes are read here: what is valid is up to `JSON.parse`.
 */
export async function parseInSlices(bytes: Uint8Array, pace: Pace): Promise<Result<unknown, "cut-off" | "invalid">> {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const records: unknown[] = [];
  let outline = "";
  let [position, from, depth, inText] = [0, 0, 0, false];

  function takeUpTo(end: number): string {
    const text = decoder.decode(bytes.subarray(from, end));
    from = end;
    return text;
  }

  function scanUpTo(end: number): void {
    for (; position < end; position++) {
      const byte = bytes[position];
      if (byte === QUOTE) inText = !inText;
      else if (inText) position += byte === BACKSLASH ? 1 : 0;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++depth === RECORD_DEPTH) outline += `${takeUpTo(position)}[${records.length}]`;
        if (depth > MAX_DEPTH) throw new RangeError("Nested too deep");
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (depth-- === RECORD_DEPTH) records.push(JSON.parse(takeUpTo(position + 1)));
      }
    }
  }

  function filledIn(value: unknown, level: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (level === RECORD_DEPTH) return records[(value as [number])[0]];
    if (Array.isArray(value)) return value.map((item) => filledIn(item, level + 1));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledIn(item, level + 1)]));
  }

  try {
    while (position < bytes.length) {
      scanUpTo(Math.min(position + SLICE, bytes.length));
      await pace(Math.min(position / bytes.length, 1));
    }
    if (depth > 0) return fail("cut-off");
    const rest = takeUpTo(bytes.length);
    return ok(filledIn(JSON.parse(outline + rest), 1));
  } catch {
    return fail("invalid");
  }
}
