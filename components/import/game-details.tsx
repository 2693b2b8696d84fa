import { type ReactNode, useState } from "react";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { Segmented, Switch } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { sameJson } from "@/lib/json";
import { at } from "@/lib/lists";
import { isRowLine } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { rulesFor } from "@/lib/transfer/spreadsheet/games/adding-up";
import { among, dealsAfterEach } from "@/lib/transfer/spreadsheet/games/check-lines";
import { type Choices, columnsOf, type Plan } from "@/lib/transfer/spreadsheet/preview/plan";
import { type Reading, READINGS, type ScoreLine, type SpreadsheetGame } from "@/lib/transfer/spreadsheet/types";
import { DateField, RulesField, ShortField } from "./game-fields";
import { importText } from "./messages";
import { type Fixable, FixDialog, SlipItem } from "./slips";

export interface GameProps {
  game: SpreadsheetGame;
  /** With the defaults for the whole file filled in. */
  choices: Choices & { date: string | null };
  /** The only game of its file, whose rules are then the file's. */
  alone: boolean;
  onChoose: (choices: Choices) => void;
  onReading: (reading: Reading) => void;
}

export function GameDetails({ plan, seats, ...props }: GameProps & { plan: Plan; seats: Seat[] }): ReactNode {
  const text = useText(importText);
  const [fixing, setFixing] = useState<number | null>(null);
  const { game, choices, alone, onChoose, onReading } = props;
  const places = game.players.map((_, column) => columnsOf(plan).indexOf(column));
  const names = places.map((place, column) => isolated(seats[place]?.name ?? at(game.players, column)));
  const totals = places.map((place) => plan.state.position.totals[place] ?? 0);
  const marked = plan.lines.filter(({ index, slip }) => slip !== null || choices.fixes?.[index] !== undefined);
  const stated = game.statedTotals && !sameJson(game.statedTotals, totals) ? game.statedTotals : [];

  function fixable(index: number): Fixable | null {
    const line = game.lines[index];
    const checked = plan.lines.find((each) => each.index === index);
    if (!line || !checked || !("points" in line)) return null;
    // The dialog is for those who played the line. The others' columns stay at nought.
    const { seated } = checked;
    const fix = choices.fixes?.[index];
    const widened = (own: ScoreLine): ScoreLine => ({
      ...own,
      points: names.map((_, column) => own.points[seated.indexOf(column)] ?? 0),
    });
    return {
      title: line.type === "deal" ? text.dealNumber(at(dealsAfterEach(game.lines), index)) : text.adjustment,
      names: seated.map((column) => at(names, column)),
      rules: checked.rules,
      line: among(seated, line),
      slip: checked.slip,
      fix: typeof fix === "object" ? among(seated, fix) : fix,
      onFix: (own) => onChoose({ fixes: { ...choices.fixes, [index]: typeof own === "object" ? widened(own) : own } }),
    };
  }

  const inDialog = fixing === null ? null : fixable(fixing);
  return (
    <div className="isolate flex flex-col gap-3 border-t border-line p-[10px]">
      {marked.length > 0 && (
        <ul data-slips tabIndex={-1} aria-label={text.marked} className="flex scroll-my-32 flex-col gap-2 outline-none">
          {marked.map(({ index }) => {
            const item = fixable(index);
            return item && <SlipItem key={index} {...item} onCorrect={() => setFixing(index)} />;
          })}
        </ul>
      )}
      {stated.length > 0 && (
        <Notice tone="warning">
          {stated.map(
            (total, seat) => total !== totals[seat] && `${text.wrongTotal(at(names, seat), total, at(totals, seat))} `,
          )}
          {text.dealsCount}
        </Notice>
      )}
      <DateField
        label={game.date === null ? text.noDate : text.date}
        value={choices.date}
        onChange={(date) => onChoose({ date })}
      />
      {plan.isShort && (
        <ShortField label={text.short} value={plan.state.status} onChange={(short) => onChoose({ short })} />
      )}
      {plan.rowsPastEnd > 0 && game.status === null && (
        <Switch
          label={text.playedOn(plan.rowsPastEnd)}
          hint={text.playedOnHint}
          checked={choices.playedOn ?? true}
          onChange={(playedOn) => onChoose({ playedOn })}
        />
      )}
      {(!alone || game.status !== null) && (
        <RulesField
          label={text.gameRules}
          value={choices.rules ?? game.rules}
          onChange={(rules) => onChoose({ rules: rulesFor(rules, game.rules.players) })}
        />
      )}
      <ScoreSheet
        state={plan.state}
        seats={seats}
        canPick={isRowLine}
        onPick={(line) => setFixing(plan.kept[plan.state.lines.indexOf(line)] ?? null)}
      />
      {game.reading && (
        <Segmented
          label={text.theNumbers}
          options={READINGS.map((value) => ({ value, label: text.readings[value] }))}
          value={game.reading.as}
          onChange={onReading}
        />
      )}
      {inDialog && <FixDialog {...inDialog} onClose={() => setFixing(null)} />}
    </div>
  );
}
