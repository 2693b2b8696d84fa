import type { Unreadable } from "@/lib/commands/files/backup";
import { localDateTime } from "@/lib/dates";
import { count, dayName } from "@/lib/i18n/format";
import { defineMessages, type Language } from "@/lib/i18n/language";
import type { RecordList } from "@/lib/records";

/** "Friday 18 December, 21:40", for the middle of a sentence: there Swedish writes the day in lower case. */
export function momentName(language: Language, moment: number): string {
  const { date, time } = localDateTime(moment);
  const day = dayName(language, date);
  return `${language === "sv" ? day.toLowerCase() : day}, ${time}`;
}

export const settingsText = defineMessages({
  en: {
    general: "General",
    language: "Language",
    theme: "Theme",
    auto: "Automatic",
    light: "Light",
    dark: "Dark",
    keepAwake: "Keep the screen awake",
    keepAwakeHint: {
      works: "While a game is being played",
      unsupported: "The browser cannot do that at this address",
      "old-ios": "Needs iOS 18.4. Until then, choose a longer Auto-Lock under Display & Brightness on the phone.",
    },

    backup: "Backup",
    backupHelp: "One file with all your games, to keep wherever you like.",
    lastBackup: (when: string) => `Last backup: ${when}`,
    noBackup: "No backup yet",

    device: "On this device",
    offline: "Works offline",
    offlineHint: "The whole app is on this device.",
    notOffline: "Does not work offline",
    notOfflineYet: "Not ready for offline use yet",
    notOfflineYetHint: "The app saves itself while there is a network.",
    install: "Install the app",
    installHint: "Opens from the home screen, without the address bar",

    inAndOut: "Score sheets",
    importSheet: "Import a score sheet",
    importHint: "From a spreadsheet or pasted cells",
    print: "Print a blank sheet",

    cleanUp: "Delete and erase",
    deleted: "Recently deleted",
    noneDeleted: "No deleted games",
    noneDeletedHelp: "A game that you delete waits here until you empty the list.",
    putBack: "Put it back",
    noDeals: "No deals",
    putBackGame: (game: string) => `Put it back: ${game}`,
    putBackAll: (games: number) => `Put back all ${games}`,
    isBack: "The game is back.",
    areBack: (games: number) => `${games} games are back.`,
    emptyList: "Empty the list",
    emptyWarning: (games: number) => `Erase ${count(games, "game", "games")} for good? This cannot be undone.`,
    eraseForGood: "Erase for good",
    eraseAll: "Erase all data",
    eraseAllWarning: "Every game, player, house rule and setting is erased from this device.",
    unsent:
      "Some of what was saved here has not been sent yet, and would be lost. Wait for a network, or make a backup first.",
    eraseWhere: "What should be erased?",
    where: {
      here: [
        "This device",
        "Your copy stays. It does not come back by itself, but a passkey or a link still opens it.",
      ],
      everywhere: [
        "Everywhere",
        "Your copy is deleted too, as soon as there is a network. Your other devices keep what they have until you erase them.",
      ],
    } satisfies Record<string, [string, string]>,
    noUndo: "I know that this cannot be undone",
    eraseEverything: "Erase everything",
    erased: "All data has been erased.",

    unreadableTitle: "Saved data that cannot be opened",
    unreadableHelp:
      "They are kept as they are and go into every backup. Restoring an earlier backup can bring a damaged game back.",
    andMore: (records: number) => `And ${records} more.`,
    record: {
      games: "Game",
      players: "Player",
      evenings: "Evening",
      houseRules: "House rules",
      groups: "Group",
      seasons: "Season",
    } satisfies Record<RecordList, string>,
    why: {
      damaged: "Damaged",
      "too-new": "From a newer version of the app: update to open it",
      "set-aside": "A copy that a restore could not use",
    } satisfies Record<Unreadable["why"], string>,
  },
  sv: {
    general: "Allmänt",
    language: "Språk",
    theme: "Utseende",
    auto: "Automatiskt",
    light: "Ljust",
    dark: "Mörkt",
    keepAwake: "Håll skärmen tänd",
    keepAwakeHint: {
      works: "Medan ett parti pågår",
      unsupported: "Webbläsaren kan inte det på den här adressen",
      "old-ios": "Kräver iOS 18.4. Välj tills vidare ett längre Autolås under Skärm och ljusstyrka i telefonen.",
    },

    backup: "Säkerhetskopia",
    backupHelp: "En enda fil med alla dina partier, att spara var du vill.",
    lastBackup: (when) => `Senaste kopia: ${when}`,
    noBackup: "Ingen säkerhetskopia än",

    device: "På den här enheten",
    offline: "Fungerar utan nät",
    offlineHint: "Hela appen finns på enheten.",
    notOffline: "Fungerar inte utan nät",
    notOfflineYet: "Fungerar inte utan nät än",
    notOfflineYetHint: "Appen sparar sig själv medan det finns nät.",
    install: "Installera appen",
    installHint: "Öppnas från hemskärmen, utan adressfält",

    inAndOut: "Protokoll",
    importSheet: "Importera ett protokoll",
    importHint: "Från ett kalkylblad eller inklistrade celler",
    print: "Skriv ut ett tomt protokoll",

    cleanUp: "Ta bort och radera",
    deleted: "Nyligen borttagna",
    noneDeleted: "Inga borttagna partier",
    noneDeletedHelp: "Ett parti som du tar bort ligger här tills du tömmer listan.",
    putBack: "Lägg tillbaka",
    noDeals: "Inga givar",
    putBackGame: (game) => `Lägg tillbaka: ${game}`,
    putBackAll: (games) => `Lägg tillbaka alla ${games}`,
    isBack: "Partiet är tillbaka.",
    areBack: (games) => `${games} partier är tillbaka.`,
    emptyList: "Töm listan",
    emptyWarning: (games) => `Radera ${count(games, "parti", "partier")} för gott? Det går inte att ångra.`,
    eraseForGood: "Radera för gott",
    eraseAll: "Radera alla data",
    eraseAllWarning: "Alla partier, spelare, husregler och inställningar raderas från den här enheten.",
    unsent:
      "En del av det som sparats här har inte skickats än och skulle gå förlorat. Vänta på nät, eller gör en säkerhetskopia först.",
    eraseWhere: "Vad ska raderas?",
    where: {
      here: [
        "Den här enheten",
        "Din kopia finns kvar. Den kommer inte tillbaka av sig själv, men går att öppna med lösennyckel eller länk.",
      ],
      everywhere: [
        "Överallt",
        "Din kopia raderas också, så fort det finns nät. Dina andra enheter behåller det de har tills du raderar dem.",
      ],
    },
    noUndo: "Jag vet att det inte går att ångra",
    eraseEverything: "Radera allt",
    erased: "Alla data är raderade.",

    unreadableTitle: "Sparade uppgifter som inte går att öppna",
    unreadableHelp:
      "De ligger kvar orörda och följer med i varje säkerhetskopia. Ett skadat parti kan komma tillbaka om du återställer en äldre kopia.",
    andMore: (records) => `Och ${records} till.`,
    record: {
      games: "Parti",
      players: "Spelare",
      evenings: "Kväll",
      houseRules: "Husregler",
      seasons: "Säsong",
      groups: "Sällskap",
    },
    why: {
      damaged: "Skadad",
      "too-new": "Från en nyare version av appen: uppdatera för att öppna",
      "set-aside": "En kopia som inte gick att använda vid återställning",
    },
  },
});
