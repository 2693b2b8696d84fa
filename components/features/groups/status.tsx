import {
  CloudCheck,
  CloudDownload,
  CloudUpload,
  Eye,
  type LucideIcon,
  Smartphone,
  Unplug,
  UsersRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { type GroupSafety, loadGroupSafety } from "@/lib/storage/queries/group-safety";
import { isBehind } from "@/lib/storage/queries/room-state";
import { groupText } from "./messages";

interface Status {
  icon: LucideIcon;
  words: string;
  upToDate?: boolean;
}

/** Whether a group is shared and up to date, in a line. Only a phone that is `connected` can know the latter. */
export function useGroupStatus({ games, membership, room, waiting }: GroupSafety, connected = false): Status {
  const text = useText(groupText);
  if (!membership || !room) return { icon: Smartphone, words: text.onlyHere };
  if (room.stage !== "open") return { icon: Unplug, words: room.why === "renewed" ? text.renewed : text.deleted };
  if (isBehind(room)) return { icon: CloudDownload, words: text.behind };
  if (membership.watching) return { icon: Eye, words: text.watching, upToDate: connected };
  if (waiting.all > 0) return { icon: CloudUpload, words: text.waiting(waiting.games) };
  return connected
    ? { icon: CloudCheck, words: text.upToDate(games), upToDate: true }
    : { icon: UsersRound, words: text.shared(games) };
}

/** A group in a menu, as the way to its page. */
export function GroupItem({ group }: { group: GroupSafety }): ReactNode {
  const { icon, words } = useGroupStatus(group);
  return <MenuItem icon={icon} label={group.name} hint={words} href={`/groups/?id=${group.id}`} />;
}

/** Says which groups this phone no longer hears from. */
export function ShutOut(): ReactNode {
  const text = useText(groupText);
  const live = useLive(loadGroupSafety);
  const closed = live?.ok ? live.value.filter(({ room }) => room?.stage === "closed") : [];
  return closed.map(({ id, name, room }) => (
    <Notice key={id} tone="warning" actions={<LinkButton href={`/groups/?id=${id}`}>{text.toGroup}</LinkButton>}>
      <b className="wrap-anywhere">{name}:</b> {room?.why === "renewed" ? text.renewed : text.deleted}
    </Notice>
  ));
}
