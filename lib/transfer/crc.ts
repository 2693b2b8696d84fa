import { gzipSync } from "fflate";

/** fflate offers CRC-32 only as the last word but one of a gzip file. */
export function crc32(bytes: Uint8Array): number {
  const trailer = gzipSync(bytes, { level: 0 }).slice(-8);
  return new DataView(trailer.buffer).getUint32(0, true);
}
