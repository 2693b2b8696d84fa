import { crc32, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at } from "../../lists";
import { type Game, readGame } from "../../protocol";
import { opened, testGame, WHOLE_GAME } from "../../testing/games";
import { linkAddress, readLink, readLinkFile, writeLink } from "..";
import { checksum, compress, DICTIONARY } from "./compression";
import { packGame } from "./content";
import { MAX_LINK_BYTES, MAX_LINK_TEXT } from "./link";
import { anyGame, lots, realisticGame, valueOf } from "./testing/link-games";
import frozen from "./testing/links-v1.json";

const GAME = testGame({ play: WHOLE_GAME });
const FRAGMENT = valueOf(writeLink(GAME));
const LINK = linkAddress("https://example.org/hearts/", FRAGMENT);

const asSent = (game: Game) => ({ ...game, deletedAt: null, editedAt: { ...game.editedAt, deleted: 0 } });
const sealed = (signed: string) => `${signed}.${checksum(signed)}`;
const linkHolding = (content: string) => sealed(`v1.${compress(new TextEncoder().encode(content))}`);
const refusal = (text: string) => {
  const read = readLink(text);
  return read.ok ? null : read.error;
};

describe("format 1 is frozen", () => {
  test.each(frozen)("the link to the game $game.id opens whole", ({ link, game, totals }) => {
    const shared = valueOf(readLink(link));
    expect(shared.game).toEqual(valueOf(readGame(game)).game);
    expect(shared.state.position.totals).toEqual(totals);
  });

  test("players keep today's name and colour, and a guest is no player", () => {
    const { players } = valueOf(readLink(at(frozen, 1).link));
    expect([...players.values()].map(({ name, colour }) => `${name}:${colour}`)).toEqual([
      "Åsa L:7",
      "=1+1:0",
      "Bo 🃏:4",
    ]);
  });

  test("the dictionary has not changed", () => {
    expect(crc32(DICTIONARY)).toBe(103538335);
  });

  test("it is standard deflate, base64url and CRC-32", () => {
    const [version, body = "", sum] = FRAGMENT.split(".");
    const content = inflateRawSync(Buffer.from(body, "base64url"), { dictionary: DICTIONARY });
    expect(JSON.parse(content.toString())[6][0]).toBe("4405/QS/1");
    expect(parseInt(sum ?? "", 16)).toBe(crc32(`${version}.${body}`));
  });
});

describe("a round trip", () => {
  test("gives back any game, in any stored order, with its ids, parents and times @long", () => {
    fc.assert(
      fc.property(anyGame, fc.boolean(), (played, backwards) => {
        const game = backwards ? { ...played, log: [...played.log].reverse() } : played;
        const shared = valueOf(readLink(valueOf(writeLink(game))));
        expect(shared.game).toEqual(asSent(game));
        expect(shared.state).toEqual(opened(game).state);
      }),
    );
  });

  test("holds the longest game", () => {
    const game = testGame({ play: Array.from({ length: 500 }, () => ({ written: [0, 0, 0, 0] })) });
    expect(valueOf(readLink(valueOf(writeLink(game)))).game).toEqual(asSent(game));
  });

  test("holds notes that fill most of the limit and compress badly", () => {
    const draw = lots(3);
    const note = () => String.fromCodePoint(...Array.from({ length: 2000 }, () => 0x4e00 + draw(20_000)));
    const game = testGame({ play: Array.from({ length: 160 }, () => ({ adjust: [0, 0, 0, 0], note: note() })) });
    expect(valueOf(readLink(valueOf(writeLink(game)))).game).toEqual(asSent(game));
  });

  test("does not pass on a deletion", () => {
    expect(valueOf(readLink(valueOf(writeLink({ ...GAME, deletedAt: Date.UTC(2030, 0) })))).game.deletedAt).toBeNull();
  });
});

describe("a link as people pass it on", () => {
  test.each([
    ["the fragment alone", FRAGMENT],
    ["the fragment with its #", `#${FRAGMENT}`],
    ["in a sentence", `Kolla här (${LINK}). 100% rättvist!`],
    ["in angle brackets and quotes", `"<${LINK}>"`],
    ["wrapped and quoted by a mail program", LINK.replace(/.{60}/g, "$&\r\n> ")],
    ["with invisible marks", LINK.replace(/.{20}/g, "$&\u200b\u00ad")],
    ["escaped as Markdown", LINK.replace(/[_.-]/g, "\\$&")],
    ["inside a redirect", `https://example.org/go?to=${encodeURIComponent(encodeURIComponent(LINK))}&from=chat`],
    ["twice", `[${LINK}](${LINK})`],
    ["after a shortened preview", `${LINK.slice(0, 70)}… ${LINK}`],
  ])("%s", (_, text) => {
    expect(valueOf(readLink(text))).toMatchObject({ game: asSent(GAME), fragment: FRAGMENT });
  });

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${FRAGMENT}\r\n`)],
    ["UTF-16", Buffer.from(`\ufeffÖppna:\r\n${LINK}`, "utf16le")],
    ["UTF-16, big end first", Buffer.from(`\ufeff${FRAGMENT}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(`Öppna: ${LINK}`, "latin1")],
  ])("in a file saved as %s", async (_, bytes) => {
    expect(valueOf(await readLinkFile(new Blob([bytes]))).game).toEqual(asSent(GAME));
  });
});

