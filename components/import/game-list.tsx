import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useId } from "react";
import { RepeatQuestion } from "@/components/features/repeats/repeat-question";
import { PlayerDot, useSeats } from "@/components/scores/seats";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Badge } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { showMoreText } from "@/components/ui/use-first-few";
import { commonText } from "@/lib/i18n/common";
import { dayName, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import type { RosterPlace } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import { placeMatches } from "@/lib/records/same-person";
import { columnsOf, planGame } from "@/lib/transfer/spreadsheet/preview/plan";
import { wholeGame } from "@/lib/transfer/spreadsheet/preview/preview";
import { type Finding, isLeftOut } from "@/lib/transfer/spreadsheet/preview/repeats";
import { GameDetails, type GameProps } from "./game-details";
import { importText } from "./messages";
import type { ReadingProps } from "./questions";
import type { DraftEditor } from "./use-draft";

const ANSWERS = ["counted", "copy", "two"] as const;
const RIGHT = { counted: "stored", copy: "read", two: "two" } as const;

interface GameCardProps extends GameProps {
  number: number;
  roster: RosterPlace[];
  players: Players;
  finding: Finding;
  expanded: boolean;
  onToggle: () => void;
}

/** One game of the spreadsheet as it will be stored, and under it everything that can be changed. */
function GameCard({ number, roster, players, finding, expanded, onToggle, ...props }: GameCardProps): ReactNode {
  const text = useText(importText);
  const common = useText(commonText);
  const language = useLanguage();
  const titleId = useId();
  const { game, choices, onChoose } = props;
  const { known, pair } = finding;
  const plan = planGame(game, choices);
  const seats = useSeats(
    columnsOf(plan).map((column) => at(roster, column)),
    players,
  );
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
              {known && <Badge>{text.known[known]}</Badge>} {toCheck > 0 && <Badge>{text.toCheck(toCheck)}</Badge>}
            </span>
            <ChevronDown className={clsx("size-[20px] shrink-0 text-muted", expanded && "rotate-180")} />
          </span>{" "}
          <span className="max-w-full text-sm text-muted">
            {[dayName(language, choices.date, true), common.length(deals), outcome].join(" · ")}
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
      {pair && choices.include && (
        <div className="px-[10px] pb-[10px]">
          <RepeatQuestion
            games={pair}
            titles={[text.inHistory, text.inSheet]}
            value={ANSWERS.find((answer) => RIGHT[answer] === choices.right)}
            onChange={(answer) => onChoose({ right: RIGHT[answer] })}
          />
        </div>
      )}
      {expanded && <GameDetails {...props} plan={plan} seats={seats} />}
    </li>
  );
}

const PAGE = 8;

/** Which games are listed, and which of them is open. */
export interface ListView {
  expanded: number | null;
  onlyMarked: boolean;
  shown: number;
}

export function firstView(slips: readonly number[]): ListView {
  return { expanded: slips.length <= 1 ? 0 : slips.findIndex(Boolean), onlyMarked: false, shown: PAGE };
}

interface GameListProps extends Pick<ReadingProps, "onAnswer"> {
  editor: DraftEditor;
  players: Players;
  view: ListView;
  onView: (view: ListView) => void;
}

export function GameList({ editor, players, view, onView, onAnswer }: GameListProps): ReactNode {
  const text = useText(importText);
  const { showMore } = useText(showMoreText);
  const { draft, findings, slips, choose } = editor;
  const { games, choices, people, matches } = draft;
  const { expanded, onlyMarked, shown } = view;
  // A game stays listed while its slips are being put right.
  const marked = range(games.length).filter((index) => at(slips, index) > 0 || at(choices, index).fixes);
  const filters = games.length > PAGE && marked.length > 0;
  // What is new in a file that has grown comes first.
  const isOld = (index: number): number => Number(isLeftOut(at(findings, index).known));
  const listed = (filters && onlyMarked ? marked : range(games.length)).sort((a, b) => isOld(a) - isOld(b));
  let newcomers = 0;
  const { places } = placeMatches(people.incoming, matches, players, () => `new ${newcomers++}`, 0);

  return (
    <Section title={text.games}>
      {filters && (
        <Switch
          label={text.onlyMarked(marked.length)}
          checked={onlyMarked}
          onChange={(only) => onView({ ...view, onlyMarked: only })}
        />
      )}
      <ul className="flex flex-col gap-2">
        {listed.slice(0, shown).map((index) => {
          const { key } = at(games, index);
          const game = wholeGame(at(games, index));
          return (
            <GameCard
              key={game.key}
              number={index + 1}
              game={game}
              choices={at(choices, index)}
              alone={games.length === 1}
              roster={at(people.seats, index).map((person) => at(places, person))}
              players={players}
              finding={at(findings, index)}
              expanded={expanded === index}
              onToggle={() => onView({ ...view, expanded: expanded === index ? null : index })}
              onChoose={(changed) => choose(key, changed)}
              onReading={(reading) => onAnswer({ [game.reading?.id ?? "reading"]: reading })}
            />
          );
        })}
      </ul>
      {listed.length > shown && (
        <Button onClick={() => onView({ ...view, shown: shown + PAGE })}>{showMore(listed.length - shown)}</Button>
      )}
    </Section>
  );
}
