import { FileSpreadsheet, Printer } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { flushSync } from "react-dom";
import { likelySeparator } from "@/components/features/share/csv-menu-item";
import { SharePicture } from "@/components/features/share/picture";
import { standingsPicture } from "@/components/features/share/result-picture";
import { ButtonRow, useSending } from "@/components/features/share/use-sending";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { commonText } from "@/lib/i18n/common";
import type { Language } from "@/lib/i18n/language";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Season } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import { figuresCsv } from "@/lib/transfer/spreadsheet/own-csv/figures";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { leagueText } from "../league-messages";
import { seasonText } from "./messages";
import { cellText, columnsOf, datesText, summaryOf } from "./season-words";

/** Safari refuses a much larger canvas. */
const MOST_PICTURED = 100;

function fileName({ dates }: Season, extension: string): string {
  return `svarta-maja-${dates.from}-${dates.to}.${extension}`;
}

function csvOf(language: Language, season: Season, { rows, people }: SeasonOverview): File {
  const text = seasonText[language];
  const columns = columnsOf(season);
  const cells = [
    [text.place, leagueText[language].player, ...columns.map((column) => text.columns[column])],
    ...rows.map((row) => [row.rank ?? "", personOf(people, row.id).name, ...columns.map((column) => row[column])]),
  ];
  return new File([figuresCsv(cells, likelySeparator(language))], fileName(season, "csv"), { type: "text/csv" });
}

function pictureOf(language: Language, season: Season, table: SeasonOverview): Promise<Blob | null> {
  const text = seasonText[language];
  const standings = table.rows.slice(0, MOST_PICTURED).map((row) => ({
    seat: personOf(table.people, row.id),
    rank: row.rank ?? "–",
    total: cellText(language, row, table.rankedBy),
    won: row.rank === 1,
    feat: [
      commonText[language].games(row.games),
      text.winsOf(cellText(language, row, "wins")),
      text.placeAverage(cellText(language, row, "averagePlace")),
    ].join(" · "),
  }));
  const { facts } = summaryOf(language, table, false);
  return standingsPicture({ headline: season.name, day: datesText(language, season), facts, standings });
}

interface ShareSeasonProps {
  season: Season;
  table: SeasonOverview;
  onClose: () => void;
}

export function ShareSeason({ season, table, onClose }: ShareSeasonProps): ReactNode {
  const text = useText(seasonText);
  const language = useLanguage();
  const { sendFile, outcome } = useSending();
  const draw = useCallback(() => pictureOf(language, season, table), [language, season, table]);

  function printTable(): void {
    // It is the page behind the dialog that goes on paper.
    flushSync(onClose);
    print();
  }

  return (
    <Dialog title={text.share} onClose={onClose}>
      <SharePicture
        draw={draw}
        fileName={fileName(season, "png")}
        alt={`${text.table}: ${season.name}`}
        undrawn={text.noPicture}
        onSend={sendFile}
      >
        <ButtonRow>
          <Button icon={Printer} onClick={printTable}>
            {text.print}
          </Button>
          <Button icon={FileSpreadsheet} onClick={() => sendFile(csvOf(language, season, table), "download")}>
            {text.csv}
          </Button>
        </ButtonRow>
      </SharePicture>
      {outcome}
    </Dialog>
  );
}
