import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { onDemand } from "@/components/ui/on-demand";
import { problemText } from "@/components/ui/problem-messages";
import { useSave, withGameCommands } from "@/components/ui/use-save";
import { commonText } from "@/lib/i18n/common";
import { defineMessages } from "@/lib/i18n/language";
import { useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import type { GameWithPlayers } from "@/lib/storage/queries/games";

const RedrawnTable = onDemand(async () => (await import("@/components/features/rounds/at-table")).RedrawnTable);

const missingText = defineMessages({
  en: {
    notHere: "This game is not here",
    notHereHelp:
      "Games live on the device and in the browser where they were played. Ask for a link to it, or restore a backup.",
    unreadable: "This game cannot be opened",
    deleted: "This game has been deleted",
    deletedHelp: "You can find it under Recently deleted in Settings.",
    restore: "Put it back",
    toGames: "See what is being played",
  },
  sv: {
    notHere: "Partiet finns inte här",
    notHereHelp:
      "Partier finns på den enhet och i den webbläsare där de spelades. Be om en länk till det, eller återställ en säkerhetskopia.",
    unreadable: "Partiet går inte att öppna",
    deleted: "Partiet är borttaget",
    deletedHelp: "Det ligger bland de nyligen borttagna partierna i Inställningar.",
    restore: "Lägg tillbaka",
    toGames: "Se vad som spelas",
  },
});

export function MissingGame({ game, share }: GameWithPlayers): ReactNode {
  const common = useText(commonText);
  const text = useText(missingText);
  const problems = useText(problemText);
  const { save, problem } = useSave();
  if (game.ok) {
    if (game.value.game.drawn?.replaced && game.value.state.lines.length === 0)
      return <RedrawnTable game={game.value.game} />;
    // A game that was moved out of its group comes back as a copy.
    const openCopy = ({ game: { id } }: OpenGame): void =>
      id === game.value.game.id ? undefined : history.replaceState(null, "", `?id=${id}`);
    return (
      <EmptyState title={text.deleted} text={text.deletedHelp}>
        {problem}
        {!(game.value.game.groupId && share?.watching) && (
          <Button
            look="primary"
            onClick={() =>
              save(() => withGameCommands(({ setDeleted }) => setDeleted(game.value.game.id, false)), openCopy)
            }
          >
            {text.restore}
          </Button>
        )}
        {game.value.game.groupId && <LinkButton href="/">{text.toGames}</LinkButton>}
      </EmptyState>
    );
  }
  const unknown = game.error.kind === "no-such-game";
  return (
    <EmptyState
      title={unknown ? text.notHere : text.unreadable}
      text={unknown ? text.notHereHelp : problems.save(game.error)}
    >
      <LinkButton href="/new/" look="primary">
        {common.newGame}
      </LinkButton>
      <LinkButton href="/history/">{common.history}</LinkButton>
      <LinkButton href="/settings/">{common.settings}</LinkButton>
    </EmptyState>
  );
}
