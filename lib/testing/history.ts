import { daysBefore } from "../dates";
import { makeRules } from "../hearts";
import { at } from "../lists";
import type { Game } from "../protocol";
import type { Evening, Player } from "../records";
import { inventGame, inventTable, seededRandom } from "../stats/invent-game";
import { FOUR, testPlayers } from "./games";

const CLUB = [...FOUR, "Elsa", "Filip", "Greta", "Håkan", "Ingrid", "Åke"];
const STARTS = ["18:30", "19:40", "20:50", "22:00", "23:10"];
const PLACES = ["Köket", "Sommarstugan", "Hos Åke", "The Red Lion"];
const USUAL = makeRules("classic", 4);
const OTHERS = [
  makeRules("classic", 3),
  makeRules("classic", 5),
  makeRules("classic", 6),
  makeRules("classic", 4, { bonus: "JD", moon: "subtract" }),
  makeRules("black-maria", 3),
  makeRules("spot", 4),
  makeRules("huse", 2),
];

export interface TestHistory {
  /** Oldest first. The newest has the id `game-1`. */
  games: Game[];
  players: Player[];
  evenings: Evening[];
}

/**
 * `count` finished games among ten players, one to five an evening, every third day back from 18 December 2026.
 * Three evenings in four are classic games for four. A longer history ends in the same games as a shorter one.
 */
export function testHistory(count: number, seed = 1): TestHistory {
  const random = seededRandom(seed);
  const oneOf = <T>(items: T[]) => at(items, Math.floor(random() * items.length));
  const players = testPlayers(CLUB);
  const club = players.map((player) => ({
    player,
    hearts: 0.85 + 0.3 * random(),
    queen: 0.7 + 0.6 * random(),
    moon: 0.5 + random(),
  }));
  const games: Game[] = [];
  const evenings: Evening[] = [];

  for (let evening = 0; games.length < count; evening++) {
    const date = daysBefore("2026-12-18", 3 * evening);
    const rules = evening % 4 < 3 ? USUAL : at(OTHERS, evening % OTHERS.length);
    const table = inventTable(club, rules.players, random);
    if (random() < 0.3) {
      evenings.push({
        format: 3,
        id: `evening-${date}`,
        night: date,
        cameWith: null,
        wordings: [{ id: `place-${date}`, field: "place", text: oneOf(PLACES), clock: 1, by: "phone" }],
        editedAt: Date.parse(date),
      });
    }
    for (const time of STARTS.slice(STARTS.indexOf(oneOf(STARTS))).reverse()) {
      if (games.length === count) break;
      games.push(inventGame({ id: `game-${games.length + 1}`, rules, table, date, time }, random));
    }
  }
  return { games: games.reverse(), players, evenings };
}
