import clsx from "clsx";
import { ArrowDown } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { PlayerDot } from "@/components/scores/seats";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { NumberField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import type { PaperScores } from "@/lib/commands/add-result";
import { MAX_DEALS, RANGES, type Rules } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, replaceAt } from "@/lib/lists";
import type { OpenGame } from "@/lib/protocol";
import { type Players, type Seat, seatsOf } from "@/lib/records";
import { resultText } from "./messages";
import { canBeNegative, doubtIn, isBlank, isNumber, pointsOf, totalsOf, type Typed, type Way, WAYS } from "./pad";

/** What has been typed. The numbers go by the seats' keys, so that they stay with a player when another is removed. */
export interface PadState {
  way: Way;
  /** Apart from the deals, so that a change of way and back loses neither. */
  final: Line;
  deals: Line[];
  /** The deal that the fields show. */
  current: number;
}
type Line = Readonly<Record<number, number | null>>;

interface PadProps {
  rules: Rules;
  seats: readonly (Seat & { key: number })[];
  /** What stands before and after a seat's number. By default, the player's name and nothing. */
  nameOf?: (index: number) => ReactNode;
  afterOf?: (index: number) => ReactNode;
  belowSeats?: ReactNode;
}

interface Pad {
  fields: ReactNode;
  /** What is missing or doubtful, once saving has been tried. */
  problem: ReactNode;
  /** The words for the button that saves. */
  action: string;
  isTyped: boolean;
  /** The scores, or null the first time that something is doubtful, and while something is missing. */
  check: () => PaperScores | null;
  state: PadState;
  /** Empties the pad, or puts an earlier state back. */
  reset: (state?: PadState) => void;
}

const EMPTY = { final: {}, deals: [{}], current: 0 };

