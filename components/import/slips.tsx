import clsx from "clsx";
import { CircleCheck, TriangleAlert } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { checkedPoints, PointsFields, type TypedPoints } from "@/components/scores/points-fields";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { cardValue, QUEEN, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { checkLine } from "@/lib/transfer/spreadsheet/lines";
import type { Fix } from "@/lib/transfer/spreadsheet/plan";
import type { ScoreLine } from "@/lib/transfer/spreadsheet/types";
import { importText } from "./messages";

/** A line of the spreadsheet as it was written, and what the person has made of it. */
export interface Fixable {
  title: string;
  names: readonly string[];
  rules: Rules;
  line: ScoreLine;
  fix: Fix | undefined;
  onFix: (fix: Fix | undefined) => void;
}

function listed(scores: readonly number[]): string {
  return scores.map(points).join(" / ");
}

/** What is wrong with a line, in words. */
function SlipText({ rules, names, line }: Pick<Fixable, "rules" | "names" | "line">): ReactNode {
  const text = useText(importText);
  const { slip } = checkLine(rules, line);
  const queenless = line.points.every((point) => point >= 0 && point < cardValue(rules, QUEEN));
  return slip ? text.slip(slip, names, queenless) : line.type === "deal" && text.addsUp;
}

export function SlipItem({ onCorrect, ...fixable }: Fixable & { onCorrect: () => void }): ReactNode {
  const text = useText(importText);
  const common = useText(commonText);
  const titleId = useId();
  const { title, rules, line, fix, onFix } = fixable;
  const { slip } = checkLine(rules, line);
  const Icon = fix ? CircleCheck : TriangleAlert;
  return (
    <li aria-labelledby={titleId} className={clsx("rounded-card p-[10px] text-sm", fix ? "bg-paper" : "bg-gold-wash")}>
      <p className="flex flex-wrap items-center gap-x-2">
        <Icon className={clsx("size-[18px] shrink-0", fix && "text-good")} />
        <b id={titleId}>{title}</b> <span className="ml-auto display text-base">{listed(line.points)}</span>
      </p>
      <p aria-live="polite" className="pt-0.5">
        {!fix && <SlipText {...fixable} />}
        {typeof fix === "string" && text.fixes[fix]}
        {typeof fix === "object" && `${text.fixes[fix.type]}: ${listed(fix.points)}`}
      </p>
      <div className="mt-2 flex flex-wrap gap-[6px] *:flex-auto *:px-[10px] *:text-sm">
        {!fix && slip?.kind === "moon-not-scored" && (
          <Button onClick={() => onFix({ type: "deal", points: slip.scored })}>{text.scoreMoon}</Button>
        )}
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
  const [typed, setTyped] = useState<TypedPoints>(current.points);
  const [type, setType] = useState(current.type);
  const checked = checkedPoints(typed);
  const corrected = checked && { type, points: checked, note: line.note };

  function finish(chosen: Fix): void {
    onFix(chosen);
    onClose();
  }

  function submit(): void {
    if (corrected) finish(type === line.type && listed(corrected.points) === listed(line.points) ? "keep" : corrected);
  }

  return (
    <FormDialog title={title} help={text.asWritten(listed(line.points))} onSubmit={submit} onClose={onClose}>
      <PointsFields names={names} values={typed} onChange={setTyped} />
      <p aria-live="polite" className="min-h-5 px-1 text-sm font-medium">
        {corrected && <SlipText rules={rules} names={names} line={corrected} />}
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
