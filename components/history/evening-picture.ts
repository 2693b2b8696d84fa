import type { EveningOutcome } from "@/components/features/history/use-evening";
import { nightText } from "@/components/features/rounds/messages";
import { pointsText, reasonsOf } from "@/components/features/rounds/standings";
import type { TableWords } from "@/components/features/share/pictures/table";
import { figureText } from "@/lib/i18n/figures";
import { isolated, listOf } from "@/lib/i18n/format";
import type { Language } from "@/lib/i18n/language";
import { at, groupBy } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import type { Highlights } from "@/lib/stats/highlights";
import { personOf } from "@/lib/stats/people";
import { eveningText } from "./evening-messages";

interface SharedEvening extends EveningOutcome {
  games: readonly GameSummary[];
  /** The date and the place. */
  day: string;
  /** How many games and deals. */
  length: string;
  highlights?: Highlights;
}

function notesOf(language: Language, { games, people, highlights }: SharedEvening): TableWords["notes"] {
  if (!highlights) return [];
  const text = eveningText[language];
  const { moons, queens, comeback, closest } = highlights;
  const names = (keys: (string | undefined)[]): string[] =>
    keys.flatMap((key) => (key ? isolated(personOf(people, key).name) : []));
  const who = (...keys: (string | undefined)[]): string => listOf(language, names(keys));
  const numberOf = (id: string): number => 1 + games.findIndex((game) => game.id === id);
  const shooters = [...groupBy(moons, (moon) => who(moon.who, moon.partner))].map(([name, { length }]) =>
    length > 1 ? `${name} (${length})` : name,
  );
  return [
    moons.length > 0 && { title: text.moons(moons.length), text: shooters.join(", ") },
    queens && {
      title: text.queens,
      text: `${who(...queens.who)} · ${text.queenTimes(queens.times, queens.deals, queens.who.length > 1)}`,
    },
    comeback && {
      title: text.comeback,
      text: `${who(comeback.who, comeback.partner)} · ${text.cameBack(comeback.behind, comeback.afterDeal, numberOf(comeback.gameId))}`,
    },
    closest && {
      title: text.closest,
      text: `${who(...closest.winners)} · ${text.wonBy(closest.margin, names(closest.seconds), numberOf(closest.gameId))}`,
    },
  ].flatMap((note) => note || []);
}

/** An evening as its picture and its text tell it. The place goes along, but the note stays on the phone. */
export function eveningWords(language: Language, evening: SharedEvening): TableWords {
  const text = eveningText[language];
  const { club } = evening;
  const night = nightText[language];
  return {
    headline: evening.verdict ?? text.noWinner,
    day: evening.day,
    facts: club ? evening.length : `${evening.length} · ${text.rankedBy}`,
    column: club ? night.points : text.wins,
    standings: evening.standings.map((row, index) => {
      const points = club && pointsText(language, at(club.rows, index).points);
      return {
        seat: personOf(evening.people, row.key),
        rank: row.rank,
        total: points ?? String(row.wins),
        told: points ? `${points} ${night.pointsWord}` : figureText[language].wins(row.wins),
        won: row.rank === 1,
        feat: reasonsOf(language, row),
      };
    }),
    notes: notesOf(language, evening),
  };
}
