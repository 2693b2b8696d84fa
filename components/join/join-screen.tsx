"use client";

import { type ReactNode, useMemo } from "react";
import { openText } from "@/components/features/open-link/messages";
import { OpenLink } from "@/components/features/open-link/open-link";
import { OpenCopy } from "@/components/features/own-copy/open-copy";
import { Screen } from "@/components/shell/screen";
import { useText } from "@/lib/i18n/use-text";
import { useFragment } from "@/lib/platform/use-fragment";
import { readInvitation } from "@/lib/sync";
import { InvitationScreen } from "./invitation-screen";

/** The invitation in the address's fragment, or else the place to open any link. */
export function JoinScreen(): ReactNode {
  const { title } = useText(openText);
  const fragment = useFragment();
  const read = useMemo(() => readInvitation(`/join/${fragment}`), [fragment]);
  if (read.ok && read.value.kind !== "own") return <InvitationScreen key={fragment} invitation={read.value} />;
  return (
    <Screen title={title} back="/">
      {read.ok ? <OpenCopy key={fragment} invitation={read.value} /> : <OpenLink key={fragment} fragment={fragment} />}
    </Screen>
  );
}
