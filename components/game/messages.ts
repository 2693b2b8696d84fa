import { defineMessages } from "@/lib/i18n/language";

export const gameText = defineMessages({
  en: {
    afterDeal: (number: number) => `After deal ${number}`,
    dealView: "Deal",
    resultView: "Result",
    sheetView: "Sheet",
    view: "View",
    menu: "Game menu",
    bigTotals: "Big totals",
    tapToCorrect: "Tap a deal to correct it",
    savedElsewhere: (deal: number) =>
      `Deal ${deal} was saved differently in another tab. Save this one too, and you will be asked which is right.`,
    dropMine: "Drop this one",
    playAgain: "Play again",
    share: "Share the result",
    reopen: "Reopen the game",
    abandoned: "No winner this time",
    continued: "The totals went on to a new table",
    toNewTable: "To the new table",
  },
  sv: {
    afterDeal: (number) => `Efter giv ${number}`,
    dealView: "Giv",
    resultView: "Resultat",
    sheetView: "Protokoll",
    view: "Vy",
    menu: "Partimeny",
    bigTotals: "Stora siffror",
    tapToCorrect: "Tryck på en giv för att rätta den",
    savedElsewhere: (deal) =>
      `Giv ${deal} sparades annorlunda i en annan flik. Spara den här också, så får du välja vilken som stämmer.`,
    dropMine: "Släng den här",
    playAgain: "Spela igen",
    share: "Dela resultatet",
    reopen: "Öppna partiet igen",
    abandoned: "Ingen vinnare den här gången",
    continued: "Poängen följde med till ett nytt bord",
    toNewTable: "Till det nya bordet",
  },
});
