import clsx from "clsx";
import { memo, type MouseEvent, type ReactNode, useRef, useState } from "react";
import { CardMark } from "@/components/scores/cards";
import { shortNames } from "@/components/scores/seats";
import {
  askedFor,
  cardsWith,
  type Draft,
  isEmpty,
  movedOn,
  PAGE_OF_POINTS,
  readDraft,
  type Tap,
  tapped,
} from "@/lib/entry";
import {
  callable,
  type CalledDraft,
  pointKeys,
  type PointsTap,
  pointsTapped,
  type Question,
  readPoints,
  withCalled,
} from "@/lib/entry/points";
import { type Card, dealSum } from "@/lib/hearts";
import { points as figure } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at, sum } from "@/lib/lists";
import { pointsPadSetting } from "@/lib/platform/settings";
import type { Seat } from "@/lib/protocol";
import { EntryFrame } from "./entry-frame";
import { type EntryProps, type EntryView, LOOKS, useSteady } from "./entry-view";
import { tapForKey } from "./keyboard";
import { entryText } from "./messages";
import { OPTION } from "./moon-panel";
import { FACE, FOUR_ROWS, GRID, KEY, NumberKey, PadFor, PadLink } from "./pad";
import { CONTROL, PlayerRow } from "./player-row";
import { pointsText } from "./points-messages";

/** By the number of players. The pad is twice as tall as the other, so a low screen has the rows two abreast. */
const ROWS: Record<number, string> = {
  2: "",
  3: "[@media(521px<=height<=600px)]:two-abreast in-data-shared:[@media(521px<=height<=620px)]:two-abreast",
  4: "[@media(521px<=height<=650px)]:two-abreast in-data-shared:[@media(521px<=height<=690px)]:two-abreast",
};
const CROWDED_ROWS = "[@media(521px<=height<=800px)]:two-abreast";

interface Tapping {
  onTap: (tap: PointsTap) => void;
}

interface PointsButtonProps extends Tapping {
  name: string;
  place: number;
  points: number | null;
  inferred: boolean;
  active: boolean;
  /** The cards that follow from the points, in one string so that the button can be memoised. */
  cards: string;
}

const PointsButton = memo(function PointsButton({
  name,
  place,
  points,
  inferred,
  active,
  cards,
  onTap,
}: PointsButtonProps): ReactNode {
  const text = useText(pointsText);
  const taken = cards ? (cards.split(",") as Card[]) : [];
  return (
    <button
      type="button"
      aria-pressed={active}
      onClick={() => onTap({ type: "choose", place })}
      className={clsx(
        CONTROL,
        "shrink-0 flex-col gap-0! leading-none @[15rem]:min-w-[72px]",
        inferred
          ? LOOKS.inferred
          : points === null
            ? "border-line bg-paper font-medium text-muted"
            : "border-ink bg-paper",
      )}
    >
      <span className="sr-only">{text.pointsButton(name, points, inferred, taken)}</span>
      <span aria-hidden>{points === null ? "?" : figure(points)}</span>
      <span aria-hidden className="flex gap-[2px] text-[0.6875rem] empty:hidden">
        {taken.map((card, index) => (
          <CardMark key={index} card={card} />
        ))}
      </span>
    </button>
  );
});

interface PointsPadProps extends Tapping {
  /** Every key, lowest first. */
  keys: number[];
  possible: Set<number>;
  called: number | null;
  inferred: number | null;
}

