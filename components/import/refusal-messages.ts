import { defineMessages } from "@/lib/i18n/language";
import type { SpreadsheetError } from "@/lib/transfer/spreadsheet/types";

/** A file can also fail before it is read: gone from the disk, or the reader's code not to be had. */
export type ReadError = SpreadsheetError | { kind: "unreadable" } | { kind: "worker-failed" };

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export const refusalText = defineMessages({
  en: {
    nothingImported: "Nothing was imported.",
    why(error: ReadError): string {
      switch (error.kind) {
        case "empty":
          return "The sheet is empty.";
        case "unreadable":
        case "worker-failed":
          return "The file could not be opened. Reload the page and choose it again.";
        case "too-large":
          return `A score sheet can be at most ${megabytes(error.max)}. Split it into several files.`;
        case "too-large-unpacked":
          return `The workbook unpacks to more than ${megabytes(error.max)}. Save the tab with the scores as CSV.`;
        case "too-many-cells":
          return `The sheet spans too many cells (the limit is ${error.max / 1e6} million). Copy the scores and paste them here.`;
        case "too-many-rows":
          return `A score sheet can have at most ${error.max.toLocaleString("en")} rows. Split it into several files.`;
        case "too-many-columns":
          return `A score sheet can have at most ${error.max.toLocaleString("en")} columns. Copy those with the scores and paste them here.`;
        case "other-format":
          return {
            "other-json":
              "This is neither a spreadsheet nor a complete export from BG Stats. Export it again, or save the scores as CSV.",
            "other-games": "This export from BG Stats has no play of Hearts with a score for everyone.",
            "old-excel":
              "This is an old or password-protected Excel file. Save it as .xlsx or CSV, without a password.",
            "other-zip": "This is not a workbook from Excel or LibreOffice. From Numbers, export it as .xlsx or CSV.",
            backup: "This looks like a backup, not a score sheet. Choose it under “Open a link” instead.",
            binary: "This is not a spreadsheet. Photos and PDFs cannot be read: use CSV, TSV, .xlsx or .ods.",
          }[error.format];
        case "damaged-workbook":
          return "The workbook is damaged or cut off. Open it in your spreadsheet program and save it again.";
        case "damaged-export":
          return `This file from Svarta Maja is cut off or has been changed at row ${error.line}. Export it again, or put that row right.`;
        case "too-new":
          return "This file comes from a newer version of Svarta Maja. Update the app, and try again.";
        case "no-scores":
          return "No Hearts scores were found. If they are there, say below what each column holds.";
        case "too-many-players":
          return `A game in the sheet has ${error.players} players, and a table seats at most ${error.max}. Leave out any column that is not a player's.`;
        case "too-many-deals":
          return `A game in the sheet has more than ${error.max} deals, which is the limit. If it is several games, number the deals from 1 in each.`;
        case "name-too-long":
          return `A name can have at most ${error.max} characters: “${error.name}…”.`;
        case "note-too-long":
          return `A note can have at most ${error.max} characters.`;
        case "bad-rules":
          return "These rules cannot be played.";
      }
    },
  },
  sv: {
    nothingImported: "Inget importerades.",
    why(error) {
      switch (error.kind) {
        case "empty":
          return "Protokollet är tomt.";
        case "unreadable":
        case "worker-failed":
          return "Filen gick inte att öppna. Ladda om sidan och välj den igen.";
        case "too-large":
          return `Ett protokoll får vara högst ${megabytes(error.max)}. Dela upp det i flera filer.`;
        case "too-large-unpacked":
          return `Arbetsboken är större än ${megabytes(error.max)} uppackad. Spara fliken med poängen som CSV.`;
        case "too-many-cells":
          return `Bladet sträcker sig över för många celler (gränsen är ${error.max / 1e6} miljoner). Kopiera poängen och klistra in dem här.`;
        case "too-many-rows":
          return `Ett protokoll får ha högst ${error.max.toLocaleString("sv")} rader. Dela upp det i flera filer.`;
        case "too-many-columns":
          return `Ett protokoll får ha högst ${error.max.toLocaleString("sv")} kolumner. Kopiera dem som har poängen och klistra in dem här.`;
        case "other-format":
          return {
            "other-json":
              "Det här är varken ett kalkylblad eller en fullständig export från BG Stats. Exportera igen, eller spara poängen som CSV.",
            "other-games": "Exporten från BG Stats har inget parti Hearts med poäng för alla.",
            "old-excel":
              "Det här är en gammal eller lösenordsskyddad Excel-fil. Spara den som .xlsx eller CSV, utan lösenord.",
            "other-zip":
              "Det här är ingen arbetsbok från Excel eller LibreOffice. Från Numbers exporterar du den som .xlsx eller CSV.",
            backup:
              "Det här ser ut som en säkerhetskopia, inte ett protokoll. Välj den under ”Öppna en länk” i stället.",
            binary:
              "Det här är inget kalkylblad. Foton och PDF-filer går inte att läsa: använd CSV, TSV, .xlsx eller .ods.",
          }[error.format];
        case "damaged-workbook":
          return "Arbetsboken är skadad eller ofullständig. Öppna den i ditt kalkylprogram och spara den igen.";
        case "damaged-export":
          return `Filen från Svarta Maja är ofullständig eller har ändrats på rad ${error.line}. Exportera den igen, eller rätta raden.`;
        case "too-new":
          return "Filen kommer från en nyare version av Svarta Maja. Uppdatera appen och försök igen.";
        case "no-scores":
          return "Inga poäng från Hjärter hittades. Om de finns där kan du ange nedan vad varje kolumn innehåller.";
        case "too-many-players":
          return `Ett parti i protokollet har ${error.players} spelare, och ett bord rymmer högst ${error.max}. Välj bort de kolumner som inte är spelare.`;
        case "too-many-deals":
          return `Ett parti i protokollet har fler än ${error.max} givar, och där går gränsen. Om det är flera partier, numrera givarna från 1 i vart och ett.`;
        case "name-too-long":
          return `Ett namn får ha högst ${error.max} tecken: ”${error.name}…”.`;
        case "note-too-long":
          return `En anteckning får ha högst ${error.max} tecken.`;
        case "bad-rules":
          return "De här reglerna går inte att spela med.";
      }
    },
  },
});
