import type { CSSProperties, ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import type { QrCode } from "@/lib/transfer/link/qr-code";

interface CodeProps extends QrCode {
  label: string;
  /** The widest that it may be, in CSS. */
  room?: string;
}

/** Black on white in every theme, since not all scanners read a negative, and with modules of whole pixels. */
export function Code({ size, path, label, room = "min(100%,420px,100dvh - 72px)" }: CodeProps): ReactNode {
  const whole = `round(down, ${room}, ${size / devicePixelRatio}px)`;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ "--room": room, width: CSS.supports("width", whole) ? whole : undefined } as CSSProperties}
      className="mx-auto aspect-square w-(--room) rounded-lg bg-white fill-black forced-color-adjust-none"
    >
      <path d={path} />
    </svg>
  );
}

/** Whether an address means "this device" to whoever opens it. */
export function isLoopback(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(?=[:/]|$)/.test(address);
}

/** A code's link in writing. A tap selects all of it. */
export function LinkField({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <TextField label={label} value={link} onChange={() => {}} onFocus={(event) => event.target.select()} readOnly />
  );
}
