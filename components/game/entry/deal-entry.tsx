import { type ReactNode, useMemo, useState } from "react";
import { pooledSeats, shortNames } from "@/components/scores/seats";
import { onDemand } from "@/components/ui/on-demand";
import { asEntered, askedFor, cardsWith, isEmpty, mostHearts, readDraft, type Tap, tapped } from "@/lib/entry";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { useLocal } from "@/lib/platform/local-value";
import { pointsPadSetting } from "@/lib/platform/settings";
import { EntryFrame } from "./entry-frame";
import { type EntryProps, type EntryView, useSteady } from "./entry-view";
import { tapForKey } from "./keyboard";
import { entryText } from "./messages";
import { CardPad, CountPad, PadFor, PadLink } from "./pad";
import { HeartsRow, RestButton } from "./player-row";

/** Whose hearts the pad takes, and what the app has worked out, for the table to check against the cards. */
function HeartsHeading({ position, seats, asked, draft, reading }: EntryView): ReactNode {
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

  return (
    <>
      {saysWhose && <PadFor label={text.heartsFor} name={at(names, draft.active)} />}{" "}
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

const PACKED_ROWS = "grid-cols-[repeat(auto-fit,minmax(min(max(9.5rem,40%),100%),1fr))]";

const choosePoints = (): void => pointsPadSetting.set(true);

/** The entry that counts each player's hearts, or names them. */
function HeartsEntry({ position, seats, draft, onChange, ...frame }: EntryProps): ReactNode {
  const text = useText(entryText);
  const asked = askedFor(position.rules);
  const reading = readDraft(position, draft);
  const onTap = useSteady((tap: Tap) => onChange(tapped(position, { ...draft, called: undefined }, tap)));
  const onNaming = useSteady(() => onTap({ type: "naming" }));
  const view: EntryView = { position, seats, asked, draft, reading, onTap };
  const { heartsMissing, cardsMissing } = reading;
  // A tall pad leaves room for the rows only two abreast, and then there is none in them for Rest.
  const packed = asked.copies > 1 && asked.others.length < 2;
  const restPlace = draft.rest ?? draft.active;

  return (
    <EntryFrame
      {...frame}
      view={view}
      rowsClass={packed ? PACKED_ROWS : undefined}
      rows={position.seating.map((place) => (
        <HeartsRow key={place} {...view} place={place} withRest={!packed} />
      ))}
      heading={{
        text: <HeartsHeading {...view} />,
        actions: asked.countable && (
          <>
            {asked.callable && !draft.naming && <PadLink label={text.byPoints} onClick={choosePoints} />}
            {asked.nameable && <PadLink label={draft.naming ? text.howMany : text.whichHearts} onClick={onNaming} />}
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
      keysHelp={text.keys}
      onKey={(event) => {
        const tap = tapForKey(event, view);
        if (tap) onTap(tap);
        return tap !== null;
      }}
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
