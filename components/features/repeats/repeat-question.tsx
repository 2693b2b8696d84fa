import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { commonText } from "@/lib/i18n/common";
import { dayName, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { nameKey } from "@/lib/names";
import { lacking, pairPeople } from "@/lib/records/repeats/compare";
import type { RepeatChoice } from "@/lib/records/repeats/find-repeats";
import type { Outline } from "@/lib/records/repeats/outline";
import { repeatText } from "./messages";

const MOST_ROWS = 3;

/** The game with its columns in the order of the other's. */
function inOrderOf(first: Outline, game: Outline): Outline {
  const paired = pairPeople(first, game).places.filter((place) => place >= 0);
  const order = [...paired, ...range(game.people.length).filter((place) => !paired.includes(place))];
  const sorted = (row: readonly number[]): number[] => order.map((place) => row[place] ?? 0);
  const people = order.map((place) => at(game.people, place));
  return { ...game, people, rows: game.rows.map(sorted), totals: sorted(game.totals) };
}

function Differing({ differs, children }: { differs: boolean; children: ReactNode }): ReactNode {
  return differs ? (
    <mark className="rounded-sm bg-gold-wash px-0.5 font-bold text-ink underline underline-offset-2">{children}</mark>
  ) : (
    children
  );
}

/** A game's totals and those of its deals that the other lacks, with what differs marked. */
function Version({ game, other, title }: { game: Outline; other: Outline; title: string }): ReactNode {
  const text = useText(repeatText);
  const common = useText(commonText);
  const language = useLanguage();
  const isResult = ({ carried, rows }: Outline): boolean => carried && rows.length === 1;
  const odd = (one: Outline, two: Outline): number[] =>
    isResult(one) || isResult(two) ? [] : lacking(one.rows.map(String), two.rows.map(String));
  const [own, theirs] = [odd(game, other), odd(other, game)];
  const lines = [
    ...own.slice(0, MOST_ROWS).map((row, index) => ({
      label: text.deal(row + 1),
      cells: at(game.rows, row),
      against: other.rows[theirs[index] ?? -1],
    })),
    { label: text.total, cells: game.totals, against: other.totals },
  ];
  return (
    <table className="w-full table-fixed text-right text-sm tabular-nums">
      <caption className="pb-1 text-left">
        <span className="block font-semibold">{title}</span>{" "}
        <span className="text-muted">
          <Differing differs={game.date !== other.date}>{dayName(language, game.date, true)}</Differing> ·{" "}
          <Differing differs={game.rows.length !== other.rows.length}>
            {isResult(game) ? text.onlyResult : common.length(game.rows.length)}
          </Differing>
        </span>
      </caption>
      <thead>
        <tr>
          <td className="w-[3.5rem]" />
          {game.people.map(({ name }, place) => (
            <th key={place} scope="col" title={name} className="truncate pl-1 font-medium">
              <Differing differs={nameKey(name) !== nameKey(other.people[place]?.name ?? "")}>
                {name || common.guest(place + 1)}
              </Differing>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ label, cells, against }) => (
          <tr key={label} className="last:font-semibold">
            <th scope="row" className="py-0.5 text-left font-normal whitespace-nowrap text-muted">
              {label}
            </th>
            {cells.map((cell, place) => (
              <td key={place}>
                <Differing differs={against !== undefined && against[place] !== cell}>{points(cell)}</Differing>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface RepeatQuestionProps {
  /** The one that counts, and its copy. */
  games: readonly [Outline, Outline];
  titles?: readonly string[];
  /** They are the same, so all that can be said is that they are two after all. */
  sure?: boolean;
  value?: RepeatChoice;
  onChange: (choice: RepeatChoice) => void;
}

/** Two games that may be one, with how they differ. */
export function RepeatQuestion({
  games: [first, second],
  titles,
  sure,
  value,
  onChange,
}: RepeatQuestionProps): ReactNode {
  const text = useText(repeatText);
  const games = [first, inOrderOf(first, second)];
  const names = titles ?? (sure ? text.sureTitles : text.titles);
  const answer = (choice: RepeatChoice, words: string, label?: string): ReactNode => (
    <Button
      look={value === choice ? "primary" : undefined}
      icon={value === choice ? Check : undefined}
      aria-pressed={value && value === choice}
      aria-label={label}
      onClick={() => onChange(choice)}
    >
      {words}
    </Button>
  );
  return (
    <div role="group" aria-label={text.which} className="divide-y divide-line card">
      {(["counted", "copy"] as const).map((choice, index) => (
        <div key={choice} className="flex flex-col gap-2 px-[12px] py-[10px]">
          <Version game={at(games, index)} other={at(games, 1 - index)} title={at(names, index)} />
          {!sure && answer(choice, text.isRight, `${text.isRight}: ${at(names, index)}`)}
        </div>
      ))}
      <div className="grid px-[12px] py-[10px]">{answer("two", text.two)}</div>
    </div>
  );
}
