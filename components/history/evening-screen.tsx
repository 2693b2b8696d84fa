import { Crown, MapPin, Printer } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { UNDATED, useAddresses, useIsExample } from "@/components/features/history/navigation";
import { Unreadable } from "@/components/features/history/notices";
import { type EveningOutcome, useEvening } from "@/components/features/history/use-evening";
import { useStatistics } from "@/components/features/history/use-statistics";
import { ShareButton } from "@/components/features/share/share-button";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { PlayerDot } from "@/components/scores/seats";
import { EveningStakes } from "@/components/scores/stakes";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { AppLink, LinkButton } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { FormDialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { TextArea, TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { saveNote } from "@/lib/commands/evenings";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { range, sum } from "@/lib/lists";
import { isLonger, MAX_NAME, MAX_NOTE, tidyName } from "@/lib/names";
import { tonight } from "@/lib/platform/clock";
import { eveningAt, eveningKey, type EveningNote } from "@/lib/records";
import type { EveningGames } from "@/lib/stats/evenings";
import { personOf } from "@/lib/stats/people";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { EveningGameList } from "./evening-games";
import { EveningHighlights } from "./evening-highlights";
import { eveningText } from "./evening-messages";
import { eveningWords } from "./evening-picture";
import { TablesNow, useLiveEvening } from "./evening-tables";
import { ReadingProgress, useHistory } from "./use-history";

const ROW = "flex min-h-[52px] flex-wrap items-center gap-x-[10px] px-[12px] py-1.5 -outline-offset-4";
const MOST_CROWNS = 4;

function EveningStandings({ standings, people, winners }: EveningOutcome): ReactNode {
  const text = useText(eveningText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const to = useAddresses();
  if (winners.length === 0) return null;
  return (
    <Section title={text.standings}>
      <ol aria-label={text.standings} className="divide-y divide-line overflow-hidden card">
        {standings.map(({ key, playerId, rank, wins, games, averagePlace }) => {
          const person = personOf(people, key);
          const hint =
            averagePlace === null
              ? text.noFinished
              : text.averagePlace(figures.decimal(averagePlace, 2), common.games(games));
          const content = (
            <>
              <span className="min-w-[12px] display text-muted">{rank}</span> <PlayerDot seat={person} />
              <span className="flex min-w-0 flex-[1_1_6rem]">
                <Described label={person.name} hint={<span className="text-xs">{hint}</span>} />
              </span>{" "}
              <span className="ml-auto flex flex-col items-end text-xs font-semibold">
                <span className="flex text-gold">
                  {range(wins > MOST_CROWNS ? 1 : wins).map((win) => (
                    <Crown key={win} className="size-[17px] fill-current" />
                  ))}
                </span>
                <span className={wins > 0 ? "" : "font-normal text-muted"}>{figures.wins(wins)}</span>
              </span>
            </>
          );
          return (
            <li key={key}>
              {playerId === null ? (
                <div className={ROW}>{content}</div>
              ) : (
                <AppLink href={to.players({ id: playerId })} className={`${ROW} hover:bg-paper`}>
                  {content}
                </AppLink>
              )}
            </li>
          );
        })}
      </ol>
      <p className="help text-xs">{text.howRanked}</p>
    </Section>
  );
}

const SUGGESTED_PLACES = 20;

interface NoteDialogProps {
  evening: string;
  written: EveningNote;
  onClose: () => void;
}

function NoteDialog({ evening, written, onClose }: NoteDialogProps): ReactNode {
  const text = useText(eveningText);
  const problems = useText(problemText);
  const { notes } = useHistory();
  const { save, problem } = useSave();
  const id = useId();
  const [place, setPlace] = useState(written.place);
  const [note, setNote] = useState(written.note);
  const [seen] = useState(written);
  const tidy = { place: place === seen.place ? place : tidyName(place), note: note === seen.note ? note : note.trim() };
  // Two phones' texts together may be over the limit, and must still be open to edits.
  const isTooLong = (field: keyof EveningNote, max: number): boolean =>
    isLonger(tidy[field], max) && tidy[field].length > seen[field].length;
  const placeError = isTooLong("place", MAX_NAME) ? text.placeTooLong(MAX_NAME) : null;
  const noteError = isTooLong("note", MAX_NOTE) ? problems.noteTooLong(MAX_NOTE) : null;
  const earlier = [...new Set([...notes.values()].map((other) => other.place))]
    .filter(Boolean)
    .slice(-SUGGESTED_PLACES);

  function submit(): void {
    if (!placeError && !noteError) save(() => saveNote(evening, tidy, seen), onClose);
  }

  return (
    <FormDialog title={text.placeAndNote} problem={problem} onSubmit={submit} onClose={onClose}>
      <TextField label={text.place} value={place} onChange={setPlace} error={placeError} list={id} />
      <datalist id={id}>
        {earlier.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextArea label={text.note} rows={5} value={note} onChange={setNote} error={noteError} />
    </FormDialog>
  );
}

export function NotInHistory({ title }: { title: string }): ReactNode {
  const text = useText(eveningText);
  const common = useText(commonText);
  const list = useAddresses().history();
  return (
    <StatisticsScreen title={common.history} tab="history" back={list}>
      {useHistory().complete ? (
        <EmptyState title={title} text={text.noSuchHelp}>
          <LinkButton href={list} look="primary">
            {text.toHistory}
          </LinkButton>
        </EmptyState>
      ) : (
        <ReadingProgress />
      )}
    </StatisticsScreen>
  );
}

function Undated({ games }: Pick<EveningGames, "games">): ReactNode {
  const text = useText(eveningText);
  const { people } = useEvening(games, useHistory().players);
  return (
    <StatisticsScreen title={dayName(useLanguage(), null)} tab="history" back={useAddresses().history()}>
      <p className="help">{text.undatedHelp}</p>
      <EveningGameList games={games} people={people} />
    </StatisticsScreen>
  );
}

/** `liveEvening` is given for tonight. */
function Evening({
  night,
  groupId,
  games,
  liveEvening,
}: EveningGames & { night: string; liveEvening?: LiveEvening }): ReactNode {
  const key = eveningKey({ night, groupId });
  const text = useText(eveningText);
  const common = useText(commonText);
  const history = useHistory();
  const { source, players, notes } = history;
  const { answer, status } = useStatistics(history, key, (worker, report) =>
    worker.evening(source, games, players, report),
  );
  const example = useIsExample();
  const watched = useWatched()({ groupId });
  const outcome = useEvening(games, players);
  const written = notes.get(key) ?? { place: "", note: "" };
  const [editing, setEditing] = useState(false);
  const fan = outcome.winners.slice(0, 4);
  // A game that was carried on at a new table hands its count of deals on too.
  const deals = sum(games.map((game) => (game.status === "continued" ? 0 : game.deals)));
  const length = [common.games(games.length), deals > 0 && common.deals(deals)].filter(Boolean).join(" · ");
  const language = useLanguage();
  const day = [dayName(language, night, true), written.place].filter(Boolean).join(" · ");
  // Highlights from before a correction may name someone who is no longer there.
  const highlights = answer?.basis === history ? answer.value.figures : undefined;

  return (
    <StatisticsScreen title={dayName(language, night)} tab="history" back={useAddresses().history()} wide="full">
      {liveEvening && <TablesNow liveEvening={liveEvening} />}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
        <div className="flex min-w-0 flex-col gap-5 xl:contents">
          <div className="flex min-w-0 flex-col gap-5">
            <Felt className="flex flex-col items-center gap-1 py-[20px] text-center *:max-w-full">
              <div className="mb-2 flex -space-x-[14px] empty:hidden">
                {fan.map((person, index) => (
                  <PlayerCard
                    key={index}
                    person={person}
                    index="1"
                    crowned
                    tilt={10 * index - 5 * Math.max(fan.length - 1, 1)}
                  />
                ))}
              </div>
              <h2 className="display text-2xl leading-tight">
                {outcome.verdict ?? (liveEvening ? text.underWay : text.noWinner)}
              </h2>
              <p className="text-sm text-on-felt/85" hidden={games.length === 0}>
                {length}
              </p>
              {written.place && (
                <p className="font-semibold">
                  <MapPin className="mr-1 inline size-[1em] align-[-0.1em]" />
                  {written.place}
                </p>
              )}
              {written.note && (
                <p className="mt-2 border-t border-on-felt/25 pt-3 font-display whitespace-pre-line">{written.note}</p>
              )}
              {!example && !watched && (
                <button
                  type="button"
                  className="mt-1 -mb-2 min-h-[44px] px-2 text-sm link decoration-on-felt/50"
                  onClick={() => setEditing(true)}
                >
                  {written.place || written.note ? text.editNote : text.addNote}
                </button>
              )}
            </Felt>
            {outcome.verdict && (
              <ShareButton
                title={text.share}
                name={night}
                words={() => eveningWords(language, { ...outcome, games, day, length, highlights })}
              />
            )}
            <EveningStandings {...outcome} />
            <EveningStakes games={games} players={players} people={outcome.people} />
            {status}
            <Unreadable games={answer?.value.unreadable ?? 0} />
          </div>
          {answer && <EveningHighlights highlights={answer.value.figures} night={key} history={answer.basis} />}
        </div>
        <div className="flex min-w-0 flex-col gap-5" hidden={games.length === 0}>
          <EveningGameList games={games} people={outcome.people} races={answer?.value.figures.races} />
          {!example && (
            <LinkButton icon={Printer} href={`/print/?evening=${key}`}>
              {text.print}
            </LinkButton>
          )}
        </div>
      </div>
      {editing && <NoteDialog evening={key} written={written} onClose={() => setEditing(false)} />}
    </StatisticsScreen>
  );
}

/** Tonight has a page as soon as anyone is seated, before any game is part of the history. */
function ThisEvening({ address, evening }: { address: string; evening?: EveningGames }): ReactNode {
  const text = useText(eveningText);
  const live = useLiveEvening((evening && eveningKey(evening)) ?? address);
  const { night, groupId } = eveningAt(address);
  if (!live) return null;
  const liveEvening = live.ok && live.value.games.length > 0 ? live.value : undefined;
  if (!evening && !liveEvening) return <NotInHistory title={text.noSuchEvening} />;
  return (
    <Evening
      {...(evening ?? { groupId: groupId ?? undefined, games: NO_GAMES })}
      night={night}
      liveEvening={liveEvening}
    />
  );
}

const NO_GAMES: EveningGames["games"] = [];

export function EveningScreen({ night }: { night: string }): ReactNode {
  const text = useText(eveningText);
  const { evenings } = useHistory();
  const example = useIsExample();
  const [thisNight] = useState(tonight);
  // An address with only a date still finds the night's games once they are in a group.
  const evening =
    evenings.find((other) => (eveningKey(other) ?? UNDATED) === night) ??
    evenings.find((other) => other.night === night);
  if (!example && eveningAt(night).night === thisNight) return <ThisEvening address={night} evening={evening} />;
  if (!evening) return <NotInHistory title={text.noSuchEvening} />;
  return evening.night === null ? <Undated {...evening} /> : <Evening {...evening} night={evening.night} />;
}
