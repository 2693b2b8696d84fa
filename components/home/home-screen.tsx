"use client";

import clsx from "clsx";
import { Languages, Plus, ScanLine, UsersRound } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { GameCard } from "@/components/features/history/game-card";
import { TonightEntry } from "@/components/features/rounds/tonight-entry";
import { PlayingCard } from "@/components/scores/art/cards";
import { isExportShown } from "@/components/shell/exported-page";
import { Screen } from "@/components/shell/screen";
import { AppLink, Button, LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { optional } from "@/components/ui/on-demand";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import type { Card } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { copyState } from "@/lib/platform/copy-state";
import { useLocal } from "@/lib/platform/local-value";
import { languageSetting } from "@/lib/platform/settings";
import { eveningKey, placeOfPlayer, type Players } from "@/lib/records";
import { ok } from "@/lib/result";
import { type Home, loadHome, MOST_OPEN, type OpenSummary } from "@/lib/storage/queries/home";
import { ownSeat } from "@/lib/storage/rooms";
import { homeText } from "./messages";

const Notices = optional(async () => (await import("./notices")).Notices);
const ShutOut = optional(async () => (await import("@/components/features/groups/status")).ShutOut);
const FindGames = optional(async () => (await import("@/components/features/own-copy/open-copy")).FindGames);
const LeagueGlance = optional(async () => (await import("@/components/features/history/league-glance")).LeagueGlance);

const HAND: [Card, string][] = [
  ["7H", "-rotate-20 translate-x-[8px] translate-y-[14px]"],
  ["QS", "z-1 scale-110"],
  ["AH", "rotate-20 -translate-x-[8px] translate-y-[14px]"],
];

/** What this is, in a line. A first visit sees it, and so does a wide screen with no game in play. */
function Welcome({ wideOnly }: { wideOnly: boolean }): ReactNode {
  const text = useText(homeText);
  return (
    <div
      className={clsx(
        "flex flex-1 flex-col items-center justify-center gap-2 rounded-3xl felt px-[20px] py-6 text-center sm:py-14 short:py-4",
        wideOnly && "max-md:hidden",
      )}
    >
      <div aria-hidden className="mb-6 flex text-[27px] short:mb-3 short:scale-85">
        {HAND.map(([card, place]) => (
          <PlayingCard key={card} card={card} className={place} />
        ))}
      </div>
      <p className="max-w-sm display text-2xl leading-tight text-balance short:text-xl">{text.tagline}</p>
      <p className="max-w-xs text-sm text-balance text-on-felt/85">{text.promise}</p>
    </div>
  );
}

const TILE = "flex-auto flex-col gap-[3px]! px-[6px]! text-[0.8125rem]! max-[359px]:text-xs!";

/** One row whatever it holds, so that a button which comes late moves nothing above it. */
function OtherWays({ hasGames }: { hasGames: boolean }): ReactNode {
  const text = useText(homeText);
  const mayHaveCopy = !["unknown", "no-relay", "away"].includes(useLocal(copyState));
  return (
    <div className="-mt-2 flex flex-wrap gap-[6px]">
      <LinkButton href="/join/" icon={ScanLine} className={TILE}>
        {text.openLink}
      </LinkButton>
      {!hasGames && mayHaveCopy && <FindGames className={TILE} />}
      <LinkButton href="/groups/" icon={UsersRound} className={TILE}>
        {text.groups}
      </LinkButton>
    </div>
  );
}

/** The game last played, unless the phone's owner sits at another of that evening's tables. */
function useOwnGame(open: readonly OpenSummary[], players: Players): OpenSummary | undefined {
  const [latest] = open;
  const group = latest?.groupId ?? "";
  const own = useLocal(useMemo(() => ownSeat(group), [group]));
  const evening = latest && eveningKey(latest);
  return open.find((game) => eveningKey(game) === evening && placeOfPlayer(game.roster, players, own) >= 0) ?? latest;
}

function Games({ players, groups, open, past }: Home): ReactNode {
  const common = useText(commonText);
  const text = useText(homeText);
  const current = useOwnGame(open, players);
  const others = open.filter((game) => game !== current);
  const hasGames = open.length + past.length > 0;
  const toHistory = (
    <AppLink href="/history/" className="flex min-h-[44px] items-center text-sm link text-muted">
      {text.allHistory}
    </AppLink>
  );
  return (
    <>
      {groups.length > 0 && <ShutOut />}
      <div
        className={clsx(
          "grid grid-cols-1 gap-x-6 gap-y-4",
          !hasGames && "flex-1",
          others.length + past.length > 0 && "md:grid-cols-2",
        )}
      >
        <div className="flex flex-col gap-4 md:max-h-[36rem]">
          {!current && <Welcome wideOnly={hasGames} />}
          {current && <GameCard featured game={current} players={players} groups={groups} />}
          <LinkButton href="/new/" look={current ? "plain" : "primary"} size="large" icon={Plus}>
            {common.newGame}
          </LinkButton>
          <OtherWays hasGames={hasGames} />
          <TonightEntry games={[...open, ...past]} />
        </div>
        <div className="flex flex-col gap-4 empty:hidden">
          {others.length > 0 && (
            <Section title={text.inProgress} aside={open.length === MOST_OPEN && toHistory}>
              {others.map((game) => (
                <GameCard key={game.id} game={game} players={players} groups={groups} />
              ))}
            </Section>
          )}
          {past.length > 0 && (
            <Section title={text.latest} aside={toHistory}>
              {past.map((game) => (
                <GameCard key={game.id} game={game} players={players} groups={groups} />
              ))}
            </Section>
          )}
          {past.filter(({ status }) => status === "finished").length > 1 && (
            <LeagueGlance group={groups.find(({ id }) => id === past[0]?.groupId)} />
          )}
        </div>
      </div>
      {/* They arrive after the page, so nothing may stand below them. */}
      <Notices hasGames={hasGames} />
    </>
  );
}

const NO_GAMES: Home = { players: new Map(), groups: [], open: [], past: [] };

export function HomeScreen(): ReactNode {
  const text = useText(homeText);
  const other = useLanguage() === "sv" ? "en" : "sv";
  // A newcomer's page is on screen already, and must not blink while the empty database opens.
  const [meanwhile] = useState(() => (isExportShown() ? ok(NO_GAMES) : undefined));
  const home = useLive(loadHome) ?? meanwhile;
  const switchLanguage = (
    <Button
      look="quiet"
      icon={Languages}
      lang={other}
      className="gap-1! px-1! text-sm!"
      onClick={() => languageSetting.set(other)}
    >
      {text.otherLanguage}
    </Button>
  );
  return (
    <Screen title="Svarta Maja" tab="play" actions={switchLanguage} wide>
      <Loaded live={home}>{(games) => <Games {...games} />}</Loaded>
    </Screen>
  );
}
