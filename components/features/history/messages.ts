import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { RankBy } from "@/lib/records";

/** What History and Players share. */
export const statisticsText = defineMessages({
  en: {
    evenings: "Evenings",
    league: "The league",
    rankedBy: {
      points: "Ranked by points for places",
      wins: "Ranked by wins",
      averagePlace: "Ranked by average place",
      rating: "Ranked by rating",
    } satisfies Record<RankBy, string>,
    leads: (names: string[]) => `${listOf("en", names)} ${names.length > 1 ? "lead" : "leads"}`,
    placeAverage: (place: string) => `average place ${place}`,
    review: (period: string) => `${period} in review`,
    recordBook: "Record book",
    seeExample: "Look around in an example",
    example: "Example",
    exampleHelp: "Made-up players and games. None of it is saved.",
    leaveExample: "Leave the example",
    importSheet: "Import old score sheets",
    reading: "Reading the history…",
    counting: "Going through the games…",
    failed: "The statistics could not be worked out. Your games are still here. Reload to try again.",
    unreadable: (games: number) =>
      `${count(games, "game", "games")} could not be read, and ${games === 1 ? "is" : "are"} left out here. Nothing is erased: everything is still included in a backup.`,
  },
  sv: {
    evenings: "Kvällar",
    league: "Tabellen",
    rankedBy: {
      points: "Rangordnad efter placeringspoäng",
      wins: "Rangordnad efter vinster",
      averagePlace: "Rangordnad efter snittplats",
      rating: "Rangordnad efter rating",
    },
    leads: (names) => `${listOf("sv", names)} leder`,
    placeAverage: (place) => `snittplats ${place}`,
    review: (period) => `Så var ${period}`,
    recordBook: "Rekordboken",
    seeExample: "Se dig om i ett exempel",
    example: "Exempel",
    exampleHelp: "Påhittade spelare och partier. Inget av det sparas.",
    leaveExample: "Lämna exemplet",
    importSheet: "Importera gamla protokoll",
    reading: "Läser historiken…",
    counting: "Går igenom partierna…",
    failed: "Statistiken gick inte att räkna fram. Dina partier finns kvar. Ladda om och försök igen.",
    unreadable: (games) =>
      `${count(games, "parti", "partier")} gick inte att läsa och är inte med här. Inget är raderat: allt följer med i en säkerhetskopia.`,
  },
});
