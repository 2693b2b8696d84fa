import clsx from "clsx";
import { CalendarDays, ClipboardList, Flag, Printer, QrCode, Shuffle, Timer, Tv } from "lucide-react";
import { type ReactNode, useState } from "react";
import { addResultText, GameResultDialog } from "@/components/features/add-result/open-result";
import { useWatched } from "@/components/features/groups/group-picker";
import { Clock } from "@/components/features/rounds/clock";
import { ClockDialog } from "@/components/features/rounds/clock-dialog";
import { nightText } from "@/components/features/rounds/messages";
import { OwnTableCard } from "@/components/features/rounds/own-table";
import { EveningStandings } from "@/components/features/rounds/standings";
import { nightAddress, useOwnTable } from "@/components/features/rounds/use-night";
import { Felt } from "@/components/scores/art/felt";
import { roundText } from "@/components/scores/round-messages";
import { Screen } from "@/components/shell/screen";
import { Button, IconButton, LinkButton } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { onDemand } from "@/components/ui/on-demand";
import { Section } from "@/components/ui/section";
import { useSave } from "@/components/ui/use-save";
import { claimSeat } from "@/lib/commands/sharing/membership";
import { setFinished } from "@/lib/commands/tonight";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { tonight } from "@/lib/platform/clock";
import { isInHistory } from "@/lib/protocol";
import { eveningAt } from "@/lib/records";
import { hasPlay, type TableInRound } from "@/lib/seating/rounds";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { Champion } from "./champion";
import { tonightText } from "./messages";
import { NightNotices } from "./night-notices";
import { PlanDialog } from "./plan-dialog";
import { TableCard, useTableName, Waiting } from "./table-card";
import { type Room, useRoom } from "./use-room";

const CodeDialog = onDemand(async () => (await import("./table-codes")).CodeDialog);

const CARDS =
  "grid grid-cols-[repeat(auto-fit,minmax(min(9rem,100%),1fr))] gap-2 text-sm md:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] md:text-base";
const CARD_BUTTON =
  "flex min-h-[44px] items-center justify-center px-[10px] text-xs font-semibold -outline-offset-4 hover:bg-paper";

interface NightProps {
  live: LiveEvening;
  room: Room;
  /** False for a phone that only watches. */
  organises: boolean;
}

function Tables({
  live,
  room,
  organises,
  tables,
  label,
}: NightProps & { tables: TableInRound[]; label: string }): ReactNode {
  const text = useText(tonightText);
  const addResult = useText(addResultText).add;
  const nameOf = useTableName(room.night.rounds.at(-1)?.number);
  const [open, setOpen] = useState<{ dialog: "code" | "result"; game: string; table: string } | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <ul aria-label={label} className={CARDS}>
        {tables.map((each) => {
          const [{ game }, table] = [each, nameOf(each)];
          return (
            <TableCard key={game.id} game={game} title={table} players={live.players}>
              {organises && game.status === "playing" && (
                <div className="flex divide-x divide-line border-t border-line">
                  <button
                    type="button"
                    aria-label={text.codeOf(table)}
                    className={`${CARD_BUTTON} min-w-[44px] gap-1 only:flex-1`}
                    onClick={() => setOpen({ dialog: "code", game: game.id, table })}
                  >
                    <QrCode className="size-[20px]" /> {game.shelf !== "empty" && text.code}
                  </button>
                  {game.shelf === "empty" && (
                    <button
                      type="button"
                      aria-label={`${addResult}: ${table}`}
                      className={`${CARD_BUTTON} min-w-0 flex-1 leading-tight`}
                      onClick={() => setOpen({ dialog: "result", game: game.id, table })}
                    >
                      {addResult}
                    </button>
                  )}
                </div>
              )}
            </TableCard>
          );
        })}
      </ul>
      {open?.dialog === "code" && <CodeDialog {...open} onClose={close} />}
      {open?.dialog === "result" && <GameResultDialog gameId={open.game} onClose={close} />}
    </>
  );
}

function Actions({ live, room, organises }: NightProps): ReactNode {
  const [text, words] = [useText(tonightText), useText(nightText)];
  const { save, problem } = useSave();
  const [timing, setTiming] = useState(false);
  const { evening } = live;
  const { next, champion, club, endsAt } = room;
  const playing = room.tables.filter(({ game }) => game.status === "playing");
  const timed = playing.filter(({ round }) => round === room.night.rounds.at(-1)?.number).map(({ game }) => game.id);
  const isOver = playing.length === 0;
  const mayDraw = organises && !champion && eveningAt(evening).night === tonight() && !(next.complete && isOver);
  // A planned final is not skipped by a slip of the thumb.
  const mayFinish = organises && !champion && isOver && club && room.verdict && (next.complete || !next.stage);
  const main = { look: "primary", size: "large", className: "basis-full" } as const;
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      {mayDraw && (
        <LinkButton icon={Shuffle} href={nightAddress(evening, "draw")} {...(isOver && main)}>
          {next.complete ? text.changeSeats : text.seatNext(next.stage)}
        </LinkButton>
      )}
      {mayFinish && (
        <Button icon={Flag} onClick={() => save(() => setFinished(evening, true))} {...(next.complete && main)}>
          {text.finish}
        </Button>
      )}
      {organises && timed.length > 0 && (
        <Button icon={Timer} onClick={() => setTiming(true)}>
          {words.clock}
        </Button>
      )}
      {organises && !isOver && (
        <LinkButton icon={Printer} href={nightAddress(evening, "slips")}>
          {text.slips}
        </LinkButton>
      )}
      <LinkButton icon={Tv} href={nightAddress(evening, "large")}>
        {text.largeScreen}
      </LinkButton>
      {organises && champion && <Button onClick={() => save(() => setFinished(evening, false))}>{text.reopen}</Button>}
      <div className="basis-full empty:hidden">{problem}</div>
      {timing && <ClockDialog games={timed} running={endsAt !== undefined} onClose={() => setTiming(false)} />}
    </div>
  );
}

