import type { Callable, Question } from "@/lib/entry/points";
import type { Card } from "@/lib/hearts";
import { capitalised, count, points as figure } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { enThings, svThings } from "./messages";

const enPoints = (points: number): string => `${figure(points)} ${Math.abs(points) === 1 ? "point" : "points"}`;

export const pointsText = defineMessages({
  en: {
    pad: "Points in this deal",
    pointsFor: "Points for",
    pointsButton: (name: string, points: number | null, inferred: boolean, cards: Card[]) =>
      `Points for ${name}${points === null ? "" : `: ${figure(points)}`}${cards.length > 0 ? `, with ${enThings(null, cards, 4)}` : ""}${inferred ? ", worked out" : ""}`,
    otherNumbers: "The other numbers",
    tapPoints: ["Tap the points that", "got in this deal."],
    noSum: (name: string, points: number) => `With ${figure(points)} for ${name}, the points cannot add up.`,
    written: "Points as written",
    whoShot: "Who shot the moon?",
    remain: ({ points, hearts, cards }: Callable["left"]) =>
      capitalised(
        hearts === null || cards.length !== 1 ? `${enPoints(points)} left` : `${enThings(hearts || null, cards)} left`,
      ),
    shouldHave: (points: number) => `should have ${enPoints(points)}`,
    whoTook: ({ card, known }: Pick<Question, "card" | "known">, copies: number) =>
      `Who took ${enThings(null, [card]).replace("the", known.length > 0 ? "the other" : copies > 1 ? "one" : "the")}?`,
    toCall: (players: number) => `Points missing for ${count(players, "player", "players")}`,
    tooMany: (points: number) => `${enPoints(points)} too many`,
    tooFew: (points: number) => `${enPoints(points)} still to place`,
    impossible: "The cards cannot give these points",
    keys: "Keys: the points, then Space · Q who took the queen · ↑ ↓ player · Enter saves · Backspace clears",
  },
  sv: {
    pad: "Poäng i given",
    pointsFor: "Poäng för",
    pointsButton: (name, points, inferred, cards) =>
      `Poäng för ${name}${points === null ? "" : `: ${figure(points)}`}${cards.length > 0 ? `, med ${svThings(null, cards, 4)}` : ""}${inferred ? ", uträknat" : ""}`,
    otherNumbers: "Fler tal",
    tapPoints: ["Tryck på poängen som", "fick i given."],
    noSum: (name, points) => `Med ${figure(points)} för ${name} går poängen inte ihop.`,
    written: "Skriv poängen själv",
    whoShot: "Vem tog månen?",
    remain: ({ points, hearts, cards }) =>
      capitalised(
        hearts === null || cards.length !== 1
          ? `${figure(points)} poäng kvar`
          : `${svThings(hearts || null, cards)} kvar`,
      ),
    shouldHave: (points) => `ska ha ${figure(points)} poäng`,
    whoTook: ({ card, known }, copies) =>
      `Vem tog ${known.length > 0 ? "andra " : copies > 1 ? "ena " : ""}${svThings(null, [card])}?`,
    toCall: (players) => `Poäng saknas för ${players} spelare`,
    tooMany: (points) => `${points} poäng för mycket`,
    tooFew: (points) => `${points} poäng kvar att fylla i`,
    impossible: "Korten kan inte ge de här poängen",
    keys: "Tangenter: poängen, sedan mellanslag · D vem som tog damen · ↑ ↓ spelare · Retur sparar · Backsteg rensar",
  },
});
