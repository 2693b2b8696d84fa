import { Printer } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { nightText } from "@/components/features/rounds/messages";
import { nightAddress } from "@/components/features/rounds/use-night";
import { PassArrow } from "@/components/scores/art/icons";
import { useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { useLive } from "@/components/ui/use-live";
import { passAt } from "@/lib/hearts";
import { cardText } from "@/lib/i18n/cards";
import { useText } from "@/lib/i18n/use-text";
import { at, range } from "@/lib/lists";
import type { GameState } from "@/lib/protocol";
import { currentTables, nightFrom, type TableInRound } from "@/lib/seating/rounds";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/queries/games";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { tonightText } from "./messages";
import { TableCode, useTableLinks } from "./table-codes";

/** As many deals as leave room for two slips on a page. */
const LINES = 12;
/** Letters in a column on a phone. */
const NARROW = 5;
const PAGE_STYLE = "@page{margin:10mm}@media print{:root{--color-paper:#fff;--color-card:#fff;font-size:13px}}";

function Grid({ state, live }: { state: GameState; live: LiveEvening }): ReactNode {
  const text = useText(tonightText);
  const cards = useText(cardText);
  const seats = useSeats(state.roster, live.players);
  const { opening, position } = state;
  const table = position.deals === 0 ? position : opening;
  const cells = table.seating.map((place) => <td key={place} />);
  return (
    <table className="w-full table-fixed text-[11px] **:[td,th]:border **:[td,th]:border-edge **:[td,th]:px-[3px]">
      <thead>
        <tr className="align-top">
          <th scope="col" className="w-[88px] text-left font-normal text-muted sm:w-[132px] print:w-[132px]">
            {text.deal} · {text.pass}
          </th>
          {table.seating.map((place, seat) => (
            <th key={place} scope="col" className="text-left leading-tight wrap-anywhere">
              <span className="block font-normal text-muted">
                {seat + 1}
                {place === table.dealer && ` · ${text.deals}`}
              </span>
              <span className="sm:hidden print:hidden">{at(shortNames(seats, NARROW), place)}</span>
              <span className="max-sm:not-print:hidden">{at(seats, place).name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(table.rules.maxDeals ?? LINES).map((deal) => (
          <tr key={deal} className="h-[6.2mm]">
            <th scope="row" className="font-normal">
              <span className="flex items-center gap-[4px] text-left leading-none">
                <b className="min-w-[1.2em]">{deal + 1}</b>
                <span aria-hidden className="flex">
                  <PassArrow pass={passAt(table, deal)} />
                </span>
                {cards.pass[passAt(table, deal)]}
              </span>
            </th>
            {cells}
          </tr>
        ))}
        <tr className="h-[8mm]">
          <th scope="row" className="text-left">
            {text.total}
          </th>
          {cells}
        </tr>
      </tbody>
    </table>
  );
}

function Slip({ table, live, link }: { table: TableInRound; live: LiveEvening; link?: string }): ReactNode {
  const text = useText(tonightText);
  const title = useText(nightText).table(table);
  const { id } = table.game;
  const open = useLive(useCallback((db: Database) => loadGame(db, id), [id]));
  return (
    <article
      aria-label={title}
      className="flex break-inside-avoid flex-wrap gap-4 card p-[12px] print:mb-[6mm] print:flex-nowrap print:border-dashed print:border-edge"
    >
      <div className="flex flex-[1_1_10rem] flex-col gap-2 text-center sm:max-w-[46mm] print:max-w-[46mm]">
        <h2 className="display text-xl leading-tight text-balance">{title}</h2>
        <p className="text-sm text-muted empty:hidden">{live.plan?.name}</p>
        {link && (
          <>
            <TableCode link={link} table={title} room="164px" />
            <p className="text-xs text-muted">{text.codeHelp}</p>
          </>
        )}
      </div>
      <div className="min-w-0 flex-[4_1_18rem]">
        {open?.ok && open.value.ok && <Grid state={open.value.value.state} live={live} />}
      </div>
    </article>
  );
}

/** A slip for each table that is playing: its seats, its passes, room for a pen, and the code that scores it. */
export function SlipsScreen({ live }: { live: LiveEvening }): ReactNode {
  const text = useText(tonightText);
  const { games, players, evening } = live;
  const tables = currentTables(nightFrom(games, players), players).filter(({ game }) => game.status === "playing");
  const { links, problem } = useTableLinks(tables.map(({ game }) => game.id));
  const button = tables.length > 0 && (
    <Button look="primary" size="large" icon={Printer} onClick={() => print()} className="mx-auto w-full sm:max-w-sm">
      {text.print}
    </Button>
  );
  return (
    <Screen title={text.slips} back={nightAddress(evening)} retrace wide footer={button}>
      <style>{PAGE_STYLE}</style>
      <div className="empty:hidden print:hidden">{problem}</div>
      {tables.length === 0 && <EmptyState title={text.noSlips} text={text.noSlipsHelp} />}
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-4 print:block">
        {tables.map((table) => (
          <Slip key={table.game.id} table={table} live={live} link={links.get(table.game.id)} />
        ))}
      </div>
    </Screen>
  );
}
