"use client";

import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback } from "react";
import { type EveningOutcome, useEvening } from "@/components/features/history/use-evening";
import { nightText } from "@/components/features/rounds/messages";
import { pointsText } from "@/components/features/rounds/standings";
import { TotalsChart } from "@/components/scores/charts/totals-chart";
import { resultWords } from "@/components/scores/result-words";
import { useSeats } from "@/components/scores/seats";
import { ScoreSheet } from "@/components/scores/sheet/score-sheet";
import { EveningStakes, GameStakes } from "@/components/scores/stakes";
import { Standings } from "@/components/scores/standings";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { dayName, isolated } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { GameState, OpenGame } from "@/lib/protocol";
import { eveningAt, type Players, type Seat } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import type { Database } from "@/lib/storage/database";
import { loadWholeEvening, type WholeEvening } from "@/lib/storage/queries/evenings";
import { loadGame } from "@/lib/storage/queries/games";
import { loadPlayers } from "@/lib/storage/queries/players";
import { BlankSheet } from "./blank-sheet";
import { printText } from "./messages";
import { NothingToPrint, NotLoaded, Paper, SmallPrint } from "./paper";

function StandingsTable({ standings, people, club }: EveningOutcome): ReactNode {
  const text = useText(printText);
  const language = useLanguage();
  const { decimal } = useText(figureText);
  return (
    <table aria-label={text.evening} className="w-full table-fixed break-inside-avoid text-right text-sm tabular-nums">
      <thead className="text-xs text-muted">
        <tr className="*:pb-1 *:align-bottom *:font-normal *:hyphens-auto">
          <th scope="col" className="w-2/5 text-left">
            {text.player}
          </th>
          {club && <th scope="col">{nightText[language].points}</th>}
          <th scope="col">{text.played}</th>
          <th scope="col">{text.wins}</th>
          <th scope="col" className="w-[28%] pl-2">
            {text.averagePlace}
          </th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ key, rank, games, wins, averagePlace }, index) => (
          <tr key={key} className="border-t border-line *:py-0.5">
            <th scope="row" className="text-left font-semibold">
              {rank !== null && `${rank}.\u00a0`}
              {personOf(people, key).name}
            </th>
            {club && <td>{pointsText(language, club.rows[index]?.points ?? 0)}</td>}
            <td>{games}</td>
            <td>{wins}</td>
            <td>{averagePlace === null ? "–" : decimal(averagePlace, 2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EveningGame({ open, players, number }: { open: OpenGame; players: Players; number: number }): ReactNode {
  const common = useText(commonText);
  const seats = useSeats(open.state.roster, players);
  const { headline, facts } = resultWords(useLanguage(), open, seats);
  const heading = (
    <div className="mb-2 flex break-after-avoid flex-wrap items-baseline justify-between gap-x-4">
      <h3 className="min-w-0 display text-lg">
        {common.gameNumber(number)}: {headline}
      </h3>
      <p className="text-xs text-muted">{[open.game.time, facts].filter(Boolean).join(" · ")}</p>
    </div>
  );
  return <GameFigures state={open.state} seats={seats} longestWhole={LONGEST_WHOLE.evening} heading={heading} />;
}

function EveningPaper({ night, summaries, games, players, place, note }: WholeEvening & { night: string }): ReactNode {
  const language = useLanguage();
  const text = useText(printText);
  const common = useText(commonText);
  const table = useEvening(summaries, players);
  const about = [isolated(place), common.games(summaries.length), table.verdict];
  return (
    <Paper back="/history/" heading={dayName(language, night, true)} subheading={about.filter(Boolean).join(" · ")}>
      {note && (
        <p dir="auto" className="text-sm whitespace-pre-line">
          {note}
        </p>
      )}
      {games.length < summaries.length && (
        <Notice tone="warning">{text.unreadable(summaries.length - games.length)}</Notice>
      )}
      {summaries.length > 1 && <StandingsTable {...table} />}
      {summaries.length > 1 && <EveningStakes games={summaries} players={players} people={table.people} />}
      {games.map((open) => (
        <EveningGame
          key={open.game.id}
          open={open}
          players={players}
          number={1 + summaries.findIndex(({ id }) => id === open.game.id)}
        />
      ))}
    </Paper>
  );
}

function PrintedEvening({ night }: { night: string }): ReactNode {
  const text = useText(printText);
  const live = useLive(useCallback((db: Database) => loadWholeEvening(db, night), [night]));
  if (!live?.ok) return <NotLoaded live={live} />;
  const sheet = live.value;
  return sheet.summaries.length > 0 ? (
    <EveningPaper night={eveningAt(night).night} {...sheet} />
  ) : (
    <NothingToPrint why={text.noGames} />
  );
}

/** The most lines of a sheet that is kept in one piece: alone on its page, among an evening's games, or above its chart. */
const LONGEST_WHOLE = { game: 26, evening: 15, wide: 10 };

interface GameFiguresProps {
  state: GameState;
  seats: readonly Seat[];
  longestWhole: number;
  heading?: ReactNode;
  smallPrint?: ReactNode;
}

/**
 * A small sheet has the standings and the chart beside it, on one page. A large one may run on to the next, and has
 * them after it, in one piece with the small print, so that no page is left with a line or two.
 */
function GameFigures({ state, seats, longestWhole, heading, smallPrint }: GameFiguresProps): ReactNode {
  const beside = seats.length <= 4 && state.lines.length <= longestWhole;
  const whole = beside || state.lines.length <= LONGEST_WHOLE.wide;
  return (
    <section className={clsx(whole && "break-inside-avoid")}>
      {heading}
      <div className={clsx("grid-cols-[3fr_2fr] items-start gap-x-3", beside && "@xl:grid")}>
        <ScoreSheet state={state} seats={seats} className="mb-3" />
        <div className={clsx("min-w-0 break-inside-avoid", beside && "contents")}>
          <div className={clsx("grid grid-cols-1 items-start gap-3", !beside && "@xl:grid-cols-[2fr_3fr]")}>
            <div className="space-y-2">
              <Standings state={state} seats={seats} />
            </div>
            <div className="flex flex-col gap-3">
              <TotalsChart state={state} seats={seats} className={beside ? "min-h-[170px]" : "min-h-[230px]"} />
              <GameStakes state={state} seats={seats} />
            </div>
          </div>
          {smallPrint && <div className="col-span-full pt-3">{smallPrint}</div>}
        </div>
      </div>
    </section>
  );
}

function GamePaper({ open, players }: { open: OpenGame; players: Players }): ReactNode {
  const { game, state } = open;
  const seats = useSeats(state.roster, players);
  const { headline, day, facts } = resultWords(useLanguage(), open, seats);
  return (
    <Paper back={`/game/?id=${game.id}`} heading={headline} subheading={`${day} · ${facts}`}>
      <GameFigures
        state={state}
        seats={seats}
        longestWhole={LONGEST_WHOLE.game}
        smallPrint={<SmallPrint rules={state.position.rules} topics={["points", "moon", "end"]} />}
      />
    </Paper>
  );
}

function PrintedGame({ id }: { id: string }): ReactNode {
  const problems = useText(problemText);
  const live = useLive(useCallback((db: Database) => Promise.all([loadGame(db, id), loadPlayers(db)]), [id]));
  if (!live?.ok) return <NotLoaded live={live} />;
  const [open, players] = live.value;
  return open.ok ? (
    <GamePaper open={open.value} players={players} />
  ) : (
    <NothingToPrint why={problems.save(open.error)} />
  );
}

export function PrintScreen(): ReactNode {
  const search = useSearchParams();
  const id = search.get("game");
  const night = search.get("evening");
  if (id !== null) return <PrintedGame id={id} />;
  return night === null ? <BlankSheet /> : <PrintedEvening night={night} />;
}
