import { EVERYTHING, isIn, type Scope } from "../../format";
import { commonText } from "../../i18n/common";
import { compareText } from "../../lists";
import { today } from "../../platform/clock";
import type { OpenGame } from "../../protocol";
import { seatsOf } from "../../records";
import { ok, type Report, type Result } from "../../result";
import { read } from "../../storage/database";
import { loadGame, type SaveError } from "../../storage/queries/games";
import { loadPlayers, loadPlayersIn } from "../../storage/queries/players";
import { scanHistory } from "../../storage/queries/scan-history";
import { csvFile, type CsvStyle, gameCsv } from "../../transfer/spreadsheet/own-csv/write";

export interface CsvExport {
  /** Null when there are no games. */
  file: File | null;
  unreadable: number;
}

/** One game, or the scope's whole history from its oldest game on, under the names that the players have today. */
export async function exportCsv(
  gameId: string | undefined,
  style: CsvStyle,
  report: Report,
  scope: Scope = EVERYTHING,
): Promise<Result<CsvExport, SaveError>> {
  const players = await read((db) => (gameId === undefined ? loadPlayersIn(db, scope) : loadPlayers(db)));
  if (!players.ok) return players;
  const text = commonText[style.language];
  const partOf = (open: OpenGame): string => {
    const names = seatsOf(open.state.roster, players.value, text.guest).map(({ name }) => name);
    return gameCsv(open, names, style);
  };
  const fileOf = (parts: string[], name: string): File =>
    new File([csvFile(parts, style).join("")], `svarta-maja-${name}.csv`, { type: "text/csv" });

  if (gameId !== undefined) {
    const loaded = await read((db) => loadGame(db, gameId));
    const open = loaded.ok ? loaded.value : loaded;
    return open.ok ? ok({ file: fileOf([partOf(open.value)], open.value.game.date ?? gameId), unreadable: 0 }) : open;
  }
  const games: { order: string; part: string }[] = [];
  const scanned = await scanHistory(
    (open, order) => isIn(scope, open.game) && games.push({ order, part: partOf(open) }),
    report,
  );
  if (!scanned.ok) return scanned;
  const parts = games.sort((a, b) => compareText(a.order, b.order)).map(({ part }) => part);
  const file = parts.length > 0 ? fileOf(parts, `${text.history.toLowerCase()}-${today()}`) : null;
  return ok({ file, unreadable: scanned.value });
}
