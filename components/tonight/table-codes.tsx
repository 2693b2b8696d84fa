import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { liveText } from "@/components/features/live/messages";
import { SharingTrouble, type Trouble } from "@/components/features/live/sharing-trouble";
import { Code, isLoopback, LinkField } from "@/components/features/share/code";
import { Dialog } from "@/components/ui/dialog";
import { useLive } from "@/components/ui/use-live";
import { makeCodes } from "@/lib/commands/sharing/table-codes";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Database } from "@/lib/storage/database";
import { loadRoom } from "@/lib/storage/queries/room-state";
import { sharesOfGames } from "@/lib/storage/rooms";
import { findRelay, invitationAddress } from "@/lib/sync";
import { qrCodeOf } from "@/lib/transfer/link/qr-code";
import { tonightText } from "./messages";

async function loadLinks(db: Database, games: readonly string[]): Promise<Map<string, string>> {
  const site = `${location.origin}${process.env.BASE_PATH ?? ""}`;
  const links = new Map<string, string>();
  for (const share of await sharesOfGames(db, games)) {
    const room = await loadRoom(db, share.room);
    if (room?.stage === "open") links.set(share.game, invitationAddress(site, room.invitation));
  }
  return links;
}

/** A link for each game. Asking for one is what shares it. */
export function useTableLinks(ids: readonly string[]): { links: ReadonlyMap<string, string>; problem: ReactNode } {
  const language = useLanguage();
  const text = tonightText[language];
  const key = ids.join(" ");
  const games = useMemo(() => key.split(" ").filter(Boolean), [key]);
  const live = useLive(useCallback((db: Database) => loadLinks(db, games), [games]));
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const lacking = trouble === null && live?.ok === true && live.value.size < games.length;

  useEffect(() => {
    async function share(): Promise<void> {
      const relay = await findRelay();
      if (relay !== "found") return setTrouble(relay);
      const made = await makeCodes(games);
      if (!made.ok) setTrouble(made.error);
    }
    if (lacking) void share();
  }, [lacking, games]);

  const links = live?.ok ? live.value : new Map<string, string>();
  return {
    links,
    problem: trouble ? (
      <SharingTrouble trouble={trouble} words={text} onRetry={() => setTrouble(null)} />
    ) : (
      [...links.values()].some(isLoopback) && <p className="help">{liveText[language].loopback}</p>
    ),
  };
}

export function TableCode({ link, table, room }: { link: string; table: string; room: string }): ReactNode {
  const text = useText(tonightText);
  const code = useMemo(() => qrCodeOf(link), [link]);
  return code && <Code {...code} label={text.codeOf(table)} room={room} />;
}

export function CodeDialog({ game, table, onClose }: { game: string; table: string; onClose: () => void }): ReactNode {
  const text = useText(tonightText);
  const { links, problem } = useTableLinks([game]);
  const link = links.get(game);
  return (
    <Dialog title={table} onClose={onClose} tall>
      {link && (
        <>
          <TableCode link={link} table={table} room="min(100%,300px,100dvh - 72px)" />
          <p className="help text-center">{text.codeHelp}</p>
          <LinkField label={text.tableLink} link={link} />
        </>
      )}
      {problem}
    </Dialog>
  );
}
