import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { MoonIcon } from "@/components/scores/art/icons";
import { playerColour } from "@/components/scores/colours";
import { Section } from "@/components/ui/section";
import { SuitIcon } from "@/components/ui/suit-icon";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";
import { type CardStats, type DealStats, queenVerdict } from "@/lib/stats/deal-stats";
import { Bars, Panel, Tiles } from "./figures";
import { playerText } from "./player-messages";

function QueenCard(): ReactNode {
  return (
    <span
      aria-hidden
      className="relative mx-[4px] grid h-[78px] w-[56px] shrink-0 -rotate-6 place-items-center rounded-lg border border-edge bg-[#1d1a16] text-on-felt shadow-md"
    >
      <svg viewBox="0 0 24 12" className="absolute top-[12px] w-[22px] fill-felt-gold">
        <path d="M3 12 1 2l6 5 5-7 5 7 6-5-2 10Z" />
      </svg>
      <SuitIcon suit="S" className="mt-[12px] size-[34px]" />
    </span>
  );
}

function Queen({ queen, person }: { queen: CardStats["queen"]; person: Seat }): ReactNode {
  const text = useText(playerText);
  const figures = useText(figureText);
  const { deals, taken, expected } = queen;
  return (
    <Panel title={text.queen}>
      <div className="flex flex-wrap items-center gap-[14px]">
        <QueenCard />
        <p className="min-w-0 flex-[1_1_8rem]">
          <span className="block display text-xl">{text.queenOf(taken, deals)}</span>{" "}
          <span className="text-sm text-muted">{text.verdict[queenVerdict(queen)]}</span>
        </p>
      </div>
      <Bars
        label={text.queen}
        bars={[
          {
            key: "own",
            label: <span className="min-w-0">{person.name}</span>,
            value: taken,
            figure: figures.percent(taken / deals),
            colour: playerColour(person.colour),
          },
          { key: "chance", label: text.chance, value: expected, figure: figures.percent(expected / deals) },
        ]}
      />
    </Panel>
  );
}

export function CardFigures({ stats: { cards, written }, person }: { stats: DealStats; person: Seat }): ReactNode {
  const text = useText(playerText);
  const common = useText(commonText);
  if (cards.deals + written === 0) return null;
  return (
    <Section title={text.cards}>
      {cards.queen.deals > 0 && <Queen queen={cards.queen} person={person} />}
      {cards.deals > 0 && (
        <Panel>
          <Tiles
            className="grid-cols-[repeat(auto-fit,minmax(4.5rem,1fr))]"
            tiles={[
              { label: text.moons, figure: cards.moons, picture: <MoonIcon className="text-gold" /> },
              {
                label: text.nearMoons,
                figure: cards.nearMoons,
                picture: <MoonIcon className="stroke-muted stroke-2 text-transparent" />,
              },
              { label: text.clean, figure: cards.clean, picture: <Sparkles className="text-good" /> },
            ]}
          />
        </Panel>
      )}
      <p className="help text-xs">
        {cards.deals > 0 && text.cardsHelp(common.deals(cards.deals))}{" "}
        {written > 0 && text.written(common.deals(written))}
      </p>
    </Section>
  );
}
