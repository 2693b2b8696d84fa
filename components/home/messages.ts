import { defineMessages } from "@/lib/i18n/language";

export const homeText = defineMessages({
  en: {
    tagline: "The score sheet for Hearts played with real cards.",
    promise: "You play. It adds up, says who deals and passes, and remembers every evening.",
    otherLanguage: "Svenska",
    openLink: "Open a link",
    groups: "Groups",
    inProgress: "Also in progress",
    latest: "Latest games",
    allHistory: "All history",
  },
  sv: {
    tagline: "Protokollet för Hjärter med riktiga kort.",
    promise: "Ni spelar. Appen räknar, säger vem som ger och vart korten ska, och minns varje kväll.",
    otherLanguage: "English",
    openLink: "Öppna en länk",
    groups: "Sällskap",
    inProgress: "Pågår också",
    latest: "Senaste partierna",
    allHistory: "Hela historiken",
  },
});
