import { useMemo, useState } from "react";
import { commonText } from "@/lib/i18n/common";
import { listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { tonight } from "@/lib/platform/clock";
import type { GameSummary } from "@/lib/protocol";
import type { Players, Seat } from "@/lib/records";
import { eveningPeople, everyoneAt, type People, personOf } from "@/lib/stats/people";
import type { EveningStanding } from "@/lib/stats/standings-by-wins";

const verdictText = defineMessages({
  en: {
    wonEvening: (names: string[]) => `${listOf("en", names)} ${names.length > 1 ? "shared" : "won"} the evening`,
    leadsEvening: (names: string[]) => `${listOf("en", names)} ${names.length > 1 ? "lead" : "leads"} the evening`,
  },
  sv: {
    wonEvening: (names) => `${listOf("sv", names)} vann kvällen${names.length > 1 ? " tillsammans" : ""}`,
    leadsEvening: (names) => `${listOf("sv", names)} leder i kväll`,
  },
});

export interface Outcome {
  standings: EveningStanding[];
  people: People;
  winners: Seat[];
  isTonight: boolean;
  /** Who won the evening, or leads it while it lasts. Null until a game has been finished, and with no date. */
  verdict: string | null;
}

/** An evening's standings, with names. A family's result uses this alone, and so loads nothing of club nights. */
export function useOutcome(standings: EveningStanding[], games: readonly GameSummary[], players: Players): Outcome {
  const { guest } = useText(commonText);
  const text = useText(verdictText);
  const [thisNight] = useState(tonight);
  return useMemo(() => {
    const seated = everyoneAt(standings, games, players);
    const people = eveningPeople(seated, players, guest);
    const winners = standings
      .filter(({ rank }) => rank === 1 && games[0]?.night !== null)
      .map(({ key }) => personOf(people, key));
    const isTonight = games[0]?.night === thisNight;
    const names = winners.map((winner) => winner.name);
    const verdict = names.length === 0 ? null : isTonight ? text.leadsEvening(names) : text.wonEvening(names);
    return { standings, people, winners, isTonight, verdict };
  }, [standings, games, players, guest, text, thisNight]);
}
