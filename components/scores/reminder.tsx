import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import { Fragment, type ReactNode, useId } from "react";
import { outlookOf } from "@/lib/entry";
import {
  cardValue,
  handSize,
  leadCard,
  neighbour,
  passAt,
  passDistance,
  passReceiver,
  type Position,
  type Rules,
} from "@/lib/hearts";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/protocol";
import { CardMark } from "./cards";
import { solidColour } from "./colours";
import { reminderText } from "./reminder-messages";
import { shortNames } from "./seats";

/** "Take out 2♦ · 17 cards each · J♦ −10". */
export function DeckLine({ rules }: { rules: Rules }): ReactNode {
  const text = useText(reminderText);
  const hand = handSize(rules);
  const piles = [text.cardsEach(hand), rules.dummy && text.dummy(hand), rules.blind > 0 && text.blind(rules.blind)];
  return (
    <>
      {rules.removed.length > 0 && (
        <>
          {text.takeOut}{" "}
          {rules.removed.map((card) => (
            <Fragment key={card}>
              <CardMark card={card} plain />{" "}
            </Fragment>
          ))}
          ·{" "}
        </>
      )}
      {piles.filter(Boolean).join(", ")}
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
        {card ? <CardMark card={card} plain /> : at(names, neighbour(position.seating, position.dealer))} {text.leads}
      </span>
    </>
  );
}

const TABLE_RADIUS = 37;

/** A point on the table's edge. The first seat is at the bottom, and the others follow clockwise. */
function pointAt(turns: number): [number, number] {
  const angle = 2 * Math.PI * turns;
  return [-TABLE_RADIUS * Math.sin(angle), TABLE_RADIUS * Math.cos(angle)];
}

/** Neighbours pass along the edge of the table, and others straight over it. */
function arrowPath(seat: number, distance: number, players: number, clearance: number): string {
  const way = players > 2 && distance === 1 ? 1 : players > 2 && distance === players - 1 ? -1 : 0;
  if (way !== 0) {
    const gap = (way * clearance) / (2 * Math.PI * TABLE_RADIUS);
    const [from, to] = [pointAt(seat / players + gap), pointAt((seat + way) / players - gap)];
    return `M${from.join()}A${TABLE_RADIUS} ${TABLE_RADIUS} 0 0 ${way > 0 ? 1 : 0} ${to.join()}`;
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
  const radius = seating.length > 4 ? 10 : 11.5;
  const passes = seating.flatMap((giver): [string, string][] => {
    const receiver = passReceiver(seating, giver, pass);
    return receiver === null ? [] : [[at(seats, giver).name, at(seats, receiver).name]];
  });

  return (
    <svg viewBox="-50 -50 100 100" role="img" aria-label={text.diagram(passes)} className={className}>
      <marker id={head} viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4.2" markerHeight="4.2" orient="auto">
        <path d="M0 0 6 3 0 6Z" fill="currentColor" />
      </marker>
      {pass === "hold" ? (
        <g fill="none" stroke="currentColor" strokeLinecap="round">
          <circle r={TABLE_RADIUS} strokeDasharray="1 5" opacity={0.6} />
          <path d="M-5-8V8M5-8V8" strokeWidth={4} />
        </g>
      ) : (
        seating.map((_, seat) => (
          <path
            key={seat}
            d={arrowPath(seat, passDistance(pass, seating.length), seating.length, radius + 3)}
            fill="none"
            stroke="currentColor"
            strokeWidth={1.8}
            markerEnd={`url(#${head})`}
          />
        ))
      )}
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

/** The warning that the game may end, or null when it cannot. */
export function useEndWarning(position: Position, seats: readonly Seat[]): string | null {
  const text = useText(reminderText);
  const outlook = outlookOf(position);
  if (outlook?.kind === "near-target")
    return text.couldEnd(outlook.places.map((place) => at(shortNames(seats), place)));
  return outlook && (outlook.kind === "last-deal" ? text.lastDeal : text.tieBreak);
}

/** What the table needs before it deals. `first` adds how to prepare the deck. */
export function Reminder({
  position,
  seats,
  first,
  own,
}: {
  position: Position;
  seats: readonly Seat[];
  first: boolean;
  /** What one player's phone leads with. */
  own?: { pass: string | null; standing: string };
}): ReactNode {
  const text = useText(reminderText);
  const warning = useEndWarning(position, seats);
  const { rules } = position;
  const headline = own?.pass ?? text.pass(rules.passCount, passAt(position));

  return (
    <div className="@container flex flex-1 items-center gap-[8px] rounded-2xl felt py-[4px] pr-[10px] pl-[16px] short:pl-[12px]">
      <div className="min-w-0 flex-1 text-[0.8125rem] leading-snug short:text-xs">
        <h2
          className={clsx(
            "display leading-[1.1]",
            headline.length > 15 ? "text-[max(1.125rem,6.6cqw)]" : "text-[max(1.375rem,8.8cqw)]",
          )}
        >
          {headline}
        </h2>
        {own && <p className="mt-0.5 font-bold text-moonlight">{own.standing}</p>}
        <p className={own ? undefined : "mt-0.5"}>
          <DealerLine position={position} names={shortNames(seats)} />
        </p>
        <p className="text-on-felt/85">
          <b className="font-semibold text-on-felt">{text.goal(rules.target, rules.maxDeals)}</b>
          {first ? (
            <>
              {" · "}
              <DeckLine rules={rules} />
            </>
          ) : (
            !warning && !own && rules.passes.length > 1 && ` · ${text.nextPass(passAt(position, 1))}`
          )}
        </p>
        {warning && (
          <p className="font-semibold text-moonlight">
            <TriangleAlert className="inline size-[1em] align-[-0.1em]" /> {warning}
          </p>
        )}
      </div>
      <PassDiagram
        position={position}
        seats={seats}
        className="size-[min(var(--banner)-10px,34cqw)] shrink-0 short:size-[72px]"
      />
    </div>
  );
}
