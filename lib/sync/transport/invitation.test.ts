import { describe, expect, test } from "vitest";
import { checksum } from "../../transfer/link/compression";
import {
  asMember,
  invitationAddress,
  isOwner,
  keysOf,
  newInvitation,
  ownCopy,
  readInvitation,
  secretOf,
  stronger,
  watchOnly,
} from "./invitation";
import { bytesOf, envelopeId, MAX_UNPACKED, seal, unseal } from "./keys";

const signed = (text) => `${text}.${checksum(text)}`;
const table = readInvitation(signed("v1.table.score.000102030405060708090a0b0c0d0e0f")).value;
const owned = readInvitation(signed("v2.group.owner.000102030405060708090a0b0c0d0e0f")).value;
const link = invitationAddress("https://example.org/maja/", table);
const faultIn = (text) => readInvitation(text).error?.kind;

describe("an invitation", () => {
  test("is read from its link, its fragment, and a message that has wrapped it", () => {
    for (const invitation of [
      table,
      watchOnly(table),
      owned,
      asMember(owned),
      watchOnly(owned),
      newInvitation("own"),
    ]) {
      const address = invitationAddress("https://example.org", invitation, "owner");
      const wrapped = `Join us! ${address.slice(0, 50)}\n> ${address.slice(50)}. See you`;
      for (const text of [
        address,
        invitation.fragment,
        `#${invitation.fragment}`,
        wrapped,
        encodeURIComponent(address),
      ]) {
        expect(readInvitation(text)).toEqual({ ok: true, value: invitation });
      }
    }
  });

  test("is cut off wherever it is cut, and wrong wherever it is changed", () => {
    const others = [watchOnly(table), owned, asMember(owned), watchOnly(owned)];
    for (const whole of [link, ...others.map((each) => invitationAddress("https://example.org/maja", each, "owner"))]) {
      for (let end = whole.indexOf("#"); end < whole.length; end++) {
        expect(faultIn(whole.slice(0, end)), whole.slice(0, end)).toBe("cut-off");
      }
      for (let place = whole.indexOf("#") + 3; place < whole.length; place++) {
        const changed = whole.slice(0, place) + (whole[place] === "7" ? "8" : "7") + whole.slice(place + 1);
        expect(faultIn(changed), changed).toBe("wrong");
      }
    }
  });

  test.each([
    ["https://example.org/join/#v3.anything", "too-new"],
    ["v12.table.score.abc", "too-new"],
    [`https://example.org/shared/#${signed("v1.abc")}`, "snapshot"],
    [signed("v2.abc"), "snapshot"],
    ["https://example.org/", "not-an-invitation"],
    ["", "not-an-invitation"],
  ])("%j is %s", (text, kind) => expect(faultIn(text)).toBe(kind));

  test("to watch opens the same room with the same key, and holds nothing that scores", () => {
    const [scoring, watching] = [keysOf(table), keysOf(watchOnly(table))];
    expect([watching.roomId, watching.sealing]).toEqual([scoring.roomId, scoring.sealing]);
    expect(watching.token).not.toBe(scoring.token);
    for (const secret of [scoring.token, table.fragment.split(".")[3]]) {
      expect(watchOnly(table).fragment).not.toContain(secret);
    }
    expect(watchOnly(watchOnly(table))).toEqual(watchOnly(table));
  });

  test("gives ownership away only when asked to, and a member's holds nothing that closes the room", () => {
    const [member, watcher] = [asMember(owned), watchOnly(owned)];
    expect(readInvitation(invitationAddress("https://example.org", owned)).value).toEqual(member);
    expect([owned, member, watcher, table, watchOnly(table)].map(isOwner)).toEqual([true, false, false, true, false]);
    expect([member.roomId, watcher.roomId, watchOnly(member)]).toEqual([owned.roomId, owned.roomId, watcher]);
    for (const secret of [secretOf(owned), keysOf(owned).proof.slice(32)]) {
      expect(member.fragment + JSON.stringify(keysOf(member))).not.toContain(secret);
    }
    const ranked = [watcher, member, owned];
    for (const [a, one] of ranked.entries()) {
      for (const [b, another] of ranked.entries()) expect(stronger(one, another)).toBe(ranked[Math.max(a, b)]);
    }
  });

  test("to a person's own copy is made again from its secret", () => {
    const own = newInvitation("own");
    expect(ownCopy(secretOf(own))).toEqual(own);
  });

  test("keeps its room and keys from release to release", () => {
    expect([table.roomId, keysOf(table).token, envelopeId(keysOf(table), bytesOf("Maja"))]).toEqual([
      "bbf70f53da016c1977a2a1fbc3f7acbc",
      "351288527427e9a827a140919a3c62de",
      "902b636e49bb010491a356f7bd773f2e",
    ]);
    expect(unseal(keysOf(table), "envelope", "1L1+13GJ2HVPhtVFeqxCP0+OCDhwartNKBWKwcu1WScQLBzDjMG0itYVshB4pbln")).toBe(
      "Maja",
    );
  });
});

describe("a sealed value", () => {
  const keys = keysOf(table);
  const body = seal(keys, "envelope", bytesOf({ name: "Åsa ♠" }));

  test("opens only in its own room, and for its own purpose", () => {
    const sameKey = keysOf(readInvitation(signed("v1.group.score.000102030405060708090a0b0c0d0e0f")).value);
    expect(unseal(keys, "envelope", body)).toEqual({ name: "Åsa ♠" });
    expect([unseal(keys, "draft", body), unseal(sameKey, "envelope", body)]).toEqual([undefined, undefined]);
    expect(seal(keys, "envelope", bytesOf({ name: "Åsa ♠" }))).not.toBe(body);
  });

  test("does not open with any bit changed, or cut short", () => {
    const bytes = Buffer.from(body, "base64");
    for (let bit = 0; bit < bytes.length * 8; bit++) {
      const changed = Buffer.from(bytes);
      changed[bit >> 3] ^= 1 << (bit % 8);
      expect(unseal(keys, "envelope", changed.toString("base64"))).toBeUndefined();
      expect(unseal(keys, "envelope", bytes.subarray(0, bit >> 3).toString("base64"))).toBeUndefined();
    }
  });

  test("unpacks to 4 MB and no more", () => {
    const opened = (size) => unseal(keys, "envelope", seal(keys, "envelope", bytesOf("a".repeat(size - 2))));
    expect([opened(MAX_UNPACKED).length, opened(MAX_UNPACKED + 1)]).toEqual([MAX_UNPACKED - 2, undefined]);
  });
});
