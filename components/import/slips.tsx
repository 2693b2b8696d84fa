import clsx from "clsx";
import { CircleCheck, TriangleAlert } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/sheet/points-fields";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { cardValue, QUEEN, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { checkLine } from "@/lib/transfer/spreadsheet/games/check-lines";
import type { Slip } from "@/lib/transfer/spreadsheet/games/explain-deal";
import type { Fix } from "@/lib/transfer/spreadsheet/preview/plan";
import type { ScoreLine } from "@/lib/transfer/spreadsheet/types";
import { importText } from "./messages";

/** A line of the spreadsheet as it was written, and what the person has made of it. */
export interface Fixable {
  title: string;
  names: readonly string[];
  rules: Rules;
  line: ScoreLine;
  slip: Slip | null;
  fix: Fix | undefined;
  onFix: (fix: Fix | undefined) => void;
}

function listed(scores: readonly number[]): string {
  return scores.map(points).join(" / ");
}

/** Points as the file would have them: among running totals, added to those of the row above. */
function asInFile({ points: own, running }: ScoreLine, scores: readonly number[], sign = 1): number[] {
  return scores.map((score, seat) => (running ? score + sign * (at(running, seat) - at(own, seat)) : score));
}

/** What is wrong with a line, in words. */
function SlipText({ rules, names, line, slip }: Pick<Fixable, "rules" | "names" | "line" | "slip">): ReactNode {
  const text = useText(importText);
  const queenless = line.points.every((point) => point >= 0 && point < cardValue(rules, QUEEN));
  if (!slip) return line.type === "deal" && text.addsUp;
  const before = asInFile(
    line,
    line.points.map(() => 0),
  );
  const steps =
    before.some(Boolean) && slip.kind !== "mistyped-total" ? `${text.steps(listed(before), listed(line.points))} ` : "";
  return steps + text.slip(slip, names, queenless);
}

export function SlipItem({ onCorrect, ...fixable }: Fixable & { onCorrect: () => void }): ReactNode {
  const text = useText(importText);
  const common = useText(commonText);
  const titleId = useId();
  const { title, names, line, slip, fix, onFix } = fixable;
  const written = asInFile(line, line.points);
  const Icon = fix ? CircleCheck : TriangleAlert;
  return (
    <li aria-labelledby={titleId} className={clsx("rounded-card p-[10px] text-sm", fix ? "bg-paper" : "bg-gold-wash")}>
      <p className="flex flex-wrap items-center gap-x-2">
        <Icon className={clsx("size-[18px] shrink-0", fix && "text-good")} />
        <b id={titleId}>{title}</b> <span className="ml-auto display text-base">{listed(written)}</span>
      </p>
      <p aria-live="polite" className="pt-0.5">
        {!fix && <SlipText {...fixable} />}
        {typeof fix === "string" && text.fixes[fix]}
        {typeof fix === "object" && `${text.fixes[fix.type]}: ${listed(asInFile(line, fix.points))}`}
      </p>
      <div className="mt-2 flex flex-wrap gap-[6px] *:flex-auto *:px-[10px] *:text-sm">
        {!fix && slip?.kind === "moon-not-scored" && (
          <Button onClick={() => onFix({ type: "deal", points: slip.scored })}>{text.scoreMoon}</Button>
        )}
        {!fix &&
          slip?.kind === "mistyped-total" &&
          slip.corrections.map(({ seat, total, points: mended }) => (
            <Button key={`${seat} ${total}`} onClick={() => onFix({ type: "deal", points: mended })}>
              {text.retyped(at(names, seat), at(written, seat), total)}
            </Button>
          ))}
        <Button onClick={onCorrect}>{text.correct}</Button>
        <Button onClick={() => onFix(fix ? undefined : "keep")}>{fix ? common.undo : text.keep}</Button>
      </div>
    </li>
  );
}

export function FixDialog({
  title,
  names,
  rules,
  line,
  fix,
  onFix,
  onClose,
}: Fixable & { onClose: () => void }): ReactNode {
  const text = useText(importText);
  const current = typeof fix === "object" ? fix : line;
  const [typed, setTyped] = useState<TypedPoints>(asInFile(line, current.points));
  const [type, setType] = useState(current.type);
  const checked = checkedPoints(typed);
  const corrected = checked && { type, points: asInFile(line, checked, -1), note: line.note };

  function finish(chosen: Fix): void {
    onFix(chosen);
    onClose();
  }

  function submit(): void {
    if (corrected) finish(type === line.type && listed(corrected.points) === listed(line.points) ? "keep" : corrected);
  }

  return (
    <FormDialog
      title={title}
      help={text.asWritten(listed(asInFile(line, line.points)))}
      onSubmit={submit}
      onClose={onClose}
    >
      <PointsFields names={names} values={typed} onChange={setTyped} />
      <p aria-live="polite" className="min-h-5 px-1 text-sm font-medium">
        {corrected && <SlipText rules={rules} names={names} line={corrected} slip={checkLine(rules, corrected).slip} />}
      </p>
      {line.type === "deal" && (
        <Switch
          label={text.asAdjustment}
          hint={text.asAdjustmentHint}
          checked={type === "adjust"}
          onChange={(adjusts) => setType(adjusts ? "adjust" : "deal")}
        />
      )}
      <Button look="danger" onClick={() => finish("remove")}>
        {text.leaveOut}
      </Button>
    </FormDialog>
  );
}
