import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { RECORD_LISTS } from "../../records";
import { ok } from "../../result";
import { testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { withOwnCopy } from "../testing/own-copy";
import { newPhone } from "../testing/phone";
import { newWorld, valueOf } from "../testing/world";
import { asMember, isOwner, secretOf } from "../transport/invitation";

let world;
beforeEach(() => void (world = newWorld()));
afterEach(() => world.end());

const history = (id = "game", play = ["3Q 5 5 0"]) => ({ games: [testGame({ id, play })], players: testPlayers() });
const gameIds = async (phone) => (await phone.dump()).games.map(({ id }) => id);
const envelopes = () => world.relay.copy()[1].length;

async function records(phone) {
  const stored = await phone.dump();
  return JSON.parse(JSON.stringify(RECORD_LISTS.map((list) => stored[list])));
}

async function device(name, stored = {}, cookie = null) {
  const phone = withOwnCopy(world, await newPhone(world, name, stored), cookie);
  await world.settle();
  return phone;
}

async function linked() {
  const [phone, laptop] = [await device("phone", history()), await device("laptop")];
  valueOf(await laptop.link(await phone.copy()));
  await world.settle();
  return { phone, laptop };
}

async function erase(phone, id = "game") {
  valueOf(await phone.app.setDeleted(id, true));
  valueOf(await phone.app.eraseDeleted([id]));
}

describe("with nothing switched on", () => {
  test("no room is made until there is something to keep", async () => {
    const phone = await device("phone");
    expect([phone.state(), phone.jar.cookie, envelopes()]).toEqual(["empty", null, 0]);
    valueOf(await phone.app.addGame(testGame(), testPlayers()));
    await world.pass(3000);
    expect([phone.state(), phone.jar.cookie, phone.app.copyNews.get()]).toEqual([
      "on",
      secretOf(await phone.copy()),
      null,
    ]);
    expect(await phone.read(phone.app.loadCopySafety)).toMatchObject({ waiting: false });
  });

  test("an older history is told of its copy", async () => {
    expect((await device("phone", history("game", WHOLE_GAME))).app.copyNews.get()).toBe("started");
  });

  test("games, players, notes and settings come back after an erasure, but not the phone's id", async () => {
    const phone = await device("phone", history());
    await phone.play("0 0 1Q 12");
    valueOf(await phone.app.saveNote("2026-12-18", { place: "The cabin", note: "Buns" }));
    valueOf(await phone.app.editPlayer(testPlayers()[1].id, { name: "Bosse", hidden: true }));
    phone.app.themeSetting.set("dark");
    await world.pass(3000);
    const [before, id, sent] = [await records(phone), phone.app.thisPhone(), envelopes()];
    await phone.loseStorage();
    await world.settle();
    expect(await records(phone)).toEqual(before);
    expect([phone.state(), phone.app.themeSetting.get(), envelopes()]).toEqual(["on", "dark", sent]);
    expect(phone.app.thisPhone()).not.toBe(id);
  });

  test("a shared group comes back with its games and its owner, though the copy holds none of its games", async () => {
    const phone = await device("phone");
    const { id, invitation } = await phone.found("Family");
    await world.settle();
    const bo = await newPhone(world, "bo", history());
    valueOf(await bo.joinGroup(asMember(invitation)));
    valueOf(await bo.move(["game"], id));
    await world.settle();
    expect(JSON.stringify(world.relay.contents(await phone.copy()))).not.toContain('"log"');
    await phone.replace();
    await world.settle();
    expect([await phone.totals(), isOwner((await phone.room(invitation)).invitation)]).toEqual([[16, 5, 5, 0], true]);

    valueOf(await phone.app.closeGroupRoom(invitation.roomId));
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await phone.totals(), (await phone.dump()).groups.length]).toEqual([[16, 5, 5, 0], 1]);
  });

  test("a live table goes on after an erasure", async () => {
    const phone = await device("phone", history());
    const invitation = await phone.share();
    await world.settle();
    const bo = await newPhone(world, "bo");
    valueOf(await bo.joinTable(asMember(invitation)));
    await phone.loseStorage();
    await bo.play("0 0 1Q 12");
    await world.settle();
    await phone.play("1 1 1 10Q");
    await world.settle();
    expect([await phone.totals(), await bo.totals()]).toEqual(Array(2).fill([17, 6, 20, 35]));
  });

  test("with the host out of reach it plays on, keeps the cookie, and merges later", async () => {
    const phone = await device("phone", history());
    const { cookie } = phone.jar;
    phone.setOnline(false);
    await phone.loseStorage();
    valueOf(await phone.app.addGame(testGame({ id: "later", play: ["1 1 1 10Q"] }), testPlayers()));
    await world.settle();
    phone.setOnline(true);
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await gameIds(phone), phone.jar.cookie]).toEqual([["game", "later"], cookie]);
  });

  test("an emptied relay is refilled", async () => {
    const phone = await device("phone", history());
    await world.relay.restore([]);
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect(await gameIds(phone)).toEqual(["game"]);
  });
});

