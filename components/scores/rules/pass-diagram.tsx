import { type ReactNode, useId } from "react";
import { passAt, passDistance, passReceiver, type Position } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import type { Seat } from "@/lib/records";
import { solidColour } from "../colours";
import { reminderText } from "./reminder-messages";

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
