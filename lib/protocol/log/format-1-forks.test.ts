import { expect, test } from "vitest";
import { deal } from "../../testing/games";
import { act, choose, played, playOn, undo } from "../testing/format-1";
import { merged, rowsOf } from "../testing/play";

const [A, B, C, D, E] = ["3Q 5 5 0", "0 1 2 10Q", "4 4Q 0 5", "0 3 9Q 1", "2 0 9 2Q"];
const start = played([A]);
const expectSheet = (open, ...deals) => {
  expect(open.state.branches).toEqual([]);
  expect(rowsOf(open)).toEqual(deals.map(deal));
};

test("the same deal saved on two phones counts once, and each can go on from its own", () => {
  expectSheet(merged(playOn(start, B), playOn(start, B, C)), A, B, C);
});

test("an undo or a correction of either duplicate applies to the one deal", () => {
  const [first, second] = [act(start, B), act(start, B)];
  expectSheet(merged(first, undo(second)), A);
  expectSheet(merged(first, act(second, { type: "correct", target: second.state.head, row: deal(C) })), A, C);
});

test("two equal deals in a row are two deals", () => {
  expectSheet(merged(playOn(start, B), playOn(start, B, B)), A, B, B);
});

test("two different deals are a fork, and only what they share counts until it is answered", () => {
  const fork = merged(playOn(start, B, C), playOn(start, D));
  expect(fork.state.branches).toHaveLength(2);
  expect(rowsOf(fork)).toEqual([deal(A)]);
  expectSheet(choose(fork, 0), A, B, C);
  expectSheet(act(choose(fork, 1), E), A, D, E);
});

test("a disputed game has no winner", () => {
  const ended = act(start, { type: "end", how: "finished" });
  const fork = merged(act(ended, { type: "reopen" }), undo(ended));
  expect(fork.state).toMatchObject({ status: "playing", winners: [] });
});

test("an answer holds when an old copy comes by again, and beside a deal saved meanwhile", () => {
  const [mine, theirs] = [act(start, B), act(start, C)];
  const settled = choose(merged(mine, theirs), 0);
  expectSheet(merged(settled, theirs), A, B);
  expectSheet(merged(settled, act(mine, D)), A, B, D);
});

test("a dropped branch that was played on is asked about again", () => {
  const theirs = act(start, C);
  const again = merged(choose(merged(theirs, act(start, B)), 1), act(theirs, D));
  expect(again.state.branches).toHaveLength(2);
  expectSheet(choose(again, 0), A, C, D);
});

test("two phones that give the same answer agree", () => {
  const fork = merged(playOn(start, B, C), playOn(start, D));
  expectSheet(merged(choose(fork, 0), act(choose(fork, 0), E)), A, B, C, E);
});

test("two phones that give opposite answers are asked again, with both branches whole", () => {
  const fork = merged(playOn(start, B, C), playOn(start, D, E));
  const again = merged(choose(fork, 0), choose(fork, 1));
  expectSheet(choose(again, 0), A, B, C);
  expectSheet(choose(again, 1), A, D, E);
});

test("a third copy is weighed against the branch that was chosen", () => {
  const again = merged(choose(merged(act(start, B), act(start, C)), 1), act(start, D));
  expect(again.state.branches).toHaveLength(2);
  expectSheet(choose(again, 0), A, C);
  expectSheet(choose(again, 1), A, D);
});

test("a fork within a branch is asked about after it", () => {
  const shared = act(start, B);
  const inner = choose(merged(act(shared, C), act(shared, D), act(start, E)), 0);
  expect(inner.state.branches).toHaveLength(2);
  expectSheet(choose(inner, 1), A, B, D);
});
