"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { useLive } from "@/components/ui/use-live";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { NewGameForm } from "./new-game-form";
import { setupQuery } from "./setup";

export function NewGameScreen(): ReactNode {
  const common = useText(commonText);
  const from = useSearchParams().get("from");
  const live = useLive(useMemo(() => setupQuery(from), [from]));
  // A deal saved in another tab changes the totals to carry over, so the form starts again from them.
  const head = live?.ok ? live.value.continuing?.state.head : undefined;
  const [carriedFrom, setCarriedFrom] = useState(head);
  if (head && head !== carriedFrom) setCarriedFrom(head);
  if (live?.ok) return <NewGameForm key={carriedFrom} setup={live.value} />;
  return (
    <Screen title={common.newGame} back="/">
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}