describe("a refusal names its cause", () => {
  test.each([
    ["not-a-link", ""],
    ["not-a-link", "https://example.org/#top"],
    ["cut-off", "https://example.org/shared/"],
    ["cut-off", LINK.slice(0, -1)],
    ["cut-off", LINK.slice(0, 100)],
    ["damaged", LINK.slice(0, 100) + LINK.slice(101)],
    ["damaged", sealed("v1.AAAA")],
    ["damaged", sealed("v1.")],
    ["damaged", linkHolding("[1, 2]")],
    ["too-new", sealed("v3.AAAA")],
    ["too-new", "#v3.another-envelope"],
    ["too-new", valueOf(writeLink({ ...GAME, format: 4 }))],
    ["several-links", `${LINK} ${at(frozen, 1).link}`],
    ["damaged", valueOf(writeLink(testGame({ play: ["4 4Q 4 4"] })))],
  ])("%s, case %#", (kind, text) => {
    expect(refusal(text)).toEqual({ kind });
  });

  test("a name, a note or a game past its limit", () => {
    const linkTo = (options: Parameters<typeof testGame>[0]) => valueOf(writeLink(testGame(options)));
    expect(refusal(linkTo({ names: ["👨‍👩‍👧".repeat(40), "Bo", "Cia"] }))).toBeNull();
    expect(refusal(linkTo({ names: ["x".repeat(41), "Bo", "Cia"] }))).toEqual({ kind: "name-too-long", max: 40 });
    const note = "x".repeat(2001);
    expect(refusal(linkTo({ play: [{ adjust: [0, 0, 0, 1], note }] }))).toEqual({ kind: "note-too-long", max: 2000 });
    const play = Array.from({ length: 501 }, () => ({ written: [0, 0, 0, 0] }));
    expect(refusal(linkTo({ play }))).toEqual({ kind: "too-many-deals", max: 500 });
  });

  test("content past a megabyte, however small the link", async () => {
    const tooLarge = { kind: "too-large", megabytes: 1 };
    const content = JSON.stringify(packGame(GAME, []));
    expect(refusal(linkHolding(content.padEnd(MAX_LINK_BYTES)))).toBeNull();
    expect(refusal(linkHolding(content.padEnd(MAX_LINK_BYTES + 1)))).toEqual(tooLarge);
    expect(refusal("x".repeat(MAX_LINK_TEXT + 1))).toEqual(tooLarge);
    expect(await readLinkFile(new Blob([new Uint8Array(MAX_LINK_TEXT + 1)]))).toEqual({ ok: false, error: tooLarge });
    const play = Array.from({ length: 600 }, () => ({ adjust: [0, 0, 0, 0], note: "x".repeat(2000) }));
    expect(writeLink(testGame({ play }))).toEqual({ ok: false, error: tooLarge });
  });
});

describe("mutations", () => {
  const game = realisticGame(15);
  const fragment = valueOf(writeLink(game));
  const mutated = (text: string, alphabet: string) =>
    fc
      .array(
        fc.tuple(fc.nat(text.length), fc.nat(3), fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 3 })),
        { minLength: 1, maxLength: 3 },
      )
      .map((edits) =>
        edits.reduce((old, [start, cut, put]) => old.slice(0, start) + put + old.slice(start + cut), text),
      );

  test("a link cut off at any place is refused as such", () => {
    for (let length = 3; length < fragment.length; length++) {
      expect(refusal(fragment.slice(0, length))).toEqual({ kind: "cut-off" });
    }
  });

  test("an altered link is refused, or is still the same game", () => {
    fc.assert(
      fc.property(mutated(fragment, "AZaf019-_.#% å"), (text) => {
        const read = readLink(text);
        if (read.ok) expect(read.value.game).toEqual(asSent(game));
      }),
      { numRuns: 3000 },
    );
  });

  test.each([
    ["compressed bytes", mutated(fragment.slice(0, -9), "AZaf019-_").map(sealed)],
    [
      "content",
      mutated(JSON.stringify(packGame(at(frozen, 1).game as Game, [])), '0129-.e,"[]{}/ QS').map(linkHolding),
    ],
  ])("damaged %s under a valid checksum give a refusal or a sound game, never a crash", (_, links) => {
    const outcomes = new Set<string>();
    fc.assert(
      fc.property(links, (link) => {
        const read = readLink(link);
        outcomes.add(read.ok ? "game" : read.error.kind);
        if (read.ok) expect(opened(read.value.game).state).toEqual(read.value.state);
      }),
      { numRuns: 2000 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(["game", "damaged"]));
  });
});

test("a game with no date arrives with none", () => {
  const game = { ...GAME, date: null, time: null };
  expect(valueOf(readLink(valueOf(writeLink(game)))).game).toEqual(asSent(game));
});
