import type { ReactNode } from "react";
import { useArchive } from "@/components/scores/history/archive-context";
import { NothingYet, Unreadable } from "@/components/scores/history/notices";
import { PlayerDot } from "@/components/scores/seats";
import { ArchiveScreen } from "@/components/shell/archive-screen";
import { AppLink, LinkButton } from "@/components/ui/button";
import { Described } from "@/components/ui/choice";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MENU_ITEM } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import { useFirstFew } from "@/components/ui/use-first-few";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { honoursOf } from "@/lib/stats/honours";
import type { League } from "@/lib/stats/league";
import { isHidden } from "@/lib/stats/sitters";
import { Honours } from "./honours";
import { leagueText } from "./league-messages";
import { LeagueTable } from "./league-table";
import { PeriodSelect, WithDeals, WithLeague } from "./period";
import { Podium } from "./podium";
import { Rivalries } from "./rivalries";
import { usePeople, usePlayerAddress } from "./use-league";

/** The way to those who are hidden, or have yet to finish a game, so that they too can be edited. */
function Others({ league }: { league: League }): ReactNode {
  const text = useText(leagueText);
  const { players } = useArchive();
  const hrefOf = usePlayerAddress();
  const others = [...usePeople()].filter(([id]) => isHidden(players, id) || !league.careers.has(id));
  const { shown, more } = useFirstFew(others, 4);
  if (others.length === 0) return null;
  return (
    <Section title={text.others}>
      <Menu>
        {shown.map(([id, person]) => (
          <AppLink key={id} href={hrefOf(id)} className={MENU_ITEM}>
            <PlayerDot seat={person} />
            <Described label={person.name} hint={isHidden(players, id) ? text.hidden : text.noFinished} />
          </AppLink>
        ))}
      </Menu>
      {more}
    </Section>
  );
}

function Standing({ league }: { league: League }): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const { table } = league;
  if (table.length === 0) {
    return (
      <div className="mx-auto flex w-full max-w-xl flex-col gap-5">
        <EmptyState title={text.noGames} text={text.noGamesHelp}>
          <LinkButton href="/" look="primary">
            {common.play}
          </LinkButton>
        </EmptyState>
        <Others league={league} />
      </div>
    );
  }
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Podium table={table} />
        <LeagueTable table={table} />
        <Rivalries table={table} />
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        <WithDeals>{(deals) => <Honours honours={honoursOf(table, deals)} />}</WithDeals>
        <Others league={league} />
      </div>
    </div>
  );
}

export function LeagueScreen(): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const { evenings, players, complete, unreadable } = useArchive();
  const empty = complete && evenings.length === 0;
  return (
    <ArchiveScreen title={common.players} tab="players" actions={evenings.length > 0 && <PeriodSelect />} wide>
      <Unreadable games={unreadable} />
      {empty && <NothingYet tab="players" title={players.size > 0 ? text.noGames : text.empty} text={text.emptyHelp} />}
      <WithLeague>{(league) => (empty ? <Others league={league} /> : <Standing league={league} />)}</WithLeague>
    </ArchiveScreen>
  );
}
