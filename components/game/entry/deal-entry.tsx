import clsx from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { CardMarks } from "@/components/scores/rules/reminder";
import { pooledSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { onDemand } from "@/components/ui/on-demand";
import {
  type Asked,
  asEntered,
  askedFor,
  cardsWith,
  type Draft,
  isEmpty,
  mostHearts,
  readDraft,
  type Tap,
  tapped,
} from "@/lib/entry";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import { useLocal } from "@/lib/platform/local-value";
import { pointsPadSetting } from "@/lib/platform/settings";
import { EntryFrame } from "./entry-frame";
import { type EntryProps, type EntryView, useSteady } from "./entry-view";
import { HeartsRow, RestButton } from "./hearts-row";
import { useKeys } from "./keyboard";
import { entryText } from "./messages";
import { CardPad, CountPad, Hint, PadChoice, PadFor } from "./pad";

/** Whose hearts the pad takes, and what the app has worked out, for the table to check against the cards. */
function HeartsHeading({ position, seats, asked, draft, reading, hints }: EntryView & { hints?: boolean }): ReactNode {
  const text = useText(entryText);
  const names = shortNames(seats);
  const { receiver, untapped } = reading;
  const hasHearts = asked.hearts.length > 0;
  const worksOut = receiver !== null && untapped >= 0;
  const cards = worksOut ? cardsWith(reading.cards, asked.others, receiver) : [];
  // With cards in it, what was worked out takes both of the heading's lines.
  const saysWhose = hasHearts && !(worksOut && receiver === draft.active) && cards.length === 0;
  // While earlier counts are typed over, the keys go by the new ones alone.
  const left = draft.naming || !asked.countable ? untapped : mostHearts(position, draft);
  const name = at(names, draft.active);

  if (hints && reading.heartsMissing > 0) {
    return (
      <>
        {/* Two decks put Rest here too, which leaves no room for a sentence. */}
        {asked.copies > 1 ? (
          <PadFor label={text.heartsFor} name={name} />
        ) : (
          <Hint words={draft.naming || !asked.countable ? text.tapHearts : text.tapCount} name={name} />
        )}{" "}
        <span className={clsx("text-xs/none", asked.copies > 1 && "short:hidden")}>{text.restMeans}</span>
      </>
    );
  }

  return (
    <>
      {hints && reading.cardsMissing.length > 0 ? (
        <Hint words={text.tapCard} name={<CardMarks cards={reading.cardsMissing.slice(0, 1)} />} />
      ) : (
        saysWhose && <PadFor label={text.heartsFor} name={name} />
      )}{" "}
      {worksOut ? (
        <i className="font-medium text-gold">
          <bdi>{names[receiver]}</bdi> {text.shouldHave(hasHearts ? (reading.hearts[receiver] ?? 0) : null, cards)}
        </i>
      ) : (
        hasHearts && left >= 0 && text.remain(left)
      )}
    </>
  );
}

/** By the number of players, with one card to give. The utilities are in `globals.css`. */
const ROWS: Record<number, string> = {
  5: "short:dense-rows [@media(521px<=height<=560px)]:stacked-rows",
  6: "[@media(height<=660px)]:dense-rows [@media(521px<=height<=610px)]:stacked-rows",
};

/** How the rows are made to fit, when they are many or have many buttons. */
function rowsClass(players: number, { copies, others }: Asked): string | undefined {
  if (copies > 1)
    return clsx("dense-rows packed-rows", others.length > 1 && "[--half:11.625rem] max-[420px]:-mx-[7px]");
  return others.length > 1 ? "short:dense-rows" : ROWS[players];
}

/** The entry that counts each player's hearts, or names them. */
function HeartsEntry({ position, seats, draft, onChange, ...frame }: EntryProps): ReactNode {
  const text = useText(entryText);
  const asked = askedFor(position.rules);
  const reading = readDraft(position, draft);
  const after = (from: Draft, tap: Tap): Draft => tapped(position, { ...from, called: undefined }, tap);
  const onTap = useSteady((tap: Tap) => onChange(after(draft, tap)));
  const onPad = useSteady((pad: string) => {
    if (draft.naming) onTap({ type: "naming" });
    pointsPadSetting.set(pad === "points");
  });
  const view: EntryView = { position, seats, asked, draft, reading, onTap };
  const { heartsMissing, cardsMissing } = reading;
  // A tall pad leaves room for the rows only two abreast, and then there is none in them for Rest.
  const packed = asked.copies > 1;
  const restPlace = draft.rest ?? draft.active;
  // One key is one count, but Shift does not reach the 26 hearts of two decks.
  const onKey = useKeys(
    view,
    onChange,
    packed
      ? {
          keys: (from) => range(mostHearts(position, from) + 1),
          enter: (from, hearts) => after(from, { type: "count", hearts }),
        }
      : null,
  );

  return (
    <EntryFrame
      {...frame}
      view={view}
      rowsClass={rowsClass(position.seating.length, asked)}
      rows={position.seating.map((place) => (
        <HeartsRow key={place} {...view} place={place} withRest={!packed} />
      ))}
      heading={{
        text: <HeartsHeading {...view} hints={frame.hints} />,
        actions: asked.countable && (
          <>
            {(asked.callable || draft.naming) && (
              <PadChoice chosen={draft.naming ? null : "hearts"} callable={asked.callable} onChoose={onPad} />
            )}
            {packed && (
              <span className="flex w-[56px]">
                <RestButton
                  name={at(seats, restPlace).name}
                  place={restPlace}
                  roomy
                  onTap={onTap}
                  pressed={draft.rest !== null}
                />
              </span>
            )}
          </>
        ),
      }}
      pad={asked.countable && !draft.naming ? <CountPad {...view} /> : <CardPad {...view} />}
      missing={heartsMissing < 0 ? text.tooMany(-heartsMissing) : text.toPlace(heartsMissing || null, cardsMissing)}
      empty={isEmpty(draft)}
      keysHelp={text.keys(packed)}
      onKey={onKey}
    />
  );
}

const PointsEntry = onDemand(() =>
  import("./points-entry").then(
    (module) => module.PointsEntry,
    // If it cannot be fetched, the game goes on with hearts.
    () => HeartsEntry,
  ),
);

/** Who took what in one deal, on the pad that this phone has chosen. */
export function DealEntry(table: EntryProps): ReactNode {
  const position = asEntered(table.position);
  const seats = useMemo(() => pooledSeats(table.position, table.seats), [table.position, table.seats]);
  const props = { ...table, position, seats };
  const { draft } = props;
  const chosen = useLocal(pointsPadSetting);
  const wanted = askedFor(position.rules).callable && !draft.naming && (chosen || draft.called !== undefined);
  // The other pad stays on screen while this one is fetched.
  const [fromStart] = useState(wanted);
  const hearts = <HeartsEntry {...props} />;
  return wanted ? <PointsEntry {...props} meanwhile={!fromStart && hearts} /> : hearts;
}
