import { commonText } from "@/lib/i18n/common";
import { compareText } from "@/lib/lists";
import { pause } from "@/lib/platform/pause";
import { localDateTime, type OpenGame, seatsOf } from "@/lib/protocol";
import { ok, type Result } from "@/lib/result";
import { read } from "@/lib/storage/database";
import { loadGame, type SaveError } from "@/lib/storage/games";
import { loadPlayers } from "@/lib/storage/players";
import { scanHistory } from "@/lib/storage/scan-history";
import { csvFile, type CsvStyle, gameCsv } from "@/lib/transfer/spreadsheet/csv-write";

/** How many games are encoded between two pauses. */
const SLICE = 200;

export interface MadeCsv {
  /** Null when there are no games. */
  file: File | null;
  unreadable: number;
}

/** One game, or the whole history from its oldest game on, under the names that the players have today. */
export async function makeCsv(
  gameId: string | undefined,
  style: CsvStyle,
  report: (done: number) => void,
): Promise<Result<MadeCsv, SaveError>> {
  const players = await read(loadPlayers);
  if (!players.ok) return players;
  const partOf = (open: OpenGame): string => {
    const names = seatsOf(open.game.roster, players.value, commonText[style.language].guest).map(({ name }) => name);
    return gameCsv(open, names, style);
  };
  async function fileOf(games: string[], name: string): Promise<File> {
    const parts = csvFile(games, style);
    const blobs: Blob[] = [];
    for (let start = 0; start < parts.length; start += SLICE) {
      blobs.push(new Blob([parts.slice(start, start + SLICE).join("")]));
      if (parts.length > SLICE) await pause();
    }
    return new File(blobs, `svarta-maja-${name}.csv`, { type: "text/csv" });
  }

  if (gameId !== undefined) {
    const loaded = await read((db) => loadGame(db, gameId));
    const open = loaded.ok ? loaded.value : loaded;
    return open.ok ? ok({ file: await fileOf([partOf(open.value)], open.value.game.date), unreadable: 0 }) : open;
  }
  const games: { order: string; part: string }[] = [];
  const scanned = await scanHistory((open, order) => games.push({ order, part: partOf(open) }), report);
  if (!scanned.ok) return scanned;
  const parts = games.sort((a, b) => compareText(a.order, b.order)).map(({ part }) => part);
  const name = `${commonText[style.language].history.toLowerCase()}-${localDateTime(Date.now()).date}`;
  return ok({ file: parts.length > 0 ? await fileOf(parts, name) : null, unreadable: scanned.value });
}
