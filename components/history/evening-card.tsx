import clsx from "clsx";
import { ChevronRight, Crown, MapPin, Trophy } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { UNDATED, useAddresses } from "@/components/features/history/navigation";
import { useEvening } from "@/components/features/history/use-evening";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { columnNames, withNamesakes } from "@/components/scores/short-names";
import { AppLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import type { Filed } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import { dayName, points } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import { distinctPlayers, eveningKey, type Seat } from "@/lib/records";
import type { FoundEvening } from "@/lib/stats/filter";
import { contendersOf, leaversOf, type Participant, type People, personOf } from "@/lib/stats/people";
import { historyText } from "./messages";
import { useHistory } from "./use-history";

// With large text the columns wrap, the same way in every row.
const COLUMNS = "grid min-w-0 flex-1 grid-cols-[repeat(auto-fit,minmax(2.4rem,1fr))] justify-items-center";
const MARGIN = "w-[max(28px,1.2rem)] shrink-0";

interface NumberedGame {
  game: GameSummary;
  /** Its place in the evening, from 1. */
  number: number;
}

function Name({ person, name, crowded }: { person: Seat; name?: string | null; crowded: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        "text-center leading-tight font-semibold wrap-anywhere",
        crowded ? "text-[0.6875rem]" : "text-xs max-[359px]:text-[0.6875rem]",
      )}
      style={{ color: playerColour(person.colour) }}
    >
      {name}
    </span>
  );
}

function Heading({ columns, people }: { columns: readonly Participant[]; people: People }): ReactNode {
  const persons = columns.map(({ key }) => personOf(people, key));
  const names = columnNames(persons);
  return (
    <div aria-hidden className="flex border-t border-line pr-[18px] first:border-t-0">
      <span className={clsx(MARGIN, "border-r border-heart/25")} />
      <span className={clsx(COLUMNS, "pt-2 pb-1")}>
        {columns.map(({ key }, column) => {
          const person = at(persons, column);
          return (
            <span key={key} title={person.name} className="flex w-full flex-col items-center gap-0.5 px-px">
              <PlayerDot seat={person} className="size-[22px] text-[10px]" />
              <Name person={person} name={names[column]} crowded={columns.length > 4} />
            </span>
          );
        })}
      </span>
    </div>
  );
}

/** What a tap on an unfinished game leads to. */
export function Resume({ groupId }: Filed): ReactNode {
  const text = useText(historyText);
  return useWatched()({ groupId }) ? text.follow : text.resume;
}

interface RowProps extends NumberedGame {
  columns: Participant[];
  people: People;
  /** Puts each name with its score, where no heading can serve every game. */
  named: boolean;
}

function Row({ game, number, columns, people, named }: RowProps): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const to = useAddresses();
  const nameOf = ({ key }: Participant): string => personOf(people, key).name;
  const persons = columns.map(({ key }) => personOf(people, key));
  const { players } = useHistory();
  const others = named ? [...distinctPlayers(players), ...people.values()] : [];
  const names = named ? columnNames(persons.map((person) => withNamesakes(person, others))) : [];
  const winners = columns.filter(({ place }) => game.winners.includes(place));
  const status = game.forked ? text.forked : common.status[game.status];
  const totals = columns
    .map((participant) => `${nameOf(participant)} ${points(at(game.totals, participant.place))}`)
    .join(", ");
  const outcome = winners.length > 0 ? common.won(winners.map(nameOf)) : status;
  const leavers = leaversOf(game, useHistory().players).map(nameOf);
  const alsoPlayed = leavers.length > 0 ? text.alsoPlayed(leavers) : null;
  const resume = game.status === "playing" && <Resume groupId={game.groupId} />;
  return (
    <AppLink
      href={to.game(game)}
      className="relative flex min-h-[44px] border-t border-line -outline-offset-4 first:border-t-0 hover:bg-paper"
    >
      <span className="sr-only">
        {`${text.game(number)}: ${totals}. ${alsoPlayed ? `${alsoPlayed}. ` : ""}${outcome}`}
        {resume && <>. {resume}</>}
      </span>
      <span aria-hidden className={clsx(MARGIN, "grid place-items-center border-r border-heart/25 text-xs text-muted")}>
        {number}
      </span>
      <span aria-hidden className="flex min-w-0 flex-1 flex-col justify-center py-1">
        <span className={clsx(COLUMNS, "flex-none")}>
          {columns.map(({ key, place }, column) => (
            <span key={key} className={clsx("flex w-full flex-col items-center justify-end", named && "pt-1")}>
              {named && (
                <Name
                  person={at(persons, column)}
                  name={names[column] ?? at(persons, column).initials}
                  crowded={columns.length > 4}
                />
              )}
              <span
                className={clsx(
                  "relative rounded-full display leading-[1.6] whitespace-nowrap",
                  columns.length > 4 ? "px-[4px] text-[0.9375rem]" : "px-[10px] text-lg",
                  game.winners.includes(place) && "min-w-[1.9em] bg-gold-wash text-center",
                  game.status !== "finished" && "text-muted",
                )}
              >
                {points(at(game.totals, place))}
                {game.winners.includes(place) && (
                  <Crown
                    className={clsx(
                      "absolute size-[14px] rotate-20 fill-current text-gold",
                      named ? "-top-[1px] -right-[9px]" : "-top-[8px] -right-[5px]",
                    )}
                  />
                )}
              </span>
            </span>
          ))}
        </span>
        {alsoPlayed && <span className="px-1 pb-0.5 text-center text-xs wrap-anywhere text-muted">{alsoPlayed}</span>}
        {game.status !== "finished" && (
          <span className="flex flex-wrap items-center justify-center gap-x-2 pb-0.5 text-xs text-muted *:max-w-full">
            <Badge>{status}</Badge> {common.length(game.deals)}
            {resume && <b className="text-heart">{resume}</b>}
          </span>
        )}
      </span>
      <ChevronRight className="mr-[4px] size-[14px] shrink-0 self-center text-muted" />
    </AppLink>
  );
}

