import { type ReactNode, useState } from "react";
import { PlayerMatcher } from "@/components/dialogs/who-is-who";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useText } from "@/lib/i18n/use-text";
import type { Introductions } from "@/lib/transfer/link/receiving";
import { type Match, suggestMatches } from "@/lib/transfer/player-match";
import { sharedGameText } from "./messages";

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
