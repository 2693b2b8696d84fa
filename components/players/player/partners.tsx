import type { ReactNode } from "react";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { Section } from "@/components/ui/section";
import { figureText } from "@/lib/i18n/figures";
import { count } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import type { Career } from "@/lib/stats/league/career";
import { personOf } from "@/lib/stats/people";
import { Bars, Panel } from "./figures";
import { useLeague } from "../use-league";

const partnerText = defineMessages({
  en: {
    title: "With each partner",
    won: (wins: number, games: number) => `won ${wins} of ${count(games, "game", "games")}`,
    help: "Cards and points that partners pooled are left out of a player's own figures.",
  },
  sv: {
    title: "Med varje lagkamrat",
    won: (wins, games) => `vann ${wins} av ${count(games, "parti", "partier")}`,
    help: "Kort och poäng som ett lag har haft gemensamt räknas inte in i spelarens egna siffror.",
  },
});

/** How often a player wins beside each partner. Nothing for someone who has always played alone. */
export function Partners({ career }: { career: Career }): ReactNode {
  const text = useText(partnerText);
  const figures = useText(figureText);
  const { people } = useLeague();
  const partners = [...career.partners].sort(([, a], [, b]) => b.games - a.games || b.wins - a.wins);
  if (partners.length === 0) return null;
  return (
    <Section title={text.title}>
      <Panel>
        <Bars
          label={text.title}
          most={1}
          bars={partners.map(([id, { games, wins }]) => {
            const partner = personOf(people, id);
            return {
              key: id,
              label: (
                <>
                  <PlayerDot seat={partner} className="size-[22px] text-[10px]" />
                  <span className="min-w-0">{partner.name}</span>
                </>
              ),
              value: wins / games,
              count: text.won(wins, games),
              figure: figures.percent(wins / games),
              colour: playerColour(partner.colour),
            };
          })}
        />
      </Panel>
      <p className="help text-xs">{text.help}</p>
    </Section>
  );
}
