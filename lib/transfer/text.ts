export const ENCODINGS = ["utf-8", "windows-1252", "macintosh", "utf-16le", "utf-16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The detector takes a short UTF-16 file without a mark for binary, and such files have always been read. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const start = bytes.subarray(0, 512);
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  return zeros(1) > start.length / 4 ? "utf-16le" : zeros(0) > start.length / 4 ? "utf-16be" : undefined;
}

/** The detector judges by language, and a score sheet has next to none: it gets the words in doubt, in a sentence. */
async function detected(latin1: string): Promise<Encoding> {
  const words = [...new Set(latin1.match(/[a-z]{0,12}[\x80-\xff][a-z\x80-\xff]*/gi))];
  if (words.length === 0) return "utf-8";
  const names = words.filter((word) => word.length > 1).slice(0, 1000);
  const sentence = `Spelarna vid bordet heter ${names.join(" och ")} och de spelar kort.`;
  // It is large and is cached last, so a phone that went offline early may lack it.
  const library = await import("jschardet").catch(() => null);
  const detectEncodings = ["ascii", "utf-8", "windows-1252", "macroman"];
  const name = library?.detect(sentence, { detectEncodings }).encoding ?? "utf-8";
  return name === "MacRoman" ? "macintosh" : name === "utf-8" ? name : "windows-1252";
}

/** The text of any file that is opened. A byte order mark outranks `chosen`, which outranks detection. */
export async function textOf(bytes: Uint8Array, chosen?: Encoding): Promise<{ text: string; encoding: Encoding }> {
  // Node's own TextDecoder reads Windows-1252 as Latin-1.
  const { getBOMEncoding, isomorphicDecode, legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const encoding = getBOMEncoding(bytes) ?? chosen ?? unmarkedUtf16(bytes) ?? (await detected(isomorphicDecode(bytes)));
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
