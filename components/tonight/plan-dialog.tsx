import { type ReactNode, useCallback, useState } from "react";
import { LABEL, RadioList } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField, Select, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { savePlan } from "@/lib/commands/tonight";
import { lastOf } from "@/lib/format";
import { inRange } from "@/lib/hearts";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { range, replaceAt } from "@/lib/lists";
import { isLonger, MAX_NAME, tidyName } from "@/lib/names";
import { NIGHT_ENDINGS, type NightPlan } from "@/lib/records";
import { USUAL_POINTS } from "@/lib/seating/standings";
import type { Database } from "@/lib/storage/database";
import { loadUsualPlan } from "@/lib/storage/queries/next-round";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { tonightText } from "./messages";

const MOST_ROUNDS = 12;
const USUAL_ROUNDS = 3;
const POINTS = { min: -999, max: 999 };

function fallsByPlace(points: readonly number[]): boolean {
  const falls = points.every((worth, place) => inRange(worth, POINTS) && worth <= (points[place - 1] ?? worth));
  return falls && points[0] !== points.at(-1);
}

function PlanForm({ evening, start, onClose }: { evening: string; start: NightPlan; onClose: () => void }): ReactNode {
  const text = useText(tonightText);
  const figures = useText(figureText);
  const { save, problem } = useSave();
  const [name, setName] = useState(start.name);
  const [rounds, setRounds] = useState(start.rounds ?? 0);
  const [ending, setEnding] = useState(start.ending);
  const [typed, setTyped] = useState<(number | null)[]>(start.points);
  const [tried, setTried] = useState(false);
  const points = typed.map((worth) => worth ?? NaN);
  const nameError = isLonger(tidyName(name), MAX_NAME) ? text.nameTooLong(MAX_NAME) : null;

  function submit(): void {
    setTried(true);
    if (nameError || !fallsByPlace(points)) return;
    save(() => savePlan(evening, { name: tidyName(name), rounds: rounds || null, ending, points }), onClose);
  }

  return (
    <FormDialog
      title={text.plan}
      problem={problem || (tried && !fallsByPlace(points) && <Notice tone="error">{text.badPoints}</Notice>)}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label={text.name} value={name} onChange={setName} error={nameError} />
      <Select
        label={text.rounds}
        options={range(MOST_ROUNDS + 1).map((value) => ({
          value,
          label: value ? text.roundCount(value) : text.openRounds,
        }))}
        value={rounds}
        onChange={(chosen) => {
          setRounds(chosen);
          if (chosen === 0) setEnding("none");
        }}
      />
      <RadioList
        label={text.ending}
        options={NIGHT_ENDINGS.map((value) => ({ value, label: text.endings[value], hint: text.endingHints[value] }))}
        value={ending}
        onChange={(chosen) => {
          setEnding(chosen);
          if (chosen !== "none") setRounds(rounds || USUAL_ROUNDS);
        }}
      />
      <fieldset className="min-w-0">
        <legend className={LABEL}>{text.pointsForPlaces}</legend>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-2">
          {typed.map((worth, place) => (
            <NumberField
              key={place}
              label={text.pointsFor(figures.ordinal(place + 1))}
              hideLabel
              value={worth}
              onChange={(value) => setTyped(replaceAt(typed, place, value))}
            />
          ))}
        </div>
      </fieldset>
    </FormDialog>
  );
}

/** A night that has no plan yet starts from the club's last one. */
export function PlanDialog({ live, onClose }: { live: LiveEvening; onClose: () => void }): ReactNode {
  const { evening, plan, games } = live;
  const usual = useLive(useCallback((db: Database) => loadUsualPlan(db, evening), [evening]));
  if (!usual) return null;
  const { points } = lastOf(games.map(({ drawn }) => drawn)) ?? {};
  const first: NightPlan = { name: "", rounds: null, ending: "none", points: USUAL_POINTS };
  const start = plan ?? { ...first, ...(usual.ok && usual.value), ...(points && { points }) };
  return <PlanForm evening={evening} start={start} onClose={onClose} />;
}
