import type { RulesError } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { amountOf, capitalised, count, points } from "@/lib/i18n/format";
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
  target: "Poänggränsen",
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
          if (error.option === "stake") return "The stake must be a number, such as 1 or 0.50.";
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
          return `${count(Math.max(error.cards, 0), "card", "cards")} cannot be dealt evenly into ${error.hands} hands. Take out more cards or fewer, or play with a kitty.`;
        case "no-club":
          return "The lowest club is to lead, but every club is taken out.";
        case "partners-need-four":
          return `Partners need a table of four, and this one has ${error.players}.`;
        case "kitty-and-removed":
          return "A kitty is made of the cards left over, so none can be taken out. Choose one or the other.";
        case "two-decks-count-hearts":
          return "With two decks the hearts are counted, so they must all be worth the same.";
        case "no-bonus-for-moon":
          return "The moon is to need the bonus card, but there is none. Choose one under Card values.";
        case "bad-stake":
          return `The stake must be from ${amountOf("en", error.min)} to ${amountOf("en", error.max)}, with at most two decimals.`;
        case "stake-unit-too-long":
          return `The stake's unit can have at most ${error.max} characters.`;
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
          if (error.option === "stake") return "Insatsen måste vara ett tal, till exempel 1 eller 0,50.";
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
          return "Partiet skulle aldrig ta slut. Ange en poänggräns eller ett antal givar.";
        case "valued-card-removed":
          return `${capitalised(cardText.sv.name(error.card))} har ett värde, men kortet är borttaget ur leken. Lägg tillbaka kortet, eller sätt värdet till 0.`;
        case "uneven-deck":
          return `${Math.max(error.cards, 0)} kort går inte att dela jämnt på ${error.hands} händer. Ta bort fler eller färre kort, eller spela med talong.`;
        case "no-club":
          return "Lägsta klöver ska spelas ut först, men alla klöver är borttagna.";
        case "partners-need-four":
          return `Lagspel kräver fyra vid bordet, och ni är ${error.players}.`;
        case "kitty-and-removed":
          return "Talongen är de kort som blir över, så inga kort kan tas bort. Välj det ena eller det andra.";
        case "two-decks-count-hearts":
          return "Med två lekar räknas bara antalet hjärter, så alla måste vara värda lika mycket.";
        case "no-bonus-for-moon":
          return "Månen ska kräva bonuskortet, men det finns inget. Välj ett under Kortens värden.";
        case "bad-stake":
          return `Insatsen måste vara från ${amountOf("sv", error.min)} till ${amountOf("sv", error.max)}, med högst två decimaler.`;
        case "stake-unit-too-long":
          return `Insatsens enhet får ha högst ${error.max} tecken.`;
        case "no-passes":
          return "Det står inte vart korten ska skickas. Lägg till en riktning, eller spela utan att skicka.";
        case "no-such-direction":
          return `Med ${error.players} spelare sitter ingen ${cardText.sv.pass[error.pass]}. Välj en annan riktning.`;
      }
    },
  },
});
