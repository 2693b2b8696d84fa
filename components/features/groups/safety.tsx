import {
  CloudDownload,
  CloudUpload,
  Eye,
  KeyRound,
  type LucideIcon,
  ShieldCheck,
  Smartphone,
  Unplug,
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

/** What is safe on the relay and what still waits, in a line. */
export function useSafety({ games, membership, room, waiting }: GroupSafety): {
  icon: LucideIcon;
  words: string;
  safe: boolean;
} {
  const text = useText(groupText);
  const unsafe = (icon: LucideIcon, words: string): ReturnType<typeof useSafety> => ({ icon, words, safe: false });
  if (!membership || !room) return unsafe(Smartphone, text.onlyHere);
  if (room.stage !== "open") return unsafe(Unplug, room.why === "renewed" ? text.renewed : text.deleted);
  if (isBehind(room)) return unsafe(CloudDownload, text.behind);
  if (membership.watching) return { icon: Eye, words: text.watching, safe: true };
  const kept = membership.elsewhere;
  const sent = Math.max(games - waiting.games, 0);
  if (waiting.all > 0)
    return unsafe(CloudUpload, `${text.waiting(waiting.games)} ${kept && sent > 0 ? text.safe(sent) : ""}`.trim());
  return kept ? { icon: ShieldCheck, words: text.allSafe(games), safe: true } : unsafe(KeyRound, text.notSafeYet);
}

/** A group in a menu, as the way to its page. */
export function GroupItem({ group }: { group: GroupSafety }): ReactNode {
  const { icon, words } = useSafety(group);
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
