import { expect, test } from "vitest";
import { opened, testGame } from "../testing/games";
import { movedTo, withDeleted, withPerson } from "./game";
import { BY_MOVE } from "./merge-games";
import { isDeleted, lastPlayedAt } from "./read-game";
import { merged, onPhone } from "./testing/play";

const start = opened(testGame({ play: ["3Q 5 5 0"] }));
const mine = onPhone("mine", start, "0 3Q 5 5", "0 3Q 5 5", "0 3Q 5 5");
const yours = onPhone("yours", start, "5 0 3Q 5", "5 0 3Q 5");

const set = (deleted, { game }, phone) =>
  opened(withDeleted(game, deleted, { phone, phoneName: "", now: lastPlayedAt(game) }));
/** A deletion that arrives without the entries of the phone that made it. */
const heardBy = (open, { game: { deletedAt, deletedEdit } }) =>
  merged(open, opened({ ...open.game, deletedAt, deletedEdit }));

test("deleting after three deals offline does not cover another phone's two", () => {
  const deleted = set(true, mine, "mine");
  expect([yours, start].map((open) => isDeleted(heardBy(open, deleted).game))).toEqual([false, true]);
});

test("two deletions together cover what either saw", () => {
  const [a, b] = [set(true, mine, "mine"), set(true, yours, "yours")];
  expect(merged(a, b).game).toEqual(merged(b, a).game);
  expect(isDeleted(merged(a, b).game)).toBe(true);
});

test("every order of deleting and putting back ends alike", () => {
  const deleted = set(true, mine, "mine");
  const counted = opened({ ...yours.game, deletedAt: 5, deletedEdit: { clock: 7, by: "old", seen: 3 } });
  const copies = [start, deleted, set(false, deleted, "a"), set(true, deleted, "z"), set(true, yours, "y"), counted];
  for (const a of copies)
    for (const b of copies)
      for (const c of copies) expect(merged(merged(a, b), c).game).toEqual(merged(c, merged(b, a), a).game);
  expect(isDeleted(merged(...copies).game)).toBe(false);
});

test("a format 2 deletion, which counted, still holds and can be undone", () => {
  const counted = ({ game }, seen, deletedAt = lastPlayedAt(game)) =>
    opened({ ...game, format: 2, deletedAt, deletedEdit: { clock: 1, by: "mine", seen } });
  expect([2, 3, 4].map((seen) => isDeleted(counted(yours, seen).game))).toEqual([false, true, true]);
  // Deals from after it, on another phone, cannot be among those that it counted.
  expect(isDeleted(counted(yours, 4, lastPlayedAt(start.game)).game)).toBe(false);
  expect(isDeleted(merged(counted(mine, 4), set(false, counted(mine, 4), "a")).game)).toBe(false);
});

test("a copy from before the latest move does not bring back the players that it had then", () => {
  const by = { phone: "mine", phoneName: "", now: lastPlayedAt(start.game) };
  const own = { playerId: "zz-own", name: "Own", key: start.state.keys[0] };
  const earlier = opened(withPerson(movedTo(start.game, "club", by), own, { ...by, phone: BY_MOVE }));
  const later = opened(movedTo(movedTo(start.game, "club", by), "family", by));
  expect([merged(earlier, later).game, merged(later, earlier).game]).toEqual([later.game, later.game]);
});
