import { Check, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { setPresent, welcome } from "@/lib/commands/tonight";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NAME, nameKey, tidyName } from "@/lib/names";
import { type Player, playerFor } from "@/lib/records";
import { MAX_PRESENT } from "@/lib/seating";
import type { NextRound } from "@/lib/storage/queries/next-round";
import { tonightText } from "./messages";

/** Of those who are not here, the latest to play. Typing finds the others. */
const MOST_OFFERED = 60;

export function WhoIsHere({ next, present }: { next: NextRound; present: readonly string[] }): ReactNode {
  const text = useText(tonightText);
  const language = useLanguage();
  const { evening, players, offered, attendance } = next;
  const { save, problem } = useSave();
  const [name, setName] = useState("");
  const [error, setError] = useState<string | null>(null);
  // A tick shows at once, and until the storage says the same.
  const [pending, setPending] = useState<Record<string, boolean>>({});
  const unsettled = Object.entries(pending).filter(([id, here]) => attendance.get(id) !== here);
  if (unsettled.length < Object.keys(pending).length) setPending(Object.fromEntries(unsettled));

  const isHere = ({ id }: Player): boolean => pending[id] ?? present.includes(id);
  const count = offered.filter(isHere).length;
  const typed = nameKey(name);
  const isShown = (player: Player, index: number): boolean =>
    isHere(player) ||
    attendance.has(player.id) ||
    (!player.hidden && (index < MOST_OFFERED || (typed !== "" && nameKey(player.name).includes(typed))));
  const shown = offered.filter(isShown).sort((a, b) => a.name.localeCompare(b.name, language));

  function tick({ id }: Player, here: boolean): void {
    setError(here && count >= MAX_PRESENT ? text.full(MAX_PRESENT) : null);
    if (here && count >= MAX_PRESENT) return;
    setPending((old) => ({ ...old, [id]: here }));
    // Not inside `save`, which would drop a tick that comes while another is being written.
    void setPresent(evening, id, here).then((written) => {
      if (!written.ok) setPending((old) => Object.fromEntries(Object.entries(old).filter(([other]) => other !== id)));
      save(() => Promise.resolve(written));
    });
  }

  function add(): void {
    const known = playerFor(players, { name, pick: null });
    if (typed === "") return;
    if (known && isHere(known)) return setError(text.alreadyHere(known.name));
    if (count >= MAX_PRESENT) return setError(text.full(MAX_PRESENT));
    if (isLonger(tidyName(name), MAX_NAME)) return setError(text.nameTooLong(MAX_NAME));
    setName("");
    if (known) return tick(known, true);
    void welcome(evening, players, name).then((written) => {
      if (!written.ok) setName((since) => since || name);
      save(() => Promise.resolve(written));
    });
  }

  return (
    <Section title={text.whoIsHere} aside={<p className="text-sm font-semibold text-muted">{text.here(count)}</p>}>
      {shown.length === 0 && <p className="help">{text.nobodyYet}</p>}
      <div role="group" aria-label={text.whoIsHere} className="flex flex-wrap gap-[6px] empty:hidden">
        {shown.map((player) => (
          <label
            key={player.id}
            data-checked={isHere(player) || undefined}
            className="group relative flex min-h-[44px] max-w-full items-center gap-[6px] rounded-3xl border border-line bg-card pr-[13px] pl-[9px] text-sm font-semibold text-muted has-focus-visible:outline-3 has-focus-visible:outline-ink data-checked:border-transparent data-checked:bg-felt data-checked:text-on-felt"
          >
            <input
              type="checkbox"
              checked={isHere(player)}
              onChange={(event) => tick(player, event.target.checked)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span className="grid size-[18px] shrink-0 place-items-center rounded-full border border-edge group-data-checked:border-transparent group-data-checked:bg-felt-gold">
              {isHere(player) && <Check strokeWidth={3.5} className="size-[12px] text-felt" />}
            </span>
            <span className="min-w-0 py-1">{player.name}</span>
          </label>
        ))}
      </div>
      <form
        className="flex gap-[6px]"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <TextField
          label={text.addSomeone}
          hideLabel
          placeholder={text.addSomeone}
          autoCapitalize="words"
          enterKeyHint="enter"
          className="flex-1"
          value={name}
          onChange={(value) => {
            setName(value);
            setError(null);
          }}
        />
        <Button type="submit" icon={Plus} className="gap-1! px-[10px]!">
          {text.add}
        </Button>
      </form>
      {problem || (error && <Notice tone="error">{error}</Notice>)}
    </Section>
  );
}
