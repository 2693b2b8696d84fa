import { type ReactNode, useState } from "react";
import { LinkPane } from "@/components/features/share/link-pane";
import { resultWords } from "@/components/scores/result-words";
import { Button, LinkButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { strandedGames } from "@/lib/storage/queries/table-game";
import { liveText } from "./messages";

/** Says that a game has deals which its closed room never got, and offers them as a link. */
export function UnsentDeals({ open, seats }: { open: OpenGame; seats: Seat[] }): ReactNode {
  const language = useLanguage();
  const text = liveText[language];
  const [offering, setOffering] = useState(false);
  return (
    <>
      <Notice tone="warning" actions={<Button onClick={() => setOffering(true)}>{text.sendAsLink}</Button>}>
        {text.unsent}
      </Notice>
      {offering && (
        <Dialog title={text.sendAsLink} onClose={() => setOffering(false)} tall>
          <p className="help">{text.unsentHelp}</p>
          <LinkPane open={open} seats={seats} words={resultWords(language, open, seats)} />
        </Dialog>
      )}
    </>
  );
}

/** The same on Home, with the way to the game. */
export function StrandedGames(): ReactNode {
  const text = useText(liveText);
  const live = useLive(strandedGames);
  const [game] = live?.ok ? live.value : [];
  return (
    game && (
      <Notice tone="warning" urgent actions={<LinkButton href={`/game/?id=${game}`}>{text.toGame}</LinkButton>}>
        {text.unsent}
      </Notice>
    )
  );
}
