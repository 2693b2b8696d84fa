import { daysBefore } from "../dates";
import { FORMAT } from "../format";
import { makeRules } from "../hearts";
import type { Game } from "../protocol";
import type { EveningNote, Player } from "../records";
import { inventGame, inventTable, seededRandom } from "./invent-game";

const CLUB = [
  { name: "Maja", hearts: 0.9, queen: 1.8, moon: 0.6 },
  { name: "Nils", hearts: 0.95, queen: 0.6, moon: 0.4 },
  { name: "Ester", hearts: 1.1, queen: 1, moon: 4 },
  { name: "Omar", hearts: 0.9, queen: 1, moon: 1 },
  { name: "Signe", hearts: 0.9, queen: 0.9, moon: 1 },
  { name: "Leo", hearts: 1.1, queen: 0.9, moon: 1 },
];
const STARTS = ["19:00", "20:10", "21:20", "22:30"];
const EVENINGS = 20;
const WEEKS_APART = 3;
const SEED = 26;
const FRIDAY = 5;

export interface ExampleHistory {
  games: Game[];
  players: Player[];
  notes: Map<string, EveningNote>;
}

/** A club that has met every third Friday up to `today`. Its games are the same whatever the date. */
export function exampleHistory(today: string, notes: readonly EveningNote[] = []): ExampleHistory {
  const random = seededRandom(SEED);
  const club = CLUB.map(({ name, ...style }, colour) => ({
    ...style,
    player: {
      format: FORMAT,
      id: `example-${colour}`,
      name,
      colour,
      hidden: false,
      aliasOf: null,
      editedAt: 0,
    } as const,
  }));
  const sinceFriday = (new Date(today).getUTCDay() + 7 - FRIDAY) % 7 || 7;
  const history: ExampleHistory = { games: [], players: club.map(({ player }) => player), notes: new Map() };

  for (let evening = 0; evening < EVENINGS; evening++) {
    const date = daysBefore(today, sinceFriday + 7 * WEEKS_APART * evening);
    const rules = evening % 7 === 3 ? makeRules("black-maria", 3) : makeRules("classic", evening % 4 === 1 ? 5 : 4);
    const table = inventTable(club, rules.players, random);
    history.notes.set(date, { place: notes[evening % notes.length]?.place ?? "", note: notes[evening]?.note ?? "" });
    for (const [index, time] of STARTS.slice(0, 2 + ((evening + 1) % 3)).entries()) {
      history.games.push(inventGame({ id: `example-${evening}-${index}`, rules, table, date, time }, random));
    }
  }
  return history;
}
