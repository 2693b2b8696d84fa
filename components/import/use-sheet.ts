import { startTransition, useRef, useState } from "react";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { breather } from "@/lib/platform/breather";
import { pause } from "@/lib/platform/pause";
import { localDateTime } from "@/lib/protocol";
import { fail, ok, type Result } from "@/lib/result";
import type { StorageError } from "@/lib/storage/errors";
import { scanHistory } from "@/lib/storage/scan-history";
import { type People, peopleIn } from "@/lib/transfer/spreadsheet/records";
import { findRepeats, type Print, printOf } from "@/lib/transfer/spreadsheet/repeats";
import { MAX_SPREADSHEET_BYTES, type Sheet, type SpreadsheetHints } from "@/lib/transfer/spreadsheet/types";
import type { ReadError } from "./refusal-messages";

/** What the person has said of the spreadsheet. */
export type Said = Pick<SpreadsheetHints, "rules" | "answers">;

interface Source {
  /** Null for pasted cells. */
  name: string | null;
  bytes: Uint8Array;
  stored: Print[];
  guestName: (seat: number) => string;
}

export interface OpenSheet extends Source {
  sheet: Sheet;
  said: Said;
  today: string;
  /** For each game, the one that it repeats. */
  repeats: (Print | null)[];
  people: People;
}

export interface SheetReader {
  open: OpenSheet | null;
  /** In per cent, while a spreadsheet is being read. */
  progress: number | null;
  error: ReadError | StorageError | null;
  read: (source: File | string) => void;
  readAgain: (said: Said) => void;
  close: () => void;
}

type Opened = Promise<Result<OpenSheet, ReadError | StorageError>>;

/** `stored` is looked up only once the file has proved to be a spreadsheet, so that a refusal is quick. */
async function openSheet(
  source: Omit<Source, "stored"> & Partial<Source>,
  said: Said,
  report: (done: number) => void,
): Opened {
  const { readSheet } = await import("@/lib/transfer/spreadsheet/read-sheet");
  const today = localDateTime(Date.now()).date;
  const breathe = breather((done) => report(done * 0.5));
  const sheet = await readSheet(source.bytes, { ...said, today, fileName: source.name ?? "", breathe });
  if (!sheet.ok) return sheet;
  const stored = source.stored ?? [];
  if (!source.stored) {
    const scanned = await scanHistory(
      (open) => stored.push(printOf(open)),
      (done) => report(0.5 + done * 0.45),
    );
    if (!scanned.ok) return scanned;
  }
  const repeats = await findRepeats(
    stored,
    sheet.value.games,
    breather(() => report(0.95)),
  );
  // A task of its own, apart from drawing the preview.
  await pause();
  const people = peopleIn(sheet.value.games, source.guestName);
  await pause();
  return ok({ ...source, stored, sheet: sheet.value, said, today, repeats, people });
}

export function useSheet(): SheetReader {
  const [open, setOpen] = useState<OpenSheet | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState<SheetReader["error"]>(null);
  const latest = useRef(0);
  const guestName = useText(commonText).guest;

  function run(work: (report: (done: number) => void) => Opened): void {
    const turn = ++latest.current;
    setError(null);
    setProgress(0);
    void work((done) => turn === latest.current && setProgress(Math.round(100 * done)))
      .catch(() => fail({ kind: "unreadable" }))
      .then((result) => {
        if (turn !== latest.current) return;
        // React then draws a long preview in slices.
        startTransition(() => {
          setProgress(null);
          if (result.ok) setOpen(result.value);
          else setError(result.error);
        });
      });
  }

  return {
    open,
    progress,
    error,
    read: (source) =>
      run(async (report) => {
        // One byte past the limit is enough for a refusal: a film chosen by mistake is never loaded.
        const bytes = new Uint8Array(await new Blob([source]).slice(0, MAX_SPREADSHEET_BYTES + 1).arrayBuffer());
        return openSheet({ name: typeof source === "string" ? null : source.name, bytes, guestName }, {}, report);
      }),
    readAgain(said) {
      if (open) run((report) => openSheet(open, said, report));
    },
    close() {
      latest.current += 1;
      setOpen(null);
      setProgress(null);
      setError(null);
    },
  };
}