/** In a group, the phone can say whose it is. */
function Owner({ live, room }: NightProps): ReactNode {
  const language = useLanguage();
  const text = tonightText[language];
  const { groupId } = eveningAt(live.evening);
  const { owner } = useOwnTable(live);
  if (groupId === null || room.champion) return null;
  const people = [...new Set([...room.next.present, owner])]
    .flatMap((id) => live.players.get(id ?? "") ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const candidates = people.map(({ id, name }) => ({ key: id, name }));
  return (
    <div>
      <Select
        label={text.whichOne}
        options={[{ value: "", label: text.nobody }, ...people.map(({ id, name }) => ({ value: id, label: name }))]}
        value={owner ?? ""}
        onChange={(key) => claimSeat(groupId, key, candidates)}
      />
      {!owner && <p className="help pt-1 text-xs">{text.whichOneHelp}</p>}
    </div>
  );
}

/** Earlier rounds, and games that are in none. */
function OtherGames(props: NightProps): ReactNode {
  const text = useText(tonightText);
  const { live, room } = props;
  const { rounds, beside, rivals } = room.night;
  const earlier = rounds.flatMap(({ tables }) => tables.filter((table) => !room.tables.includes(table)));
  const others = [...beside, ...rivals.map(({ game }) => game).filter(hasPlay)];
  const uncounted = Boolean(live.plan?.rounds) || beside.length === 0;
  return (
    <>
      {others.length > 0 && (
        <Section title={text.beside}>
          {uncounted && <p className="help">{text.besideHelp}</p>}
          <ul aria-label={text.beside} className={CARDS}>
            {others.map((game) => (
              <TableCard key={game.id} game={game} title={game.time ?? text.game} players={live.players} />
            ))}
          </ul>
        </Section>
      )}
      {earlier.length > 0 && (
        <details>
          <summary className="min-h-[44px] cursor-pointer px-1 py-2 display text-lg">{text.earlier}</summary>
          <Tables {...props} tables={earlier} label={text.earlier} />
        </details>
      )}
    </>
  );
}

/** A club night while it lasts: its tables, what comes next, and its standings. */
export function NightScreen({ live }: { live: LiveEvening }): ReactNode {
  const [text, words, rounds] = [useText(tonightText), useText(nightText), useText(roundText)];
  const { evening, players, plan, attendance } = live;
  const room = useRoom(live);
  const own = useOwnTable(live);
  const organises = !useWatched()(eveningAt(evening));
  const [planning, setPlanning] = useState(false);
  const props = { live, room, organises };
  const latest = room.night.rounds.at(-1);
  const isLeftOut = own.owner !== null && room.waiting.includes(players.get(own.owner)?.name ?? "");
  const left = [...attendance].flatMap(([id, here]) => (here ? [] : [id]));
  const actions = organises && <IconButton icon={ClipboardList} label={text.plan} onClick={() => setPlanning(true)} />;

  return (
    <Screen title={plan?.name || rounds.tonight} back="/" actions={actions} wide>
      <div
        className={clsx(
          "grid items-start gap-x-6 gap-y-4",
          room.verdict && "md:grid-cols-[3fr_2fr] md:grid-rows-[auto_1fr]",
        )}
      >
        <div className="flex min-w-0 flex-col gap-3">
          {room.champion && (
            <Felt>
              <Champion person={room.champion} isTieBroken={room.isTieBroken} cardWidth={72} />
            </Felt>
          )}
          {own.table && <OwnTableCard table={own.table} players={players} />}
          {isLeftOut && latest && <p className="help">{words.sitsOut({ round: latest.number })}</p>}
          {!own.owner && <Owner {...props} />}
          {organises && <NightNotices live={live} room={room} />}
          <Section title={room.title} aside={room.endsAt && <Clock endsAt={room.endsAt} className="text-lg" />}>
            <Tables {...props} tables={room.tables} label={text.tables} />
            <Waiting names={room.waiting} className="help" />
          </Section>
          <Actions {...props} />
        </div>
        <div className="flex min-w-0 flex-col gap-4 empty:hidden md:row-span-2">
          <EveningStandings {...room} left={left} />
        </div>
        <div className="flex min-w-0 flex-col gap-3 md:col-start-1">
          <OtherGames {...props} />
          {own.owner && <Owner {...props} />}
          {live.games.some(isInHistory) && (
            <LinkButton look="quiet" icon={CalendarDays} href={`/history/?evening=${evening}`}>
              {text.inHistory}
            </LinkButton>
          )}
        </div>
      </div>
      {planning && <PlanDialog live={live} onClose={() => setPlanning(false)} />}
    </Screen>
  );
}
