import {
  type Card,
  cardValue,
  makeRules,
  nearestTable,
  optionsOf,
  type PresetKey,
  PRESETS,
  type RuleOptions,
  type Rules,
  type RulesError,
  withPlayers,
} from "@/lib/hearts";
import { sameJson } from "@/lib/json";

export const GROUPS = ["moon", "points", "end", "pass", "play", "partners", "stake"] as const;
export type Group = (typeof GROUPS)[number];

const GROUP_OF: Record<keyof RuleOptions, Group> = {
  moon: "moon",
  moonValue: "moon",
  sun: "moon",
  bonus: "points",
  values: "points",
  target: "end",
  maxDeals: "end",
  exactTarget: "end",
  ties: "end",
  passes: "pass",
  passCount: "pass",
  removed: "play",
  lead: "play",
  pointsOnFirstTrick: "play",
  queenBreaksHearts: "play",
  heartsMustBreak: "play",
  moonNeedsBonus: "moon",
  kitty: "play",
  partners: "partners",
  stake: "stake",
  stakeUnit: "stake",
};

/** Rules being edited. An option that is left out follows the preset, as the moon's value follows the cards. */
export interface Draft {
  preset: PresetKey;
  players: number;
  options: RuleOptions;
}

/** What each group of options is given. The rules may be unplayable, and a half-typed number is NaN. */
export interface OptionsProps {
  rules: Rules;
  options: RuleOptions;
  change: (options: RuleOptions) => void;
}

export function draftOf(rules: Rules): Draft {
  // Text that is no number stays behind in the field where it was typed.
  const options = Object.entries(optionsOf(rules)).filter(([, value]) => !Number.isNaN(value));
  return { preset: rules.preset, players: rules.players, options: Object.fromEntries(options) };
}

export function rulesOf({ preset, players, options }: Draft): Rules {
  return makeRules(preset, players, options);
}

/** The options that belong to a variant. The others are the table's own habits. */
const OF_THE_VARIANT = ["values", "moonValue", "passes", "lead", "heartsMustBreak"] as const;

/** Another variant brings its own cards and passes. The table's habits stay, and so does a target that it chose. */
export function withPreset(draft: Draft, preset: PresetKey, players: number): Draft {
  const table = nearestTable(preset, players);
  const options: RuleOptions = Object.fromEntries(
    Object.entries(draft.options).filter(([option]) => !OF_THE_VARIANT.some((own) => own === option)),
  );
  if (table !== draft.players || PRESETS[preset].rules.decks !== PRESETS[draft.preset].rules.decks)
    delete options.removed;
  if (options.target === null && !options.maxDeals) delete options.target;
  return { preset, players: table, options };
}

/** The groups in which the table had rules of its own, that the variant in `after` has put aside. */
export function groupsReplaced(before: Draft, after: Draft): Group[] {
  const [old, next] = [rulesOf(before), rulesOf(after)];
  const replaced = (Object.keys(optionsOf(old)) as (keyof RuleOptions)[]).filter(
    (option) => !(option in after.options) && !sameJson(old[option], next[option]),
  );
  return GROUPS.filter((group) => replaced.some((option) => GROUP_OF[option] === group));
}

/** Saved rules as they are played at the size of table nearest to this one. */
export function atTable(saved: Rules, players: number): Rules {
  return withPlayers(saved, nearestTable(saved.preset, players));
}

/** The `values` option with these cards at a value, or at their usual one. Only what departs from the usual is kept. */
export function withValue(rules: Rules, cards: readonly Card[], value?: number): RuleOptions {
  const usual = { values: PRESETS[rules.preset].rules.values, bonus: rules.bonus };
  const values = { ...optionsOf(rules).values };
  for (const card of cards) values[card] = value === cardValue(usual, card) ? undefined : value;
  return { values };
}

export function changedGroups(rules: Rules): Group[] {
  const options = Object.keys(optionsOf(rules));
  return GROUPS.filter((group) => options.some((option) => groupOfOption(option) === group));
}

function groupOfOption(option: string): Group | undefined {
  return Object.entries(GROUP_OF).find(([key]) => key === option)?.[1];
}

/** Where a refusal can be put right. */
export function groupOfError(error: RulesError): Group | undefined {
  switch (error.kind) {
    case "bad-option":
    case "out-of-range":
      return groupOfOption(error.option);
    case "partners-need-four":
      return "partners";
    case "bad-stake":
    case "stake-unit-too-long":
      return "stake";
    case "no-bonus-for-moon":
    case "two-decks-count-hearts":
    case "no-penalty-card":
      return "points";
    case "no-end":
      return "end";
    case "no-passes":
    case "no-such-direction":
      return "pass";
    case "valued-card-removed":
    case "uneven-deck":
    case "kitty-and-removed":
    case "no-club":
      return "play";
  }
}
