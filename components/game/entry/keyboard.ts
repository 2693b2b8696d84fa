import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { type Draft, movedOn, type Tap } from "@/lib/entry";
import { type Card, neighbour } from "@/lib/hearts";
import type { EntryView } from "./entry-view";

/** By the English and the Swedish initial. */
const CARD_KEYS: Record<string, Card> = { q: "QS", d: "QS", k: "KS", a: "AS", e: "AS", t: "TD", j: "JD" };

/** The tap that a key stands for. Cards and Rest go to the chosen row. */
function tapForKey({ key, code, shiftKey }: KeyboardEvent, { position, asked, draft }: EntryView): Tap | null {
  const { seating } = position;
  const place = draft.active;
  // On a French keyboard Shift is what gives the digit, so the character decides first.
  const hearts = /^\d$/.test(key) ? Number(key) : shiftKey && /^Digit\d$/.test(code) ? 10 + Number(code.at(-1)) : null;
  if (hearts !== null) return { type: "count", hearts };
  const card = CARD_KEYS[key.toLowerCase()];
  if (card && asked.others.includes(card)) return { type: "card", card, place };
  if (key.toLowerCase() === "r") return { type: "rest", place };
  if (key === "ArrowDown") return { type: "choose", place: neighbour(seating, place) };
  if (key === "ArrowUp") return { type: "choose", place: neighbour(seating, place, seating.length - 1) };
  return key === "Backspace" || key === "Delete" ? { type: "clear" } : null;
}

/** A pad whose numbers are typed digit by digit. */
interface TypedPad {
  /** The numbers that the chosen player can have. */
  keys: (draft: Draft) => number[];
  enter: (draft: Draft, number: number) => Draft;
}

/**
 * What a key does, and whether it did anything. On a `TypedPad` digits make a number, and the pad moves on once no more
 * of them can follow, or on Space.
 */
export function useKeys(
  view: EntryView,
  onChange: (draft: Draft) => void,
  pad: TypedPad | null,
): (event: KeyboardEvent) => boolean {
  const typing = useRef<{ digits: string; from: Draft; shown: string } | null>(null);
  const { position, draft } = view;
  const mark = ({ active, counts, called = counts }: Draft): string => JSON.stringify([active, called]);

  return (event) => {
    const begun = typing.current?.shown === mark(draft) ? typing.current : null;
    typing.current = null;
    if (pad && /^[ ,]$/.test(event.key)) {
      if (begun) onChange(movedOn(position, draft));
      return true;
    }
    if (!pad || !/^[\d-]$/.test(event.key)) {
      const tap = tapForKey(event, view);
      if (tap) view.onTap(tap);
      return tap !== null;
    }
    const [digits, from] = [(begun?.digits ?? "") + event.key, begun?.from ?? draft];
    const keys = pad.keys(from).map(String);
    const longer = keys.some((key) => key !== digits && key.startsWith(digits));
    const entered = keys.includes(digits) ? pad.enter(from, Number(digits)) : from;
    const next = longer ? { ...entered, active: from.active } : entered;
    if (longer) typing.current = { digits, from, shown: mark(next) };
    onChange(next);
    return true;
  };
}

/** Hands keys to `onPress`, which says whether it took them, and turns Enter into a save. The ref goes on the entry. */
export function useKeyboard(
  onPress: (event: KeyboardEvent) => boolean,
  onSave: () => void,
): RefObject<HTMLElement | null> {
  const root = useRef<HTMLElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const element = root.current;
    const target = event.target as Node;
    // Single keys act only while the focus is in the entry or nowhere, so they never fight a field or a dialog.
    const nowhere = target === document.body && !document.querySelector("dialog[open]");
    if (!element || event.ctrlKey || event.metaKey || event.altKey || !(nowhere || element.contains(target))) return;
    // Enter and Space on a button press that button.
    if (["Enter", " "].includes(event.key) && !nowhere && target !== element) return;
    if (event.key === "Enter") onSave();
    else if (!onPress(event)) return;
    event.preventDefault();
    element.focus({ preventScroll: true });
  });
  // Before the first paint, or a key pressed as the pad appears would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  return root;
}
