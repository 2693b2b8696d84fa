import { encode } from "uqr";

/** Version 25 is 117 modules a side, 2.4 px each on a 320 px screen. A denser code would not scan from one. */
export const MAX_QR_LENGTH = 1273;
/** The white margin that scanners need, in modules. */
const QUIET_ZONE = 4;

export interface QrCode {
  size: number;
  /** The dark modules as an SVG path, on a grid of `size` by `size`. */
  path: string;
}

/** Null for a link that is too long for a readable code. */
export function qrCodeOf(address: string): QrCode | null {
  if (new TextEncoder().encode(address).length > MAX_QR_LENGTH) return null;
  // A screen is neither torn nor stained, so larger modules help more than error correction does.
  const options = { ecc: "L", boostEcc: true, border: QUIET_ZONE } as const;
  const smallest = encode(address, options);
  // Scanners built on jsQR cannot read version 23: its table misplaces that version's alignment marks.
  const { size, data } = smallest.version === 23 ? encode(address, { ...options, minVersion: 24 }) : smallest;
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: modules.join("") };
}
