import { type Card, QUEEN } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { capitalised, count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

const EN_SPADES: Partial<Record<Card, string>> = { QS: "the queen", KS: "the king", AS: "the ace" };
const SV_SPADES: Partial<Record<Card, string>> = { QS: "damen", KS: "kungen", AS: "esset" };

/** A card that is listed twice is named once, as a pair. */
function byName(cards: Card[], one: (card: Card) => string, both: (card: Card) => string): string[] {
  return [...new Set(cards)].map((card) => (cards.indexOf(card) === cards.lastIndexOf(card) ? one : both)(card));
}

export function enThings(hearts: number | null, cards: Card[], most = 3): string {
  const named =
    new Set(cards).size > most
      ? [`${cards.length} more cards`]
      : byName(
          cards,
          (card) => EN_SPADES[card] ?? `the ${cardText.en.name(card)}`,
          (card) => (card === QUEEN ? "both queens" : `the ${cardText.en.name(card)} twice`),
        );
  return listOf("en", hearts === null ? named : [count(hearts, "heart", "hearts"), ...named]);
}

export function svThings(hearts: number | null, cards: Card[], most = 3): string {
  const named =
    new Set(cards).size > most
      ? [`${cards.length} andra kort`]
      : byName(
          cards,
          (card) => SV_SPADES[card] ?? cardText.sv.name(card),
          (card) => (card === QUEEN ? "båda damerna" : `två ${cardText.sv.name(card)}`),
        );
  return listOf("sv", hearts === null ? named : [`${hearts} hjärter`, ...named]);
}

export const entryText = defineMessages({
  en: {
    entry: "Who took what",
    heartsFor: "Hearts for",
    heartsButton: (name: string, hearts: number | null, inferred: boolean) =>
      `Hearts for ${name}${hearts === null ? "" : `: ${hearts}${inferred ? ", worked out" : ""}`}`,
    cardTo: (card: Card, name: string) => `${capitalised(cardText.en.name(card))} to ${name}`,
    both: "both",
    rest: "Rest",
    restTo: (name: string) => `Rest to ${name}`,
    pad: "Number of hearts",
    cards: "The thirteen hearts",
    takenBy: (card: Card, name?: string) => `${capitalised(cardText.en.name(card))}${name ? `: ${name}` : ""}`,
    remain: (hearts: number) => `${hearts} ${hearts === 1 ? "remains" : "remain"}`,
    shouldHave: (hearts: number | null, cards: Card[]) => `should have ${enThings(hearts, cards)}`,
    tapCount: ["Tap how many hearts", "took."],
    tapHearts: ["Tap each heart that", "took."],
    tapCard: ["Now tap", "on the row of whoever took it."],
    restMeans: "Rest = all the cards left",
    padChoice: "What you enter",
    hearts: "Hearts",
    byHearts: "Count hearts",
    byPoints: "Points",
    hideNote: "Hide this note",
    onPhone: (name: string | null) => (name ? `on “${name}”` : "on another phone"),
    inTab: "in another tab",
    savedElsewhere: (deal: number, where: string) => `Deal ${deal} was saved differently${where && ` ${where}`}.`,
    saveToDispute: "Save this one too, and you will be asked which is right.",
    setAside: "What you had begun is set aside.",
    showMine: "Show mine",
    dropMine: "Drop this one",
    dropAside: "Drop what I had begun",
    saveDeal: "Save deal",
    toPlace: (hearts: number | null, cards: Card[]) =>
      capitalised(`${enThings(hearts, cards, hearts === null ? 3 : 1)} still to place`),
    tooMany: (hearts: number) => `${count(hearts, "heart", "hearts")} too many`,
    chooseMoon: "Choose how the moon counts",
    clear: "Clear",
    asWritten: "As written",
    shoots: (sun: boolean, side: boolean): string => `${side ? "shoot" : "shoots"} the ${sun ? "sun" : "moon"}`,
    othersGet: (value: number) => `Others +${value}`,
    shooterGets: (value: number) => `Shooter −${value}`,
    moonAdds: (value: number) => `Everyone else gets ${value}`,
    moonSubtracts: (value: number) => `${value} comes off the total`,
    everyTrick: "Every trick",
    keys: (typed: boolean) =>
      `Keys: ${typed ? "the hearts, then Space" : "0–9 · Shift 0–3 for 10–13"} · Q queen · R rest · ↑ ↓ player · Enter saves · Backspace clears`,
  },
  sv: {
    entry: "Vem tog vad",
    heartsFor: "Hjärter för",
    heartsButton: (name, hearts, inferred) =>
      `Hjärter för ${name}${hearts === null ? "" : `: ${hearts}${inferred ? ", uträknat" : ""}`}`,
    cardTo: (card, name) => `${capitalised(cardText.sv.name(card))} till ${name}`,
    both: "båda",
    rest: "Rest",
    restTo: (name) => `Resten till ${name}`,
    pad: "Antal hjärter",
    cards: "De tretton hjärterkorten",
    takenBy: (card, name) => `${capitalised(cardText.sv.name(card))}${name ? `: ${name}` : ""}`,
    remain: (hearts) => `${hearts} kvar`,
    shouldHave: (hearts, cards) => `ska ha ${svThings(hearts, cards)}`,
    tapCount: ["Tryck på antalet hjärter som", "tog."],
    tapHearts: ["Tryck på varje hjärter som", "tog."],
    tapCard: ["Tryck nu på", "hos den som tog kortet."],
    restMeans: "Rest = alla kort som är kvar",
    padChoice: "Vad du fyller i",
    hearts: "Hjärter",
    byHearts: "Räkna hjärter",
    byPoints: "Poäng",
    hideNote: "Dölj meddelandet",
    onPhone: (name) => (name ? `på ”${name}”` : "på en annan telefon"),
    inTab: "i en annan flik",
    savedElsewhere: (deal, where) => `Giv ${deal} sparades annorlunda${where && ` ${where}`}.`,
    saveToDispute: "Spara den här också, så får du välja vilken som stämmer.",
    setAside: "Det du hade börjat fylla i finns kvar.",
    showMine: "Visa min",
    dropMine: "Släng den här",
    dropAside: "Släng det jag hade börjat på",
    saveDeal: "Spara given",
    toPlace: (hearts, cards) => capitalised(`${svThings(hearts, cards, hearts === null ? 3 : 1)} kvar att fylla i`),
    tooMany: (hearts) => `${hearts} hjärter för många`,
    chooseMoon: "Välj hur månen räknas",
    clear: "Rensa",
    asWritten: "Skriv själv",
    shoots: (sun) => `tar ${sun ? "solen" : "månen"}`,
    othersGet: (value) => `De andra +${value}`,
    shooterGets: (value) => `Själv −${value}`,
    moonAdds: (value) => `Alla andra får ${value}`,
    moonSubtracts: (value) => `${value} dras från summan`,
    everyTrick: "Alla stick",
    keys: (typed) =>
      `Tangenter: ${typed ? "antalet, sedan mellanslag" : "0–9 · Skift 0–3 för 10–13"} · D dam · R rest · ↑ ↓ spelare · Retur sparar · Backsteg rensar`,
  },
});
