"use client";

import { Plus } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { groupText } from "@/components/features/groups/messages";
import { GroupItem } from "@/components/features/groups/status";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Menu } from "@/components/ui/menu";
import { useText } from "@/lib/i18n/use-text";
import type { Result } from "@/lib/result";
import { watchSteadily } from "@/lib/storage/changes";
import type { StorageError } from "@/lib/storage/errors";
import { type GroupSafety, loadGroupSafety } from "@/lib/storage/queries/group-safety";
import { NewGroupDialog } from "./bring-dialogs";
import { GroupScreen } from "./group-screen";
import { pageText } from "./messages";

function GroupList({ groups, onNew }: { groups: readonly GroupSafety[]; onNew: () => void }): ReactNode {
  const text = useText(pageText);
  const newGroup = (
    <Button look="primary" size="large" icon={Plus} onClick={onNew}>
      {text.newGroup}
    </Button>
  );
  if (groups.length === 0) {
    return (
      <EmptyState title={text.intro} text={text.introHelp}>
        {newGroup}
      </EmptyState>
    );
  }
  return (
    <>
      <Menu>
        {groups.map((group) => (
          <GroupItem key={group.id} group={group} />
        ))}
      </Menu>
      {newGroup}
    </>
  );
}

const SHOWN = ["groups", "summaries", "memberships", "rooms", "outbox"] as const;

/** The groups on this phone, or with `?id=` one of them. */
export function GroupsRoute(): ReactNode {
  const text = useText(groupText);
  const query = useSearchParams();
  const id = query.get("id");
  const [live, setLive] = useState<Result<GroupSafety[], StorageError>>();
  // The count of games has to move while a history is being fetched.
  useEffect(() => watchSteadily(SHOWN, loadGroupSafety, setLive), []);
  const [making, setMaking] = useState(query.has("make"));
  const group = live?.ok ? live.value.find((each) => each.id === id) : undefined;
  if (group && making) setMaking(false);
  if (group) return <GroupScreen key={group.id} group={group} />;
  return (
    <Screen title={text.groups} tab="play" back="/" retrace>
      <Loaded live={live}>{(groups) => <GroupList groups={groups} onNew={() => setMaking(true)} />}</Loaded>
      {making && <NewGroupDialog onClose={() => setMaking(false)} />}
    </Screen>
  );
}
