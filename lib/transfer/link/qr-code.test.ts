import jsQR from "jsqr";
import { expect, test } from "vitest";
import { makeRules, PRESET_KEYS, PRESETS } from "../../hearts";
import { linkAddress, writeLink } from "./link";
import { MAX_QR_LENGTH, qrCodeOf } from "./qr-code";
import { realisticGame, valueOf } from "./testing/link-games";

const NAMES = ["Anna-Karin", "Bo", "Cecilia", "David", "Elisabet", "Åke Öberg", "Gunilla", "Henrik", "Ingrid", "Johan"];

test.each(PRESET_KEYS)("15 deals of %s fit a code, at its largest table", (preset) => {
  const players = PRESETS[preset].players.max;
  const game = realisticGame(15, makeRules(preset, players, { target: 9999 }), NAMES.slice(0, players));
  expect(game.log).toHaveLength(15);
  const code = qrCodeOf(linkAddress("https://example.github.io/svarta-maja/", valueOf(writeLink(game))));
  // Ten names and ten counts a deal come close to the largest code.
  expect(code?.size).toBeLessThanOrEqual((players > 6 ? 117 : 101) + 8);
});

test("the longest link gives 117 modules and a margin, and a longer one no code", () => {
  expect(qrCodeOf("x".repeat(MAX_QR_LENGTH))?.size).toBe(117 + 8);
  expect(qrCodeOf("x".repeat(MAX_QR_LENGTH + 1))).toBeNull();
});

test.each([300, 1000, 1050, 1100, MAX_QR_LENGTH])("a code of %i characters reads back", (length) => {
  const address = "https://example.org/shared/#".padEnd(length, "v1.Hearts_");
  const { size = 0, path = "" } = qrCodeOf(address) ?? {};
  const scale = 4;
  const side = size * scale;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g)) {
    for (let row = 0; row < scale; row++) {
      const start = ((Number(y) * scale + row) * side + Number(x) * scale) * 4;
      pixels.fill(0, start, start + scale * 4);
    }
  }
  expect(jsQR(pixels, side, side)?.data).toBe(address);
});
