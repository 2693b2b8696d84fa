import { points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { Doubt, Way } from "./pad";

export const resultText = defineMessages({
  en: {
    title: "Add a result",
    date: "Date",
    badDate: "Give today's date or an earlier one, or leave it empty.",
    numbers: "The paper shows",
    ways: { final: "Final totals", points: "Points per deal", running: "Running totals" } satisfies Record<Way, string>,
    total: "Total",
    totalFor: (name: string) => `Total for ${name}`,
    pointsFor: (name: string, deal: number) => `Points for ${name} in deal ${deal}`,
    addPlayer: "Add a player",
    remove: (name: string) => `Remove ${name}`,
    nextDeal: "Next deal",
    dealsSoFar: "Deals so far",
    changeDeal: (deal: number) => `Change deal ${deal}`,
    needsTotal: "Every player needs a total. Remove anyone who did not play.",
    needsDeal: "Type the points of at least one deal.",
    doubt(doubt: Doubt): string {
      if (doubt.kind === "totals")
        return `The totals add up to ${points(doubt.sum)}, which is not a multiple of ${doubt.step}.`;
      const { deal, slip } = doubt;
      return slip.kind === "wrong-sum"
        ? `Deal ${deal} adds up to ${points(slip.sum)}, but a deal has ${points(slip.expected)}.`
        : `The cards cannot give the points of deal ${deal}.`;
    },
    save: "Save the result",
    saveAnyway: "Save as written",
    saved: (outcome: string) => `Saved: ${outcome}.`,
    goOn: "Go on with the next game.",
    same: "Your history had this game already, so it counts once.",
    near: "It is nearly the same as a game that you have. History will ask which is right.",
    begun: "Someone has begun to score this game, so the result was not saved.",
  },
  sv: {
    title: "Lägg till ett resultat",
    date: "Datum",
    badDate: "Ange en dag som har varit, eller lämna fältet tomt.",
    numbers: "På papperet står",
    ways: { final: "Slutsummor", points: "Poäng per giv", running: "Löpande summor" },
    total: "Summa",
    totalFor: (name) => `Summa för ${name}`,
    pointsFor: (name, deal) => `Poäng för ${name} i giv ${deal}`,
    addPlayer: "Lägg till spelare",
    remove: (name) => `Ta bort ${name}`,
    nextDeal: "Nästa giv",
    dealsSoFar: "Givar hittills",
    changeDeal: (deal) => `Ändra giv ${deal}`,
    needsTotal: "Alla spelare behöver en summa. Ta bort den som inte var med.",
    needsDeal: "Skriv in poängen för minst en giv.",
    doubt(doubt) {
      if (doubt.kind === "totals")
        return `Tillsammans blir det ${points(doubt.sum)}, men varje giv ger ${doubt.step} poäng. Kontrollera siffrorna.`;
      const { deal, slip } = doubt;
      return slip.kind === "wrong-sum"
        ? `Giv ${deal} blir ${points(slip.sum)} poäng, men en giv ger ${points(slip.expected)}.`
        : `Korten kan inte ge poängen i giv ${deal}.`;
    },
    save: "Spara resultatet",
    saveAnyway: "Spara som det står",
    saved: (outcome) => `Sparat: ${outcome}.`,
    goOn: "Fortsätt med nästa parti.",
    same: "Partiet fanns redan i historiken och räknas en gång.",
    near: "Det är nästan likadant som ett parti du har. Historiken frågar vilket som stämmer.",
    begun: "Någon har börjat föra protokoll för partiet, så resultatet sparades inte.",
  },
});
