import { points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { NameError } from "@/lib/names";
import type { SaveError } from "@/lib/storage/queries/games";
import type { JobError } from "@/lib/workers/job";

export const problemText = defineMessages({
  en: {
    cannotOpen: "Your games cannot be opened",
    notSaved: "Not saved.",
    save(error: SaveError | JobError): string {
      switch (error.kind) {
        case "storage-unavailable":
          return `The browser will not open its storage (${error.detail}). Leave private browsing, or allow site data, and reload.`;
        case "storage-full":
          return "The device's storage is full. Free some space and try again.";
        case "storage-lost":
          return `The browser lost its connection to the storage (${error.detail}). Try again, or reload.`;
        case "storage-outdated":
          return "A newer version of the app is open in another tab. Reload to go on.";
        case "cancelled":
          return "It was cancelled.";
        case "worker-failed":
          return "A part of the app could not be fetched or run. Reload when you have a network.";
        case "too-new":
          return "This was saved by a newer version of the app. It is kept as it is, and opens once you update.";
        case "damaged":
          return "What was saved is damaged. It is kept as it is, and is part of every backup.";
        case "no-such-game":
          return "The game is not on this device.";
        case "different-games":
          return "This clashes with a different game that you have, so the two cannot be merged.";
        case "watch-only":
          return "This phone only watches, and cannot change that. Ask for an invitation to keep score.";
        case "not-owner":
          return "Only an owner can do that.";
        case "room-closed":
          return "This invitation has been withdrawn. Ask for a new one.";
        case "too-many-deals":
          return `A game holds at most ${error.max} deals.`;
        default:
          return "deal" in error
            ? `Deal ${error.deal} would no longer fit the rules that it was played under.`
            : "The change does not fit the game as it now stands.";
      }
    },
    name: (error: NameError) =>
      error.kind === "name-twice"
        ? `${error.name} is at the table twice. Add an initial to tell them apart.`
        : `A name can have at most ${error.max} characters.`,
    badNumber: ({ min, max }: { min: number; max: number }) => `Enter a whole number from ${points(min)} to ${max}.`,
    noteTooLong: (max: number) => `A note can have at most ${max} characters.`,
  },
  sv: {
    cannotOpen: "Dina partier går inte att öppna",
    notSaved: "Inte sparat.",
    save(error) {
      switch (error.kind) {
        case "storage-unavailable":
          return `Webbläsaren öppnar inte sin lagring (${error.detail}). Lämna privat läge eller tillåt webbplatsdata, och ladda om.`;
        case "storage-full":
          return "Enhetens lagring är full. Frigör utrymme och försök igen.";
        case "storage-lost":
          return `Webbläsaren tappade kontakten med lagringen (${error.detail}). Försök igen eller ladda om.`;
        case "storage-outdated":
          return "En nyare version av appen är öppen i en annan flik. Ladda om för att fortsätta.";
        case "cancelled":
          return "Det avbröts.";
        case "worker-failed":
          return "En del av appen gick inte att hämta eller köra. Ladda om när du har nät.";
        case "too-new":
          return "Det här sparades av en nyare version av appen. Det ligger kvar orört och går att öppna när du har uppdaterat.";
        case "damaged":
          return "Det som sparades är skadat. Det ligger kvar orört och följer med i varje säkerhetskopia.";
        case "no-such-game":
          return "Partiet finns inte på den här enheten.";
        case "different-games":
          return "Det här krockar med ett annat parti som du har, så de kan inte slås ihop.";
        case "watch-only":
          return "Den här telefonen tittar bara på och kan inte ändra det. Be om en inbjudan att föra protokoll.";
        case "not-owner":
          return "Det kan bara en ägare göra.";
        case "room-closed":
          return "Inbjudan är återkallad. Be om en ny.";
        case "too-many-deals":
          return `Ett parti rymmer högst ${error.max} givar.`;
        default:
          return "deal" in error
            ? `Giv ${error.deal} skulle inte längre stämma med reglerna den spelades med.`
            : "Ändringen passar inte partiet som det ser ut nu.";
      }
    },
    name: (error) =>
      error.kind === "name-twice"
        ? `${error.name} sitter vid bordet två gånger. Lägg till en initial för att skilja dem åt.`
        : `Ett namn får ha högst ${error.max} tecken.`,
    badNumber: ({ min, max }) => `Skriv ett heltal från ${points(min)} till ${max}.`,
    noteTooLong: (max) => `En anteckning får ha högst ${max} tecken.`,
  },
});
