import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const deviceText = defineMessages({
  en: {
    newVersion: "A new version is ready.",
    newVersionHelp: "Your games stay as they are.",
    update: "Update",
    later: "Later",
    noOffline: "At this address the app cannot work offline.",
    noOfflineHelp: (host: string) =>
      `That needs an address that starts with https. Your history belongs to ${host}. At any other address the app starts empty, and a backup moves the games there.`,
    installOnIos: "Put Svarta Maja on your home screen.",
    installOnMac: "Put Svarta Maja in the Dock.",
    safariErases: "Safari may erase games after a week without use.",
    addToHomeScreen: "Tap Share, then Add to Home Screen.",
    addToDock: "Choose File, then Add to Dock.",
    installFirst: "Do it before the first game: the installed app starts empty.",
    installAndMove: "The installed app starts empty, so take a backup here and restore it there.",
    gotIt: "Got it",
    unreadable: (records: number) => `${count(records, "saved item", "saved items")} cannot be opened.`,
    unreadableHelp: "Nothing has been thrown away.",
    details: "Details",
  },
  sv: {
    newVersion: "En ny version är klar.",
    newVersionHelp: "Dina partier ligger kvar som de är.",
    update: "Uppdatera",
    later: "Senare",
    noOffline: "På den här adressen fungerar appen inte utan nät.",
    noOfflineHelp: (host) =>
      `Det kräver en adress som börjar med https. Din historik hör till ${host}. På alla andra adresser börjar appen tom, och med en säkerhetskopia flyttar du partierna dit.`,
    installOnIos: "Lägg Svarta Maja på hemskärmen.",
    installOnMac: "Lägg Svarta Maja i Dock.",
    safariErases: "Safari kan radera partier efter en vecka utan att appen används.",
    addToHomeScreen: "Tryck på Dela och Lägg till på hemskärmen.",
    addToDock: "Välj Arkiv och Lägg till i Dock.",
    installFirst: "Gör det före första partiet: den installerade appen börjar tom.",
    installAndMove: "Den installerade appen börjar tom, så ta en säkerhetskopia här och återställ den där.",
    gotIt: "Okej",
    unreadable: (records) => `${count(records, "sparad uppgift", "sparade uppgifter")} går inte att öppna.`,
    unreadableHelp: "Inget har kastats.",
    details: "Visa mer",
  },
});
