import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useGroups } from "@/components/features/groups/group-picker";
import { LABEL } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { NumberField, Select, TextField } from "@/components/ui/fields";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { addSeason, changeSeason, type SeasonPlan } from "@/lib/commands/seasons";
import { isDate } from "@/lib/dates";
import { inRange } from "@/lib/hearts";
import { overwrites } from "@/lib/format";
import { figureText } from "@/lib/i18n/figures";
import { useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NAME, tidyName } from "@/lib/names";
import { RANKINGS, type Season } from "@/lib/records";
import { seasonText } from "./messages";
import { PointsByTable } from "./table-size";

const POINTS = { min: -999, max: 999 };
const MIN_GAMES = { min: 1, max: 999 };

interface SeasonDialogProps {
  /** A season to edit, or what a new one starts from. */
  start: Season | SeasonPlan;
  onSaved: (season: Season) => void;
  onClose: () => void;
}

export function SeasonDialog({ start, onSaved, onClose }: SeasonDialogProps): ReactNode {
  const text = useText(seasonText);
  const figures = useText(figureText);
  const problems = useText(problemText);
  const groups = useGroups()?.filter(({ watching }) => !watching) ?? [];
  const { save, problem } = useSave();
  const [seen] = useState("id" in start ? start : null);
  const [groupId, setGroupId] = useState(start.groupId);
  const [name, setName] = useState(start.name);
  const [dates, setDates] = useState(start.dates);
  const [rankBy, setRankBy] = useState(start.rankBy);
  const [typedPoints, setPoints] = useState<(number | null)[]>(start.points);
  const [minGames, setMinGames] = useState<number | null>(start.minGames);
  const [tried, setTried] = useState(false);

  const points = typedPoints.map((worth) => worth ?? NaN);
  function pointsError(): string | null {
    if (!points.every((worth) => inRange(worth, POINTS))) return problems.badNumber(POINTS);
    if (points.some((worth, place) => worth > (points[place - 1] ?? worth))) return text.pointsRise;
    return points[0] === points.at(-1) ? text.pointsAlike : null;
  }
  const errors = {
    name: !tidyName(name) ? text.noName : isLonger(tidyName(name), MAX_NAME) ? text.nameTooLong(MAX_NAME) : null,
    from: isDate(dates.from) ? null : text.badDate,
    to: !isDate(dates.to) ? text.badDate : dates.to < dates.from ? text.backwards : null,
    points: rankBy === "points" ? pointsError() : null,
    minGames: inRange(minGames ?? 1, MIN_GAMES) ? null : problems.badNumber(MIN_GAMES),
  };
  const shown: Partial<typeof errors> = tried ? errors : {};

  function submit(form: HTMLFormElement): void {
    setTried(true);
    if (Object.values(errors).some(Boolean)) {
      requestAnimationFrame(() => form.querySelector("[role=alert]")?.scrollIntoView({ block: "center" }));
      return;
    }
    const plan = { name: tidyName(name), dates, rankBy, minGames: minGames ?? 1, ...(!pointsError() && { points }) };
    const other = seen && overwrites(seen, start, plan) ? ({ kind: "change", onKeep: onClose } as const) : null;
    save(
      () => (seen ? changeSeason(seen, plan) : addSeason({ points: start.points, ...plan, groupId })),
      onSaved,
      other,
    );
  }

  return (
    <FormDialog
      title={seen ? text.editSeason : text.newSeason}
      action={seen ? undefined : text.create}
      problem={problem}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label={text.name} value={name} onChange={setName} error={shown.name} />
      {!seen && groups.length > 0 && (
        <Select
          label={text.counts}
          options={[
            ...groups.map(({ id, name }) => ({ value: id, label: name })),
            { value: "", label: text.everything },
          ]}
          value={groupId ?? ""}
          onChange={(id) => setGroupId(id || null)}
        />
      )}
      <div className="grid two-abreast gap-2">
        {(["from", "to"] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            label={text[end]}
            value={dates[end]}
            onChange={(date) => setDates({ ...dates, [end]: date })}
            error={shown[end]}
          />
        ))}
      </div>
      <Select
        label={text.rankBy}
        options={RANKINGS.map((value) => ({ value, label: text.ranking[value] }))}
        value={rankBy}
        onChange={setRankBy}
      />
      {rankBy === "points" && (
        <div className="flex flex-col gap-2">
          <div className="grid grid-cols-[repeat(auto-fit,minmax(3.5rem,1fr))] gap-2">
            {typedPoints.map((worth, place) => (
              <div key={place}>
                <span aria-hidden className={LABEL}>
                  {figures.ordinal(place + 1)}
                </span>
                <NumberField
                  label={text.pointsFor(figures.ordinal(place + 1))}
                  hideLabel
                  value={worth}
                  onChange={(typed) => setPoints(typedPoints.map((old, other) => (other === place ? typed : old)))}
                />
              </div>
            ))}
          </div>
          {shown.points && <Notice tone="error">{shown.points}</Notice>}
          {!errors.points && <PointsByTable points={points} />}
        </div>
      )}
      <NumberField label={text.minGames} value={minGames} onChange={setMinGames} error={shown.minGames} />
      {seen && (
        <Menu>
          <MenuItem
            icon={Trash2}
            label={text.remove}
            hint={text.removeHelp}
            danger
            onClick={() => save(() => changeSeason(seen, { deleted: true }), onSaved)}
          />
        </Menu>
      )}
    </FormDialog>
  );
}
