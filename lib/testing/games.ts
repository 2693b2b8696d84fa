import { deckCount, HEARTS, isHeart, makeRules, type Row, type Rules, scoringCards, takersOf } from "../hearts";
import { range } from "../lists";
import { type Action, chainOf, type Game, newGame, type OpenGame, readGame, withDeleted } from "../protocol";
import { COLOUR_COUNT, type Player } from "../records";

export const FOUR = ["Anna", "Bo", "Cecilia", "David"];
/** The phone that wrote every test game. */
export const TEST_PHONE = "test-phone";
export const FRIDAY_EVENING = Date.UTC(2026, 11, 18, 18);

/** A deal in one line: each player's hearts, with Q after whoever took the queen. "3Q 5 5 0" is 16, 5, 5 and 0. */
export function deal(notation: string): Row {
  const hands = notation.split(" ");
  const queens = hands.flatMap((hand, place) => (hand.match(/Q/g) ?? []).map(() => ["QS", place] as const));
  return { hearts: hands.map((hand) => parseInt(hand)), cards: { QS: -1, ...takersOf(queens) } };
}

/** A deal under any rules, in which `pick` says who took each card. */
export function dealtBy(rules: Rules, pick: () => number): Row {
  const taken = scoringCards(rules).flatMap((card) => range(deckCount(rules)).map(() => [card, pick()] as const));
  const moon = rules.moon === "choose" ? { moon: "add" as const } : {};
  if (!rules.decks && HEARTS.some((card) => rules.values[card] !== 1)) return { cards: takersOf(taken), ...moon };
  const hearts = range(rules.players).map((seat) => taken.filter(([card, by]) => isHeart(card) && by === seat).length);
  return { hearts, cards: takersOf(taken.filter(([card]) => !isHeart(card))), ...moon };
}

export function playerId(name: string) {
  return `p-${[...name].map((letter) => (/\w/.test(letter) ? letter : letter.codePointAt(0))).join("")}`.slice(0, 60);
}

export function testPlayers(names = FOUR): Player[] {
  const usual = { format: 3, hidden: false, aliasOf: null, editedAt: FRIDAY_EVENING } as const;
  return names.map((name, index) => ({ ...usual, id: playerId(name), name, colour: index % COLOUR_COUNT }));
}

interface TestGame {
  id?: string;
  names?: string[];
  rules?: Rules;
  /** Deals in the one-line notation, rows, or any other actions. Their entries get the ids `<id>-1`, `<id>-2`… */
  play?: (string | Row | Action)[];
  now?: number;
  firstDealer?: number;
}

export function testGame({
  id = "game",
  names = FOUR,
  rules,
  play = [],
  now = FRIDAY_EVENING,
  firstDealer = 0,
}: TestGame = {}): Game {
  const roster = names.map((name) => ({ name, playerId: name ? playerId(name) : null }));
  const game = newGame({
    id,
    rules: rules ?? makeRules("classic", names.length),
    roster,
    firstDealer,
    now,
  });
  const actions = play.map((step): Action => {
    if (typeof step === "string") return { type: "record", row: deal(step) };
    return "type" in step ? step : { type: "record", row: step };
  });
  let count = 0;
  const log = chainOf(actions, () => `${id}-${++count}`, { phone: TEST_PHONE, now });
  return {
    ...game,
    log: log.map((entry, index) => ({ ...entry, at: now + (index + 1) * 300_000 })),
  };
}

/** The game among the recently deleted. */
export function deletedGame(game: Game, now = FRIDAY_EVENING + 86_400_000): Game {
  return withDeleted(game, true, { phone: TEST_PHONE, phoneName: "", now });
}

export function opened(game: Game): OpenGame {
  const open = readGame(game);
  if (!open.ok) throw new Error(JSON.stringify(open.error));
  return open.value;
}

/** Nine deals with a moon in the third. Cecilia wins on 48, ahead of Anna 59, David 68 and Bo 111. */
export const WHOLE_GAME = [
  "4 4Q 0 5",
  "0 3 9Q 1",
  "0 0 13Q 0",
  "2 0 9 2Q",
  "3Q 5 5 0",
  "1 6Q 6 0",
  "0 8 4 1Q",
  "4 5Q 2 2",
  "6 2Q 0 5",
];
