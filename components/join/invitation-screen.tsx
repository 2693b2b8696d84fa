import { useRouter } from "next/navigation";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { liveText } from "@/components/features/live/messages";
import { peopleAtTable, useKnownAnswer, WhichOne } from "@/components/features/live/which-one";
import { WhoIsWho, whoText } from "@/components/features/players/who-is-who";
import { ToInstalledApp } from "@/components/features/share/to-installed-app";
import { useSeats } from "@/components/scores/seats";
import { shortNames } from "@/components/scores/short-names";
import { Screen } from "@/components/shell/screen";
import { Button } from "@/components/ui/button";
import { Switch } from "@/components/ui/choice";
import { Notice } from "@/components/ui/notice";
import { SuitIcon } from "@/components/ui/suit-icon";
import { useLive } from "@/components/ui/use-live";
import { useSave } from "@/components/ui/use-save";
import { joinTable, type Keeping, strangersIn } from "@/lib/commands/sharing/live-table";
import { claimSeat } from "@/lib/commands/sharing/membership";
import { commonText } from "@/lib/i18n/common";
import { listOf } from "@/lib/i18n/format";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { isInstalled, isIos, protectStorage } from "@/lib/platform/device";
import type { Database } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/queries/games";
import type { Invitation } from "@/lib/sync";
import { type Answer, previewRoom } from "@/lib/sync/preview";
import type { Introductions } from "@/lib/transfer/link/receiving";
import { suggestMatches } from "@/lib/records/same-person";
import { GroupInvitation } from "./group-invitation";
import { joinText } from "./messages";

type TableProps = Extract<Answer, { kind: "table" }> & { invitation: Invitation };

function TableScreen({ invitation, preview: { open, players }, delivery }: TableProps): ReactNode {
  const language = useLanguage();
  const [text, live, common] = [joinText[language], liveText[language], commonText[language]];
  const router = useRouter();
  const { save, problem } = useSave();
  const { state } = open;
  const seats = useSeats(state.roster, players);
  const people = peopleAtTable(state, seats);
  const known = useKnownAnswer(invitation.roomId, people);
  const [chosen, choose] = useState<string>();
  const owner = chosen ?? known;
  const [keeping, setKeeping] = useState<(Introductions & Keeping) | null>(null);
  // The table may play on meanwhile, which changes nothing in what is asked here.
  const [first] = useState({ open, players });
  const here = useLive(
    useCallback(
      (db: Database) => Promise.all([strangersIn(db, first.open, first.players), loadGame(db, first.open.game.id)]),
      [first],
    ),
  );
  const [met, stored] = here?.ok ? here.value : [];
  const isKept = stored?.ok && !stored.value.game.visiting;

  function join(): void {
    if (keeping) void protectStorage();
    save(
      () => joinTable(invitation, delivery, keeping),
      (game) => {
        if (owner !== null) claimSeat(invitation.roomId, owner, people);
        // In the invitation's place, so that the secret leaves the address bar and Back.
        router.replace(`/game/?id=${game}`);
      },
    );
  }

  // Shown with all that stands above it, or it would move from under a finger.
  const footer = (
    <>
      {problem}
      <Button look="primary" size="large" onClick={join}>
        {text.join}
      </Button>
    </>
  );
  const names = state.position.seating.map((place) => at(shortNames(seats), place));
  return (
    <Screen title={text.title} back="/" footer={here && footer}>
      <div className="flex flex-col items-center gap-1 rounded-card felt px-[16px] py-4 text-center">
        <SuitIcon suit="S" className="size-[32px] text-felt-gold" />
        <h2 className="max-w-full display text-2xl leading-tight text-balance">{listOf(language, names)}</h2>
        <p className="max-w-full text-sm">
          {state.status === "playing" ? common.dealNumber(state.position.deals + 1) : common.status[state.status]} ·{" "}
          {invitation.role === "score" ? text.toScore : text.toWatch}
        </p>
      </div>
      <WhichOne people={people} value={owner} onChange={choose} />
      {met && !isKept && (
        <Switch
          label={live.keep}
          hint={live.keepHint}
          checked={keeping !== null}
          onChange={(wanted) =>
            setKeeping(wanted ? { ...met, matches: suggestMatches(met.strangers, met.candidates) } : null)
          }
        />
      )}
      {keeping && keeping.strangers.length > 0 && keeping.candidates.size > 0 && (
        <div className="flex flex-col gap-2">
          <p className="help">{whoText[language].help}</p>
          <WhoIsWho
            incoming={keeping.strangers}
            players={keeping.candidates}
            matches={keeping.matches}
            onChange={(matches) => setKeeping({ ...keeping, matches })}
          />
        </div>
      )}
      {isIos() && !isInstalled() && <ToInstalledApp>{text.installed}</ToInstalledApp>}
    </Screen>
  );
}

/** The table or group that an invitation leads to, or why it leads to none. Nothing is stored before Join. */
export function InvitationScreen({ invitation }: { invitation: Invitation }): ReactNode {
  const text = useText(joinText);
  const live = useText(liveText);
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => previewRoom(invitation, setAnswer), [invitation]);

  if (answer?.kind === "table") return <TableScreen {...answer} invitation={invitation} />;
  const toGroup = invitation.kind === "group";
  if (answer?.kind === "group") {
    return (
      <GroupInvitation {...answer.preview} invitation={invitation}>
        {isIos() && !isInstalled() && <ToInstalledApp>{text.installed}</ToInstalledApp>}
      </GroupInvitation>
    );
  }
  return (
    <Screen title={toGroup ? text.groupTitle : text.title} back="/">
      {answer ? (
        <Notice tone="error" actions={<Button onClick={() => location.replace("#")}>{text.another}</Button>}>
          {answer.kind === "refused"
            ? live.refusal(answer.reason)
            : text.faults[toGroup && answer.kind === "expired" ? "empty-group" : answer.kind]}
        </Notice>
      ) : (
        <p role="status" className="m-auto py-8 text-muted">
          {toGroup ? text.lookingForGroup : text.looking}
        </p>
      )}
    </Screen>
  );
}
