import { type ReactNode, useState } from "react";
import { shortNames } from "@/components/scores/short-names";
import { Button } from "@/components/ui/button";
import { askedFor, cardsWith, isEmpty, pointsSoFar, readDraft, type Tap, tapped } from "@/lib/entry";
import { callable, pointKeys, type PointsTap, pointsTapped, readPoints, withCalled } from "@/lib/entry/points";
import { dealSum } from "@/lib/hearts";
import { useText } from "@/lib/i18n/use-text";
import { at, replaceAt, sum } from "@/lib/lists";
import { pointsPadSetting } from "@/lib/platform/settings";
import { EntryFrame } from "./entry-frame";
import { type EntryProps, type EntryView, useSteady } from "./entry-view";
import { useKeys } from "./keyboard";
import { Hint, PadChoice, PadFor } from "./pad";
import { PlayerRow } from "./player-row";
import { PointsButton, PointsPad, Questions } from "./points-controls";
import { pointsText } from "./points-messages";

/** By the number of players. The pad is twice as tall as the other, so a low screen has the rows two abreast. */
const ROWS: Record<number, string> = {
  2: "",
  3: "[@media(521px<=height<=600px)]:two-abreast in-data-shared:[@media(521px<=height<=620px)]:two-abreast",
  4: "[@media(521px<=height<=650px)]:two-abreast in-data-shared:[@media(521px<=height<=690px)]:two-abreast",
};
const CROWDED_ROWS = "[@media(521px<=height<=800px)]:two-abreast short:dense-rows";

/** The entry that takes each player's points as they are called out, and works out the cards. */
export function PointsEntry({
  position,
  seats,
  draft: held,
  onChange,
  onWritten,
  hints,
  ...frame
}: EntryProps): ReactNode {
  const text = useText(pointsText);
  const { rules, seating } = position;
  const asked = askedFor(rules);
  const draft = withCalled(position, held);
  const { active, called } = draft;
  const { points, possible, questions, asCards } = readPoints(position, draft);
  const reading = readDraft(position, asCards);
  const { keys, left } = callable(position, draft);
  const [refusal, refuse] = useState<{ points: number; of: string } | null>(null);
  const mark = JSON.stringify([active, called]);
  const refused = refusal?.of === mark ? refusal.points : null;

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
  const onKey = useKeys(view, onChange, {
    keys: (from) => [...callable(position, withCalled(position, from)).keys],
    enter: (from, points) => pointsTapped(position, withCalled(position, from), { type: "call", points }),
  });

  const names = shortNames(seats);
  const unanswered = questions.find(({ answer }) => answer === null);
  const short = dealSum(rules) - sum(called.map((own) => own ?? 0));
  const [last, ...moreOpen] = seating.filter((place) => called[place] === null);
  const lastPoints = last === undefined || moreOpen.length > 0 ? null : (points[last] ?? null);

  function asWritten(): void {
    const soFar = pointsSoFar(position, draft);
    onWritten(refused === null ? soFar : replaceAt(soFar, active, refused));
  }
  const writtenButton = (
    <Button className="max-w-[8.5rem] py-0! text-sm!" onClick={asWritten}>
      {text.written}
    </Button>
  );
  const noSum = refused !== null && {
    text: <b className="font-semibold text-ink">{text.noSum(at(names, active), refused)}</b>,
    actions: writtenButton,
  };

  return (
    <EntryFrame
      {...frame}
      note={noSum || frame.note}
      view={view}
      question={
        questions.length > 0 && <Questions questions={questions} copies={asked.copies} seats={seats} onTap={onPoints} />
      }
      rowsClass={seating.length > 6 ? "two-abreast dense-rows" : (ROWS[seating.length] ?? CROWDED_ROWS)}
      rows={seating.map((place) => {
        const own = points[place] ?? null;
        const gain = reading.whole?.scored.points[place] ?? own;
        return (
          <PlayerRow key={place} {...view} place={place} gain={gain === own ? null : gain} className="@container">
            <PointsButton
              name={at(seats, place).name}
              place={place}
              points={own}
              hearts={draft.counts[place] ?? null}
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
            {(lastPoints === null || last !== active) &&
              (hints ? (
                <Hint words={text.tapPoints} name={at(names, active)} />
              ) : (
                <PadFor label={text.pointsFor} name={at(names, active)} />
              ))}{" "}
            {last !== undefined && lastPoints !== null ? (
              <i className="font-medium text-gold">
                <bdi>{names[last]}</bdi> {text.shouldHave(lastPoints)}
              </i>
            ) : (
              text.remain(left)
            )}
          </>
        ),
        actions: possible ? <PadChoice chosen="points" callable onChoose={chooseHearts} /> : writtenButton,
      }}
      pad={
        <PointsPad
          keys={pointKeys(rules)}
          possible={keys}
          called={called[active] ?? null}
          inferred={points[active] ?? null}
          onTap={onPoints}
          onRefused={(points) => refuse({ points, of: mark })}
        />
      }
      missing={
        unanswered
          ? unanswered.moon
            ? text.whoShot
            : text.whoTook(unanswered, asked.copies)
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