describe("what is removed for good", () => {
  test("stays removed on every device, and comes back from a backup", async () => {
    const { phone, laptop } = await linked();
    const backup = await phone.backup();
    await erase(phone);
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await gameIds(phone), await gameIds(laptop)]).toEqual([[], []]);
    valueOf(await phone.app.restoreBackup(backup, { bringBack: ["game"] }));
    await world.settle();
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await phone.isDeleted(), await laptop.isDeleted()]).toEqual([false, false]);
  });

  test("covers no deal that another device has added", async () => {
    const { phone, laptop } = await linked();
    laptop.setOnline(false);
    await laptop.play("0 0 1Q 12");
    await erase(phone);
    await world.settle();
    laptop.setOnline(true);
    await world.settle();
    await world.settle();
    expect([await phone.totals(), await laptop.totals(), await phone.isDeleted()]).toEqual([
      [16, 5, 19, 12],
      [16, 5, 19, 12],
      false,
    ]);
  });

  test("covers no player whom another device has seated", async () => {
    const { phone, laptop } = await linked();
    const [seated, unused] = ["seated", "unused"].map((id) => ({ ...testPlayers()[0], id, name: id }));
    valueOf(await phone.app.write((db) => phone.app.mergeIn(db, { players: [seated, unused] })));
    await world.settle();
    laptop.setOnline(false);
    const game = testGame({ id: "next", play: ["1 1 1 10Q"] });
    valueOf(
      await laptop.app.addGame({ ...game, roster: game.roster.with(0, { playerId: "seated", name: "seated" }) }, []),
    );
    // As undoing the import that brought them does.
    valueOf(
      await phone.app.write(async (db) => ok(await phone.app.eraseRecords(db, { players: ["seated", "unused"] }))),
    );
    await world.settle();
    laptop.setOnline(true);
    await world.settle();
    await world.settle();
    for (const each of [phone, laptop]) {
      const players = await each.players();
      expect([players.has("seated"), players.has("unused")]).toEqual([true, false]);
    }
  });

  test("does not cover a game that another device has put back", async () => {
    const { phone, laptop } = await linked();
    valueOf(await phone.app.setDeleted("game", true));
    await world.settle();
    laptop.setOnline(false);
    valueOf(await laptop.app.setDeleted("game", false));
    valueOf(await phone.app.eraseDeleted(["game"]));
    await world.settle();
    laptop.setOnline(true);
    await world.settle();
    await world.settle();
    expect([await phone.isDeleted(), await laptop.isDeleted()]).toEqual([false, false]);
  });

  test("takes nothing from a device that is linked afterwards", async () => {
    const [phone, laptop] = [await device("phone", history()), await device("laptop", history())];
    await erase(phone);
    await world.settle();
    valueOf(await laptop.link(await phone.copy()));
    await world.settle();
    expect(await laptop.isDeleted()).toBe(false);
  });

  test.each(["group", "games", "nothing"])(
    "leaving a group and keeping %s tells it nothing, from either device",
    async (keep) => {
      const bo = await newPhone(world, "bo", history("theirs"));
      const { id, invitation } = await bo.found("Family", ["theirs"]);
      const { phone, laptop } = await linked();
      valueOf(await phone.joinGroup(asMember(invitation)));
      await world.settle();
      expect(await gameIds(laptop)).toEqual(["game", "theirs"]);
      const told = world.relay.contents(invitation).length;
      laptop.setOnline(false);
      valueOf(await phone.app.leaveGroup(id, keep));
      await world.pass(3000);
      if (keep !== "nothing") valueOf(await phone.app.setDeleted("theirs", true));
      await world.settle();
      laptop.setOnline(true);
      await world.settle();
      expect([world.relay.contents(invitation).length, await laptop.room(invitation)]).toEqual([told, null]);
      expect(await gameIds(laptop)).toEqual(await gameIds(phone));

      valueOf(await phone.joinGroup(asMember(invitation)));
      await world.settle();
      await world.settle();
      expect(await gameIds(laptop)).toEqual(await gameIds(phone));
      expect((await laptop.dump()).groups).toHaveLength(1);
      expect(await bo.isDeleted("theirs")).toBe(false);
    },
  );

  test.each([
    ["deleted", "online"],
    ["deleted", "offline"],
    ["erased", "online"],
    ["erased", "offline"],
  ])("what was renamed and %s in a left group never reaches it by the copy (laptop %s)", async (how, laptopIs) => {
    const bo = await newPhone(world, "bo", history("theirs"));
    const { id, invitation } = await bo.found("Family", ["theirs"]);
    const { phone, laptop } = await linked();
    valueOf(await phone.joinGroup(invitation));
    await world.settle();
    const player = (await bo.game("theirs")).state.roster[0].playerId;
    const seenBy = async (each) => [await each.isDeleted("theirs"), (await each.players()).get(player).name];
    const before = await seenBy(bo);
    laptop.setOnline(laptopIs === "online");
    valueOf(await phone.app.leaveGroup(id, "group"));
    await world.pass(3000);
    valueOf(await phone.app.editPlayer(player, { name: "Private" }));
    valueOf(await phone.app.setDeleted("theirs", true));
    await world.settle();
    if (how === "erased") valueOf(await phone.app.eraseDeleted(["theirs"]));
    await world.settle();

    const renewal = phone.app.newInvitation("group");
    for (const next of [
      () => phone.joinGroup(invitation),
      () => laptop.setOnline(true),
      () => phone.update(),
      () => phone.loseStorage(),
      () =>
        phone.app
          .closeGroupRoom(invitation.roomId, renewal)
          .then(world.settle)
          .then(() => bo.joinGroup(renewal)),
      () => laptop.loseStorage(),
    ]) {
      await next();
      await world.settle();
      await world.settle();
      for (const each of [bo, phone, laptop]) expect(await seenBy(each), each.name).toEqual(before);
    }
  });

  test("an edit that a device made offline holds when the other has shared the group meanwhile", async () => {
    const { phone, laptop } = await linked();
    const mapping = phone.app.mapPlayers([(await phone.game()).state], await phone.players(), "unmade");
    const id = valueOf(await phone.app.createGroup("Family", ["game"], mapping));
    await world.settle();
    laptop.setOnline(false);
    valueOf(await laptop.app.setDeleted("game", true));
    valueOf(await phone.app.shareGroup(id, phone.app.newInvitation("group")));
    await world.settle();
    laptop.setOnline(true);
    await world.settle();
    expect([await phone.isDeleted(), await laptop.isDeleted()]).toEqual([true, true]);
  });
});

