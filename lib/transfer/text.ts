export const ENCODINGS = ["utf-8", "windows-1252", "macintosh", "utf-16le", "utf-16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The encodings that score sheets are saved in, by the detector's names for them. */
const DETECTED: Record<string, Encoding> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "UTF-8-SIG": "utf-8",
  "Windows-1252": "windows-1252",
  MacRoman: "macintosh",
  "UTF-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
};

async function detect(bytes: Uint8Array): Promise<Encoding> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DETECTED),
    maxBytes: bytes.length || 1,
  });
  return DETECTED[encoding ?? ""] ?? "utf-8";
}

/** The text of any file that is opened. A byte order mark outranks `chosen`, which outranks detection. */
export async function textOf(bytes: Uint8Array, chosen?: Encoding): Promise<{ text: string; encoding: Encoding }> {
  // Node's own TextDecoder reads Windows-1252 as Latin-1.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const encoding = chosen ?? (await detect(bytes));
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
