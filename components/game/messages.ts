import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const gameText = defineMessages({
  en: {
    game: "Game",
    deal: (number: number) => `Deal ${number}`,
    afterDeal: (number: number) => `After deal ${number}`,
    dealView: "Deal",
    resultView: "Result",
    sheetView: "Sheet",
    view: "View",
    menu: "Game menu",
    tapToCorrect: "Tap a deal to correct it",
    saved: (line: string) => `${line} saved.`,
    totals: (totals: string) => `Totals: ${totals}.`,
    next: (deal: number, dealer: string, pass: string) => `Deal ${deal} is next: ${dealer} deals, ${pass}.`,
    savedElsewhere: (deal: number) =>
      `Deal ${deal} was saved differently in another tab. Save this one too, and you will be asked which is right.`,
    dropMine: "Drop this one",
    notHere: "This game is not here",
    notHereHelp:
      "Games live on the device and in the browser where they were played. Ask for a shared link to it, or restore a backup.",
    unreadable: "This game cannot be opened",
    deleted: "This game has been deleted",
    deletedHelp: "You can find it under Recently deleted in Settings.",
    restore: "Put it back",
    playAgain: "Play again",
    share: "Share the result",
    reopen: "Reopen the game",
    minutes: (minutes: number) => count(minutes, "minute", "minutes"),
    abandoned: "No winner this time",
    continued: "The totals went on to a new table",
  },
  sv: {
    game: "Parti",
    deal: (number) => `Giv ${number}`,
    afterDeal: (number) => `Efter giv ${number}`,
    dealView: "Giv",
    resultView: "Resultat",
    sheetView: "Protokoll",
    view: "Vy",
    menu: "Partimeny",
    tapToCorrect: "Tryck på en giv för att rätta den",
    saved: (line) => `${line} är sparad.`,
    totals: (totals) => `Summor: ${totals}.`,
    next: (deal, dealer, pass) => `Nästa är giv ${deal}: ${dealer} ger, ${pass}.`,
    savedElsewhere: (deal) =>
      `Giv ${deal} sparades annorlunda i en annan flik. Spara den här också, så får du välja vilken som stämmer.`,
    dropMine: "Släng den här",
    notHere: "Partiet finns inte här",
    notHereHelp:
      "Partier finns på den enhet och i den webbläsare där de spelades. Be om en delad länk till det, eller återställ en säkerhetskopia.",
    unreadable: "Partiet går inte att öppna",
    deleted: "Partiet är borttaget",
    deletedHelp: "Det ligger bland de nyligen borttagna partierna i Inställningar.",
    restore: "Lägg tillbaka",
    playAgain: "Spela igen",
    share: "Dela resultatet",
    reopen: "Öppna partiet igen",
    minutes: (minutes) => count(minutes, "minut", "minuter"),
    abandoned: "Ingen vinnare den här gången",
    continued: "Poängen följde med till ett nytt bord",
  },
});

export const resultText = defineMessages({
  en: { toNewTable: "To the new table" },
  sv: { toNewTable: "Till det nya bordet" },
});
