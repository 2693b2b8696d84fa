import { expect, test } from "vitest";
import { textOf } from "./text";

const sheet = (names: string) => `Giv;${names};Bo;Eva\n1;4;17;0;5\n2;–;3;22;1\n`;
const oneByte = (high) => (text) => Uint8Array.from(text, (letter: string) => high[letter] ?? letter.charCodeAt(0));
const mac = oneByte({ "–": 0xd0, Å: 0x81, ä: 0x8a, å: 0x8c, ö: 0x9a });

test.each([
  ["utf-8", (text) => Buffer.from(text)],
  ["utf-8", (text) => Buffer.from("\ufeff" + text)],
  ["utf-16le", (text) => Buffer.from("\ufeff" + text, "utf16le")],
  ["utf-16le", (text) => Buffer.from(text, "utf16le")],
  ["utf-16be", (text) => Buffer.from(text, "utf16le").swap16()],
  ["windows-1252", oneByte({ "–": 0x96 })],
])("%s is detected (%#)", async (encoding, encode) => {
  for (const text of ["Göran;Anna", "Åsa;Björn", "Märta;Måns", "Håkan;Ida"].map(sheet)) {
    expect(await textOf(encode(text))).toEqual({ text, encoding });
  }
});

test("Mac Roman is detected", async () => {
  for (const text of ["Göran;Anna", "Åsa;Björn", "Märta;Måns"].map(sheet)) {
    expect(await textOf(mac(text))).toEqual({ text, encoding: "macintosh" });
  }
});

test("the first odd letter may come late", async () => {
  const text = "1,2,3\n".repeat(50_000) + "Björn";
  expect((await textOf(Buffer.from(text, "latin1"))).text.slice(-5)).toBe("Björn");
});

test("a chosen encoding is used", async () => {
  expect((await textOf(mac("Håkan"), "macintosh")).text).toBe("Håkan");
});
