import { makeRules, type Rules } from "@/lib/hearts";
import { at, range } from "@/lib/lists";
import {
  distinctPlayers,
  GUEST,
  nextSetup,
  type OpenGame,
  type Player,
  type Players,
  resolvePlayerId,
  type SeatDraft,
} from "@/lib/protocol";
import type { Query } from "@/lib/storage/database";
import { loadGame } from "@/lib/storage/games";
import { loadPlayers } from "@/lib/storage/players";
import { latestGames } from "@/lib/storage/table";

export interface SetupSeat extends SeatDraft {
  /** Follows the seat when seats are moved. */
  key: number;
  /** What it carries over from the game that this one continues. */
  total: number | null;
}

/** What the form starts from. */
export interface Setup {
  players: Players;
  /** Those who played most recently come first. */
  offered: Player[];
  seats: SetupSeat[];
  rules: Rules;
  dealerKey: number;
  /** The game whose totals carry over. */
  continuing: OpenGame | null;
}

const GAMES_REMEMBERED = 20;

function tableAfter(last: OpenGame, players: Players): Pick<Setup, "seats" | "rules" | "dealerKey"> {
  const { roster, rules, firstDealer } = nextSetup(last);
  const { totals, seating } = last.state.position;
  const seats = roster.map(({ playerId, name }, key): SetupSeat => {
    const player = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
    const pick = playerId === null ? GUEST : (player?.id ?? null);
    return { key, name: player?.name ?? name, pick, total: at(totals, at(seating, key)) };
  });
  return { seats, rules, dealerKey: firstDealer };
}

/** The last table and its rules, or those of the game `fromId` if that is still being played. */
export function setupQuery(fromId: string | null): Query<Setup> {
  return async (db) => {
    const [players, latest] = await Promise.all([loadPlayers(db), latestGames(db, GAMES_REMEMBERED)]);
    const last = await loadGame(db, fromId ?? latest[0]?.id ?? "");
    const recent = latest.flatMap((game) =>
      game.roster.flatMap(({ playerId }) => (playerId && players.get(resolvePlayerId(players, playerId))) || []),
    );
    const known = { players, offered: [...new Set([...recent, ...distinctPlayers(players)])], continuing: null };
    if (!last.ok) {
      const rules = makeRules("classic", 4);
      return {
        ...known,
        rules,
        dealerKey: 0,
        seats: range(rules.players).map((key) => ({ key, name: "", pick: null, total: null })),
      };
    }
    const table = { ...known, ...tableAfter(last.value, players) };
    const { status, position } = last.value.state;
    return fromId !== null && status === "playing"
      ? { ...table, rules: position.rules, continuing: last.value }
      : { ...table, dealerKey: 0 };
  };
}

/** One more seat at the table. It starts on the highest total, so that arriving late is no advantage. */
export function withSeat(seats: readonly SetupSeat[], sitter: SeatDraft = { name: "", pick: null }): SetupSeat[] {
  const key = Math.max(...seats.map((seat) => seat.key)) + 1;
  return [...seats, { ...sitter, key, total: Math.max(...seats.map((seat) => seat.total ?? 0)) }];
}
