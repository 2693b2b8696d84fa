"use client";

import { Languages, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Screen, Section } from "@/components/shell/screen";
import { AppLink, Button, LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { languageSetting } from "@/lib/platform/settings";
import { MOST_OPEN } from "@/lib/storage/home";
import { GameCard } from "./game-card";
import { HomeNotices } from "./home-notices";
import { homeText } from "./messages";
import { loadStartPage, type StartPage } from "./start-page";
import { Welcome } from "./welcome";

function Games({ players, open, past }: StartPage): ReactNode {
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
      <HomeNotices hasGames={hasGames} />
    </>
  );
}

export function HomeScreen(): ReactNode {
  const text = useText(homeText);
  const other = useLanguage() === "sv" ? "en" : "sv";
  const home = useLive(loadStartPage);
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
