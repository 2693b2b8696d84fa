import { exampleHistory } from "@/lib/example/example";
import { exampleText } from "@/lib/i18n/example";
import type { Language } from "@/lib/i18n/language";
import { localDateTime, type OpenGame, readGame, summarise } from "@/lib/protocol";
import { ok, successes } from "@/lib/result";
import { eveningsOf } from "@/lib/stats/evenings";
import { factsOf } from "@/lib/stats/facts";
import type { Archive } from "@/lib/storage/archive";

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
