import { useMemo, useState } from "react";
import * as z from "zod/mini";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { localValue, useLocal } from "@/lib/platform/local-value";
import { type GameSummary, nextGameId, nextSetup, seatedIn, summarise } from "@/lib/protocol";
import { resolvePlayerId } from "@/lib/records";
import { type Seating, seatTables } from "@/lib/seating";
import { inOldChairs, withPresent } from "@/lib/seating/by-hand";
import { type Guests, guestsOf, withGuests } from "@/lib/seating/guests";
import { currentTables, playersAt, presentAt, roundsOf } from "@/lib/seating/rounds";
import type { NextRound } from "@/lib/storage/queries/next-round";

/** So many tables of so many players. With no tables everyone plays. */
interface Layout {
  tables: number;
  seats: number;
}

const chosenLayout = localValue<(Layout & { evening: string }) | null>(
  "tonight-tables",
  z.object({ evening: z.string(), tables: z.int().check(z.gte(0), z.lte(30)), seats: z.int().check(z.gte(2)) }),
  null,
);

/** One table until there are people for two of its size. Where there have been several, everyone plays. */
function likelyLayout(free: number, lastRound: readonly GameSummary[]): Layout {
  const [only, second] = lastRound;
  const seats = Math.max(only && !second ? seatedIn(only).length : free === 5 ? 5 : 0, 4);
  return { tables: second || free >= 2 * seats ? 0 : 1, seats };
}

/** As many ids as Play again is likely to have tried. */
const SUCCESSORS = 5;

/** Where the evening stands, and who can be seated. `anyway` frees those at an unfinished game. */
function standingOf({ games, attendance, players, last, follows }: NextRound, anyway: boolean): EveningState {
  const successors = last && follows ? range(SUCCESSORS).map((skipped) => nextGameId(last.game.id, skipped)) : [];
  const unbegun = games.filter(({ id, shelf }) => shelf === "empty" && (anyway || successors.includes(id)));
  const rounds = roundsOf(
    games.filter((game) => !unbegun.includes(game)),
    players,
  );
  const inPlay = (all: GameSummary[][]): string[] =>
    currentTables(all, players).flatMap(({ game }) => (game.status === "playing" ? playersAt(game, players) : []));
  const present = presentAt(last && follows ? [summarise(last), ...games] : games, attendance, players);
  const others = games.filter(({ id, shelf }) => shelf !== "empty" || !successors.includes(id));
  const playing = inPlay(roundsOf(others, players)).filter((id) => present.includes(id));
  // Sorted, so that every phone proposes the same tables.
  const free = present.filter((id) => anyway || !playing.includes(id)).sort();
  return { rounds, unbegun, present, playing, free };
}

interface EveningState {
  rounds: GameSummary[][];
  /** Tables with no deal yet, which a new seating of their players replaces. */
  unbegun: GameSummary[];
  present: string[];
  playing: string[];
  free: string[];
}

/** The round with tonight's guests among its players. */
export function useGuests(stored: NextRound): [NextRound, Guests] {
  const { guest } = useText(commonText);
  return useMemo(() => {
    const { games, players, last, follows, offered } = stored;
    const guests = guestsOf(last && follows ? [summarise(last), ...games] : games, players, guest);
    const next: NextRound = {
      ...withGuests(stored, guests),
      last: last && { ...last, state: { ...last.state, roster: guests.withIds(last.state.roster) } },
      offered: [...guests.standIns.values(), ...offered],
    };
    return [next, guests];
  }, [stored, guest]);
}

export interface NextSeating extends EveningState {
  seating: Seating;
  layout: Layout;
  anyway: boolean;
  setAnyway: (anyway: boolean) => void;
  setLayout: (layout: Layout) => void;
  setByHand: (seating: Seating) => void;
  drawAgain: () => void;
}

export function useSeating(next: NextRound): NextSeating {
  const { evening, players, last } = next;
  const [anyway, setAnyway] = useState(false);
  const [draws, setDraws] = useState(0);
  const [byHand, setByHand] = useState<Seating | null>(null);
  const chosen = useLocal(chosenLayout);
  const standing = useMemo(() => standingOf(next, anyway), [next, anyway]);
  const { rounds, free } = standing;
  const layout = chosen?.evening === evening ? chosen : likelyLayout(free.length, rounds.at(-1) ?? []);
  const { tables, seats } = layout;

  const drawn = useMemo((): Seating => {
    const earlier = rounds.map((round) => round.map((game) => playersAt(game, players)));
    const sizes = tables > 0 ? range(tables).map(() => seats) : undefined;
    const seating = seatTables({ players: free, tables: sizes, earlier, seed: `${evening} ${draws}` });
    if (seating.tables.length !== 1 || !last || draws > 0) return seating;
    // At one table the deal moves on, and nobody changes chairs for nothing.
    const { roster, firstDealer } = nextSetup(last);
    const ids = roster.map(({ playerId }) => playerId && resolvePlayerId(players, playerId));
    const chairs = [...ids.slice(firstDealer), ...ids.slice(0, firstDealer)];
    return { ...seating, tables: seating.tables.map((table) => inOldChairs(table, chairs)) };
  }, [rounds, free, players, tables, seats, evening, draws, last]);

  const kept = byHand && withPresent(byHand, free);
  return {
    ...standing,
    seating: kept?.tables.length ? kept : drawn,
    layout,
    anyway,
    setByHand,
    setAnyway(wanted) {
      setAnyway(wanted);
      setByHand(null);
    },
    setLayout(wanted) {
      chosenLayout.set({ ...wanted, evening });
      setByHand(null);
    },
    drawAgain() {
      setDraws(draws + 1);
      setByHand(null);
    },
  };
}
