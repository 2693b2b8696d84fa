import { Crown, X } from "lucide-react";
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { roundText } from "@/components/scores/round-messages";
import { useKeepAwake } from "@/components/shell/use-keep-awake";
import { AppLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { isDate } from "@/lib/dates";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { dayName } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { eveningAt } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { eveningText } from "./evening-messages";
import { TableCard, useLiveEvening, useRoom, Waiting } from "./evening-tables";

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

function Board({ liveEvening }: { liveEvening: LiveEvening }): ReactNode {
  const text = useText(eveningText);
  const words = useText(roundText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const { evening, players } = liveEvening;
  const { night } = eveningAt(evening);
  const day = dayName(useLanguage(), isDate(night) ? night : null);
  const { tables, round, waiting, people, standings, verdict } = useRoom(liveEvening);
  const ranked = standings.filter(({ rank }) => rank !== null);
  const board = useFittingType(liveEvening);
  useKeepAwake();

  return (
    <main ref={board} className="flex min-h-dvh flex-col gap-[0.6em] bg-felt p-[0.8em] leading-snug text-on-felt">
      <title>{`${day} · Svarta Maja`}</title>
      <header className="flex items-start gap-[0.8em]">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-[0.8em]">
          <h1 className="display text-[1.5em]">{round > 0 ? words.round(round) : text.notSeated}</h1>
          <p className="text-[0.85em] text-on-felt/85">{day}</p>
          <p className="min-w-0 font-semibold text-felt-gold md:ml-auto">{verdict}</p>
        </div>
        <AppLink
          href={`/history/?evening=${encodeURIComponent(evening)}`}
          aria-label={common.close}
          className="grid size-[44px] shrink-0 place-items-center rounded-full outline-on-felt"
        >
          <X className="size-[24px]" />
        </AppLink>
      </header>
      <div className="flex flex-1 gap-[0.9em] max-md:flex-col md:items-start">
        <div className="flex min-w-0 flex-1 flex-col gap-[0.6em]">
          <ul
            aria-label={text.tables}
            className="grid grid-cols-[repeat(auto-fit,minmax(min(10.5em,100%),1fr))] gap-[0.6em]"
          >
            {tables.map((table) => (
              <TableCard key={table.game.id} {...table} latestRound={round} people={people} players={players} />
            ))}
          </ul>
          <Waiting names={waiting} className="text-on-felt" />
        </div>
        {ranked.length > 0 && (
          <section className="rounded-card bg-black/20 px-[0.8em] py-[0.5em] md:max-w-[60%]">
            <h2 className="pb-[0.2em] display text-[1.1em]">{text.standings}</h2>
            <ol
              aria-label={text.standings}
              style={{
                gridTemplateRows: `repeat(${Math.ceil(ranked.length / Math.ceil(ranked.length / ROWS))}, auto)`,
              }}
              className="gap-x-[1.4em] md:grid md:grid-flow-col"
            >
              {ranked.map(({ key, rank, wins, averagePlace }) => (
                <li key={key} className="flex items-center gap-[0.5em] border-t border-on-felt/15 py-[0.1em]">
                  <span className="w-[1.3em] shrink-0 text-right display whitespace-nowrap text-on-felt/85">
                    {rank}
                  </span>{" "}
                  <span className="min-w-0 flex-1 font-semibold wrap-anywhere md:max-w-[11em] md:min-w-[4em]">
                    {personOf(people, key).name}
                  </span>{" "}
                  <span
                    role="img"
                    aria-label={figures.wins(wins)}
                    className="ml-auto flex w-[1.8em] shrink-0 items-center gap-[0.15em] font-bold text-felt-gold"
                  >
                    {wins > 0 && <Crown className="size-[0.9em] shrink-0 fill-current" />}
                    {wins > 0 && wins}
                  </span>{" "}
                  <span className="shrink-0 text-[0.8em] text-on-felt/85 tabular-nums">
                    {figures.decimal(averagePlace ?? 0, 2)}
                  </span>
                </li>
              ))}
            </ol>
            <p className="w-0 min-w-full pt-[0.3em] text-[max(0.6em,12px)] text-on-felt/85">{text.howRanked}</p>
          </section>
        )}
      </div>
    </main>
  );
}

/** The evening on a television or a projector: every table and the standings, with nothing to scroll. */
export function EveningBoard({ evening }: { evening: string }): ReactNode {
  return <Loaded live={useLiveEvening(evening)}>{(liveEvening) => <Board liveEvening={liveEvening} />}</Loaded>;
}
