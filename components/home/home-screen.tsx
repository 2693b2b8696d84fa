"use client";

import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Screen } from "@/components/ui/screen";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { loadPlayers } from "@/lib/storage/players";
import { useLive } from "@/lib/storage/use-live";

export function HomeScreen(): ReactNode {
  const common = useText(commonText);
  const players = useLive(loadPlayers);
  return (
    <Screen title="Svarta Maja" tab="play">
      <Loaded live={players}>
        {() => (
          <LinkButton href="/new/" look="primary" size="large">
            {common.newGame}
          </LinkButton>
        )}
      </Loaded>
    </Screen>
  );
}
