import { FileSpreadsheet, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { likelySeparator } from "@/components/features/share/csv-menu-item";
import { ButtonRow, useSending } from "@/components/features/share/use-sending";
import { Button } from "@/components/ui/button";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Season } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import { figuresCsv } from "@/lib/transfer/spreadsheet/own-csv/figures";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { leagueText } from "../league-messages";
import { shownNumber } from "../table-words";
import { seasonText } from "./messages";
import { columnsOf } from "./season-words";

function csvOf(language: Language, { dates }: Season, table: SeasonOverview): File {
  const text = seasonText[language];
  const columns = columnsOf(table);
  const cells = [
    [text.place, leagueText[language].player, ...columns.map((column) => text.columns[column])],
    ...table.rows.map((row) => [
      row.rank ?? "",
      personOf(table.people, row.id).name,
      ...columns.map((column) => shownNumber(row, column)),
    ]),
  ];
  const name = `svarta-maja-${dates.from}-${dates.to}.csv`;
  return new File([figuresCsv(cells, likelySeparator(language))], name, { type: "text/csv" });
}

interface PrintOrDownloadProps {
  season: Season;
  table: SeasonOverview;
  onClose: () => void;
}

export function PrintOrDownload({ season, table, onClose }: PrintOrDownloadProps): ReactNode {
  const text = useText(seasonText);
  const language = useLanguage();
  const { sendFile, outcome } = useSending();

  function printTable(): void {
    // It is the page behind the dialog that goes on paper.
    flushSync(onClose);
    print();
  }

  return (
    <>
      <ButtonRow>
        <Button icon={Printer} onClick={printTable}>
          {text.print}
        </Button>
        <Button icon={FileSpreadsheet} onClick={() => sendFile(csvOf(language, season, table), "download")}>
          {text.csv}
        </Button>
      </ButtonRow>
      {outcome}
    </>
  );
}
