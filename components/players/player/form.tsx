import clsx from "clsx";
import { CloudRain, Flame, Trophy, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useAddresses } from "@/components/features/history/navigation";
import { playerColour } from "@/components/scores/colours";
import { AppLink } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { groupBy } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import type { Career, GameResult } from "@/lib/stats/league/career";
import { Bars, Panel, Tiles } from "./figures";
import { playerText } from "./player-messages";

const LATEST = 6;

interface FormProps {
  career: Career;
  results: readonly GameResult[];
  person: Seat;
}

/** The latest places, the streaks, and how the places have fallen. */
export function Form({ career: { streaks, eveningsWon }, results, person }: FormProps): ReactNode {
  const text = useText(playerText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const to = useAddresses();
  const places = [...groupBy(results, (result) => result.place)].sort(([a], [b]) => a - b);
  return (
    <Section title={text.form}>
      <Panel title={text.latest}>
        <ol aria-label={text.latest} className="flex flex-wrap justify-around">
          {results.slice(-LATEST).map(({ gameId, night, seats, place }) => (
            <li key={gameId}>
              <AppLink
                href={to.game({ id: gameId, status: "finished" })}
                className="block min-w-[44px] rounded-lg px-[3px]"
              >
                <span className="sr-only">{text.result(figures.ordinal(place), seats, figures.date(night))}</span>
                <span
                  aria-hidden
                  className={clsx(
                    "grid min-h-[52px] place-items-center rounded-lg border display text-xl shadow-sm",
                    place === 1 ? "-translate-y-[3px] border-gold bg-gold-wash" : "border-line bg-paper text-muted",
                  )}
                >
                  {place}
                </span>
              </AppLink>
            </li>
          ))}
        </ol>
        <Tiles
          className="grid-cols-2 gap-y-3 border-t border-line pt-3"
          tiles={[
            { label: text.longestStreak, figure: streaks.longest, picture: <Flame className="text-heart" /> },
            { label: text.currentStreak, figure: streaks.current, picture: <Zap className="text-gold" /> },
            { label: text.drought, figure: streaks.drought, picture: <CloudRain className="text-muted" /> },
            { label: text.eveningsWon, figure: eveningsWon, picture: <Trophy className="text-gold" /> },
          ]}
        />
      </Panel>
      <Panel title={text.places}>
        <Bars
          label={text.places}
          bars={places.map(([place, { length }]) => ({
            key: String(place),
            label: figures.ordinal(place),
            value: length,
            count: common.games(length),
            figure: figures.percent(length / results.length),
            colour: playerColour(person.colour),
          }))}
        />
      </Panel>
    </Section>
  );
}
