import { Shuffle, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { ShownGroupPicker } from "@/components/features/groups/group-picker";
import { groupText } from "@/components/features/groups/messages";
import { NamesakeOffer } from "@/components/features/groups/namesakes";
import { RepeatNotice } from "@/components/features/repeats/repeat-notice";
import { Menu, MenuItem } from "@/components/ui/menu";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { shownGroup } from "@/lib/storage/queries/groups";
import { leagueText } from "../league-messages";

/** Above the league. On a phone with no group it shows nothing. */
export function GroupBar(): ReactNode {
  return (
    <>
      <ShownGroupPicker />
      <RepeatNotice />
      <NamesakeOffer scope={useLocal(shownGroup)} />
    </>
  );
}

export function ClubLinks(): ReactNode {
  const text = useText(groupText);
  const league = useText(leagueText);
  return (
    <div className="mx-auto w-full max-w-xl">
      <Menu>
        <MenuItem icon={UsersRound} label={text.groups} hint={text.groupsHint} href="/groups/" />
        <MenuItem icon={Shuffle} label={league.tonight} hint={league.tonightHint} href="/tonight/" />
      </Menu>
    </div>
  );
}
