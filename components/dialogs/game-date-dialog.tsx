import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { setGameDate } from "@/lib/commands/evenings";
import { dayName } from "@/lib/i18n/format";
import { defineMessages } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { today } from "@/lib/platform/clock";
import { type Game, isDate, isTime, nightOf } from "@/lib/protocol";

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
    movedTo: (day) => `Flyttat till ${day.toLowerCase()}`,
  },
});

interface GameDateDialogProps {
  game: Pick<Game, "id" | "date" | "time">;
  onClose: () => void;
  /** Called when the game has gone to another evening. */
  onMoved?: (night: string) => void;
}

export function GameDateDialog({ game, onClose, onMoved }: GameDateDialogProps): ReactNode {
  const text = useText(dateText);
  const language = useLanguage();
  const { save, problem } = useSave();
  const [date, setDate] = useState(game.date);
  const [time, setTime] = useState(game.time ?? "");
  const [errors, setErrors] = useState<{ date?: string; time?: string }>({});
  const when = { date, time: isTime(time) ? time : null };
  const night = isDate(date) && isDate(nightOf(when)) ? nightOf(when) : null;

  function submit(form: HTMLFormElement): void {
    if (!night) return setErrors({ date: text.badDate });
    // A game from a phone in another time zone may lie a day ahead, and can stay there.
    if (date > today() && date !== game.date) return setErrors({ date: text.future });
    // A half-filled time field reports itself as empty.
    const halfFilled = form.querySelector<HTMLInputElement>("[type=time]")?.validity.badInput;
    if (halfFilled || (time !== "" && !isTime(time))) return setErrors({ time: text.badTime });
    save(
      () => setGameDate(game.id, when),
      () => {
        onClose();
        if (night === nightOf(game)) return;
        showToast({ text: text.movedTo(dayName(language, night)) });
        onMoved?.(night);
      },
    );
  }

  function edit(set: (value: string) => void, value: string): void {
    set(value);
    setErrors({});
  }

  return (
    <FormDialog title={text.changeDate} problem={problem} onSubmit={submit} onClose={onClose}>
      <TextField
        label={text.date}
        type="date"
        value={date}
        onChange={(value) => edit(setDate, value)}
        error={errors.date}
      />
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
        <span role="status">{night && text.belongsTo(dayName(language, night, true))}</span> {text.smallHours}
      </p>
    </FormDialog>
  );
}
