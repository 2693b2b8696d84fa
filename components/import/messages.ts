import { count, points } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import type { GameStatus } from "@/lib/protocol";
import type { Slip } from "@/lib/transfer/spreadsheet/games/explain-deal";
import type { Known } from "@/lib/transfer/spreadsheet/preview/repeats";
import type { Reading } from "@/lib/transfer/spreadsheet/types";

export const importText = defineMessages({
  en: {
    title: "Import a score sheet",
    intro:
      "Bring in the games from your old notebooks and spreadsheets. You get to check them before anything is saved.",
    chooseFile: "Choose a file",
    formats: "Excel, LibreOffice, CSV or BG Stats",
    paste: "Or paste cells, or a typed note",
    readPasted: "Read the text",
    pasted: "Pasted text",
    whatWorks: "What it can look like",
    example: "An example sheet",
    layouts:
      "Points per deal, running totals or only results, players across or down, one game or many. Titles, sums and extra columns can stay.",
    deal: "Deal",
    reading: "Reading the sheet…",
    saving: "Saving the games…",

    found: (games: number) => (games === 0 ? "No games yet" : `${count(games, "game", "games")} found`),
    startOver: "Start over",
    whichDay: (written: string) => `Which day is ${written}?`,
    whichReading: (game: number | null, more: number) =>
      game === null
        ? "Are the numbers points or totals?"
        : `Are the numbers in game ${game} points or totals?${more > 0 ? ` The answer also goes for ${count(more, "other game", "other games")}.` : ""}`,
    theNumbers: "The numbers in the sheet are",
    readings: { points: "Points per deal", totals: "Running totals", results: "Final results" } satisfies Record<
      Reading,
      string
    >,
    betterRules: (name: string) => `Few deals add up under these rules. The points fit ${name}.`,
    withBonus: "the usual rules with the jack or ten of diamonds at −10",
    useThem: "Use those rules",
    skipped: (places: string) => `Left out, since the numbers there are part of no game: row ${places}.`,
    andMore: (more: number) => `and ${more} more`,
    rules: "Rules",
    gameRules: "Rules of this game",
    undated: "Date of games that have none",
    shortGames: "Games that stop short of the target",
    players: "Who played",
    games: "Games",
    game: (number: number) => `Game ${number}`,
    onlyMarked: (games: number) => `Only the ${games === 1 ? "game" : `${games} games`} with marked deals`,
    include: (number: number) => `Import game ${number}`,
    toCheck: (deals: number) => `${deals} to check`,
    group: "Import into",
    known: {
      stored: "Already in your history",
      corrected: "Already in your history, corrected",
      played: "Already in your history, deal by deal",
      deleted: "You have deleted it",
      twice: "Twice in this sheet",
      elsewhere: "Already in your history, but not in this group",
      grown: "Has more deals now",
      near: "Nearly the same as one you have",
    } satisfies Record<Known, string>,
    knownGames: {
      repeats: (games: number) =>
        `${games === 1 ? "One game is" : `${games} games are`} already in your history, or twice in the sheet. Repeats are left out. If you tick one, it counts as another game.`,
      deleted: (games: number) =>
        `${count(games, "game", "games")} that you have deleted ${games === 1 ? "stays" : "stay"} out, unless ticked.`,
      grown: (games: number) =>
        `The sheet has more of ${count(games, "game", "games")} than your history does. The fuller version will count, with your corrections.`,
      near: (games: number) =>
        `${games === 1 ? "One game is" : `${games} games are`} nearly the same as in your history. Say below which is right, or History will ask.`,
    },
    inHistory: "In your history",
    inSheet: "In the sheet",
    date: "Date",
    noDate: "Date (the sheet gives none)",
    future: "That date is in the future.",
    short: "It stops short of the target, and counts as",
    shortAs: {
      finished: "Finished: lowest wins",
      abandoned: "Abandoned: no winner",
      playing: "Unfinished: to be played on",
      continued: "Continued at a new table",
    } satisfies Record<GameStatus, string>,
    playedOn: (rows: number) => `Count ${count(rows, "deal", "deals")} played after the end`,
    playedOnHint: "The target is then raised where the game ended. Otherwise they stay in the sheet, not counted.",
    wrongTotal: (name: string, stated: number, sum: number) =>
      `The sheet's total for ${name} is ${points(stated)}, but the deals come to ${points(sum)}.`,
    dealsCount: "The deals are what counts.",

    slip(slip: Slip, names: readonly string[], queenOnly: boolean): string {
      switch (slip.kind) {
        case "wrong-sum":
          return `The points add up to ${points(slip.sum)}, but a deal has ${points(slip.expected)}.`;
        case "no-such-cards":
          return queenOnly ? "Nobody has enough points to hold the queen." : "The cards cannot give these points.";
        case "moon-not-scored":
          return `${names[slip.shooter]} took everything, but it is not scored as a moon.`;
        case "mistyped-total":
          return "A total seems mistyped: it fits neither the row above nor the row below.";
        case "unclear":
          return slip.cells.length > 0 ? `Not a whole number: “${slip.cells.join("”, “")}”.` : "Nothing is written.";
      }
    },
    needALook: (deals: number) => `${count(deals, "deal", "deals")} cannot have happened as written.`,
    show: "Take a look",
    marked: "Deals to check",
    dealNumber: (number: number) => `Deal ${number}`,
    adjustment: "Adjustment",
    correct: "Correct it",
    steps: (before: string, points: string) => `After the totals ${before}, that gives ${points}.`,
    retyped: (name: string, written: number, total: number) => `${name}: ${points(total)}, not ${points(written)}`,
    keep: "Keep as written",
    scoreMoon: "Score the moon",
    fixes: { keep: "Kept as written", remove: "Left out", deal: "Corrected", adjust: "Counts as an adjustment" },
    asWritten: (written: string) => `In the sheet: ${written}`,
    addsUp: "This adds up.",
    asAdjustment: "An adjustment, not a deal",
    asAdjustmentHint: "A penalty, say. It takes no turn.",
    leaveOut: "Leave this row out",

    importGames: (games: number) => (games === 0 ? "No game is ticked" : `Import ${count(games, "game", "games")}`),
    keptAsWritten: (deals: number) => `${count(deals, "marked deal is", "marked deals are")} kept as written.`,
    imported: (games: number) => `${count(games, "game", "games")} imported`,
    importedHelp: "What was imported is in your history now, and counts in the statistics.",
    toGroup: "Share with your family or club",
    openGame: "Open the game",
    toHistory: "See the history",
    another: "Import another sheet",
    last: (name: string, games: number) => `Last import: ${count(games, "game", "games")} from ${name}.`,
    undo: "Undo the import",
    undoing: "Undoing…",
    undoQuestion: "Undo the import?",
    undoHelp: (name: string, games: number) =>
      `${count(games, "game", "games")} from ${name} will be removed, with the new players who are in no other game, and the notes of evenings that have no other.`,
    remove: "Remove the games",
    undone: (kept: number) =>
      `The import has been undone.${kept > 0 ? " Games that you had changed since, or that are in a group, are among the recently deleted." : ""}`,
  },
  sv: {
    title: "Importera protokoll",
    intro: "Hämta in partierna från gamla block och kalkylblad. Du får granska dem innan något sparas.",
    chooseFile: "Välj en fil",
    formats: "Excel, LibreOffice, CSV eller BG Stats",
    paste: "Eller klistra in celler eller en anteckning",
    readPasted: "Läs in texten",
    pasted: "Inklistrad text",
    whatWorks: "Så kan det se ut",
    example: "Ett exempelprotokoll",
    layouts:
      "Poäng per giv, löpande summor eller bara resultat, spelare i kolumner eller rader, ett parti eller många. Rubriker, summor och extra kolumner kan stå kvar.",
    deal: "Giv",
    reading: "Läser protokollet…",
    saving: "Sparar partierna…",

    found: (games) => (games === 0 ? "Inga partier än" : `${count(games, "parti", "partier")} hittades`),
    startOver: "Börja om",
    whichDay: (written) => `Vilken dag är ${written}?`,
    whichReading: (game, more) =>
      game === null
        ? "Är talen poäng eller summor?"
        : `Är talen i parti ${game} poäng eller summor?${more > 0 ? ` Svaret gäller också ${count(more, "annat parti", "andra partier")}.` : ""}`,
    theNumbers: "Talen i protokollet är",
    readings: { points: "Poäng per giv", totals: "Löpande summor", results: "Slutresultat" },
    betterRules: (name) => `Få givar går ihop med de här reglerna. Poängen stämmer med ${name}.`,
    withBonus: "vanliga regler där ruter knekt eller tio ger −10",
    useThem: "Använd de reglerna",
    skipped: (places) => `Tas inte med, eftersom talen där inte hör till något parti: rad ${places}.`,
    andMore: (more) => `och ${more} till`,
    rules: "Regler",
    gameRules: "Regler för det här partiet",
    undated: "Datum för partier som saknar det",
    shortGames: "Partier som slutar före poänggränsen",
    players: "Vilka spelade",
    games: "Partier",
    game: (number) => `Parti ${number}`,
    onlyMarked: (games) => `Bara ${games === 1 ? "partiet" : `de ${games} partierna`} med markerade givar`,
    include: (number) => `Importera parti ${number}`,
    toCheck: (deals) => `${deals} att granska`,
    group: "Importera till",
    known: {
      stored: "Finns redan i historiken",
      corrected: "Finns redan i historiken, rättat",
      played: "Finns redan i historiken, giv för giv",
      deleted: "Du har tagit bort det",
      twice: "Två gånger i protokollet",
      elsewhere: "Finns redan, men inte i det här sällskapet",
      grown: "Har fler givar nu",
      near: "Liknar ett som du har",
    },
    knownGames: {
      repeats: (games) =>
        `${games === 1 ? "Ett parti" : `${games} partier`} finns redan i historiken, eller två gånger i protokollet. Dubbletter tas inte med. Kryssar du i en räknas den som ett parti till.`,
      deleted: (games) => `${count(games, "parti", "partier")} som du har tagit bort tas bara med om du kryssar i.`,
      grown: (games) =>
        `Protokollet har mer av ${count(games, "parti", "partier")} än historiken. Den längre versionen räknas, med dina rättelser.`,
      near: (games) =>
        `${games === 1 ? "Ett parti är nästan likadant" : `${games} partier är nästan likadana`} som i historiken. Säg nedan vad som stämmer, annars frågar historiken.`,
    },
    inHistory: "I historiken",
    inSheet: "I protokollet",
    date: "Datum",
    noDate: "Datum (saknas i protokollet)",
    future: "Den dagen har inte varit än.",
    short: "Det slutar före poänggränsen och räknas som",
    shortAs: {
      finished: "Färdigspelat: lägst vinner",
      abandoned: "Avslutat utan vinnare",
      playing: "Oavslutat: ska spelas klart",
      continued: "Fortsatte vid nytt bord",
    },
    playedOn: (rows) => `Räkna ${count(rows, "giv", "givar")} som spelades efter slutet`,
    playedOnHint:
      "Poänggränsen höjs då där partiet tog slut. Annars står det som följde kvar i protokollet utan att räknas.",
    wrongTotal: (name, stated, sum) =>
      `Protokollets summa för ${name} är ${points(stated)}, men givarna blir ${points(sum)}.`,
    dealsCount: "Det är givarna som räknas.",

    slip(slip, names, queenOnly) {
      switch (slip.kind) {
        case "wrong-sum":
          return `Poängen blir ${points(slip.sum)}, men en giv ger ${points(slip.expected)}.`;
        case "no-such-cards":
          return queenOnly ? "Ingen har poäng nog för att ha tagit damen." : "Korten kan inte ge de här poängen.";
        case "moon-not-scored":
          return `${names[slip.shooter]} tog allt, men given är inte räknad som en måne.`;
        case "mistyped-total":
          return "En summa verkar felskriven: den stämmer varken med raden ovanför eller raden under.";
        case "unclear":
          return slip.cells.length > 0 ? `Inte ett heltal: ”${slip.cells.join("”, ”")}”.` : "Inget är skrivet.";
      }
    },
    needALook: (deals) => `${count(deals, "giv", "givar")} har poäng som inte går ihop.`,
    show: "Granska",
    marked: "Givar att granska",
    dealNumber: (number) => `Giv ${number}`,
    adjustment: "Justering",
    correct: "Rätta",
    steps: (before, points) => `Efter summorna ${before} ger det ${points}.`,
    retyped: (name, written, total) => `${name}: ${points(total)}, inte ${points(written)}`,
    keep: "Behåll som det står",
    scoreMoon: "Räkna månen",
    fixes: { keep: "Behålls som det står", remove: "Tas inte med", deal: "Rättad", adjust: "Räknas som justering" },
    asWritten: (written) => `I protokollet: ${written}`,
    addsUp: "Det går ihop.",
    asAdjustment: "En justering, inte en giv",
    asAdjustmentHint: "Till exempel ett straff. Räknas inte som en giv.",
    leaveOut: "Ta inte med raden",

    importGames: (games) => (games === 0 ? "Inget parti är ikryssat" : `Importera ${count(games, "parti", "partier")}`),
    keptAsWritten: (deals) => `${count(deals, "markerad giv", "markerade givar")} behålls utan ändring.`,
    imported: (games) => count(games, "parti importerat", "partier importerade"),
    importedHelp: "Det importerade finns nu i historiken och räknas i statistiken.",
    toGroup: "Dela med familjen eller klubben",
    openGame: "Öppna partiet",
    toHistory: "Se historiken",
    another: "Importera ett till",
    last: (name, games) => `Senaste import: ${count(games, "parti", "partier")} från ${name}.`,
    undo: "Ångra importen",
    undoing: "Ångrar…",
    undoQuestion: "Ångra importen?",
    undoHelp: (name, games) =>
      `${count(games, "parti", "partier")} från ${name} tas bort, liksom de nya spelare som inte är med i något annat parti och anteckningarna om kvällar som blir tomma.`,
    remove: "Ta bort partierna",
    undone: (kept) =>
      `Importen är ångrad.${kept > 0 ? " Partier som du hade ändrat sedan dess, eller som hör till ett sällskap, ligger bland de nyligen borttagna." : ""}`,
  },
});
