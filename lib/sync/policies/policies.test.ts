import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { EVERYTHING } from "../../format";
import { summarise } from "../../protocol";
import { distinctPlayers, eveningKey, playersIn, seatsOf } from "../../records";
import { playerId, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { withOwnCopy } from "../testing/own-copy";
import { newPhone } from "../testing/phone";
import { newWorld, valueOf } from "../testing/world";
import { asMember } from "../transport/invitation";

// What one kind of room may and may not do to a phone, where several acts meet.

const TWO = [16, 5, 19, 12];
const DAY = 86_400_000;

let world;
beforeEach(() => void (world = newWorld()));
afterEach(() => world.end());

const textOf = (invitation) => JSON.stringify(world.relay.contents(invitation));
const host = (play) => newPhone(world, "anna", { games: [testGame({ play })], players: testPlayers() });

async function seated(phone, id = "game") {
  const [{ state }, players] = [await phone.game(id), await phone.players()];
  const seats = seatsOf(state.roster, players, String);
  return {
    names: seats.map(({ name }) => name),
    groups: [...new Set(seats.map((seat) => players.get(seat.playerId)?.groupId))],
  };
}

const firstPlayer = async (phone) => (await phone.game()).state.roster[0].playerId;

async function family(play = ["3Q 5 5 0"]) {
  const anna = await host(play);
  const { id, invitation } = await anna.found("Family", ["game"]);
  await world.settle();
  const bo = await newPhone(world, "bo");
  valueOf(await bo.joinGroup(asMember(invitation)));
  await world.settle();
  return { anna, bo, id, invitation };
}

async function guestAt(anna, keep, records = {}) {
  const table = await anna.share();
  await world.settle();
  const guest = await newPhone(world, "guest", records);
  valueOf(await guest.joinTable(asMember(table), keep));
  await world.settle();
  return { guest, table };
}

describe("a group", () => {
  test("leaving, removing and joining again tells it nothing, whatever was done with the games meanwhile @long", async () => {
    const { anna, bo, id, invitation } = await family();
    const [before, backup] = [textOf(invitation), await bo.backup()];
    for (const meanwhile of [
      async () => {},
      () => bo.app.setDeleted("game", true),
      async () => (await bo.app.setDeleted("game", true), bo.app.eraseDeleted(["game"])),
      async () => bo.app.editPlayer((await bo.game()).state.roster[0].playerId, { name: "Private" }),
      () => bo.app.restoreBackup(backup),
    ]) {
      valueOf(await bo.app.leaveGroup(id, "group"));
      valueOf(await bo.app.leaveGroup(id, "games"));
      await meanwhile();
      valueOf(await bo.joinGroup(asMember(invitation)));
      await world.settle();
      expect(textOf(invitation)).toBe(before);
      expect((await bo.game()).game).toEqual((await anna.game()).game);
      expect(distinctPlayers(playersIn(await bo.players(), EVERYTHING))).toHaveLength(4);
    }
  });

  test.each([
    ["deletes a game", (bo) => bo.app.setDeleted("game", true)],
    ["erases a game", async (bo) => (await bo.app.setDeleted("game", true), bo.app.eraseDeleted(["game"]))],
    ["renames a player", async (bo) => bo.app.editPlayer(await firstPlayer(bo), { name: "Private" })],
    ["renames the group", (bo, id) => bo.app.renameGroup(id, "Private")],
  ])("it hears nothing from someone who %s in a copy that was kept on leaving, and joins again", async (_, act) => {
    const { anna, bo, id, invitation } = await family();
    const before = textOf(invitation);
    valueOf(await bo.app.leaveGroup(id, "group"));
    valueOf(await act(bo, id));
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    expect(textOf(invitation)).toBe(before);
    expect([(await bo.game()).game, await seated(bo), (await bo.dump()).groups]).toEqual([
      (await anna.game()).game,
      await seated(anna),
      (await anna.dump()).groups,
    ]);
  });

  test("on joining again its own edits hold, deals from the copy count, and later edits reach it", async () => {
    const { anna, bo, id, invitation } = await family();
    const player = await firstPlayer(bo);
    valueOf(await bo.app.leaveGroup(id, "group"));
    for (const name of ["One", "Two"]) valueOf(await bo.app.editPlayer(player, { name, hidden: true }));
    await bo.play("0 0 1Q 12");
    valueOf(await anna.app.editPlayer(player, { name: "Annika" }));
    await world.settle();
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    expect([(await bo.players()).get(player), await anna.totals()]).toMatchObject([
      { name: "Annika", hidden: true },
      TWO,
    ]);
    bo.setOnline(false);
    valueOf(await bo.app.setDeleted("game", true));
    await bo.update();
    bo.setOnline(true);
    await world.settle();
    expect(await anna.isDeleted()).toBe(true);
  });

  test("what it has deleted stays deleted, or erased, on a phone that joins again", async () => {
    const { anna, bo, id, invitation } = await family();
    valueOf(await anna.app.setDeleted("game", true));
    await world.settle();
    valueOf(await anna.app.eraseDeleted(["game"]));
    for (const phone of [anna, bo]) valueOf(await phone.app.leaveGroup(id, "group"));
    valueOf(await bo.app.setDeleted("game", false));
    for (const phone of [anna, bo]) valueOf(await phone.joinGroup(asMember(invitation)));
    await world.settle();
    expect([(await anna.dump()).games, await bo.isDeleted()]).toEqual([[], true]);
  });

  test("a member's restore tells it nothing of what was deleted and renamed while outside it", async () => {
    const { anna, bo, id, invitation } = await family();
    const before = textOf(invitation);
    valueOf(await bo.app.leaveGroup(id, "group"));
    valueOf(await bo.app.editPlayer(await firstPlayer(bo), { name: "Private" }));
    valueOf(await bo.app.renameGroup(id, "Private"));
    valueOf(await bo.app.setDeleted("game", true));
    const backup = await bo.backup();
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    valueOf(await bo.app.restoreBackup(backup));
    await world.settle();
    expect([await anna.isDeleted(), await bo.isDeleted(), textOf(invitation)]).toEqual([false, false, before]);
  });

  test("what was deleted in a friend's backup of it stays out of it too", async () => {
    const { anna, invitation } = await family();
    const cecilia = await newPhone(world, "cecilia");
    valueOf(await cecilia.app.restoreBackup(await anna.backup()));
    valueOf(await cecilia.app.setDeleted("game", true));
    valueOf(await cecilia.joinGroup(asMember(invitation)));
    await world.settle();
    expect([await anna.isDeleted(), await cecilia.isDeleted()]).toEqual([false, false]);
  });

  test("a member who was shut out still tells it of a deletion from that time", async () => {
    const { anna, bo, invitation } = await family();
    const renewal = anna.app.newInvitation("group");
    valueOf(await anna.app.closeGroupRoom(invitation.roomId, renewal));
    await world.settle();
    valueOf(await bo.app.setDeleted("game", true));
    valueOf(await bo.joinGroup(asMember(renewal)));
    await world.settle();
    expect(await anna.isDeleted()).toBe(true);
  });

  test.each([0, 1])(
    "a game that is moved out, put back and moved in again counts once (%i more deals)",
    async (more) => {
      const { anna, bo, id } = await family();
      const shelves = async (phone) =>
        (await phone.dump()).summaries.map(({ shelf, deals }) => `${shelf} ${deals}`).sort();
      const { deals } = (await bo.game()).state;
      await bo.move(["game"], null);
      await world.settle();
      const copy = valueOf(await anna.app.setDeleted("game", false)).game.id;
      if (more) await anna.play("1 1 1 10Q", copy);
      await world.settle();
      await bo.move(["game"], id);
      await world.settle();
      await world.settle();
      for (const phone of [anna, bo]) expect(await shelves(phone)).toEqual([`open ${deals + more}`, `repeat ${deals}`]);
    },
  );

  test("games that were taken out, and brought to another group, stay in the first for its members", async () => {
    const { anna, bo, id, invitation } = await family();
    valueOf(await bo.app.leaveGroup(id, "games"));
    const club = await bo.found("Club", ["game"]);
    valueOf(await bo.move(["game"], null));
    valueOf(await bo.move(["game"], club.id));
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    expect([await anna.isDeleted(), (await seated(anna)).groups]).toEqual([false, [id]]);
  });

  test("a game that is moved out and back gets the deals that came meanwhile", async () => {
    const { anna, bo, id } = await family();
    anna.setOnline(false);
    valueOf(await anna.move(["game"], null));
    await bo.play("0 0 1Q 12");
    await world.settle();
    anna.setOnline(true);
    await world.settle();
    expect(await bo.isDeleted()).toBe(true);
    valueOf(await anna.move(["game"], id));
    await world.settle();
    expect([await anna.totals(), await bo.totals(), await bo.isDeleted()]).toEqual([TWO, TWO, false]);
  });

  test("a deal that is scored offline in a game that has been moved out still counts there", async () => {
    const { anna, bo } = await family();
    bo.setOnline(false);
    await bo.play("0 0 1Q 12");
    valueOf(await anna.move(["game"], null));
    await world.settle();
    bo.setOnline(true);
    await world.settle();
    expect([await anna.totals(), (await anna.game()).game.groupId, await bo.isDeleted()]).toEqual([TWO, null, true]);
  });

  test.each(["erases it", "leaves the group"])(
    "the group keeps a game with such a deal if its mover %s",
    async (act) => {
      const { anna, bo, id, invitation } = await family();
      bo.setOnline(false);
      await bo.play("0 0 1Q 12");
      valueOf(await anna.move(["game"], null));
      await world.settle();
      if (act === "erases it") {
        valueOf(await anna.app.setDeleted("game", true));
        valueOf(await anna.app.eraseDeleted(["game"]));
      } else valueOf(await anna.app.leaveGroup(id, "nothing"));
      await world.settle();
      bo.setOnline(true);
      await world.settle();
      const newcomer = await newPhone(world, "newcomer");
      valueOf(await newcomer.joinGroup(asMember(invitation)));
      await world.settle();
      for (const phone of act === "erases it" ? [anna, bo, newcomer] : [bo, newcomer]) {
        expect([await phone.totals(), await phone.isDeleted(), (await phone.game()).game.groupId]).toEqual([
          TWO,
          false,
          id,
        ]);
      }
    },
  );

  test("a moved game leaves the group once its mover has rejoined and got the deal", async () => {
    const { anna, bo, id, invitation } = await family();
    bo.setOnline(false);
    await bo.play("0 0 1Q 12");
    valueOf(await anna.move(["game"], null));
    await world.settle();
    valueOf(await anna.app.leaveGroup(id, "group"));
    bo.setOnline(true);
    await world.settle();
    expect(await bo.isDeleted()).toBe(false);
    valueOf(await anna.joinGroup(invitation));
    await world.settle();
    expect([await anna.totals(), (await anna.game()).game.groupId, await bo.isDeleted()]).toEqual([TWO, null, true]);
  });

  test("such a deal also counts if the phone that moved the game has since been restored from its own copy", async () => {
    const { anna, bo } = await family();
    const restorable = withOwnCopy(world, anna);
    bo.setOnline(false);
    await bo.play("0 0 1Q 12");
    valueOf(await anna.move(["game"], null));
    await world.settle();
    await restorable.loseStorage();
    await world.settle();
    bo.setOnline(true);
    await world.settle();
    expect([await anna.totals(), await anna.isDeleted()]).toEqual([TWO, false]);
  });

  test("a move that the group had not heard of is told by the phone that is restored from its own copy", async () => {
    const { anna, bo, invitation } = await family();
    const restorable = withOwnCopy(world, bo);
    const renewal = anna.app.newInvitation("group");
    valueOf(await anna.app.closeGroupRoom(invitation.roomId, renewal));
    await world.settle();
    valueOf(await bo.move(["game"], null));
    await world.settle();
    await restorable.loseStorage();
    await world.settle();
    valueOf(await bo.joinGroup(asMember(renewal)));
    await world.settle();
    expect([await anna.isDeleted(), await bo.isDeleted(), (await bo.game()).game.groupId]).toEqual([true, false, null]);
  });

  test.each([false, true])("erasing an evening's last game leaves its note to the group (left: %s)", async (left) => {
    const { anna, bo, id, invitation } = await family();
    const evening = eveningKey(summarise(await anna.game()));
    valueOf(await anna.app.saveNote(evening, { place: "The cabin", note: "" }));
    await world.settle();
    if (left) valueOf(await bo.app.leaveGroup(id, "group"));
    valueOf(await bo.app.setDeleted("game", true));
    valueOf(await bo.app.eraseDeleted(["game"]));
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    expect((await bo.dump()).evenings).toHaveLength(1);
    expect((await bo.dump()).evenings).toEqual((await anna.dump()).evenings);
  });

  test("a move that was made offline, before leaving, is told on joining again", async () => {
    const { anna, bo, id, invitation } = await family();
    bo.setOnline(false);
    valueOf(await bo.move(["game"], null));
    valueOf(await bo.app.leaveGroup(id, "nothing"));
    await anna.play("0 0 1Q 12");
    bo.setOnline(true);
    valueOf(await bo.joinGroup(asMember(invitation)));
    await world.settle();
    expect([await bo.totals(), await bo.isDeleted(), await anna.isDeleted()]).toEqual([TWO, false, true]);
  });

  test.each(["before", "after"])("a member who sits down %s a move plays on, outside the group", async (when) => {
    const { anna, bo, invitation } = await family(WHOLE_GAME);
    const table = await anna.share();
    const steps = [() => bo.joinTable(asMember(table), true), () => anna.move(["game"], null)];
    for (const step of when === "before" ? steps : steps.toReversed()) {
      await world.settle();
      valueOf(await step());
    }
    await world.settle();
    const next = valueOf(await anna.app.playAgain(await anna.game())).game.id;
    await anna.play("0 0 1Q 12", next);
    await world.settle();
    expect([await bo.isDeleted(), (await bo.game(next)).game.groupId]).toEqual([false, null]);
    expect(await bo.totals(next)).toEqual(await anna.totals(next));
    expect(textOf(invitation)).not.toContain((await anna.game(next)).game.log.at(-1).id);
  });

  test("a game that was kept from a table stays on joining a group that it has left", async () => {
    const { anna, invitation } = await family();
    valueOf(await anna.move(["game"], null));
    const { guest, table } = await guestAt(anna, true);
    valueOf(await guest.app.leaveTable(table.roomId));
    valueOf(await guest.joinGroup(asMember(invitation)));
    await world.settle();
    expect(await guest.isDeleted()).toBe(false);
  });

  test("a game that two members move at once is in the other group for a newcomer to both", async () => {
    const { anna, bo, invitation } = await family();
    const club = await bo.found("Club");
    bo.setOnline(false);
    valueOf(await bo.move(["game"], club.id));
    for (const to of [null, (await anna.found("Third")).id]) valueOf(await anna.move(["game"], to));
    await world.settle();
    bo.setOnline(true);
    await world.settle();
    const cecilia = await newPhone(world, "cecilia");
    for (const each of [invitation, club.invitation]) {
      valueOf(await cecilia.joinGroup(asMember(each)));
      await world.settle();
    }
    expect([(await cecilia.game()).game.groupId, await cecilia.isDeleted()]).toEqual([club.id, false]);
  });

  test("a game that is erased with the group comes back whole if its table plays on", async () => {
    const { bo, id } = await family();
    const { guest } = await guestAt(bo, false);
    valueOf(await bo.app.leaveGroup(id, "nothing"));
    await guest.play("0 0 1Q 12");
    await world.settle();
    expect(await bo.totals()).toEqual(TWO);
  });

  test("a player who was removed here comes back as the others have them, with their games", async () => {
    const { anna, bo, id } = await family();
    const player = await firstPlayer(anna);
    valueOf(await anna.move(["game"], null));
    valueOf(await bo.app.editPlayer(player, { name: "Annika" }));
    await world.settle();
    expect(valueOf(await anna.app.removePlayer(player))).toEqual({ removed: [player] });
    valueOf(await anna.move(["game"], id));
    await world.settle();
    for (const phone of [anna, bo]) expect((await seated(phone)).names[0]).toBe("Annika");
  });

  test("a group's note does not reach another group by way of no group", async () => {
    const { anna } = await family();
    valueOf(await anna.app.saveNote(eveningKey(summarise(await anna.game())), { place: "The cabin", note: "" }));
    const club = await anna.found("Club");
    valueOf(await anna.move(["game"], null));
    valueOf(await anna.move(["game"], club.id));
    await world.settle();
    expect(textOf(club.invitation)).toContain('"game"');
    expect(textOf(club.invitation)).not.toContain("The cabin");
  });

  test("a deletion reaches a renewed room although the game is erased", async () => {
    const { anna, bo, invitation } = await family();
    bo.close();
    valueOf(await anna.app.setDeleted("game", true));
    valueOf(await anna.app.eraseDeleted(["game"]));
    const renewal = anna.app.newInvitation("group");
    valueOf(await anna.app.closeGroupRoom(invitation.roomId, renewal));
    await world.settle();
    valueOf(await bo.joinGroup(asMember(renewal)));
    bo.open();
    await world.settle();
    expect([await bo.isDeleted(), (await anna.dump()).games]).toEqual([true, []]);
  });

  test("the next game follows a finished game that has moved @long", async () => {
    for (let attempt = 0; attempt < 3; attempt++) {
      const { anna, bo } = await family(WHOLE_GAME);
      const club = await anna.found("Club");
      const next = valueOf(await bo.app.playAgain(await bo.game())).game.id;
      await world.settle();
      valueOf(await anna.move(["game"], club.id));
      expect(valueOf(await anna.app.playAgain(await anna.game())).game).toMatchObject({ id: next, groupId: club.id });
      await world.settle();
      expect([(await seated(anna, next)).groups, await bo.isDeleted(next)]).toEqual([[club.id], true]);
    }
  });

  test("joining keeps the joiner's players whole, where a game that they had kept comes into it", async () => {
    const anna = await host(WHOLE_GAME);
    const own = testPlayers().map((player) => ({ ...player, id: `own-${player.id}` }));
    const { guest, table } = await guestAt(anna, true, { players: own.slice(0, 2) });
    valueOf(await guest.app.leaveTable(table.roomId));
    const { id, invitation } = await anna.found("Family", ["game"]);
    await world.settle();
    valueOf(await guest.joinGroup(asMember(invitation)));
    await world.settle();
    expect((await guest.game()).game.groupId).toBe(id);
    expect(distinctPlayers(playersIn(await guest.players(), EVERYTHING))).toHaveLength(4);
    expect(textOf(invitation)).not.toContain("own-");
  });

  test("a member starts a new room for it, which closes nothing", async () => {
    const { anna, bo, id, invitation } = await family();
    const fresh = bo.app.newInvitation("group");
    valueOf(await bo.app.shareGroup(id, fresh, invitation.roomId));
    await world.settle();
    const cecilia = await newPhone(world, "cecilia");
    valueOf(await cecilia.joinGroup(asMember(fresh)));
    await world.settle();
    expect([(await cecilia.game()).game.groupId, (await anna.room(invitation)).stage]).toEqual([id, "open"]);
  });

  test("it is not safe on a phone that has yet to read it", async () => {
    const { invitation } = await family();
    const cecilia = await newPhone(world, "cecilia");
    cecilia.setOnline(false);
    valueOf(await cecilia.joinGroup(asMember(invitation)));
    expect((await cecilia.read(cecilia.app.loadGroupSafety))[0].waiting.all).toBeGreaterThan(0);
  });
});

describe("a table", () => {
  test("a guest's own name for a player, and own club, never reach the host", async () => {
    const { anna, bo, id, invitation } = await family(WHOLE_GAME);
    const { guest, table } = await guestAt(anna, true);
    const before = await seated(anna);
    const [{ playerId: first }] = (await guest.game()).state.roster;
    valueOf(await guest.app.editPlayer(first, { name: "Secret" }));
    const club = await guest.found("Club", ["game"]);
    const second = (await guest.players()).get((await guest.game()).state.roster[1].playerId);
    valueOf(await guest.app.respellName(await guest.game(), 1, second.name, second));
    const next = valueOf(await guest.app.playAgain(await guest.game())).game.id;
    await world.settle();
    const third = valueOf(
      await anna.app.saveEntry(next, {
        ...testGame({ play: [{ type: "end", how: "finished" }] }).log[0],
        after: (await anna.game(next)).state.heads,
        clock: 9,
      }),
    );
    const last = valueOf(await anna.app.playAgain(third)).game.id;
    await world.settle();
    for (const game of ["game", next, last]) {
      for (const phone of [anna, bo]) expect(await seated(phone, game)).toEqual({ ...before, groups: [id] });
      expect(await seated(guest, game)).toEqual({ names: ["Secret", ...before.names.slice(1)], groups: [club.id] });
    }
    const clubs = [...playersIn(await guest.players(), club.id).keys()];
    for (const secret of ["Secret", club.id, ...clubs])
      expect(textOf(table) + textOf(invitation)).not.toContain(secret);
  });

  test("the host's move to a group leaves a guest's game with the guest's players", async () => {
    const anna = await host(["3Q 5 5 0"]);
    const { guest, table } = await guestAt(anna, true);
    const { id } = await anna.found("Family", ["game"]);
    await anna.play("0 0 1Q 12");
    await world.settle();
    expect([await guest.totals(), (await guest.game()).state.roster[0].playerId]).toEqual([TWO, playerId("Anna")]);
    for (const secret of playersIn(await anna.players(), id).keys()) expect(textOf(table)).not.toContain(secret);
  });

  test("leaving sends a deal that was saved offline, and only then erases the visit", async () => {
    const anna = await host(["3Q 5 5 0"]);
    const { guest, table } = await guestAt(anna, false);
    guest.setOnline(false);
    await guest.play("0 0 1Q 12");
    valueOf(await guest.app.leaveTable(table.roomId));
    await world.settle();
    guest.setOnline(true);
    await world.settle();
    expect(await anna.totals()).toEqual(TWO);
    expect(Object.values(await guest.dump()).flat()).toEqual([]);
  });

  test("leaving one that has stopped keeps a game whose deal no other phone has", async () => {
    const anna = await host(["3Q 5 5 0"]);
    const { guest, table } = await guestAt(anna, false);
    guest.setOnline(false);
    await guest.play("0 0 1Q 12");
    valueOf(await guest.app.leaveTable(table.roomId));
    valueOf(await anna.app.stopSharing(table.roomId));
    await world.settle();
    guest.setOnline(true);
    await world.settle();
    expect((await guest.dump()).summaries).toMatchObject([{ shelf: "open", totals: TWO }]);
  });

  test("no timer erases a visit, and a table that was long idle is not refilled", async () => {
    const anna = await host(["3Q 5 5 0"]);
    const { guest, table } = await guestAt(anna, false);
    anna.close();
    await guest.play("0 0 1Q 12");
    await world.settle();
    guest.close();
    world.skip(400 * DAY);
    await world.relay.empty();
    await guest.update();
    await world.settle();
    expect([await guest.totals(), (await guest.room(table)).stage, textOf(table)]).toEqual([TWO, "expired", "[]"]);
  });

  test("the host's deleting its game stops it", async () => {
    const anna = await host(["3Q 5 5 0"]);
    const { guest, table } = await guestAt(anna, false);
    valueOf(await anna.app.deleteAtTable("game"));
    await world.settle();
    expect([await anna.isDeleted(), await guest.isDeleted(), (await guest.room(table)).stage]).toEqual([
      true,
      false,
      "closed",
    ]);
  });

  test("it is led back to an earlier game that is no longer over", async () => {
    const anna = await host(WHOLE_GAME);
    const { guest } = await guestAt(anna, false);
    const next = valueOf(await anna.app.playAgain(await anna.game())).game.id;
    await world.settle();
    expect(await anna.read((db) => anna.app.unsettledAtTable(db, next))).toBe(null);
    valueOf(await guest.app.actionCommand()(await guest.game(), { type: "remove", target: "game-9" }));
    await world.settle();
    for (const phone of [anna, guest]) {
      expect(await phone.read((db) => phone.app.unsettledAtTable(db, next))).toEqual({ id: "game", why: "reopened" });
    }
  });
});

test("a new table is not called live before the relay has its game", async () => {
  const anna = await host(["3Q 5 5 0"]);
  anna.setOnline(false);
  const invitation = await anna.share();
  const session = anna.session(invitation.roomId);
  const whenLive = new Set();
  session.subscribe(() => {
    const { status, sending } = session.get();
    if (status.kind === "live" && !sending) whenLive.add(world.relay.contents(invitation).length);
  });
  anna.setOnline(true);
  await world.settle();
  expect([...whenLive]).toEqual([1]);
});
