import { fail, ok, type Result } from "../../result";
import { utf16Order } from "../utf16";
import { MAX_ROWS, type SheetError } from "./types";

/** Windows-1252 from 0x80. Some versions of Node decode these bytes as Latin-1's control characters. */
const WINDOWS_HIGH = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

function legacyText(bytes: Uint8Array): string {
  const windows = new TextDecoder("windows-1252").decode(bytes);
  // Excel for Mac saves Mac Roman. Its Å, and its å, ä and ö inside a word, read as nonsense in Windows-1252.
  if (/\x81|[a-z][\x8a\x8cŠŒ]|Bj[\x9aš]/.test(windows)) return new TextDecoder("macintosh").decode(bytes);
  return windows.replace(/[\x80-\x9f]/g, (control) => WINDOWS_HIGH.charAt(control.charCodeAt(0) - 0x80));
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: bytes[0] !== 0xef || bytes[1] !== 0xbb }).decode(bytes);
  } catch {
    return legacyText(bytes);
  }
}

/** A text file's content with \n for line ends, whatever it was saved as. */
export function textOf(bytes: Uint8Array): Result<string, SheetError> {
  const text = decode(bytes);
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (start.startsWith("%PDF") || controls > 4 + start.length / 20) {
    return fail({ kind: "other-format", format: "binary" });
  }
  if (/^\s*\{\s*"/.test(start)) return fail({ kind: "other-format", format: "backup" });
  // A spreadsheet saves rows that are merely formatted as bare separators, sometimes a million of them.
  let end = text.length;
  while (end > 0 && ",;\t\r\n ".includes(text.charAt(end - 1))) end -= 1;
  const lines = text.slice(0, end).split(/\r\n?|\n/, MAX_ROWS + 1);
  return lines.length > MAX_ROWS ? fail({ kind: "too-many-rows", max: MAX_ROWS }) : ok(`${lines.join("\n")}\n`);
}
