import { type ReactNode, useCallback } from "react";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { optional } from "@/components/ui/on-demand";
import { useLive } from "@/components/ui/use-live";
import { useText } from "@/lib/i18n/use-text";
import { disputesIn, type OpenGame } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { hasUnsentEntries } from "@/lib/storage/queries/room-state";
import { unsettledAtTable } from "@/lib/storage/queries/table-game";
import type { Share } from "@/lib/storage/rooms";
import { liveText } from "./messages";
import { useSession } from "./use-session";

const UnsentDeals = optional(async () => (await import("./unsent-deals")).UnsentDeals);

interface TableNoticeProps extends OpenGame {
  seats: Seat[];
  share: Share | null;
  /** Whether the screen is Big totals, which has no other mark for a dispute. */
  screen?: boolean;
}

function Row({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="status" data-notice className="mb-[4px] flex min-h-[40px] shrink-0">
      <div data-compact className="flex min-w-0 flex-1">
        {children}
      </div>
    </div>
  );
}

function Stranded({ game, state, seats, share }: TableNoticeProps & { share: Share }): ReactNode {
  const { stage } = useSession(share.room).room ?? {};
  const isOver = stage === "closed" || stage === "expired";
  const unsent = useLive(
    useCallback(
      async (db: Database) => isOver && (await hasUnsentEntries(db, share.room, game.id)),
      [isOver, share.room, game.id],
    ),
  );
  return (
    unsent?.ok &&
    unsent.value && (
      <Row>
        <UnsentDeals open={{ game, state }} seats={seats} />
      </Row>
    )
  );
}

/** What keeps a table from being as this screen shows it: an earlier game, a dispute, or deals that were never sent. */
export function TableNotice(props: TableNoticeProps): ReactNode {
  const text = useText(liveText);
  const { game, state, share, screen = false } = props;
  const live = useLive(useCallback((db: Database) => unsettledAtTable(db, game.id), [game.id]));
  const earlier = live?.ok ? live.value : null;
  const disputed = screen && disputesIn(state) > 0;
  if (!earlier && !disputed) return share && !screen && <Stranded {...props} share={share} />;
  const way = <LinkButton href={`/game/?id=${earlier?.id ?? game.id}`}>{text.toGame}</LinkButton>;
  return (
    <Row>
      <Notice tone="warning" actions={way}>
        {earlier ? text.earlier[earlier.why] : text.disputedTotals}
      </Notice>
    </Row>
  );
}
