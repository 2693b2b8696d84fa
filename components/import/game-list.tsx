import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Section } from "@/components/ui/screen";
import { importText } from "@/lib/i18n/import";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { placeMatches } from "@/lib/transfer/player-match";
import { GameCard } from "./game-card";
import type { Chosen } from "./use-choices";
import type { OpenSheet, Said } from "./use-sheet";

const PAGE = 10;

export function GameList({
  open,
  chosen,
  onSay,
}: {
  open: OpenSheet;
  chosen: Chosen;
  onSay: (said: Said) => void;
}): ReactNode {
  const text = useText(importText);
  const { games, choices, people, matches, players } = chosen;
  const marked = range(games.length).filter((index) => at(games, index).doubtful.length > 0);
  const [expanded, setExpanded] = useState(games.length === 1 ? 0 : marked[0]);
  const [onlyMarked, setOnlyMarked] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const filters = games.length > PAGE && marked.length > 0;
  const listed = filters && onlyMarked ? marked : range(games.length);
  let newcomers = 0;
  const { places } = placeMatches(people.incoming, matches, players, () => `new ${newcomers++}`, 0);

  return (
    <Section title={text.games}>
      {filters && <Switch label={text.onlyMarked(marked.length)} checked={onlyMarked} onChange={setOnlyMarked} />}
      <ul className="flex flex-col gap-2">
        {listed.slice(0, shown).map((index) => {
          const game = at(games, index);
          return (
            <GameCard
              key={game.key}
              number={index + 1}
              game={game}
              choices={at(choices, index)}
              alone={games.length === 1}
              roster={at(people.seats, index).map((person) => at(places, person))}
              players={players}
              repeat={open.repeats[index] ?? null}
              expanded={expanded === index}
              onToggle={() => setExpanded(expanded === index ? undefined : index)}
              onChoose={(changed) => chosen.choose(game, changed)}
              onReading={(reading) =>
                onSay({ ...open.said, answers: { ...open.said.answers, [game.reading?.id ?? "reading"]: reading } })
              }
            />
          );
        })}
      </ul>
      {listed.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{text.showMore(listed.length - shown)}</Button>
      )}
    </Section>
  );
}
