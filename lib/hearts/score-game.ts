import { fail, ok, type Result } from "../result";
import { checkRules, inRange, type RulesError } from "./check-rules";
import type { DealError, Row } from "./deal";
import { winnersOf } from "./ending";
import type { Pass } from "./passing";
import { openingPosition, passAt, playRow, type ScoredRow } from "./position";
import type { Rules } from "./rules";
import { rowSchema } from "./schema";

export interface ScoredGame {
  rows: ScoredRow[];
  totals: number[];
  /** Empty while the game goes on. */
  winners: number[];
  next: { dealer: number; pass: Pass } | null;
}

/** `deal` and `row` count from 1; they differ once the game has an adjustment. */
export type GameError = RulesError | (DealError & { deal: number; row: number });

// Not a type guard: `Array.isArray` would narrow a read-only list to `any[]`.
const isList = (value: unknown): boolean => Array.isArray(value);

export function scoreGame(rules: Rules, rows: readonly Row[], firstDealer = 0): Result<ScoredGame, GameError> {
  const checked = checkRules(rules);
  if (!checked.ok) return checked;
  if (!inRange(firstDealer, { min: 0, max: rules.players - 1 })) {
    return fail({ kind: "bad-option", option: "firstDealer" });
  }
  if (!isList(rows)) return fail({ kind: "bad-option", option: "rows" });

  let position = openingPosition(rules, firstDealer);
  const scored: ScoredRow[] = [];
  for (const row of rows) {
    const played = rowSchema.safeParse(row).success ? playRow(position, row) : fail({ kind: "bad-row" });
    if (!played.ok) return fail({ ...played.error, deal: position.deals + 1, row: scored.length + 1 });
    scored.push(played.value.scored);
    position = played.value.after;
  }

  const { totals, over, dealer } = position;
  return ok({
    rows: scored,
    totals,
    winners: over ? winnersOf(rules, totals) : [],
    next: over ? null : { dealer, pass: passAt(position) },
  });
}
