import { makeRules, type Rules } from "@/lib/hearts";
import { at, range } from "@/lib/lists";
import { GUEST, nextSetup, type OpenGame, type Players, resolvePlayerId, type SeatDraft } from "@/lib/protocol";
import type { LastTable } from "@/lib/storage/latest-games";

export interface SetupSeat extends SeatDraft {
  /** Follows the seat when seats are moved. */
  key: number;
  /** What it carries over from the game that this one continues. */
  total: number | null;
}

/** What the form starts from. */
export interface Setup extends Omit<LastTable, "last"> {
  seats: SetupSeat[];
  rules: Rules;
  dealerKey: number;
  /** The game whose totals carry over. */
  continuing: OpenGame | null;
}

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

/** The last table and its rules. With `carryOn`, a game that is still being played hands its totals on too. */
export function setupOf({ last, ...known }: LastTable, carryOn: boolean): Setup {
  if (!last) {
    const rules = makeRules("classic", 4);
    const seats = range(rules.players).map((key) => ({ key, name: "", pick: null, total: null }));
    return { ...known, rules, seats, dealerKey: 0, continuing: null };
  }
  const table = { ...known, ...tableAfter(last, known.players) };
  return carryOn && last.state.status === "playing"
    ? { ...table, rules: last.state.position.rules, continuing: last }
    : { ...table, dealerKey: 0, continuing: null };
}
