import { author } from "../../platform/phone";
import type { OpenGame } from "../../protocol";
import type { Player, Players } from "../../records";
import { compareGames } from "../../records/repeats/compare";
import { outlineOf } from "../../records/repeats/outline";
import { ok, type Result } from "../../result";
import type { Database } from "../../storage/database";
import { mergeInGame, wantedBack } from "../../storage/merge-in";
import { loadMarkers } from "../../storage/queries/erased";
import type { Saved, SaveError } from "../../storage/queries/games";
import { loadPlayers } from "../../storage/queries/players";
import { repeatsWith, withLookalikes } from "../../storage/queries/repeats";
import { isReadOnly } from "../../storage/rooms";
import { putPlayer, write } from "../../storage/write";
import { introduce, type LinkPreview, type News, previewOf } from "../../transfer/link/receiving";
import type { Match } from "../../records/same-person";

async function repeatNews(db: Database, linked: OpenGame): Promise<News | null> {
  const own = outlineOf(linked);
  const [pair] = await repeatsWith(db, [own]);
  if (pair) {
    const isFuller = pair.counted.id === own.id && (own.corrected || own.rows.length > pair.copy.rows.length);
    return { kind: "repeat", how: pair.copy.repeat?.open ? "near" : isFuller ? "fuller" : "same" };
  }
  const others = (await withLookalikes(db, [own])).filter(({ listed, groupId }) => listed && groupId !== null);
  return others.some((game) => compareGames(own, game) === "same") ? { kind: "repeat", how: "in-group" } : null;
}

/** What saving a game from a link would do, and whom its players may be matched with. */
export async function previewLink(
  db: Database,
  linked: OpenGame,
): Promise<Result<LinkPreview & { known: Players; watched: boolean }, SaveError>> {
  const [stored, known] = await Promise.all([db.games.get(linked.game.id), loadPlayers(db)]);
  const [marker] = await loadMarkers(db, "games", [linked.game.id]);
  const preview = previewOf(linked, stored, marker);
  if (!preview.ok) return preview;
  const news = (stored === undefined && (await repeatNews(db, linked))) || preview.value.news;
  return ok({ ...preview.value, news, known, watched: await isReadOnly(db, "games", preview.value.merged.game) });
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
