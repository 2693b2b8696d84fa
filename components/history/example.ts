import { defineMessages, type Language } from "@/lib/i18n/language";
import { today } from "@/lib/platform/clock";
import { readGame, summarise } from "@/lib/protocol";
import { successes } from "@/lib/result";
import { eveningsOf } from "@/lib/stats/evenings";
import { exampleHistory } from "@/lib/stats/example";
import type { GameHistory } from "./stored-history";

/** The places and notes of the example's newest evenings. The places then come round again. */
const exampleText = defineMessages({
  en: [
    { place: "Maja's kitchen", note: "Cinnamon buns, and one more game than we had promised." },
    { place: "The summer house", note: "A power cut. We played on by candlelight." },
    { place: "At Omar's", note: "" },
    { place: "The night train", note: "Only three of us, so we tried Black Maria." },
    { place: "The corner café", note: "" },
  ],
  sv: [
    { place: "Majas kök", note: "Kanelbullar, och ett parti mer än vi hade lovat." },
    { place: "Sommarstugan", note: "Strömavbrott. Vi spelade vidare i skenet av stearinljus." },
    { place: "Hemma hos Omar", note: "" },
    { place: "Nattåget", note: "Bara tre, så vi provade Black Maria." },
    { place: "Kaféet på hörnet", note: "" },
  ],
});

export function exampleIn(language: Language): GameHistory {
  const source = { example: today() };
  const { games, players, notes } = exampleHistory(source.example, exampleText[language]);
  const opened = successes(games.map(readGame));
  return {
    source,
    evenings: eveningsOf(opened.map(summarise)),
    players: new Map(players.map((player) => [player.id, player])),
    notes,
    complete: true,
    unreadable: 0,
    exampleGames: new Map(opened.map((open) => [open.game.id, open])),
  };
}
