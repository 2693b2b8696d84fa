import { type ReactNode, useState } from "react";
import { PlayerMatcher } from "@/components/import/player-matcher";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { sharedGameText } from "@/lib/i18n/shared-game";
import { useText } from "@/lib/i18n/use-text";
import type { Introductions } from "@/lib/transfer/link-arrival";
import { type Match, suggestMatches } from "@/lib/transfer/player-match";

interface WhoIsWhoProps extends Introductions {
  /** The words on the button that led here. */
  action: string;
  problem: ReactNode;
  onConfirm: (matches: Match[]) => void;
  onClose: () => void;
}

export function WhoIsWhoDialog({
  strangers,
  candidates,
  action,
  problem,
  onConfirm,
  onClose,
}: WhoIsWhoProps): ReactNode {
  const text = useText(sharedGameText);
  const [matches, setMatches] = useState(() => suggestMatches(strangers, candidates));
  const footer = (
    <>
      {problem}
      <Button look="primary" size="large" onClick={() => onConfirm(matches)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={text.whoIsWho} onClose={onClose} footer={footer}>
      <p className="help">{text.whoIsWhoHelp}</p>
      <PlayerMatcher incoming={strangers} players={candidates} matches={matches} onChange={setMatches} />
    </Dialog>
  );
}
