import { edited, EVERYTHING, groupOf, type RecordError } from "../../format";
import { sameJson } from "../../json";
import { at, groupBy } from "../../lists";
import { disputesIn, type Game, isDeleted, type MergeError, type OpenGame, readGame } from "../../protocol";
import {
  distinctPlayers,
  type Marker,
  mergeCopy,
  newPlayer,
  type Player,
  type Players,
  playersIn,
  resolvePlayerId,
} from "../../records";
import { fail, ok, type Result } from "../../result";
import { type GameEdit, gameEdits } from "../game-edits";
import type { Match } from "../../records/same-person";

/** What saving a link would do on this phone. */
export type News =
  | { kind: "new-game" }
  | { kind: "deleted-here" }
  | { kind: "erased-here" }
  /** The game is here under another id. `fuller` when it is the link's copy that would count. */
  | { kind: "repeat"; how: "same" | "fuller" | "near" | "in-group" }
  /** The two copies disagree, and the table will be asked which is right. */
  | { kind: "fork" }
  | { kind: "more-deals"; deals: number }
  /** Corrections, an ending, a date or a name. */
  | { kind: "changes" }
  /** `ahead` when this phone has gone on since the link was made. */
  | { kind: "nothing"; ahead: boolean };

export interface LinkPreview {
  merged: OpenGame;
  news: News;
  edits: GameEdit[];
}

function newsOf(stored: OpenGame, linked: Game, merged: OpenGame): News {
  const { game, state } = merged;
  const outsideLog = (open: OpenGame): unknown => [open.state.roster, open.game.date, open.game.time];
  if (isDeleted(stored.game)) return { kind: "deleted-here" };
  if (game.log.length === stored.game.log.length && sameJson(outsideLog(merged), outsideLog(stored))) {
    return { kind: "nothing", ahead: game.log.length > linked.log.length };
  }
  if (state.branches.length > 0 || disputesIn(state) > disputesIn(stored.state)) return { kind: "fork" };
  const deals = state.deals - stored.state.deals;
  return deals > 0 ? { kind: "more-deals", deals } : { kind: "changes" };
}

/** A link's game, merged with the record that this phone has under its id, or the marker, if any. */
export function previewOf(
  linked: OpenGame,
  stored: unknown,
  marker?: Marker,
): Result<LinkPreview, MergeError | RecordError> {
  const merge = mergeCopy("games", stored, linked.game, { phone: "preview", phoneName: "", now: 0 });
  if ("error" in merge) return fail(merge.error);
  if (stored === undefined) {
    return ok({ merged: linked, news: { kind: marker ? "erased-here" : "new-game" }, edits: [] });
  }
  const was = readGame(stored);
  if (!was.ok) return was;
  const merged = merge.kind === "changed" ? merge.now : was.value;
  return ok({ merged, news: newsOf(was.value, linked.game, merged), edits: gameEdits(was.value, merged) });
}

export interface Introductions {
  /** The game's players whom this phone cannot place. */
  strangers: Player[];
  /** Who they may be: everyone here who is not at that table already. */
  candidates: Players;
}

/**
 * Those whom a game may seat beside the `seated`. A group's game has the group's players. Any other has everyone, once
 * each: by the phone's own record, if they have one beside their groups'.
 */
function candidatesFor(game: Game, known: Players, seated: ReadonlySet<string>): Players {
  const everyone = playersIn(known, EVERYTHING);
  const personOf = (id: string): string => resolvePlayerId(everyone, id);
  const taken = new Set([...seated].map(personOf));
  const free = distinctPlayers(known).filter(({ id }) => !taken.has(personOf(id)));
  const chosen = [...groupBy(free, ({ id }) => personOf(id))].map(
    ([person, records]) =>
      records.find((record) => groupOf(record) === groupOf(game))?.id ?? (game.groupId ? null : person),
  );
  const ids = new Set(chosen);
  return new Map([...known].filter(([id]) => ids.has(resolvePlayerId(known, id))));
}

export function introductionsFor({ game, state }: OpenGame, linked: Players, known: Players): Introductions {
  const ids = [...new Set(state.roster.flatMap(({ playerId }) => playerId ?? []))];
  const seated = new Set(ids.filter((id) => known.has(id) && resolvePlayerId(known, id) === id));
  const strangers: Player[] = [];
  for (const id of ids.filter((id) => !seated.has(id))) {
    const stranger = linked.get(id);
    // Two ids that were taken for one person turn out to share a table, so the second is asked about again.
    if (known.has(id) && !seated.has(resolvePlayerId(known, id))) seated.add(resolvePlayerId(known, id));
    else if (stranger) strangers.push(stranger);
  }
  return { strangers, candidates: candidatesFor(game, known, seated) };
}

/**
 * The records that make strangers known. A match is stored as an alias and a guest as a hidden player, so the game's
 * roster stays as it came: it can go back to the first phone, and no later link has to ask again.
 */
export function introduce(
  strangers: readonly Player[],
  matches: readonly Match[],
  known: Players,
  phone: string,
): Player[] {
  const all = new Map(known);
  return strangers.map((stranger, index) => {
    const match = at(matches, index);
    const colourTaken = [...all.values()].some(({ colour, aliasOf }) => aliasOf === null && colour === stranger.colour);
    // A link's players are dated 0 and unstamped, so their name and colour never overrule their own phone's.
    const colour = colourTaken ? newPlayer(all, stranger.name, stranger.id, 0).colour : stranger.colour;
    const aliasOf = match.kind === "known" ? match.playerId : null;
    const record = known.get(stranger.id) ?? { ...stranger, colour };
    const player = { ...edited(record, { aliasOf }, phone), hidden: match.kind === "guest" };
    all.set(player.id, player);
    return player;
  });
}
