import { count, dayName } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { BackupError } from "@/lib/transfer/backup/backup";
import type { ChangeKind, Detail } from "@/lib/transfer/backup/changes";

export type FileError = BackupError | { kind: "unreadable-file" };
type ChangeWords = Record<ChangeKind, (number: number) => string>;

/** What a text gains at its end, or null if it changes in any other way. */
function addition({ from, to }: { from: string; to: string }): string | null {
  return to.startsWith(from) ? to.slice(from.length).replace(/^[\s/]+/, "") : null;
}

export const restoreText = defineMessages({
  en: {
    choose: "Restore from a backup",
    chooseHint: "Adds to the games that are here",
    title: "Restore",
    reading: "Reading the backup…",
    restoring: "Restoring…",
    madeOn: (when: string) => `Backup made ${when}`,
    willChange: "What will change",
    keeps: "No game is erased.",
    nothingNew: "Everything in this backup is already here.",
    nothingElse: "Everything else in this backup is already here.",
    bringBack: "Bring back?",
    bringBackHelp: (games: number) =>
      `The backup holds ${count(games, "game", "games")} that you have deleted or erased here.`,
    chooseAll: "Choose all",
    chooseNone: "Choose none",
    sameGames: (games: number): string => (games === 1 ? "The same game?" : "The same games?"),
    sameGamesHelp: (games: number) =>
      `${count(games, "game", "games")} in the backup ${games === 1 ? "has" : "have"} the same players and points as here.`,
    countOnce: (games: number): string => (games === 1 ? "Count it once" : "Count them once"),
    settings: "Language, theme and screen, where you have made no choice here",
    confirm: "Restore",
    restored: "The backup has been restored",
    toHistory: "To the history",
    samePerson: "The same person?",
    samePersonHelp: "These names are both here and in the backup, as different players.",
    isOne: (name: string) => `${name} is one person`,
    areOne: (name: string, other: string) => `${name} and ${other} are one person`,
    unchanged: "Nothing was changed.",
    change: {
      newGames: (games) => count(games, "new game", "new games"),
      updatedGames: (games) => `Later deals or edits in ${count(games, "game", "games")}`,
      deletedGames: (games) => `${count(games, "game", "games")} under Recently deleted`,
      removedGames: (games) => `${count(games, "game", "games")} to Recently deleted, as in the backup`,
      forks: (games) => `${count(games, "game", "games")} where the copies disagree: open to choose which is right`,
      separateGames: (games) => `${count(games, "game", "games")} that cannot be merged, added beside the one here`,
      returnedGames: (games) => `${count(games, "game", "games")} back in the history`,
      repeats: (games) => `${count(games, "game", "games")} that you already have, counted once`,
      betterCopies: (games) => `${count(games, "game", "games")} where the backup's fuller or corrected copy counts`,
      nearRepeats: (games) => `${count(games, "game", "games")} nearly like yours: counted once until you answer`,
      players: (players) => count(players, "new player", "new players"),
      matchedPlayers: (players) => `${count(players, "player", "players")} matched with yours`,
      editedPlayers: (players) => `Changes to ${count(players, "player", "players")}`,
      editedEvenings: (evenings) => `Changes to the place or note of ${count(evenings, "evening", "evenings")}`,
      editedHouseRules: (sets) => `Changes to ${count(sets, "set", "sets")} of house rules`,
      evenings: (evenings) => `Place or note for ${count(evenings, "evening", "evenings")}`,
      houseRules: (sets) => `${count(sets, "set", "sets")} of house rules`,
      groups: (groups) => count(groups, "group", "groups"),
      editedSeasons: (seasons) => `Changes to ${count(seasons, "season", "seasons")}`,
      seasons: (seasons) => count(seasons, "season", "seasons"),
      unreadable: (records) => `${count(records, "record", "records")} that cannot be used, kept unchanged`,
    } satisfies ChangeWords,
    detail(detail: Exclude<Detail, { kind: "game" }>): string {
      switch (detail.kind) {
        case "player-renamed":
        case "rules-renamed":
          return `${detail.name} is renamed ${detail.other}`;
        case "player-merged":
          return `${detail.name} is merged into ${detail.other}`;
        case "player-separated":
          return `${detail.name} is no longer merged into ${detail.other}`;
        case "player-recoloured":
          return `${detail.name} gets another colour`;
        case "rules-changed":
          return `${detail.name} gets other rules`;
        case "rules-deleted":
        case "season-deleted":
          return `${detail.name} is deleted`;
        case "rules-returned":
        case "season-returned":
          return `${detail.name} comes back`;
        case "season-changed":
          return `${detail.name} gets another name, other dates or another ranking`;
        case "place":
        case "note": {
          const [what, added] = [`${dayName("en", detail.night)}: the ${detail.kind}`, addition(detail)];
          if (added !== null) return `${what} ${detail.from ? "also says" : "becomes"} “${added}”`;
          return `${what} “${detail.from}” ${detail.to ? `becomes “${detail.to}”` : "is taken away"}`;
        }
      }
    },
    refusal(error: FileError): string {
      switch (error.kind) {
        case "backup-too-large":
          return `The file is too large. A backup can be at most ${error.maxMb} MB.`;
        case "backup-too-new":
          return "The backup was made by a newer version of the app. Update the app, then try again.";
        case "backup-empty":
          return "The file is empty. Download or send it again.";
        case "not-a-backup":
          return "The file is not a Svarta Maja backup. Look for one whose name starts with svarta-maja. Spreadsheets and exports from BG Stats go under “Open a link”.";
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
    keeps: "Inget parti raderas.",
    nothingNew: "Allt i säkerhetskopian finns redan här.",
    nothingElse: "Allt annat i säkerhetskopian finns redan här.",
    bringBack: "Ta tillbaka?",
    bringBackHelp: (games) =>
      `Säkerhetskopian har ${count(games, "parti", "partier")} som du har tagit bort eller raderat här.`,
    chooseAll: "Välj alla",
    chooseNone: "Välj inga",
    sameGames: (games) => (games === 1 ? "Samma parti?" : "Samma partier?"),
    sameGamesHelp: (games) =>
      `${count(games, "parti", "partier")} i säkerhetskopian har samma spelare och poäng som här.`,
    countOnce: (games) => (games === 1 ? "Räkna det en gång" : "Räkna dem en gång"),
    settings: "Språk, utseende och skärm, där du inte har valt själv",
    confirm: "Återställ",
    restored: "Säkerhetskopian är återställd",
    toHistory: "Till historiken",
    samePerson: "Samma person?",
    samePersonHelp: "De här namnen finns både här och i säkerhetskopian, som olika spelare.",
    isOne: (name) => `${name} är en och samma person`,
    areOne: (name, other) => `${name} och ${other} är samma person`,
    unchanged: "Inget har ändrats.",
    change: {
      newGames: (games) => count(games, "nytt parti", "nya partier"),
      updatedGames: (games) => `Senare givar eller ändringar i ${count(games, "parti", "partier")}`,
      deletedGames: (games) => `${count(games, "parti", "partier")} under Nyligen borttagna`,
      removedGames: (games) => `${count(games, "parti", "partier")} till Nyligen borttagna, som i kopian`,
      forks: (games) => `${count(games, "parti", "partier")} där kopiorna skiljer sig: öppna och välj vad som stämmer`,
      separateGames: (games) => `${count(games, "parti", "partier")} som inte kan slås ihop och läggs bredvid`,
      returnedGames: (games) => `${count(games, "parti", "partier")} tillbaka i historiken`,
      repeats: (games) => `${count(games, "parti", "partier")} som du redan har räknas en gång`,
      betterCopies: (games) => `${count(games, "parti", "partier")} där kopians längre eller rättade version räknas`,
      nearRepeats: (games) => `${count(games, "parti", "partier")} som liknar dina: räknas en gång tills du svarar`,
      players: (players) => count(players, "ny spelare", "nya spelare"),
      matchedPlayers: (players) => `${players} spelare paras ihop med dina`,
      editedPlayers: (players) => `Ändringar för ${players} spelare`,
      editedEvenings: (evenings) => `Ändrad plats eller anteckning för ${count(evenings, "kväll", "kvällar")}`,
      editedHouseRules: (sets) => `Ändringar i ${count(sets, "uppsättning", "uppsättningar")} husregler`,
      evenings: (evenings) => `Plats eller anteckning för ${count(evenings, "kväll", "kvällar")}`,
      houseRules: (sets) => `${count(sets, "uppsättning", "uppsättningar")} husregler`,
      groups: (groups) => count(groups, "sällskap", "sällskap"),
      editedSeasons: (seasons) => `Ändringar i ${count(seasons, "säsong", "säsonger")}`,
      seasons: (seasons) => count(seasons, "säsong", "säsonger"),
      unreadable: (records) => `${count(records, "post", "poster")} som inte går att använda men sparas ändå`,
    },
    detail(detail) {
      switch (detail.kind) {
        case "player-renamed":
        case "rules-renamed":
          return `${detail.name} byter namn till ${detail.other}`;
        case "player-merged":
          return `${detail.name} slås ihop med ${detail.other}`;
        case "player-separated":
          return `${detail.name} skiljs från ${detail.other}`;
        case "player-recoloured":
          return `${detail.name} får en annan färg`;
        case "rules-changed":
          return `${detail.name} får andra regler`;
        case "rules-deleted":
        case "season-deleted":
          return `${detail.name} tas bort`;
        case "rules-returned":
        case "season-returned":
          return `${detail.name} kommer tillbaka`;
        case "season-changed":
          return `${detail.name} får nytt namn, nya datum eller ny rangordning`;
        case "place":
        case "note": {
          const what = `${dayName("sv", detail.night)}: ${detail.kind === "place" ? "platsen" : "anteckningen"}`;
          const added = addition(detail);
          if (added !== null) return `${what} ${detail.from ? "får tillägget" : "blir"} ”${added}”`;
          return `${what} ”${detail.from}” ${detail.to ? `blir ”${detail.to}”` : "tas bort"}`;
        }
      }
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
          return "Filen är ingen säkerhetskopia från Svarta Maja. Leta efter en vars namn börjar med svarta-maja. Kalkylblad och exporter från BG Stats väljer du under ”Öppna en länk”.";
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
