import clsx from "clsx";
import { CircleHelp, TriangleAlert } from "lucide-react";
import { Fragment, type ReactNode, useId } from "react";
import { asEntered, outlookOf } from "@/lib/entry";
import {
  type Card,
  cardValue,
  handSize,
  kittySize,
  leadCard,
  neighbour,
  passAt,
  passDistance,
  passReceiver,
  type Position,
  rankedSides,
  type Rules,
  sidesOf,
} from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import { CardMark } from "../art/cards";
import { solidColour } from "../colours";
import { pooledSeats, shortNames, sideName } from "../seats";
import { reminderText } from "./reminder-messages";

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

const TABLE_RADIUS = 37;
/** A fan of three cards, which stay in the hand. */
const CARDS_IN_HAND = "M-7-11H7V10H-7ZM-7-9-17-5-10 13-2 10M7-9 17-5 10 13 2 10";
const QUESTION_MARK = "M-7-6a7 7 0 1 1 10.5 6C1 1.5 0 2.5 0 5M0 11v.1";

/** A point on the table's edge. The first seat is at the bottom, and the others follow clockwise. */
function pointAt(turns: number, radius = TABLE_RADIUS): [number, number] {
  const angle = 2 * Math.PI * turns;
  return [-radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** Neighbours pass along the edge of the table, and others straight over it. */
function arrowPath(seat: number, distance: number, players: number, clearance: number): string {
  const way = players > 2 && distance === 1 ? 1 : players > 2 && distance === players - 1 ? -1 : 0;
  if (way !== 0) {
    // At a large table there is no room between two seats, so the arrow runs just inside them.
    const inside = players > 6;
    const radius = inside ? TABLE_RADIUS - clearance - 3 : TABLE_RADIUS;
    const gap = way * (inside ? 0.14 / players : clearance / (2 * Math.PI * radius));
    const [from, to] = [pointAt(seat / players + gap, radius), pointAt((seat + way) / players - gap, radius)];
    return `M${from.join()}A${radius} ${radius} 0 0 ${way > 0 ? 1 : 0} ${to.join()}`;
  }
  const [[x1, y1], [x2, y2]] = [pointAt(seat / players), pointAt((seat + distance) / players)];
  const along = (part: number): string => `${x1 + (x2 - x1) * part},${y1 + (y2 - y1) * part}`;
  const part = (clearance + 2) / Math.hypot(x2 - x1, y2 - y1);
  return `M${along(part)}L${along(1 - part)}`;
}

export function PassDiagram({
  position,
  seats,
  className,
}: {
  position: Position;
  seats: readonly Seat[];
  className: string;
}): ReactNode {
  const text = useText(reminderText);
  const head = useId();
  const { seating, dealer } = position;
  const pass = passAt(position);
  const players = seating.length;
  const radius = players > 8 ? 9 : players > 4 ? 10 : 11.5;
  // A scatter goes every way. From one seat it can be read, and from all it would be a tangle.
  const arrows = range(players).flatMap((seat) => {
    if (pass === "middle")
      return `M${pointAt(seat / players, TABLE_RADIUS - radius - 3).join()}L${pointAt(seat / players, players + 3).join()}`;
    const [from, distance] = pass === "scatter" ? [0, seat] : [seat, passDistance(pass, players)];
    return distance > 0 ? arrowPath(from, distance, players, radius + 3) : [];
  });
  const passes = seating.flatMap((giver): [string, string][] => {
    const receiver = passReceiver(seating, giver, pass);
    return receiver === null ? [] : [[at(seats, giver).name, at(seats, receiver).name]];
  });

  return (
    <svg viewBox="-50 -50 100 100" role="img" aria-label={text.diagram(pass, passes)} className={className}>
      <marker id={head} viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4.2" markerHeight="4.2" orient="auto">
        <path d="M0 0 6 3 0 6Z" fill="currentColor" />
      </marker>
      <g fill="none" stroke="currentColor" strokeWidth={1.8} strokeLinecap="round" strokeLinejoin="round">
        {arrows.map((path, index) => (
          <path key={index} d={path} markerEnd={`url(#${head})`} />
        ))}
        {arrows.length === 0 && <circle r={TABLE_RADIUS} strokeWidth={1} strokeDasharray="1 5" opacity={0.6} />}
        {pass === "hold" && <path d={CARDS_IN_HAND} />}
        {pass === "dealer-calls" && <path d={QUESTION_MARK} strokeWidth={3} />}
      </g>
      {seating.map((place, seat) => {
        const { initials, colour } = at(seats, place);
        return (
          <g key={place} transform={`translate(${pointAt(seat / seating.length).join()})`}>
            <circle
              r={radius}
              fill={solidColour(colour)}
              strokeWidth={place === dealer ? 2.6 : 1}
              className={place === dealer ? "stroke-moonlight" : "stroke-white"}
            />
            <text
              dy="0.36em"
              textAnchor="middle"
              fontSize={radius * (initials.length > 1 ? 0.9 : 1.1)}
              className="fill-white font-bold"
            >
              {initials}
            </text>
          </g>
        );
      })}
    </svg>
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
            "display leading-[1.1] text-balance in-data-noticed:text-base/tight low:text-lg/none",
            headline.length > 21
              ? "text-[max(1rem,5.8cqw)]"
              : tight || headline.length > 15
                ? "text-[max(1.125rem,6.6cqw)]"
                : "text-[max(1.375rem,8.8cqw)]",
          )}
        >
          {headline}
        </h2>
        {own && <p className="mt-0.5 font-bold text-moonlight in-data-noticed:hidden short:hidden">{own.standing}</p>}
        <p className={own ? undefined : "mt-0.5"}>
          <DealerLine position={position} names={shortNames(seats)} />
        </p>
        <p className={clsx("text-on-felt/85 in-data-noticed:hidden", own && warning && "short:hidden")}>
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
          <p className="font-semibold text-moonlight in-data-noticed:hidden">
            <TriangleAlert className="inline size-[1em] align-[-0.1em]" /> {warning}
          </p>
        )}
      </div>
      <PassDiagram
        position={position}
        seats={seats}
        className={clsx(
          "size-[min(var(--banner)-10px,34cqw)] shrink-0 in-data-noticed:hidden short:size-[72px]",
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
