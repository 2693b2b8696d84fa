import { defineMessages } from "@/lib/i18n/language";

export const homeText = defineMessages({
  en: {
    tagline: "The score sheet for Hearts played with real cards.",
    promise: "You play. It adds up, says who deals and passes, and remembers every evening.",
    otherLanguage: "Svenska",
    inProgress: "Also in progress",
    continueAt: (deal: number) => `Continue with deal ${deal}`,
    followAt: (deal: number) => `Follow deal ${deal}`,
    needsAnswer: "Two versions: choose one",
    latest: "Latest games",
    allHistory: "All history",
  },
  sv: {
    tagline: "Protokollet för Hjärter med riktiga kort.",
    promise: "Ni spelar. Appen räknar, säger vem som ger och vart korten ska, och minns varje kväll.",
    otherLanguage: "English",
    inProgress: "Pågår också",
    continueAt: (deal) => `Fortsätt med giv ${deal}`,
    followAt: (deal) => `Följ giv ${deal}`,
    needsAnswer: "Två versioner: välj en",
    latest: "Senaste partierna",
    allHistory: "Hela historiken",
  },
});
