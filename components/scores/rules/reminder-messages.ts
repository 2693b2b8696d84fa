import type { Kitty, Pass } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

/** The passes that go to no one player. */
const EN_WAYS: Partial<Record<Pass, string>> = {
  hold: "Everyone keeps their cards",
  scatter: "Everyone passes one card to each other player",
  "dealer-calls": "The dealer calls the direction",
  middle: "The cards are shuffled in the middle, and dealt out again",
};
const SV_WAYS: typeof EN_WAYS = {
  hold: "Alla behåller sina kort",
  scatter: "Alla skickar ett kort till var och en av de andra",
  "dealer-calls": "Givaren väljer riktning",
  middle: "Korten blandas i mitten och delas ut igen",
};

export const reminderText = defineMessages({
  en: {
    pass: (cards: number, pass: Pass) =>
      pass === "hold" ? "Hold: no passing" : `Pass ${pass === "scatter" ? "" : `${cards} `}${cardText.en.pass[pass]}`,
    diagram: (pass: Pass, passes: [string, string][]): string =>
      EN_WAYS[pass] ?? passes.map(([from, to]) => `${from} to ${to}`).join(", "),
    more: "About this deal, and questions in play",
    deals: (name: string) => `${name} deals`,
    leads: "leads",
    lowestClub: "lowest club",
    twoDecks: "Two decks",
    oneDeck: "One deck",
    putBack: "Put back",
    kitty: (cards: number, kitty: Kitty) =>
      `Kitty of ${cards} to the ${{ "first-trick": "first trick", "first-penalty": "first penalty card", "last-trick": "last trick" }[kitty]}`,
    goal: (target: number | null, deals: number | null) =>
      [target !== null && `To ${target}`, deals !== null && count(deals, "deal", "deals")]
        .filter(Boolean)
        .join(" or ") || "No target",
    nextPass: (pass: Pass) => `Next deal: ${cardText.en.pass[pass]}`,
    takeOut: "Take out",
    cardsEach: (cards: number) => `${count(cards, "card", "cards")} each`,
    dummy: (cards: number) => `${cards} face up in the dummy`,
    blind: (cards: number) => `${cards} face down in the blind`,
    couldEnd: (names: string[], target: number | null) =>
      `${names.length > 2 ? `${names.length} players` : listOf("en", names)} could end the game at ${target}`,
    lastDeal: "This is the last deal",
    tieBreak: "A tie for lowest: play on",
  },
  sv: {
    pass: (cards, pass) =>
      pass === "hold"
        ? "Inga kort skickas"
        : `Skicka ${pass === "scatter" ? "" : `${cards} kort `}${cardText.sv.pass[pass]}`,
    diagram: (pass, passes) => SV_WAYS[pass] ?? passes.map(([from, to]) => `${from} till ${to}`).join(", "),
    more: "Om given, och frågor under spelet",
    deals: (name) => `${name} ger`,
    leads: "spelar ut",
    lowestClub: "lägsta klöver",
    twoDecks: "Två lekar",
    oneDeck: "En lek",
    putBack: "Lägg tillbaka",
    kitty: (cards, kitty) =>
      `Talong på ${cards} till ${{ "first-trick": "första sticket", "first-penalty": "första straffkortet", "last-trick": "sista sticket" }[kitty]}`,
    goal: (target, deals) =>
      [target !== null && `Till ${target}`, deals !== null && count(deals, "giv", "givar")]
        .filter(Boolean)
        .join(" eller ") || "Ingen poänggräns",
    nextPass: (pass) => `Nästa giv: ${cardText.sv.pass[pass]}`,
    takeOut: "Plocka bort",
    cardsEach: (cards) => `${cards}\u00a0kort\u00a0var`,
    dummy: (cards) => `${cards} öppna till träkarlen`,
    blind: (cards) => `${cards} dolda i blinden`,
    couldEnd: (names, target) =>
      `${names.length > 2 ? `${names.length} spelare` : listOf("sv", names)} riskerar att nå ${target}`,
    lastDeal: "Det här är sista given",
    tieBreak: "Delad ledning: spela vidare",
  },
});