describe("two devices", () => {
  test("with different histories end with both, and the older cookie and passkey lead there", async () => {
    const [phone, laptop] = [await device("phone", history()), await device("laptop", history("other", ["1 1 1 10Q"]))];
    const [passkey, { cookie }] = [await laptop.copy(), laptop.jar];
    valueOf(await laptop.link(await phone.copy()));
    await world.settle();
    for (const each of [phone, laptop]) each.setOnline(false);
    await phone.play("0 0 1Q 12", "other");
    await laptop.play("0 0 1Q 12");
    valueOf(await laptop.app.editPlayer(testPlayers()[0].id, { name: "Annie", hidden: true }));
    for (const each of [phone, laptop]) each.setOnline(true);
    await world.settle();

    const [byCookie, byPasskey] = [await device("cookie", {}, cookie), await device("passkey")];
    valueOf(await byPasskey.link(passkey, "passkey"));
    await world.settle();
    for (const each of [laptop, byCookie, byPasskey]) {
      expect([await records(each), each.jar.cookie, each.state()]).toEqual([
        await records(phone),
        phone.jar.cookie,
        "on",
      ]);
    }
    const sent = envelopes();
    await world.settle();
    expect([envelopes(), await gameIds(phone)]).toEqual([sent, ["game", "other"]]);
  });

  test("that are linked to each other at once end under one secret", async () => {
    const [phone, laptop] = [await device("phone", history()), await device("laptop", history("other", ["1 1 1 10Q"]))];
    const [one, other] = [await phone.copy(), await laptop.copy()];
    await Promise.all([phone.link(other), laptop.link(one)]);
    await world.settle();
    await world.settle();
    expect([await phone.copy(), await gameIds(phone), await gameIds(laptop)]).toEqual([
      await laptop.copy(),
      ["game", "other"],
      ["game", "other"],
    ]);
  });

  test.each([true, false])("one that is erased no longer makes the other's games safe (online: %s)", async (online) => {
    const { phone, laptop } = await linked();
    const isLinked = async () => (await phone.read(phone.app.loadCopySafety)).linked;
    expect(await isLinked()).toBe(true);
    laptop.setOnline(online);
    valueOf(await laptop.app.eraseEverything());
    await world.pass(10_000);
    laptop.setOnline(true);
    await world.settle();
    expect([await isLinked(), await gameIds(phone)]).toEqual([false, ["game"]]);
    expect(Object.values(await laptop.dump()).flat()).toEqual([]);

    valueOf(await laptop.link(await phone.copy()));
    await world.settle();
    expect([await isLinked(), await gameIds(laptop)]).toEqual([true, ["game"]]);
  });

  test("one that is erased offline and then used by someone else tells the old copy nothing more", async () => {
    const { phone, laptop } = await linked();
    laptop.setOnline(false);
    valueOf(await laptop.app.eraseEverything());
    valueOf(await laptop.app.addGame(testGame({ id: "theirs" }), testPlayers()));
    await world.pass(10_000);
    laptop.setOnline(true);
    await world.settle();
    await world.settle();
    expect([await gameIds(phone), await gameIds(laptop)]).toEqual([["game"], ["theirs"]]);
    expect((await phone.read(phone.app.loadCopySafety)).linked).toBe(false);
  });

  test("both stay owners of a group that one renews while the other is open", async () => {
    const { phone, laptop } = await linked();
    const { id, invitation } = await phone.found("Family", ["game"]);
    await world.settle();
    const renewal = phone.app.newInvitation("group");
    valueOf(await phone.app.closeGroupRoom(invitation.roomId, renewal));
    await world.settle();
    for (const each of [phone, laptop]) {
      expect((await each.dump()).memberships).toContainEqual(expect.objectContaining({ id, room: renewal.roomId }));
      expect((await each.room(renewal)).invitation).toMatchObject({ fragment: renewal.fragment });
    }
  });

  test("a renewal shuts the other out, which keeps what it had", async () => {
    const { phone, laptop } = await linked();
    const old = await phone.copy();
    valueOf(await phone.app.renewCopy(old.roomId));
    await world.settle();
    await phone.play("0 0 1Q 12");
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await phone.totals(), await laptop.totals()]).toEqual([
      [16, 5, 19, 12],
      [16, 5, 5, 0],
    ]);
    expect([laptop.app.copyNews.get(), (await laptop.link(old)).error]).toEqual([
      "renewed",
      { kind: "no-copy", why: "renewed" },
    ]);
  });
});

