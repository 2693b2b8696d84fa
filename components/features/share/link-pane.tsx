import { Copy, FileText, Share2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { fileName, plainResult } from "@/components/scores/result-words";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import { linkAddress, writeLink } from "@/lib/transfer/link/link";
import { qrCodeOf } from "@/lib/transfer/link/qr-code";
import { Code, isLoopback } from "./code";
import { shareText } from "./messages";
import type { PaneProps } from "./result-pane";
import { ButtonRow, useSending } from "./use-sending";

function LinkOffer({ address, open, words }: { address: string } & Omit<PaneProps, "seats">): ReactNode {
  const text = useText(shareText);
  const { copy, sendLink, sendFile, outcome } = useSending();
  const code = useMemo(() => qrCodeOf(address), [address]);
  const sharable = canShare({ url: address });
  // Plain text, because share sheets and the iOS file picker refuse kinds of file that they do not know.
  const file = (): File =>
    new File([`${text.fileIntro(plainResult(words))}\n\n${address}\n`], fileName(open, "txt"), { type: "text/plain" });

  return (
    <div className="flex flex-col gap-2">
      {code ? (
        <>
          <Code {...code} label={text.qrCode} />
          <p className="px-2 text-center text-sm text-muted">{isLoopback(address) ? text.loopback : text.scan}</p>
        </>
      ) : (
        <Notice tone="warning">{text.tooBig}</Notice>
      )}
      <p className="px-2 text-center text-sm text-muted">{text.isCopy}</p>
      <ButtonRow>
        {sharable && (
          <Button look="primary" icon={Share2} onClick={() => sendLink(address)}>
            {text.sendLink}
          </Button>
        )}
        <Button look={sharable ? "plain" : "primary"} icon={Copy} onClick={() => copy(address)}>
          {text.copyLink}
        </Button>
        {!code && (
          <Button icon={FileText} onClick={() => sendFile(file())}>
            {text.sendFile}
          </Button>
        )}
      </ButtonRow>
      {outcome}
    </div>
  );
}

export function LinkPane({ open, seats, words }: PaneProps): ReactNode {
  const text = useText(shareText);
  const link = useMemo(() => writeLink(open.game, seats), [open, seats]);
  if (!link.ok) return <Notice tone="error">{text.tooLarge(link.error.megabytes)}</Notice>;
  return <LinkOffer address={linkAddress(siteAddress(), link.value)} open={open} words={words} />;
}

/** The start page that links point to: the one named when the app was built, or else this one. */
function siteAddress(): string {
  return process.env.SITE_URL || `${location.origin}${process.env.BASE_PATH ?? ""}`;
}