/** The first page runs from 0. Rules with a bonus card or more penalty cards have the other numbers on a second. */
function PointsPad({ keys, possible, called, inferred, onTap }: PointsPadProps): ReactNode {
  const text = useText(pointsText);
  const [turned, setTurned] = useState(false);
  const first = keys.filter((points) => points >= 0).slice(0, PAGE_OF_POINTS);
  const second = keys.filter((points) => !first.includes(points));
  const [page, other] = turned ? [second, first] : [first, second];
  const beyond = second.find((points) => points > 0);

  function press({ target }: MouseEvent): void {
    const key = (target as Element).closest("button");
    if (!key?.value || !possible.has(Number(key.value))) return;
    setTurned(false);
    onTap({ type: "call", points: Number(key.value) });
  }

  return (
    <div role="group" aria-label={text.pad} data-repeats className={clsx(GRID, FOUR_ROWS)} onClick={press}>
      {page.map((points) => (
        <NumberKey
          key={points}
          number={points}
          disabled={!possible.has(points)}
          look={points === called ? "tapped" : points === inferred ? "inferred" : "open"}
        />
      ))}
      {other.length > 0 && (
        <button
          type="button"
          aria-pressed={turned}
          className={clsx(KEY, "col-[-2/-1] row-[-2/-1]")}
          onClick={() => setTurned(!turned)}
        >
          <span className={clsx(FACE, "gap-[2px] border-transparent bg-well text-[min(0.75rem,3.8vw)] font-bold")}>
            <span className="sr-only">{text.otherNumbers}: </span>
            {turned ? (
              `0–${first.at(-1)}`
            ) : (
              <>
                {at(second, 0) < 0 && <span>{"< 0"}</span>}
                {beyond !== undefined && <span>{beyond}+</span>}
              </>
            )}
          </span>
        </button>
      )}
    </div>
  );
}

