"use client";

import { FileText } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { PasteField } from "@/components/features/share/paste-field";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FileInput } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { useFragment } from "@/lib/platform/use-fragment";
import type { Result } from "@/lib/result";
import { type LinkError, readLink, readLinkFile, type SharedGame } from "@/lib/transfer/link/link";
import { sharedGameText } from "./messages";
import { SharedGameScreen } from "./shared-game-screen";

/** For an installed app, which links do not open in, and for a link that was refused. */
function OpenLinkScreen({ refusal }: { refusal: LinkError | null }): ReactNode {
  const text = useText(sharedGameText);
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<LinkError | "unreadable" | null>(refusal);
  const picker = useRef<HTMLInputElement>(null);

  const router = useRouter();

  function openPasted(): void {
    const invitation = /\/join\/?(#\S*)/.exec(pasted)?.[1];
    if (invitation) router.push(`/join/${invitation}`);
    else show(readLink(pasted));
  }

  function show(read: Result<SharedGame, LinkError>): void {
    if (read.ok) location.assign(`#${read.value.fragment}`);
    else setError(read.error);
  }

  return (
    <Screen title={text.openTitle} back="/">
      <EmptyState title={text.openIntro} text={text.openHelp}>
        {error && <Notice tone="error">{error === "unreadable" ? text.unreadableFile : text.refusal(error)}</Notice>}
        <PasteField
          label={text.link}
          route="shared"
          value={pasted}
          onChange={(value) => {
            setPasted(value);
            setError(null);
          }}
        />
        <Button look="primary" size="large" onClick={openPasted}>
          {text.open}
        </Button>
        <Button icon={FileText} onClick={() => picker.current?.click()}>
          {text.chooseFile}
        </Button>
        <FileInput
          ref={picker}
          hidden
          onFile={(file) => void readLinkFile(file).then(show, () => setError("unreadable"))}
        />
      </EmptyState>
    </Screen>
  );
}

/** The game in the address's fragment, or else the place to paste one. */
export function SharedScreen(): ReactNode {
  const fragment = useFragment();
  const shared = useMemo(() => (fragment === "" ? null : readLink(location.pathname + fragment)), [fragment]);
  if (shared?.ok) return <SharedGameScreen key={fragment} shared={shared.value} />;
  return <OpenLinkScreen key={fragment} refusal={shared?.error ?? null} />;
}