/** The numbers of one game from paper: a field for each player, and the deals so far. */
export function usePad({ rules, seats, nameOf, afterOf, belowSeats }: PadProps): Pad {
  const text = useText(resultText);
  const common = useText(commonText);
  const problems = useText(problemText);
  const [state, setState] = useState<PadState>({ way: "final", ...EMPTY });
  /** The numbers as they were when saving was last tried. */
  const [tried, setTried] = useState<string | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const { way, current } = state;

  const typed = (line: Line): Typed => seats.map(({ key }) => line[key] ?? null);
  const lines = (way === "final" ? [state.final] : state.deals).map(typed);
  const shown = at(lines, way === "final" ? 0 : current);
  const written = lines.filter((line) => !isBlank(line));
  const isReadable = lines.flat().every(isNumber);
  const deals = isReadable ? pointsOf(way, written) : [];
  const missing = !isReadable
    ? problems.badNumber(RANGES.points)
    : way === "final"
      ? shown.includes(null) && text.needsTotal
      : deals.length === 0 && text.needsDeal;
  const doubt = missing ? null : doubtIn(rules, way, deals);
  const numbers = JSON.stringify([way, written, rules]);
  const wasTried = tried === numbers;

  const inputs = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>("[inputmode=numeric]") ?? [])];

  function type(key: number, value: number | null): void {
    if (way === "final") setState({ ...state, final: { ...state.final, [key]: value } });
    else setState({ ...state, deals: replaceAt(state.deals, current, { ...at(state.deals, current), [key]: value }) });
  }

  /** Shows a deal in the fields, or else a new one. A deal that has been emptied is gone. */
  function turnTo(deal?: Line): void {
    const kept = state.deals.filter((line) => !isBlank(typed(line)));
    const all = deal || kept.length >= MAX_DEALS ? kept : [...kept, {}];
    setState({ ...state, deals: all, current: deal ? all.indexOf(deal) : all.length - 1 });
    inputs()[0]?.focus();
  }

  /** Enter goes down the names, and then down the numbers. After the last it goes on to the next deal, or saves. */
  function onEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    const names = list.current?.querySelectorAll<HTMLElement>("input:not([inputmode=numeric])") ?? [];
    const order = [...names, ...inputs()];
    const next = order[order.indexOf(event.target) + 1];
    if (!next && way === "final") return;
    event.preventDefault();
    if (next) next.focus();
    else turnTo();
  }

  const signed = canBeNegative(rules);
  const fields = (
    <>
      <Segmented
        label={text.numbers}
        hideLabel
        options={WAYS.map((value) => ({
          value,
          label: (
            <span className="max-w-[5.5rem] text-sm max-[359px]:max-w-[4.75rem] max-[359px]:text-xs sm:max-w-none">
              {text.ways[value]}
            </span>
          ),
        }))}
        value={way}
        onChange={(chosen) => setState({ ...state, way: chosen })}
      />
      <div className="flex flex-col gap-[6px]">
        <p className={clsx("text-right text-sm font-semibold text-muted", afterOf ? "pr-[42px]" : "pr-1")}>
          {way === "final" ? text.total : common.dealNumber(current + 1)}
        </p>
        <ol ref={list} className="flex flex-col gap-[6px]" onKeyDown={onEnter}>
          {seats.map((seat, index) => (
            <li key={seat.key} className="flex items-start gap-[6px]">
              <PlayerDot seat={seat} className="mt-[8px] size-[28px] text-xs" />
              {nameOf?.(index) ?? <span className="min-w-0 flex-1 py-[10px] font-semibold">{seat.name}</span>}
              <NumberField
                hideLabel
                label={way === "final" ? text.totalFor(seat.name) : text.pointsFor(seat.name, current + 1)}
                signed={signed}
                placeholder={way === "points" ? "0" : undefined}
                className={clsx("shrink-0", signed ? "w-[7.25rem]" : "w-[4.25rem]")}
                value={shown[index] ?? null}
                onChange={(value) => type(seat.key, value)}
              />
              {afterOf?.(index)}
            </li>
          ))}
        </ol>
        {way !== "final" && (
          <Button icon={ArrowDown} disabled={isBlank(shown)} onClick={() => turnTo()}>
            {text.nextDeal}
          </Button>
        )}
        {belowSeats}
      </div>
      {way !== "final" && isReadable && written.length > 0 && (
        <table aria-label={text.dealsSoFar} className="w-full table-fixed card text-center tabular-nums">
          <thead>
            <tr>
              <td className="w-[56px]" />
              {seats.map((seat) => (
                <th key={seat.key} scope="col" className="py-1">
                  <PlayerDot seat={seat} className="mx-auto size-[22px] text-[10px]" />
                  <span className="sr-only">{seat.name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(
              (line, index) =>
                !isBlank(line) && (
                  <tr key={index} className={clsx("border-t border-line", index === current && "bg-well")}>
                    <th scope="row">
                      <button
                        type="button"
                        aria-label={text.changeDeal(index + 1)}
                        className="min-h-[44px] w-full text-muted underline"
                        onClick={() => turnTo(at(state.deals, index))}
                      >
                        {index + 1}
                      </button>
                    </th>
                    {line.map((cell, seat) => (
                      <td key={seat}>{cell === null ? "–" : points(cell)}</td>
                    ))}
                  </tr>
                ),
            )}
          </tbody>
          <tfoot>
            <tr className="border-t border-edge font-semibold">
              <th scope="row" className="py-2 text-xs">
                {text.total}
              </th>
              {totalsOf(deals, seats.length).map((total, seat) => (
                <td key={seat}>{points(total)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
    </>
  );

  // A deal that is still being typed does not add up yet.
  const isPast = doubt?.kind === "deal" && doubt.deal - 1 < current;
  return {
    fields,
    state,
    isTyped: [state.final, ...state.deals].some((line) => !isBlank(typed(line))),
    action: wasTried && doubt ? text.saveAnyway : text.save,
    problem:
      missing && wasTried ? (
        <Notice tone="error">{missing}</Notice>
      ) : (
        doubt &&
        (wasTried || isPast) && (
          <div role="alert">
            <Notice tone="warning">{text.doubt(doubt)}</Notice>
          </div>
        )
      ),
    check() {
      setTried(numbers);
      if (missing || (doubt && !wasTried)) return null;
      return way === "final" ? { totals: at(deals, 0) } : { deals };
    },
    reset(earlier = { way, ...EMPTY }) {
      setState(earlier);
      setTried(null);
      inputs()[0]?.focus();
    },
  };
}

/** What to say once a result is saved. */
export function useOutcome(): (open: OpenGame, players: Players) => string {
  const text = useText(resultText);
  const common = useText(commonText);
  return ({ state }, players) => {
    const seats = seatsOf(state.roster, players, common.guest);
    return text.saved(common.won(state.winners.map((place) => at(seats, place).name)));
  };
}
