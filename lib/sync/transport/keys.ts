import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type { Keys } from "./invitation";
import { parseJson } from "./messages";

export const MAX_UNPACKED = 4 * 2 ** 20;
const NONCE = 24;
/** A kilobyte of deflate unpacks to a megabyte at most, so steps of this size stop soon after the limit. */
const STEP = 1024;

/** Sealed with the content, so that the relay cannot pass a watcher's presence off as an envelope or a draft. */
export type Purpose = "envelope" | "presence" | "draft";

function cipher(keys: Keys, purpose: Purpose, nonce: Uint8Array): ReturnType<typeof xchacha20poly1305> {
  return xchacha20poly1305(keys.sealing, nonce, utf8ToBytes(`${keys.roomId} ${purpose}`));
}

export function bytesOf(content: unknown): Uint8Array {
  return utf8ToBytes(JSON.stringify(content ?? null));
}

/** Equal content gets the same id on every phone and tab, so the relay stores it once. */
export function envelopeId(keys: Keys, content: Uint8Array): string {
  return bytesToHex(hmac(sha256, keys.naming, content)).slice(0, 32);
}

/** Deflates and encrypts, and gives base64. */
export function seal(keys: Keys, purpose: Purpose, content: Uint8Array): string {
  const nonce = randomBytes(NONCE);
  return btoa(strFromU8(concatBytes(nonce, cipher(keys, purpose, nonce).encrypt(deflateSync(content))), true));
}

/** The JSON value that was sealed. Undefined if it was altered, is another room's, or unpacks past the limit. */
export function unseal(keys: Keys, purpose: Purpose, body: string): unknown {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const bytes = strToU8(atob(body), true);
    const packed = cipher(keys, purpose, bytes.subarray(0, NONCE)).decrypt(bytes.subarray(NONCE));
    for (let start = 0; start < packed.length; start += STEP) {
      inflate.push(packed.subarray(start, start + STEP), start + STEP >= packed.length);
      if (size > MAX_UNPACKED) return undefined;
    }
    return parseJson(strFromU8(concatBytes(...parts)));
  } catch {
    return undefined;
  }
}
