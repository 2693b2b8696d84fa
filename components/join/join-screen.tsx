"use client";

import { ScanLine } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { OpenCopy } from "@/components/features/own-copy/open-copy";
import { PasteField } from "@/components/features/share/paste-field";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { useText } from "@/lib/i18n/use-text";
import { useFragment } from "@/lib/platform/use-fragment";
import { readInvitation } from "@/lib/sync";
import { readLink } from "@/lib/transfer/link/link";
import { InvitationScreen } from "./invitation-screen";
import { type Fault, joinText } from "./messages";

const Scanner = onDemand(async () => (await import("./scanner")).Scanner);

interface Refused {
  fault: Fault;
  given: string;
}

/** For an installed app, which links do not open in, and for an invitation that was refused. */
function OpenInvitationScreen({ first }: { first: Refused | null }): ReactNode {
  const text = useText(joinText);
  const [pasted, setPasted] = useState("");
  const [refused, setRefused] = useState(first);
  const [scanning, setScanning] = useState(false);
  // A phone has no camera to offer over plain HTTP.
  const canScan = "mediaDevices" in navigator;
  const snapshot = refused?.fault === "snapshot" ? readLink(refused.given.replace("/join/", "/shared/")) : null;

  function open(given: string): void {
    const read = readInvitation(given);
    setScanning(false);
    if (read.ok) location.replace(`#${read.value.fragment}`);
    else setRefused({ fault: read.error.kind, given });
  }

  return (
    <Screen title={text.title} back="/">
      <EmptyState title={text.intro} text={text.help}>
        {refused && (
          <Notice
            tone="error"
            actions={
              snapshot?.ok && <LinkButton href={`/shared/#${snapshot.value.fragment}`}>{text.openSnapshot}</LinkButton>
            }
          >
            {text.faults[refused.fault]}
          </Notice>
        )}
        {canScan && (
          <Button look="primary" size="large" icon={ScanLine} onClick={() => setScanning(true)}>
            {text.scan}
          </Button>
        )}
        <PasteField
          label={text.link}
          route="join"
          value={pasted}
          onChange={(value) => {
            setPasted(value);
            setRefused(null);
          }}
        />
        <Button look={canScan ? "plain" : "primary"} size="large" onClick={() => open(pasted)}>
          {text.open}
        </Button>
      </EmptyState>
      {scanning && <Scanner onRead={open} onClose={() => setScanning(false)} />}
    </Screen>
  );
}

/** The invitation in the address's fragment, or else the place to scan or paste one. */
export function JoinScreen(): ReactNode {
  const fragment = useFragment();
  const given = `/join/${fragment}`;
  const read = useMemo(() => (fragment === "" ? null : readInvitation(given)), [fragment, given]);
  if (read?.ok && read.value.kind === "own") {
    return (
      <Screen title="Svarta Maja" back="/">
        <OpenCopy key={fragment} invitation={read.value} />
      </Screen>
    );
  }
  if (read?.ok) return <InvitationScreen key={fragment} invitation={read.value} />;
  return <OpenInvitationScreen key={fragment} first={read && { fault: read.error.kind, given }} />;
}
