import { type Author, recordText } from "../../format";
import { compareText } from "../../lists";
import { type Game, isDeleted, readGame } from "../../protocol";
import { mergeCopy, mergePlayers, type Player, type Players } from "../../records";
import { type Database, PAGE } from "../../storage/database";
import { isReadOnly } from "../../storage/rooms";
import { type GameLine, gameLine } from "../../transfer/backup/changes";
import { revertedGame, revertedPlayer } from "../../transfer/backup/revert";
import { type GameEdit, gameEdits } from "../../transfer/game-edits";

/** What has changed since a backup, and could be put back as the file has it. */
export interface Revertible {
  games: { game: GameLine; edits: GameEdit[] }[];
  /** Where the two names are the same, the player has been merged or separated since. */
  players: { id: string; now: string; then: string }[];
}

interface Reverts {
  offered: Revertible;
  /** The chosen ones as new edits, to be merged with the file's own records. */
  games: Game[];
  players: Player[];
}

interface Copies {
  games: ReadonlyMap<string, unknown>;
  players: readonly Player[];
}

export async function findReverts(
  db: Database,
  file: Copies,
  here: { games: ReadonlySet<string>; players: Players },
  chosen: readonly string[],
  by: Author,
): Promise<Reverts> {
  const reverts: Reverts = { offered: { games: [], players: [] }, games: [], players: [] };
  const wanted = new Set(chosen);

  for (const copy of new Map(file.players.map((player) => [player.id, player])).values()) {
    const own = here.players.get(copy.id);
    const merged = own && mergePlayers(own, copy);
    const reverted = merged && revertedPlayer(merged, copy, by);
    if (!reverted || (await isReadOnly(db, "players", reverted))) continue;
    reverts.offered.players.push({ id: copy.id, now: merged.name, then: copy.name });
    if (wanted.has(copy.id)) reverts.players.push(reverted);
  }

  const shared = [...file.games].filter(([id]) => here.games.has(id));
  for (let start = 0; start < shared.length; start += PAGE) {
    const page = shared.slice(start, start + PAGE);
    const stored = await db.games.bulkGet(page.map(([id]) => id));
    for (const [index, [id, raw]] of page.entries()) {
      if (recordText(stored[index]) === recordText(raw)) continue;
      const merge = mergeCopy("games", stored[index], raw);
      const [copy, own] = [readGame(raw), readGame(stored[index])];
      if (!copy.ok || !own.ok || "error" in merge) continue;
      const merged = merge.kind === "changed" ? merge.now : own.value;
      // A deleted game is offered as one to bring back.
      const reverted = isDeleted(merged.game) ? null : revertedGame(merged, copy.value, by);
      const edits = reverted ? gameEdits(merged, reverted) : [];
      if (!reverted || edits.length === 0 || (await isReadOnly(db, "games", merged.game))) continue;
      reverts.offered.games.push({ game: gameLine(reverted, here.players), edits });
      if (wanted.has(id)) reverts.games.push(reverted.game);
    }
  }
  const order = ({ game }: Revertible["games"][number]): string => `${game.night} ${game.time ?? ""}`;
  reverts.offered.games.sort((a, b) => compareText(order(b), order(a)));
  return reverts;
}
