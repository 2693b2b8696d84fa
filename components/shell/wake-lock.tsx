import { type ReactNode, useEffect } from "react";
import { useLocal } from "@/lib/platform/local-value";
import { keepAwakeSetting } from "@/lib/platform/settings";
import { stayAwake } from "@/lib/platform/wake-lock";

export function WakeLock(): ReactNode {
  const wanted = useLocal(keepAwakeSetting);
  useEffect(() => (wanted ? stayAwake() : undefined), [wanted]);
  return null;
}
