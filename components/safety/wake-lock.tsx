import { type ReactNode, useEffect } from "react";
import { stayAwake } from "@/lib/platform/wake-lock";
import { keepAwakeSetting } from "@/lib/storage/care-settings";
import { useLocal } from "@/lib/storage/local-value";

export function WakeLock(): ReactNode {
  const wanted = useLocal(keepAwakeSetting);
  useEffect(() => (wanted ? stayAwake() : undefined), [wanted]);
  return null;
}
