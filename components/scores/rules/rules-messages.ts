import {
  type Card,
  cardValue,
  type Kitty,
  makeRules,
  type MoonRule,
  type Pass,
  type PresetKey,
  PRESETS,
  QUEEN,
  type Rules,
  type Suit,
} from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { amountOf, capitalised, count, listOf, points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

type Line = (rules: Rules) => string;

/** A preset as it comes, at its usual table. */
export function usualRules(preset: PresetKey): Rules {
  return makeRules(preset, PRESETS[preset].players.usual);
}

/** One line on each preset. The figures are read from the rules that are passed in. */
export const variantText = defineMessages<Record<PresetKey, Line>>({
  en: {
    classic: (rules) => `Hearts cost ${cardValue(rules, "2H")} each, the queen of spades ${cardValue(rules, QUEEN)}.`,
    "black-maria": (rules) =>
      `Adds the king (${cardValue(rules, "KS")}) and ace (${cardValue(rules, "AS")}) of spades.`,
    spot: (rules) => `Each heart costs its rank. Played to ${rules.target}.`,
    huse: () => "For two, with a face-up dummy.",
    cancellation: () => "For six to ten, with two decks. Identical cards in a trick cancel each other.",
  },
  sv: {
    classic: (rules) => `Varje hjärter ger ${cardValue(rules, "2H")} poäng, spader dam ${cardValue(rules, QUEEN)}.`,
    "black-maria": (rules) =>
      `Även spader kung och ess kostar: ${cardValue(rules, "KS")} och ${cardValue(rules, "AS")}.`,
    spot: (rules) => `Varje hjärter ger sin valör. Spelas till ${rules.target}.`,
    huse: () => "För två, med en öppen träkarl.",
    cancellation: () => "För sex till tio, med två lekar. Två likadana kort i ett stick tar ut varandra.",
  },
});

export const TOPICS = ["deal", "pass", "play", "points", "moon", "end"] as const;
export type Topic = (typeof TOPICS)[number];

const enCards = (cards: readonly Card[]): string =>
  listOf(
    "en",
    cards.map((card) => `the ${cardText.en.name(card)}`),
  );
const svCards = (cards: readonly Card[]): string => listOf("sv", cards.map(cardText.sv.name));
const enPoints = (value: number): string => `${points(value)} ${Math.abs(value) === 1 ? "point" : "points"}`;
const enSuit = (suit: Suit): string => cardText.en.suit[suit].slice(0, -1);

const EN_KITTY: Record<Kitty, string> = {
  "first-trick": "the first trick",
  "first-penalty": "the first penalty card",
  "last-trick": "the last trick",
};
const SV_KITTY: typeof EN_KITTY = {
  "first-trick": "första sticket",
  "first-penalty": "första straffkortet",
  "last-trick": "sista sticket",
};

export const rulesText = defineMessages({
  en: {
    topic: {
      deal: "The deal",
      pass: "Passing",
      play: "The play",
      points: "Points",
      moon: "The moon",
      end: "The end",
    } satisfies Record<Topic, string>,
    wholeDeck: "Use the whole deck.",
    twoDecks: "Shuffle two decks together.",
    kitty: (cards: number, kitty: Kitty) =>
      `Lay the ${cards > 1 ? `${cards} cards` : "card"} left over face down: the kitty. It goes to whoever takes ${EN_KITTY[kitty]}, and counts.`,
    takeOut: (cards: readonly Card[]) => `Take out ${enCards(cards)}.`,
    hands: (players: number, cards: number) => `The ${players} players get ${count(cards, "card", "cards")} each.`,
    dummy: (cards: number) => `Deal ${cards} more face up: the dummy. It has no score of its own.`,
    blind: (cards: number) =>
      `Lay ${count(cards, "card", "cards")} aside face down: the blind. It goes to the first player to take a penalty card, and counts.`,

    noPassing: "No cards are passed.",
    toEachOther: "to each other",
    holdStep: "one deal without passing",
    passAlways: (cards: number, way: string) => `Before every deal, pass ${count(cards, "card", "cards")} ${way}.`,
    passCycle: (cards: number, ways: string[]) =>
      `Pass ${count(cards, "card", "cards")}: ${ways.join(", then ")}. Then start over.`,
    scatterAlways: "Before every deal, pass one card to each other player.",
    scatterStep: "just one to each other player",
    way: (pass: Pass): string => cardText.en.pass[pass],
    dealerCalls: "The dealer calls the direction before anyone has looked at their cards.",
    middle: "Cards that go to the middle are shuffled there, and dealt out again.",
    noPeeking: "Pass before you look at what you get.",

    cardLeads: (card: Card) => `Whoever holds ${enCards([card])} leads it.`,
    lowestLeads: "Whoever holds the lowest club that was dealt leads it.",
    nearestLeads: "If two hold it, the first to the left of the dealer does.",
    cancelling:
      "Two identical cards in a trick cancel each other: neither can win it, but both still score. If no card of the suit led is left standing, the trick goes with the next one.",
    leftLeads: "The player left of the dealer leads any card.",
    otherLeads: "The player who did not deal leads any card.",
    dummyPlay:
      "In each trick, the player who did not lead to that trick plays a card from the dummy as well as their own. If the dummy's card wins, the trick is that player's.",
    firstTrick: (allowed: boolean): string =>
      allowed
        ? "Penalty cards may fall on the first trick."
        : "No penalty cards on the first trick, unless you have no choice.",
    heartsFree: "Hearts may be led from the start.",
    heartsBreak: (queenToo: boolean) =>
      `Hearts may not be led until a heart${queenToo ? " or the queen of spades" : ""} has fallen, unless you hold nothing else.`,

    suit: (suit: Suit, value: number, except: readonly Card[]) =>
      `Each ${enSuit(suit)} is ${enPoints(value)}${except.length > 0 ? `, except ${enCards(except)}` : ""}.`,
    pips: (suit: Suit) => `The 2 to 10 of ${cardText.en.suit[suit]} are worth their number.`,
    cards: (cards: readonly Card[], value: number) =>
      `${capitalised(enCards(cards))} ${cards.length > 1 ? `are ${enPoints(value)} each` : `is ${enPoints(value)}`}.`,
    twoOfEach: "There are two of every card.",
    partners: {
      pooled: "Those who sit opposite are partners. They keep their tricks together, and have one total.",
      separate: "Those who sit opposite are partners, but each scores alone.",
    },
    dealSum: (sum: number) => `That makes ${count(sum, "penalty point", "penalty points")} a deal.`,

    moon: {
      add: (value: number) => `Take every penalty card, and you score 0 while everyone else gets ${value}.`,
      subtract: (value: number) => `Take every penalty card, and ${value} comes off your total. The others score 0.`,
      choose: (value: number) =>
        `Take every penalty card, and you choose: everyone else gets ${value}, or ${value} comes off your total.`,
      safe: (value: number) =>
        `Take every penalty card, and everyone else gets ${value}. If that would end the game with you losing, ${value} comes off your total instead.`,
      off: (): string => "There is no moon: the cards count as they lie, even if one player takes them all.",
    } satisfies Record<MoonRule, (value: number) => string>,
    moonWords: "That is shooting the moon.",
    sun: (value: number) => `Taking every trick is the sun, which doubles it to ${value}.`,
    sideMoon: "Partners do it together.",
    moonNeedsBonus: "A moon also needs every bonus card, which counts on top. Otherwise the cards count as they lie.",
    bonusOnTop: "A moon needs no bonus card; whoever takes one counts it on top.",

    endsAtTarget: (target: number) => `The game ends when someone reaches ${target}.`,
    endsAfter: (deals: number) => `The game ends after ${count(deals, "deal", "deals")}.`,
    endsAtEither: (target: number, deals: number) =>
      `The game ends after ${count(deals, "deal", "deals")}, or sooner if someone reaches ${target}.`,
    exact: (target: number, dropped: number) => `Land on exactly ${target}, and you drop to ${dropped}.`,
    ties: {
      shared: "The lowest total wins, and a tie is a shared win.",
      "play-on": "The lowest total wins. On a tie, play on until one player is lowest.",
    },
    sideTies: {
      shared: "The side with fewer points between them wins, and a tie is a shared win.",
      "play-on": "The side with fewer points between them wins. On a tie, play on.",
    },
    stake: (stake: number, unit?: string | null) =>
      `The stake is ${amountOf("en", stake, unit)} a point: you pay for each point above the table's average, and are paid for each below.`,
    sideStake: "Each partner counts with the mean of the side's two totals.",
  },
  sv: {
    topic: { deal: "Given", pass: "Skicka kort", play: "Spelet", points: "Poäng", moon: "Månen", end: "Slutet" },
    wholeDeck: "Använd hela leken.",
    twoDecks: "Blanda ihop två lekar.",
    kitty: (cards, kitty) =>
      `Lägg ${cards > 1 ? `de ${cards} kort` : "kortet"} som blir över med baksidan upp: talongen. Den går till den som tar ${SV_KITTY[kitty]}, och räknas.`,
    takeOut: (cards) => `Plocka bort ${svCards(cards)}.`,
    hands: (players, cards) => `De ${players} spelarna får ${cards} kort var.`,
    dummy: (cards) => `Lägg ut ${cards} kort till, med framsidan upp: träkarlen. Den har inga egna poäng.`,
    blind: (cards) =>
      `Lägg undan ${cards} kort med baksidan upp: blinden. Den går till den som först tar ett straffkort, och räknas.`,

    noPassing: "Inga kort skickas.",
    toEachOther: "till varandra",
    holdStep: "en giv utan att skicka",
    passAlways: (cards, way) => `Skicka ${cards} kort ${way} i varje giv.`,
    passCycle: (cards, ways) => `Skicka ${cards} kort: ${ways.join(", sedan ")}. Börja därefter om.`,
    scatterAlways: "Skicka ett kort till var och en av de andra i varje giv.",
    scatterStep: "bara ett till var och en av de andra",
    way: (pass) => cardText.sv.pass[pass],
    dealerCalls: "Givaren väljer riktning innan någon har tittat på sina kort.",
    middle: "Kort som läggs i mitten blandas och delas ut igen.",
    noPeeking: "Skicka innan du tittar på det du får.",

    cardLeads: (card) => `Den som har ${svCards([card])} spelar ut den.`,
    lowestLeads: "Den som har den lägsta klöver som delats ut spelar ut den.",
    nearestLeads: "Har två samma kort börjar den som sitter närmast till vänster om givaren.",
    cancelling:
      "Två likadana kort i ett stick tar ut varandra: inget av dem kan ta sticket, men båda ger poäng. Finns inget kort i den utspelade färgen kvar följer sticket med nästa.",
    leftLeads: "Spelaren till vänster om givaren spelar ut valfritt kort.",
    otherLeads: "Den som inte gav spelar ut valfritt kort.",
    dummyPlay:
      "I varje stick lägger den som inte spelade ut till just det sticket både ett av träkarlens kort och ett eget. Vinner träkarlens kort går sticket till den spelaren.",
    firstTrick: (allowed) =>
      allowed ? "Straffkort får läggas i första sticket." : "Inga straffkort i första sticket, om du inte måste.",
    heartsFree: "Hjärter får spelas ut från början.",
    heartsBreak: (queenToo) =>
      `Hjärter får inte spelas ut förrän en hjärter${queenToo ? " eller spader dam" : ""} har fallit, såvida du inte bara har hjärter kvar. Det kallas att öppna hjärter.`,

    suit: (suit, value, except) =>
      `Varje ${cardText.sv.suit[suit]} ger ${points(value)} poäng${except.length > 0 ? `, utom ${svCards(except)}` : ""}.`,
    pips: (suit) => `${capitalised(cardText.sv.suit[suit])} 2 till 10 ger sin valör.`,
    cards: (cards, value) =>
      `${capitalised(svCards(cards))} ger ${points(value)} poäng${cards.length > 1 ? " var" : ""}.`,
    twoOfEach: "Det finns två av varje kort.",
    partners: {
      pooled: "De som sitter mittemot varandra är ett lag. De lägger ihop sina stick och har en gemensam summa.",
      separate: "De som sitter mittemot varandra är ett lag, men var och en får sina egna poäng.",
    },
    dealSum: (sum) => `Det blir ${sum} straffpoäng per giv.`,

    moon: {
      add: (value) => `Tar du alla straffkort får du 0 och alla andra ${value}.`,
      subtract: (value) => `Tar du alla straffkort dras ${value} från din summa. De andra får 0.`,
      choose: (value) =>
        `Tar du alla straffkort väljer du: alla andra får ${value}, eller så dras ${value} från din summa.`,
      safe: (value) =>
        `Tar du alla straffkort får alla andra ${value}. Om partiet då skulle ta slut utan att du vinner dras i stället ${value} från din summa.`,
      off: () => "Ingen måne: korten räknas som de ligger, även om en spelare tar alla.",
    },
    moonWords: "Det kallas att ta månen, eller att ta allt.",
    sun: (value) => `Att ta alla stick kallas solen och ger dubbelt: ${value}.`,
    sideMoon: "Laget gör det tillsammans.",
    moonNeedsBonus: "Månen kräver också alla bonuskort, som räknas som vanligt. Annars räknas korten som de ligger.",
    bonusOnTop: "Bonuskort behövs inte för månen, och räknas som vanligt för den som tar dem.",

    endsAtTarget: (target) => `Partiet är slut när någon når ${target}.`,
    endsAfter: (deals) => `Partiet är slut efter ${count(deals, "giv", "givar")}.`,
    endsAtEither: (target, deals) =>
      `Partiet är slut efter ${count(deals, "giv", "givar")}, eller tidigare om någon når ${target}.`,
    exact: (target, dropped) => `Hamnar du på exakt ${target} går du ner till ${dropped}.`,
    ties: {
      shared: "Lägst summa vinner, och vid lika delas vinsten.",
      "play-on": "Lägst summa vinner. Vid lika spelar ni vidare tills någon är ensam lägst.",
    },
    sideTies: {
      shared: "Laget med lägst sammanlagd summa vinner, och vid lika delas vinsten.",
      "play-on": "Laget med lägst sammanlagd summa vinner. Vid lika spelar ni vidare.",
    },
    stake: (stake, unit) =>
      `Insatsen är ${amountOf("sv", stake, unit)} per poäng: du betalar för varje poäng över bordets snitt, och får betalt för varje poäng under.`,
    sideStake: "Var och en räknas med snittet av lagets två summor.",
  },
});
