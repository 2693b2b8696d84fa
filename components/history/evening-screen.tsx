import { MapPin, Printer, Trophy } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { UNDATED, useAddresses, useIsExample } from "@/components/features/history/navigation";
import { Unreadable } from "@/components/features/history/notices";
import { useEvening } from "@/components/features/history/use-evening";
import { useStatistics } from "@/components/features/history/use-statistics";
import { nightText } from "@/components/features/rounds/messages";
import { EveningStandings } from "@/components/features/rounds/standings";
import { nightAddress } from "@/components/features/rounds/use-night";
import { ShareButton } from "@/components/features/share/share-button";
import { Felt, PlayerCard } from "@/components/scores/art/felt";
import { EveningStakes } from "@/components/scores/stakes";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { LinkButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { TextArea, TextField } from "@/components/ui/fields";
import { problemText } from "@/components/ui/problem-messages";
import { useSave } from "@/components/ui/use-save";
import { saveNote } from "@/lib/commands/evenings";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import { isLonger, MAX_NAME, MAX_NOTE, tidyName } from "@/lib/names";
import { eveningKey, type EveningNote } from "@/lib/records";
import type { EveningGames } from "@/lib/stats/evenings";
import { EveningGameList } from "./evening-games";
import { EveningHighlights } from "./evening-highlights";
import { eveningText } from "./evening-messages";
import { eveningWords } from "./evening-picture";
import { ReadingProgress, useHistory } from "./use-history";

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

function Evening({ night, groupId, games }: EveningGames & { night: string }): ReactNode {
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
  const isOn = outcome.isTonight && !example;
  const title = notes.get(key)?.plan?.name;
  const fan = outcome.winners.slice(0, 4);
  // A game that was carried on at a new table hands its count of deals on too.
  const deals = sum(games.map((game) => (game.status === "continued" ? 0 : game.deals)));
  const length = [common.games(games.length), deals > 0 && common.deals(deals)].filter(Boolean).join(" · ");
  const language = useLanguage();
  const day = [title, dayName(language, night, true), written.place].filter(Boolean).join(" · ");
  // Highlights from before a correction may name someone who is no longer there.
  const highlights = answer?.basis === history ? answer.value.figures : undefined;

  return (
    <StatisticsScreen title={dayName(language, night)} tab="history" back={useAddresses().history()} wide="full">
      {isOn && outcome.club && (
        <LinkButton icon={Trophy} href={nightAddress(key)}>
          {nightText[language].toNight}
        </LinkButton>
      )}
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
              {title && <p className="text-sm font-bold text-felt-gold">{title}</p>}
              <h2 className="display text-2xl leading-tight">
                {outcome.verdict ?? (isOn ? text.underWay : text.noWinner)}
              </h2>
              <p className="text-sm text-on-felt/85">{length}</p>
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
        <div className="flex min-w-0 flex-col gap-5">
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

export function EveningScreen({ night }: { night: string }): ReactNode {
  const text = useText(eveningText);
  const { evenings } = useHistory();
  // An address with only a date still finds the night's games once they are in a group.
  const evening =
    evenings.find((other) => (eveningKey(other) ?? UNDATED) === night) ??
    evenings.find((other) => other.night === night);
  if (!evening) return <NotInHistory title={text.noSuchEvening} />;
  return evening.night === null ? <Undated {...evening} /> : <Evening {...evening} night={evening.night} />;
}