/** Takes the reminder's place, like the moon, so that the pad stays under a thumb that goes on to the zeros. */
function Questions({
  questions,
  seats,
  onTap,
}: Tapping & { questions: Question[]; seats: readonly Seat[] }): ReactNode {
  const entry = useText(entryText);
  const text = useText(pointsText);
  const names = shortNames(seats);
  return (
    <div className="flex flex-1 flex-col justify-center gap-[4px] rounded-2xl border border-transparent bg-night px-[10px] py-[5px] text-white">
      {questions.map(({ card, known, places, answer }, index) => (
        <div key={index} className="flex flex-wrap items-center gap-[4px]">
          <h2
            className={clsx(
              "display leading-tight",
              questions.length > 1 ? "basis-[7rem] text-sm" : "basis-full text-center text-xl short:text-base",
            )}
          >
            {text.whoTook(card, known.length > 0)}
          </h2>
          {places.map((place) => (
            <button
              key={place}
              type="button"
              aria-label={entry.cardTo(card, at(seats, place).name)}
              aria-pressed={answer === place}
              onClick={() => onTap({ type: "answer", card, place, known })}
              className={`${OPTION} flex-1`}
            >
              {names[place]}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/**
 * Digits make a number, and the pad moves on once no more of them can follow, or on Space. Other keys act as they do on
 * the pad for hearts.
 */
function useDigits(
  view: EntryView,
  draft: CalledDraft,
  onChange: (draft: Draft) => void,
): (event: KeyboardEvent) => boolean {
  const typing = useRef<{ digits: string; from: CalledDraft; shown: string } | null>(null);
  const { position } = view;
  const mark = ({ active, called }: Draft): string => JSON.stringify([active, called]);

  return (event) => {
    const begun = typing.current?.shown === mark(draft) ? typing.current : null;
    typing.current = null;
    if (event.key === " " || event.key === ",") {
      if (begun) onChange(movedOn(position, draft));
      return true;
    }
    if (!/^[\d-]$/.test(event.key)) {
      const tap = tapForKey(event, view);
      if (tap) view.onTap(tap);
      return tap !== null;
    }
    const [digits, from] = [(begun?.digits ?? "") + event.key, begun?.from ?? draft];
    const longer = [...callable(position, from).keys]
      .map(String)
      .some((key) => key !== digits && key.startsWith(digits));
    const called = pointsTapped(position, from, { type: "call", points: Number(digits) });
    const next = longer ? { ...called, active: from.active } : called;
    if (longer) typing.current = { digits, from, shown: mark(next) };
    onChange(next);
    return true;
  };
}

/** The entry that takes each player's points as they are called out, and works out the cards. */
export function PointsEntry({ position, seats, draft: held, onChange, ...frame }: EntryProps): ReactNode {
  const text = useText(pointsText);
  const { rules, seating } = position;
  const asked = askedFor(rules);
  const draft = withCalled(position, held);
  const { active, called } = draft;
  const { points, possible, questions, asCards } = readPoints(position, draft);
  const reading = readDraft(position, asCards);
  const { keys, left } = callable(position, draft);

  const onPoints = useSteady((tap: PointsTap) => onChange(pointsTapped(position, draft, tap)));
  const onTap = useSteady((tap: Tap) => {
    if (tap.type === "choose") onPoints(tap);
    else if (tap.type === "card") {
      // From a keyboard: the card's letter goes to the next of those who can have taken it.
      const { places = [], answer = null, known } = questions.findLast(({ card }) => card === tap.card) ?? {};
      const place = places[(places.findIndex((other) => other === answer) + 1) % places.length];
      if (place !== undefined) onPoints({ type: "answer", card: tap.card, place, known });
    } else if (["moon", "sun", "clear"].includes(tap.type)) onChange(tapped(position, draft, tap));
  });
  const chooseHearts = useSteady(() => {
    pointsPadSetting.set(false);
    onChange(asCards);
  });
  const view: EntryView = { position, seats, asked, draft, reading, onTap };
  const onKey = useDigits(view, draft, onChange);

  const names = shortNames(seats);
  const unanswered = questions.find(({ answer }) => answer === null);
  const short = dealSum(rules) - sum(called.map((own) => own ?? 0));
  const [last, ...moreOpen] = seating.filter((place) => called[place] === null);
  const lastPoints = last === undefined || moreOpen.length > 0 ? null : (points[last] ?? null);

  return (
    <EntryFrame
      {...frame}
      view={view}
      question={questions.length > 0 && <Questions questions={questions} seats={seats} onTap={onPoints} />}
      rowsClass={seating.length > 6 ? "two-abreast *:py-0" : (ROWS[seating.length] ?? CROWDED_ROWS)}
      rows={seating.map((place) => {
        const own = points[place] ?? null;
        const gain = reading.whole?.scored.points[place] ?? own;
        return (
          <PlayerRow key={place} {...view} place={place} gain={gain === own ? null : gain} className="@container">
            <PointsButton
              name={at(seats, place).name}
              place={place}
              points={own}
              inferred={own !== null && called[place] === null}
              active={place === active}
              cards={cardsWith(asCards.cards, asked.others, place).join()}
              onTap={onPoints}
            />
          </PlayerRow>
        );
      })}
      heading={{
        text: (
          <>
            {(lastPoints === null || last !== active) && <PadFor label={text.pointsFor} name={at(names, active)} />}{" "}
            {last !== undefined && lastPoints !== null ? (
              <i className="font-medium text-gold">
                <bdi>{names[last]}</bdi> {text.shouldHave(lastPoints)}
              </i>
            ) : (
              text.remain(left)
            )}
          </>
        ),
        actions: <PadLink label={text.byHearts} onClick={chooseHearts} />,
      }}
      pad={
        <PointsPad
          keys={pointKeys(rules)}
          possible={keys}
          called={called[active] ?? null}
          inferred={points[active] ?? null}
          onTap={onPoints}
        />
      }
      missing={
        unanswered
          ? text.whoTook(unanswered.card, unanswered.known.length > 0)
          : possible
            ? text.toCall(seating.filter((place) => points[place] === null).length)
            : short < 0
              ? text.tooMany(-short)
              : last === undefined && short > 0
                ? text.tooFew(short)
                : text.impossible
      }
      empty={isEmpty(draft)}
      keysHelp={text.keys}
      onKey={onKey}
    />
  );
}