describe("the copy that a device had before it was linked", () => {
  async function moved() {
    const [phone, laptop] = [await device("phone", history()), await device("laptop", history("other", ["1 1 1 10Q"]))];
    laptop.app.themeSetting.set("dark");
    await world.pass(3000);
    const passkey = await laptop.copy();
    valueOf(await laptop.link(await phone.copy()));
    await world.settle();
    return { phone, laptop, passkey };
  }

  test("brings back nothing that has been erased or changed since", async () => {
    const { phone, passkey } = await moved();
    await erase(phone, "other");
    phone.app.themeSetting.set("light");
    await world.settle();
    const next = await device("next");
    valueOf(await next.link(passkey, "passkey"));
    await world.settle();
    for (const each of [phone, next])
      expect([await gameIds(each), each.app.themeSetting.get()]).toEqual([["game"], "light"]);
  });

  test.each([
    ["deleted", (phone) => phone.app.eraseEverything("everywhere")],
    ["deleted", (phone) => phone.app.switchCopy(false)],
    ["renewed", async (phone) => phone.app.renewCopy((await phone.copy()).roomId)],
  ])("is %s with the copy that took its place", async (why, close) => {
    const { phone, passkey } = await moved();
    valueOf(await close(phone));
    await world.settle();
    expect((await (await device("next")).link(passkey, "passkey")).error).toEqual({ kind: "no-copy", why });
  });
});

