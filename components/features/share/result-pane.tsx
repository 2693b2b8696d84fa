import { Copy } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { fileName, plainResult, type ResultWords } from "@/components/scores/result-words";
import { sheetText } from "@/components/scores/sheet/sheet-messages";
import { Button } from "@/components/ui/button";
import { useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { shareText } from "./messages";
import { SharePicture } from "./picture";
import { gamePicture } from "./pictures/game";
import { useSending } from "./use-sending";

export interface PaneProps {
  open: OpenGame;
  seats: readonly Seat[];
  words: ResultWords;
}

export function ResultPane({ open, seats, words }: PaneProps): ReactNode {
  const text = useText(shareText);
  const { haveLeft } = useText(sheetText);
  const { copy, sendFile, outcome } = useSending();
  const picture = useMemo(() => gamePicture(words, open.state, seats, haveLeft), [open, seats, words, haveLeft]);
  const plain = plainResult(words);
  return (
    <div className="flex flex-col gap-2">
      <SharePicture picture={picture} fileName={fileName(open, "png")} alt={text.picture(plain)} onSend={sendFile}>
        <Button icon={Copy} onClick={() => copy(plain)}>
          {text.copyText}
        </Button>
      </SharePicture>
      {outcome}
    </div>
  );
}
