import { Crown, Dices, X } from "lucide-react";
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { Clock } from "@/components/features/rounds/clock";
import { nightText } from "@/components/features/rounds/messages";
import { ChangedCuts, howRanked, pointsText } from "@/components/features/rounds/standings";
import { nightAddress } from "@/components/features/rounds/use-night";
import { useKeepAwake } from "@/components/shell/use-keep-awake";
import { AppLink } from "@/components/ui/button";
import { isDate } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { eveningAt } from "@/lib/records";
import { isByLot } from "@/lib/seating/standings";
import { personOf } from "@/lib/stats/people";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { Champion } from "./champion";
import { tonightText } from "./messages";
import { TableCard, useTableName, Waiting } from "./table-card";
import { type Room, useRoom } from "./use-room";

const TYPE = { smallest: 13, largest: 64 };
/** A longer list of standings gets another column. */
const ROWS = 20;

/** Sets the largest type at which everything shows without scrolling. */
function useFittingType(content: unknown): RefObject<HTMLElement | null> {
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const element = board.current;
      if (!element) return;
      let [fits, tooLarge] = [TYPE.smallest, Math.min(TYPE.largest, Math.max(innerWidth / 36, 16))];
      while (tooLarge - fits > 0.5) {
        const size = (fits + tooLarge) / 2;
        element.style.fontSize = `${size}px`;
        if (element.scrollHeight > innerHeight || element.scrollWidth > innerWidth) tooLarge = size;
        else fits = size;
      }
      element.style.fontSize = `${fits}px`;
    }
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [content]);
  return board;
}

function Standings({ standings, people, club, cut }: Room): ReactNode {
  const language = useLanguage();
  const [text, figures] = [nightText[language], figureText[language]];
  const ranked = standings.filter(({ rank }) => rank !== null);
  if (ranked.length === 0) return null;
  return (
    <section className="rounded-card bg-black/20 px-[0.8em] py-[0.5em] md:max-w-[60%]">
      <h2 className="pb-[0.2em] display text-[1.1em]">{text.standings}</h2>
      <ol
        aria-label={text.standings}
        style={{ gridTemplateRows: `repeat(${Math.ceil(ranked.length / Math.ceil(ranked.length / ROWS))}, auto)` }}
        className="gap-x-[1.4em] md:grid md:grid-flow-col"
      >
        {ranked.map(({ key, rank, wins, averagePlace }, index) => {
          const row = club?.rows[index];
          return (
            <li
              key={key}
              className={`flex items-center gap-[0.5em] border-t border-t-on-felt/15 py-[0.1em] ${cut?.key === key ? "border-b-[0.12em] border-b-felt-gold" : ""}`}
            >
              <span className="w-[1.3em] shrink-0 text-right display whitespace-nowrap text-on-felt/85">{rank}</span>{" "}
              <span data-name className="min-w-0 flex-1 font-semibold wrap-anywhere md:max-w-[11em] md:min-w-[4em]">
                {personOf(people, key).name}
              </span>{" "}
              {row?.reached?.place && (
                <span className="shrink-0 text-[0.7em] font-semibold text-felt-gold">
                  {text.reached(row.reached.stage, figures.ordinal(row.reached.place))}
                </span>
              )}{" "}
              {row && isByLot(row) && <Dices role="img" aria-label={text.byLot} className="size-[0.9em] shrink-0" />}
              <span
                role="img"
                aria-label={figures.wins(wins)}
                className="ml-auto flex w-[1.8em] shrink-0 items-center gap-[0.15em] font-bold text-felt-gold"
              >
                {wins > 0 && <Crown className="size-[0.9em] shrink-0 fill-current" />}
                {wins > 0 && wins}
              </span>{" "}
              <span className="min-w-[2.4em] shrink-0 text-right font-semibold tabular-nums">
                {row ? pointsText(language, row.points) : figures.decimal(averagePlace ?? 0, 2)}
              </span>
            </li>
          );
        })}
      </ol>
      <p className="w-0 min-w-full pt-[0.3em] text-[max(0.6em,12px)] text-on-felt/85">{howRanked(language, club)}</p>
    </section>
  );
}

/** The evening on a television or a projector: every table and the standings, with nothing to scroll. */
export function LargeScreen({ live }: { live: LiveEvening }): ReactNode {
  const text = useText(tonightText);
  const common = useText(commonText);
  const { evening, players, plan } = live;
  const { night } = eveningAt(evening);
  const day = dayName(useLanguage(), isDate(night) ? night : null);
  const room = useRoom(live);
  const { tables, champion, endsAt } = room;
  const nameOf = useTableName(room.night.rounds.at(-1)?.number);
  const board = useFittingType(live);
  useKeepAwake();

  return (
    <main ref={board} className="flex min-h-dvh flex-col gap-[0.6em] bg-felt p-[0.8em] leading-snug text-on-felt">
      <title>{`${day} · Svarta Maja`}</title>
      <header className="flex items-start gap-[0.8em]">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-[0.8em]">
          <h1 className="min-w-0 display text-[1.5em]">{champion ? plan?.name || day : room.title}</h1>
          {endsAt && <Clock endsAt={endsAt} className="self-center text-[1.5em] text-felt-gold" />}
          <p className="min-w-0 text-[0.85em] text-on-felt/85">{champion ? plan?.name && day : plan?.name || day}</p>
          {!champion && <p className="min-w-0 font-semibold text-felt-gold md:ml-auto">{room.verdict}</p>}
        </div>
        <AppLink
          href={nightAddress(evening)}
          aria-label={common.close}
          className="grid size-[44px] shrink-0 place-items-center rounded-full outline-on-felt"
        >
          <X className="size-[24px]" />
        </AppLink>
      </header>
      <div className="flex flex-1 gap-[0.9em] max-md:flex-col md:items-start">
        <div className="flex min-w-0 flex-1 flex-col gap-[0.6em]">
          {champion && <Champion person={champion} isTieBroken={room.isTieBroken} cardWidth={112} />}
          <ChangedCuts {...room} />
          <ul
            aria-label={text.tables}
            className="grid grid-cols-[repeat(auto-fit,minmax(min(10.5em,100%),1fr))] gap-[0.6em]"
          >
            {tables.map((table) => (
              <TableCard key={table.game.id} game={table.game} title={nameOf(table)} players={players} />
            ))}
          </ul>
          <Waiting names={room.waiting} className="text-on-felt" />
        </div>
        <Standings {...room} />
      </div>
    </main>
  );
}
