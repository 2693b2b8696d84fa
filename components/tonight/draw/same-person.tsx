import { type ReactNode, useMemo } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useSave } from "@/components/ui/use-save";
import { mergePlayer } from "@/lib/commands/players";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { isThisEvening } from "@/lib/platform/clock";
import { useLocal } from "@/lib/platform/local-value";
import { type Namesakes, namesakesIn } from "@/lib/records/same-person";
import { satTogether } from "@/lib/stats/people";
import { knownApart } from "@/lib/storage/queries/groups";
import type { NextRound } from "@/lib/storage/queries/next-round";
import { drawText } from "./messages";

const keyOf = ({ keep, alias }: Namesakes): string => `${keep.id} ${alias.id}`;

/** Names that are only near are asked about if one is new tonight, and they did not come in one list. */
function isDoubtful({ keep, alias, near }: Namesakes): boolean {
  return !near || (isThisEvening(alias.editedAt) && keep.editedAt !== alias.editedAt);
}

/**
 * Asks about two who are here and may be one, as when two phones have each added a latecomer. Once they have shared a
 * table they can never be merged, so an equal name is `unanswered` and holds the draw.
 */
export function useSamePerson(
  { players, games, groupId }: NextRound,
  present: readonly string[],
): { question: ReactNode; unanswered: string | null } {
  const text = useText(drawText);
  const apart = useLocal(knownApart);
  const { save, problem } = useSave();
  const pairs = useMemo(() => {
    const here = new Map([...players].filter(([id]) => present.includes(id)));
    const haveMet = ({ keep, alias }: Namesakes): boolean =>
      games.some(({ roster }) => satTogether(roster, players, keep.id, alias.id));
    return groupId === null ? [] : namesakesIn(here, groupId).filter((pair) => isDoubtful(pair) && !haveMet(pair));
  }, [players, games, groupId, present]);
  const pair = pairs.find((each) => !apart.includes(keyOf(each)));
  if (!pair) return { question: null, unanswered: null };

  const { keep, alias, near } = pair;
  const keepApart = (): void => knownApart.set([...apart, keyOf(pair)]);
  const merge = (): void =>
    save(
      () => mergePlayer(alias.id, keep.id),
      (sharedGame) => sharedGame && keepApart(),
    );
  const actions = (
    <>
      <Button onClick={merge}>{text.same}</Button>
      <Button onClick={keepApart}>{text.notSame}</Button>
      {problem}
    </>
  );
  return {
    question: (
      <Notice tone="warning" actions={actions}>
        {text.isSame(isolated(keep.name), isolated(near ? alias.name : keep.name))}
      </Notice>
    ),
    unanswered: near ? null : keep.name,
  };
}
