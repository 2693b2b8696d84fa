"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { useLiveEvening } from "@/components/features/rounds/use-night";
import { roundText } from "@/components/scores/round-messages";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { onDemand } from "@/components/ui/on-demand";
import { type Live, useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { tonight } from "@/lib/platform/clock";
import { nextRoundQuery } from "@/lib/storage/queries/next-round";
import { DrawScreen } from "./draw/draw-screen";
import { LargeScreen } from "./large-screen";
import { NightScreen } from "./night-screen";

const SlipsScreen = onDemand(async () => (await import("./slips-screen")).SlipsScreen);

function NotLoaded({ live }: { live: Live<unknown> }): ReactNode {
  return (
    <Screen title={useText(roundText).tonight} back="/" wide>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

function OneEvening({ evening, view }: { evening: string; view: string | null }): ReactNode {
  const live = useLiveEvening(evening);
  if (!live?.ok) return <NotLoaded live={live} />;
  const View = view === "large" ? LargeScreen : view === "slips" ? SlipsScreen : NightScreen;
  return <View live={live.value} />;
}

/** The draw, until a round has been drawn here or on another phone. Then the night itself, unless a draw is asked for. */
function ThisEvening(): ReactNode {
  const words = useText(roundText);
  const query = useSearchParams();
  const after = query.get("after");
  const [night] = useState(tonight);
  // An empty `group` is no group, and none at all the one last used.
  const [chosen, choose] = useState(query.has("group") ? query.get("group") || null : undefined);
  const live = useLive(useMemo(() => nextRoundQuery(night, after, chosen), [night, after, chosen]));
  if (!live?.ok) return <NotLoaded live={live} />;
  const next = live.value;
  const isUnderWay = next.games.some(({ drawn }) => drawn);
  if (isUnderWay && !after && query.get("view") !== "draw") return <NightScreen live={next} />;
  const frame = after
    ? { title: words.nextGame, back: `/game/?id=${encodeURIComponent(after)}` }
    : { title: next.plan?.name || words.tonight, back: isUnderWay ? `/tonight/?evening=${next.evening}` : "/" };
  return <DrawScreen key={next.evening} next={next} frame={frame} onGroup={choose} />;
}

export function TonightScreen(): ReactNode {
  const query = useSearchParams();
  const evening = query.get("evening");
  return evening ? <OneEvening key={evening} evening={evening} view={query.get("view")} /> : <ThisEvening />;
}
