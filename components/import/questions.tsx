import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import type { ImportSource } from "@/lib/commands/import";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Preview } from "@/lib/transfer/spreadsheet/preview";
import type { Question, Skipped } from "@/lib/transfer/spreadsheet/types";
import { importText } from "./messages";

const MOST_NAMED = 5;

function placeOf({ tab, from, to }: Skipped): string {
  return `${tab && `${tab}: `}${from}${to > from ? `–${to}` : ""}`;
}

export interface ReadingProps {
  source: ImportSource;
  preview: Preview;
  /** Reads the file again, with other rules or answers. */
  onRead: (source: ImportSource) => void;
}

/** What the spreadsheet left open, and what else there is to know of it as a whole. */
export function Questions({ source, preview, onRead }: ReadingProps): ReactNode {
  const text = useText(importText);
  const common = useText(commonText);
  const language = useLanguage();
  const { betterRules, skipped, games } = preview;
  // As first asked: a question stays on screen with its answer.
  const [asked] = useState(preview.questions);
  const repeated = games.filter(({ repeat }) => repeat).length;
  const readings = asked.filter(({ kind }) => kind === "reading");
  // Many games in doubt were kept the same way, so one answer serves. Each game can still be set apart.
  const questions = asked.filter((question) => question.kind !== "reading" || question === readings[0]);
  const places = skipped.slice(0, MOST_NAMED).map(placeOf);
  if (skipped.length > MOST_NAMED) places.push(text.andMore(skipped.length - MOST_NAMED));

  function answer(question: Question, value: string): void {
    const ids = (question.kind === "reading" ? readings : [question]).map(({ id }) => id);
    onRead({ ...source, answers: { ...source.answers, ...Object.fromEntries(ids.map((id) => [id, value])) } });
  }

  return (
    <>
      {questions.map((question) => (
        <div key={question.id} className="rounded-card bg-gold-wash p-[10px] [&_legend]:text-ink">
          <RadioList<string>
            label={
              question.kind === "date-order"
                ? text.whichDay(question.written)
                : text.whichReading(games.length > 1 ? question.game + 1 : null, readings.length - 1)
            }
            options={
              question.kind === "date-order"
                ? question.options.map((value, index) => ({
                    value,
                    label: dayName(language, at(question.dates, index), true),
                  }))
                : question.options.map((value) => ({ value, label: text.readings[value] }))
            }
            value={source.answers?.[question.id] ?? question.guess}
            onChange={(value) => answer(question, value)}
          />
        </div>
      ))}
      {betterRules && (
        <Notice
          tone="warning"
          actions={<Button onClick={() => onRead({ ...source, rules: betterRules })}>{text.useThem}</Button>}
        >
          {text.betterRules(betterRules.bonus ? text.withBonus : common.preset[betterRules.preset])}
        </Notice>
      )}
      {repeated > 0 && <Notice tone="warning">{text.repeats(repeated)}</Notice>}
      {skipped.length > 0 && <Notice>{text.skipped(places.join(", "))}</Notice>}
    </>
  );
}
