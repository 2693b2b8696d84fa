import { Unreadable } from "@/components/scores/history/notices";
import { useStatistics } from "@/components/scores/history/use-statistics";
import { MapPin, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Felt, PlayerCard } from "@/components/scores/felt";
import { useAddresses, useIsExample } from "@/components/scores/history/addresses";
import { ReadingProgress, useHistory } from "./use-history";
import { useEvening } from "@/components/scores/use-evening";
import { ArchiveScreen } from "@/components/shell/archive-screen";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { commonText } from "@/lib/i18n/common";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import type { EveningGames } from "@/lib/stats/evenings";
import { EveningGameList } from "./evening-games";
import { EveningHighlights } from "./evening-highlights";
import { eveningText } from "./evening-messages";
import { EveningStandings } from "./evening-standings";
import { NoteDialog } from "./note-dialog";

export function NotInHistory({ title }: { title: string }): ReactNode {
  const text = useText(eveningText);
  const common = useText(commonText);
  const list = useAddresses().history();
  return (
    <ArchiveScreen title={common.history} tab="history" back={list}>
      {useHistory().complete ? (
        <EmptyState title={title} text={text.noSuchHelp}>
          <LinkButton href={list} look="primary">
            {text.toHistory}
          </LinkButton>
        </EmptyState>
      ) : (
        <ReadingProgress />
      )}
    </ArchiveScreen>
  );
}

function Evening({ evening }: { evening: EveningGames }): ReactNode {
  const text = useText(eveningText);
  const common = useText(commonText);
  const { night, games } = evening;
  const history = useHistory();
  const { source, players, notes } = history;
  const { answer, status } = useStatistics(history, night, (worker, report) =>
    worker.evening(source, games, players, report),
  );
  const example = useIsExample();
  const outcome = useEvening(games, players);
  const written = notes.get(night) ?? { place: "", note: "" };
  const [editing, setEditing] = useState(false);
  const fan = outcome.winners.slice(0, 4);
  // A game that was carried on at a new table hands its count of deals on too.
  const deals = sum(games.map((game) => (game.status === "continued" ? 0 : game.deals)));

  return (
    <ArchiveScreen title={dayName(useLanguage(), night)} tab="history" back={useAddresses().history()} wide>
      <div className="grid items-start gap-5 md:grid-cols-2">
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
            <h2 className="display text-2xl leading-tight">{outcome.verdict ?? text.noWinner}</h2>
            <p className="text-sm text-on-felt/85">
              {common.games(games.length)}
              {deals > 0 && ` · ${common.deals(deals)}`}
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
            {!example && (
              <button
                type="button"
                className="mt-1 -mb-2 min-h-[44px] px-2 text-sm link decoration-on-felt/50"
                onClick={() => setEditing(true)}
              >
                {written.place || written.note ? text.editNote : text.addNote}
              </button>
            )}
          </Felt>
          <EveningStandings {...outcome} />
          {status}
          <Unreadable games={answer?.value.unreadable ?? 0} />
          {answer && <EveningHighlights highlights={answer.value.figures} night={night} history={answer.basis} />}
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <EveningGameList games={games} people={outcome.people} races={answer?.value.figures.races} />
          {!example && (
            <LinkButton icon={Printer} href={`/print/?evening=${night}`}>
              {text.print}
            </LinkButton>
          )}
        </div>
      </div>
      {editing && <NoteDialog night={night} written={written} onClose={() => setEditing(false)} />}
    </ArchiveScreen>
  );
}

export function EveningScreen({ night }: { night: string }): ReactNode {
  const text = useText(eveningText);
  const evening = useHistory().evenings.find((other) => other.night === night);
  return evening ? <Evening evening={evening} /> : <NotInHistory title={text.noSuchEvening} />;
}
