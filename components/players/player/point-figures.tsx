import { type ReactNode, useState } from "react";
import { useAddresses } from "@/components/features/history/navigation";
import { PassArrow } from "@/components/scores/art/icons";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { PASSES } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { capitalised, points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import type { Seat } from "@/lib/records";
import { type Average, type DealStats, type FinalTotal, perDeal, type PointStats } from "@/lib/stats/deal-stats";
import { type People, personOf } from "@/lib/stats/people";
import type { Scoring } from "@/lib/stats/scoring";
import { type Bar, Bars, Panel } from "./figures";
import { playerText } from "./player-messages";

const MOST_CHANGES_NAMED = 3;

interface PointProps<Stats> {
  stats: Stats;
  person: Seat;
  people: People;
}

function GameRecord({ label, record: { game, total } }: { label: string; record: FinalTotal }): ReactNode {
  const common = useText(commonText);
  const figures = useText(figureText);
  return (
    <AppLink href={useAddresses().game(game)} className="min-w-0 flex-[1_1_8rem] card p-[14px] hover:border-edge">
      <span className="block text-xs font-semibold tracking-wide text-muted uppercase">{label}</span>{" "}
      <span className="block display text-3xl">{points(total)}</span>{" "}
      <span className="block text-xs text-muted">
        {figures.date(game.night)} · <span className="inline-block">{common.length(game.deals)}</span>
      </span>
    </AppLink>
  );
}

function Averages({ stats, person, people }: PointProps<PointStats>): ReactNode {
  const text = useText(playerText);
  const cards = useText(cardText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const colour = playerColour(person.colour);
  const { shown: givers, more } = useFirstFew(
    [...stats.byGiver].sort(([, a], [, b]) => b.deals - a.deals),
    8,
  );

  function bar(key: string, label: string, average: Average, barColour?: string, picture?: ReactNode): Bar {
    return {
      key,
      label: (
        <>
          {picture}
          <span className="min-w-0">{label}</span>
        </>
      ),
      value: perDeal(average),
      figure: figures.decimal(perDeal(average)),
      count: common.deals(average.deals),
      colour: barColour,
    };
  }

  const byPass = PASSES.flatMap((pass) => {
    const average = stats.byPass.get(pass);
    const arrow = (
      <span aria-hidden className="grid size-[20px] shrink-0 place-items-center rounded-full bg-well">
        <PassArrow pass={pass} />
      </span>
    );
    return average ? bar(pass, capitalised(cards.pass[pass]), average, colour, arrow) : [];
  });
  const byGiver = givers.map(([id, average]) => {
    if (id === null) return bar("", text.guests, average);
    const giver = personOf(people, id);
    const dot = <PlayerDot seat={giver} className="size-[20px] text-[10px]" />;
    return bar(id, giver.name, average, playerColour(giver.colour), dot);
  });

  return (
    <>
      <Panel title={text.perDeal}>
        <Bars
          label={text.perDeal}
          bars={[bar("own", person.name, stats.own, colour), bar("table", text.tableAverage, stats.table)]}
        />
      </Panel>
      <Panel title={text.byPass}>
        <Bars label={text.byPass} bars={byPass} />
      </Panel>
      {byGiver.length > 0 && (
        <Panel title={text.byGiver}>
          <Bars label={text.byGiver} bars={byGiver.sort((a, b) => b.value - a.value)} />
          {more}
        </Panel>
      )}
    </>
  );
}

/** A player's points under one set of card values at a time, the most played first. */
export function PointFigures({ stats, person, people }: PointProps<DealStats>): ReactNode {
  const text = useText(playerText);
  const cards = useText(cardText);
  const common = useText(commonText);
  const all = [...stats.points.values()].sort((a, b) => b.own.deals - a.own.deals);
  const [key, setKey] = useState("");
  const chosen = all.find(({ scoring }) => scoring.key === key) ?? all[0];
  if (!chosen) return null;

  function nameOf({ preset, changes }: Scoring): string {
    const named = changes.slice(0, MOST_CHANGES_NAMED).map(([card, value]) => `${cards.name(card)} ${points(value)}`);
    const rest = changes.length - named.length;
    return [common.preset[preset], ...named, ...(rest > 0 ? [text.otherValues(rest)] : [])].join(", ");
  }

  return (
    <Section title={text.points} aside={<span className="text-sm text-muted">{text.lowerIsBetter}</span>}>
      {all.length > 1 && (
        <Select
          label={text.cardValues}
          options={all.map(({ scoring }) => ({ value: scoring.key, label: nameOf(scoring) }))}
          value={chosen.scoring.key}
          onChange={setKey}
        />
      )}
      {chosen.best && chosen.worst && (
        <div className="flex flex-wrap gap-2">
          <GameRecord label={text.best} record={chosen.best} />
          <GameRecord label={text.worst} record={chosen.worst} />
        </div>
      )}
      {chosen.own.deals > 0 && <Averages stats={chosen} person={person} people={people} />}
      <p className="help text-xs">
        {chosen.games > 0 && text.among(common.games(chosen.games))}{" "}
        {all.length > 1 ? text.valuesHelp : `${text.cardValues}: ${nameOf(chosen.scoring)}.`}
      </p>
    </Section>
  );
}
