import { expect, test } from "vitest";
import { makeRules } from "@/lib/hearts";
import { doubtIn, pointsOf } from "./pad";

const usual = makeRules("classic", 4);

test("a blank is no points, also among running totals", () => {
  const lines = [
    [4, 17, null, 5],
    [null, 20, 22, 6],
  ];
  expect(pointsOf("points", lines)[1]).toEqual([0, 20, 22, 6]);
  expect(pointsOf("running", lines)[1]).toEqual([0, 3, 22, 1]);
});

test("totals and deals that no game gives are doubted", () => {
  expect(doubtIn(usual, "final", [[54, 107, 32, 41]])).toBeNull();
  expect(doubtIn(usual, "final", [[54, 107, 32, 14]])).toEqual({ kind: "totals", sum: 207, step: 26 });
  expect(doubtIn(makeRules("classic", 4, { bonus: "JD" }), "final", [[54, 107, 32, 14]])).toBeNull();
  const deals = [
    [26, 26, 0, 26],
    [0, 3, 23, 1],
  ];
  expect(doubtIn(usual, "points", deals)).toMatchObject({ deal: 2, slip: { kind: "wrong-sum", sum: 27 } });
});
