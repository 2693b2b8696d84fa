import { defineMessages } from "@/lib/i18n/language";
import type { OpenError } from "./destination";

export const openText = defineMessages({
  en: {
    title: "Open a link",
    intro: "Got a link, a code or a file?",
    help: "An invitation, a game, a backup or an old score sheet. You see it before anything is saved.",
    link: "Link",
    pasteHere: "Paste the link here",
    open: "Open link",
    chooseFile: "Choose a file",
    scan: "Scan the code",
    aim: "Point the camera at the code on the other phone.",
    camera: "What the camera sees",
    noCamera: "The camera could not be started. Allow it in the browser's settings, or paste the link instead.",
    refusal(error: OpenError): string {
      switch (error.kind) {
        case "not-a-link":
          return "There is no link from Svarta Maja in that. Copy the whole link, and paste it here.";
        case "unreadable-file":
          return "The file could not be read. Choose it again.";
        case "bad-invitation":
          return {
            "cut-off": "The invitation is cut off. Copy all of it, or scan the code again.",
            wrong: "The invitation has been mistyped or altered on its way. Ask for it again.",
            "too-new": "The invitation was made by a newer version of the app. Update the app and open it again.",
          }[error.why];
        case "several-links":
          return "That holds links to several games or versions. Paste one at a time.";
        case "cut-off":
          return "The link is cut off. Copy all of it, or ask for it again.";
        case "damaged":
          return "The link has been altered or damaged on its way. Ask for a new one.";
        case "too-new":
          return "The link was made by a newer version of the app. Update the app and open it again.";
        case "too-large":
          return `That is too large: a link holds at most ${error.megabytes} MB.`;
        case "too-many-deals":
          return `The link's game is too long: a game holds at most ${error.max} deals.`;
        case "name-too-long":
          return `A name in the link is too long: it can have at most ${error.max} characters.`;
        case "note-too-long":
          return `A note in the link is too long: it can have at most ${error.max} characters.`;
      }
    },
  },
  sv: {
    title: "Öppna en länk",
    intro: "Fått en länk, kod eller fil?",
    help: "En inbjudan, ett parti, en säkerhetskopia eller ett gammalt protokoll. Du får se det innan något sparas.",
    link: "Länk",
    pasteHere: "Klistra in länken här",
    open: "Öppna länken",
    chooseFile: "Välj en fil",
    scan: "Skanna koden",
    aim: "Rikta kameran mot koden på den andra telefonen.",
    camera: "Det kameran ser",
    noCamera:
      "Kameran gick inte att starta. Tillåt den i webbläsarens inställningar, eller klistra in länken i stället.",
    refusal(error) {
      switch (error.kind) {
        case "not-a-link":
          return "Där finns ingen länk från Svarta Maja. Kopiera hela länken och klistra in den här.";
        case "unreadable-file":
          return "Filen gick inte att läsa. Välj den igen.";
        case "bad-invitation":
          return {
            "cut-off": "Inbjudan är avklippt. Kopiera hela, eller skanna koden igen.",
            wrong: "Inbjudan har skrivits fel eller ändrats på vägen. Be om den igen.",
            "too-new": "Inbjudan är gjord med en nyare version av appen. Uppdatera appen och öppna den igen.",
          }[error.why];
        case "several-links":
          return "Där finns länkar till flera partier eller versioner. Klistra in en i taget.";
        case "cut-off":
          return "Länken är avklippt. Kopiera hela, eller be att få den igen.";
        case "damaged":
          return "Länken har ändrats eller skadats på vägen. Be om en ny.";
        case "too-new":
          return "Länken är gjord med en nyare version av appen. Uppdatera appen och öppna den igen.";
        case "too-large":
          return `Det är för stort: en länk rymmer högst ${error.megabytes} MB.`;
        case "too-many-deals":
          return `Partiet i länken är för långt: ett parti rymmer högst ${error.max} givar.`;
        case "name-too-long":
          return `Ett namn i länken är för långt: det får ha högst ${error.max} tecken.`;
        case "note-too-long":
          return `En anteckning i länken är för lång: den får ha högst ${error.max} tecken.`;
      }
    },
  },
});
