import type { ReactNode } from "react";
import { DealerLine, DeckLine } from "@/components/scores/rules/reminder";
import { PassDiagram } from "@/components/scores/rules/pass-diagram";
import { reminderText } from "@/components/scores/rules/reminder-messages";
import { rulesErrorText } from "@/components/scores/rules/rules-error-messages";
import { changesInWords, leadInWords } from "@/components/scores/rules/rules-in-words";
import { rulesText, TOPICS } from "@/components/scores/rules/rules-messages";
import { useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { passAt, RANGES, rulesError } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import type { Language } from "@/lib/i18n/language";
import { useLanguage } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import {
  countedDeals,
  type GameState,
  hasScores,
  MAX_PEOPLE,
  previewAction,
  type ReplayError,
  type SeatChange,
} from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { useGame } from "../game-context";
import { seatText } from "./seat-messages";

/** Which limit a change of people runs into, in words. */
export function seatRefusal(language: Language, state: GameState, change: SeatChange, error: ReplayError): string {
  const text = seatText[language];
  const { min, max } = RANGES.players;
  const { length } = state.position.seating;
  if (change.type === "join" && length >= max) return text.full(max);
  if (change.type === "leave" && length <= min) return text.tooFew(min);
  if (error.kind === "too-many-people") return text.tooMany(MAX_PEOPLE);
  const badRules = "rules" in change && rulesError(change.rules);
  return badRules ? rulesErrorText[language].why(badRules) : problemText[language].save(error);
}

function whatHappens(language: Language, { lines, position }: GameState, seats: readonly Seat[]): string | null {
  const text = seatText[language];
  const line = lines.at(-1);
  if (!line || !("comes" in line) || !lines.some(hasScores)) return null;
  const { comes, goes } = line;
  if (comes === null) return goes === null ? null : text.leaves(at(seats, goes).name, at(position.totals, goes));
  const [name, total] = [at(seats, comes).name, at(position.totals, comes)];
  return goes === null ? text.joins(name, total, line.back) : text.takes(name, at(seats, goes).name, total);
}

/** All that the new table needs before it deals. */
function NewTable({ after, seats }: { after: GameState; seats: readonly Seat[] }): ReactNode {
  const language = useLanguage();
  const text = seatText[language];
  const before = useGame().state.position.rules;
  const { position } = after;
  const { rules } = position;
  // The lines above these already say how to deal, and who leads.
  const lead = leadInWords(rules, rulesText[language]);
  const changes = changesInWords(before, rules, TOPICS.slice(1), rulesText[language]).filter((said) => said !== lead);
  if (rules.preset !== before.preset && rules.target !== null && rules.target === before.target)
    changes.push(text.targetStays(rules.target));
  return (
    <div
      role="group"
      aria-label={text.newTable}
      aria-live="polite"
      className="flex items-center gap-[8px] rounded-2xl felt py-[8px] pr-[10px] pl-[14px]"
    >
      <div className="min-w-0 flex-1 text-[0.8125rem] leading-snug">
        <p className="font-semibold text-moonlight empty:hidden">
          {[
            whatHappens(language, after, seats),
            rules.preset !== before.preset && text.becomes(commonText[language].preset[rules.preset]),
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
        <p className="display text-xl leading-tight">
          {reminderText[language].pass(rules.passCount, passAt(position))}
        </p>
        <p>
          <DealerLine position={position} names={shortNames(seats)} />
        </p>
        <p>
          <DeckLine rules={rules} last={countedDeals(after).at(-1)?.before.rules ?? before} />
        </p>
        <p className="mt-1 text-on-felt/85 empty:hidden">{changes.join(" ")}</p>
      </div>
      <PassDiagram position={position} seats={seats} className="size-[84px] shrink-0" />
    </div>
  );
}

interface SeatChangeFormProps {
  title: string;
  help?: string;
  /** Null while a field is wrong. */
  change: SeatChange | null;
  problem: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form for someone coming or going, which shows the table as it would be. */
export function SeatChangeForm({ change, problem, onSubmit, children, ...dialog }: SeatChangeFormProps): ReactNode {
  const language = useLanguage();
  const [text, common] = [seatText[language], commonText[language]];
  const { game, state, players } = useGame();
  const preview = change && previewAction({ game, state }, change);
  const after = preview?.ok ? preview.value.state : null;
  const seats = useSeats(after?.roster ?? [], players);
  const ends = state.status === "playing" && after?.status === "finished";

  // Beside the button, where they cannot have scrolled out of sight.
  const notices = (
    <>
      {change && preview?.ok === false && (
        <Notice tone="error">{seatRefusal(language, state, change, preview.error)}</Notice>
      )}
      <div role="status" className="empty:sr-only">
        {ends && (
          <Notice tone="warning">
            {text.wouldEnd(common.wins(after.winners.map((place) => at(seats, place).name)))}
          </Notice>
        )}
      </div>
      {problem}
    </>
  );

  return (
    <FormDialog
      {...dialog}
      action={ends ? text.saveAndEnd : undefined}
      problem={notices}
      onSubmit={() => preview?.ok !== false && onSubmit()}
    >
      {children}
      {after && !ends && <NewTable after={after} seats={seats} />}
    </FormDialog>
  );
}
