import { FileSpreadsheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { problemText } from "@/components/ui/problem-messages";
import { Progress } from "@/components/ui/progress";
import { defineMessages, type Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import { download } from "@/lib/platform/share";
import type { SaveError } from "@/lib/storage/games";
import type { CsvStyle } from "@/lib/transfer/spreadsheet/csv-write";
import { MAX_SPREADSHEET_BYTES } from "@/lib/transfer/spreadsheet/types";
import type { MadeCsv } from "./make-csv";

export const csvText = defineMessages({
  en: {
    game: "Download as CSV",
    history: "Download all games as CSV",
    hint: "For Excel and other spreadsheets",
    making: "Writing the file…",
    failed: "No file was made.",
    notLoaded: "This part of the app could not be fetched. Reload, and try again.",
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
    notLoaded: "Den här delen av appen gick inte att hämta. Ladda om och försök igen.",
    noGames: "Det finns inga partier att ladda ner än.",
    downloaded: (name) => `${name} har laddats ner.`,
    oneColumn: "Lägger Excel allt i en kolumn?",
    again: { ";": "Hämta för svenskt Excel", ",": "Hämta för engelskt Excel" },
    unreadable: (games) => `Skadade partier som inte kom med: ${games}. De finns i säkerhetskopian.`,
    tooLarge: "Filen är för stor för att importeras igen: använd en säkerhetskopia till det.",
  },
});

type Separator = CsvStyle["separator"];
type Stage =
  | { at: "making"; percent: number }
  | { at: "failed"; error: SaveError | null }
  | ({ at: "made"; separator: Separator } & MadeCsv);

/** Excel goes by the computer's region, and takes a semicolon wherever the comma is the decimal sign. */
function likelySeparator(language: Language): Separator {
  return language === "sv" || (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
}

/** Downloads one game as CSV, or the whole history without `gameId`. */
export function CsvMenuItem({ gameId }: { gameId?: string }): ReactNode {
  const text = useText(csvText);
  const problems = useText(problemText);
  const language = useLanguage();
  const [stage, setStage] = useState<Stage | null>(null);

  async function make(separator: Separator): Promise<void> {
    if (stage?.at === "making") return;
    const report = (done: number): void => setStage({ at: "making", percent: 100 * done });
    report(0);
    const maker = await import("./make-csv").catch(() => null);
    const made = await maker?.makeCsv(gameId, { language, separator }, report);
    if (!made?.ok) return setStage({ at: "failed", error: made?.error ?? null });
    if (made.value.file) download(made.value.file);
    setStage({ at: "made", separator, ...made.value });
  }

  function show(stage: Stage): ReactNode {
    if (stage.at === "making") return <Progress label={text.making} percent={stage.percent} />;
    if (stage.at === "failed") {
      return (
        <Notice tone="error">
          <b>{text.failed}</b> {stage.error ? problems.save(stage.error) : text.notLoaded}
        </Notice>
      );
    }
    const { file, unreadable } = stage;
    const other = stage.separator === ";" ? "," : ";";
    return (
      <Notice actions={file && <Button onClick={() => void make(other)}>{text.again[other]}</Button>}>
        {file ? text.downloaded(file.name) : text.noGames} {unreadable > 0 && <b>{text.unreadable(unreadable)}</b>}{" "}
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
        {stage && show(stage)}
      </div>
    </div>
  );
}
