import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { type Career, isRated } from "@/lib/stats/league/career";
import type { HonourKey } from "@/lib/stats/league/honours";

type Tell = (times: number, of: number) => string;

/** A rating from few games has a question mark, as in chess. */
export function ratingText(player: Pick<Career, "games" | "rating">): string {
  return `${player.rating}${isRated(player) ? "" : "?"}`;
}

/** The league. */
export const leagueText = defineMessages({
  en: {
    tonight: "Tonight",
    tonightHint: "Tick who is here, and the app seats you",
    empty: "No players yet",
    emptyHelp: "Finish a game, and a league table appears here, with a page for everyone who played.",
    noGames: "No finished games",
    noGamesHelp: "The table counts finished games between named players.",
    period: "Period",
    allTime: "All time",
    sortBy: "Sort by",
    by: (column: string) => `By ${column.toLowerCase()}`,
    podium: "The top of the league",
    table: "League table",
    player: "Player",
    columns: { games: "Games", wins: "Wins", winRate: "Win rate", averagePlace: "Average place", rating: "Rating" },
    short: { games: "Games", wins: "Wins", winRate: "Rate", averagePlace: "Place", rating: "Rating" },
    ratingHelp: (average: number) =>
      `Your rating shows how often you finish ahead of others and how strong they are, and an average player has ${average}.`,
    byResults: "Most wins first, then best average place, until there are enough games for a rating.",
    placedLast: (games: number) => `Those with fewer than ${games} games come after the rest.`,
    share: "Share the table",
    lookingBack: "Looking back",
    reviewHint: "The champion and the best moments, to swipe through and share",
    recordsHint: "Every champion, and the all-time records",
    fewGames: (games: number) => `A question mark means a rating from fewer than ${games} games.`,
    yearHelp: "Each year starts afresh.",
    rivalries: "Rivalries",
    rivalriesHelp: "Games finished ahead of each other.",
    versus: (first: string, ahead: number, second: string, behind: number) =>
      `${first} ahead in ${count(ahead, "game", "games")}, ${second} in ${behind}`,
    level: (games: number) => `${games} level`,
    honours: "Honours",
    honour: {
      evenings: "Life of the party",
      streak: "Unstoppable",
      moons: "Moon shooter",
      queen: "The queen's favourite",
      dodger: "Artful dodger",
      clean: "Clean hands",
    } satisfies Record<HonourKey, string>,
    earned: {
      evenings: (times) => `Won ${count(times, "evening", "evenings")}`,
      streak: (times) => `${times} wins in a row`,
      moons: (times, of) => `${count(times, "moon", "moons")} in ${count(of, "deal", "deals")}`,
      queen: (times, of) => `The queen in ${times} of ${of} deals`,
      dodger: (times, of) => `The queen in just ${times} of ${of} deals`,
      clean: (times, of) => `No penalty card in ${times} of ${of} deals`,
    } satisfies Record<HonourKey, Tell>,
    others: "Not in the table",
    hidden: "Hidden",
    noFinished: "No finished game",
  },
  sv: {
    tonight: "I kväll",
    tonightHint: "Bocka för vilka som är här, så placerar appen er",
    empty: "Inga spelare än",
    emptyHelp: "Spela klart ett parti, så dyker en tabell upp här, med en sida för var och en som var med.",
    noGames: "Inga färdigspelade partier",
    noGamesHelp: "Tabellen räknar färdigspelade partier mellan spelare med namn.",
    period: "Period",
    allTime: "Alla år",
    sortBy: "Sortera efter",
    by: (column) => `Efter ${column.toLowerCase()}`,
    podium: "Toppen av tabellen",
    table: "Tabell",
    player: "Spelare",
    columns: {
      games: "Partier",
      wins: "Vinster",
      winRate: "Vinstandel",
      averagePlace: "Snittplats",
      rating: "Rating",
    },
    short: { games: "Partier", wins: "Vinst", winRate: "Andel", averagePlace: "Snitt", rating: "Rating" },
    ratingHelp: (average) =>
      `Ratingen visar hur ofta du slutar före andra och hur starka de är, och en genomsnittlig spelare har ${average}.`,
    byResults: "Flest vinster först, sedan bäst snittplats, tills partierna räcker till en rating.",
    placedLast: (games) => `De som har färre än ${games} partier står efter de andra.`,
    share: "Dela tabellen",
    lookingBack: "Tillbakablickar",
    reviewHint: "Mästaren och höjdpunkterna, att bläddra bland och dela",
    recordsHint: "Alla mästare och alla tiders rekord",
    fewGames: (games) => `Ett frågetecken betyder att ratingen bygger på färre än ${games} partier.`,
    yearHelp: "Varje år börjar om från början.",
    rivalries: "Rivaler",
    rivalriesHelp: "Partier där den ena slutat före den andra.",
    versus: (first, ahead, second, behind) =>
      `${first} före i ${count(ahead, "parti", "partier")}, ${second} i ${behind}`,
    level: (games) => `${games} lika`,
    honours: "Utmärkelser",
    honour: {
      evenings: "Kvällens stjärna",
      streak: "Ostoppbar",
      moons: "Månfarare",
      queen: "Damens favorit",
      dodger: "Hal som en ål",
      clean: "Rena händer",
    },
    earned: {
      evenings: (times) => `Vann ${count(times, "kväll", "kvällar")}`,
      streak: (times) => `${times} vinster i rad`,
      moons: (times, of) => `${count(times, "måne", "månar")} på ${count(of, "giv", "givar")}`,
      queen: (times, of) => `Damen i ${times} av ${of} givar`,
      dodger: (times, of) => `Damen i bara ${times} av ${of} givar`,
      clean: (times, of) => `Inga straffkort i ${times} av ${of} givar`,
    },
    others: "Utanför tabellen",
    hidden: "Dold",
    noFinished: "Inget färdigspelat parti",
  },
});
