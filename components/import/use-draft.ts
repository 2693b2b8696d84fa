import { useEffect, useMemo, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { sameJson } from "@/lib/json";
import { at } from "@/lib/lists";
import type { GameStatus } from "@/lib/protocol";
import { type Players, playersIn } from "@/lib/records";
import { lastGroup } from "@/lib/storage/queries/groups";
import { type Incoming, type Match, suggestMatches } from "@/lib/records/same-person";
import { type Choices, USUAL_SHORT } from "@/lib/transfer/spreadsheet/preview/plan";
import { type ImportDraft, type Preview, slipsLeft, usualChoices } from "@/lib/transfer/spreadsheet/preview/preview";
import { type Finding, overlapIn } from "@/lib/transfer/spreadsheet/preview/repeats";
import { keep, kept } from "./kept";

/** For the games that have no choice of their own. */
interface Defaults {
  date: string | null;
  short: GameStatus;
}

interface Changes {
  defaults: Defaults;
  groupId: string | null;
  own: Record<string, Choices>;
  matched?: { incoming: Incoming[]; matches: Match[] };
}

export interface DraftEditor {
  /** Those of the group that the games go to. */
  players: Players;
  setGroup: (groupId: string | null) => void;
  draft: ImportDraft;
  /** For each game, what that group has of it already. */
  findings: Finding[];
  /** For each game, how many rows that cannot have happened it would bring in. */
  slips: number[];
  defaults: Defaults;
  setDefaults: (defaults: Defaults) => void;
  setMatches: (matches: Match[]) => void;
  choose: (key: string, choices: Choices) => void;
}

/** Everything that the person has changed in the preview. It outlasts reading the file again, and a reload. */
export function useDraft({ games, people, overlaps }: Preview, everyone: Players): DraftEditor {
  const [changes, setChanges] = useState(
    (): Changes =>
      kept<Changes>("changes") ?? { defaults: { date: null, short: USUAL_SHORT }, groupId: lastGroup.get(), own: {} },
  );
  useEffect(() => keep("changes", changes), [changes]);
  const change = (part: Partial<Changes>): void => setChanges((old) => ({ ...old, ...part }));
  const { defaults, own, matched } = changes;
  const groupId = useGroups()?.every(({ id, watching }) => id !== changes.groupId || watching) ? null : changes.groupId;

  const players = useMemo(() => playersIn(everyone, groupId), [everyone, groupId]);
  const { findings, earlier } = useMemo(() => overlapIn(overlaps, groupId), [overlaps, groupId]);
  const suggested = useMemo(
    () => suggestMatches(people.incoming, players, people.tables, earlier),
    [people, players, earlier],
  );
  const matches = matched && sameJson(matched.incoming, people.incoming) ? matched.matches : suggested;
  const choices = games.map((game, index) => {
    const { key, status, isResult } = game;
    const usual = usualChoices(game, at(findings, index));
    return {
      ...usual,
      // Only the app's own file gives a status, and there a missing date is meant.
      date: usual.date ?? (status === null ? defaults.date : null),
      short: status ?? (isResult ? "finished" : defaults.short),
      ...own[key],
    };
  });

  return {
    draft: { games, people, overlaps, choices, matches, groupId },
    findings,
    players,
    slips: choices.map((choice, index) => (choice.include ? slipsLeft(at(games, index), choice) : 0)),
    defaults,
    setGroup: (chosen) => change({ groupId: chosen, matched: undefined }),
    setDefaults: (chosen) => change({ defaults: chosen }),
    setMatches: (chosen) => change({ matched: { incoming: people.incoming, matches: chosen } }),
    choose: (key, chosen) =>
      setChanges((old) => ({ ...old, own: { ...old.own, [key]: { ...old.own[key], ...chosen } } })),
  };
}
