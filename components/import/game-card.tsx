import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useId } from "react";
import { PlayerDot, useSeats } from "@/components/scores/seats";
import { Badge } from "@/components/ui/notice";
import { commonText } from "@/lib/i18n/common";
import { dayName, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { Players, RosterPlace } from "@/lib/protocol";
import { planGame } from "@/lib/transfer/spreadsheet/plan";
import type { Print } from "@/lib/transfer/spreadsheet/repeats";
import { GameDetails, type GameProps } from "./game-details";
import { importText } from "./messages";

interface GameCardProps extends GameProps {
  number: number;
  roster: RosterPlace[];
  players: Players;
  repeat: Print | null;
  expanded: boolean;
  onToggle: () => void;
}

/** One game of the sheet as it will be stored, and under it everything that can be changed. */
export function GameCard({ number, roster, players, repeat, expanded, onToggle, ...props }: GameCardProps): ReactNode {
  const text = useText(importText);
  const common = useText(commonText);
  const language = useLanguage();
  const titleId = useId();
  const seats = useSeats(roster, players);
  const { game, choices, onChoose } = props;
  const plan = planGame(game, choices);
  const { deals, status, winners, position } = plan.state;
  const toCheck = plan.lines.filter(({ index, slip }) => slip && !choices.fixes?.[index]).length;
  const outcome = winners.length > 0 ? common.won(winners.map((seat) => at(seats, seat).name)) : common.status[status];

  return (
    <li aria-labelledby={titleId} className="card">
      <div className="flex items-start">
        <label className="grid size-[48px] shrink-0 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label={text.include(number)}
            checked={choices.include}
            onChange={({ target }) => onChoose({ include: target.checked })}
            className="size-[22px] accent-primary"
          />
        </label>
        <button
          type="button"
          aria-expanded={expanded}
          onClick={onToggle}
          className="flex min-w-0 flex-1 flex-col gap-1 rounded-card py-[11px] pr-[12px] text-left -outline-offset-2"
        >
          <span className="flex w-full items-center gap-2">
            <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
              <span id={titleId} className="display text-lg leading-snug">
                {text.game(number)}
              </span>{" "}
              {repeat && <Badge>{repeat.id === null ? text.twice : text.stored}</Badge>}{" "}
              {toCheck > 0 && <Badge>{text.toCheck(toCheck)}</Badge>}
            </span>
            <ChevronDown className={clsx("size-[20px] shrink-0 text-muted", expanded && "rotate-180")} />
          </span>{" "}
          <span className="max-w-full text-sm text-muted">
            {[dayName(language, choices.date), deals > 0 ? common.deals(deals) : text.finalTotals, outcome].join(" · ")}
          </span>{" "}
          <span className="flex max-w-full flex-wrap gap-x-3 gap-y-1">
            {seats.map((seat, place) => (
              <span key={place} title={seat.name} className="flex items-center gap-1">
                <PlayerDot seat={seat} className="size-[22px] text-[10px]" />
                <span className="sr-only">{seat.name}</span>{" "}
                <span className="display">{points(at(position.totals, place))}</span>{" "}
              </span>
            ))}
          </span>
        </button>
      </div>
      {expanded && <GameDetails {...props} plan={plan} seats={seats} />}
    </li>
  );
}
