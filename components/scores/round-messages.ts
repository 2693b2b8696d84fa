import { defineMessages } from "@/lib/i18n/language";

/** What the seating, the result and the evening's page share. */
export const roundText = defineMessages({
  en: {
    tonight: "Tonight",
    thatEvening: "That evening",
    nextGame: "Next game",
    table: (number: number) => `Table ${number}`,
    waiting: "Waiting",
    alsoHere: "Also here",
  },
  sv: {
    tonight: "I kväll",
    thatEvening: "Den kvällen",
    nextGame: "Nästa parti",
    table: (number) => `Bord ${number}`,
    waiting: "Väntar",
    alsoHere: "Också här",
  },
});
