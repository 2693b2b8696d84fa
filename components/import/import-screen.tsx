"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Progress } from "@/components/ui/progress";
import { useLive } from "@/components/ui/use-live";
import type { Receipt } from "@/lib/commands/import";
import { useText } from "@/lib/i18n/use-text";
import { loadPlayers } from "@/lib/storage/players";
import { Imported, LastImport } from "./imported";
import { importText } from "./messages";
import { Preview } from "./preview";
import { refusalText } from "./refusal-messages";
import { SpreadsheetPicker } from "./spreadsheet-picker";
import { type SheetReader, useSheet } from "./use-sheet";

function ReaderStatus({ progress, error }: Pick<SheetReader, "progress" | "error">): ReactNode {
  const text = useText(importText);
  const errors = useText(refusalText);
  const problems = useText(problemText);
  if (progress !== null) return <Progress label={text.reading} percent={progress} />;
  if (!error) return null;
  const ofStorage = "detail" in error || error.kind === "storage-full" || error.kind === "storage-outdated";
  return (
    <Notice tone="error">
      <b>{errors.nothingImported}</b> {ofStorage ? problems.save(error) : errors.why(error)}
    </Notice>
  );
}

export function ImportScreen(): ReactNode {
  const text = useText(importText);
  const players = useLive(loadPlayers);
  const reader = useSheet();
  const [pasted, setPasted] = useState("");
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const status = <ReaderStatus progress={reader.progress} error={reader.error} />;
  const step = reader.open ? "preview" : receipt ? "imported" : "pick";

  // The button that led to a step is gone with the last one, so the new step takes the focus.
  useEffect(() => {
    document.querySelector<HTMLElement>("[data-step-heading]")?.focus();
    scrollTo(0, 0);
  }, [step]);

  function finish(stored: Receipt): void {
    reader.close();
    setPasted("");
    setReceipt(stored);
  }

  if (reader.open && players?.ok) {
    return <Preview open={reader.open} reader={reader} players={players.value} status={status} onImported={finish} />;
  }
  return (
    <Screen title={text.title} back="/history/" retrace>
      <Loaded live={players}>
        {() =>
          receipt ? (
            <Imported receipt={receipt} onLeave={() => setReceipt(null)} />
          ) : (
            <SpreadsheetPicker pasted={pasted} onPaste={setPasted} onRead={reader.read} status={status}>
              <LastImport />
            </SpreadsheetPicker>
          )
        }
      </Loaded>
    </Screen>
  );
}
