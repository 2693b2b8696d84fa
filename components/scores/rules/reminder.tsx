import clsx from "clsx";
import { CircleHelp, TriangleAlert } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { asEntered, outlookOf } from "@/lib/entry";
import {
  type Card,
  cardValue,
  handSize,
  kittySize,
  leadCard,
  neighbour,
  passAt,
  type Position,
  rankedSides,
  type Rules,
  sidesOf,
} from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import { CardMark } from "../art/cards";
import { pooledSeats, sideName } from "../seats";
import { shortNames } from "../short-names";
import { reminderText } from "./reminder-messages";
import { PassDiagram } from "./pass-diagram";

/** "Kitty of 2 to the first trick", or null without one. */
function useKitty(rules: Rules): string | null {
  const text = useText(reminderText);
  return rules.kitty && kittySize(rules) > 0 ? text.kitty(kittySize(rules), rules.kitty) : null;
}

/** Cards in a sentence. */
export function CardMarks({ cards }: { cards: readonly Card[] }): ReactNode {
  return cards.map((card, index) => (
    <Fragment key={index}>
      {index > 0 && " "}
      <CardMark card={card} plain />
    </Fragment>
  ));
}

/** "Take out 2♦ · 17 cards each · J♦ −10". `last` are the rules that the deck was last prepared for. */
export function DeckLine({ rules, last }: { rules: Rules; last?: Rules }): ReactNode {
  const text = useText(reminderText);
  const hand = handSize(rules);
  const kitty = useKitty(rules);
  const piles = [text.cardsEach(hand), rules.dummy && text.dummy(hand), rules.blind > 0 && text.blind(rules.blind)];
  const putBack = last?.removed.filter((card) => !rules.removed.includes(card)) ?? [];
  return (
    <>
      {rules.decks ? `${text.twoDecks} · ` : last?.decks && `${text.oneDeck} · `}
      {putBack.length > 0 && (
        <>
          {text.putBack} <CardMarks cards={putBack} /> ·{" "}
        </>
      )}
      {rules.removed.length > 0 && (
        <>
          {text.takeOut} <CardMarks cards={rules.removed} /> ·{" "}
        </>
      )}
      {piles.filter(Boolean).join(", ")}
      {kitty && ` · ${kitty}`}
      {rules.bonus && cardValue(rules, rules.bonus) < 0 && (
        <>
          {" · "}
          <span className="whitespace-nowrap">
            <CardMark card={rules.bonus} plain /> {points(cardValue(rules, rules.bonus))}
          </span>
        </>
      )}
    </>
  );
}

/** "Anna deals · 2♣ leads". */
export function DealerLine({
  position,
  names,
}: {
  position: Pick<Position, "rules" | "seating" | "dealer">;
  names: readonly string[];
}): ReactNode {
  const text = useText(reminderText);
  const card = leadCard(position.rules);
  return (
    <>
      {text.deals(at(names, position.dealer))} ·{" "}
      <span className="inline-block">
        {card ? (
          kittySize(position.rules) > 0 ? (
            text.lowestClub
          ) : (
            <CardMark card={card} plain />
          )
        ) : (
          at(names, neighbour(position.seating, position.dealer))
        )}{" "}
        {text.leads}
      </span>
    </>
  );
}

/** "Anna & Cecilia 34 · Bo & David 40". */
export function sideTotals({ rules, totals, seating }: Position, seats: readonly Seat[]): string {
  return rankedSides(rules, totals, sidesOf(rules, seating))
    .map(({ side, total }) => `${sideName(seats, side)} ${points(total)}`.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** The warning that the game may end, or null when it cannot. */
export function useEndWarning(position: Position, seats: readonly Seat[]): string | null {
  const text = useText(reminderText);
  const outlook = outlookOf(asEntered(position));
  if (outlook?.kind === "near-target")
    return text.couldEnd(
      outlook.places.map((place) => at(shortNames(pooledSeats(position, seats)), place)),
      position.rules.target,
    );
  return outlook && (outlook.kind === "last-deal" ? text.lastDeal : text.tieBreak);
}

/** What the table needs before it deals. `first` adds how to prepare the deck. */
export function Reminder({
  position,
  seats,
  first,
  last,
  onOpen,
  own,
}: {
  position: Position;
  seats: readonly Seat[];
  first: boolean;
  /** The rules of the deal before. */
  last?: Rules;
  onOpen: () => void;
  /** What one player's phone leads with. */
  own?: { pass: string | null; standing: string };
}): ReactNode {
  const text = useText(reminderText);
  const warning = useEndWarning(position, seats);
  const { rules } = position;
  const headline = own?.pass ?? text.pass(rules.passCount, passAt(position));
  const kitty = useKitty(rules);
  const later = kitty ?? (!warning && rules.passes.length > 1 && text.nextPass(passAt(position, 1)));
  // Five rows and a tall pad need all the height that can be spared.
  const tight = position.seating.length > 8;

  return (
    <div className="@container relative flex flex-1 items-center gap-[8px] rounded-2xl felt py-[4px] pr-[10px] pl-[16px] short:pl-[12px]">
      <div
        className={clsx(
          "min-w-0 flex-1",
          tight ? "text-xs/tight" : "text-[0.8125rem] leading-snug short:text-xs",
          "low:leading-[1.15]",
        )}
      >
        <h2
          className={clsx(
            "display leading-[1.1] text-balance low:text-lg/none squeezed:text-base/tight",
            headline.length > 21
              ? "text-[max(1rem,5.8cqw)]"
              : tight || headline.length > 15
                ? "text-[max(1.125rem,6.6cqw)]"
                : "text-[max(1.375rem,8.8cqw)]",
          )}
        >
          {headline}
        </h2>
        {own && <p className="mt-0.5 font-bold text-moonlight short:hidden squeezed:hidden">{own.standing}</p>}
        <p className={own ? undefined : "mt-0.5"}>
          <DealerLine position={position} names={shortNames(seats)} />
        </p>
        <p
          className={clsx(
            "text-on-felt/85",
            first ? "noticed:hidden" : "squeezed:hidden",
            own && warning && "short:hidden",
          )}
        >
          <b className="font-semibold text-on-felt">{text.goal(rules.target, rules.maxDeals)}</b>
          {first ? (
            <>
              {" · "}
              <DeckLine rules={rules} last={last} />
            </>
          ) : (
            later && ` · ${later}`
          )}
        </p>
        {rules.partners === "separate" && <p>{sideTotals(position, seats)}</p>}
        {warning && (
          <p className="font-semibold text-moonlight noticed:hidden">
            <TriangleAlert className="inline size-[1em] align-[-0.1em]" /> {warning}
          </p>
        )}
      </div>
      <PassDiagram
        position={position}
        seats={seats}
        className={clsx(
          "size-[min(var(--banner)-10px,34cqw)] shrink-0 short:size-[72px] squeezed:hidden",
          // On a low screen the words come first, when two decks make them many.
          rules.decks && (first || warning) && "low:hidden",
        )}
      />
      <button
        type="button"
        aria-label={text.more}
        onClick={onOpen}
        className="absolute inset-0 flex justify-end rounded-2xl p-[6px] -outline-offset-4 outline-white"
      >
        <CircleHelp className="size-[18px] opacity-85" />
      </button>
    </div>
  );
}
