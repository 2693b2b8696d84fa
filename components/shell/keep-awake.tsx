import { type ReactNode, Suspense } from "react";
import { optional } from "@/components/ui/on-demand";

const WakeLock = optional(async () => (await import("./wake-lock")).WakeLock);

/** Keeps the screen on for as long as it is mounted, unless that is turned off. */
export function KeepAwake(): ReactNode {
  return (
    <Suspense>
      <WakeLock />
    </Suspense>
  );
}