/** Games as lines of a score pad, each a link. One heading serves them all, unless the players change. */
function GameRows({ games, people }: { games: readonly NumberedGame[]; people: People }): ReactNode {
  const { players } = useHistory();
  const order = [...people.keys()];
  const tables = games.map(({ game }) =>
    contendersOf(game, players).sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key)),
  );
  const changing = new Set(tables.map((columns) => columns.map(({ key }) => key).join())).size > 1;
  return (
    <>
      {!changing && tables[0] && <Heading columns={tables[0]} people={people} />}
      {games.map((numbered, index) => (
        <Row key={numbered.game.id} {...numbered} columns={at(tables, index)} people={people} named={changing} />
      ))}
    </>
  );
}

/** An imported notebook can put hundreds of games on one date. */
export const MOST_ROWS = 12;

export const EveningCard = memo(function EveningCard({ evening }: { evening: FoundEvening }): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const { night, games, found } = evening;
  const day = dayName(useLanguage(), night);
  const { players, notes, groupNames } = useHistory();
  const href = useAddresses().history({ evening: eveningKey(evening) ?? UNDATED });
  const { people, verdict } = useEvening(games, players);
  const { place, note, plan } = notes.get(eveningKey(evening) ?? "") ?? {};
  const presets = [...new Set(found.map((game) => game.preset))];
  // The usual game goes without saying.
  const variants = presets.join() === "classic" ? [] : presets.map((key) => common.preset[key]);
  const about = [place, plan?.name, groupNames?.get(evening.groupId ?? ""), ...variants].filter(Boolean).join(" · ");
  const rows = found.slice(0, MOST_ROWS).map((game) => ({ game, number: games.indexOf(game) + 1 }));

  return (
    <article aria-label={day} className="overflow-hidden card">
      <AppLink
        href={href}
        className="flex items-center gap-2 bg-felt py-[10px] pr-[8px] pl-[14px] text-on-felt -outline-offset-4 outline-on-felt hover:brightness-110"
      >
        <div className="min-w-0 flex-1">
          <h2 className="display text-lg leading-snug">{day}</h2>
          {verdict && (
            <p className="flex gap-[6px] text-sm font-semibold text-felt-gold">
              <Trophy className="mt-[0.2em] size-[1em] shrink-0" />
              <span className="min-w-0">{verdict}</span>
            </p>
          )}
          {about && (
            <p className="flex gap-[6px] text-sm text-on-felt/85">
              {place && <MapPin className="mt-[0.2em] size-[1em] shrink-0" />}
              <span className="min-w-0">{about}</span>
            </p>
          )}
        </div>
        <ChevronRight className="size-[20px] shrink-0" />
      </AppLink>
      <div>
        <GameRows games={rows} people={people} />
      </div>
      {rows.length < games.length && (
        <AppLink
          href={href}
          className="flex min-h-[44px] items-center justify-center border-t border-line px-2 text-sm link -outline-offset-4"
        >
          {text[night === null ? "allUndated" : "allGames"](games.length)}
        </AppLink>
      )}
      {note && (
        <div className="border-t border-line px-[14px] py-2">
          <p className="line-clamp-2 text-sm text-muted">{note}</p>
        </div>
      )}
    </article>
  );
});
