import { KeyRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { showToast } from "@/components/ui/toast";
import { openCopy } from "@/lib/commands/sharing/own-copy";
import { useText } from "@/lib/i18n/use-text";
import { hasPasskeys, readPasskey } from "@/lib/platform/passkey";
import { type Invitation, ownCopy } from "@/lib/sync/transport/invitation";
import { copyText } from "./messages";

// The two ways to a copy that this device has no cookie for.

interface Opener {
  /** Runs a try that gives the words for its failure, or null. */
  attempt: (run: () => Promise<string | null>) => void;
  open: (invitation: Invitation, way: "passkey" | "linked") => Promise<string | null>;
  busy: boolean;
  problem: ReactNode;
}

function useOpener(): Opener {
  const { notFound } = useText(copyText);
  const problems = useText(problemText);
  const [busy, setBusy] = useState(false);
  const [why, setWhy] = useState<string | null>(null);
  return {
    busy,
    problem: why && <Notice tone="error">{why}</Notice>,
    attempt(run) {
      setBusy(true);
      setWhy(null);
      void run()
        .then(setWhy)
        .finally(() => setBusy(false));
    },
    async open(invitation, way) {
      const opened = await openCopy(invitation, way);
      if (opened.ok) return null;
      const { error } = opened;
      if (error.kind !== "no-copy") return problems.save(error);
      return (notFound as Partial<Record<string, string>>)[error.why] ?? notFound.refused;
    },
  };
}

/** For an empty Home. */
export function FindGames({ className }: { className: string }): ReactNode {
  const text = useText(copyText);
  const { attempt, open, busy, problem } = useOpener();
  if (!hasPasskeys()) return null;
  async function find(): Promise<string | null> {
    const secret = await readPasskey();
    return secret.ok ? open(ownCopy(secret.value), "passkey") : text.notFound[secret.error];
  }
  return (
    <>
      <Button icon={KeyRound} className={className} disabled={busy} onClick={() => attempt(find)}>
        {text.find}
      </Button>
      {problem && <div className="order-last basis-full">{problem}</div>}
    </>
  );
}

/** What a link from the person's other device leads to. */
export function OpenCopy({ invitation }: { invitation: Invitation }): ReactNode {
  const text = useText(copyText);
  const router = useRouter();
  const { attempt, open, busy, problem } = useOpener();
  async function link(): Promise<string | null> {
    const why = await open(invitation, "linked");
    if (why) return why;
    // In place of this address, which holds the secret.
    router.replace("/");
    showToast({ text: text.opened });
    return null;
  }
  return (
    <EmptyState title={text.openTitle} text={text.openHelp}>
      <Notice tone="warning">{text.ownOnly}</Notice>
      {problem}
      <Button look="primary" size="large" disabled={busy} onClick={() => attempt(link)}>
        {text.open}
      </Button>
    </EmptyState>
  );
}
