import type { ReactNode } from "react";
import { nightText } from "@/components/features/rounds/messages";
import { nightAddress } from "@/components/features/rounds/use-night";
import { Button, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useSave } from "@/components/ui/use-save";
import { dropTables } from "@/lib/commands/tonight";
import { isolated } from "@/lib/i18n/format";
import { useText } from "@/lib/i18n/use-text";
import { hasPlay, playersAt } from "@/lib/seating/rounds";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { tonightText } from "./messages";
import type { Room } from "./use-room";

/** What the organiser must know: that a round was drawn twice, or that a table waits for someone who has left. */
export function NightNotices({ live, room }: { live: LiveEvening; room: Room }): ReactNode {
  const text = useText(tonightText);
  const words = useText(nightText);
  const { save, problem } = useSave();
  const { players, attendance, evening } = live;
  const { rivals, rounds } = room.night;
  const unused = rivals.filter(({ game }) => !hasPlay(game)).map(({ game }) => game.id);
  // Once the night has gone on, games with play speak for themselves beside the rounds.
  const rival = rivals.findLast(({ game, round }) => !hasPlay(game) || round === rounds.at(-1)?.number);
  const gone = room.tables
    .flatMap(({ game }) => (game.drawn && !hasPlay(game) ? playersAt(game, players) : []))
    .filter((id) => attendance.get(id) === false)
    .map((id) => isolated(players.get(id)?.name ?? ""));
  return (
    <>
      {rival && (
        <Notice
          tone="warning"
          actions={
            unused.length > 0 && <Button onClick={() => save(() => dropTables(unused))}>{text.dropRivals}</Button>
          }
        >
          {text.twoDraws(words.round(rival))} {unused.length < rivals.length && text.rivalsWithPlay}
        </Notice>
      )}
      {gone.length > 0 && (
        <Notice tone="warning" actions={<LinkButton href={nightAddress(evening, "draw")}>{text.seatAgain}</LinkButton>}>
          {text.goneButSeated(gone)}
        </Notice>
      )}
      {problem}
    </>
  );
}
