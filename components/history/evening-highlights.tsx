import { Ruler, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { useAddresses } from "@/components/scores/history/addresses";
import { useArchive } from "@/components/scores/history/archive-context";
import { Feat, Keepsake } from "@/components/scores/history/award";
import { Calculated, fromLogs } from "@/components/scores/history/calculated";
import { Unreadable } from "@/components/scores/history/notices";
import { MoonIcon } from "@/components/scores/icons";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useFirstFew } from "@/components/ui/use-first-few";
import { listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import type { EveningGames } from "@/lib/stats/evenings";
import { type Highlights, highlightsOf } from "@/lib/stats/highlights";
import { type People, personOf } from "@/lib/stats/people";
import { eveningText } from "./evening-messages";

interface ListProps {
  highlights: Highlights;
  games: readonly GameSummary[];
  people: People;
}

function HighlightList({ highlights: { moons, queens, comeback, closest }, games, people }: ListProps): ReactNode {
  const text = useText(eveningText);
  const language = useLanguage();
  const to = useAddresses();
  const { shown, more } = useFirstFew(moons, 6);
  const names = (keys: string[]): string[] => keys.map((key) => personOf(people, key).name);
  const who = (...keys: string[]): string => listOf(language, names(keys));
  const numberOf = (id: string): number => 1 + games.findIndex((game) => game.id === id);
  const hrefOf = (id: string): string => to.game(at(games, numberOf(id) - 1));
  if (moons.length === 0 && !queens && !closest) return null;

  return (
    <Section title={text.highlights}>
      <ul aria-label={text.highlights} className="flex flex-col gap-2">
        {moons.length > 0 && (
          <Keepsake title={text.moons(moons.length)} picture={<MoonIcon className="text-felt-gold" />}>
            {shown.map(({ gameId, deal, who: shooter }) => (
              <Feat key={`${gameId} ${deal}`} who={who(shooter)} href={hrefOf(gameId)}>
                {text.inDeal(numberOf(gameId), deal)}
              </Feat>
            ))}
            {more}
          </Keepsake>
        )}
        {queens && (
          <Keepsake title={text.queens} picture={<SuitIcon suit="S" className="text-on-felt" />}>
            <Feat who={who(...queens.who)}>{text.queenTimes(queens.times, queens.deals, queens.who.length > 1)}</Feat>
          </Keepsake>
        )}
        {comeback && (
          <Keepsake title={text.comeback} picture={<TrendingUp className="text-felt-gold" />}>
            <Feat who={who(comeback.who)} href={hrefOf(comeback.gameId)}>
              {text.cameBack(comeback.behind, comeback.afterDeal, numberOf(comeback.gameId))}
            </Feat>
          </Keepsake>
        )}
        {closest && (
          <Keepsake title={text.closest} picture={<Ruler className="text-on-felt" />}>
            <Feat who={who(...closest.winners)} href={hrefOf(closest.gameId)}>
              {text.wonBy(closest.margin, names(closest.seconds), numberOf(closest.gameId))}
            </Feat>
          </Keepsake>
        )}
      </ul>
    </Section>
  );
}

export function EveningHighlights({ evening, people }: { evening: EveningGames; people: People }): ReactNode {
  const { night, games } = evening;
  const archive = useArchive();
  const calculation = fromLogs(archive, () => games, highlightsOf);
  return (
    <Calculated name={`highlights ${night}`} early calculation={calculation}>
      {({ figures, unreadable }) => (
        <>
          <Unreadable games={unreadable} />
          <HighlightList highlights={figures} games={games} people={people} />
        </>
      )}
    </Calculated>
  );
}
