import { expect, test } from "vitest";
import { joining, leaving } from ".";
import { act, played } from "./testing/play";

test("someone who is added and removed before the first deal is not mistaken for a later namesake", () => {
  let open = played([]);
  open = act(open, joining(open.state, { playerId: "one", name: "Erik" }, 3, 0));
  open = act(open, leaving(open.state, 4));
  open = act(open, joining(open.state, { playerId: "another", name: "Erik" }, 3, 0));
  expect(open.state.roster.slice(4)).toEqual([{ playerId: "another", name: "Erik" }]);
});
