import { type ReactNode, useEffect, useState } from "react";
import * as z from "zod/mini";
import { copyText } from "@/components/features/own-copy/messages";
import { useCopy } from "@/components/features/own-copy/use-copy";
import { usePasskey } from "@/components/features/own-copy/use-passkey";
import { AppLink } from "@/components/ui/button";
import { useText } from "@/lib/i18n/use-text";
import { localValue } from "@/lib/platform/local-value";
import { hasPasskeys } from "@/lib/platform/passkey";

/** The last deal is on its way to the copy as the result is shown. */
const SENDING = 3000;
const LINE = "flex flex-wrap items-center justify-center gap-x-1.5 text-sm text-muted";

/** The games under whose results the copy has been mentioned, and then the passkey offered. */
const toldAfter = localValue<string[]>("told-copy", z.array(z.string()), []);

/** Under the first result it says that a copy is kept, and under the second it offers a passkey. Then it is silent. */
export function CopyLine({ game, otherwise }: { game: string; otherwise: ReactNode }): ReactNode {
  const text = useText(copyText);
  const copy = useCopy();
  const { start, problem } = usePasskey();
  const [told] = useState(() => [...new Set([...toldAfter.get(), game])]);
  const [waited, setWaited] = useState(false);
  const turn = told.indexOf(game);
  const isKept = copy?.safety === "kept" || copy?.safety === "safe";
  useEffect(() => void (isKept && turn < 2 && toldAfter.set(told)), [isKept, turn, told]);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), SENDING);
    return () => clearTimeout(timer);
  }, []);

  if (!isKept) return waited && copy?.safety !== "sending" && otherwise;
  if (turn === 0) {
    return (
      <p className={LINE}>
        {text.kept}
        <AppLink href="/settings/" className="flex min-h-[44px] items-center link">
          {text.aboutCopy}
        </AppLink>
      </p>
    );
  }
  const { room, safety } = copy;
  if (turn > 1 || safety === "safe" || !room || !hasPasskeys()) return null;
  return (
    <>
      <p className={LINE}>
        {text.newPhone}
        <button type="button" className="min-h-[44px] link" onClick={() => start(room)}>
          {text.savePasskey}
        </button>
      </p>
      {problem}
    </>
  );
}
