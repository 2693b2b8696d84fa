import { Eye, LogOut, PenLine, Unplug } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { LinkPane } from "@/components/features/share/link-pane";
import { resultWords } from "@/components/scores/result-words";
import { Button } from "@/components/ui/button";
import { LABEL } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { useSave } from "@/components/ui/use-save";
import { leaveTable, shareGame, stopSharing } from "@/lib/commands/sharing/live-table";
import { commonText } from "@/lib/i18n/common";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import type { Share } from "@/lib/storage/rooms";
import { findRelay, isOwner, newInvitation } from "@/lib/sync";
import { Invite } from "./invite";
import { KeepButton } from "./keep-button";
import { liveText } from "./messages";
import { SharingTrouble, type Trouble } from "./sharing-trouble";
import { type Company, useCompanyWords, useSession } from "./use-session";
import { ClaimSeat, peopleAtTable } from "./which-one";

interface TableProps extends OpenGame {
  seats: Seat[];
  onClose: () => void;
}

/** Shares the game as soon as a relay answers. Without one, it offers a copy. */
function Opening({ game, state, seats }: TableProps): ReactNode {
  const language = useLanguage();
  const [text, common] = [liveText[language], commonText[language]];
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const open = useMemo(() => ({ game, state }), [game, state]);
  const trying = trouble === null;
  useEffect(() => {
    let wanted = trying;
    async function share(): Promise<void> {
      const relay = await findRelay();
      if (!wanted) return;
      if (relay !== "found") return setTrouble(relay);
      const shared = await shareGame(game.id, newInvitation("table"));
      if (!shared.ok) setTrouble(shared.error);
    }
    if (trying) void share();
    return () => void (wanted = false);
  }, [trying, game.id]);

  if (trying) return <p className="m-auto text-muted">{common.loading}</p>;
  return (
    <>
      <SharingTrouble trouble={trouble} words={text} onRetry={() => setTrouble(null)} />
      <LinkPane open={open} seats={seats} words={resultWords(language, open, seats)} />
    </>
  );
}

function Connected({ company, watching }: { company: readonly Company[]; watching: boolean }): ReactNode {
  const text = useText(liveText);
  const phones = [
    { name: text.thisPhone, watches: watching },
    ...company.map(({ name, role, screen }) => ({
      name: name || (screen ? text.screen : text.anotherPhone),
      watches: role === "watch",
    })),
  ];
  return (
    <div>
      <h3 className={LABEL}>{text.connected}</h3>
      <ul aria-label={text.connected} className="divide-y divide-line card">
        {phones.map(({ name, watches }, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-[12px] px-[14px] py-2">
            {watches ? <Eye className="size-[20px] text-muted" /> : <PenLine className="size-[20px] text-muted" />}
            <bdi className="min-w-0 flex-[1_1_5rem] font-semibold wrap-anywhere">{name}</bdi>{" "}
            <span className="text-sm text-muted">{watches ? text.watches : text.scores}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

type Parting = "stop" | "leave";

function PartingQuestion({
  how,
  onBack,
  ...table
}: TableProps & { share: Share; how: Parting; onBack: () => void }): ReactNode {
  const text = useText(liveText);
  const common = useText(commonText);
  const router = useRouter();
  const { save, problem } = useSave();
  const { game, share, onClose } = table;

  function part(): void {
    save(
      () => (how === "stop" ? stopSharing(share.room) : leaveTable(share.room)),
      () => (game.visiting ? router.replace("/") : onClose()),
    );
  }

  return (
    <>
      <Notice tone="warning">
        {how === "stop" ? text.stopHelp : !game.visiting && text.leaveHelp} {game.visiting && text.notKept}
      </Notice>
      <div className="grid gap-2">
        {problem}
        {game.visiting && <KeepButton {...table} />}
        <Button look="danger" size="large" onClick={part}>
          {text[how]}
        </Button>
        <Button look="quiet" onClick={onBack}>
          {common.cancel}
        </Button>
      </div>
    </>
  );
}

function Shared(props: TableProps & { share: Share }): ReactNode {
  const text = useText(liveText);
  const { game, state, seats, share } = props;
  const { room, status, company } = useSession(share.room);
  const joined = useCompanyWords(company);
  const [next, setNext] = useState<Parting | "again" | null>(null);
  if (next === "again") return <Opening {...props} />;
  if (next) return <PartingQuestion {...props} how={next} onBack={() => setNext(null)} />;
  if (!room) return null;
  const ended = room.stage === "closed" || room.stage === "expired" ? room.stage : null;

  return (
    <>
      {ended ? (
        <Notice actions={!share.watching && <Button onClick={() => setNext("again")}>{text.shareAgain}</Button>}>
          {text[ended]}
        </Notice>
      ) : (
        <>
          {status.kind === "offline" && <Notice tone="warning">{text.offline}</Notice>}
          {status.kind === "refused" && <Notice tone="warning">{text.refusal(status.reason)}</Notice>}
          <Invite invitation={room.invitation} joined={joined} />
          <ClaimSeat roomOrGroup={room.id} people={peopleAtTable(state, seats)} />
        </>
      )}
      {game.visiting && <KeepButton {...props} />}
      <Menu>
        {!ended && isOwner(room.invitation) && (
          <MenuItem icon={Unplug} label={text.stop} danger onClick={() => setNext("stop")} />
        )}
        {(ended || !room.host) && <MenuItem icon={LogOut} label={text.leave} onClick={() => setNext("leave")} />}
      </Menu>
      {/* Last, since it grows while people join. */}
      {!ended && <Connected company={company} watching={share.watching} />}
      {state.needsUpdate && <Notice tone="warning">{text.needsUpdate}</Notice>}
      {room.skipped > 0 && <p className="help">{text.skipped(room.skipped)}</p>}
    </>
  );
}

/** The invitation, and all else about a live table. Opening it is what shares a game. */
export function TableDialog({ share, ...table }: TableProps & { share: Share | null }): ReactNode {
  const text = useText(liveText);
  // A game that stops being shared while this is open must not be shared again.
  const [wasShared, setWasShared] = useState(false);
  if (share && !wasShared) setWasShared(true);
  return (
    <Dialog title={text.title} onClose={table.onClose} tall>
      {share ? <Shared key={share.room} {...table} share={share} /> : !wasShared && <Opening {...table} />}
    </Dialog>
  );
}
