import fc from "fast-check";
import {
  BONUS_CARDS,
  type CardDeal,
  cardValue,
  checkRules,
  DECK,
  deckCount,
  EXACT_TARGETS,
  isHeart,
  KITTIES,
  LEADS,
  makeRules,
  MOON_CHOICES,
  MOON_RULES,
  PARTNERSHIPS,
  PASSES,
  PRESET_KEYS,
  PRESETS,
  type PresetKey,
  type Row,
  type Rules,
  scoringCards,
  tableHasPass,
  takersOf,
  TIE_RULES,
} from "..";
import { range } from "../../lists";

const TABLES = PRESET_KEYS.flatMap((preset) => {
  const { min, max } = PRESETS[preset].players;
  return range(max - min + 1).map((extra): [PresetKey, number] => [preset, min + extra]);
});

function optionsAt(players: number) {
  return fc.record(
    {
      moon: fc.constantFrom(...MOON_RULES),
      moonValue: fc.integer({ min: 1, max: 60 }),
      sun: fc.boolean(),
      bonus: fc.constantFrom(null, ...BONUS_CARDS),
      values: fc.dictionary(fc.constantFrom(...DECK), fc.integer({ min: -15, max: 15 }), { maxKeys: 4 }),
      // Totals often land exactly on 26 and 52.
      target: fc.oneof(fc.constantFrom(null, 26, 52), fc.integer({ min: 1, max: 300 })),
      maxDeals: fc.option(fc.integer({ min: 1, max: 12 })),
      exactTarget: fc.constantFrom(...EXACT_TARGETS),
      ties: fc.constantFrom(...TIE_RULES),
      passes: fc.array(fc.constantFrom(...PASSES.filter((pass) => tableHasPass(pass, players))), { minLength: 1 }),
      passCount: fc.integer({ min: 1, max: 4 }),
      lead: fc.constantFrom(...LEADS),
      pointsOnFirstTrick: fc.boolean(),
      queenBreaksHearts: fc.boolean(),
    },
    { requiredKeys: [] },
  );
}

/** Any one-deck preset at any table that it seats, with everyone playing alone, under a playable mix of options. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .constantFrom(...TABLES.filter(([preset]) => !PRESETS[preset].rules.decks))
  .chain(([preset, players]) => optionsAt(players).map((options) => makeRules(preset, players, options)))
  .filter((rules) => checkRules(rules).ok);

/** As `anyRules`, with partners, two decks, a kitty, a stake and a moon that needs the bonus card in the mix. */
export const anyRulesAtAll: fc.Arbitrary<Rules> = fc
  .oneof(fc.constantFrom(...TABLES), fc.constantFrom(...TABLES.filter(([, players]) => players === 4)))
  .chain(([preset, players]) => {
    const more = {
      partners: fc.constantFrom(null, ...(players === 4 ? PARTNERSHIPS : [])),
      moonNeedsBonus: fc.boolean(),
      kitty: fc.constantFrom(null, ...KITTIES),
      stake: fc.constantFrom(null, 1, 0.5),
    };
    return fc
      .tuple(optionsAt(players), fc.record(more, { requiredKeys: [] }))
      .map(([older, newer]) => makeRules(preset, players, { ...older, ...newer }));
  })
  .filter((rules) => checkRules(rules).ok);

/** A deal that names every card that scores. About one in four is a moon. */
export function anyDeal(rules: Rules): fc.Arbitrary<CardDeal> {
  const cards = scoringCards(rules).flatMap((card) => range(deckCount(rules)).map(() => card));
  const seat = fc.nat(rules.players - 1);
  return fc
    .record({
      takers: fc.array(seat, { minLength: cards.length, maxLength: cards.length }),
      shooter: fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, { arbitrary: seat, weight: 1 }),
      moon: fc.constantFrom(...MOON_CHOICES, ...(rules.moon === "choose" ? [] : [undefined, undefined, undefined])),
      everyTrick: fc.boolean(),
    })
    .map(({ takers, shooter, moon, everyTrick }) => {
      const swept = (card) => shooter !== null && (everyTrick || cardValue(rules, card) > 0);
      return {
        cards: takersOf(cards.map((card, index) => [card, swept(card) ? shooter : takers[index]])),
        ...(moon && { moon }),
        ...(rules.sun && shooter !== null && everyTrick && { sun: true }),
      };
    });
}

/** The same deal with the hearts that are worth the same as its lowest one counted instead of named. */
export function withHeartsCounted(rules: Rules, deal: CardDeal): CardDeal {
  const named = Object.entries(deal.cards);
  const [first] = named.filter(([card]) => isHeart(card));
  const counted = ([card]) => isHeart(card) && cardValue(rules, card) === cardValue(rules, first[0]);
  return {
    ...deal,
    hearts: range(rules.players).map((seat) => named.filter((entry) => counted(entry) && entry[1] === seat).length),
    cards: Object.fromEntries(named.filter((entry) => !counted(entry))),
  };
}

export function anyRow(rules: Rules): fc.Arbitrary<Row> {
  const numbers = fc.array(fc.integer({ min: -13, max: 26 }), { minLength: rules.players, maxLength: rules.players });
  return fc.oneof(
    { arbitrary: anyDeal(rules), weight: 6 },
    { arbitrary: numbers.map((written) => ({ written })), weight: 1 },
    { arbitrary: numbers.map((adjust) => ({ adjust })), weight: 1 },
  );
}

export const gameUnder = (someRules: fc.Arbitrary<Rules>) =>
  someRules.chain((rules) =>
    fc.record({
      rules: fc.constant(rules),
      rows: fc.array(anyRow(rules), { maxLength: 14, size: "max" }),
      firstDealer: fc.nat(rules.players - 1),
    }),
  );

export const anyGame = gameUnder(anyRules);
