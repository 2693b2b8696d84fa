import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useSession } from "@/components/features/live/use-session";
import { Button } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { type Kept, leaveGroup } from "@/lib/commands/sharing/groups";
import { closeGroupRoom } from "@/lib/commands/sharing/membership";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { GroupSafety } from "@/lib/storage/queries/group-safety";
import { newInvitation } from "@/lib/sync";
import { pageText } from "./messages";

interface QuestionProps {
  title: string;
  action: string;
  disabled?: boolean;
  problem: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

function Question({ action, disabled, problem, onConfirm, ...dialog }: QuestionProps): ReactNode {
  const common = useText(commonText);
  const footer = (
    <>
      {problem}
      <Button look="danger" size="large" disabled={disabled} onClick={onConfirm}>
        {action}
      </Button>
      <Button look="quiet" onClick={dialog.onClose}>
        {common.cancel}
      </Button>
    </>
  );
  return <Dialog footer={footer} {...dialog} />;
}

/** Renews the invitation, or deletes the relay's copy. */
export function CloseRoomDialog({
  room,
  how,
  onClose,
}: {
  room: string;
  how: "renew" | "erase";
  onClose: () => void;
}): ReactNode {
  const text = useText(pageText);
  const { save, problem } = useSave();
  // The relay may hold the only copy of what a lost phone played, so this one must have read it all.
  const { status } = useSession(room);
  const caughtUp = status.kind === "live" || (status.kind === "refused" && status.reason.endsWith("-full"));
  const words = text.closing[how];

  function closed(): void {
    onClose();
    showToast({ text: words.done });
  }

  return (
    <Question
      title={words.title}
      action={words.action}
      disabled={!caughtUp}
      problem={problem}
      onConfirm={() => save(() => closeGroupRoom(room, how === "renew" ? newInvitation("group") : undefined), closed)}
      onClose={onClose}
    >
      <p className="px-1">{words.help}</p>
      {!caughtUp && <Notice tone="warning">{text.needsContact}</Notice>}
    </Question>
  );
}

export function LeaveDialog({ group, onClose }: { group: GroupSafety; onClose: () => void }): ReactNode {
  const text = useText(pageText);
  const router = useRouter();
  const { save, problem } = useSave();
  const [shared] = useState(group.membership !== null);
  const [keep, setKeep] = useState<Kept>(shared ? "group" : "games");
  const ways: Kept[] = [shared ? "group" : "games", "nothing"];
  const { id, games, waiting, membership, room } = group;
  const lastCopy = room?.stage !== "open" || !membership?.elsewhere;
  return (
    <Question
      title={shared ? text.leave : text.remove}
      action={keep === "nothing" ? text.andErase(shared) : shared ? text.doLeave : text.doRemove}
      problem={problem}
      onConfirm={() =>
        save(
          () => leaveGroup(id, keep),
          () => (keep === "group" ? onClose() : router.replace("/groups/")),
        )
      }
      onClose={onClose}
    >
      {shared && <p className="px-1">{text.leaveHelp}</p>}
      <RadioList
        label={text.keepQuestion}
        options={ways.map((value) => ({ value, ...text.keep[value] }))}
        value={keep}
        onChange={setKeep}
      />
      {shared && waiting.all > 0 && <Notice tone="warning">{text.unsent}</Notice>}
      {keep === "nothing" && lastCopy && games > 0 && <Notice tone="error">{text.lastCopy(games)}</Notice>}
    </Question>
  );
}
