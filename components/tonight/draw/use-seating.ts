import { useMemo, useState } from "react";
import * as z from "zod/mini";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import { range } from "@/lib/lists";
import { localValue, useLocal } from "@/lib/platform/local-value";
import { nextGameId, nextSetup, seatedIn, summarise } from "@/lib/protocol";
import { resolvePlayerId } from "@/lib/records";
import type { Seating } from "@/lib/seating";
import { inOldChairs, withPresent } from "@/lib/seating/by-hand";
import { type Guests, guestsOf, withGuests } from "@/lib/seating/guests";
import { drawRound, type NextDraw, nextDraw } from "@/lib/seating/next-round";
import type { NightRound } from "@/lib/seating/rounds";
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
function likelyLayout(free: number, lastRound: NightRound | undefined, planned: boolean): Layout {
  const [only, second] = lastRound?.tables ?? [];
  const seats = Math.max(only && !second ? seatedIn(only.game).length : free === 5 ? 5 : 0, 4);
  return { tables: planned || second || free >= 2 * seats ? 0 : 1, seats };
}

/** As many ids as Play again is likely to have tried. */
const SUCCESSORS = 5;

function drawAfter({ last, follows, ...evening }: NextRound, anyway: boolean): NextDraw {
  if (!last || !follows) return nextDraw(evening, { anyway });
  const spare = range(SUCCESSORS).map((skipped) => nextGameId(last.game.id, skipped));
  return nextDraw(evening, { anyway, spare, alsoHere: [summarise(last)] });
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

export interface NextSeating extends NextDraw {
  seating: Seating;
  layout: Layout;
  anyway: boolean;
  byStanding: boolean;
  setByStanding: (byStanding: boolean) => void;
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
  const [byStanding, setByStanding] = useState(false);
  const draw = useMemo(() => drawAfter(next, anyway), [next, anyway]);
  const { night, free } = draw;
  const planned = Boolean(next.plan?.rounds) || draw.taken.length > 0;
  const layout = chosen?.evening === evening ? chosen : likelyLayout(free.length, night.rounds.at(-1), planned);
  const { tables, seats } = layout;

  const drawn = useMemo((): Seating => {
    const sizes = tables > 0 ? range(tables).map(() => seats) : undefined;
    const seating = drawRound(draw, players, { tables: sizes, byStanding, seed: `${evening} ${draws}` });
    if (seating.tables.length !== 1 || !last || draws > 0 || draw.stage) return seating;
    // At one table the deal moves on, and nobody changes chairs for nothing.
    const { roster, firstDealer } = nextSetup(last);
    const ids = roster.map(({ playerId }) => playerId && resolvePlayerId(players, playerId));
    const chairs = [...ids.slice(firstDealer), ...ids.slice(0, firstDealer)];
    return { ...seating, tables: seating.tables.map((table) => inOldChairs(table, chairs)) };
  }, [draw, byStanding, players, tables, seats, evening, draws, last]);

  // A finalist's seat goes to the next in line, where any other seat would stay empty.
  const isShort = draw.stage && byHand?.tables.flat().some((id) => !free.includes(id));
  const kept = byHand && !isShort ? withPresent(byHand, free) : null;
  return {
    ...draw,
    seating: kept?.tables.length ? kept : drawn,
    layout,
    anyway,
    byStanding,
    setByHand,
    setByStanding(wanted) {
      setByStanding(wanted);
      setByHand(null);
    },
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
