import { type Game, joining, leaving, takingOver } from "../protocol";
import { act, played, playOn } from "../protocol/testing/play";
import { playerId } from "./games";

export const SIX = ["Anna", "Bo", "Cecilia", "David", "Eva", "Filip"];

const newcomer = (name: string) => ({ name, playerId: playerId(name) });

/**
 * | Deal | Anna | Bo | Cecilia | David | Eva | Filip |
 * | 1    |   17 |  0 |       0 |     9 |     |       |
 * | 2    |    2 |  0 |      20 |     4 |     |       | Eva takes over David's 13
 * | 3    |   21 |  3 |       2 |       |   0 |       | Filip joins on 30, and Cecilia leaves
 * | 4    |    8 |  0 |         |       |   5 |    13 | Cecilia comes back, and Bo leaves in the lead
 * | 5    |   60 |    |       0 |       |   0 |     0 | written by hand
 * |      |  108 |  3 |      22 |    13 |  18 |    43 |
 */
export function changingTable(): Game {
  let open = played(["4Q 0 0 9", "2 0 7Q 4"], { id: "changing" });
  open = playOn(open, takingOver(open.state, newcomer("Eva"), 3), "8Q 3 2 0 0");
  open = act(open, joining(open.state, newcomer("Filip"), 4, 30));
  open = playOn(open, leaving(open.state, 2), "8 0 0 0 5 0Q");
  open = act(open, joining(open.state, 2, 1, null));
  return playOn(open, leaving(open.state, 1), { type: "record", row: { written: [60, 0, 0, 0, 0, 0] } }).game;
}
