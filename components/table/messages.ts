import { defineMessages } from "@/lib/i18n/language";

export const tableViewText = defineMessages({
  en: {
    title: "Table view",
    noGame: "No game to show yet",
    noGameHelp: "Start one, and it shows here in large figures.",
    scoreElsewhere: "Keep score in another window",
    fullScreen: "Full screen",
    target: (target: number) => `to ${target}`,
  },
  sv: {
    title: "Bordsvy",
    noGame: "Inget parti att visa än",
    noGameHelp: "Starta ett, så visas det här med stora siffror.",
    scoreElsewhere: "Räkna poäng i ett annat fönster",
    fullScreen: "Helskärm",
    target: (target) => `till ${target}`,
  },
});
