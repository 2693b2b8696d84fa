import clsx from "clsx";
import { CalendarDays, ChevronDown, Dices, Ellipsis, ExternalLink, Printer } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { resultWords } from "@/components/scores/result-words";
import { Described, Segmented } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MENU_ITEM, MenuItem } from "@/components/ui/menu";
import { useLive } from "@/components/ui/use-live";
import { nightOf } from "@/lib/dates";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { OpenGame } from "@/lib/protocol";
import { eveningKey, type Seat } from "@/lib/records";
import type { Database } from "@/lib/storage/database";
import { loadEveningOutline } from "@/lib/storage/queries/evenings";
import { bgStatsLink } from "@/lib/transfer/link/bg-stats";
import { CsvMenuItem } from "./csv-menu-item";
import { LinkPane } from "./link-pane";
import { shareText } from "./messages";
import { type PaneProps, ResultPane } from "./result-pane";

function OtherWays({ open, seats, words }: PaneProps): ReactNode {
  const text = useText(shareText);
  const { game, state } = open;
  const night = eveningKey({ ...game, night: nightOf(game) });
  const live = useLive(useCallback((db: Database) => loadEveningOutline(db, night), [night]));
  const evening = live?.ok ? live.value : null;
  const [more, setMore] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (more) menu.current?.scrollIntoView({ block: "nearest" });
  }, [more]);
  return (
    <div ref={menu} className="scroll-mb-4">
      <Menu>
        <MenuItem icon={Printer} label={text.print} href={`/print/?game=${game.id}`} />
        {evening && evening.summaries.length > 1 && (
          <MenuItem icon={CalendarDays} label={text.printEvening} href={`/print/?evening=${night}`} />
        )}
        <button type="button" aria-expanded={more} onClick={() => setMore(!more)} className={MENU_ITEM}>
          <Ellipsis className="size-[20px] shrink-0 text-muted" />
          <Described label={text.more} />
          <ChevronDown className={clsx("size-[18px] shrink-0 text-muted", more && "rotate-180")} />
        </button>
        {more && <CsvMenuItem gameId={game.id} />}
        {more && state.status === "finished" && night !== null && (
          <a
            href={bgStatsLink(open, seats, {
              location: evening?.place ?? "",
              comments: [words.facts, words.others].filter(Boolean).join("\n"),
            })}
            target="_blank"
            rel="noreferrer"
            className={MENU_ITEM}
          >
            <Dices className="size-[20px] shrink-0 text-muted" />
            <Described label={text.bgStats} hint={text.bgStatsHint} />
            <ExternalLink className="size-[18px] shrink-0 text-muted" />
          </a>
        )}
      </Menu>
    </div>
  );
}

interface ShareDialogProps {
  open: OpenGame;
  seats: Seat[];
  onClose: () => void;
}

/** Every way out for one game. A game in progress opens on its link, since it is most likely changing phones. */
export function ShareDialog({ open: { game, state }, seats, onClose }: ShareDialogProps): ReactNode {
  const language = useLanguage();
  const text = useText(shareText);
  const [pane, setPane] = useState<"result" | "link">(state.status === "playing" ? "link" : "result");
  // The picture is drawn again whenever these change.
  const open = useMemo(() => ({ game, state }), [game, state]);
  const words = useMemo(() => resultWords(language, open, seats), [language, open, seats]);
  const props = { open, seats, words };
  const options = (["result", "link"] as const).map((value) => ({ value, label: text[value] }));
  return (
    <Dialog title={text.title} onClose={onClose} tall>
      <Segmented label={text.what} hideLabel options={options} value={pane} onChange={setPane} />
      {pane === "result" ? <ResultPane {...props} /> : <LinkPane {...props} />}
      <OtherWays {...props} />
    </Dialog>
  );
}
