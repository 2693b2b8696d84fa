import clsx from "clsx";
import type { ReactNode } from "react";
import { passAt } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points, signed } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type GameState, isRowLine, leadersOf } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import { playerColour } from "./colours";
import { DealerLine, sideTotals, useEndWarning } from "./rules/reminder";
import { PassDiagram } from "./rules/pass-diagram";
import { reminderText } from "./rules/reminder-messages";
import { shortNames } from "./short-names";
import { scorersOf } from "./sheet/line-text";
import { Mark, marksOf } from "./sheet/marks";
import { sheetText } from "./sheet/sheet-messages";

interface ScoreboardProps {
  state: GameState;
  seats: readonly Seat[];
}

function Headline({ state, seats }: ScoreboardProps): ReactNode {
  const common = useText(commonText);
  const reminder = useText(reminderText);
  const { position, status } = state;
  const warning = useEndWarning(position, seats);
  const names = shortNames(seats);
  const playing = status === "playing";
  const ending =
    status === "finished" ? common.wins(state.winners.map((place) => at(names, place))) : common.status[status];
  return (
    <div className="flex items-center justify-between gap-[3vmin] rounded-[3vmin] felt px-[4vmin] py-[2vmin]">
      <div className="min-w-0 text-[min(5.5vmin,4.4vw)] leading-tight">
        <h2 className="display text-[min(12vmin,8.5vw)] leading-[1.05]">
          {playing ? reminder.pass(position.rules.passCount, passAt(position)) : ending}
        </h2>
        {playing && (
          <p>
            <DealerLine position={position} names={names} />
          </p>
        )}
        {position.rules.partners === "separate" && <p className="font-semibold">{sideTotals(position, seats)}</p>}
        {playing && warning && <p className="text-[0.8em] font-semibold text-moonlight">{warning}</p>}
      </div>
      {playing && (
        <PassDiagram position={position} seats={seats} className="size-[29vmin] shrink-0 flat:size-[22vmin]" />
      )}
    </div>
  );
}

/** The pass and the totals. Every size follows the window, to be read across a table. */
export function Scoreboard({ state, seats }: ScoreboardProps): ReactNode {
  const sheet = useText(sheetText);
  const scorers = scorersOf(state, seats);
  const names = shortNames(scorers.seats);
  const { totals, dealer } = state.position;
  // A correction can end the game before someone came or went. It then shows those who got a place.
  const seating = [...new Set([...state.position.seating, ...state.seated])].filter((place) =>
    scorers.places.includes(place),
  );
  // What last moved the totals, be it a deal or a penalty.
  const last = state.lines.filter(isRowLine).findLast((line) => line.counted);
  const leaders = leadersOf(state.position, state.sides);
  const digits = Math.max(2.1, ...seating.map((place) => points(at(totals, place)).length));
  const letters = Math.max(8, ...seating.map((place) => at(names, place).length)) + 2;

  return (
    <>
      <Headline state={state} seats={seats} />
      <ul
        className={clsx(
          "grid flex-1 auto-rows-fr gap-[1.5vmin]",
          seating.length > 3 && "portrait:grid-cols-2",
          seating.length > 8
            ? "landscape:grid-cols-5"
            : seating.length > 6
              ? "landscape:grid-cols-4"
              : seating.length > 4
                ? "landscape:grid-cols-3"
                : "landscape:auto-cols-fr landscape:grid-flow-col",
        )}
      >
        {seating.map((place) => {
          const gain = last ? at(last.points, place) : 0;
          return (
            <li
              key={place}
              style={{
                backgroundImage: `linear-gradient(${playerColour(at(seats, place).colour)} 1.2vmin, transparent 0)`,
              }}
              className="[container-type:size] flex min-h-[72px] flex-col justify-center card pt-[2.2vmin] pb-[0.6vmin] text-center"
            >
              <p
                style={{ fontSize: `min(${150 / letters}cqw, 19cqh)` }}
                className="flex items-center justify-center gap-[0.2em] px-[2cqw] leading-tight font-bold wrap-anywhere"
              >
                <bdi>{names[place]}</bdi> {leaders.includes(place) && <Mark name="leads" />}
              </p>
              {/* Sized by the room that is left, so a name that wraps after all pushes nothing out. */}
              <p
                className="[container-type:size] grid min-h-0 flex-1 place-content-center display leading-none"
                style={{ maxHeight: `${165 / digits}cqw` }}
              >
                <span style={{ fontSize: `min(${145 / digits}cqw, 100cqh)` }}>{points(at(totals, place))}</span>
              </p>
              <p className="flex min-h-[1.4em] shrink-0 items-center justify-center gap-[0.3em] text-[min(11cqw,15cqh)] leading-none text-muted">
                {gain !== 0 && signed(gain)}
                {last && marksOf(last, place).map((name) => <Mark key={name} name={name} />)}{" "}
                {state.status === "playing" && place === dealer && scorers.seats === seats && (
                  <b className="rounded-full bg-gold-wash px-[0.5em] py-[0.15em] text-ink">{sheet.dealer}</b>
                )}
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}
