import clsx from "clsx";
import { CircleOff, CloudOff, type LucideIcon, Radio, RefreshCw, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLanguage } from "@/lib/i18n/use-text";
import { useLocal } from "@/lib/platform/local-value";
import { phoneName, thisPhone } from "@/lib/platform/phone";
import type { OpenGame } from "@/lib/protocol";
import type { Seat } from "@/lib/records";
import type { Share } from "@/lib/storage/rooms";
import { sessionOf, type SessionView } from "@/lib/sync/session";
import { liveText } from "./messages";
import { type News, newsBetween, type Sheet } from "./news";
import { type Presence, useCompanyWords, useSession } from "./use-session";

type LiveState = keyof (typeof liveText)["en"]["mark"];

const ICONS: Record<LiveState, LucideIcon> = {
  live: Radio,
  "catching-up": RefreshCw,
  offline: CloudOff,
  refused: TriangleAlert,
  closed: CircleOff,
  expired: CircleOff,
};
const NEWS_MS = { usual: 3000, other: 12_000 };
const LONGEST_NAME = 40;

function liveStateOf({ room, status, sending }: SessionView): LiveState {
  if (room?.stage === "closed" || room?.stage === "expired") return room.stage;
  if (status.kind !== "live") return status.kind;
  return sending || room?.awaited ? "catching-up" : "live";
}

/** What another phone last did, for a while. */
function useNews(open: OpenGame, seats: readonly Seat[]): News | null {
  const language = useLanguage();
  const [told, setTold] = useState<Sheet & { news: News | null }>({ state: open.state, seats, news: null });
  const { news } = told;
  if (told.state.head !== open.state.head) {
    setTold({ state: open.state, seats, news: newsBetween(language, told, { ...open, seats }, thisPhone()) });
  }
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => setTold((old) => ({ ...old, news: null })), NEWS_MS[news.usual ? "usual" : "other"]);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

interface LiveMarkProps extends OpenGame {
  seats: readonly Seat[];
  share: Share;
  /** Whether the screen is Big totals. */
  screen?: boolean;
}

/** One line, always as high, on how the table is connected, who is there and what they did. It keeps this tab connected. */
export function LiveMark({ game, state, seats, share, screen = false }: LiveMarkProps): ReactNode {
  const text = liveText[useLanguage()];
  const { company: everyone, ...view } = useSession(share.room);
  const shown = share.group ? game.id : undefined;
  const company = everyone.filter((other) => other.game === shown);
  const news = useNews({ game, state }, seats);
  const name = useLocal(phoneName).slice(0, LONGEST_NAME);
  useEffect(() => {
    sessionOf(share.room).announce({ phone: thisPhone(), name, screen, game: shown } satisfies Presence);
    // The room is followed on every screen, but only a phone that shows the game counts as being there.
    return () => sessionOf(share.room).announce({});
  }, [share.room, name, screen, shown]);

  const standing = liveStateOf(view);
  const Icon = ICONS[standing];
  const others = useCompanyWords(company);
  const details: Partial<Record<LiveState, string | false>> = {
    live: others || (share.group ? text.inGroup : text.alone),
    offline: !share.watching && text.savedHere,
    refused: !screen && (share.group ? text.seeGroup : text.seeMenu),
    closed: share.group ? text.seeGroup : false,
  };
  const detail = [share.watching && !screen && text.watching, details[standing]].filter(Boolean).join(" · ");

  return (
    <aside
      aria-label={text.table}
      data-live={standing}
      className="flex h-full min-w-0 items-center gap-[0.4em] px-[4px] whitespace-nowrap text-muted @max-[17rem]:flex-wrap @max-[17rem]:*:wrap-anywhere @max-[17rem]:*:whitespace-normal"
    >
      <Icon className={clsx("size-[1.15em] shrink-0", standing === "live" ? "text-good" : "text-gold")} />
      <b role="status" className={clsx("font-semibold", news && !news.usual && standing === "live" && "sr-only")}>
        {text.mark[standing]}
      </b>
      <span className="min-w-0 truncate empty:hidden">
        {news ? news.usual && `· ${news.text}` : detail && `· ${detail}`}
      </span>
      <b
        role="status"
        className="min-w-0 truncate rounded-full bg-gold-wash px-[0.7em] font-semibold text-ink empty:px-0"
      >
        {news && !news.usual && news.text}
      </b>
    </aside>
  );
}
