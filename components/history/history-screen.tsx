import { Ellipsis, FileUp, Printer, ShieldCheck, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { AddResultButton } from "@/components/features/add-result/open-result";
import { ShownGroupPicker } from "@/components/features/groups/group-picker";
import { statisticsText } from "@/components/features/history/messages";
import { useIsExample } from "@/components/features/history/navigation";
import { NothingYet, Unreadable } from "@/components/features/history/notices";
import { CopiesButton, RepeatNotice } from "@/components/features/repeats/repeat-notice";
import { CsvMenuItem } from "@/components/features/share/csv-menu-item";
import { StatisticsScreen } from "@/components/shell/statistics-screen";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MenuItem } from "@/components/ui/menu";
import { commonText } from "@/lib/i18n/common";
import { figureText } from "@/lib/i18n/figures";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { sum } from "@/lib/lists";
import { filterEvenings } from "@/lib/stats/filter";
import { EveningList } from "./evening-list";
import { Filters, useFilter } from "./filters";
import { historyText } from "./messages";
import { ReadingProgress, useHistory } from "./use-history";

function ImportExportMenu(): ReactNode {
  const text = useText(historyText);
  const shared = useText(statisticsText);
  const { evenings } = useHistory();
  const [open, setOpen] = useState(false);
  return (
    <>
      <AddResultButton />
      <IconButton icon={Ellipsis} label={text.more} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={text.more} onClose={() => setOpen(false)}>
          <Menu>
            <MenuItem icon={FileUp} label={shared.importSheet} href="/import/" />
            {evenings.length > 0 && <CsvMenuItem />}
            <MenuItem icon={Printer} label={text.blankSheet} href="/print/" />
            <MenuItem icon={ShieldCheck} label={text.deleted} href="/settings/" />
          </Menu>
        </Dialog>
      )}
    </>
  );
}

function Evenings(): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const figures = useText(figureText);
  const shared = useText(statisticsText);
  const filtering = useFilter();
  const { filter } = filtering;
  const history = useHistory();
  const example = useIsExample();
  const swedish = useLanguage() === "sv";
  const found = useMemo(() => filterEvenings(history.evenings, filter, history, swedish), [history, filter, swedish]);
  const nights = found.filter(({ night }) => night !== null).length;
  const games = sum(found.map((evening) => evening.found.length));
  return (
    <div className="grid grid-cols-1 items-start gap-x-5 lg:grid-cols-[15rem_minmax(0,1fr)]">
      <div className="top-4 lg:sticky">
        <Filters {...filtering} />
        <div className="flex min-h-[44px] flex-wrap items-center justify-between pl-1">
          <p role="status" className="text-sm text-muted">
            {history.complete
              ? [nights > 0 && figures.evenings(nights), common.games(games)].filter(Boolean).join(" · ")
              : shared.reading}
          </p>
          {!example && <CopiesButton />}
          {Object.values(filter).some(Boolean) && (
            <Button look="quiet" icon={X} className="-mr-[8px]" onClick={filtering.clear}>
              {text.clear}
            </Button>
          )}
        </div>
      </div>
      <div>
        {found.length > 0 && <EveningList evenings={found} />}
        {found.length === 0 && history.complete && (
          <EmptyState title={text.nothingFound} text={text.nothingFoundHelp} />
        )}
        <ReadingProgress />
      </div>
    </div>
  );
}

export function HistoryScreen(): ReactNode {
  const text = useText(historyText);
  const common = useText(commonText);
  const { evenings, complete, unreadable } = useHistory();
  const example = useIsExample();
  return (
    <StatisticsScreen
      title={common.history}
      tab="history"
      actions={!example && <ImportExportMenu />}
      wide={(evenings.length > 0 || !complete) && "full"}
    >
      {!example && <ShownGroupPicker />}
      <Unreadable games={unreadable} />
      {!example && <RepeatNotice />}
      {evenings.length > 0 ? (
        <Evenings />
      ) : complete ? (
        <NothingYet tab="history" title={text.empty} text={text.emptyHelp} />
      ) : (
        <ReadingProgress />
      )}
    </StatisticsScreen>
  );
}
