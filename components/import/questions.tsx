import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { RadioList } from "@/components/ui/choice";
import { Select, TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { ImportSource } from "@/lib/commands/files/import";
import type { Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { dayName, isolated } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Preview } from "@/lib/transfer/spreadsheet/preview/preview";
import { type Answers, type Question, READINGS, type Skipped } from "@/lib/transfer/spreadsheet/types";
import { importText } from "./messages";
import { ENCODING_NAMES, readingText } from "./reading-messages";
import { refusalText } from "./refusal-messages";

const MOST_NAMED = 5;
const MOST_ASKED = 10;

export interface Opened {
  source: ImportSource;
  preview: Preview;
  /** The open questions, and those that have been answered. */
  asked: Question[];
}

/** Each callback reads the file again. */
export interface ReadingProps extends Opened {
  onAnswer: (answers: Answers) => void;
  onRules: (rules: Rules) => void;
  /** The text as it is now, if it was pasted. */
  pasted: string | null;
  onEdit: (text: string) => void;
}

function placeOf({ tab, from, to }: Skipped): string {
  return `${tab && `${tab}: `}${from}${to > from ? `–${to}` : ""}`;
}

/** The Bo in the option `for:Bo`. */
function nameIn(option: string): string {
  return isolated(option.replace(/^\w+:/, ""));
}

function Ask({ question, source, preview, asked, onAnswer }: ReadingProps & { question: Question }): ReactNode {
  const text = useText(importText);
  const { asks, answers, columnRoles, noYear, seat, partGame, unconfirmed, alike: sameFor } = useText(readingText);
  const language = useLanguage();
  // Many games in doubt were kept the same way, so one answer serves. Each game can still be set apart.
  const alike = question.kind === "reading" ? asked.filter(({ kind }) => kind === "reading") : [question];

  function wording(): [string, string[]] {
    switch (question.kind) {
      case "reading":
        return [
          text.whichReading(preview.games.length > 1 ? question.game + 1 : null, alike.length - 1),
          question.options.map((as) => text.readings[as]),
        ];
      case "date-order": {
        // A year that the file does not give is not shown.
        const withYear = /\d\D+\d+\D+\d/.test(question.written);
        const days = question.dates.map((date) => dayName(language, date, withYear));
        return [text.whichDay(question.written), withYear ? days : days.map((day) => day.replace(/^\p{L}+,? /u, ""))];
      }
      case "column":
        return [asks.column(question.written), question.options.map((role) => columnRoles[role])];
      case "row":
        return [asks.row(question.written), [answers.headings, answers.remark]];
      case "encoding":
        return [asks.encoding(question.written), question.options.map((encoding) => ENCODING_NAMES[encoding])];
      case "year":
        return [asks.year(question.written), question.options.map((year) => (year === "none" ? noYear : year))];
      case "seat": {
        const { written, deal, game, options } = question;
        const ask = options.includes("left") ? seat.leaves : options.includes("joined") ? seat.joins : seat.comes;
        const labels = options.map((option) => {
          if (option === "joined" || option === "left" || option === "played" || option === "remark")
            return seat[option];
          return seat[option.startsWith("is:") ? "is" : option.startsWith("for:") ? "for" : "briefly"](nameIn(option));
        });
        const own = ask(isolated(written), deal);
        return [preview.games.length > 1 ? seat.inGame(game + 1, own) : own, labels];
      }
      case "part-game": {
        const own = partGame.ask(isolated(question.written), question.remark);
        const labels = question.options.map((option) =>
          option === "left" || option === "played" ? partGame[option] : partGame.for(nameIn(option)),
        );
        return [preview.games.length > 1 ? seat.inGame(question.game + 1, own) : own, labels];
      }
      case "no-points":
        return [asks["no-points"](question.written), [answers.away, answers.played]];
      case "unconfirmed":
        return [
          `${unconfirmed[question.cause](question.written)} ${question.rows > 1 ? sameFor(question.rows - 1) : ""}`,
          [answers.leaveOut, answers.keepRows],
        ];
      default:
        return [
          asks[question.kind](question.written),
          [answers.none, question.kind === "future-date" ? answers.keep : answers.same],
        ];
    }
  }

  const [label, labels] = wording();
  const Choice = question.kind === "year" ? Select<string> : RadioList<string>;
  return (
    <div className="rounded-card bg-gold-wash p-[10px] [&_legend]:text-ink [&>div>label]:text-ink">
      <Choice
        label={label}
        options={question.options.map((value, index) => ({ value, label: at(labels, index) }))}
        value={source.answers?.[question.id] || question.guess}
        onChange={(value) => onAnswer(Object.fromEntries(alike.map(({ id }) => [id, value])))}
      />
    </div>
  );
}

/** Pasted text, open for editing from the start if it gave no games. It stays open while they come and go. */
function PastedText({ pasted, preview, onEdit }: ReadingProps): ReactNode {
  const text = useText(readingText);
  const [isOpen, setOpen] = useState(preview.problem !== null);
  if (pasted === null) return null;
  if (!isOpen) return <Button onClick={() => setOpen(true)}>{text.editText}</Button>;
  return <TextArea label={text.pastedText} value={pasted} onChange={onEdit} rows={6} spellCheck={false} wrap="off" />;
}

/** What the spreadsheet left open, and what else there is to know of it as a whole. */
export function Questions(props: ReadingProps): ReactNode {
  return (
    <>
      <PastedText {...props} />
      <Findings {...props} />
    </>
  );
}

function Findings(props: ReadingProps): ReactNode {
  const text = useText(importText);
  const reading = useText(readingText);
  const common = useText(commonText);
  const refusals = useText(refusalText);
  const [most, setMost] = useState(MOST_ASKED);
  const { source, preview, asked, onAnswer, onRules } = props;
  const { betterRules, skipped, grids, problem } = preview;
  const firstReading = asked.find(({ kind }) => kind === "reading");
  const questions = asked.filter((question) => question.kind !== "reading" || question === firstReading);
  const unused = grids.flatMap(({ columns, rows }) => {
    const scored = rows.filter(({ role }) => role === "scores" || role === "result");
    const hasNumbers = (index: number): boolean => scored.some(({ cells }) => /^-?\d+$/.test(cells[index] ?? ""));
    return columns.flatMap(({ id, heading, role }, index) =>
      role === "nothing" && hasNumbers(index) ? heading || at(id.split(":"), 1) : [],
    );
  });

  function some(all: readonly string[]): string {
    return [
      ...all.slice(0, MOST_NAMED),
      ...(all.length > MOST_NAMED ? [text.andMore(all.length - MOST_NAMED)] : []),
    ].join(", ");
  }

  if (problem) {
    return (
      <>
        <Notice tone="error">{refusals.why(problem)}</Notice>
        {questions.map(
          (question) => question.kind === "unconfirmed" && <Ask key={question.id} question={question} {...props} />,
        )}
        {grids.some(
          ({ columns }) => columns.filter(({ role }) => ["player", "name", "points"].includes(role)).length > 1,
        ) && (
          <RadioList<string>
            label={text.theNumbers}
            options={READINGS.map((value) => ({ value, label: text.readings[value] }))}
            value={source.answers?.reading ?? ""}
            onChange={(value) => onAnswer({ reading: value })}
          />
        )}
      </>
    );
  }
  return (
    <>
      {questions.slice(0, most).map((question) => (
        <Ask key={question.id} question={question} {...props} />
      ))}
      {questions.length > most && (
        <Button onClick={() => setMost(most + MOST_ASKED)}>{reading.moreQuestions(questions.length - most)}</Button>
      )}
      {betterRules && (
        <Notice tone="warning" actions={<Button onClick={() => onRules(betterRules)}>{text.useThem}</Button>}>
          {text.betterRules(betterRules.bonus ? text.withBonus : common.preset[betterRules.preset])}
        </Notice>
      )}
      {skipped.length + unused.length > 0 && (
        <Notice>
          {skipped.length > 0 &&
            (grids.length > 0
              ? text.skipped(some(skipped.map(placeOf)))
              : reading.playsLeftOut(some(skipped.map(({ tab }) => tab))))}{" "}
          {unused.length > 0 && reading.columnsLeftOut(some([...new Set(unused)]))}
        </Notice>
      )}
    </>
  );
}
