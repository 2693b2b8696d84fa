"use client";

import { type ReactNode, startTransition, useEffect, useEffectEvent, useRef, useState } from "react";
import { Screen } from "@/components/shell/screen";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useJob } from "@/components/ui/use-job";
import { useLive } from "@/components/ui/use-live";
import type { ImportSource, Receipt } from "@/lib/commands/files/import";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { useHandedFile } from "@/lib/platform/handed-file";
import type { StorageError } from "@/lib/storage/errors";
import { loadPlayers } from "@/lib/storage/queries/players";
import { type Answers, MAX_SPREADSHEET_BYTES, type Question } from "@/lib/transfer/spreadsheet/types";
import { type Encoding, ENCODINGS } from "@/lib/transfer/text";
import { packFile, previewImport, wakeReader } from "@/lib/workers/spreadsheet";
import { EncodingChoice } from "./grid";
import { Imported, LastImport } from "./imported";
import { forgetPreview, keep, kept, knownRoles, rememberRoles, wasReloaded } from "./kept";
import { importText } from "./messages";
import { ImportPreview } from "./preview";
import type { Opened } from "./questions";
import { type ReadError, refusalText } from "./refusal-messages";
import { SpreadsheetPicker } from "./spreadsheet-picker";

/** `text` is what was pasted, where that is short enough to edit. */
type Source = ImportSource & { text?: string };

const MOST_EDITED = 100_000;
const TYPING_PAUSE_MS = 300;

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

/** Text in an encoding that was not detected looks like no text, or like no scores. */
function mayBeEncoding(error: ReadError | StorageError): boolean {
  return error.kind === "no-scores" || (error.kind === "other-format" && error.format === "binary");
}

export function ImportScreen(): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  const players = useLive(loadPlayers);
  const job = useJob();
  const [pasted, setPasted] = useState("");
  // The text that the preview shows the games of. What has been typed since must not be imported as those.
  const [shown, setShown] = useState<string | null>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [open, setOpen] = useState<Opened | null>(null);
  // Answers that come faster than the readings must build on each other.
  const latest = useRef<Source>(null);
  const [error, setError] = useState<ReadError | StorageError | null>(null);
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const [encoding, setEncoding] = useState<Encoding>("utf-8");
  const progress = job.progress(text.reading);
  const status =
    progress ||
    (error && (
      <>
        <Refusal error={error} />
        {!open && mayBeEncoding(error) && <EncodingChoice encoding={encoding} onAnswer={answer} />}
      </>
    ));
  const step = open ? "preview" : receipt ? "imported" : "pick";

  // The button that led to a step is gone with the last one, so the new step takes the focus.
  useEffect(() => {
    document.querySelector<HTMLElement>("[data-step-heading]")?.focus();
    scrollTo(0, 0);
  }, [step]);

  /** Resolves to whether the file could be shown. A question that has been answered stays, with its answer. */
  async function read(source: Source, before: readonly Question[] = []): Promise<boolean> {
    setError(null);
    latest.current = source;
    setEncoding(ENCODINGS.find((each) => each === source.answers?.encoding) ?? "utf-8");
    const result = await job.run((options) => previewImport(source, options));
    if (!result.ok && result.error.kind !== "cancelled") setError(result.error);
    if (!result.ok || latest.current !== source) return false;
    const { questions } = result.value;
    const stays = before.filter(({ id }) => source.answers?.[id] ?? questions.some((question) => question.id === id));
    const asked = [...new Map([...stays, ...questions].map((question) => [question.id, question])).values()];
    keep("reading", { source: { ...source, bytes: undefined, again: false }, asked });
    // As a transition, drawing the preview gives way to taps.
    startTransition(() => {
      setOpen({ source, preview: result.value, asked });
      setShown(source.text ?? null);
    });
    return true;
  }

  function readAgain(change: (source: ImportSource) => Partial<ImportSource>): void {
    if (latest.current) void read({ ...latest.current, ...change(latest.current), again: true }, open?.asked);
  }

  function answer(answers: Answers): void {
    rememberRoles(answers);
    readAgain((source) => ({ answers: { ...source.answers, ...answers } }));
  }

  async function readNew(
    file: Pick<Source, "fileName" | "text" | "rules" | "again"> & { bytes: Uint8Array },
  ): Promise<void> {
    if (!file.again) forgetPreview();
    const packed = (await read({ ...file, language, answers: knownRoles.get() })) && (await packFile(file.bytes));
    if (packed && packed.ok && latest.current?.bytes === file.bytes) keep("file", packed.value);
  }

  /** Answers go by the rows' numbers, which an edit can move, so the questions are asked anew. */
  function edit(typed: string): void {
    setPasted(typed);
    clearTimeout(typing.current);
    const file = { bytes: new TextEncoder().encode(typed), text: typed, rules: latest.current?.rules, again: true };
    typing.current = setTimeout(() => void readNew(file), TYPING_PAUSE_MS);
  }

  const begin = useEffectEvent(() => {
    const [bytes, reading] = wasReloaded() ? [kept<string>("file"), kept<Opened & { source: Source }>("reading")] : [];
    if (reading?.source.text) setPasted(reading.source.text);
    if (bytes && reading) void read({ ...reading.source, bytes }, reading.asked);
    else wakeReader();
  });
  useEffect(() => void Promise.resolve().then(begin), []);

  function pick(picked: File | string): void {
    const fileName = typeof picked === "string" ? undefined : picked.name;
    const typed = typeof picked === "string" && picked.length <= MOST_EDITED ? picked : undefined;
    // One byte past the limit is enough for a refusal: a film chosen by mistake is never loaded.
    const start = new Blob([picked]).slice(0, MAX_SPREADSHEET_BYTES + 1);
    start.arrayBuffer().then(
      (buffer) => readNew({ bytes: new Uint8Array(buffer), fileName, text: typed }),
      () => setError({ kind: "unreadable" }),
    );
  }

  useHandedFile("/import/", pick);

  function close(stored?: Receipt): void {
    job.cancel();
    clearTimeout(typing.current);
    latest.current = null;
    forgetPreview();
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
        reading={Boolean(progress) || (shown !== null && shown !== pasted)}
        pasted={shown === null ? null : pasted}
        onEdit={edit}
        onAnswer={answer}
        onRules={(rules) => readAgain(() => ({ rules }))}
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
