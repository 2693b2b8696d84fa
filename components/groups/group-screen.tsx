import { CloudOff, Download, FolderInput, KeyRound, LogOut, Pencil, Smartphone, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { GroupBanner } from "@/components/features/groups/banner";
import { NamesakeOffer } from "@/components/features/groups/namesakes";
import { LeagueGlance } from "@/components/features/history/league-glance";
import { liveText } from "@/components/features/live/messages";
import { ClaimSeat, peopleInGroup, useKeptAnswer, WhichOneDialog } from "@/components/features/live/which-one";
import { Screen } from "@/components/shell/screen";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useGiveFile } from "@/components/ui/use-give-file";
import { useJob } from "@/components/ui/use-job";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { distinctPlayers } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import type { GroupSafety } from "@/lib/storage/queries/group-safety";
import { loadPlayersIn } from "@/lib/storage/queries/players";
import { isBehind } from "@/lib/storage/queries/room-state";
import { isOwner } from "@/lib/sync";
import { exportGroup } from "@/lib/workers/backup";
import { BringDialog, RenameDialog } from "./bring-dialogs";
import { GroupChanges } from "./changes/group-changes";
import { LatestEvening } from "./latest-evening";
import { pageText } from "./messages";
import { CloseRoomDialog, LeaveDialog } from "./parting-dialogs";
import { RoleMenu } from "./roles";
import { Sharing, useInviting } from "./sharing";

function ExportItem({ id, name }: GroupSafety): ReactNode {
  const text = useText(pageText);
  const problems = useText(problemText);
  const job = useJob();
  const [outcome, setOutcome] = useState<ReactNode>(null);
  const { give, forget, given, notice } = useGiveFile();

  async function make(): Promise<void> {
    forget();
    setOutcome(null);
    const made = await job.run((options) => exportGroup(id, options));
    if (!made.ok)
      return setOutcome(made.error.kind !== "cancelled" && <Notice tone="error">{problems.save(made.error)}</Notice>);
    const part =
      name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "") || "group";
    const file = new File([made.value], made.value.name.replace(/(?=\d{4}-)/, `${part}-`), { type: made.value.type });
    give(file);
  }

  return (
    <div>
      <MenuItem icon={Download} label={text.export} hint={text.exportHint} onClick={() => void make()} />
      <div aria-live="polite" className="wrap-anywhere not-empty:px-[10px] not-empty:pb-[10px]">
        {job.progress(text.exporting) || outcome || notice}
        {given && <Notice>{given.shared ?? text.exported(given.file.name)}</Notice>}
      </div>
    </div>
  );
}

type GroupDialog = { name: "bring" | "rename" | "which-one" | "leave" } | { name: "renew" | "erase"; room: string };

export function GroupScreen({ group }: { group: GroupSafety }): ReactNode {
  const text = useText(pageText);
  const common = useText(commonText);
  const { whichOne } = useText(liveText);
  const { id, name, games, watching, membership, room } = group;
  const live = useLive(useCallback((db: Database) => loadPlayersIn(db, id), [id]));
  const players = live?.ok ? distinctPlayers(live.value).filter(({ hidden }) => !hidden) : [];
  const people = peopleInGroup(players);
  const owner = useKeptAnswer(id, people);
  // The standings and the changes would be worked out anew for each batch of a history that is being fetched.
  const [fetched, setFetched] = useState(false);
  if (!fetched && !(room?.stage === "open" && isBehind(room))) setFetched(true);
  const [inviting, setInviting] = useInviting(group);
  const [dialog, show] = useState<GroupDialog | null>(null);
  const close = (): void => show(null);

  return (
    <Screen title={text.group} tab="play" back="/groups/" wide>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:gap-x-6">
        <div className="flex flex-col gap-3">
          <GroupBanner name={name} players={players}>
            {common.games(games)} · {text.players(players.length)}
          </GroupBanner>
          <Sharing
            group={group}
            inviting={inviting}
            onInviting={setInviting}
            question={<ClaimSeat roomOrGroup={id} people={people} />}
          />
          <NamesakeOffer scope={id} />
          {fetched && games > 0 && (
            <>
              <LeagueGlance group={group} />
              <LatestEvening group={group} />
            </>
          )}
        </div>
        <div className="flex flex-col gap-4">
          <Menu>
            {!watching && (
              <MenuItem
                icon={FolderInput}
                label={text.bring}
                hint={text.bringHint}
                onClick={() => show({ name: "bring" })}
              />
            )}
            {!watching && <MenuItem icon={Pencil} label={text.rename} onClick={() => show({ name: "rename" })} />}
            {/* The invitation asks this itself. */}
            {membership && people.length > 0 && !inviting && (
              <MenuItem
                icon={Smartphone}
                label={whichOne}
                hint={people.find(({ key }) => key === owner)?.name}
                onClick={() => show({ name: "which-one" })}
              />
            )}
            <ExportItem {...group} />
          </Menu>
          {fetched && <GroupChanges group={group} />}
          {room?.stage === "open" && <RoleMenu key={room.id} group={id} room={room} />}
          <Menu>
            {room?.stage === "open" && isOwner(room.invitation) && (
              <>
                <MenuItem
                  icon={KeyRound}
                  label={text.closing.renew.title}
                  hint={text.renewHint}
                  onClick={() => show({ name: "renew", room: room.id })}
                />
                <MenuItem
                  icon={CloudOff}
                  danger
                  label={text.closing.erase.title}
                  onClick={() => show({ name: "erase", room: room.id })}
                />
              </>
            )}
            <MenuItem
              icon={membership ? LogOut : Trash2}
              danger
              label={membership ? text.leave : text.remove}
              onClick={() => show({ name: "leave" })}
            />
          </Menu>
        </div>
      </div>
      {dialog?.name === "bring" && <BringDialog group={group} onClose={close} />}
      {dialog?.name === "rename" && <RenameDialog group={group} onClose={close} />}
      {dialog?.name === "which-one" && <WhichOneDialog group={id} onClose={close} />}
      {dialog?.name === "leave" && <LeaveDialog group={group} onClose={close} />}
      {dialog && "room" in dialog && <CloseRoomDialog room={dialog.room} how={dialog.name} onClose={close} />}
    </Screen>
  );
}
