import type { Changes } from "@/lib/commands/restore";
import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { BackupError } from "@/lib/transfer/backup/backup";

export type FileError = BackupError | { kind: "unreadable-file" };
type ChangeWords = Record<keyof Changes, (number: number) => string>;

export const restoreText = defineMessages({
  en: {
    choose: "Restore from a backup",
    chooseHint: "Adds to the games that are here",
    title: "Restore",
    reading: "Reading the backup…",
    restoring: "Restoring…",
    madeOn: (when: string) => `Backup made ${when}`,
    willChange: "What will change",
    keeps: "Nothing that is here already is erased.",
    nothingNew: "Everything in this backup is already here.",
    confirm: "Restore",
    restored: "The backup has been restored",
    toHistory: "To the history",
    samePerson: "The same person?",
    samePersonHelp: "These names are both here and in the backup, as different players.",
    isOne: (name: string) => `${name} is one person`,
    unchanged: "Nothing was changed.",
    change: {
      newGames: (games) => count(games, "new game", "new games"),
      updatedGames: (games) => `Later deals or edits in ${count(games, "game", "games")}`,
      deletedGames: (games) => `${count(games, "game", "games")} under Recently deleted`,
      removedGames: (games) =>
        `${count(games, "game here", "games here")} will move to Recently deleted, as in the backup`,
      forks: (games) => `${count(games, "game", "games")} where the copies disagree: open to choose which is right`,
      separateGames: (games) => `${count(games, "game", "games")} that cannot be merged, added beside the one here`,
      players: (players) => count(players, "player", "players"),
      evenings: (evenings) => `Place or note for ${count(evenings, "evening", "evenings")}`,
      houseRules: (sets) => `${count(sets, "set", "sets")} of house rules`,
      unreadable: (records) => `${count(records, "record", "records")} that cannot be used, kept unchanged`,
    } satisfies ChangeWords,
    refusal(error: FileError): string {
      switch (error.kind) {
        case "backup-too-large":
          return `The file is too large. A backup can be at most ${error.maxMb} MB.`;
        case "backup-too-new":
          return "The backup was made by a newer version of the app. Update the app, then try again.";
        case "backup-empty":
          return "The file is empty. Download or send it again.";
        case "not-a-backup":
          return "The file is not a Svarta Maja backup. Look for one whose name starts with svarta-maja.";
        case "backup-cut-off":
          return "The backup is cut off before its end. Download or send it again.";
        case "backup-damaged":
          return "The backup is damaged, perhaps by a program that saved it again. Try the original, or an earlier one.";
        case "unreadable-file":
          return "The file could not be read. Save it to this device, then choose it again.";
      }
    },
  },
  sv: {
    choose: "Återställ från en säkerhetskopia",
    chooseHint: "Läggs till partierna som finns här",
    title: "Återställ",
    reading: "Läser säkerhetskopian…",
    restoring: "Återställer…",
    madeOn: (when) => `Säkerhetskopia från ${when}`,
    willChange: "Det här ändras",
    keeps: "Inget som redan finns här raderas.",
    nothingNew: "Allt i säkerhetskopian finns redan här.",
    confirm: "Återställ",
    restored: "Säkerhetskopian är återställd",
    toHistory: "Till historiken",
    samePerson: "Samma person?",
    samePersonHelp: "De här namnen finns både här och i säkerhetskopian, som olika spelare.",
    isOne: (name) => `${name} är en och samma person`,
    unchanged: "Inget har ändrats.",
    change: {
      newGames: (games) => count(games, "nytt parti", "nya partier"),
      updatedGames: (games) => `Senare givar eller ändringar i ${count(games, "parti", "partier")}`,
      deletedGames: (games) => `${count(games, "parti", "partier")} under Nyligen borttagna`,
      removedGames: (games) => `${count(games, "parti", "partier")} här flyttas till Nyligen borttagna, som i kopian`,
      forks: (games) => `${count(games, "parti", "partier")} där kopiorna skiljer sig: öppna och välj vad som stämmer`,
      separateGames: (games) => `${count(games, "parti", "partier")} som inte kan slås ihop och läggs bredvid`,
      players: (players) => `${players} spelare`,
      evenings: (evenings) => `Plats eller anteckning för ${count(evenings, "kväll", "kvällar")}`,
      houseRules: (sets) => `${count(sets, "uppsättning", "uppsättningar")} husregler`,
      unreadable: (records) => `${count(records, "post", "poster")} som inte går att använda men sparas ändå`,
    },
    refusal(error) {
      switch (error.kind) {
        case "backup-too-large":
          return `Filen är för stor. En säkerhetskopia får vara högst ${error.maxMb} MB.`;
        case "backup-too-new":
          return "Säkerhetskopian är gjord av en nyare version av appen. Uppdatera appen och försök igen.";
        case "backup-empty":
          return "Filen är tom. Ladda ner eller skicka den igen.";
        case "not-a-backup":
          return "Filen är ingen säkerhetskopia från Svarta Maja. Leta efter en vars namn börjar med svarta-maja.";
        case "backup-cut-off":
          return "Säkerhetskopian är avklippt före slutet. Ladda ner eller skicka den igen.";
        case "backup-damaged":
          return "Säkerhetskopian är skadad, kanske av ett program som sparat om den. Prova originalet eller en äldre.";
        case "unreadable-file":
          return "Filen gick inte att läsa. Spara den på den här enheten och välj den igen.";
      }
    },
  },
});
