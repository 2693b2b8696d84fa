import type { ReactNode } from "react";
import { useLanguage, useText } from "@/lib/i18n/use-text";
import type { Season } from "@/lib/records";
import { personOf } from "@/lib/stats/people";
import type { SeasonRow } from "@/lib/stats/league/season";
import type { SeasonOverview } from "@/lib/workers/statistics-jobs";
import { RankingRow, RankingTable } from "../ranking-table";
import { seasonText } from "./messages";
import { cellText, rankingText } from "../table-words";
import { columnsOf } from "./season-words";

export function SeasonTable({ season, table }: { season: Season; table: SeasonOverview }): ReactNode {
  const text = useText(seasonText);
  const language = useLanguage();
  const columns = columnsOf(table);
  const unranked = table.rows.filter(({ rank }) => rank === null);

  const line = (row: SeasonRow): ReactNode => (
    <RankingRow
      key={row.id}
      columns={columns}
      by={table.rankedBy}
      person={personOf(table.people, row.id)}
      rank={row.rank}
      href={`/players/?id=${row.id}`}
      figure={(column) => cellText(language, row, column)}
    />
  );

  return (
    <RankingTable columns={columns} by={table.rankedBy} words={text} caption={rankingText(language, table)}>
      <tbody>{table.rows.filter(({ rank }) => rank !== null).map(line)}</tbody>
      {unranked.length > 0 && (
        <tbody>
          <tr className="border-t border-line bg-paper">
            <th scope="rowgroup" colSpan={columns.length + 1} className="px-[10px] py-1 text-left text-xs text-muted">
              {text.tooFew(season.minGames)}
            </th>
          </tr>
          {unranked.map(line)}
        </tbody>
      )}
    </RankingTable>
  );
}
