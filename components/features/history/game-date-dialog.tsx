import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { setGameDate } from "@/lib/commands/evenings";
import { isDate, isTime, nightOf } from "@/lib/dates";
import { dayName } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import type { Game } from "@/lib/protocol";

const dateText = defineMessages({
  en: {
    changeDate: "Change the date",
    date: "Date",
    time: "Start time (optional)",
    noTime: "No time",
    badDate: "Choose a day, a month and a year with four digits.",
    badTime: "Give both hours and minutes, or no time at all.",
    future: "That date is in the future.",
    belongsTo: (day: string) => `The game belongs to the evening of ${day}.`,
    smallHours: "A game begun before 05:00 joins the night before.",
    noEvening: "With no date the game belongs to no evening, and is listed as the oldest.",
    dateRemoved: "The game now has no date",
    movedTo: (day: string) => `Moved to ${day}`,
  },
  sv: {
    changeDate: "Ändra datum",
    date: "Datum",
    time: "Starttid (valfri)",
    noTime: "Ingen tid",
    badDate: "Välj dag, månad och ett år med fyra siffror.",
    badTime: "Ange både timmar och minuter, eller ingen tid alls.",
    future: "Den dagen har inte varit än.",
    belongsTo: (day) => `Partiet hör till kvällen ${day.toLowerCase()}.`,
    smallHours: "Ett parti som börjar före 05:00 räknas till kvällen innan.",
    noEvening: "Utan datum hör partiet inte till någon kväll, och räknas som äldst.",
    dateRemoved: "Partiet saknar nu datum",
    movedTo: (day) => `Flyttat till ${day.toLowerCase()}`,
  },
});

interface GameDateDialogProps {
  game: Pick<Game, "id" | "date" | "time">;
  onClose: () => void;
  /** Called when the game has gone to another evening. */
  onMoved?: (night: string | null) => void;
}

export function GameDateDialog({ game, onClose, onMoved }: GameDateDialogProps): ReactNode {
  const text = useText(dateText);
  const language = useLanguage();
  const { save, problem } = useSave();
  const [seen] = useState(game);
  const [date, setDate] = useState(game.date ?? "");
  // Asked for outright: a half-filled date field also reports itself as empty.
  const [undated, setUndated] = useState(game.date === null);
  const [time, setTime] = useState(game.time ?? "");
  const [errors, setErrors] = useState<{ date?: string; time?: string }>({});
  const when = undated ? { date: null, time: null } : { date, time: isTime(time) ? time : null };
  const night = isDate(date) && isDate(nightOf(when) ?? "") ? nightOf(when) : null;

  function submit(form: HTMLFormElement): void {
    const isHalfFilled = (type: string): boolean =>
      form.querySelector<HTMLInputElement>(`[type=${type}]`)?.validity.badInput ?? false;
    if (!night && (!undated || time !== "" || isHalfFilled("date"))) return setErrors({ date: text.badDate });
    // A game from a phone in another time zone may lie a day ahead, and can stay there.
    if (date > today() && date !== game.date) return setErrors({ date: text.future });
    if (isHalfFilled("time") || (time !== "" && !isTime(time))) return setErrors({ time: text.badTime });
    // A mere Save must not undo another phone's edit.
    if (when.date === seen.date && when.time === seen.time) return onClose();
    const isStored = ({ date, time }: Pick<Game, "date" | "time">): boolean => date === game.date && time === game.time;
    save(
      () => setGameDate(game.id, when),
      () => {
        onClose();
        if (night === nightOf(game)) return;
        showToast({ text: night ? text.movedTo(dayName(language, night)) : text.dateRemoved });
        onMoved?.(night);
      },
      isStored(seen) || isStored(when) ? null : { kind: "change", onKeep: onClose },
    );
  }

  function edit(set: (value: string) => void, value: string): void {
    set(value);
    setErrors({});
  }

  return (
    <FormDialog title={text.changeDate} problem={problem} onSubmit={submit} onClose={onClose}>
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label={text.date}
          type="date"
          className="flex-[1_1_9rem]"
          value={date}
          onChange={(value) => {
            edit(setDate, value);
            setUndated(false);
          }}
          error={errors.date}
        />
        <Button
          disabled={undated}
          onClick={() => {
            edit(setDate, "");
            setTime("");
            setUndated(true);
          }}
        >
          {dayName(language, null)}
        </Button>
      </div>
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label={text.time}
          type="time"
          className="flex-[1_1_9rem]"
          value={time}
          onChange={(value) => edit(setTime, value)}
          error={errors.time}
        />
        <Button disabled={time === ""} onClick={() => edit(setTime, "")}>
          {text.noTime}
        </Button>
      </div>
      <p className="help">
        <span role="status">{undated ? text.noEvening : night && text.belongsTo(dayName(language, night, true))}</span>{" "}
        {!undated && text.smallHours}
      </p>
    </FormDialog>
  );
}
