import { makeRules, type Rules } from "@/lib/hearts";
import { at, range } from "@/lib/lists";
import { headStartsOf, nextSetup, type OpenGame } from "@/lib/protocol";
import { GUEST, type Players, resolvePlayerId, type SeatDraft } from "@/lib/records";
import type { LastTable } from "@/lib/storage/queries/latest-games";

export interface SetupSeat extends SeatDraft {
  /** Follows the seat when seats are moved. */
  key: number;
  headStart?: number;
}

/** What the form starts from. */
export interface Setup extends Omit<LastTable, "last"> {
  seats: SetupSeat[];
  rules: Rules;
  lastId: string | null;
}

function tableAfter(last: OpenGame, players: Players): Pick<Setup, "seats" | "rules"> {
  const { roster, rules } = nextSetup(last);
  const headStarts = last.state.position.seating.map((place) => at(headStartsOf(last.state), place));
  const seats = roster.map(({ playerId, name }, key): SetupSeat => {
    const player = playerId === null ? undefined : players.get(resolvePlayerId(players, playerId));
    const pick = playerId === null ? GUEST : (player?.id ?? null);
    return { key, name: player?.name ?? name, pick, headStart: headStarts[key] };
  });
  return { seats, rules };
}

/** The last table and its rules. */
export function setupOf({ last, ...known }: LastTable): Setup {
  if (!last) {
    const rules = makeRules("classic", 4);
    const seats = range(rules.players).map((key) => ({ key, name: "", pick: null }));
    return { ...known, rules, seats, lastId: null };
  }
  return { ...known, ...tableAfter(last, known.players), lastId: last.game.id };
}
