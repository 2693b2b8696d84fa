import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { mergePlayer } from "@/lib/commands/players";
import { isIn, type Scope } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { namesakesIn, type Players } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { knownApart, type KnownGroup, loadGroups } from "@/lib/storage/queries/groups";
import { loadPlayers } from "@/lib/storage/queries/players";
import { groupText } from "./messages";

const loadBoth = (db: Database): Promise<[KnownGroup[], Players]> => Promise.all([loadGroups(db), loadPlayers(db)]);

/** Offers to merge two players of one name in a group, as when two members have each added an Elsa. One pair at a time. */
export function NamesakeOffer({ scope }: { scope: Scope }): ReactNode {
  const text = useText(groupText);
  const live = useLive(loadBoth);
  const apart = useLocal(knownApart);
  const { save, problem } = useSave();
  if (!live?.ok) return null;
  const [groups, players] = live.value;
  const pair = groups
    .filter(({ id, watching }) => !watching && isIn(scope, { groupId: id }))
    .flatMap((group) =>
      namesakesIn(players, group.id).map((each) => ({ ...each, group, key: `${each.keep.id} ${each.alias.id}` })),
    )
    .find(({ key }) => !apart.includes(key));
  if (!pair) return null;
  const { keep, alias, group, key } = pair;
  const keepApart = (): void => knownApart.set([...apart, key]);

  function merged(sharedGame: unknown): void {
    if (sharedGame) keepApart();
    showToast({ text: (sharedGame ? text.satTogether : text.merged)(keep.name) });
  }

  const actions = (
    <>
      <Button onClick={() => save(() => mergePlayer(alias.id, keep.id), merged)}>{text.merge}</Button>
      <Button onClick={keepApart}>{text.twoPeople}</Button>
      {problem}
    </>
  );
  return (
    <Notice actions={actions}>
      <span className="wrap-anywhere">{text.namesakes(keep.name, group.name)}</span>
    </Notice>
  );
}
