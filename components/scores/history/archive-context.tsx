import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use, useSyncExternalStore } from "react";
import { historyText } from "@/components/history/messages";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { Progress } from "@/components/ui/progress";
import { commonText } from "@/lib/i18n/common";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { getOrInsert } from "@/lib/lists";
import { type Archive, storedArchive } from "@/lib/storage/archive";
import type { ExampleArchive } from "./example-archive";

export const ArchiveContext = createContext<Archive | ExampleArchive | null>(null);
const examples = new Map<Language, Promise<ExampleArchive>>();

export function useArchive(): Archive | ExampleArchive {
  const archive = use(ArchiveContext);
  if (!archive) throw new Error("useArchive needs WithArchive above it");
  return archive;
}

export function useIsExample(): boolean {
  return "games" in useArchive();
}

/** Shows how far the reading of a long history has come, and nothing once it is read. */
export function ReadingProgress(): ReactNode {
  const text = useText(historyText);
  const { complete } = useArchive();
  return !complete && <StoredProgress label={text.reading} />;
}

function StoredProgress({ label }: { label: string }): ReactNode {
  const share = useSyncExternalStore(storedArchive.subscribe, storedArchive.progress);
  return <Progress label={label} percent={100 * share} />;
}

interface WithArchiveProps {
  tab: "history" | "players";
  children: ReactNode;
}

function WithStored({ tab, children }: WithArchiveProps): ReactNode {
  const common = useText(commonText);
  const live = useSyncExternalStore(storedArchive.subscribe, storedArchive.get);
  if (live?.ok) return <ArchiveContext value={live.value}>{children}</ArchiveContext>;
  return (
    <Screen title={common[tab]} tab={tab} wide={tab === "players"}>
      <Loaded live={live}>{() => null}</Loaded>
    </Screen>
  );
}

function WithExample({ children }: WithArchiveProps): ReactNode {
  const language = useLanguage();
  const example = getOrInsert(examples, language, async () =>
    (await import("./example-archive")).exampleArchive(language),
  );
  return <ArchiveContext value={use(example)}>{children}</ArchiveContext>;
}

/** Gives its children the stored history or, with `?example=1`, one that never touches the storage. */
export function WithArchive(props: WithArchiveProps): ReactNode {
  return useSearchParams().get("example") ? <WithExample {...props} /> : <WithStored {...props} />;
}
