"use client";

import { Languages, Plus } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { PlayingCard } from "@/components/scores/cards";
import { Screen } from "@/components/shell/screen";
import { AppLink, Button, LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { optional } from "@/components/ui/on-demand";
import { Section } from "@/components/ui/section";
import { useLive } from "@/components/ui/use-live";
import type { Card } from "@/lib/hearts";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { languageSetting } from "@/lib/platform/settings";
import { type Home, loadHome, MOST_OPEN } from "@/lib/storage/home";
import { GameCard } from "./game-card";
import { homeText } from "./messages";

const Notices = optional(async () => (await import("./notices")).Notices);

const HAND: [Card, string][] = [
  ["7H", "-rotate-20 translate-x-[8px] translate-y-[14px]"],
  ["QS", "z-1 scale-110"],
  ["AH", "rotate-20 -translate-x-[8px] translate-y-[14px]"],
];

/** What a first visit sees: what this is, in a line. */
function Welcome(): ReactNode {
  const text = useText(homeText);
  return (
    <div className="flex flex-1 flex-col items-center justify-center gap-2 rounded-3xl felt px-[20px] py-6 text-center sm:py-14 short:py-4">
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

function Games({ players, open, past }: Home): ReactNode {
  const common = useText(commonText);
  const text = useText(homeText);
  const [current, ...others] = open;
  const hasGames = open.length + past.length > 0;
  const toHistory = (
    <AppLink href="/history/" className="flex min-h-[44px] items-center text-sm link text-muted">
      {text.allHistory}
    </AppLink>
  );
  return (
    <>
      {!hasGames && <Welcome />}
      {current && <GameCard featured game={current} players={players} />}
      <LinkButton href="/new/" look={current ? "plain" : "primary"} size="large" icon={Plus}>
        {common.newGame}
      </LinkButton>
      {others.length > 0 && (
        <Section title={text.inProgress} aside={open.length === MOST_OPEN && toHistory}>
          {others.map((game) => (
            <GameCard key={game.id} game={game} players={players} />
          ))}
        </Section>
      )}
      {past.length > 0 && (
        <Section title={text.latest} aside={toHistory}>
          {past.map((game) => (
            <GameCard key={game.id} game={game} players={players} />
          ))}
        </Section>
      )}
      {/* They arrive after the page, so nothing may stand below them. */}
      <Suspense>
        <Notices hasGames={hasGames} />
      </Suspense>
    </>
  );
}

export function HomeScreen(): ReactNode {
  const text = useText(homeText);
  const other = useLanguage() === "sv" ? "en" : "sv";
  const home = useLive(loadHome);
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
    <Screen title="Svarta Maja" tab="play" actions={switchLanguage}>
      <Loaded live={home}>{(games) => <Games {...games} />}</Loaded>
    </Screen>
  );
}
