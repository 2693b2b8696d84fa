import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import { showMoreText } from "@/components/ui/use-first-few";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { placeMatches } from "@/lib/transfer/player-match";
import { GameCard } from "./game-card";
import { importText } from "./messages";
import type { Chosen } from "./use-choices";
import type { OpenSheet, Said } from "./use-sheet";

const PAGE = 8;

/** Which games are listed, and which of them is open. */
export interface ListView {
  expanded: number | null;
  onlyMarked: boolean;
  shown: number;
}

export function firstView({ slips }: Chosen): ListView {
  return { expanded: slips.length === 1 ? 0 : slips.findIndex(Boolean), onlyMarked: false, shown: PAGE };
}

interface GameListProps {
  open: OpenSheet;
  chosen: Chosen;
  view: ListView;
  onView: (view: ListView) => void;
  onSay: (said: Said) => void;
}

export function GameList({ open, chosen, view, onView, onSay }: GameListProps): ReactNode {
  const text = useText(importText);
  const { showMore } = useText(showMoreText);
  const { games, choices, slips, people, matches, players } = chosen;
  const { expanded, onlyMarked, shown } = view;
  // A game stays listed while its slips are being put right.
  const marked = range(games.length).filter((index) => at(slips, index) > 0 || at(choices, index).fixes);
  const filters = games.length > PAGE && marked.length > 0;
  const listed = filters && onlyMarked ? marked : range(games.length);
  let newcomers = 0;
  const { places } = placeMatches(people.incoming, matches, players, () => `new ${newcomers++}`, 0);

  return (
    <Section title={text.games}>
      {filters && (
        <Switch
          label={text.onlyMarked(marked.length)}
          checked={onlyMarked}
          onChange={(only) => onView({ ...view, onlyMarked: only })}
        />
      )}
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
              onToggle={() => onView({ ...view, expanded: expanded === index ? null : index })}
              onChoose={(changed) => chosen.choose(game, changed)}
              onReading={(reading) =>
                onSay({ ...open.said, answers: { ...open.said.answers, [game.reading?.id ?? "reading"]: reading } })
              }
            />
          );
        })}
      </ul>
      {listed.length > shown && (
        <Button onClick={() => onView({ ...view, shown: shown + PAGE })}>{showMore(listed.length - shown)}</Button>
      )}
    </Section>
  );
}
