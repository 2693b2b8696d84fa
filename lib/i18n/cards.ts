import { type Card, type Pass, type Rank, rankOf, type Suit, suitOf } from "../hearts";
import { defineMessages } from "./language";

type ByRank = Partial<Record<Rank, string>>;

const EN_RANKS: ByRank = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SV_RANKS: ByRank = { T: "10", J: "knekt", Q: "dam", K: "kung", A: "ess" };
const EN_INDICES: ByRank = { T: "10" };
const SV_INDICES: ByRank = { T: "10", J: "Kn", Q: "D", A: "E" };
const EN_SUITS: Record<Suit, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SV_SUITS: Record<Suit, string> = { C: "klöver", D: "ruter", H: "hjärter", S: "spader" };

function rankIn(words: ByRank, card: Card): string {
  return words[rankOf(card)] ?? rankOf(card);
}

export const cardText = defineMessages({
  en: {
    /** In lower case and without an article: "queen of spades". */
    name: (card: Card) => `${rankIn(EN_RANKS, card)} of ${EN_SUITS[suitOf(card)]}`,
    /** As in the corner of the card. */
    index: (card: Card) => rankIn(EN_INDICES, card),
    suit: EN_SUITS,
    pass: {
      left: "left",
      right: "right",
      across: "across",
      "second-left": "two seats left",
      "second-right": "two seats right",
      hold: "no passing",
      scatter: "one to each",
      "dealer-calls": "as the dealer calls",
      middle: "to the middle",
    } satisfies Record<Pass, string>,
  },
  sv: {
    name: (card) => `${SV_SUITS[suitOf(card)]} ${rankIn(SV_RANKS, card)}`,
    index: (card) => rankIn(SV_INDICES, card),
    suit: SV_SUITS,
    pass: {
      left: "åt vänster",
      right: "åt höger",
      across: "mittemot",
      "second-left": "två steg åt vänster",
      "second-right": "två steg åt höger",
      hold: "inga kort skickas",
      scatter: "ett till varje",
      "dealer-calls": "dit givaren säger",
      middle: "till mitten",
    },
  },
});
