import { fail, ok, type Result } from "../result";
import { type Card, cardEntries, DECK, HEARTS } from "./cards";
import { type Pass, tableHasPass } from "./passing";
import { PRESETS } from "./presets";
import {
  bonusCards,
  cardsDealt,
  cardValue,
  copiesOf,
  handCount,
  handSize,
  leadCard,
  MAX_STAKE_UNIT,
  penaltyCards,
  RANGES,
  type Rules,
} from "./rules";
import { rulesSchema } from "./schema";

export type RangedOption = "players" | "values" | "moonValue" | "target" | "maxDeals" | "passCount" | "blind";

export type RulesError =
  | { kind: "bad-option"; option: string }
  | { kind: "out-of-range"; option: RangedOption; value: number; min: number; max: number }
  | { kind: "no-penalty-card" }
  | { kind: "no-end" }
  | { kind: "valued-card-removed"; card: Card }
  | { kind: "uneven-deck"; cards: number; hands: number }
  | { kind: "no-club" }
  | { kind: "partners-need-four"; players: number }
  | { kind: "kitty-and-removed" }
  | { kind: "two-decks-count-hearts" }
  | { kind: "no-bonus-for-moon" }
  | { kind: "bad-stake"; min: number; max: number }
  | { kind: "stake-unit-too-long"; max: number }
  | { kind: "no-passes" }
  | { kind: "no-such-direction"; pass: Pass; players: number };

type Range = { min: number; max: number };

export function inRange(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

function rangeError(rules: Rules): RulesError | null {
  const numbers: (readonly [RangedOption, number | null, Range])[] = [
    ["players", rules.players, PRESETS[rules.preset].players],
    ...cardEntries(rules.values).map(([, value]) => ["values", value, RANGES.values] as const),
    ["moonValue", rules.moonValue, RANGES.moonValue],
    ["target", rules.target, RANGES.target],
    ["maxDeals", rules.maxDeals, RANGES.maxDeals],
    ["passCount", rules.passCount, RANGES.passCount],
    ["blind", rules.blind, { min: 0, max: DECK.length }],
  ];
  for (const [option, value, range] of numbers) {
    if (value !== null && !inRange(value, range)) {
      return { kind: "out-of-range", option, value, min: range.min, max: range.max };
    }
  }
  return null;
}

function deckError(rules: Rules): RulesError | null {
  if (rules.removed.some((card) => copiesOf(rules, card) < 0)) return { kind: "bad-option", option: "removed" };
  if (rules.kitty && rules.removed.length > 0) return { kind: "kitty-and-removed" };
  if (rules.decks && new Set(HEARTS.map((heart) => cardValue(rules, heart))).size > 1) {
    return { kind: "two-decks-count-hearts" };
  }
  const card = rules.removed.find((removed) => cardValue(rules, removed) !== 0);
  if (card) return { kind: "valued-card-removed", card };
  if (!inRange(handSize(rules), { min: 1, max: DECK.length })) {
    return { kind: "uneven-deck", cards: cardsDealt(rules), hands: handCount(rules) };
  }
  return rules.lead === "lowest-club" && leadCard(rules) === null ? { kind: "no-club" } : null;
}

function stakeError({ stake, stakeUnit }: Rules): RulesError | null {
  if ([...(stakeUnit ?? "")].length > MAX_STAKE_UNIT) return { kind: "stake-unit-too-long", max: MAX_STAKE_UNIT };
  if (stake === undefined || stake === null) return null;
  const hundredths = Math.round(stake * 100);
  const { min, max } = RANGES.stake;
  const fits = inRange(hundredths, RANGES.stake) && hundredths / 100 === stake;
  return fits ? null : { kind: "bad-stake", min: min / 100, max: max / 100 };
}

function playError(rules: Rules): RulesError | null {
  if (rules.partners && rules.players !== 4) return { kind: "partners-need-four", players: rules.players };
  if (rules.moonNeedsBonus && bonusCards(rules).length === 0) return { kind: "no-bonus-for-moon" };
  if (penaltyCards(rules).length === 0) return { kind: "no-penalty-card" };
  if (rules.target === null && rules.maxDeals === null) return { kind: "no-end" };
  if (rules.passes.length === 0) return { kind: "no-passes" };
  const pass = rules.passes.find((direction) => !tableHasPass(direction, rules.players));
  return pass ? { kind: "no-such-direction", pass, players: rules.players } : null;
}

/** Why rules that are known to have the right shape cannot be played, if they cannot. */
export function rulesError(rules: Rules): RulesError | null {
  return rangeError(rules) ?? playError(rules) ?? deckError(rules) ?? stakeError(rules);
}

export function checkRules(rules: unknown): Result<Rules, RulesError> {
  const shaped = rulesSchema.safeParse(rules);
  if (!shaped.success) {
    const [issue] = shaped.error.issues;
    const option = issue?.path[0] ?? (issue?.code === "unrecognized_keys" ? issue.keys[0] : undefined);
    return fail({ kind: "bad-option", option: String(option ?? "rules") });
  }
  const error = rulesError(shaped.data);
  return error ? fail(error) : ok(shaped.data);
}
