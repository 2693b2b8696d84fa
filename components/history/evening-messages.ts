import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

/** One evening's page. */
export const eveningText = defineMessages({
  en: {
    noSuchEvening: "No games that evening",
    noSuchGame: "No such game in the example",
    noSuchHelp: "The games may have been deleted, or moved to another date.",
    toHistory: "To the history",
    noWinner: "No game was finished",
    underWay: "The evening is under way",
    undatedHelp: "These games belong to no evening. They count in the league for all time, as its oldest.",
    highlights: "Highlights",
    moons: (moons: number) => (moons === 1 ? "The moon" : `${moons} moons`),
    inDeal: (game: number, deal: number) => `Game ${game}, deal ${deal}`,
    queens: "Took the queen most",
    queenTimes: (times: number, deals: number, tied: boolean) =>
      `${count(times, "time", "times")}${tied ? " each" : ""} in ${count(deals, "deal", "deals")}`,
    comeback: "Biggest comeback",
    cameBack: (behind: number, deal: number, game: number) =>
      `${count(behind, "point", "points")} behind after deal ${deal}, and still won game ${game}`,
    closest: "Closest finish",
    wonBy: (margin: number, seconds: string[], game: number) =>
      margin === 0
        ? `A dead heat in game ${game}`
        : `${count(margin, "point", "points")} ahead of ${listOf("en", seconds)} in game ${game}`,
    games: "Games",
    winner: "winner",
    rankedBy: "Ranked by wins",
    wins: "Wins",
    share: "Share the evening",
    print: "Print the evening",
    placeAndNote: "Place and note",
    addNote: "Add a place or a note",
    editNote: "Change the place or note",
    place: "Place",
    note: "Note",
    placeTooLong: (max: number) => `A place can have at most ${max} characters.`,
    changeDateOf: (game: number) => `Change the date of game ${game}`,
  },
  sv: {
    noSuchEvening: "Inga partier den kvällen",
    noSuchGame: "Partiet finns inte i exemplet",
    noSuchHelp: "Partierna kan ha tagits bort, eller flyttats till ett annat datum.",
    toHistory: "Till historiken",
    noWinner: "Inget parti spelades klart",
    underWay: "Kvällen är i gång",
    undatedHelp: "De här partierna hör inte till någon kväll. De räknas som de äldsta i tabellen för alla år.",
    highlights: "Höjdpunkter",
    moons: (moons) => (moons === 1 ? "Månen" : `${moons} månar`),
    inDeal: (game, deal) => `Parti ${game}, giv ${deal}`,
    queens: "Tog damen oftast",
    queenTimes: (times, deals, tied) =>
      `${count(times, "gång", "gånger")}${tied ? " var" : ""} på ${count(deals, "giv", "givar")}`,
    comeback: "Största upphämtningen",
    cameBack: (behind, deal, game) => `Låg under med ${behind} poäng efter giv ${deal} och vann ändå parti ${game}`,
    closest: "Jämnaste slutet",
    wonBy: (margin, seconds, game) =>
      margin === 0 ? `Dött lopp i parti ${game}` : `${margin} poäng före ${listOf("sv", seconds)} i parti ${game}`,
    games: "Partier",
    winner: "vinnare",
    rankedBy: "Rangordnad efter vinster",
    wins: "Vinster",
    share: "Dela kvällen",
    print: "Skriv ut kvällen",
    placeAndNote: "Plats och anteckning",
    addNote: "Lägg till plats eller anteckning",
    editNote: "Ändra plats eller anteckning",
    place: "Plats",
    note: "Anteckning",
    placeTooLong: (max) => `En plats kan ha högst ${max} tecken.`,
    changeDateOf: (game) => `Ändra datum för parti ${game}`,
  },
});
