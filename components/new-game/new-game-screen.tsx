"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { Loaded } from "@/components/ui/loaded";
import { Screen } from "@/components/ui/screen";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { useLive } from "@/lib/storage/use-live";
import { NewGameForm } from "./new-game-form";
import { setupQuery } from "./setup";

export function NewGameScreen(): ReactNode {
  const common = useText(commonText);
  const from = useSearchParams().get("from");
  const live = useLive(useMemo(() => setupQuery(from), [from]));
  if (live?.ok) return <NewGameForm setup={live.value} />;
  return (
    <Screen title={common.newGame} back="/">
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}
