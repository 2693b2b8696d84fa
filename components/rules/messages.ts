import type { PresetKey } from "@/lib/hearts";
import { count, listOf } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const howToPlayText = defineMessages({
  en: {
    title: "How to play",
    motto: "Duck the hearts. Dodge the queen.",
    intro: (heart: number, queen: number, target: number) =>
      `Hearts is the trick-taking game that you win by not winning. Each heart you take costs ${heart}, and the queen of spades, Svarta Maja herself, costs ${queen}. When someone reaches ${target}, the lowest total wins.`,
    toGame: "Back to the game",
    contents: "On this page",
    parts: {
      play: "A deal",
      example: "An example",
      variants: "Variants",
      more: "More ways to play",
      tables: "Table sizes",
      advice: "Advice",
    },

    dealTitle: "Deal",
    deal: (players: number, cards: number) =>
      `With ${players} players, deal the whole deck: ${cards} cards each. Aces are high, and there are no trumps. The deal moves one seat to the left each time.`,
    passTitle: "Pass",
    pass: (cards: number) =>
      `Pick ${cards} cards that you would rather not have and slide them over, face down. Only then may you look at the ones that came to you. The direction changes with every deal:`,
    playTitle: "Play the tricks",
    play: (lead: string) =>
      `Whoever holds the ${lead} leads it. Everyone in turn follows suit if they can, and plays any card if they cannot. The highest card of the suit led takes the trick, and its taker leads to the next.`,
    limits:
      "Two things hold you back. No penalty card goes on the first trick unless you have no choice. And hearts may not be led until one has fallen on an earlier trick, unless you hold nothing else. That first heart breaks hearts; Swedes say that it opens them, “öppna”. The queen of spades may be led at any time.",
    countTitle: "Count",
    count: (sum: number) =>
      `When the cards are out, look through the tricks that you took. The hearts and the queen make ${sum} between them, so someone always pays.`,
    moonTitle: "Or shoot the moon",
    moon: (value: number) =>
      `Take every heart and the queen, and it all turns round: you score 0 and everyone else gets ${value}. Miss by a single heart, and you keep the lot. In Swedish this is “ta månen”, or simply “ta allt”: take it all.`,

    trickTitle: "One trick",
    trick: (leader: string, taker: string, dumper: string, cost: number) =>
      `${leader} leads a diamond, and ${taker} follows with the highest. ${dumper} has no diamonds left and lets the queen go. The trick is ${taker}'s, and it costs ${cost}.`,
    leads: "leads",
    takes: "takes it",
    haulTitle: "The whole deal",
    haulIntro: "After the last trick, everyone turns up the penalty cards that they took.",
    haul: (hearts: number, queen: boolean) =>
      listOf("en", [hearts > 0 ? count(hearts, "heart", "hearts") : [], queen ? "the queen" : []].flat()) ||
      "nothing at all",
    points: (points: number): string => (points === 1 ? "point" : "points"),
    sheetTitle: "On the sheet",
    sheet: (shooter: string, value: number, leader: string, total: number) =>
      `In the next deal ${shooter} takes all the hearts and the queen. That is a moon, so the others get ${value} each. The sheet shows running totals, and ${leader} now leads on ${total}.`,
    dealColumn: "Deal",
    shotTheMoon: "shot the moon",

    seats: (min: number, max: number) => (min === max ? `${min} players` : `${min}–${max} players`),
    perDeal: (sum: number) => `${sum} a deal`,
    to: (target: number) => `to ${target}`,
    each: "each",
    about: {
      classic: "The game on this page, and the one that most people mean by Hearts.",
      "black-maria":
        "The queen brings company: the king and ace of spades cost too. Cards always go to the right, any card may fall on the first trick, and hearts may be led from the start.",
      spot: "Each heart costs its rank, so it matters which ones you take. The numbers run high, and so does the target.",
      huse: "Hearts without a crowd. A third hand, the dummy, lies face up. In each trick, whoever did not lead plays its card as well as their own. A few cards wait face down for whoever takes the first penalty card.",
      cancellation:
        "Two decks, so that the whole family fits at one table. Two identical cards in a trick cancel each other: neither can win it, but both still score. There are two queens to dodge, and nobody passes.",
    } satisfies Record<PresetKey, string>,
    fullRules: (players: number) => `All the rules, for ${players} players`,
    houseRules:
      "Every table has its own Hearts. Under House rules, when you start a game, you can change the moon, add the ten or jack of diamonds as a bonus, give any card a value or pass in another order.",
    otherDam: "In Sweden this game is also called Dam, a name that it shares with an unrelated shedding game.",
    ways: {
      partners: [
        "Partners",
        "Four can play two against two, with partners opposite. Pooled partners keep their tricks together, have one total and shoot the moon as a side. Separate partners score alone, and the side with the lower sum wins.",
      ],
      omnibus: [
        "Omnibus",
        "The ten or jack of diamonds takes 10 off for whoever wins it, so there is a trick worth having. Some tables demand it for a moon too.",
      ],
      kitty: [
        "A kitty",
        "Keep the whole deck, and lay the cards left over face down. They go with the first trick, the first penalty card or the last trick, and count like any others.",
      ],
      scatter: [
        "Other passes",
        "In a scatter, you pass one card to each of the others. Some tables let the dealer call the direction, or pass to the middle, where the cards are shuffled and dealt out again.",
      ],
      stakes: [
        "Stakes",
        "Agree on an amount per point, in money or matches. At the end you pay for each point above the table's average, or are paid for each below. The app works out who pays whom, and moves no money.",
      ],
    },

    tablesIntro: "A few low cards come out so that the deck deals evenly.",
    columns: { players: "Players", each: "Cards each", out: "Take out", lead: "Lead" },
    none: "none",
    kittyOf: (cards: number) => `none: kitty of ${cards}`,
    leftOfDealer: "left of the dealer",
    nonDealer: "non-dealer",
    tablesNote: (dummy: number, blind: number) =>
      `Two play Huse Hearts, with a face-up dummy of ${dummy} cards and ${blind} more face down. With three or five nobody sits across, so that pass is skipped. Seven or more play Cancellation Hearts, with two decks.`,

    tips: {
      spades: [
        "Pass high spades, if you have few",
        "The queen, king and ace are safe only behind a row of small spades. Without that cover, send them on.",
      ],
      hearts: ["Keep your low hearts", "They lose tricks just when tricks turn costly. It is the high ones that hurt."],
      void: [
        "Empty a suit",
        "With no clubs or no diamonds left, every lead in that suit is a chance to be rid of your worst card.",
      ],
      smoke: [
        "Draw out the queen",
        "If you hold no high spade, lead low ones again and again. Sooner or later she has to come out.",
      ],
      guard: [
        "Spoil a moon early",
        "Is someone taking tricks a little too happily? Take one heart yourself. It is cheap insurance.",
      ],
    },
  },
  sv: {
    title: "Så spelar man",
    motto: "Ducka för hjärter. Akta dig för damen.",
    intro: (heart, queen, target) =>
      `Hjärter är stickspelet där det gäller att slippa. Varje hjärter du tar kostar ${heart}, och spader dam, Svarta Maja själv, kostar ${queen}. När någon når ${target} vinner den som har lägst summa.`,
    toGame: "Tillbaka till partiet",
    contents: "På den här sidan",
    parts: {
      play: "En giv",
      example: "Ett exempel",
      variants: "Varianter",
      more: "Fler sätt att spela",
      tables: "Antal spelare",
      advice: "Goda råd",
    },

    dealTitle: "Ge",
    deal: (players, cards) =>
      `Är ni ${players} delas hela leken ut: ${cards} kort var. Esset är högst och det finns ingen trumf. Given går ett steg åt vänster varje gång.`,
    passTitle: "Skicka",
    pass: (cards) =>
      `Välj ${cards} kort som du helst slipper och skicka i väg dem med baksidan upp. Först då får du titta på dem du själv har fått. Riktningen byts för varje giv:`,
    playTitle: "Spela sticken",
    play: (lead) =>
      `Den som har ${lead} spelar ut den. Alla bekänner färg i tur och ordning, och den som inte kan lägger vad som helst. Högsta kortet i den utspelade färgen tar sticket, och den som tog det spelar ut till nästa.`,
    limits:
      "Två saker får du inte göra. Lägg inga straffkort i första sticket, om du inte måste. Och spela inte ut hjärter förrän en har fallit i ett tidigare stick, såvida du inte bara har hjärter kvar. Att lägga den första kallas att öppna, eller bryta, hjärter. Spader dam får spelas ut när som helst.",
    countTitle: "Räkna",
    count: (sum) =>
      `När korten är slut går du igenom dina stick. Hjärterkorten och damen ger ${sum} tillsammans, så någon får alltid betala.`,
    moonTitle: "Eller ta månen",
    moon: (value) =>
      `Tar du alla hjärter och damen blir det tvärtom: du får 0 och alla andra ${value}. Missar du en enda hjärter sitter du med alltihop. Många säger ”ta allt” i stället för ”ta månen”.`,

    trickTitle: "Ett stick",
    trick: (leader, taker, dumper, cost) =>
      `${leader} spelar ut ruter och ${taker} lägger högst. ${dumper} har slut på ruter och sakar damen. ${taker} tar sticket, och det kostar ${cost}.`,
    leads: "spelar ut",
    takes: "tar sticket",
    haulTitle: "Hela given",
    haulIntro: "Efter sista sticket vänder alla upp straffkorten de har tagit.",
    haul: (hearts, queen) =>
      listOf("sv", [hearts > 0 ? `${hearts} hjärter` : [], queen ? "damen" : []].flat()) || "ingenting alls",
    points: () => "poäng",
    sheetTitle: "I protokollet",
    sheet: (shooter, value, leader, total) =>
      `I nästa giv tar ${shooter} alla hjärter och damen. Det är en måne, så de andra får ${value} var. Protokollet visar löpande summor, och nu leder ${leader} på ${total}.`,
    dealColumn: "Giv",
    shotTheMoon: "tog månen",

    seats: (min, max) => (min === max ? `${min} spelare` : `${min}–${max} spelare`),
    perDeal: (sum) => `${sum} per giv`,
    to: (target) => `till ${target}`,
    each: "var",
    about: {
      classic: "Spelet på den här sidan, och det som de flesta menar med Hjärter.",
      "black-maria":
        "Damen har sällskap: även spader kung och ess kostar. Korten skickas alltid åt höger, vilket kort som helst får läggas i första sticket, och hjärter får spelas ut från början.",
      spot: "Varje hjärter kostar sin valör, så det spelar roll vilka du tar. Siffrorna blir stora, och poänggränsen likaså.",
      huse: "Hjärter på tu man hand. En tredje hand, träkarlen, ligger öppen. I varje stick lägger den som inte spelade ut både träkarlens kort och sitt eget. Några dolda kort väntar på den som tar första straffkortet.",
      cancellation:
        "Två lekar, så att hela släkten får plats vid ett bord. Två likadana kort i ett stick tar ut varandra: inget av dem kan ta sticket, men båda ger poäng. Det finns två damer att akta sig för, och inga kort skickas.",
    },
    fullRules: (players) => `Alla regler, för ${players} spelare`,
    houseRules:
      "Varje bord har sitt eget Hjärter. Under Husregler, när ni startar ett parti, kan ni ändra månen, lägga till ruter tio eller ruter knekt som bonus, ge vilket kort som helst ett värde eller skicka i en annan ordning.",
    otherDam:
      "Spelet kallas också Svarta Maria, Spader dam eller bara Dam. Det sista är även namnet på ett helt annat spel, där det gäller att bli av med korten.",
    ways: {
      partners: [
        "Lagspel",
        "Fyra kan spela två mot två, med lagkamraten mittemot. Antingen lägger laget ihop sina stick, har en summa och tar månen tillsammans, eller så får var och en sina egna poäng och laget med lägst sammanlagt vinner.",
      ],
      omnibus: [
        "Omnibus, eller ruter tio-regeln",
        "Ruter tio eller ruter knekt ger 10 minus till den som tar kortet, så det finns ett stick som är värt att få. Vid vissa bord krävs kortet också för månen.",
      ],
      kitty: [
        "Talong",
        "Behåll hela leken och lägg korten som blir över med baksidan upp. De följer med första sticket, första straffkortet eller sista sticket, och räknas som alla andra.",
      ],
      scatter: [
        "Andra sätt att skicka",
        "Ni kan skicka ett kort till var och en av de andra, låta givaren välja riktning, eller lägga korten i mitten, där de blandas och delas ut igen.",
      ],
      stakes: [
        "Insats",
        "Kom överens om ett belopp per poäng, i kronor eller tändstickor. När partiet är slut betalar du för varje poäng över bordets snitt, eller får betalt för varje poäng under. Appen räknar ut vem som betalar vem, men flyttar inga pengar.",
      ],
    },

    tablesIntro: "Några låga kort tas bort så att leken går jämnt upp.",
    columns: { players: "Spelare", each: "Kort var", out: "Plocka bort", lead: "Utspel" },
    none: "inga",
    kittyOf: (cards) => `inga: talong på ${cards}`,
    leftOfDealer: "vänster om givaren",
    nonDealer: "den som inte gav",
    tablesNote: (dummy, blind) =>
      `Två spelar Huse Hearts, med en öppen träkarl på ${dummy} kort och ${blind} dolda kort vid sidan av. Med tre eller fem sitter ingen mittemot, så den riktningen hoppas över. Är ni sju eller fler spelar ni med två lekar.`,

    tips: {
      spades: [
        "Skicka höga spader om du har få",
        "Dam, kung och ess är trygga bara bakom en rad små spader. Saknar du det skyddet, skicka dem vidare.",
      ],
      hearts: ["Behåll dina låga hjärter", "De förlorar stick just när sticken blir dyra. Det är de höga som svider."],
      void: [
        "Gör dig av med en färg",
        "Har du slut på klöver eller ruter blir varje utspel i den färgen en chans att saka ditt värsta kort.",
      ],
      smoke: [
        "Locka fram damen",
        "Har du ingen hög spader, spela ut låga gång på gång. Förr eller senare måste hon fram.",
      ],
      guard: [
        "Stoppa månen i tid",
        "Tar någon stick lite väl gärna? Ta en hjärter själv. Det är en billig försäkring.",
      ],
    },
  },
});
