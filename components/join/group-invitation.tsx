import { useRouter } from "next/navigation";
import { type ReactNode, useCallback, useState } from "react";
import { GroupBanner } from "@/components/features/groups/banner";
import { peopleInGroup, useKnownAnswer, WhichOne } from "@/components/features/live/which-one";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { claimSeat, joinGroup } from "@/lib/commands/sharing/membership";
import { useText } from "@/lib/i18n/use-text";
import { protectStorage } from "@/lib/platform/device";
import type { Database } from "@/lib/storage/database";
import { loadGroups } from "@/lib/storage/queries/groups";
import { loadMembership } from "@/lib/storage/rooms";
import { type Invitation, isOwner } from "@/lib/sync";
import type { GroupPreview } from "@/lib/sync/preview";
import { joinText } from "./messages";

type Props = GroupPreview & { invitation: Invitation; children: ReactNode };

export function GroupInvitation({ group, players, invitation, children }: Props): ReactNode {
  const text = useText(joinText);
  const router = useRouter();
  const { save, problem } = useSave();
  const people = peopleInGroup(players);
  const answered = useKnownAnswer(group.id, people);
  const [chosen, choose] = useState<string>();
  const owner = chosen ?? answered;
  const here = useLive(
    useCallback((db: Database) => Promise.all([loadGroups(db), loadMembership(db, group.id)]), [group.id]),
  );
  const [groups, membership] = here?.ok ? here.value : [];
  const known = groups?.find(({ id }) => id === group.id);

  function join(): void {
    if (owner !== null) claimSeat(group.id, owner, people);
    void protectStorage();
    // In the invitation's place, so that the secret leaves the address bar and Back.
    save(
      () => joinGroup(group, invitation),
      () => router.replace(`/groups/?id=${group.id}`),
    );
  }

  const footer = (
    <>
      {problem}
      <Button look="primary" size="large" onClick={join}>
        {text.join}
      </Button>
    </>
  );
  return (
    <Screen title={text.groupTitle} back="/" footer={here && footer}>
      <GroupBanner name={group.name} players={players}>
        {isOwner(invitation) ? text.toOwn : invitation.role === "score" ? text.toScore : text.toWatch}
      </GroupBanner>
      {!known ? (
        <p className="help">{text.whatComes}</p>
      ) : membership?.room === invitation.roomId ? (
        <Notice>{text.member}</Notice>
      ) : (
        <Notice tone="warning">{text.again(known.name)}</Notice>
      )}
      <WhichOne people={people} value={owner} onChange={choose} />
      {children}
    </Screen>
  );
}
