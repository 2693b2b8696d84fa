import { makeRules } from "../hearts";
import { joining, leaving, type OpenGame, takingOver } from "../protocol";
import { act, played } from "../protocol/testing/play";
import { FOUR, playerId } from "./games";

export const newcomer = (name: string) => ({ name, playerId: playerId(name) });

/**
 * Eva takes over from Bo, Filip joins on 20, David leaves on 12 and Bo comes back on his own 5.
 * It stands at Anna 20, Bo 24, Eva 25, Cecilia 31 and Filip 43.
 */
export function comingAndGoing(): OpenGame {
  let open = played(["3Q 5 5 0"]);
  open = act(open, takingOver(open.state, newcomer("Eva"), 1));
  open = act(open, "1 0 4 5 3Q");
  open = act(open, joining(open.state, newcomer("Filip"), 0, 20));
  open = act(open, "0 0 2Q 7 2 2");
  open = act(open, leaving(open.state, 3));
  open = act(open, "2 0 3 0 1 7Q");
  open = act(open, joining(open.state, 1, 2, null));
  return act(open, "1 6Q 4 0 1 1");
}

export const TWENTY = [
  ...FOUR,
  ..."Eva Filip Greta Hugo Ingrid Johan Karin Lars Maja Nils Olivia Per Ann-Charlotte Christopher Christina Åke".split(
    " ",
  ),
];

/** As many people as a game holds. Anna stays, and after each deal someone takes over one of the other three seats. */
export function twentyPeople(): OpenGame {
  function withDeal(open: OpenGame): OpenGame {
    const { totals, seating, deals } = open.state.position;
    const written = totals.map((_, place) =>
      seating.includes(place) ? [15, 5, 4, 2][(seating.indexOf(place) + deals) % 4] : 0,
    );
    return act(open, { type: "record", row: { written } });
  }
  const opening = played([], { names: FOUR, rules: makeRules("classic", 4, { target: 150 }) });
  return TWENTY.slice(FOUR.length).reduce((open, name, index) => {
    const seat = open.state.position.seating[1 + (index % 3)];
    return withDeal(act(open, takingOver(open.state, newcomer(name), seat)));
  }, withDeal(opening));
}
