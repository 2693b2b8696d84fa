import { Copy, Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Code, isLoopback, LinkField } from "@/components/features/share/code";
import { shareText } from "@/components/features/share/messages";
import { ButtonRow, useSending } from "@/components/features/share/use-sending";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import { type Invitation, invitationAddress, watchOnly } from "@/lib/sync";
import { qrCodeOf } from "@/lib/transfer/link/qr-code";
import { liveText } from "./messages";

interface InviteProps {
  invitation: Invitation;
  /** The most that the link gives. */
  as?: "member" | "owner";
  /** Names those who have come. */
  joined?: string;
}

/** An invitation as a code and a link. Showing it never changes it. */
export function Invite({ invitation, as = "member", joined }: InviteProps): ReactNode {
  const text = useText(liveText);
  const words = useText(shareText);
  const { copy, sendLink, outcome } = useSending();
  const [toWatch, setToWatch] = useState(invitation.role === "watch");
  // Not the site that snapshots point to, which may have another relay or none.
  const site = `${location.origin}${process.env.BASE_PATH ?? ""}`;
  const address = useMemo(
    () => invitationAddress(site, toWatch ? watchOnly(invitation) : invitation, as),
    [site, toWatch, invitation, as],
  );
  const code = useMemo(() => qrCodeOf(address), [address]);

  return (
    <div className="flex flex-col gap-2">
      {code && <Code {...code} label={text.qrCode} room="min(100%,240px,100dvh - 72px)" />}
      <p aria-live="polite" className="min-h-[2lh] px-2 text-center text-sm text-muted">
        {joined ? (
          <b className="font-semibold text-good">{text.joined(joined)}</b>
        ) : isLoopback(address) ? (
          text.loopback
        ) : invitation.kind === "group" ? (
          text.scanToJoin[toWatch ? "watch" : "score"]
        ) : toWatch ? (
          text.scanToWatch
        ) : (
          text.scanToScore
        )}
      </p>
      {invitation.role === "score" && as === "member" && (
        <Switch label={text.watchOnly} hint={text.watchOnlyHint} checked={toWatch} onChange={setToWatch} />
      )}
      <LinkField label={text.inviteLink} link={address} />
      <ButtonRow>
        {canShare({ url: address }) && (
          <Button icon={Share2} onClick={() => sendLink(address)}>
            {words.sendLink}
          </Button>
        )}
        <Button icon={Copy} onClick={() => copy(address)}>
          {words.copyLink}
        </Button>
      </ButtonRow>
      {outcome}
    </div>
  );
}
