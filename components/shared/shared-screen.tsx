"use client";

import { type ReactNode, useMemo } from "react";
import { openText } from "@/components/features/open-link/messages";
import { OpenLink } from "@/components/features/open-link/open-link";
import { Screen } from "@/components/shell/screen";
import { useText } from "@/lib/i18n/use-text";
import { useFragment } from "@/lib/platform/use-fragment";
import { readLink } from "@/lib/transfer/link/link";
import { SharedGameScreen } from "./shared-game-screen";

/** The game in the address's fragment, or else the place to open any link. */
export function SharedScreen(): ReactNode {
  const { title } = useText(openText);
  const fragment = useFragment();
  const shared = useMemo(() => (fragment === "" ? null : readLink(location.pathname + fragment)), [fragment]);
  if (shared?.ok) return <SharedGameScreen key={fragment} shared={shared.value} />;
  return (
    <Screen title={title} back="/">
      <OpenLink key={fragment} fragment={fragment} />
    </Screen>
  );
}
