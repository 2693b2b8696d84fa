import clsx from "clsx";
import { memo, type MouseEvent, type ReactNode } from "react";
import { CardMark } from "@/components/scores/cards";
import { playerColour } from "@/components/scores/colours";
import { shortNames } from "@/components/scores/seats";
import { mostHearts } from "@/lib/entry";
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
    // On a page that scrolls, only the browser knows whether the touch was meant to stop it.
    const still = document.documentElement.scrollHeight <= innerHeight;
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

export const PAD_LINK = "link min-h-[44px] min-w-[44px] shrink-0 px-[4px] text-[0.8125rem] text-muted";

/** Whose hearts the pad takes, and what the app has worked out, for the table to check against the cards. */
export function PadHeading({
  seats,
  asked,
  draft,
  reading,
  onTap,
  children,
}: EntryView & { children: ReactNode }): ReactNode {
  const text = useText(entryText);
  const names = shortNames(seats);
  const { receiver } = reading;
  const hasHearts = asked.hearts.length > 0;

  return (
    <div className="flex min-h-[44px] flex-wrap items-center justify-end gap-x-[8px] pl-[4px]">
      <p aria-live="polite" className="min-w-0 flex-[1_1_7rem] text-[0.8125rem] leading-tight text-muted">
        {hasHearts && (
          <span className="block text-sm leading-tight">
            {text.heartsFor} <b className="text-ink">{names[draft.active]}</b>
          </span>
        )}{" "}
        {receiver === null ? (
          hasHearts && reading.untapped >= 0 && text.remain(reading.untapped)
        ) : (
          <i className="font-medium text-gold">
            {text.shouldHave(
              at(names, receiver),
              hasHearts ? (reading.hearts[receiver] ?? 0) : null,
              asked.others.filter((card) => reading.cards[card] === receiver),
            )}
          </i>
        )}
      </p>
      {children}
      {asked.countable && (
        <button type="button" onClick={() => onTap({ type: "naming" })} className={PAD_LINK}>
          {draft.naming ? text.howMany : text.whichHearts}
        </button>
      )}
    </div>
  );
}

// Seven keys of 44 px only just fit a 320 px screen, so the gaps between them are part of each key.
const GRID = "-mx-[2px] contain-content grid grid-cols-7 max-[340px]:-mx-[6px]";
const KEY =
  "group flex min-h-[clamp(52px,7.4dvh,62px)] p-[2px] select-none -outline-offset-2 short:min-h-[46px] in-data-crowded:min-h-[46px]";
const FACE =
  "flex flex-1 flex-col items-center justify-center rounded-xl border leading-none  contain-strict group-active:border-ink";

const CountKey = memo(function CountKey({
  hearts,
  disabled,
  look,
}: {
  hearts: number;
  disabled: boolean;
  look: string;
}): ReactNode {
  return (
    <button type="button" value={hearts} aria-disabled={disabled} className={KEY}>
      <span
        className={clsx(
          FACE,
          "display text-[min(1.3125rem,7.5vw)]",
          disabled ? "border-line/50 bg-card/40 text-ink/30" : look,
        )}
      >
        {hearts}
      </span>
    </button>
  );
});

/** One pad serves every player, and moves on clockwise. */
export function CountPad({ position, asked, draft, reading, onTap }: EntryView): ReactNode {
  const text = useText(entryText);
  const most = mostHearts(position, draft);
  const tapped = draft.counts[draft.active] ?? null;
  const inferred = tapped === null ? reading.hearts[draft.active] : null;

  // One handler for all keys, so that a tap draws only the keys that change.
  function press({ target }: MouseEvent): void {
    const key = (target as Element).closest("button");
    if (key) onTap({ type: "count", hearts: Number(key.value) });
  }

  return (
    <div role="group" aria-label={text.pad} data-repeats className={GRID} onClick={press}>
      {range(asked.hearts.length + 1).map((hearts) => (
        <CountKey
          key={hearts}
          hearts={hearts}
          disabled={hearts > most}
          look={hearts === tapped ? LOOKS.tapped : hearts === inferred ? LOOKS.inferred : "border-line bg-card"}
        />
      ))}
    </div>
  );
}

/** The hearts one by one. A tap gives the card to the chosen player, or takes it back. */
export function CardPad({ seats, asked, draft, reading, onTap }: EntryView): ReactNode {
  const text = useText(entryText);
  return (
    <div role="group" aria-label={text.cards} data-repeats className={GRID}>
      {asked.hearts.map((card) => {
        const taker = reading.cards[card];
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