describe("linking a device that is in the same group", () => {
  async function inOneGroup() {
    const [phone, laptop] = [await device("phone", history()), await device("laptop")];
    const { invitation } = await phone.found("Family", ["game"]);
    await world.settle();
    valueOf(await laptop.joinGroup(asMember(invitation)));
    await world.settle();
    return { phone, laptop, invitation };
  }
  const owns = async (phone, invitation) => isOwner((await phone.room(invitation)).invitation);

  test.each(["member", "owner"])("keeps the ownership, when the %s's device opens the link", async (who) => {
    const { phone, laptop, invitation } = await inOneGroup();
    const [linking, linkedTo] = who === "member" ? [laptop, phone] : [phone, laptop];
    const copy = await linkedTo.copy();
    linkedTo.close();
    valueOf(await linking.link(copy));
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect(await owns(phone, invitation)).toBe(true);
  });

  test("keeps the group's new room, though the device was shut out of the old one", async () => {
    const { phone, laptop, invitation } = await inOneGroup();
    const renewal = phone.app.newInvitation("group");
    valueOf(await phone.app.closeGroupRoom(invitation.roomId, renewal));
    await world.settle();
    valueOf(await laptop.link(await phone.copy()));
    await world.settle();
    expect([await owns(phone, renewal), await owns(laptop, renewal)]).toEqual([true, true]);
  });
});

describe("erasing", () => {
  test.each(["here", "everywhere"])("all data %s stays erased, also when that was done offline", async (where) => {
    const phone = await device("phone", history());
    const passkey = await phone.copy();
    phone.setOnline(false);
    valueOf(await phone.app.eraseEverything(where));
    await world.settle();
    phone.setOnline(true);
    await phone.update();
    await world.settle();
    await phone.loseStorage();
    await world.settle();
    expect([await gameIds(phone), phone.jar.cookie]).toEqual([[], null]);
    expect((await phone.link(passkey, "passkey")).error?.why).toBe(where === "here" ? undefined : "deleted");
  });

  test("the switch deletes the copy, stays off through an erasure and on other devices, and can be turned on", async () => {
    const { phone, laptop } = await linked();
    const old = await phone.copy();
    valueOf(await phone.app.switchCopy(false));
    await world.settle();
    expect([world.relay.contents(old), laptop.state(), await gameIds(laptop)]).toEqual([[], "off", ["game"]]);
    await phone.loseStorage();
    await world.settle();
    expect([phone.state(), phone.app.copyNews.get()]).toEqual(["off", "deleted"]);

    valueOf(await laptop.app.switchCopy(true));
    await world.settle();
    await laptop.loseStorage();
    await world.settle();
    expect(await gameIds(laptop)).toEqual(["game"]);
  });
});
