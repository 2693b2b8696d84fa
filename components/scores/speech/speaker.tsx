import type { ReactNode } from "react";
import { optional } from "@/components/ui/on-demand";
import { useLocal } from "@/lib/platform/local-value";
import { readAloudSetting } from "@/lib/platform/settings";
import type { GameState } from "@/lib/protocol";
import type { Seat } from "@/lib/records";

const ReadAloud = optional(async () => (await import("./read-aloud")).ReadAloud);

/** Fetches the voice only for a table that has asked for it. */
export function Speaker(score: { state: GameState; seats: readonly Seat[] }): ReactNode {
  return useLocal(readAloudSetting) && <ReadAloud {...score} />;
}
