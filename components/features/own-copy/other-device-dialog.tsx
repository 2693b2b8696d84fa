import { Copy, Printer, Share2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { liveText } from "@/components/features/live/messages";
import { Code, isLoopback, LinkField } from "@/components/features/share/code";
import { shareText } from "@/components/features/share/messages";
import { ButtonRow, useSending } from "@/components/features/share/use-sending";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useSave } from "@/components/ui/use-save";
import { renewCopy } from "@/lib/commands/sharing/own-copy";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { canShare } from "@/lib/platform/share";
import type { Room } from "@/lib/storage/queries/room-state";
import { invitationAddress } from "@/lib/sync";
import { siteAddress } from "@/lib/sync/transport/relay-address";
import { qrCodeOf } from "@/lib/transfer/link/qr-code";
import { copyText } from "./messages";

function Renewal({ room }: { room: string }): ReactNode {
  const text = useText(copyText);
  const common = useText(commonText);
  const { save, problem } = useSave();
  const [step, setStep] = useState<"offered" | "asking" | "done">("offered");
  if (step === "done") return <Notice>{text.renewed}</Notice>;
  if (step === "offered") {
    return (
      <Button look="quiet" onClick={() => setStep("asking")}>
        {text.renew}
      </Button>
    );
  }
  return (
    <div ref={(box) => box?.scrollIntoView({ block: "nearest" })} className="flex flex-col gap-2">
      <p className="px-1 text-sm">{text.renewWarning}</p>
      {problem}
      <Button
        look="danger"
        onClick={() =>
          save(
            () => renewCopy(room),
            () => setStep("done"),
          )
        }
      >
        {text.renewNow}
      </Button>
      <Button onClick={() => setStep("offered")}>{common.cancel}</Button>
    </div>
  );
}

export function OtherDeviceDialog({ room, onClose }: { room: Room; onClose: () => void }): ReactNode {
  const text = useText(copyText);
  const words = useText(shareText);
  const live = useText(liveText);
  const { copy, sendLink, outcome } = useSending();
  const address = invitationAddress(siteAddress(), room.invitation, "owner");
  const code = useMemo(() => qrCodeOf(address), [address]);
  const sheet = (
    <div data-printed className="hidden flex-col gap-4 p-8 text-center text-black print:flex">
      <style>{"@media print { body > :not([data-printed]), dialog { display: none !important } }"}</style>
      <p className="display text-3xl">Svarta Maja</p>
      {code && <Code {...code} label={text.code} room="260px" />}
      <p className="wrap-anywhere">{address}</p>
      <p>
        {text.scan} {text.givesAway}
      </p>
    </div>
  );
  return (
    <Dialog title={text.otherDevice} onClose={onClose} unsaved={false}>
      {code && <Code {...code} label={text.code} room="min(100%,200px,100dvh - 72px)" />}
      <p className="px-2 text-center text-sm text-muted">{isLoopback(address) ? live.loopback : text.scan}</p>
      <Notice tone="warning">{text.givesAway}</Notice>
      <LinkField label={text.link} link={address} />
      <ButtonRow>
        {canShare({ url: address }) ? (
          <Button icon={Share2} onClick={() => sendLink(address)}>
            {words.sendLink}
          </Button>
        ) : (
          <Button icon={Copy} onClick={() => copy(address)}>
            {words.copyLink}
          </Button>
        )}
        <Button icon={Printer} onClick={() => print()}>
          {text.print}
        </Button>
      </ButtonRow>
      {outcome}
      <Renewal room={room.id} />
      {createPortal(sheet, document.body)}
    </Dialog>
  );
}
