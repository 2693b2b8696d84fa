import { Ruler, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { Award, AwardHolder } from "@/components/features/history/award";
import { useAddresses } from "@/components/features/history/navigation";
import { useEvening } from "@/components/features/history/use-evening";
import { MoonIcon } from "@/components/scores/art/icons";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useFirstFew } from "@/components/ui/use-first-few";
import { listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { eveningKey } from "@/lib/records";
import type { Highlights } from "@/lib/stats/highlights";
import { personOf } from "@/lib/stats/people";
import { eveningText } from "./evening-messages";
import type { GameHistory } from "./stored-history";

interface HighlightsProps {
  highlights: Highlights;
  /** The `eveningKey`. */
  night: string;
  /** The history that they were found in, which may be older than the one on screen. */
  history: GameHistory;
}

export function EveningHighlights({
  highlights: { moons, queens, comeback, closest },
  night,
  history,
}: HighlightsProps): ReactNode {
  const text = useText(eveningText);
  const language = useLanguage();
  const to = useAddresses();
  const games = history.evenings.find((evening) => eveningKey(evening) === night)?.games ?? [];
  const { people } = useEvening(games, history.players);
  const { shown, more } = useFirstFew(moons, 6);
  const names = (keys: string[]): string[] => keys.map((key) => personOf(people, key).name);
  const who = (...keys: (string | undefined)[]): string => listOf(language, names(keys.flatMap((key) => key ?? [])));
  const numberOf = (id: string): number => 1 + games.findIndex((game) => game.id === id);
  const hrefOf = (id: string): string => to.game(at(games, numberOf(id) - 1));
  if (moons.length === 0 && !queens && !closest) return null;

  return (
    <Section title={text.highlights}>
      <ul aria-label={text.highlights} className="flex flex-col gap-2">
        {moons.length > 0 && (
          <Award title={text.moons(moons.length)} picture={<MoonIcon className="text-felt-gold" />}>
            {shown.map(({ gameId, deal, who: shooter, partner }) => (
              <AwardHolder key={`${gameId} ${deal}`} who={who(shooter, partner)} href={hrefOf(gameId)}>
                {text.inDeal(numberOf(gameId), deal)}
              </AwardHolder>
            ))}
            {more}
          </Award>
        )}
        {queens && (
          <Award title={text.queens} picture={<SuitIcon suit="S" className="text-on-felt" />}>
            <AwardHolder who={who(...queens.who)}>
              {text.queenTimes(queens.times, queens.deals, queens.who.length > 1)}
            </AwardHolder>
          </Award>
        )}
        {comeback && (
          <Award title={text.comeback} picture={<TrendingUp className="text-felt-gold" />}>
            <AwardHolder who={who(comeback.who, comeback.partner)} href={hrefOf(comeback.gameId)}>
              {text.cameBack(comeback.behind, comeback.afterDeal, numberOf(comeback.gameId))}
            </AwardHolder>
          </Award>
        )}
        {closest && (
          <Award title={text.closest} picture={<Ruler className="text-on-felt" />}>
            <AwardHolder who={who(...closest.winners)} href={hrefOf(closest.gameId)}>
              {text.wonBy(closest.margin, names(closest.seconds), numberOf(closest.gameId))}
            </AwardHolder>
          </Award>
        )}
      </ul>
    </Section>
  );
}
