import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";

export const repeatText = defineMessages({
  en: {
    nearlySame: "Nearly the same",
    answerLater: "Each pair counts as one game until you answer, here or in History.",
    open: (games: number) =>
      games === 1
        ? "Two games are nearly the same. Only one of them counts until you say which is right."
        : `${games} pairs of games are nearly the same. One of each counts until you say which is right.`,
    compare: "Compare them",
    which: "Which is right?",
    titles: ["Counts for now", "Does not count"],
    isRight: "This one is right",
    two: "These are two games",
    onlyResult: "Result only",
    deal: (number: number) => `Deal ${number}`,
    total: "Total",
    countedOnce: (games: number) => `${count(games, "copy", "copies")} not counted`,
    copies: "Copies that are not counted",
    copiesHelp: "These games came more than once, and each counts once. No copy has been erased.",
    sureTitles: ["Counts", "The copy"],
    nowOne: "They count as one game.",
    nowTwo: "They count as two games.",
    alreadyThere: (games: number) =>
      `The group has ${games === 1 ? "one of these games" : `${games} of these games`} already. Each game counts once.`,
    nearlyThere: (games: number) =>
      `${count(games, "game is", "games are")} nearly the same as in the group. History will ask which is right.`,
  },
  sv: {
    nearlySame: "Nästan likadana",
    answerLater: "Varje par räknas som ett parti tills du svarar, här eller i historiken.",
    open: (games) =>
      games === 1
        ? "Två partier är nästan likadana. Bara det ena räknas tills du säger vilket som stämmer."
        : `${games} par av partier är nästan likadana. Ett i varje par räknas tills du säger vilket som stämmer.`,
    compare: "Jämför dem",
    which: "Vilket stämmer?",
    titles: ["Räknas tills vidare", "Räknas inte"],
    isRight: "Det här stämmer",
    two: "Det är två partier",
    onlyResult: "Bara resultat",
    deal: (number) => `Giv ${number}`,
    total: "Summa",
    countedOnce: (games) => `${count(games, "kopia", "kopior")} räknas inte`,
    copies: "Kopior som inte räknas",
    copiesHelp: "De här partierna kom in flera gånger, och vart och ett räknas en gång. Ingen kopia har raderats.",
    sureTitles: ["Räknas", "Kopian"],
    nowOne: "De räknas som ett parti.",
    nowTwo: "De räknas som två partier.",
    alreadyThere: (games) =>
      `Sällskapet har redan ${games === 1 ? "ett" : games} av de här partierna. Varje parti räknas en gång.`,
    nearlyThere: (games) =>
      `${count(games, "parti", "partier")} liknar sådana som sällskapet har. Historiken frågar vilket som stämmer.`,
  },
});
