import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { onDemand } from "@/components/ui/on-demand";
import type { Live } from "@/components/ui/use-live";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import { isDeleted, type OpenGame } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import type { GameWithPlayers } from "@/lib/storage/queries/games";
import type { Share } from "@/lib/storage/rooms";
import { Screen } from "./screen";

const MissingGame = onDemand(async () => (await import("./missing-game")).MissingGame);

const titleText = defineMessages({ en: "Game", sv: "Parti" });

interface FoundGameProps {
  live: Live<GameWithPlayers>;
  children: (open: OpenGame, players: Players, share: Share | null) => ReactNode;
}

/** Shows a game, or a page that says why it cannot be shown and where to go instead. */
export function FoundGame({ live, children }: FoundGameProps): ReactNode {
  const title = useText(titleText);
  if (live === undefined) return <title>Svarta Maja</title>;
  if (live.ok && live.value.game.ok && !isDeleted(live.value.game.value.game))
    return children(live.value.game.value, live.value.players, live.value.share);
  return (
    <Screen title={title} back="/">
      <Loaded live={live}>{(found) => <MissingGame {...found} />}</Loaded>
    </Screen>
  );
}
