import { sameJson } from "../json";
import { type ByCard, type Card, DECK, HEARTS } from "./cards";
import { tableHasPass } from "./passing";
import { penaltySum, PRESET_KEYS, type PresetKey, type RuleOptions, type Rules, UNPLAYED } from "./rules";

export interface Preset {
  players: { min: number; max: number; usual: number };
  /** The cards taken out, by the number of players. */
  removed: Partial<Record<number, Card[]>>;
  rules: Partial<Rules> & Pick<Rules, "values">;
}

const USUAL = {
  bonus: null,
  moon: "add",
  sun: false,
  target: 100,
  maxDeals: null,
  exactTarget: "off",
  ties: "shared",
  passes: ["left", "right", "across", "hold"],
  passCount: 3,
  lead: "lowest-club",
  pointsOnFirstTrick: false,
  queenBreaksHearts: false,
  heartsMustBreak: true,
  dummy: false,
  blind: 0,
} satisfies Partial<Rules>;

const REMOVED: Preset["removed"] = { 3: ["2D"], 5: ["2C", "2D"], 6: ["2D", "3D", "3C", "4C"] };
const CLASSIC_VALUES: ByCard = { ...Object.fromEntries(HEARTS.map((card) => [card, 1])), QS: 13 };
const SPOT_VALUES: ByCard = { ...Object.fromEntries(HEARTS.map((card, index) => [card, index + 2])), QS: 25 };

export const PRESETS: Record<PresetKey, Preset> = {
  classic: { players: { min: 3, max: 6, usual: 4 }, removed: REMOVED, rules: { values: CLASSIC_VALUES } },
  "black-maria": {
    players: { min: 3, max: 6, usual: 3 },
    removed: { ...REMOVED, 3: ["2C"] },
    rules: {
      values: { ...CLASSIC_VALUES, KS: 10, AS: 7 },
      passes: ["right"],
      lead: "left-of-dealer",
      pointsOnFirstTrick: true,
      heartsMustBreak: false,
    },
  },
  spot: { players: { min: 3, max: 6, usual: 4 }, removed: REMOVED, rules: { values: SPOT_VALUES, target: 500 } },
  huse: {
    players: { min: 2, max: 2, usual: 2 },
    removed: {},
    rules: { values: CLASSIC_VALUES, passes: ["across"], lead: "left-of-dealer", dummy: true, blind: 4 },
  },
  cancellation: {
    players: { min: 6, max: 10, usual: 7 },
    // For a table that plays without the kitty.
    removed: {
      6: ["2D", "2D"],
      7: ["2D", "2D", "3D", "3D", "3C", "3C"],
      9: ["2D", "2D", "3D", "3D", "3C"],
      10: ["2D", "2D", "3D", "3D"],
    },
    rules: { values: CLASSIC_VALUES, decks: 2, passes: ["hold"], lead: "left-of-dealer", kitty: "last-trick" },
  },
};

const NO_PRESET: Pick<Preset, "removed" | "rules"> = { removed: {}, rules: { values: {} } };

function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy without the keys that are undefined, and with lists of its own. */
function stated<T extends object>(record: T): T {
  const entries = Object.entries(record) as [string, unknown][];
  return Object.fromEntries(
    entries.flatMap(([key, value]) =>
      value === undefined ? [] : [[key, Array.isArray(value) ? value.slice() : value]],
    ),
  ) as T;
}

/**
 * A full copy of a preset with the table's options laid over it. Nothing is put right here: an unknown preset or a
 * bad option stays as it was given, for `checkRules` to name.
 */
export function makeRules(preset: PresetKey, players: number, options?: RuleOptions): Rules {
  const { removed, rules: own } = Object.hasOwn(PRESETS, preset) ? PRESETS[preset] : NO_PRESET;
  const base = { ...USUAL, ...own };
  const { values = {}, ...given } = stated(options ?? {});
  const rules = stated({
    ...base,
    passes: base.passes.filter((pass) => tableHasPass(pass, players)),
    removed: { ...base, ...given }.kitty ? [] : (removed[players] ?? []),
    ...given,
    preset,
    players,
    values: isRecord(values) ? { ...base.values, ...stated(values) } : values,
  });
  return tidyRules({ ...rules, moonValue: given.moonValue ?? (isRecord(values) ? penaltySum(rules) : 0) });
}

/** Without the rules that are not played, so that equal rules are equal values. */
export function tidyRules(rules: Rules): Rules {
  const played = Object.entries(stated(rules)).filter(
    ([key, value]) => value !== UNPLAYED[key as keyof typeof UNPLAYED],
  );
  return Object.fromEntries(played) as unknown as Rules;
}

/** Where the rules depart from their preset: the inverse of `makeRules`. `assumed` is laid over the preset first. */
export function optionsOf(rules: Rules, assumed?: RuleOptions): RuleOptions {
  const own = { ...UNPLAYED, ...rules };
  const { removed } = makeRules(rules.preset, rules.players, { kitty: own.kitty });
  const preset = { ...UNPLAYED, ...makeRules(rules.preset, rules.players, assumed) };
  const usual = { ...preset, removed, moonValue: penaltySum(rules), values: rules.values };
  const options: RuleOptions = Object.fromEntries(
    Object.entries(own).filter(([key, value]) => !sameJson(value, usual[key as keyof Rules])),
  );
  const changed = DECK.filter((card) => rules.values[card] !== PRESETS[rules.preset].rules.values[card]);
  if (changed.length > 0) options.values = Object.fromEntries(changed.map((card) => [card, rules.values[card] ?? 0]));
  return options;
}

export function presetSeats(preset: PresetKey, players: number): boolean {
  return players >= PRESETS[preset].players.min && players <= PRESETS[preset].players.max;
}

/** The size of table nearest to this one that the preset seats. */
export function nearestTable(preset: PresetKey, players: number): number {
  const { min, max } = PRESETS[preset].players;
  return Math.min(Math.max(players, min), max);
}

/** The same house rules at another size of table, under another preset if this one cannot seat it. */
export function withPlayers(rules: Rules, players: number): Rules {
  if (players === rules.players) return rules;
  const preset = [rules.preset, ...PRESET_KEYS].find((key) => presetSeats(key, players)) ?? rules.preset;
  const options = optionsOf(rules);
  const passes = options.passes?.filter((pass) => tableHasPass(pass, players));
  // Which cards come out depends on the size of the table, so that choice cannot carry over.
  return makeRules(preset, players, { ...options, removed: undefined, passes: passes?.length ? passes : undefined });
}
