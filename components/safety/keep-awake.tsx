import { type ReactNode, useEffect } from "react";
import { stayAwake } from "@/lib/platform/wake-lock";
import { keepAwakeSetting } from "@/lib/storage/care-settings";
import { useLocal } from "@/lib/storage/local-value";

/** Keeps the screen on for as long as it is mounted, unless that is turned off. */
export function KeepAwake(): ReactNode {
  const wanted = useLocal(keepAwakeSetting);
  useEffect(() => (wanted ? stayAwake() : undefined), [wanted]);
  return null;
}
