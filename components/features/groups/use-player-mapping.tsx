import { type ReactNode, useMemo, useState } from "react";
import { WhoIsWho } from "@/components/features/players/who-is-who";
import { type PlayerMapping, mapPlayers } from "@/lib/commands/sharing/move-games";
import { useText } from "@/lib/i18n/use-text";
import type { GameSummary } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import type { Match } from "@/lib/records/same-person";
import { groupText } from "./messages";

/** Asks who is who when these games go to a group, or to none. An answer outlasts a change of games. */
export function usePlayerMapping(
  games: readonly Pick<GameSummary, "roster">[],
  players: Players | undefined,
  to: string | null,
): { mapping: PlayerMapping; question: ReactNode } {
  const text = useText(groupText);
  const [answers, setAnswers] = useState<ReadonlyMap<string, Match>>(new Map());
  const suggested = useMemo(() => mapPlayers(games, players ?? new Map(), to), [games, players, to]);
  const { incoming, candidates, tables } = suggested;
  const keyOf = (index: number): string => `${to} ${incoming[index]?.id}`;
  const matches = suggested.matches.map((match, index) => answers.get(keyOf(index)) ?? match);
  const answer = (given: Match[]): void =>
    setAnswers(new Map([...answers, ...given.map((match, index) => [keyOf(index), match] as const)]));
  return {
    mapping: { ...suggested, matches },
    question: incoming.length > 0 && candidates.size > 0 && (
      <section className="flex flex-col gap-2">
        <h3 className="px-1 display text-lg">{text.whoIsWho}</h3>
        <p className="-mt-1 help">{text.whoIsWhoHelp}</p>
        <WhoIsWho incoming={incoming} players={candidates} matches={matches} tables={tables} onChange={answer} />
      </section>
    ),
  };
}
