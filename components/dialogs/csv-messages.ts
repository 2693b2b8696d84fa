import { defineMessages } from "@/lib/i18n/language";

export const csvText = defineMessages({
  en: {
    game: "Download as CSV",
    history: "Download all games as CSV",
    hint: "For Excel and other spreadsheets",
    making: "Writing the file…",
    failed: "No file was made.",
    notLoaded: "This part of the app could not be fetched. Reload, and try again.",
    noGames: "There are no games to download yet.",
    downloaded: (name: string) => `Downloaded ${name}.`,
    oneColumn: "Does Excel put everything in one column?",
    again: { ";": "Get it for Swedish Excel", ",": "Get it for English Excel" },
    unreadable: (games: number) => `Damaged games left out: ${games}. A backup holds them.`,
    tooLarge: "It is too large to import again: use a backup for that.",
  },
  sv: {
    game: "Ladda ner som CSV",
    history: "Ladda ner alla partier som CSV",
    hint: "För Excel och andra kalkylprogram",
    making: "Skriver filen…",
    failed: "Ingen fil skapades.",
    notLoaded: "Den här delen av appen gick inte att hämta. Ladda om och försök igen.",
    noGames: "Det finns inga partier att ladda ner än.",
    downloaded: (name) => `${name} har laddats ner.`,
    oneColumn: "Lägger Excel allt i en kolumn?",
    again: { ";": "Hämta för svenskt Excel", ",": "Hämta för engelskt Excel" },
    unreadable: (games) => `Skadade partier som inte kom med: ${games}. De finns i säkerhetskopian.`,
    tooLarge: "Filen är för stor för att importeras igen: använd en säkerhetskopia till det.",
  },
});
