import clsx from "clsx";
import { CalendarCog, ChevronRight, Crown } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { useWatched } from "@/components/features/groups/group-picker";
import { GameDateDialog } from "@/components/features/history/game-date-dialog";
import { UNDATED, useAddresses, useIsExample } from "@/components/features/history/navigation";
import { nightText } from "@/components/features/rounds/messages";
import { playerColour } from "@/components/scores/colours";
import { PlayerDot } from "@/components/scores/seats";
import { AppLink, IconButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { dateOf } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { points } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import type { GameSummary } from "@/lib/protocol";
import { eveningKey, type Seat } from "@/lib/records";
import { nightFrom } from "@/lib/seating/rounds";
import type { GameFacts } from "@/lib/stats/facts";
import { contendersOf, leaversOf, participantsOf, type People, personOf } from "@/lib/stats/people";
import { Resume } from "./evening-card";
import { eveningText } from "./evening-messages";
import { historyText } from "./messages";
import { useHistory } from "./use-history";

/** A thumbnail of the game's chart. The totals stand beside it, and the sheet is a tap away. */
function Race({ race, seats }: { race: GameFacts["race"]; seats: readonly Seat[] }): ReactNode {
  const totals = race.flatMap(({ seating, from, totals }) =>
    seating.flatMap((place) => [at(from, place), at(totals, place)]),
  );
  const [low, high] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  // A line is drawn only while its player sits at the table.
  const lineOf = (place: number): string =>
    race
      .map(({ seating, from, totals }, step) =>
        seating.includes(place) ? `M${step},${-at(from, place)} ${step + 1},${-at(totals, place)}` : "",
      )
      .join("");
  return (
    <svg
      viewBox={`0 ${-high} ${Math.max(race.length, 1)} ${high - low}`}
      preserveAspectRatio="none"
      className="absolute size-full overflow-visible fill-none stroke-2 *:[vector-effect:non-scaling-stroke]"
      strokeLinecap="round"
    >
      {seats.map(({ colour }, place) => (
        <path key={place} d={lineOf(place)} stroke={playerColour(colour)} />
      ))}
    </svg>
  );
}

interface GameCardProps {
  game: GameSummary;
  /** Its place in the evening, from 1. */
  number: number;
  /** Its round and table, on an evening with several tables. */
  where?: string;
  people: People;
  race?: GameFacts["race"];
  onDate: () => void;
}

function GameCard({ game, number, where, people, race, onDate }: GameCardProps): ReactNode {
  const text = useText(eveningText);
  const history = useText(historyText);
  const common = useText(commonText);
  const { players } = useHistory();
  const example = useIsExample();
  const watched = useWatched()(game);
  const seats = participantsOf(game.roster, players).map(({ key }) => personOf(people, key));
  const leavers = leaversOf(game, players).map(({ key }) => personOf(people, key).name);
  const order = contendersOf(game, players)
    .sort((a, b) => a.rank - b.rank || a.side - b.side)
    .map(({ place }) => place);
  return (
    <li className="overflow-hidden card">
      <div className="flex min-h-[44px] items-center pl-[14px]">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-1 *:max-w-full">
          <h3 className="display text-lg">{history.game(number)}</h3>
          <p className="text-xs text-muted">
            {[where, game.time, common.preset[game.preset], game.partners && common.partners, common.length(game.deals)]
              .filter(Boolean)
              .join(" · ")}
          </p>
          {game.status !== "finished" && <Badge>{game.forked ? history.forked : common.status[game.status]}</Badge>}
        </div>
        {!example && !watched && <IconButton icon={CalendarCog} label={text.changeDateOf(number)} onClick={onDate} />}
      </div>
      <AppLink
        href={useAddresses().game(game)}
        className="flex items-center gap-[12px] border-t border-line py-[10px] pr-[6px] pl-[14px] -outline-offset-4 hover:bg-paper"
      >
        <span className="sr-only">{history.game(number)}: </span>
        <div
          aria-hidden
          hidden={game.night === null}
          className="relative my-[6px] w-[min(26%,110px)] shrink-0 self-stretch"
        >
          {race && <Race race={race} seats={seats} />}
        </div>
        <div className="flex min-w-0 flex-1 flex-col gap-0.5">
          {order.map((place) => (
            <p
              key={place}
              className={clsx("flex items-center gap-[6px] text-sm", game.winners.includes(place) && "font-bold")}
            >
              <PlayerDot seat={at(seats, place)} className="size-[18px] text-[9px]" />
              <span className="min-w-0">{at(seats, place).name}</span>{" "}
              {game.winners.includes(place) && (
                <Crown role="img" aria-label={text.winner} className="size-[14px] shrink-0 fill-current text-gold" />
              )}{" "}
              <span className="ml-auto shrink-0 display text-base">{points(at(game.totals, place))}</span>{" "}
            </p>
          ))}
          {leavers.length > 0 && <p className="text-xs text-muted">{history.alsoPlayed(leavers)}</p>}
          {game.status === "playing" && (
            <b className="text-right text-sm text-heart">
              <Resume groupId={game.groupId} />
            </b>
          )}
        </div>
        <ChevronRight className="-ml-[6px] size-[16px] shrink-0 text-muted" />
      </AppLink>
    </li>
  );
}

interface GameListProps {
  games: readonly GameSummary[];
  people: People;
  races?: ReadonlyMap<string, GameFacts["race"]>;
}

export function EveningGameList({ games, people, races }: GameListProps): ReactNode {
  const text = useText(eveningText);
  const router = useRouter();
  const to = useAddresses();
  const words = useText(nightText);
  const { players } = useHistory();
  const night = useMemo(() => nightFrom(games[0]?.night ? games : [], players), [games, players]);
  const named = night.stored || night.rounds.some(({ tables }) => tables.length > 1) ? night.rounds : [];
  const where = new Map(named.flatMap(({ tables }) => tables.map((table) => [table.game.id, words.table(table)])));
  const { shown, more } = useFirstFew(games, 12);
  const [datingId, setDating] = useState<string | null>(null);
  const dating = games.find(({ id }) => id === datingId);
  return (
    <Section title={text.games}>
      <ol aria-label={text.games} className="flex flex-col gap-2">
        {shown.map((game, index) => (
          <GameCard
            key={game.id}
            game={game}
            number={index + 1}
            where={where.get(game.id)}
            people={people}
            race={races?.get(game.id)}
            onDate={() => setDating(game.id)}
          />
        ))}
      </ol>
      {more}
      {dating && (
        <GameDateDialog
          game={{ ...dating, date: dateOf(dating) }}
          onClose={() => setDating(null)}
          // The evening goes where its only game goes.
          onMoved={(night) =>
            games.length === 1 && router.replace(to.history({ evening: eveningKey({ ...dating, night }) ?? UNDATED }))
          }
        />
      )}
    </Section>
  );
}
