import { FileSpreadsheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { useGiveFile } from "@/components/ui/use-give-file";
import { useJob } from "@/components/ui/use-job";
import { defineMessages, type Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { CsvStyle } from "@/lib/transfer/spreadsheet/own-csv/write";
import { MAX_SPREADSHEET_BYTES } from "@/lib/transfer/spreadsheet/types";
import { exportCsv } from "@/lib/workers/spreadsheet";

type Separator = CsvStyle["separator"];
type Outcome = Awaited<ReturnType<typeof exportCsv>> & { separator: Separator };

/** Excel goes by the computer's region, and takes a semicolon wherever the comma is the decimal sign. */
export function likelySeparator(language: Language): Separator {
  return language === "sv" || (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
}

/** Downloads one game as CSV, or the whole history without `gameId`. */
export function CsvMenuItem({ gameId }: { gameId?: string }): ReactNode {
  const text = useText(csvText);
  const problems = useText(problemText);
  const language = useLanguage();
  const job = useJob();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const { give, forget, given, notice } = useGiveFile();
  const progress = job.progress(text.making);

  async function make(separator: Separator): Promise<void> {
    if (progress) return;
    setOutcome(null);
    forget();
    const made = await job.run((options) => exportCsv(gameId, { language, separator }, options));
    if (made.ok && made.value.file) give(made.value.file);
    if (made.ok || made.error.kind !== "cancelled") setOutcome({ ...made, separator });
  }

  function show(made: Outcome): ReactNode {
    if (!made.ok) {
      return (
        <Notice tone="error">
          <b>{text.failed}</b> {problems.save(made.error)}
        </Notice>
      );
    }
    const { file, unreadable } = made.value;
    if (file && !given) return notice;
    const other = made.separator === ";" ? "," : ";";
    return (
      <Notice actions={file && <Button onClick={() => void make(other)}>{text.again[other]}</Button>}>
        {file ? (given?.shared ?? text.downloaded(file.name)) : text.noGames}{" "}
        {unreadable > 0 && <b>{text.unreadable(unreadable)}</b>}{" "}
        {file && file.size > MAX_SPREADSHEET_BYTES && <b>{text.tooLarge}</b>} {file && text.oneColumn}
      </Notice>
    );
  }

  return (
    <div>
      <MenuItem
        icon={FileSpreadsheet}
        label={gameId === undefined ? text.history : text.game}
        hint={text.hint}
        onClick={() => void make(likelySeparator(language))}
      />
      <div aria-live="polite" className="not-empty:px-[10px] not-empty:pb-[10px]">
        {progress || (outcome && show(outcome))}
      </div>
    </div>
  );
}

const csvText = defineMessages({
  en: {
    game: "Download as CSV",
    history: "Download all games as CSV",
    hint: "For Excel and other spreadsheets",
    making: "Writing the file…",
    failed: "No file was made.",
    noGames: "There are no games to download yet.",
    downloaded: (name: string) => `Downloaded ${name}.`,
    oneColumn: "Does Excel put everything in one column?",
    again: { ";": "Get it for Swedish Excel", ",": "Get it for English Excel" },
    unreadable: (games: number) => `Damaged games left out: ${games}. A backup holds them.`,
    tooLarge: "It is too large to import again: use a backup for that.",
  },
  sv: {
    game: "Ladda ner som CSV",
    history: "Ladda ner alla partier som CSV",
    hint: "För Excel och andra kalkylprogram",
    making: "Skriver filen…",
    failed: "Ingen fil skapades.",
    noGames: "Det finns inga partier att ladda ner än.",
    downloaded: (name) => `${name} har laddats ner.`,
    oneColumn: "Lägger Excel allt i en kolumn?",
    again: { ";": "Hämta för svenskt Excel", ",": "Hämta för engelskt Excel" },
    unreadable: (games) => `Skadade partier som inte kom med: ${games}. De finns i säkerhetskopian.`,
    tooLarge: "Filen är för stor för att importeras igen: använd en säkerhetskopia till det.",
  },
});
