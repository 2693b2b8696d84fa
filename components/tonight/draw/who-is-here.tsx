import { Check, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { setPresent, welcome } from "@/lib/commands/tonight";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { isLonger, MAX_NAME, nameKey, tidyName } from "@/lib/names";
import { type Player, playerFor } from "@/lib/records";
import { MAX_PRESENT } from "@/lib/seating";
import { hasTwoColumns, readNames } from "@/lib/seating/name-list";
import type { NextRound } from "@/lib/storage/queries/next-round";
import { drawText } from "./messages";

/** Of those who are not here, the latest to play. Typing finds the others. */
const MOST_OFFERED = 60;
const MOST_LINES = 6;

export function WhoIsHere({ next, present }: { next: NextRound; present: readonly string[] }): ReactNode {
  const text = useText(drawText);
  const language = useLanguage();
  const { evening, players, offered, attendance } = next;
  const { save, problem } = useSave();
  const [name, setName] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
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

  function add(onePerLine?: boolean): void {
    const unclear = onePerLine === undefined && hasTwoColumns(name);
    setAsking(unclear);
    if (typed === "" || unclear) return;
    const list = readNames(name, onePerLine);
    // A name may be a number, though a list's numbers are not names.
    const names = list.names.length > 0 ? list.names : [tidyName(name)];
    const known = names.map((each) => playerFor(players, { name: each, pick: null }));
    const coming = names.filter((_, index) => !known[index] || !isHere(known[index]));
    const [first] = known;
    if (first && names.length === 1 && isHere(first)) return setError(text.alreadyHere(first.name));
    if (count + coming.length > MAX_PRESENT) return setError(text.full(MAX_PRESENT));
    if (coming.some((each) => isLonger(each, MAX_NAME))) return setError(text.nameTooLong(MAX_NAME));
    setName("");
    if (first && names.length === 1) tick(first, true);
    else
      void welcome(evening, coming).then((written) => {
        if (!written.ok) setName((since) => since || name);
        save(() => Promise.resolve(written));
      });
    if (list.twice.length > 0) setError(text.listedTwice(list.twice));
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
        className="flex items-end gap-[6px]"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        {/* A field of one line would run a pasted list together. */}
        <TextArea
          label={text.addSomeone}
          hideLabel
          placeholder={text.nameOrList}
          autoCapitalize="words"
          enterKeyHint="enter"
          rows={Math.min(name.split("\n").length, MOST_LINES)}
          className="flex-1 **:[textarea]:resize-none **:[textarea]:py-[9px] **:[textarea]:placeholder:truncate"
          value={name}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
          onChange={(value) => {
            setName(value);
            setError(null);
            setAsking(false);
          }}
        />
        <Button type="submit" icon={Plus} className="gap-1! px-[10px]!">
          {text.add}
        </Button>
      </form>
      {asking && (
        <Notice
          actions={
            <>
              <Button onClick={() => add(true)}>{text.onePerson}</Button>
              <Button onClick={() => add(false)}>{text.twoPeople}</Button>
            </>
          }
        >
          {text.twoColumns(tidyName(name.trim().split("\n", 1).join()))}
        </Notice>
      )}
      {problem || (error && <Notice tone="error">{error}</Notice>)}
    </Section>
  );
}
