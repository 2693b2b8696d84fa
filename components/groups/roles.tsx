import { Crown, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Invite } from "@/components/features/live/invite";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { shareGroup } from "@/lib/commands/sharing/membership";
import { useText } from "@/lib/i18n/use-text";
import type { Room } from "@/lib/storage/queries/room-state";
import { isOwner, newInvitation } from "@/lib/sync";
import { pageText } from "./messages";

interface RoleProps {
  group: string;
  room: Room;
}

function StartAfreshDialog({ group, room, onClose }: RoleProps & { onClose: () => void }): ReactNode {
  const { afresh } = useText(pageText);
  const { save, problem } = useSave();
  const start = (): void =>
    save(
      () => shareGroup(group, newInvitation("group"), room.id),
      () => showToast({ text: afresh.done }),
    );
  const footer = (
    <>
      {problem}
      <Button look="primary" size="large" onClick={start}>
        {afresh.action}
      </Button>
    </>
  );
  return (
    <Dialog title={afresh.title} footer={footer} onClose={onClose}>
      <p className="px-1">{afresh.help}</p>
    </Dialog>
  );
}

/** An owner can make another. A member can carry the group on when every owner is gone. */
export function RoleMenu({ group, room }: RoleProps): ReactNode {
  const { owner, afresh } = useText(pageText);
  const [shown, setShown] = useState(false);
  const [show, close] = [(): void => setShown(true), (): void => setShown(false)];
  if (room.invitation.role === "watch") return null;
  const owns = isOwner(room.invitation);
  const words = owns ? owner : afresh;
  return (
    <>
      <Menu>
        <MenuItem icon={owns ? Crown : RefreshCw} label={words.title} hint={words.hint} onClick={show} />
      </Menu>
      {shown && !owns && <StartAfreshDialog group={group} room={room} onClose={close} />}
      {shown && owns && (
        <Dialog title={owner.title} onClose={close} tall>
          <p className="px-1">{owner.help}</p>
          <Invite invitation={room.invitation} as="owner" />
        </Dialog>
      )}
    </>
  );
}
