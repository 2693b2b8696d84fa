import { useMemo } from "react";
import { type EveningOutcome, useEvening } from "@/components/features/history/use-evening";
import { nightText } from "@/components/features/rounds/messages";
import { commonText } from "@/lib/i18n/common";
import { useText } from "@/lib/i18n/use-text";
import type { Stage } from "@/lib/protocol";
import { namesBeside } from "@/lib/seating/guests";
import { type NextDraw, nextDraw, roundsSoFar } from "@/lib/seating/next-round";
import { currentTables, endOfRound, type Night, STAGE_TABLES, type TableInRound } from "@/lib/seating/rounds";
import { STAGE_SEATS } from "@/lib/seating/standings";
import type { LiveEvening } from "@/lib/storage/queries/tonight";
import { tonightText } from "./messages";

/** The night as someone in the room sees it. */
export interface Room extends EveningOutcome {
  night: Night;
  next: NextDraw;
  tables: TableInRound[];
  /** The latest round, in words. */
  title: string;
  endsAt?: number;
  /** Whether the final had several winners. */
  isTieBroken: boolean;
  /** The names of those who are here, and at none of the tables. */
  waiting: string[];
  /** The last who would go through to the next stage, as it stands. */
  cut?: { key: string; stage: Stage };
}

export function useRoom(live: LiveEvening): Room {
  const outcome = useEvening(live.games, live.players);
  const { guest } = useText(commonText);
  const [text, words] = [useText(tonightText), useText(nightText)];
  return useMemo(() => {
    const { plan, players, attendance } = live;
    const night = roundsSoFar(live);
    const tables = currentTables(night, players);
    const latest = night.rounds.at(-1);
    const name = latest ? words.round({ round: latest.number, stage: latest.stage }) : text.notSeated;
    const planned = latest && !latest.stage && plan?.rounds && latest.number <= plan.rounds ? plan.rounds : null;
    const stage = plan?.rounds && plan.ending !== "none" && !latest?.stage ? plan.ending : null;
    const running = outcome.standings.filter(({ key, rank }) => rank !== null && attendance.get(key) !== false);
    const seats = stage ? STAGE_TABLES[stage] * STAGE_SEATS : Infinity;
    const last = running.length > seats ? running[seats - 1] : undefined;
    const seated = tables.map(({ game }) => game);
    return {
      ...outcome,
      night,
      next: nextDraw(live),
      tables,
      title: planned ? text.ofRounds(name, planned) : name,
      endsAt: endOfRound(latest?.tables ?? []) ?? endOfRound(tables),
      isTieBroken: latest?.stage === "final" && latest.tables.some(({ game }) => game.winners.length > 1),
      // Those who missed a cut are waiting for nothing.
      waiting: latest?.stage || outcome.champion ? [] : namesBeside(seated, live, guest),
      cut: stage && last ? { key: last.key, stage } : undefined,
    };
  }, [outcome, live, guest, text, words]);
}
