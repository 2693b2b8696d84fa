import clsx from "clsx";
import { memo, type MouseEvent, type ReactNode } from "react";
import { CardMark } from "@/components/scores/art/cards";
import { playerColour } from "@/components/scores/colours";
import { Toggle } from "@/components/ui/toggle";
import { mostHearts } from "@/lib/entry";
import { whoTook } from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { type EntryView, LOOKS } from "./entry-view";
import { entryText } from "./messages";

/**
 * A ref that clicks the buttons within it as a finger lifts. The browser would first play the touch back as mouse
 * events, and draw the button hovered and pressed, which an old phone feels. Any other touch is left to the browser.
 */
export function clickOnLift(area: HTMLElement | null): () => void {
  let pressed: { button: HTMLElement; box: DOMRect } | null = null;

  function press({ target, isPrimary }: PointerEvent): void {
    const button = (target as Element).closest("button");
    // In a page or a list that scrolls, only the browser knows whether the touch was meant to stop it.
    const still =
      document.documentElement.scrollHeight <= innerHeight && !button?.closest("[data-more]:not([data-more=''])");
    pressed = button && isPrimary && still ? { button, box: button.getBoundingClientRect() } : null;
    // As a mouse press would, so that a keyboard can take over.
    button?.closest<HTMLElement>("[data-takes-focus]")?.focus({ preventScroll: true });
  }

  function lift(event: TouchEvent): void {
    const finger = event.changedTouches[0];
    // Unless the browser's own click can be called off, the tap would count twice. Two fingers are no tap.
    if (!pressed || !finger || !event.cancelable || event.touches.length > 0) return;
    const [{ button, box }, { clientX: x, clientY: y }] = [pressed, finger];
    pressed = null;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return;
    event.preventDefault();
    button.click();
  }

  const listening = new AbortController();
  const { signal } = listening;
  area?.addEventListener("pointerdown", press, { signal });
  // The touch has become a scroll or a zoom.
  area?.addEventListener("pointercancel", () => (pressed = null), { signal });
  area?.addEventListener("touchend", lift, { signal });
  return () => listening.abort();
}

interface PadChoiceProps {
  /** Null while hearts are named one by one. */
  chosen: "hearts" | "points" | null;
  /** Whether these rules have a pad for points. */
  callable: boolean;
  onChoose: (pad: "hearts" | "points") => void;
}

/** Counting hearts, or calling points. */
export const PadChoice = memo(function PadChoice({ chosen, callable, onChoose }: PadChoiceProps): ReactNode {
  const text = useText(entryText);
  const options = [
    { value: "hearts", label: text.hearts, name: text.byHearts },
    { value: "points", label: text.byPoints },
  ] as const;
  return (
    <Toggle
      label={text.padChoice}
      options={options.slice(0, callable ? 2 : 1)}
      value={chosen}
      onChange={(pad) => pad !== chosen && onChoose(pad)}
    />
  );
});

/** What to do, in the first deal. `name` goes between the words. */
export function Hint({ words: [before, after], name }: { words: string[]; name: ReactNode }): ReactNode {
  return (
    <span className="block font-medium text-balance text-ink">
      {before} <bdi className="font-bold">{name}</bdi> {after}
    </span>
  );
}

/** "Hearts for Anna". */
export function PadFor({ label, name }: { label: string; name: string }): ReactNode {
  return (
    <span className="mb-px block text-sm/[1.05]">
      {label} <bdi className="font-bold text-ink">{name}</bdi>
    </span>
  );
}

// Seven keys of 44 px only just fit a 320 px screen, so the gaps between them are part of each key.
const GRID = "-mx-[2px] contain-content grid grid-cols-7 max-[340px]:-mx-[6px]";
const TWO_ROWS = "auto-rows-[clamp(52px,7.4dvh,62px)] in-data-crowded:auto-rows-[46px] short:auto-rows-[46px]";
const FOUR_ROWS =
  "grid-rows-[repeat(4,clamp(44px,6.4dvh,56px))] flat:grid-cols-10 flat:grid-rows-[repeat(3,max(33px,20dvh-35px))] flat:[&_[value]>span]:text-base";
