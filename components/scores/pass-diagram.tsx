import { type ReactNode, useId } from "react";
import { entryText } from "@/components/game/entry/messages";
import { passAt, passDistance, passReceiver, type Position } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Seat } from "@/lib/protocol";
import { solidColour } from "./colours";

const TABLE = 37;

/** A point on the table's edge. The first seat is at the bottom, and the others follow clockwise. */
function pointAt(turns: number): [number, number] {
  const angle = 2 * Math.PI * turns;
  return [-TABLE * Math.sin(angle), TABLE * Math.cos(angle)];
}

/** Neighbours pass along the edge of the table, and others straight over it. */
function arrowPath(seat: number, distance: number, players: number, clearance: number): string {
  const way = players > 2 && distance === 1 ? 1 : players > 2 && distance === players - 1 ? -1 : 0;
  if (way !== 0) {
    const gap = (way * clearance) / (2 * Math.PI * TABLE);
    const [from, to] = [pointAt(seat / players + gap), pointAt((seat + way) / players - gap)];
    return `M${from.join()}A${TABLE} ${TABLE} 0 0 ${way > 0 ? 1 : 0} ${to.join()}`;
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
  const text = useText(entryText);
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
          <circle r={TABLE} strokeDasharray="1 5" opacity={0.6} />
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
