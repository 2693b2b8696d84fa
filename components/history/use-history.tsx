import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use, useSyncExternalStore } from "react";
import { statisticsText } from "@/components/features/history/messages";
import { UNDATED, useIsExample } from "@/components/features/history/navigation";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { Progress } from "@/components/ui/progress";
import { EVERYTHING } from "@/lib/format";
import { commonText } from "@/lib/i18n/common";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { getOrInsert } from "@/lib/lists";
import { useLocal } from "@/lib/platform/local-value";
import { eveningAt } from "@/lib/records";
import { shownGroup } from "@/lib/storage/queries/groups";
import { type GameHistory, historyIn, storedHistory } from "./stored-history";

const HistoryContext = createContext<GameHistory | null>(null);
const examples = new Map<Language, Promise<GameHistory>>();

export function useHistory(): GameHistory {
  const history = use(HistoryContext);
  if (!history) throw new Error("useHistory needs WithHistory above it");
  return history;
}

/** Shows how far the reading of a long history has come, and nothing once it is read. */
export function ReadingProgress(): ReactNode {
  return !useHistory().complete && <StoredProgress />;
}

function StoredProgress(): ReactNode {
  const text = useText(statisticsText);
  const share = useSyncExternalStore(storedHistory.subscribe, storedHistory.progress);
  return <Progress label={text.reading} percent={100 * share} />;
}

function WithStored({ children }: { children: ReactNode }): ReactNode {
  const common = useText(commonText);
  const live = useSyncExternalStore(storedHistory.subscribe, storedHistory.get);
  const shown = useLocal(shownGroup);
  const evening = useSearchParams().get("evening");
  // An evening's page opens whichever group is being shown.
  const scope = !evening || evening === UNDATED || eveningAt(evening).groupId === shown ? shown : EVERYTHING;
  if (live?.ok) return <HistoryContext value={historyIn(live.value, scope)}>{children}</HistoryContext>;
  return (
    <Screen title={common.history} tab="history">
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

function WithExample({ children }: { children: ReactNode }): ReactNode {
  const language = useLanguage();
  const example = getOrInsert(examples, language, async () => (await import("./example")).exampleIn(language));
  return <HistoryContext value={use(example)}>{children}</HistoryContext>;
}

export function WithHistory(props: { children: ReactNode }): ReactNode {
  return useIsExample() ? <WithExample {...props} /> : <WithStored {...props} />;
}
