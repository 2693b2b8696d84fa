import type { Poster } from "@/components/features/share/pictures/poster";
import { figureText } from "@/lib/i18n/figures";
import type { Language } from "@/lib/i18n/language";
import type { Seat } from "@/lib/records";
import type { Career } from "@/lib/stats/league/career";
import type { Table, TableRow } from "@/lib/stats/league/table";
import { leagueText } from "../league-messages";
import { playerText } from "./player-messages";
import { seasonText } from "../seasons/messages";
import { cellText, type Column } from "../table-words";

interface CardFacts {
  person: Seat;
  row: TableRow;
  career: Career;
  table: Table;
  about: string;
}

export function playerCard(language: Language, { person, row, career, table, about }: CardFacts): Poster {
  const [text, figures] = [playerText[language], figureText[language]];
  const ranked = table.rows.filter(({ rank }) => rank !== null).length;
  const columns = new Set<Column>(["games", "wins", "averagePlace", table.rankedBy]);
  const feats = [
    row.rank !== null && text.inLeague(figures.ordinal(row.rank), ranked),
    career.streaks.longest > 1 && leagueText[language].earned.streak(career.streaks.longest),
    career.eveningsWon > 0 && leagueText[language].earned.evenings(career.eveningsWon),
  ];
  return {
    cloth: "felt",
    about,
    title: text.card,
    art: { kind: "hand", people: [person], index: String(row.rank ?? ""), crowned: row.rank === 1 },
    headline: person.name,
    detail: feats.flatMap((feat) => (feat ? feat.replaceAll(" ", "\u00a0") : [])).join(" · "),
    tiles: [...columns].map((column) => ({
      label: seasonText[language].columns[column],
      figure: cellText(language, row, column),
    })),
  };
}
