import clsx from "clsx";
import { ChevronUp, Cloud, QrCode, ScanLine } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useGroupStatus } from "@/components/features/groups/status";
import { Invite } from "@/components/features/live/invite";
import { liveText } from "@/components/features/live/messages";
import { useSession } from "@/components/features/live/use-session";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Progress } from "@/components/ui/progress";
import { shareGroup } from "@/lib/commands/sharing/membership";
import { useText } from "@/lib/i18n/use-text";
import type { SaveError } from "@/lib/storage/queries/games";
import type { GroupSafety } from "@/lib/storage/queries/group-safety";
import type { Room } from "@/lib/storage/queries/room-state";
import { findRelay, newInvitation, type Refusal } from "@/lib/sync";
import { pageText } from "./messages";

/** Gives the group a room: at once if it has just been made, and otherwise when asked. */
function StartSharing({ id }: { id: string }): ReactNode {
  const text = useText(pageText);
  const problems = useText(problemText);
  const isNew = useSearchParams().has("new");
  const [stage, setStage] = useState<"idle" | "trying" | "none" | "unreachable" | SaveError>(isNew ? "trying" : "idle");
  const trying = stage === "trying";
  useEffect(() => {
    let wanted = trying;
    async function share(): Promise<void> {
      const relay = await findRelay();
      if (!wanted) return;
      // Or a reload would share it again after its copy has been deleted.
      history.replaceState(null, "", `?id=${id}`);
      if (relay !== "found") return setStage(relay);
      const shared = await shareGroup(id, newInvitation("group"));
      if (!shared.ok) setStage(shared.error);
    }
    if (trying) void share();
    return () => void (wanted = false);
  }, [trying, id]);

  if (stage === "none") return <Notice>{text.noRelay}</Notice>;
  return (
    <>
      {stage === "unreachable" && <Notice tone="warning">{text.unreachable}</Notice>}
      {typeof stage === "object" && <Notice tone="error">{problems.save(stage)}</Notice>}
      <Button look="primary" size="large" icon={Cloud} disabled={trying} onClick={() => setStage("trying")}>
        {text.share}
      </Button>
    </>
  );
}

function StatusLine({ group, connected }: { group: GroupSafety; connected?: boolean }): ReactNode {
  const { icon: Icon, words, upToDate } = useGroupStatus(group, connected);
  return (
    <p role="status" className="flex gap-[10px] px-1 text-sm">
      <Icon className={clsx("size-[20px] shrink-0", upToDate ? "text-good" : "text-gold")} />
      <span className="min-w-0">{words}</span>
    </p>
  );
}

/** Whether the invitation is on show, and the way to show or hide it. */
export function useInviting({ room }: GroupSafety): [boolean, (inviting: boolean) => void] {
  const open = room?.stage === "open" ? room.id : undefined;
  // An invitation that is made while the page is open was made to be shown.
  const [hiddenIn, hideIn] = useState(room?.id);
  return [open !== undefined && open !== hiddenIn, (inviting) => hideIn(inviting ? undefined : open)];
}

interface SharingProps {
  group: GroupSafety;
  inviting: boolean;
  onInviting: (inviting: boolean) => void;
  /** Asked along with the invitation. */
  question: ReactNode;
}

/** More games than this are an upload to watch. */
const FEW = 30;

function InRoom({ group, inviting, onInviting, question, room }: SharingProps & { room: Room }): ReactNode {
  const { games, waiting } = group;
  const text = useText(pageText);
  const live = useText(liveText);
  const { status, progress } = useSession(room.id);
  const refusals: Partial<Record<Refusal, string>> = text.refusals;
  const fetching = status.kind === "catching-up" && (progress !== undefined || (room.cursor === null && !room.host));
  const sending = status.kind === "live" && waiting.games > FEW;
  return (
    <>
      <StatusLine group={group} connected={status.kind === "live"} />
      {fetching && <Progress label={text.fetching} percent={100 * (progress ?? 0)} />}
      {sending && <Progress label={text.sending} percent={100 * Math.max(1 - waiting.games / games, 0)} />}
      {status.kind === "offline" && <Notice tone="warning">{text.offline}</Notice>}
      {status.kind === "refused" && (
        <Notice tone="warning">{refusals[status.reason] ?? live.refusal(status.reason)}</Notice>
      )}
      <Button icon={inviting ? ChevronUp : QrCode} aria-expanded={inviting} onClick={() => onInviting(!inviting)}>
        {text.invite}
      </Button>
      {inviting && (
        <>
          <Invite invitation={room.invitation} />
          {question}
        </>
      )}
      {Boolean(room.awaited) && status.kind === "live" && <p className="help">{text.early}</p>}
      {room.skipped > 0 && <p className="help">{text.skipped(room.skipped)}</p>}
    </>
  );
}

/** The invitation and the connection, or the way to get them. */
export function Sharing(props: SharingProps): ReactNode {
  const text = useText(pageText);
  const { group } = props;
  const { id, room, watching } = group;
  if (room?.stage === "open") return <InRoom key={room.id} {...props} room={room} />;
  return (
    <>
      <StatusLine group={group} />
      {!room || (room.why !== "renewed" && !watching) ? (
        <StartSharing id={id} />
      ) : (
        <LinkButton href="/join/" look="primary" size="large" icon={ScanLine}>
          {text.useNewInvitation}
        </LinkButton>
      )}
    </>
  );
}
