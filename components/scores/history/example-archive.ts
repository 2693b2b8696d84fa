import { defineMessages, type Language } from "@/lib/i18n/language";
import { localDateTime, type OpenGame, readGame, summarise } from "@/lib/protocol";
import { ok, successes } from "@/lib/result";
import { eveningsOf } from "@/lib/stats/evenings";
import { exampleHistory } from "@/lib/stats/example";
import { factsOf } from "@/lib/stats/facts";
import type { Archive } from "@/lib/storage/archive";

/** The places and notes of the example's newest evenings. The places then come round again. */
export const exampleText = defineMessages({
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

export interface ExampleArchive extends Archive {
  games: ReadonlyMap<string, OpenGame>;
}

export function exampleArchive(language: Language): ExampleArchive {
  const history = exampleHistory(localDateTime(Date.now()).date, exampleText[language]);
  const opened = successes(history.games.map(readGame));
  const facts = new Map(opened.map(({ game, state }) => [game.id, factsOf(state)]));
  return {
    games: new Map(opened.map((open) => [open.game.id, open])),
    evenings: eveningsOf(opened.map(summarise)),
    players: new Map(history.players.map((player) => [player.id, player])),
    notes: history.notes,
    complete: true,
    unreadable: 0,
    readFacts: (ids) => Promise.resolve(ok(ids.map((id) => facts.get(id) ?? null))),
  };
}
