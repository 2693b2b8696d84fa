export const ENCODINGS = ["utf-8", "windows-1252", "macintosh", "utf-16le", "utf-16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The detector takes a short UTF-16 file without a mark for binary, and such files have always been read. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const start = bytes.subarray(0, 512);
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  return zeros(1) > start.length / 4 ? "utf-16le" : zeros(0) > start.length / 4 ? "utf-16be" : undefined;
}

async function detected(bytes: Uint8Array): Promise<Encoding> {
  // The detector is large and is cached last, so a phone that went offline early may lack it.
  const library = await import("jschardet").catch(() => null);
  const options = { includeEncodings: ["ascii", "utf-8", "windows-1252", "macroman"], maxBytes: bytes.length || 1 };
  // It judges by language, and would take a column of dashes for letters.
  const isAlone = (at: number): boolean =>
    [bytes[at - 1], bytes[at + 1]].every((byte = 0) => byte < 65 || byte === 124);
  const words = bytes.map((byte, at) => (byte > 127 && isAlone(at) ? 32 : byte));
  const name = library?.chardet.detect(words, options).encoding ?? "utf-8";
  return name === "MacRoman" ? "macintosh" : name === "utf-8" ? name : "windows-1252";
}

/** The text of any file that is opened. A byte order mark outranks `chosen`, which outranks detection. */
export async function textOf(bytes: Uint8Array, chosen?: Encoding): Promise<{ text: string; encoding: Encoding }> {
  // Node's own TextDecoder reads Windows-1252 as Latin-1.
  const { getBOMEncoding, legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const encoding = getBOMEncoding(bytes) ?? chosen ?? unmarkedUtf16(bytes) ?? (await detected(bytes));
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
