"use client";

import { type ReactNode, startTransition, useEffect, useState } from "react";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useJob } from "@/components/ui/use-job";
import { useLive } from "@/components/ui/use-live";
import type { ImportSource, Receipt } from "@/lib/commands/import";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { StorageError } from "@/lib/storage/errors";
import { loadPlayers } from "@/lib/storage/players";
import type { Preview } from "@/lib/transfer/spreadsheet/preview";
import { MAX_SPREADSHEET_BYTES } from "@/lib/transfer/spreadsheet/types";
import { previewImport, wakeReader } from "@/lib/workers/spreadsheet";
import { Imported, LastImport } from "./imported";
import { importText } from "./messages";
import { ImportPreview } from "./preview";
import { type ReadError, refusalText } from "./refusal-messages";
import { SpreadsheetPicker } from "./spreadsheet-picker";

function Refusal({ error }: { error: ReadError | StorageError }): ReactNode {
  const refusals = useText(refusalText);
  const problems = useText(problemText);
  const ofStorage = "detail" in error || error.kind === "storage-full" || error.kind === "storage-outdated";
  return (
    <Notice tone="error">
      <b>{refusals.nothingImported}</b> {ofStorage ? problems.save(error) : refusals.why(error)}
    </Notice>
  );
}

export function ImportScreen(): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  const players = useLive(loadPlayers);
  const job = useJob();
  const [pasted, setPasted] = useState("");
  const [open, setOpen] = useState<{ source: ImportSource; preview: Preview } | null>(null);
  const [error, setError] = useState<ReadError | StorageError | null>(null);
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const progress = job.progress(text.reading);
  const status = progress || (error && <Refusal error={error} />);
  const step = open ? "preview" : receipt ? "imported" : "pick";

  useEffect(wakeReader, []);

  // The button that led to a step is gone with the last one, so the new step takes the focus.
  useEffect(() => {
    document.querySelector<HTMLElement>("[data-step-heading]")?.focus();
    scrollTo(0, 0);
  }, [step]);

  async function read(source: ImportSource): Promise<void> {
    setError(null);
    const result = await job.run((options) => previewImport(source, options));
    // As a transition, drawing the preview gives way to taps.
    if (result.ok) startTransition(() => setOpen({ source, preview: result.value }));
    else if (result.error.kind !== "cancelled") setError(result.error);
  }

  function pick(picked: File | string): void {
    const fileName = typeof picked === "string" ? undefined : picked.name;
    // One byte past the limit is enough for a refusal: a film chosen by mistake is never loaded.
    const start = new Blob([picked]).slice(0, MAX_SPREADSHEET_BYTES + 1);
    start.arrayBuffer().then(
      (buffer) => read({ bytes: new Uint8Array(buffer), fileName, language }),
      () => setError({ kind: "unreadable" }),
    );
  }

  function close(stored?: Receipt): void {
    job.cancel();
    setOpen(null);
    setError(null);
    setReceipt(stored ?? null);
    if (stored) setPasted("");
  }

  if (open && players?.ok) {
    return (
      <ImportPreview
        {...open}
        players={players.value}
        status={status}
        reading={Boolean(progress)}
        onRead={(source) => void read(source)}
        onClose={close}
      />
    );
  }
  return (
    <Screen title={text.title} back="/history/" retrace>
      <Loaded live={players}>
        {() =>
          receipt ? (
            <Imported receipt={receipt} onLeave={() => setReceipt(null)} />
          ) : (
            <SpreadsheetPicker pasted={pasted} onPaste={setPasted} onRead={pick} status={status}>
              <LastImport />
            </SpreadsheetPicker>
          )
        }
      </Loaded>
    </Screen>
  );
}
