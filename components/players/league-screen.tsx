import { type ReactNode, use } from "react";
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
import { isHidden } from "@/lib/stats/sitters";
import { Honours } from "./honours";
import { leagueText } from "./league-messages";
import { LeagueTable } from "./league-table";
import { Podium } from "./podium";
import { Rivalries } from "./rivalries";
import { LeagueContext, useLeague, usePlayerAddress, useYear, YearSelect } from "./use-league";

/** The way to those who are hidden, or have yet to finish a game, so that they too can be edited. */
function Others(): ReactNode {
  const text = useText(leagueText);
  const { players, people, careers } = useLeague();
  const hrefOf = usePlayerAddress();
  const others = [...people].filter(([id]) => isHidden(players, id) || !careers.has(id));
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

function League(): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  if (useLeague().ranking.length === 0) {
    return (
      <div className="mx-auto flex w-full max-w-xl flex-col gap-5">
        <EmptyState title={text.noGames} text={text.noGamesHelp}>
          <LinkButton href="/" look="primary">
            {common.play}
          </LinkButton>
        </EmptyState>
        <Others />
      </div>
    );
  }
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Podium />
        <LeagueTable />
        <Rivalries />
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        <Honours />
        <Others />
      </div>
    </div>
  );
}

export function LeagueScreen({ status }: { status: ReactNode }): ReactNode {
  const text = useText(leagueText);
  const common = useText(commonText);
  const league = use(LeagueContext);
  const year = useYear();
  const empty = league?.years.length === 0;
  return (
    <ArchiveScreen title={common.players} tab="players" actions={league && !empty && <YearSelect />} wide>
      <Unreadable games={league?.unreadable ?? 0} />
      {empty && (
        <NothingYet tab="players" title={league.players.size > 0 ? text.noGames : text.empty} text={text.emptyHelp} />
      )}
      {league?.year === year ? empty ? <Others /> : <League /> : status}
    </ArchiveScreen>
  );
}
