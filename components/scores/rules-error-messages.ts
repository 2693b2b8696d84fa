import type { RulesError } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised, count, points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

const EN_NUMBERS: Partial<Record<string, string>> = {
  players: "The number of players",
  values: "A card's value",
  moonValue: "The moon's value",
  target: "The target",
  maxDeals: "The number of deals",
  passCount: "The number of cards to pass",
  blind: "The number of cards in the blind",
};

const SV_NUMBERS: typeof EN_NUMBERS = {
  players: "Antalet spelare",
  values: "Ett korts värde",
  moonValue: "Månens värde",
  target: "Målet",
  maxDeals: "Antalet givar",
  passCount: "Antalet kort som skickas",
  blind: "Antalet kort i blinden",
};

function nameOf(numbers: typeof EN_NUMBERS, option: string): string | undefined {
  return Object.hasOwn(numbers, option) ? numbers[option] : undefined;
}

export const rulesErrorText = defineMessages({
  en: {
    /** Why the rules cannot be played, and what to do about it. */
    why(error: RulesError): string {
      switch (error.kind) {
        case "bad-option": {
          const number = nameOf(EN_NUMBERS, error.option);
          return number ? `${number} must be a whole number.` : `The rule “${error.option}” cannot be read.`;
        }
        case "out-of-range":
          return error.min === error.max
            ? `${EN_NUMBERS[error.option]} must be ${error.min} in this variant.`
            : `${EN_NUMBERS[error.option]} must be a whole number from ${points(error.min)} to ${error.max}.`;
        case "no-penalty-card":
          return "No card costs anything. Give at least one card a value above 0.";
        case "no-end":
          return "The game would never end. Set a target or a number of deals.";
        case "valued-card-removed":
          return `The ${cardText.en.name(error.card)} has a value but is taken out. Put it back, or make it worth 0.`;
        case "uneven-deck":
          return `${count(Math.max(error.cards, 0), "card", "cards")} cannot be dealt evenly into ${error.hands} hands. Take out more cards, or fewer.`;
        case "no-club":
          return "The lowest club is to lead, but every club is taken out.";
        case "no-passes":
          return "The pass cycle is empty. Add a pass, or play without passing.";
        case "no-such-direction":
          return `With ${error.players} players nobody sits ${cardText.en.pass[error.pass]}. Choose another pass.`;
      }
    },
  },
  sv: {
    why(error) {
      switch (error.kind) {
        case "bad-option": {
          const number = nameOf(SV_NUMBERS, error.option);
          return number ? `${number} måste vara ett heltal.` : `Regeln ”${error.option}” går inte att läsa.`;
        }
        case "out-of-range":
          return error.min === error.max
            ? `${SV_NUMBERS[error.option]} måste vara ${error.min} i den här varianten.`
            : `${SV_NUMBERS[error.option]} måste vara ett heltal från ${points(error.min)} till ${error.max}.`;
        case "no-penalty-card":
          return "Inget kort ger straffpoäng. Ge minst ett kort ett värde över 0.";
        case "no-end":
          return "Partiet skulle aldrig ta slut. Ange ett mål eller ett antal givar.";
        case "valued-card-removed":
          return `${capitalised(cardText.sv.name(error.card))} har ett värde, men kortet är borttaget ur leken. Lägg tillbaka kortet, eller sätt värdet till 0.`;
        case "uneven-deck":
          return `${Math.max(error.cards, 0)} kort går inte att dela jämnt på ${error.hands} händer. Ta bort fler eller färre kort.`;
        case "no-club":
          return "Lägsta klöver ska spelas ut först, men alla klöver är borttagna.";
        case "no-passes":
          return "Det står inte vart korten ska skickas. Lägg till en riktning, eller spela utan att skicka.";
        case "no-such-direction":
          return `Med ${error.players} spelare sitter ingen ${cardText.sv.pass[error.pass]}. Välj en annan riktning.`;
      }
    },
  },
});
