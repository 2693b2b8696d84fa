import type { ReactNode } from "react";
import { whoText } from "@/components/features/players/who-is-who";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { showToast } from "@/components/ui/toast";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { mergePlayer } from "@/lib/commands/players";
import { isIn, type Scope } from "@/lib/format";
import { useText } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { type Namesakes, namesakesIn } from "@/lib/records/same-person";
import { satTogether } from "@/lib/stats/people";
import type { Database } from "@/lib/storage/database";
import { knownApart, type KnownGroup, loadGroups } from "@/lib/storage/queries/groups";
import { loadPlayers } from "@/lib/storage/queries/players";
import { latestInGroup } from "@/lib/storage/queries/summaries";
import { groupText } from "./messages";

const RECENT = 200;

const keyOf = ({ keep, alias }: Namesakes): string => `${keep.id} ${alias.id}`;

/** A Jan and a Jon who have lately sat at one table are not asked about. */
async function loadNamesakes(db: Database): Promise<(Namesakes & { group: KnownGroup })[]> {
  const [groups, players] = await Promise.all([loadGroups(db), loadPlayers(db)]);
  const found = [];
  for (const group of groups.filter(({ watching }) => !watching)) {
    const pairs = namesakesIn(players, group.id);
    const games = pairs.some(({ near }) => near) ? await latestInGroup(db, group.id, RECENT) : [];
    const haveMet = ({ keep, alias }: Namesakes): boolean =>
      games.some(({ roster }) => satTogether(roster, players, keep.id, alias.id));
    found.push(...pairs.filter((pair) => !pair.near || !haveMet(pair)).map((pair) => ({ ...pair, group })));
  }
  return found;
}

/** Offers to merge two players of one name, or nearly, in a group, as when two members have each added an Elsa. One pair at a time. */
export function NamesakeOffer({ scope }: { scope: Scope }): ReactNode {
  const text = useText(groupText);
  const who = useText(whoText);
  const live = useLive(loadNamesakes);
  const apart = useLocal(knownApart);
  const { save, problem } = useSave();
  if (!live?.ok) return null;
  const pair = live.value.find((each) => isIn(scope, each.keep) && !apart.includes(keyOf(each)));
  if (!pair) return null;
  const { keep, alias, near, group } = pair;
  const keepApart = (): void => knownApart.set([...apart, keyOf(pair)]);

  function merged(sharedGame: unknown): void {
    if (sharedGame) keepApart();
    showToast({
      text: !sharedGame
        ? text.merged(keep.name)
        : near
          ? who.stayApart(alias.name, keep.name)
          : text.satTogether(keep.name),
    });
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
      <span className="wrap-anywhere">
        {near ? `${group.name}: ${who.isSame(alias.name, keep.name)}` : text.namesakes(keep.name, group.name)}
      </span>
    </Notice>
  );
}
