import { author } from "../platform/phone";
import type { OpenGame } from "../protocol";
import type { Player, Players } from "../records";
import { ok, type Result } from "../result";
import type { Database } from "../storage/database";
import { mergeInGame, wantedBack } from "../storage/merge-in";
import { loadMarkers } from "../storage/queries/erased";
import type { Saved, SaveError } from "../storage/queries/games";
import { loadPlayers } from "../storage/queries/players";
import { isReadOnly } from "../storage/rooms";
import { putPlayer, write } from "../storage/write";
import { introduce, type LinkPreview, previewOf } from "../transfer/link/receiving";
import type { Match } from "../transfer/player-match";

/** What saving a game from a link would do, and whom its players may be matched with. */
export async function previewLink(
  db: Database,
  linked: OpenGame,
): Promise<Result<LinkPreview & { known: Players; watched: boolean }, SaveError>> {
  const [stored, known] = await Promise.all([db.games.get(linked.game.id), loadPlayers(db)]);
  const [marker] = await loadMarkers(db, "games", [linked.game.id]);
  const twinIsHere = marker?.twin !== undefined && (await db.summaries.get(marker.twin)) !== undefined;
  const preview = previewOf(linked, stored, marker && { ...marker, twin: twinIsHere ? marker.twin : undefined });
  if (!preview.ok) return preview;
  return ok({ ...preview.value, known, watched: await isReadOnly(db, "games", preview.value.merged.game) });
}

/** Stores a game from a link, or what is new in it. To save a game that was deleted or erased here is to want it back. */
export function saveLink({ game }: OpenGame, strangers: readonly Player[], matches: readonly Match[]): Saved {
  const by = author();
  return write(async (db) => {
    const known = await loadPlayers(db);
    const players = introduce(strangers, matches, known, by.phone);
    for (const player of players) if (known.has(player.id)) await putPlayer(db, player);
    return mergeInGame(db, game, players, wantedBack(by));
  });
}
