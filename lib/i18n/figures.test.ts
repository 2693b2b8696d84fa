import { expect, test } from "vitest";
import { figureText } from "./figures";

const { en, sv } = figureText;

test("places are ordinals in both languages", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 111];
  expect(places.map(en.ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 111th");
  expect(places.map(sv.ordinal).join(" ")).toBe("1:a 2:a 3:e 4:e 11:e 12:e 13:e 21:a 22:a 111:e");
});

test("decimals have the language's mark, a real minus, and no minus on zero", () => {
  expect([en.decimal(-1.26), sv.decimal(2.5, 2), en.decimal(-0.01)]).toEqual(["−1.3", "2,50", "0.0"]);
});

test("dates have short months without a full stop, and shares are whole percents", () => {
  const dates = ["2026-01-05", "2026-03-31", "2026-09-01"];
  expect(dates.map(en.date)).toEqual(["5 Jan 2026", "31 Mar 2026", "1 Sep 2026"]);
  expect(dates.map(sv.date)).toEqual(["5 jan 2026", "31 mars 2026", "1 sep 2026"]);
  expect([en.percent(2 / 3), sv.percent(0.5), sv.decimal(1234, 0)]).toEqual(["67%", "50\u00a0%", "1234"]);
});