export const KEY = "group flex p-[2px] select-none -outline-offset-2";
export const FACE =
  "flex flex-1 flex-col items-center justify-center rounded-xl border leading-none contain-strict group-active:border-ink";

interface NumberKeyProps {
  number: number;
  disabled: boolean;
  look: keyof typeof LOOKS;
}

/** Its pad takes the click, so that a tap draws only the keys that change. */
const NumberKey = memo(function NumberKey({ number, disabled, look }: NumberKeyProps): ReactNode {
  return (
    <button type="button" value={number} aria-disabled={disabled} className={KEY}>
      <span
        className={clsx(
          FACE,
          "display text-[min(1.3125rem,7.5vw)]",
          disabled ? "border-line/50 bg-card/40 text-ink/30" : look === "open" ? "border-line bg-card" : LOOKS[look],
        )}
      >
        {points(number)}
      </span>
    </button>
  );
});

interface NumberPadProps {
  label: string;
  numbers: number[];
  /** Four rows of keys, rather than two. */
  tall: boolean;
  possible: (number: number) => boolean;
  /** The chosen player's number, as tapped or else as worked out. */
  tapped: number | null;
  inferred: number | null;
  onPress: (number: number) => void;
  /** A last key. */
  children?: ReactNode;
}

/** One pad serves every player, and moves on clockwise. */
export function NumberPad({
  label,
  numbers,
  tall,
  possible,
  tapped,
  inferred,
  onPress,
  children,
}: NumberPadProps): ReactNode {
  function press({ target }: MouseEvent): void {
    const value = (target as Element).closest("button")?.value;
    if (value) onPress(Number(value));
  }

  return (
    <div
      role="group"
      aria-label={label}
      data-repeats
      className={clsx(GRID, tall ? FOUR_ROWS : TWO_ROWS)}
      onClick={press}
    >
      {numbers.map((number) => (
        <NumberKey
          key={number}
          number={number}
          disabled={!possible(number)}
          look={number === tapped ? "tapped" : tapped === null && number === inferred ? "inferred" : "open"}
        />
      ))}
      {children}
    </div>
  );
}

export function CountPad({ position, asked, draft, reading, onTap }: EntryView): ReactNode {
  const most = mostHearts(position, draft);
  return (
    <NumberPad
      label={useText(entryText).pad}
      numbers={range(asked.hearts.length + 1)}
      tall={asked.copies > 1}
      possible={(hearts) => hearts <= most}
      tapped={draft.counts[draft.active] ?? null}
      inferred={reading.hearts[draft.active] ?? null}
      onPress={(hearts) => onTap({ type: "count", hearts })}
    />
  );
}

/** The hearts one by one. A tap gives the card to the chosen player, or takes it back. */
export function CardPad({ seats, asked, draft, reading, onTap }: EntryView): ReactNode {
  const text = useText(entryText);
  return (
    <div role="group" aria-label={text.cards} data-repeats className={`${GRID} ${TWO_ROWS}`}>
      {asked.hearts.map((card) => {
        const [taker] = whoTook(reading.cards, card);
        const seat = taker === undefined ? undefined : at(seats, taker);
        const tapped = seat && draft.cards[card] !== undefined;
        return (
          <button
            key={card}
            type="button"
            aria-label={text.takenBy(card, seat?.name)}
            aria-pressed={taker === draft.active}
            onClick={() => onTap({ type: "card", card, place: draft.active })}
            className={KEY}
          >
            <span
              style={tapped ? { background: playerColour(seat.colour) } : undefined}
              className={clsx(
                FACE,
                "gap-[2px] text-[min(0.9375rem,4.6vw)] font-bold",
                tapped ? "border-transparent text-card" : seat ? LOOKS.inferred : "border-line bg-card",
              )}
            >
              <CardMark card={card} plain={tapped} />
              {seat && (
                <span data-initials={seat.initials} className="text-[0.75em] before:content-[attr(data-initials)]" />
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
