import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { WhoIsWhoDialog } from "@/components/features/players/who-is-who";
import { Button, LinkButton } from "@/components/ui/button";
import { showToast } from "@/components/ui/toast";
import { useSave } from "@/components/ui/use-save";
import { saveLink } from "@/lib/commands/files/link";
import { useText } from "@/lib/i18n/use-text";
import { protectStorage } from "@/lib/platform/device";
import { summarise } from "@/lib/protocol";
import type { Players } from "@/lib/records";
import type { SharedGame } from "@/lib/transfer/link/link";
import { type Introductions, introductionsFor, type LinkPreview } from "@/lib/transfer/link/receiving";
import type { Match } from "@/lib/records/same-person";
import { sharedGameText } from "./messages";

/** The introductions are those of the moment of the tap, so another tab cannot move them under an open dialog. */
interface Wish extends Introductions {
  label: string;
  goToGame: boolean;
}

interface KeepProps extends LinkPreview {
  shared: SharedGame;
  known: Players;
  /** The game is here already, in a group that this phone only watches. */
  watched: boolean;
}

/** "Save to my history" and "Continue here". Both ask who is who first, if there is anyone here to match with. */
export function KeepButtons({ shared, merged, news, known, watched }: KeepProps): ReactNode {
  const text = useText(sharedGameText);
  const router = useRouter();
  const { save, problem } = useSave();
  const [asking, setAsking] = useState<Wish | null>(null);

  function keep({ strangers, goToGame }: Wish, matches: Match[]): void {
    void protectStorage();
    save(
      () => saveLink(shared, strangers, matches),
      ({ game, state }) => {
        setAsking(null);
        if (goToGame || state.branches.length > 0) router.push(`/game/?id=${game.id}`);
        else showToast({ text: text.saved });
      },
    );
  }

  function ask(label: string, goToGame: boolean): void {
    const wish = { label, goToGame, ...introductionsFor(merged, shared.players, known) };
    if (wish.strangers.length > 0 && wish.candidates.size > 0) setAsking(wish);
    else
      keep(
        wish,
        wish.strangers.map(() => ({ kind: "new" })),
      );
  }

  if (watched) {
    return (
      <LinkButton href={`/game/?id=${merged.game.id}`} look="primary" size="large" className="mx-auto w-full max-w-xl">
        {text.openGame}
      </LinkButton>
    );
  }
  const playing = merged.state.status === "playing";
  // A game with no deals is no part of a history.
  const worthSaving = news.kind !== "nothing" && summarise(merged).shelf !== "empty";
  const [label, goToGame] = playing
    ? [text.continueHere, true]
    : worthSaving
      ? [text.save, false]
      : [text.openGame, true];
  return (
    <>
      {!asking && problem}
      <div className="mx-auto grid w-full max-w-xl auto-cols-fr grid-flow-col gap-2 *:wrap-anywhere">
        {playing && worthSaving && <Button onClick={() => ask(text.save, false)}>{text.save}</Button>}
        <Button look="primary" size="large" onClick={() => ask(label, goToGame)}>
          {label}
        </Button>
      </div>
      {asking && (
        <WhoIsWhoDialog
          strangers={asking.strangers}
          candidates={asking.candidates}
          action={asking.label}
          problem={problem}
          onConfirm={(matches) => keep(asking, matches)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
