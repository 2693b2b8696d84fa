import { type ReactNode, Suspense } from "react";
import { optional } from "@/components/ui/on-demand";

const Notices = optional(async () => (await import("./notices")).Notices);

/** They arrive after the page, so nothing may stand below them. */
export function HomeNotices({ hasGames }: { hasGames: boolean }): ReactNode {
  return (
    <Suspense>
      <Notices hasGames={hasGames} />
    </Suspense>
  );
}
